"""The way to every screen from a first start, as a player would take it."""

from functools import partial
from unittest import mock

import pytest
from msgspec.structs import replace

from game.home import GAMES, PRESETS
from game.play.circuit.rooms import ROOMS
from game.play.commands import SetOptions
from game.play.daily.diary import Diary
from game.play.plan import Options
from game.records import notices
from game.records.tables import TableKind
from scenes.shell import destinations as to
from scenes.shell.trouble import recover
from scenes.stage.preferences import CoachMode
from tests.game.play import visits
from tests.game.play.dailies import DAY, Calls, fold_through, quick_par
from tests.game.play.playing import decide
from tests.scenes.home import games
from tests.scenes.tables import CROSS, HOLES, PEOPLE, next_turn, play_hand, rigged_table


def solo(game):
    game.app.change_settings(home_coach=CoachMode.ALWAYS)
    rigged_table(game, HOLES, CROSS)
    next_turn(game)


def night(game):
    rigged_table(game, HOLES, CROSS, people=PEOPLE[:3])
    next_turn(game)


def curtain(game):
    rigged_table(game, HOLES, CROSS, people=PEOPLE[:3], options=Options(curtain=True, coach=True))
    next_turn(game)


def declare(game):
    table = rigged_table(game, HOLES[:2], CROSS, people=PEOPLE[:2], preset="declare")
    while not table.snapshot().view.declaring:
        decide(table, "check")
    game.scene.director.finish()
    next_turn(game)


def high_stakes(game):
    rules = replace(PRESETS["iron-cross"], bet=1_234_50)
    rigged_table(game, HOLES, CROSS, [987_654_50] * 4, rules, people=PEOPLE)
    for key in "rrr":
        next_turn(game)
        game.tap(key)
    next_turn(game)


def side_pots(game):
    """Everyone is all in, for three pots."""
    rigged_table(game, HOLES[::-1], CROSS, [50, 40, 30, 20], people=PEOPLE)
    next_turn(game)


def dealers_pick(game):
    holes = ["Ah Kc Qh 9s 3d", "7c 7d 2d 4s 5s"]
    rigged_table(game, holes, CROSS, [50, 50], preset="criss-cross-wild", seat=1)
    game.until(lambda: game.offers("Turn top"))


def folded_around(game):
    for key in "rff":
        game.tap(key)
        next_turn(game)


def allow_every_game(game):
    game.scene.client.send(SetOptions(Options(games=tuple(GAMES.values()))))


def keep_house_rules(game):
    for name, rules in zip("ABCDEFGHIJKL", reversed(GAMES.values()), strict=False):
        game.club.save_house_rules(rules.changed(name=f"{name}’s Saturday special", wild_ranks=(3, 10)))


def draw_a_corner(game):
    game.click_at(game.control("Board").cell((1, 1)).center)


def folded_a_flush(game):
    """A clear mistake, for History to mark."""
    rigged_table(game, HOLES[:2], CROSS)
    for key in "ccccf":
        next_turn(game)
        game.tap(key)
    game.press("f", "esc")
    game.click("Main menu")


def daily_deal(game):
    with mock.patch("game.play.daily.par.play_for_par", quick_par):
        game.app.open(to.Daily())


def daily_result(game):
    """Given up after two hands."""
    daily_deal(game)
    with mock.patch("game.play.opponents.table_bot", return_value=Calls()):
        fold_through(Diary(game.club).start(DAY), 2)
    game.club.close_table(TableKind.DAILY)
    game.scene.uncovered()
    game.wait(1)


def casino_decision(game):
    game.press("space")
    game.until(lambda: game.offers("Fold"))


def casino_choice(game):
    game.until(lambda: game.offers("Fold"))
    game.wait(0.5)
    game.press("3")


def notice(game):
    game.club._store.notices.append(notices.TABLE_CLOSED)


