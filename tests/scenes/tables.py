"""Sits down and plays at the home table through the real app."""

from unittest import mock

from msgspec.structs import replace

from game.cards import parse_cards
from game.home import GAMES, Deal
from game.home.seating import Player, Seating
from game.play.plan import Options, Plan, next_bot
from scenes.home.table import HomeScene
from scenes.shell.dialog import Dialog

PEOPLE = [Player(name, name, avatar) for avatar, name in enumerate(("Ada", "Ben", "Cleo", "Dev"), 1)]
HOLES = ["Ah Kc Qh 9s", "7c 7d 2d 4s", "Jc Jd 5s 6s", "8c 8d 4c 5d"]
CROSS = "Kh 9d 7h 2c 3h"


def sit_down(game, preset_name="Iron Cross", seats=6):
    game.click("Iron Cross")
    game.click(preset_name)
    game.click("Seats")
    for _ in range(6, seats):
        game.click("Add a player")
    for seat in range(6, seats, -1):
        game.click(f"Remove seat {seat}")
    game.click("Start")


def next_turn(game):
    """Wait until a person may decide, or the hand is over."""
    game.until(lambda: game.scene.turn or is_over(game))
    game.wait(0.7)


def is_over(game):
    return game.scene.client.seen.may.rearrange


def play_hand(game, rng=None, at_each_turn=None):
    """Check and call, or with `rng` raise and fold now and then."""
    next_turn(game)
    while not is_over(game):
        if at_each_turn:
            at_each_turn(game)
        open_keys = [game.cap(button) for button in game.scene.bar.buttons if button.usable]
        wanted = rng.choices("CRF", (12, 4, 1))[0] if rng else "C"
        game.tap((wanted if wanted in open_keys else "C" if "C" in open_keys else open_keys[0]).lower())
        if isinstance(game.scene, Dialog):
            game.press("c")
        next_turn(game)


class Caller:
    def act(self, view, rng):
        return "high" if view.declaring else "call" if view.to_call else "check"

    def hand_over(self, view):
        pass


def rigged_table(
    game, holes, cross, stacks=None, preset="iron-cross", seat=0, people=(), options=None, **plan
):
    """A first hand of these cards, by seat from the dealer's left. Bots only check and call."""
    players = list(people or [game.club.profile.player])
    while len(players) < len(holes):
        players.append(next_bot(players))
    deal = Deal(tuple(tuple(parse_cards(hole)) for hole in holes), tuple(parse_cards(cross)))
    seating = Seating.of(players, 200_00)
    chairs = seating.chairs
    before_the_dealer = chairs[(-seat - 2) % len(chairs)].position
    chips = {
        chairs[(number - seat) % len(chairs)].position: stack for number, stack in enumerate(stacks or ())
    }

    def seated(players, buy_in, _button, of=Seating.of):
        chairs = [
            replace(
                chair, stack=chips.get(chair.position, buy_in), bought_in=chips.get(chair.position, buy_in)
            )
            for chair in of(players, buy_in).chairs
        ]
        return Seating(tuple(chairs), before_the_dealer)

    rules = GAMES[preset] if isinstance(preset, str) else preset
    with (
        mock.patch("game.play.opponents.table_bot", return_value=Caller()),
        mock.patch.object(Seating, "of", seated),
    ):
        table = game.club.start_home(Plan(rules, tuple(players), 200_00, options or Options(), **plan))
    with mock.patch.object(Deal, "from_deck", return_value=deal):
        game.app.stack.push(HomeScene(game.app, table))
        game.step()
    return table
