"""A decision on its own, away from any table, and the short text that stores it."""

from collections.abc import Sequence

from game.cards import Card, format_cards, parse_cards
from game.casino import STANDARD, CasinoHand, CasinoView, Choice, PayTable, Stakes
from game.casino.bets import DECISIONS
from game.casino.hand import TURNS_AFTER
from game.casino.solver.values import ANTES, LARGEST_BET
from game.cross import PLACES
from game.errors import InputError

DEFAULT_ANTE = 5_00
MOST_ANTES = ANTES + LARGEST_BET * len(DECISIONS)

_TURNING_ORDER = [place for places in TURNS_AFTER.values() for place in places]


def turned_cards(view: CasinoView) -> tuple[Card, ...]:
    """Left and right, then top and bottom, as far as they are face up."""
    return tuple(view.cross[place] for place in _TURNING_ORDER if place in view.cross)


def spot_view(
    paytable: PayTable, ante: int, hole: Sequence[Card], turned: Sequence[Card], choices: Sequence[Choice]
) -> CasinoView:
    """The decision after `choices`, with a bankroll that allows every bet."""
    showing = dict(zip(_TURNING_ORDER, turned, strict=False))
    deck = [*hole, *(showing.get(place) for place in PLACES)]
    hand, _ = CasinoHand.start(paytable, Stakes(ante), MOST_ANTES * ante, deck)
    for choice in choices:
        hand, _ = hand.apply(choice)
    return hand.view()


def spot_text(view: CasinoView) -> str:
    """The cards and bets in the order in which they came: `9h 8h/1x/Kc 4d/1x/7h 2h`."""
    turned = turned_cards(view)
    parts = [format_cards(view.hole)]
    for place, choice in enumerate(view.choices):
        parts += [choice, format_cards(turned[2 * place : 2 * place + 2])]
    return "/".join(parts)


def parse_spot(text: str, paytable: PayTable = STANDARD, ante: int = DEFAULT_ANTE) -> CasinoView:
    """The decision that `spot_text` wrote."""
    parts = text.split("/")
    pairs, bets = [parse_cards(part) for part in parts[::2]], parts[1::2]
    if (
        not len(bets) + 1 == len(pairs) <= len(DECISIONS)
        or any(len(pair) != 2 for pair in pairs)
        or any(bet not in tuple(Choice) or bet == Choice.FOLD for bet in bets)
    ):
        raise InputError(f"{text[:40]!r} is not a casino decision, such as '9h 8h/1x/Kc 4d'.")
    turned = [card for pair in pairs[1:] for card in pair]
    return spot_view(paytable, ante, pairs[0], turned, [Choice(bet) for bet in bets])