def pass_rooms(count, game):
    with pytest.MonkeyPatch.context() as patch:
        visits.rig(patch)
        for room in ROOMS[:count]:
            visits.visit(game.club, room)
    game.app.open(to.Visited())


REHEARSED = ["Practice", "Trip", "enter", casino_choice, casino_choice, casino_choice, "esc", "End it here"]
# By the scene they end at. A word in lower case is a key, any other a button, and a function does the rest.
WAYS = {
    "MenuScene": {
        "menu": [],
        "returning menu": [partial(pass_rooms, 1), *["enter"] * 5, "esc", "Main menu"],
    },
    "SetupScene": {
        "set-up": ["Iron Cross"],
        "allowed games": [keep_house_rules, "Iron Cross", "Dealer’s choice", "Elevator"],
        "stakes": ["Iron Cross", "n", "Spread limit", "25¢"],
        "freeze-out terms": ["Iron Cross", "n", "No limit", "Freeze-out"],
        "game night set-up": ["Game Night", "Seats"],
    },
    "LobbyScene": {"lobby": ["Game Night", "Seats", "Use phones"]},
    "FillSeat": {"filling a seat": ["Game Night", "Seats", "Use phones", "Seat 8"]},
    "Troubleshooting": {"phone trouble": ["Game Night", "Seats", "Use phones", "Trouble?"]},
    "TableOptions": {"table options": ["Iron Cross", "Seats", "Table options"]},
    "RulesEditor": {
        "house rules": ["Iron Cross", "Declare", "House rules"],
        "drawing a layout": ["Iron Cross", "House rules", "Layout", draw_a_corner],
        "marking lines": ["Iron Cross", "Tic-tac-toe", "House rules", "Lines"],
        "ordering rounds": ["Iron Cross", "Southern Cross", "House rules", "Rounds"],
        "house betting": ["Iron Cross", "House rules", "Betting", "Spread limit"],
    },
    "GamePicker": {
        "start from a game": [keep_house_rules, "Iron Cross", "House rules", "Start from"],
        "dealer’s choice": [night, folded_around, play_hand, allow_every_game, "space"],
    },
    "Opening": {"open a file": ["Iron Cross", "House rules", "Open a file"]},
    "Saving": {"save a file": ["Iron Cross", "House rules", "Export"]},
    "HomeScene": {
        "home table": [solo],
        "showdown": [solo, play_hand],
        "game night": [night],
        "large wagers": [high_stakes],
        "curtain": [curtain],
        "behind the curtain": [curtain, "enter"],
        "secret declare": [declare],
        "side pots": [side_pots],
        "dealer’s pick": [dealers_pick],
        "sizing a bet": [games.sizing_a_bet],
        "declaring": [games.declaring],
        "declared": [games.declaring, "d"],
        "many lines": [games.many_lines, "o"],
        "crowded showdown": [games.crowded_showdown],
        "visit": ["The Circuit", "enter", "enter", "enter", "enter", next_turn],
    },
    "Dialog": {"dialog": [solo, "f"]},
    "Pause": {"pause": [solo, "esc"]},
    "ReplayScene": {"replay": [solo, play_hand, "p"]},
    "Roster": {"seats": [night, folded_around, play_hand, "o"]},
    "Newcomer": {"a newcomer": [night, folded_around, play_hand, "o", "Add a person"]},
    "NewName": {"a new name": [night, folded_around, play_hand, "o", "Rename"]},
    "NewSeat": {"a new seat": [night, folded_around, play_hand, "o", "Move"]},
    "TopUp": {"a top-up": [night, folded_around, play_hand, "o", "Top up"]},
    "NewStakes": {"new stakes": [night, folded_around, play_hand, "o", "Change the stakes"]},
    "StandingsScene": {"standings": [night, "esc", "End the evening", "y"]},
    "LedgerScene": {
        "ledger": [night, folded_around, play_hand, "esc", "End the evening", "y", "Ledger"],
        "season": [night, folded_around, play_hand, "esc", "End the evening", "y", "Ledger", "Season"],
    },
    "CircuitScene": {"circuit": ["The Circuit", "Grand hotel"]},
    "RoomLesson": {
        "room lesson": ["The Circuit", "Riverboat", "h"],
        "room example": ["The Circuit", "Lake cabin", "h", "enter"],
        "room advice": ["The Circuit", "h", "enter", "enter"],
        "penthouse lesson": ["The Circuit", "Penthouse", "h"],
    },
    "VisitReview": {"visit review": [partial(pass_rooms, 2)]},
    "Wardrobe": {"felts and backs": [partial(pass_rooms, 2), "enter", "f"]},
    "EndingScene": {"ending": [partial(pass_rooms, 8), "enter"]},
    "CasinoScene": {
        "casino bets": ["Criss Cross Casino"],
        "casino hand": ["Criss Cross Casino", casino_decision, "h"],
    },
    "ChartTab": {
        "chart": ["Practice"],
        "middle chart": ["Practice", "Middle"],
    },
    "DrillTab": {
        "casino drill": ["Practice", "Casino drills"],
        "middle drill": ["Practice", "Casino drills", "Middle", "1"],
    },
    "AnalyzerTab": {"analyzer": ["Practice", "Analyzer"]},
    "ProgressTab": {"progress": [*REHEARSED, "Progress"]},
    "TripTab": {
        "rehearsal report": REHEARSED,
        "trip": ["Practice", "Trip"],
    },
    "CasinoRetryScene": {"casino retry": [*REHEARSED, "Open", "end", "Retry", casino_choice]},
    "StrategyTab": {"strategy card": ["Practice", "Strategy"]},
    "RehearsalScene": {"rehearsal table": ["Practice", "Trip", "enter"]},
    "PayTableTab": {"pay table": ["Practice", "Pay table"]},
    "HomeDrillTab": {"home drills": ["Practice", "Home drills"]},
    "OddsTab": {"odds": ["Practice", "Odds"]},
    "HistoryScene": {
        "history": [folded_a_flush, "History"],
        "rating": ["History", "Rating"],
    },
    "PeopleList": {"whose history": [night, "esc", "Main menu", "History", "Other people"]},
    "ReadsScene": {
        "reads": [folded_a_flush, "History", "Leaks"],
        "no reads yet": [solo, "esc", "Reads and leaks"],
    },
    "RetryScene": {"retry": [folded_a_flush, "History", "Retry"]},
    "DailyScene": {
        "daily deal": [daily_deal],
        "daily result": [daily_result],
    },
    "SettingsScene": {"settings": ["Settings"]},
    "KeysScene": {
        "keys": ["Settings", "Change keys", "Fold", "j", "Bet or raise", "c", "esc"],
        "peek keys": ["Settings", "Change keys", "Game night"],
    },
    "ProfilesScene": {"profiles": ["Profile"]},
    "HelpScene": {
        "help": ["How to play"],
        "help on keys": ["How to play", "Keys"],
        "help on lines": ["Iron Cross", "Tic-tac-toe", "f1", "The lines"],
        "help on lows": ["Iron Cross", "High-low", "f1", "High and low"],
    },
    "LearnScene": {
        "guided home hand": ["Learn Iron Cross", "x"],
        "guided casino hand": ["Learn the casino", "x"],
    },
    "NoticeDialog": {"notice": [notice]},
    "ErrorDialog": {"error": [lambda game: recover(game.app, RuntimeError("made up"))]},
}
SCREENS = {screen: scene for scene, ways in WAYS.items() for screen in ways}


def go_to(game, screen):
    for step in WAYS[SCREENS[screen]][screen]:
        if callable(step):
            step(game)
        else:
            game.press(step) if step.islower() else game.click(step)
    game.wait(0.5)
    assert type(open_scene(game)).__name__ == SCREENS[screen], f"The way to {screen!r} leads elsewhere"


def open_scene(game):
    """The scene on top, or the tab of it that is open."""
    return getattr(game.scene, "tab", game.scene)
