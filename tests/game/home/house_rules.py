"""Any legal house rules, seeded or for Hypothesis."""

import random
from itertools import pairwise

from hypothesis import strategies as st

from game.home import Rules
from game.home.rules import Limit, Split
from game.layouts import LAYOUTS, places_of
from game.ranking import Use, Wild


def random_rows(rng):
    columns = rng.randint(1, 5)
    rows = rng.randint(-(-3 // columns), 5)
    count = rng.randint(3, min(10, columns * rows))
    # Some names mean something else in a list of decisions.
    names = rng.sample(["middle", "top", "left", "high", "call", "a", "b", "c", "7", "far-out", "é"], count)
    cells = rng.sample(names + ["."] * (columns * rows - count), columns * rows)
    return tuple(" ".join(cells[row * columns : (row + 1) * columns]) for row in range(rows))


def random_lines(rng, places):
    lines, wanted = {}, rng.randint(1, 8)
    while (unused := [place for place in places if not any(place in line for line in lines)]) or wanted > 0:
        others = [place for place in rng.sample(places, len(places)) if place not in unused]
        line = (*rng.sample(unused, len(unused)), *others)[: rng.randint(3, 5)]
        lines[frozenset(line)], wanted = line, wanted - 1
    return tuple(lines.values())


def random_rounds(rng, places):
    outer = tuple(place for place in rng.sample(places, len(places)) if place != "middle")
    cuts = [0, *sorted(rng.sample(range(1, len(outer)), rng.randint(0, min(4, len(outer) - 1)))), len(outer)]
    turns = tuple(outer[a:b] for a, b in pairwise(cuts))
    return ((),) * rng.randint(0, 1) + turns + (("middle",),) * ("middle" in places)


def random_rules(rng):
    """Any layout, named or drawn, with any wilds, split, declare and limit."""
    layout = rng.choice([*LAYOUTS, "cross", random_rows(rng), random_rows(rng), random_rows(rng)])
    places = places_of(layout)
    rounds, bet = random_rounds(rng, places), rng.choice([10, 4, 500, 2, 5, 1, 7])
    pot = rng.choice(["high", "high", "low", "high-low", "qualifier", "declare", "bet_after_declare"])
    return Rules(
        name="House rules",
        hole_cards=rng.randint(2, 5),
        use=rng.choice(list(Use)),
        wild=rng.choice([Wild.NONE, *Wild]) if "middle" in places else Wild.NONE,
        rounds=rounds,
        dealer_picks=rng.random() < 0.3,
        bet=bet,
        ante=rng.choice([50, bet, rng.randint(1, 15)]),
        max_raises=rng.choice([0, 1, 2, 3, 4, 20]),
        big_bet_rounds=rng.choice([0, rng.randint(0, len(rounds))]),
        layout=layout,
        lines=() if layout in LAYOUTS and rng.random() < 0.7 else random_lines(rng, places),
        wild_ranks=tuple(rng.sample(range(2, 15), rng.choice([0, 0, 0, 1, 2]))),
        split=Split(pot) if pot in ("high", "low") else Split.HIGH_LOW,
        qualifier=pot == "qualifier",
        declare=pot in ("declare", "bet_after_declare"),
        bet_after_declare=pot == "bet_after_declare",
        limit=rng.choice([Limit.FIXED, *Limit]),
        max_bet=rng.choice([None, bet, rng.randint(bet, 6 * bet)]),
    )


def any_rules():
    return st.integers(0, 1 << 32).map(lambda seed: random_rules(random.Random(seed)))
