"""Between hands: sitting out, rebuying, leaving and joining."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.errors import InputError
from game.home.rules import MAX_SEATS
from game.home.seating import Chair, Player
from game.money import dollars, short_dollars, signed_dollars
from game.names import parse_name
from game.play.home import HomeTable
from game.play.plan import next_bot
from game.records.profiles import free_avatar
from scenes.home.shared_screen import HANDOVER_SECONDS
from scenes.shell.app import App
from scenes.shell.dialog import Dialog, dismiss
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.chrome import draw_panel
from scenes.stage.plate import draw_avatar
from scenes.stage.shapes import STRIPE
from scenes.widgets.action_bar import ActionButton, Offer
from scenes.widgets.buttons import ENTER, Command, TextButton
from scenes.widgets.controls import Control
from scenes.widgets.field import Field

_AREA = around((800, 450), 980, 760)
_FOOTER = _AREA.bottom - 66


def _row(index: int) -> FRect:
    return FRect(_AREA.left + 16, _AREA.top + 64 + 68 * index, _AREA.w - 32, 62)


class Roster(Scene):
    overlay = True

    def __init__(self, app: App, table: HomeTable, changed: Command) -> None:
        super().__init__(app)
        self._table, self._changed = table, changed
        self.problem = ""
        self._rows: list[Control] = []
        self._seated = 0
        left, top = _AREA.left + 24, _FOOTER - 23
        self._name = Field(self.ui, FRect(left, top, 230, 46), "Newcomer’s name", "", self._typed)
        self._add_person = TextButton(
            self.ui, FRect(left + 240, top, 190, 46), "Add a person", self._join, "plus", ENTER
        )
        self._add_bot = TextButton(
            self.ui, FRect(left + 440, top, 160, 46), "Add a bot", self._seat_a_bot, "plus"
        )
        done = Offer("Done", "Esc", palette.RAISE, self.back)
        ActionButton(self.ui, FRect(_AREA.right - 264, _FOOTER - 39, 240, 78), done)
        self._open_to_people = table.plan.is_game_night and not table.plan.options.freeze_out
        if not self._open_to_people:
            self.ui.remove(self._name)
        self._build()

    def draw(self, canvas: Canvas) -> None:
        chairs = self._table.seating.chairs
        draw_panel(canvas, _AREA, "Seats", "" if self.problem else f"{len(chairs)} of {MAX_SEATS} taken")
        canvas.text(
            self.problem, (_AREA.right - 20, _AREA.top + 32), fonts.NOTE, palette.BAD, "right", fit=820
        )
        if self._open_to_people:
            canvas.text("NEWCOMER’S NAME", (_AREA.left + 24, _FOOTER - 38), fonts.LABEL, palette.SECONDARY)
        for index, chair in enumerate(chairs):
            row, player = _row(index), chair.player
            y = row.centery
            canvas.box(row, STRIPE)
            draw_avatar(
                canvas, player.avatar, (row.left + 38, y), 52, 0.6 * (chair.sitting_out or not chair.stack)
            )
            canvas.text(player.name, (row.left + 78, y - 11), fonts.semibold(20), fit=220)
            kind = f"{player.level.title()} bot" if player.level else "Person"
            note = f"{kind} · Sitting out" if chair.sitting_out else kind
            canvas.text(note, (row.left + 78, y + 14), fonts.regular(16), palette.SECONDARY)
            canvas.text(
                dollars(chair.stack),
                (row.left + 470, y - 11),
                fonts.bold(21),
                palette.MONEY,
                "right",
                fit=160,
            )
            net = signed_dollars(chair.net)
            canvas.text(
                net, (row.left + 470, y + 14), fonts.regular(16), palette.of_result(chair.net), "right"
            )

    def _build(self) -> None:
        ui, table = self.ui, self._table
        focused = ui.members.index(ui.focused) if ui.focused else None
        # When someone leaves, the next person's row moves up under the pointer and the focus.
        ignore_for = HANDOVER_SECONDS if len(table.seating.chairs) < self._seated else 0
        self._seated = len(table.seating.chairs)
        ui.remove(*self._rows)
        footer = list(ui.members)
        for index, chair in enumerate(table.seating.chairs):
            self._build_row(_row(index), chair, ignore_for)
        self._rows = ui.members[len(footer) :]
        ui.members = [*self._rows, *footer]
        room, cash = len(table.seating.chairs) < MAX_SEATS, not table.plan.options.freeze_out
        self._add_person.set_state(shown=self._open_to_people, enabled=room)
        self._add_bot.set_state(shown=cash, enabled=room)
        if focused is not None:
            ui.focus(ui.members[min(focused, len(ui.members) - 1)])

    def _build_row(self, row: FRect, chair: Chair, ignore_for: float) -> None:
        table, player = self._table, chair.player
        cash, shares = not table.plan.options.freeze_out, table.plan.is_game_night or not player.is_person
        sit = partial(table.sit_out, player.id, not chair.sitting_out)
        buttons: tuple[tuple[str, Command, bool], ...] = (
            (
                f"Rebuy {short_dollars(table.plan.buy_in)}",
                partial(self._change, partial(table.rebuy, player.id)),
                not table.plan.options.freeze_out and 2 * chair.stack < table.plan.buy_in,
            ),
            ("Sit in" if chair.sitting_out else "Sit out", partial(self._change, sit), cash and shares),
            ("Leave", partial(self._ask_to_leave, player), shares and (cash or player.is_person)),
        )
        for column, (label, command, allowed) in enumerate(buttons):
            area = FRect(row.left + 496 + 150 * column, row.centery - 21, 140, 42)
            button = TextButton(self.ui, area, label, command)
            button.set_state(enabled=allowed)
            button.ignore_presses(ignore_for)

    def _change(self, change: Callable[[], object]) -> None:
        try:
            change()
        except InputError as error:
            self.problem = str(error)
        else:
            self.problem, self._name.faulty = "", False
            self._changed()
            self._build()

    def _ask_to_leave(self, player: Player) -> None:
        leave = partial(self._change, partial(self._table.leave, player.id))
        if not self._table.plan.options.freeze_out:
            leave()
            return
        offers = [dismiss(), Offer("Leave", "Y", palette.FOLD, leave)]
        body = "Nobody can come back into a freeze-out."
        self.app.stack.push(Dialog(self.app, f"Take {player.name} off the table?", body, offers))

    def _typed(self, _text: str) -> None:
        self.problem, self._name.faulty = "", False

    def _join(self) -> None:
        self._change(self._seat_a_person)
        self._name.faulty = bool(self.problem)
        self.problem = self.problem and f"Name: {self.problem}"

    def _seat_a_person(self) -> None:
        club, table, name = self.app.club, self._table, parse_name(self._name.text)
        person = club.person_named(name) or Player("", name, free_avatar(table.seating.players))
        table.join(club.enroll(person))
        self._name.set_text("")

    def _seat_a_bot(self) -> None:
        self._change(partial(self._table.join, next_bot(self._table.seating.players)))
