"""What players call a hand."""

from game.ranking.values import Category, unpack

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
