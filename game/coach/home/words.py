"""Small pieces of the home coach's wording."""

from collections import Counter
from collections.abc import Sequence

from game.cards import SUIT_NAMES, Card
from game.home import Action, View
from game.home.sides import Side
from game.home.sizing import action_label
from game.money import short_dollars
from game.plurals import NUMBERS, joined
from game.ranking import rank_name

_MOST_RANKS_NAMED = 3


def a_rank(rank: int) -> str:
    name = rank_name(rank)
    return f"{'an' if name[0] in 'AE' else 'a'} {name}"


def ranks_in_words(cards: Sequence[Card]) -> str:
    """Such as `Two Kings and a Nine`."""
    counts = Counter(card.rank for card in cards)
    words = joined(
        [
            a_rank(rank) if count == 1 else f"{NUMBERS[count]} {rank_name(rank, plural=True)}"
            for rank, count in counts.items()
        ]
    )
    return f"{words[0].upper()}{words[1:]}"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def rough_dollars(cents: float) -> str:
    """To two figures, which is all that an estimate is good for."""
    return short_dollars(round(float(f"{round(cents):.2g}")))


def action_name(view: View, choice: Action | Side, amount: int | None = None) -> str:
    """As on the table's buttons."""
    return choice.title() if isinstance(choice, Side) else action_label(view, choice, amount)


def cards_in_words(cards: Sequence[Card], among: Sequence[Card]) -> str:
    """`a heart` or `a Nine or an Ace` if that names just these of the cards `among`; or else a count."""
    ranks, suits = sorted({card.rank for card in cards}), {card.suit for card in cards}
    if len(ranks) <= _MOST_RANKS_NAMED and len(cards) == sum(card.rank in ranks for card in among):
        return joined([a_rank(rank) for rank in ranks], "or")
    if len(suits) == 1 and len(cards) == sum(card.suit in suits for card in among):
        return f"a {SUIT_NAMES[cards[0].suit]}"
    return "one card" if len(cards) == 1 else f"any of {len(cards)} cards"
