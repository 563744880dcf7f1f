"""The pages on making a hand in the home game, written and pictured for the rules in play."""

from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.cards import RANKS
from game.home import Rules, wording
from game.layouts import line_title, place_title
from game.money import short_dollars
from game.ranking import Use, Wild, rank_name
from scenes.help.exhibit import Exhibit, staged
from scenes.help.page import Note, Page, notes, thirds
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_card
from scenes.stage.shapes import STRIPE, Box
from scenes.tables.home.diagram import facts, reveal_order
from scenes.tables.home.example import Example, telling_example
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, grid
from scenes.widgets.parts import CHECKED_TILE, Name

_USE_NOTES = (
    ("Exactly two", "Two hole cards and three shared cards from the same line: no more, and no fewer."),
    ("Any", "The best five among your hole cards and one line. Big hands come far more often."),
    ("The usual trap", "Under “exactly two”, four of a suit in your hand are worth no more than two."),
)
_WILD_EXAMPLES = {
    Wild.MIDDLE: "The Middle 7 stands for a King. The other 7s are just 7s.",
    Wild.MIDDLE_AND_HOLE: "Your own 7 is wild too. It counts as one of your hole cards.",
    Wild.MIDDLE_RANK: "Every 7 is wild. Five of a kind beats a royal flush.",
}
_WILD_RANK_NOTES = (
    ("Wild rank", "It is named before the deal, so you know at once what is wild in your hand."),
    ("No advantage", "A hand made with wild cards ties the same hand made without."),
    ("In a flush", "A wild card is the best rank that is missing, so there is no flush with two Aces."),
)


def home_pages(rules: Rules) -> list[Page]:
    any_wild = "A wild card becomes whatever makes your best hand."
    middle = wording.wild_sentence(rules.changed(wild_ranks=())) or f"{rules.title} has no wild Middle."
    ranks = wording.wild_sentence(rules.changed(wild=Wild.NONE)) or f"{rules.title} has no wild ranks."
    use = wording.use_sentence(rules)
    lines = f"{wording.lines_sentence(rules)} The ringed cards make the hand."
    return [
        Page("A hand", f"{rules.title}: {wording.summary(rules)}.", partial(_hand, rules)),
        Page("The lines", lines, partial(_lines, rules)),
        Page("Exactly two, or any", use, lambda: _row(use_exhibits(rules), _USE_NOTES)),
        Page("A wild Middle", f"{middle} {any_wild}", lambda: _row(wild_exhibits(rules))),
        Page("Wild ranks", f"{ranks} {any_wild}", lambda: _row(wild_rank_exhibits(rules), _WILD_RANK_NOTES)),
    ]


@lru_cache(4)
def use_exhibits(rules: Rules) -> list[Exhibit]:
    plain = rules.changed(wild=Wild.NONE, wild_ranks=(), hole_cards=max(4, rules.hole_cards))
    aside = " Wild cards are left out here." * bool(wording.wild_label(rules))
    aside += " This shows four hole cards." * (rules.hole_cards < plain.hole_cards)
    ways = {
        Use.TWO: ("Exactly two", "Only two of your four spades may play, so there is no flush."),
        Use.ANY: ("Any", "All four of your spades join the King of spades."),
    }
    return [
        Exhibit(
            caption,
            staged(plain.changed(use=use), "As Js 8s 3s 6d", "Jd Ks 4c 9h 2d"),
            words + aside,
            use is rules.use,
        )
        for use, (caption, words) in ways.items()
    ]


@lru_cache(4)
def wild_exhibits(rules: Rules) -> list[Exhibit]:
    plain = rules.changed(wild_ranks=()) if rules.board.has_middle else Rules()
    return [
        Exhibit(
            wording.middle_wild_label(wild),
            staged(plain.changed(wild=wild), "Kh 7c 9d 2s 4c", "7d Kd 7h Qs 3c"),
            words,
            wild is rules.wild,
        )
        for wild, words in _WILD_EXAMPLES.items()
    ]


