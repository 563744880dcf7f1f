import hashlib

import pytest

from game.bots import CHARACTERS
from game.home import GAMES
from game.ranking import Category
from game.talk.moods import Mood
from game.talk.occasions import Cue, Occasion
from game.talk.voices import remarks_on
from scenes.stage import fonts
from scenes.stage.bubble import WIDEST, lines_of
from scenes.stage.canvas import around
from scenes.stage.cards import ASPECT
from scenes.stage.preferences import Speed
from tests.scenes.driver import Driver
from tests.scenes.home import games
from tests.scenes.tables import CROSS, HOLES, play_hand, rigged_table


def test_every_line_fits_a_bubble(game):
    canvas, cut = game.app.canvas, []
    for character in CHARACTERS:
        for occasion in Occasion:
            for remark in remarks_on(Cue(0, occasion, Category.STRAIGHT_FLUSH, 100), character.name):
                lines = lines_of(canvas, remark.words)
                assert " ".join(lines) == remark.words
                cut += [line for line in lines if not canvas.fits(line, fonts.semibold(20), WIDEST - 32)]
    assert cut == []


def test_faces_react_at_the_end_and_then_the_table_rests(game):
    game.app.change_settings(speed=Speed.INSTANT)
    rigged_table(game, HOLES[:3], CROSS)
    play_hand(game)
    stage = game.scene.stage
    assert [stage.seat(seat).plate.face.look[0] for seat in range(3)] == [Mood.PLEASED, Mood.GLUM, Mood.GLUM]
    game.wait(5)
    assert not stage.bubbles
    assert not any(seat.plate.face.look[0] for seat in stage.seats.values())
    assert not game.step()


@pytest.mark.slow
def test_talk_can_be_turned_off_and_takes_no_time(tmp_path):
    def played(talk):
        game = Driver(tmp_path / str(talk))
        game.app.change_settings(table_talk=talk)
        rigged_table(game, HOLES[:3], CROSS)
        game.until(lambda: game.scene.turn)
        spoke = bool(game.scene.stage.bubbles)
        play_hand(game)
        game.close()
        return spoke, game.elapsed

    (spoke, seconds), silent = played(True), played(False)
    assert spoke
    assert silent == (False, seconds)


def test_no_frame_with_a_face_or_a_bubble_depends_on_a_hidden_card(tmp_path):
    def frames(name, *hidden):
        game, seen, stirred = Driver(tmp_path / name, size=(1024, 576)), [], set()
        rigged_table(game, [HOLES[0], *hidden], CROSS)
        stage = game.scene.stage
        while len(stage.view.history) < 2:
            game.tap("r") if game.offers("Bet") else game.wait(0.3)
            seen.append(hashlib.sha256(game.look().surface.get_buffer()).digest())
            stirred |= stage.bubbles.keys()
        game.close()
        assert stirred
        return seen

    assert frames("strong", "Kd Ks 7c 7d", "As Ad Ac 9h") == frames("weak", "2d 4s 5c 8d", "3c 6s 8h Td")


@pytest.mark.parametrize(
    "reach",
    [
        games.sizing_a_bet,
        games.declaring,
        games.crowded_showdown,
        lambda game: games.dealt(game, GAMES["iron-cross"], 6, 9),
        lambda game: games.dealt(game, GAMES["tic-tac-toe"], 3, 9),
    ],
)
def test_a_bubble_keeps_clear_of_every_card_and_word(game, reach):
    game.app.change_settings(table_talk=False)
    reach(game)
    stage, placed = game.scene.stage, 0
    sprites = [*stage.board.cards.values(), *(card for seat in stage.seats.values() for card in seat.cards)]
    things = [around((each.x, each.y), each.width, each.width * ASPECT) for each in sprites if each.opacity]
    things += [where for _, where in game.look().written]
    for player in stage.seats:
        for words in ("Oops.", "Share and share alike, Mother used to say."):
            stage.bubbles = {}
            if game.scene._talk._say(stage.taken(), player, words):
                placed += 1
                assert stage.bubbles[player].place.body.collidelist(things) < 0
    assert placed
