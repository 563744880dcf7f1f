"""The set-up screen."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.casino import PayTable
from game.home import PRESETS, Rules
from game.money import dollars
from game.play.plan import Options, Plan
from game.records.profiles import profile_id_of
from game.records.tables import TableKind
from scenes.setup.editor import RulesEditor
from scenes.setup.seats import SeatsPanel
from scenes.setup.stakes import Stakes, StakesPanel
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.dialog import Dialog, dismiss
from scenes.shell.scene import Scene
from scenes.stage import palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header, draw_panel
from scenes.stage.room import draw_room
from scenes.tables.home.diagram import draw_diagram, draw_games
from scenes.tables.home.game_choice import AllowedGames
from scenes.tables.home.options import TableOptions
from scenes.tables.home.tiles import Tile, note_on
from scenes.widgets.action_bar import ActionButton, Offer
from scenes.widgets.buttons import TextButton
from scenes.widgets.segments import Segments

_RULES, _DIAGRAM = FRect(24, 92, 838, 530), FRect(540, 112, 302, 486)
_FORMATS = {False: "Cash game", True: "Freeze-out"}
_HOUSE_NOTE = "Set every rule yourself"


def _tile_area(index: int) -> FRect:
    return FRect(44 + 244 * (index % 2), 150 + 110 * (index // 2) + 18 * (index >= len(PRESETS)), 232, 100)


class Setup(Scene):
    """It opens on the last table of a kind. The people seated decide which kind the new one is."""

    def __init__(self, app: App, kind: TableKind = TableKind.SOLO) -> None:
        super().__init__(app)
        plan, ui = app.club.next_plan(kind), self.ui
        self._rules, self._options = plan.rules, plan.options
        for index, rules in enumerate(PRESETS.values()):
            choose, is_on = partial(self._choose, rules), partial(self._is_chosen, rules)
            Tile(ui, _tile_area(index), rules, rules.name, note_on(rules), choose, is_on)
        choice, house = _tile_area(len(PRESETS)), _tile_area(len(PRESETS) + 1)
        note = "The dealer picks each hand"
        Tile(
            ui,
            choice,
            "dealer",
            "Dealer’s choice",
            note,
            self._allow_games,
            lambda: bool(self._options.games),
        )
        self._house = Tile(
            ui, house, "icons/settings", "House rules", _HOUSE_NOTE, self.edit, self._has_house_rules
        )
        Segments(ui, FRect(148, 646, 250, 40), _FORMATS, lambda: self._options.freeze_out, self._set_format)
        self._stakes = StakesPanel(ui, Stakes(plan.rules.bet, plan.rules.ante, plan.buy_in))
        self._seats = SeatsPanel(ui, plan.players, app.club.person_named)
        ActionButton(ui, FRect(876, 800, 150, 77), Offer("Back", "Esc", palette.PLAIN, self.back))
        ActionButton(ui, FRect(1040, 800, 170, 77), Offer("Options", "O", palette.PLAIN, self._open_options))
        ActionButton(ui, FRect(1224, 800, 352, 77), Offer("Start", "Enter", palette.RAISE, self._start))
        if past := app.club.past_evenings(kind):
            TextButton(
                ui,
                FRect(1262, 23, 160, 42),
                "Standings",
                lambda: app.open(to.Standings(past[-1])),
                "chart",
            )
        if any(table.kind is kind for table in app.club.open_tables()):
            area = FRect(876, 23, 280, 42)
            TextButton(ui, area, "Return to the open table", partial(self._resume, kind), "play")
        corner_buttons(self, "close", "Close")
        self.uncovered()

    def uncovered(self) -> None:
        # House rules may have been edited since they were chosen.
        saved = {rules.name: rules for rules in self.app.club.house_rules}
        self._rules = saved.get(self._rules.name, self._rules)
        games = tuple(saved.get(game.name, game) for game in self._options.games)
        self._options = replace(self._options, games=games)
        self.help_topic = self._rules
        self._house.note = self._rules.name if self._has_house_rules() else _HOUSE_NOTE

    def take_file(self, contents: Rules | PayTable) -> bool:
        if isinstance(contents, Rules):
            self.edit().take(contents)
        return isinstance(contents, Rules)

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        draw_header(canvas, "Set up the table", "Iron Cross · Play money only")
        draw_panel(canvas, _RULES, "Rules")
        canvas.bar(FRect(44, 483, 476, 1), palette.BRASS, 0.25)
        if self._options.games:
            draw_games(canvas, _DIAGRAM, self._options.games)
        else:
            draw_diagram(canvas, _DIAGRAM, self._rules)
        self._stakes.draw(canvas, self._options.freeze_out)
        self._seats.draw(canvas)

    def _choose(self, rules: Rules) -> None:
        self._rules, self._options = rules, replace(self._options, games=())
        self.uncovered()

    def _is_chosen(self, preset: Rules) -> bool:
        return preset.name == self._rules.name and not self._options.games

    def _has_house_rules(self) -> bool:
        return not (self._options.games or self._rules.has_preset_name)

    def _allow_games(self) -> None:
        def allow(games: tuple[Rules, ...]) -> None:
            self._options = replace(self._options, games=games)

        self.app.stack.push(AllowedGames(self.app, self._options.games, allow))

    def edit(self) -> RulesEditor:
        def use(rules: Rules) -> None:
            self._choose(rules)
            self._stakes.set_stakes(rules.bet, rules.ante)

        stakes = self._stakes.read() or Stakes()
        self.app.stack.push(
            editor := RulesEditor(self.app, self._rules.at_stakes(stakes.bet, stakes.ante), use)
        )
        return editor

    def _set_format(self, freeze_out: bool) -> None:
        self._options = replace(self._options, freeze_out=freeze_out)

    def _open_options(self) -> None:
        def change(options: Options) -> None:
            self._options = options

        self.app.stack.push(TableOptions(self.app, lambda: self._options, change))

    def _start(self) -> None:
        club, stakes, players = self.app.club, self._stakes.read(), self._seats.read()
        if stakes is None or players is None:
            return
        plan = Plan(
            self._rules.at_stakes(stakes.bet, stakes.ante), tuple(players), stakes.buy_in, self._options
        )
        if not plan.is_game_night:
            club.switch_profile(profile_id_of(club.enroll(players[0])))
        still_open = next((table for table in club.open_tables() if table.kind is plan.kind), None)
        if still_open is None:
            self._sit_down(plan)
            return
        if plan.is_game_night:
            body = f"A game night is at hand {still_open.hand}. A new table ends that evening."
        else:
            folding = ", and folds the hand you are in" if still_open.mid_hand else ""
            body = (
                f"You have {dollars(still_open.stack)} at the {still_open.title} table. "
                f"A new table closes that one{folding}."
            )
        offers = [
            dismiss(),
            Offer("Return to it", "R", palette.PLAIN, partial(self._resume, plan.kind), 1.3),
            Offer("New table", "Enter", palette.RAISE, partial(self._sit_down, plan), 1.3),
        ]
        self.app.stack.push(Dialog(self.app, "A table is still open", body, offers))

    def _sit_down(self, plan: Plan) -> None:
        self.app.club.close_table(plan.kind)
        self.app.switch_to(to.Home(self.app.club.start_home(plan)))

    def _resume(self, kind: TableKind) -> None:
        if table := self.app.club.resume_home(kind):
            self.app.switch_to(to.Home(table))