@lru_cache(4)
def wild_rank_exhibits(rules: Rules) -> list[Exhibit]:
    shown = rules.changed(
        wild=Wild.NONE, wild_ranks=rules.wild_ranks or (2,), split="high-low", qualifier=False
    )
    wild, name = RANKS[shown.wild_ranks[0] - 2], rank_name(shown.wild_ranks[0])
    high, low = (
        [rank for rank in order if RANKS.index(rank) + 2 not in shown.wild_ranks]
        for order in ("KQ964J8T3", "A23456789TJQ")
    )
    four = staged(
        shown,
        "{w}h {0}s {2}d {3}c {4}h".format(*high, w=wild),
        "{0}d {w}c {1}c {5}s {6}h".format(*high, w=wild),
    )
    wheel = staged(
        shown, "{w}h {0}s {9}d {8}c {7}h".format(*low, w=wild), "{1}d {2}c {3}h {9}s {8}h".format(*low)
    )
    return [
        Exhibit(
            "For high",
            four,
            f"Your {name} and the shared one are both wild.",
            bool(rules.wild_ranks) and rules.plays_high,
        ),
        Exhibit(
            "For low",
            wheel,
            f"The {name} is the lowest rank that the hand lacks.",
            bool(rules.wild_ranks) and rules.plays_low,
            True,
        ),
    ]


def _row(exhibits: Sequence[Exhibit], headed: Sequence[Note] = ()) -> Part:
    return thirds(*(each.part() for each in exhibits), *([notes(headed)] if headed else []))


def _hand(rules: Rules) -> Part:
    first = "" if rules.rounds[0] else "There is a round of betting before any card turns. "
    order = ", then ".join(" and ".join(map(place_title, places)) for places in rules.rounds if places)
    if rules.dealer_picks:
        order = "in the order that the dealer picks" + ", and the Middle last" * rules.board.has_middle
    steps = (
        (
            "Ante and deal",
            f"Everyone puts {short_dollars(rules.ante)} in the pot and gets {rules.hole_cards} hole cards. "
            f"The {len(rules.places)} shared cards go face down.",
        ),
        ("Turn and bet", f"{first}The shared cards are turned up, with betting after each step: {order}."),
        ("Make a hand", f"{wording.use_sentence(rules)} {wording.wild_sentence(rules)}".strip()),
        (
            "Showdown",
            f"{wording.split_sentence(rules)} If all the others fold first, you win without showing.",
        ),
    )
    picture = Column(reveal_order(rules, 84).share(), facts(rules), gap=16)
    return Row(picture.share(), notes(steps, numbered=True).share(2), gap=18)


def _lines(rules: Rules) -> Part:
    example, of_low = telling_example(rules), not rules.plays_high
    on_each = [
        Exhibit(line_title(name), example._replace(line=name), _with_places(places), of_low=of_low)
        for name, places in rules.board.named_lines.items()
    ]
    if len(on_each) <= 2:
        headed = [
            ("Line", "Only the cards of one line play with yours. A hand never mixes two lines."),
            ("You never have to choose", "The table finds your best hand, and shows the line that makes it."),
        ]
        if rules.board.has_middle:
            headed.append(("Watch the Middle", "It turns last, so it can change everything."))
        return Row(*(each.part().share() for each in on_each), notes(headed).share(3 - len(on_each)), gap=18)
    best = max(on_each, key=lambda each: each.hand.value)
    across, down = next(
        shape for shape in ((2, 2), (3, 2), (4, 2), (4, 3)) if shape[0] * shape[1] >= len(on_each)
    )
    cells = grid((_line_cell(each, each is best) for each in on_each), across, gap=10, down=down)
    words = "The table tries every line, and plays the best one for you."
    return Row(best._replace(words=words).part().share(), cells.share(2), gap=18)


def _with_places(places: Sequence[str]) -> str:
    *others, last = map(place_title, places)
    return f"Your cards with {', '.join(others)} and {last}."


def _line_cell(exhibit: Exhibit, is_best: bool) -> Part:
    words = (
        Name(exhibit.caption, fonts.semibold(19), align="center").tall(34),
        Name(exhibit.hand.name, fonts.NOTE, palette.MONEY, "center").tall(30),
    )
    cell = Column(Drawn(partial(_draw_line, exhibit.example)), Column(*words, gap=0), gap=8)
    return Boxed(cell, CHECKED_TILE if is_best else STRIPE, (16, 8, 8, 8))


def _draw_line(example: Example, canvas: Canvas, area: FRect) -> None:
    layout = example.rules.board
    columns, rows = layout.size
    width = min(46, area.w / columns, area.h / rows / 1.35)
    left, top = area.centerx - columns * width / 2, area.centery - rows * width * 1.35 / 2
    for place, (column, row) in zip(layout.places, layout.cells, strict=True):
        card = FRect(left + column * width, top + row * width * 1.35, width, width * 1.35).inflate(-4, -4)
        if place not in layout.line(str(example.line)):
            canvas.box(card, Box("#FFFFFF1F", radius=3))
        elif width < 30:
            canvas.box(card, Box(palette.BRASS, radius=3))
        else:
            draw_card(
                canvas, example.board[place], card.center, card.w, wild=example.board[place] in example.wilds
            )
