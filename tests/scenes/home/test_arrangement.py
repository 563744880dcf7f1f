"""Any layout fits the felt, with nothing on top of anything else."""

import itertools
import math
import random

import pytest
from pygame import FRect

from game.home import GAMES
from game.home.seating import spread
from game.layouts import CROSS, LAYOUTS, layout_of
from scenes.stage.canvas import around
from scenes.tables.home import layout
from scenes.tables.home.arrangement import FeltContents, arrange
from scenes.tables.home.layout import SPOTS
from scenes.tables.home.showdown_arrangement import arrange_showdown

SCREEN = FRect(0, 0, 1600, 900)


def drawn_layout(rng):
    """With lines that bend anywhere, in a grid of any size."""
    columns, rows = rng.choice(
        [size for size in itertools.product(range(1, 6), repeat=2) if math.prod(size) > 2]
    )
    cells = rng.sample(range(columns * rows), rng.randint(3, min(10, columns * rows)))
    names = {cell: f"p{cell}" for cell in cells} | {cells[0]: "middle"}
    grid = [
        " ".join(names.get(row * columns + column, ".") for column in range(columns)) for row in range(rows)
    ]
    places = list(names.values())
    lines = [
        places[start : start + 3] if places[start + 2 :] else places[-3:]
        for start in range(0, len(places), 3)
    ]
    lines += [rng.sample(places, rng.randint(3, min(5, len(places)))) for _ in range(rng.randint(0, 8))]
    return layout_of(tuple(grid), tuple({frozenset(line): tuple(line) for line in lines}.values()))


def fixtures(table, fans, tokens):
    """What nothing may cover, by name. Parts of one thing share a name."""
    contents = table.contents
    areas = [("board", area) for area in map(table.board.area, contents.board.places)]
    for position in contents.positions:
        spot = SPOTS[position]
        parts = [
            *spot.plate_areas,
            *[spot.token_area] * tokens,
            *[spot.fan_area] * (position in fans),
        ]
        areas += [(f"seat {position}", area) for area in parts]
    return areas


def assert_apart(areas):
    areas = [(name, area) for name, area in areas if area]
    assert [name for name, area in areas if not SCREEN.contains(area)] == []
    pairs = itertools.combinations(areas, 2)
    assert [
        (one[0], other[0]) for one, other in pairs if one[0] != other[0] and one[1].colliderect(other[1])
    ] == []


def is_on_the_felt(area):
    corners = area.topleft, area.topright, area.bottomleft, area.bottomright
    return all(math.hypot(max(0, abs(x - 800) - 374), y - 396) <= 293 for x, y in corners)


def check_betting(contents):
    """The arrangement, and the names of what the last resort put off the felt."""
    table = arrange(contents)
    loose = [("pot", table.pot), *((f"label {n}", area) for n, area in enumerate(table.hand_labels))]
    loose += [(f"wager {position}", area) for position, area in table.wagers.items()]
    loose += [("use", table.use_pill), ("wild", table.wild_pill), ("print", table.print)]
    own = ("seat 0", layout.own_cards_area(contents.hole_cards))
    buttons = [("button", around(button, 40, 40)) for button in table.buttons.values() if button]
    assert_apart([*fixtures(table, contents.positions, contents.bet_after_declare), own, *loose, *buttons])
    assert table.wagers.keys() == contents.positions
    assert table.wild_pill or not contents.wilds
    assert table.board.width >= 57
    return table, [name for name, area in loose if area and not is_on_the_felt(area)]


def check_showdown(table, showing, pots, halves):
    own_cards = layout.BOTTOM not in showing
    hands = tuple((position, 1 + halves) for position in showing)
    showdown = arrange_showdown(table, hands, pots, halves=halves)
    areas = fixtures(table, table.contents.positions - set(showing), table.contents.declare)
    areas += [("seat 0", layout.own_cards_area(table.contents.hole_cards))] * own_cards
    areas += [(f"hand {position}", spot.area) for position, spot in showdown.shown.items()]
    areas += [(f"panel {number}", area) for number, area in enumerate(showdown.panels)]
    assert_apart(
        [*areas, ("use", showdown.use_pill), ("wild", showdown.wild_pill), ("print", showdown.print)]
    )
    assert len(showdown.panels) == pots * (1 + halves)
    assert showdown.shown.keys() == set(showing)
    for position, spot in showdown.shown.items():
        assert math.dist(spot.area.center, SPOTS[position].plate) < 400


def check(board, positions, rng):
    declare = rng.random() < 0.5
    table, off_the_felt = check_betting(
        FeltContents(
            board,
            rng.randint(2, 5),
            frozenset(positions),
            declare,
            declare and rng.random() < 0.5,
            rng.random() < 0.5,
        )
    )
    everyone = [position for position in positions if position or rng.random() < 0.5] or positions
    check_showdown(table, everyone, len(positions) - 1, halves=True)
    some = rng.sample(everyone, rng.randint(1, len(everyone)))
    check_showdown(table, some, rng.randint(1, len(some)), halves=declare)
    check_showdown(table, [], 1, halves=False)
    return off_the_felt


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_named_layout_fits_with_any_number_of_seats(name):
    rng = random.Random(name)
    for seats in range(2, 9):
        assert check(LAYOUTS[name], spread(seats), rng) == []


@pytest.mark.parametrize("game", GAMES)
def test_eight_shown_hands_lie_on_the_felt(game):
    rules = GAMES[game]
    table, halves = arrange(FeltContents.of(rules, range(8))), rules.plays_high and rules.plays_low
    hands = tuple((position, 1 + (halves and not rules.declare)) for position in range(1, 8))
    for pots in (1, 3):
        showdown = arrange_showdown(table, hands, pots, halves=halves)
        assert all(map(is_on_the_felt, (*showdown.panels, *(spot.area for spot in showdown.shown.values()))))


@pytest.mark.slow
def test_drawn_layouts_fit_wherever_people_sit():
    assert not any(check_drawn_layouts(30))


def check_drawn_layouts(tries):
    rng = random.Random(14)
    for _ in range(tries):
        yield check(drawn_layout(rng), rng.sample(range(8), rng.choice((2, 3, 4, 5, 6, 7, 8, 8))), rng)


def test_the_cross_keeps_its_classic_places():
    table = arrange(
        FeltContents(CROSS, 4, frozenset(range(8)), declare=False, bet_after_declare=False, wilds=True)
    )
    assert (table.board.center, table.board.width, table.pot_chips) == ((800, 366), 94, (497, 346))
    assert table.hand_labels == (FRect(511, 468, 214, 104), FRect(875, 468, 214, 104))
    assert table.print.center == (1103, 368)


if __name__ == "__main__":
    spills = list(filter(None, check_drawn_layouts(5000)))
    print(f"Nothing overlaps in 5,000 drawn layouts. {len(spills)} put something off the felt: {spills}")
