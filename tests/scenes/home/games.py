"""Ways into the wider family's tables, for the list of screens."""

import random

from game.cards import DECK, format_cards
from game.home import GAMES
from game.home.rules import Limit, Split
from scenes.stage.preferences import CoachMode, Speed
from tests.scenes.tables import is_over, next_turn, rigged_table

_HIGH_LOW = {"split": Split.HIGH_LOW, "qualifier": True}


def dealt(game, rules, seats, turns, seed=7, stacks=None, **table):
    """A shuffled hand, after the player has checked or called this many times."""
    deck = iter(random.Random(seed).sample(DECK, 52))
    holes = [format_cards(next(deck) for _ in range(rules.hole_cards)) for _ in range(seats)]
    board = format_cards(next(deck) for _ in rules.places)
    game.app.change_settings(speed=Speed.INSTANT, home_coach=CoachMode.OFF)
    rigged_table(game, holes, board, stacks, rules, **table)
    next_turn(game)
    for _ in range(turns):
        if not is_over(game):
            game.tap("c")
            next_turn(game)


def sizing_a_bet(game):
    dealt(game, GAMES["elevator"].changed(**_HIGH_LOW).at_stakes(5_00, 5_00, Limit.NONE), 8, 2)
    game.click("Half pot")


def declaring(game):
    dealt(game, GAMES["declare"].at_stakes(25, 5), 6, 5, seat=2)


def many_lines(game):
    dealt(game, GAMES["tic-tac-toe"].changed(wild_ranks=(2,)), 7, 3)


def crowded_showdown(game):
    rules = GAMES["southern-cross"].changed(**_HIGH_LOW)
    dealt(game, rules, 8, 5, stacks=[200_00, 20, 40, *[200_00] * 5])
