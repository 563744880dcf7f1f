"""The set-up screen."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.bots import CHARACTERS
from game.errors import InputError
from game.home import PRESETS
from game.home.rules import DEFAULT_PRESET
from game.money import dollars
from game.records.tables import TableKind
from scenes.dialog import Dialog, dismiss
from scenes.home.setup.diagram import draw_diagram
from scenes.home.setup.seats import SeatsPanel, bot
from scenes.home.setup.stakes import Stakes, StakesPanel
from scenes.home.setup.tiles import PRESET_NOTES, Tile
from scenes.home.table import HomeScene
from scenes.scene import Scene
from scenes.stage import palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header, draw_panel
from scenes.stage.room import draw_room
from scenes.widgets.action_bar import ActionButton, Offer
from scenes.widgets.buttons import corner_button

if TYPE_CHECKING:
    from scenes.app import App

_RULES = FRect(24, 92, 838, 530)
_DEFAULT_BOTS = 5


class Setup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._preset = DEFAULT_PRESET
        for index, (key, rules) in enumerate(PRESETS.items()):
            area = FRect(44 + 244 * (index % 2), 150 + 153 * (index // 2), 232, 142)
            choose, is_on = partial(self._choose, key), partial(self._is_chosen, key)
            Tile(self.ui, area, rules, rules.name, PRESET_NOTES[key], choose, is_on)
        self._stakes = StakesPanel(self.ui, Stakes())
        self._seats = SeatsPanel(self.ui, [app.club.profile.player, *map(bot, CHARACTERS[:_DEFAULT_BOTS])])
        ActionButton(self.ui, FRect(876, 800, 168, 77), Offer("Back", "Esc", palette.PLAIN, self.back))
        ActionButton(self.ui, FRect(1058, 800, 518, 77), Offer("Start", "Enter", palette.RAISE, self._start))
        corner_button(self.ui, 0, "close", "Close", self.back)

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        draw_header(canvas, "Set up the table", "Iron Cross · Play money only")
        draw_panel(canvas, _RULES, "Rules")
        draw_diagram(canvas, FRect(540, 112, 302, 486), PRESETS[self._preset])
        self._stakes.draw(canvas)
        self._seats.draw(canvas)

    def _choose(self, preset: str) -> None:
        self._preset = preset

    def _is_chosen(self, preset: str) -> bool:
        return self._preset == preset

    def _start(self) -> None:
        club, stakes, players = self.app.club, self._stakes.read(), self._seats.read()
        if stakes is None or players is None:
            return
        try:
            club.edit_profile(club.profile.id, name=players[0].name, avatar=players[0].avatar)
        except InputError as error:
            self._seats.problem = f"Seat 1: {error}"
            return

        def sit_down() -> None:
            club.close_table(TableKind.SOLO)
            rules = PRESETS[self._preset].at_stakes(stakes.bet, stakes.ante)
            self.app.stack.replace(HomeScene(self.app, club.start_home(rules, players, stakes.buy_in)))

        still_open = next((table for table in club.open_tables() if table.kind is TableKind.SOLO), None)
        if still_open is None:
            sit_down()
            return
        body = (
            f"You have {dollars(still_open.stack)} at the {still_open.title} table. "
            f"A new table closes that one{', and folds the hand you are in' if still_open.mid_hand else ''}."
        )
        offers = [
            dismiss(),
            Offer("Return to it", "R", palette.PLAIN, self._resume, 1.3),
            Offer("New table", "Enter", palette.RAISE, sit_down, 1.3),
        ]
        self.app.stack.push(Dialog(self.app, "A table is still open", body, offers))

    def _resume(self) -> None:
        if table := self.app.club.resume_home():
            self.app.stack.replace(HomeScene(self.app, table))
