"""The pages on betting, pots and limits, written for the stakes in play."""

from functools import lru_cache, partial
from itertools import starmap
from typing import NamedTuple

from pygame import FRect

from game.cards import DECK
from game.home import Deal, Hand, Rules, wording
from game.home.rules import Limit
from game.money import short_dollars
from game.play.plan import TableStakes
from scenes.help.exhibit import WELL_ON_FELT, in_play_box, this_game
from scenes.help.page import Page, heading, notes
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import FELT, WELL, Box
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space
from scenes.widgets.parts import Paragraph, Text, label

_SEATS, _STACK_IN_BETS = 6, 12
_ACTIONS = (
    ("Check", palette.CHECK, "If nobody has bet, stay in for free. You may still raise later in the round."),
    ("Bet", palette.RAISE, "Put in the first chips of the round."),
    ("Call", palette.CALL, "Match the highest wager, and stay in."),
    ("Raise", palette.RAISE, "Put in more, and make the others pay too."),
    ("Fold", palette.FOLD, "Give up the hand, and what you have put in."),
)
_POTS = (
    ("All in", "Short of chips, you put in what you have, and can win that much from each other player."),
    ("Side pot", "Anything bet beyond that makes a side pot, which only those who paid into it can win."),
    ("Ties", "Equal hands split the pot. Suits never break a tie. Odd chips go from the dealer’s left."),
)
_LIMITS = {
    Limit.FIXED: "Every bet and every raise is the one size.",
    Limit.SPREAD: "Bet or raise by anything from the smallest bet to the largest.",
    Limit.POT: "Call first, then raise by up to all that is in the pot.",
    Limit.NONE: "Bet or raise by anything up to all your chips.",
}


class BettingExample(NamedTuple):
    pot: int
    bet: int
    least: int
    most: int


def betting_pages(rules: Rules) -> list[Page]:
    spot = facing_a_bet(TableStakes.of(rules), Limit.NONE)
    lead = (
        f"There is a bet of {short_dollars(spot.bet)}, which makes the pot {short_dollars(spot.pot)}. "
        f"You have {short_dollars(spot.most)}. How far may you raise?"
    )
    return [
        Page("Betting and pots", wording.betting_sentence(rules), partial(_betting, rules)),
        Page("The four limits", lead, partial(_limits, rules)),
    ]


@lru_cache(8)
def facing_a_bet(stakes: TableStakes, limit: Limit) -> BettingExample:
    """The second player's choices in a real hand, after the first has bet."""
    rules = Rules().at_stakes(stakes.bet, stakes.ante, limit, stakes.max_bet)
    stack = max(_STACK_IN_BETS * stakes.bet, 3 * (stakes.max_bet or 0), 2 * _SEATS * stakes.ante)
    hand, _ = Hand.start(rules, [stack + stakes.ante] * _SEATS, Deal.for_rules(rules, DECK, _SEATS))
    view = hand.apply("bet")[0].view(1)
    return BettingExample(view.pot, view.to_call, *view.raise_range)


def _betting(rules: Rules) -> Part:
    full = "half a bet" if rules.limit is Limit.FIXED else "a full raise"
    rounds = (
        ("Pot", "The antes and every bet of the hand, which the winner takes."),
        (
            "Who goes first",
            "The first player still in on the dealer’s left. The button moves left each hand.",
        ),
        ("Short bets", f"An all-in of less than {full} does not let those who have acted raise again."),
    )

    def action(name: str, tone: str, words: str) -> Part:
        ink = palette.ON_BRASS if tone == palette.RAISE else palette.WHITE
        button = Boxed(Text(name, fonts.bold(26), ink, "center"), Box(tone, radius=12)).tall(60)
        return Column(button, Paragraph(words, fonts.regular(19), align="center"), gap=12).share()

    actions = Boxed(Row(*starmap(action, _ACTIONS), gap=24, top=True), WELL, 22)
    return Column(actions, Row(notes(rounds).share(), notes(_POTS).share(), gap=40).share(), gap=30)


def _limits(rules: Rules) -> Part:
    stakes = TableStakes.of(rules)
    stack = facing_a_bet(stakes, Limit.NONE).most

    def column(limit: Limit) -> Part:
        spot, in_play = facing_a_bet(stakes, limit), limit is rules.limit
        amounts = " to ".join(map(short_dollars, dict.fromkeys((spot.least, spot.most))))
        words = Column(
            label("Raise to", align="center"),
            Text(amounts, fonts.bold(28), palette.MONEY, "center"),
            Paragraph(_LIMITS[limit], align="center"),
            gap=4,
        )
        parts = Column(
            Boxed(
                Row(heading(wording.limit_name(limit)), Space(), in_play and this_game(), gap=2),
                padding=(0, 4),
            ),
            Drawn(partial(_draw_range, spot, stack)),
            Boxed(words, WELL_ON_FELT, 12).tall(156),
        )
        return Boxed(parts, in_play_box(FELT, in_play), 12).share()

    rule = (
        "Unless the limit is fixed, a raise is at least as large as the last bet or raise. "
        "Pot limit and no limit have no cap on raises."
    )
    return Column(Row(*map(column, Limit)).share(), Paragraph(rule, fonts.regular(19), palette.SECONDARY))


def _draw_range(spot: BettingExample, stack: int, canvas: Canvas, area: FRect) -> None:
    """Your stack as a column, with the call in green and the amounts that you may raise to in brass."""
    track = FRect(area.left + 44, area.top + 14, 56, area.h - 20)
    call, least, most = (
        track.bottom - track.h * amount / stack for amount in (spot.bet, spot.least, spot.most)
    )
    canvas.box(track, Box("#04180F8C", radius=8))
    canvas.box(FRect(track.left, call, track.w, track.bottom - call), Box(palette.GOOD, radius=6), 0.6)
    canvas.box(FRect(track.left, most - 3, track.w, least - most + 6), Box(palette.MONEY, palette.BRASS, 6))
    marks = {most: f"{'All in' if spot.most == stack else 'Most'} {short_dollars(spot.most)}"}
    marks[least] = f"{'Least' if spot.least < spot.most else 'Only'} {short_dollars(spot.least)}"
    marks[call] = f"Call {short_dollars(spot.bet)}"
    free = area.bottom + 12
    for y, words in sorted(marks.items(), reverse=True):
        free = min(y, free - 22)
        canvas.text(words, (track.right + 14, free), fonts.semibold(18), fit=area.right - track.right - 14)
