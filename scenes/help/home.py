"""The pages on the home game, written for the rules in play."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.cross import Line
from game.home import Rules, wording
from game.home.rules import DEAL
from game.money import short_dollars
from game.ranking import Use, Wild
from scenes.help.example import Example
from scenes.help.page import BODY, THIRDS, Note, Page, draw_notes
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns
from scenes.tables.home.diagram import draw_diagram

_LINE_NOTES = (
    ("One line at a time", "Across and Down share only the Middle card. A hand never mixes the two lines."),
    ("You never have to choose", "The table shows your best hand on each line, and plays the better one."),
    ("Watch the Middle", "It counts in both lines and turns last, so it can change everything."),
)
_USE_NOTES = (
    ("Exactly two", "Two hole cards and all three cards of one line: no more, and no fewer."),
    ("Any", "The best five among your hole cards and one line. Big hands come far more often."),
    ("The usual trap", "Under “exactly two”, four of a suit in your hand are worth no more than two."),
)
_WILD_EXAMPLES = {
    Wild.MIDDLE: ("Middle only", "The Middle 7 stands for a King. The other 7s are just 7s."),
    Wild.MIDDLE_AND_HOLE: ("Middle and hole", "Your own 7 is wild too. It counts as one of your hole cards."),
    Wild.MIDDLE_RANK: ("Middle’s rank", "Every 7 is wild. Five of a kind beats a royal flush."),
}


def home_pages(rules: Rules) -> list[Page]:
    return [
        Page("A hand", f"{rules.name}: {wording.summary(rules)}.", partial(_draw_hand, rules)),
        Page(
            "The two lines",
            "Your cards play with one line of the cross. The five ringed cards make the hand.",
            partial(_draw_examples, line_examples(rules), _LINE_NOTES),
        ),
        Page(
            "Exactly two, or any",
            wording.use_sentence(rules),
            partial(_draw_examples, use_examples(rules), _USE_NOTES),
        ),
        Page(
            "Wild cards",
            f"{wording.wild_sentence(rules) or f'{rules.name} has no wild cards.'} "
            "A wild card becomes whatever makes your best hand.",
            partial(_draw_examples, wild_examples(rules), ()),
        ),
        Page("Betting and pots", f"{wording.stakes(rules)}.", partial(_draw_betting, rules)),
    ]


def line_examples(rules: Rules) -> list[Example]:
    notes = {
        Line.ACROSS: "Your cards with Left, Middle and Right.",
        Line.DOWN: "Your cards with Top, Middle and Bottom.",
    }
    return [
        Example(line.title(), "Ah Kh 9c 9d 3s", "9s 7h 2c 4h Jh", rules, note, line)
        for line, note in notes.items()
    ]


def use_examples(rules: Rules) -> list[Example]:
    aside = "" if rules.wild is Wild.NONE else " Wild cards are left out of this example."
    ways = {
        Use.TWO: ("Exactly two", "Only two of your four spades may play, so there is no flush."),
        Use.ANY: ("Any", "All four of your spades join the King of spades."),
    }
    return [
        Example(
            caption,
            "As Js 8s 3s 6d",
            "9h 4c 2d Ks Jd",
            replace(rules, use=use, wild=Wild.NONE),
            note + aside,
            in_play=use is rules.use,
        )
        for use, (caption, note) in ways.items()
    ]


def wild_examples(rules: Rules) -> list[Example]:
    return [
        Example(
            caption,
            "Kh 7c 9d 2s 4c",
            "Qs Kd 3c 7h 7d",
            replace(rules, wild=wild),
            note,
            in_play=wild is rules.wild,
        )
        for wild, (caption, note) in _WILD_EXAMPLES.items()
    ]


def _draw_examples(examples: Sequence[Example], notes: Sequence[Note], canvas: Canvas) -> None:
    for example, area in zip(examples, THIRDS, strict=False):
        example.draw(canvas, area)
    if notes:
        draw_notes(canvas, THIRDS[-1], notes)


def _draw_hand(rules: Rules, canvas: Canvas) -> None:
    draw_diagram(canvas, FRect(BODY.topleft, (THIRDS[0].w, 500)), rules)
    first = "There is a round of betting before any card turns. " if rules.rounds[0] == DEAL else ""
    order = ", then ".join(" and ".join(map(str.title, places)) for places in rules.rounds if places)
    if rules.dealer_picks:
        order = "the outer cards in the order that the dealer picks, then the Middle"
    steps = (
        (
            "Ante and deal",
            f"Everyone puts {short_dollars(rules.ante)} in the pot and gets {rules.hole_cards} hole cards. "
            "Five shared cards go face down in a cross.",
        ),
        ("Turn and bet", f"{first}The cross turns with betting after each step: {order}."),
        ("Make a hand", f"{wording.use_sentence(rules)} {wording.wild_sentence(rules)}".strip()),
        (
            "Showdown",
            "Everyone still in shows their cards, and the best hand takes the pot. "
            "If all the others fold first, you win without showing.",
        ),
    )
    draw_notes(canvas, THIRDS[1].union(THIRDS[2]), steps, numbered=True)


def _draw_betting(rules: Rules, canvas: Canvas) -> None:
    size, big = f"Every bet and raise is {short_dollars(rules.bet)}", rules.big_bet_rounds
    if big:
        size += f", and {short_dollars(2 * rules.bet)} in the last {f'{big} rounds' if big > 1 else 'round'}"
    raises = {0: "no raises", 1: "one raise"}.get(rules.max_raises, f"{rules.max_raises} raises")
    betting = (
        ("Fixed limit", f"{size}. A round allows a bet and {raises}."),
        (
            "Who goes first",
            "The first player still in on the dealer’s left. The button moves left each hand.",
        ),
        ("If nobody has bet", "Check to stay in for free, or bet. You may check and then raise."),
        ("Facing a bet", "Call to match it, raise to make the others pay more, or fold and give up the pot."),
    )
    pots = (
        ("All in", "Short of chips, you put in what you have, and can win that much from each other player."),
        (
            "Side pots",
            "Anything bet beyond that makes a side pot, which only those who paid into it can win.",
        ),
        ("Short bets", "An all-in of less than half a bet does not let those who have acted raise again."),
        ("Ties", "Equal hands split the pot. Suits never break a tie. Odd chips go from the dealer’s left."),
    )
    for area, notes in zip(columns(BODY, 1, 1, gap=48), (betting, pots), strict=True):
        draw_notes(canvas, area, notes)
