import pytest
from msgspec import Struct

from game.errors import IllegalDecisionError, InputError
from game.home import PRESETS, Rules
from game.records.profiles import Profile
from game.records.results import Game
from game.records.tables import TableKind
from tests.game.play.playing import deal, play, sit_down


def test_the_first_profile_is_made_without_asking(club):
    assert club.profiles == [club.profile] == [Profile(1, "You", 1)]
    assert club.notices == ()
    assert club.saving


def test_each_profile_has_its_own_tables_bankroll_and_history(open_club):
    club = open_club()
    play(sit_down(club), 2)
    play(club.casino(), 3)
    bankroll = club.casino().bankroll
    guest = club.switch_profile(club.add_profile("Robert'); DROP--").id)
    club.close()
    club = open_club()
    assert club.profile == guest == Profile(2, "Robert'); DROP--", 2)
    assert (club.open_tables(), club.resume_home(), club.casino().bankroll) == ([], None, 1_000_00)
    assert club.history(Game.HOME).count() == 0
    club.switch_profile(1)
    assert (club.resume_home().hand_number, club.casino().bankroll) == (2, bankroll)


def test_a_new_name_reaches_the_open_table(open_club):
    club = open_club()
    table = sit_down(club)
    deal(table)
    club.edit_profile(1, name="  Zoë ", avatar=7)
    assert (table.seating.players[0].name, table.seating.players[0].avatar) == ("Zoë", 7)
    club.close()
    assert open_club().resume_home().seating.players[0] == table.seating.players[0]


@pytest.mark.parametrize(
    ("name", "avatar", "cause"),
    [("YOU", 1, "already"), ("\u200b", 1, "visible"), ("x" * 21, 1, "at most 20"), ("Al", 13, "1 to 12")],
)
def test_a_bad_profile_is_refused(club, name, avatar, cause):
    with pytest.raises(InputError, match=cause):
        club.add_profile(name, avatar)
    assert len(club.profiles) == 1


def test_deleting_a_profile_takes_all_that_was_its_own(club):
    table = sit_down(club)
    play(table, 1)
    hand_id = table.last_hand_id
    other = club.add_profile("Al")
    club.set_setting("rehearsal.1", 5)
    club.set_setting("rehearsal.11", 5)
    club.delete_profile(1)
    assert (club.setting("rehearsal.1", 0), club.setting("rehearsal.11", 0)) == (0, 5)
    assert club.profiles == [club.profile] == [other]
    with pytest.raises(InputError):
        club.replay(hand_id)
    with pytest.raises(IllegalDecisionError):
        deal(table)
    club.delete_profile(other.id)
    assert club.profiles == [Profile(3, "You", 1)]


def test_settings_keep_their_type_and_fall_back_to_the_default(open_club):
    class Window(Struct):
        width: int = 1280

    club = open_club()
    saved = {"volume": 0.0, "four-color": True, "window": Window(800), "rules": PRESETS["criss-cross"]}
    for key, value in saved.items():
        club.set_setting(key, value)
    club.close()
    club = open_club()
    defaults = {"volume": 0.8, "four-color": False, "window": Window(), "rules": Rules()}
    assert {key: club.setting(key, default) for key, default in defaults.items()} == saved
    assert club.setting("never set", 3) == 3
    assert club.setting("window", "of another type") == "of another type"


def test_a_game_night_with_the_defaults_renames_nobody(club):
    club.start_home(club.next_plan(TableKind.GAME_NIGHT))
    assert [profile.name for profile in club.profiles] == ["You", "Player 1", "Player 2"]
