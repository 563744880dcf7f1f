"""The best value that some ranks and a number of wild cards can make. Ranks come highest first."""

from collections.abc import Sequence

from game.ranking.values import ACE, HAND_SIZE, LOW_ACE, Category, pack, reverse

_HIGH_TO_LOW = range(ACE, 1, -1)
_STRAIGHTS = {
    frozenset(ranks): ranks
    for ranks in [*(tuple(range(top, top - HAND_SIZE, -1)) for top in range(ACE, 5, -1)), (5, 4, 3, 2, ACE)]
}
_OF_A_KIND = {
    1: Category.HIGH_CARD,
    2: Category.PAIR,
    3: Category.THREE_OF_A_KIND,
    4: Category.FOUR_OF_A_KIND,
    5: Category.FIVE_OF_A_KIND,
}


def unsuited_value(ranks: Sequence[int], wilds: int) -> int:
    """The best hand other than a flush."""
    value = _matched_value(ranks, wilds)
    if straight := _best_straight(ranks, wilds):
        return max(value, pack(Category.STRAIGHT, straight))
    return value


def suited_value(ranks: Sequence[int], wilds: int) -> int:
    """The best flush from the ranks of one suit, which with the wild cards are five or more."""
    if straight := _best_straight(ranks, wilds):
        return pack(Category.ROYAL_FLUSH if straight[0] == ACE else Category.STRAIGHT_FLUSH, straight)
    missing = [rank for rank in _HIGH_TO_LOW if rank not in ranks]
    return pack(Category.FLUSH, sorted([*ranks, *missing[:wilds]], reverse=True)[:HAND_SIZE])


def low_value(ranks: Sequence[int], wilds: int) -> int:
    """The best ace-to-five low from five cards or more. Wild cards become the lowest ranks not held."""
    held = [LOW_ACE if rank == ACE else rank for rank in ranks]
    held += [rank for rank in range(LOW_ACE, ACE) if rank not in held][:wilds]
    # One of every rank is taken before a second of any.
    copies = sorted((held[:index].count(rank), rank) for index, rank in enumerate(held))
    return reverse(_matched_value(sorted((rank for _, rank in copies[:HAND_SIZE]), reverse=True), 0))


def _best_straight(ranks: Sequence[int], wilds: int) -> tuple[int, ...] | None:
    held = set(ranks)
    needed = HAND_SIZE - wilds
    if len(held) >= needed:
        for members, straight in _STRAIGHTS.items():
            if len(members & held) >= needed:
                return straight
    return None


def _matched_value(ranks: Sequence[int], wilds: int) -> int:
    """Wild cards always do best by joining the largest group."""
    if wilds >= HAND_SIZE or not ranks:
        top, size = ACE, min(wilds, HAND_SIZE)
    else:
        size = min(max(map(ranks.count, ranks)) + wilds, HAND_SIZE)
        top = next(rank for rank in ranks if ranks.count(rank) + wilds >= size)
    category = _OF_A_KIND[size]
    rest = [rank for rank in ranks if rank != top]
    if size in (2, 3) and (pair := next((rank for rank in rest if rest.count(rank) > 1), None)):
        category = Category.FULL_HOUSE if size == 3 else Category.TWO_PAIR
        rest = [pair, pair, *(rank for rank in rest if rank != pair)]
    return pack(category, ([top] * size + rest)[:HAND_SIZE])
