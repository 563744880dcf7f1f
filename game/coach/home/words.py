"""Small pieces of the home coach's wording."""

from collections import Counter
from collections.abc import Sequence

from game.cards import Card
from game.home import Action, View
from game.home.sides import Side
from game.home.sizing import action_label
from game.home.story import listed
from game.money import short_dollars
from game.ranking import Category, rank_name

COUNTS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five"}
SUIT_NAMES = {"c": "club", "d": "diamond", "h": "heart", "s": "spade"}

_MOST_RANKS_NAMED = 3
_WITHOUT_ARTICLE = {
    Category.HIGH_CARD,
    Category.TWO_PAIR,
    Category.THREE_OF_A_KIND,
    Category.FOUR_OF_A_KIND,
    Category.FIVE_OF_A_KIND,
}


def a_category(category: Category) -> str:
    """`a flush`, but `two pair`."""
    return category.label if category in _WITHOUT_ARTICLE else f"a {category.label}"


def a_rank(rank: int) -> str:
    name = rank_name(rank)
    return f"{'an' if name[0] in 'AE' else 'a'} {name}"


def ranks_in_words(cards: Sequence[Card]) -> str:
    """Such as `Two Kings and a Nine`."""
    counts = Counter(card.rank for card in cards)
    words = listed(
        [
            a_rank(rank) if count == 1 else f"{COUNTS[count]} {rank_name(rank, plural=True)}"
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
        *others, last = map(a_rank, ranks)
        return f"{', '.join(others)} or {last}" if others else last
    if len(suits) == 1 and len(cards) == sum(card.suit in suits for card in among):
        return f"a {SUIT_NAMES[cards[0].suit]}"
    return "one card" if len(cards) == 1 else f"any of {len(cards)} cards"
