"""What players call a hand."""

from collections.abc import Iterable, Sequence

from game.cards import rank_symbol
from game.ranking.values import ACE, Category, reverse, unpack

_WORDS = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"
_RANK_NAMES = dict(enumerate(_WORDS.split(), start=2))

_NAMES = {
    Category.HIGH_CARD: "{top} high",
    Category.PAIR: "Pair of {tops}",
    Category.TWO_PAIR: "{tops} and {seconds}",
    Category.THREE_OF_A_KIND: "Three {tops}",
    Category.STRAIGHT: "Straight, {top} high",
    Category.FLUSH: "Flush, {top} high",
    Category.FULL_HOUSE: "{tops} full of {seconds}",
    Category.FOUR_OF_A_KIND: "Four {tops}",
    Category.STRAIGHT_FLUSH: "Straight flush, {top} high",
    Category.ROYAL_FLUSH: "Royal flush",
    Category.FIVE_OF_A_KIND: "Five {tops}",
}
_SHORTENED = {
    Category.TWO_PAIR,
    Category.STRAIGHT,
    Category.FLUSH,
    Category.FULL_HOUSE,
    Category.STRAIGHT_FLUSH,
}


def rank_name(rank: int, plural: bool = False) -> str:
    """`Seven` for 7, or in the plural `Sixes` for 6. The ace is 14."""
    name = _RANK_NAMES[rank]
    if not plural:
        return name
    return f"{name}es" if name.endswith("x") else f"{name}s"


def hand_name(value: int) -> str:
    category, ranks = unpack(value)
    top = ranks[0]
    second = next((rank for rank in ranks if rank != top), top)
    return _NAMES[category].format(
        top=rank_name(top), tops=rank_name(top, plural=True), seconds=rank_name(second, plural=True)
    )


def short_hand_name(value: int) -> str:
    category, _ = unpack(value)
    return category.label.capitalize() if category in _SHORTENED else hand_name(value)


def low_name(value: int) -> str:
    """The ace is low here, so its high rank stands for a card that a draw still lacks."""
    ranks = unpack(reverse(value))[1]
    return "-".join([*(rank_symbol(rank) for rank in ranks if rank != ACE), *"?" * ranks.count(ACE)])


def short_low_name(value: int) -> str:
    category, ranks = unpack(reverse(value))
    return f"{_signs(ranks[:2])} low" if category == Category.HIGH_CARD else _signs(ranks)


def deciding_kickers(value: int, rivals: Iterable[int]) -> tuple[int, ...]:
    """The ranks that a high hand's name leaves out, as many as tell it from rivals of that name."""
    category, ranks = unpack(value)
    unnamed = ranks[4:] if category == Category.TWO_PAIR else ranks[ranks.count(ranks[0]) :]
    needed = 0
    for rival in rivals:
        if rival != value and hand_name(rival) == hand_name(value):
            theirs = unpack(rival)[1][len(ranks) - len(unnamed) :]
            needed = max(needed, next(n for n in range(1, 6) if unnamed[:n] != theirs[:n]))
    return tuple(unnamed[:needed])


def hand_names(value: int, kickers: Sequence[int]) -> list[str]:
    """In full, shorter and shortest. Some hands have no shorter name."""
    (category, ranks), name = unpack(value), hand_name(value)
    pair = rank_name(ranks[0], plural=True) if category == Category.PAIR else None
    if not kickers:
        return [name, short_hand_name(value), pair or short_hand_name(value)]
    if category == Category.FLUSH:
        return [f"Flush, {_signs([ranks[0], *kickers])} high"] * 3
    words = f"{rank_name(kickers[0])} kicker" if len(kickers) == 1 else f"{_signs(kickers)} kickers"
    return [f"{name}, {words}", f"{pair or name}, {words}", words]


def _signs(ranks: Iterable[int]) -> str:
    return "-".join(map(rank_symbol, ranks))
