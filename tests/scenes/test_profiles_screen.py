import pytest

from game.records.results import Game
from scenes.profiles.scene import ProfilesScene
from tests.game.play.playing import play
from tests.scenes.history.played import play_a_game_night


def names(game):
    return [profile.name for profile in game.club.profiles]


def open_profiles(game):
    game.app.stack.push(ProfilesScene(game.app))
    game.step()


def test_a_new_profile_can_be_played_and_is_remembered(new_game):
    game = new_game()
    play(game.club.casino(), 1)
    open_profiles(game)
    game.click("Add a profile")
    game.type("Name", " <b>Zoë</b> ")
    game.click("Avatar 7")
    game.click("Add")
    assert game.club.profile.name == "You"
    game.press("enter")
    assert not game.offers("Continue", "Add a profile")
    profile = new_game().club.profile
    assert (profile.name, profile.avatar) == ("<b>Zoë</b>", 7)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("ann", "There is already a profile named ann."),
        (" ", "A name needs at least one visible character."),
        ("x" * 21, "A name has at most 20 characters; this one has 21."),
    ],
)
def test_a_bad_name_is_explained_and_stays_to_be_mended(game, typed, message):
    game.club.add_profile("Ann")
    open_profiles(game)
    game.type("Name", typed)
    game.press("enter")
    assert message in game.texts()
    assert (game.control("Name").text, names(game)) == (typed, ["You", "Ann"])
    game.type("Name", "Al")
    game.click("Rename")
    assert names(game) == ["Al", "Ann"]


def test_deleting_asks_first_and_the_last_profile_gives_way_to_a_new_one(game):
    game.club.edit_profile(1, name="Al")
    play(game.club.casino(), 2)
    open_profiles(game)
    game.click("Delete")
    assert "history of 2 hands" in " ".join(game.texts())
    game.press("enter", "esc")
    assert names(game) == ["Al"]
    game.click("Delete")
    game.press("d")
    assert (names(game), game.club.history(Game.CASINO).count()) == (["You"], 0)
    assert game.offers("Play as You")


def test_someone_seated_at_the_open_game_night_is_not_deleted(game):
    play_a_game_night(game.club)
    open_profiles(game)
    game.press("end")
    game.click("Delete")
    game.press("d")
    assert "Cy has a seat at the open game night" in " ".join(game.texts())
    assert "Cy" in names(game)
