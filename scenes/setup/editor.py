"""The house rules screen: editing, keeping, exporting and opening them."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.errors import InputError
from game.home import PRESETS, Rules, wording
from game.records import load_rules, save_file
from scenes.setup.rules_form import RulesForm
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.dialog import Dialog, dismiss, tell
from scenes.shell.files import ask_to_open, ask_to_save
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header, draw_panel
from scenes.stage.room import draw_room
from scenes.stage.shapes import PANEL
from scenes.tables.home.diagram import draw_diagram
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.buttons import Command, TextButton
from scenes.widgets.row_list import RowList

_SHELF, _WORDS = FRect(24, 92, 330, 788), FRect(1234, 92, 342, 694)
_UNNAMED = "House rules"


def _as_a_start(rules: Rules) -> Rules:
    """A preset keeps its name to itself."""
    return replace(rules, name=_UNNAMED) if rules.has_preset_name else rules


class RulesEditor(Scene):
    def __init__(self, app: App, rules: Rules, play: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self._play = play
        self._editing = rules.name  # the saved rules that Save may replace without asking
        self.form = RulesForm(self.ui, _as_a_start(rules))
        rows = FRect(_SHELF.left + 14, _SHELF.top + 60, _SHELF.w - 14, 650)
        self._list = RowList(
            self.ui, rows, "Saved rules and presets", 11, self._paint_row, self._load, self._load
        )
        TextButton(self.ui, FRect(38, 818, 168, 46), "Open a file", self._open)
        self._delete = TextButton(self.ui, FRect(216, 818, 124, 46), "Delete", self._ask_to_delete)
        ActionBar(self.ui, FRect(368, 800, 1208, 77)).offer(
            [
                Offer("Back", "Esc", palette.PLAIN, self.back, 0.7),
                Offer("Export", "", palette.PLAIN, self._export),
                Offer("Save", "", palette.CALL, partial(self._save, lambda: None)),
                Offer("Save and use", "Enter", palette.RAISE, partial(self._save, self._use), 1.6),
            ]
        )
        corner_buttons(self, "close", "Close")
        self._restock()

    def take(self, rules: Rules) -> None:
        """Start on rules from a file."""
        self.form.load(_as_a_start(rules))
        self._editing = ""
        self._restock()

    def draw(self, canvas: Canvas) -> None:
        rules = self.help_topic = self.form.rules
        draw_room(canvas)
        draw_header(canvas, "House rules", "Set every rule yourself")
        draw_panel(canvas, _SHELF, "Start from")
        self.form.draw(canvas)
        canvas.box(_WORDS, PANEL)
        draw_diagram(canvas, FRect(_WORDS.left + 20, _WORDS.top + 20, 302, 486), rules)
        canvas.text("BETTING", (_WORDS.left + 22, 626), fonts.LABEL, palette.BRASS)
        canvas.paragraph(wording.betting_sentence(rules), (_WORDS.left + 22, 656), 298, height=120)

    def _restock(self) -> None:
        self._saved = self.app.club.house_rules
        self._shelf = [*self._saved, *PRESETS.values()]
        self._list.start_over(len(self._shelf))
        self._list.chosen = next(
            (row for row, each in enumerate(self._shelf) if each.name == self._editing), None
        )
        self._delete.set_state(enabled=any(saved.name == self._editing for saved in self._saved))

    def _paint_row(self, canvas: Canvas, row: int, area: FRect) -> None:
        rules, left = self._shelf[row], area.left + 12
        kind, color = ("SAVED", palette.MONEY) if row < len(self._saved) else ("PRESET", palette.SECONDARY)
        right = canvas.text(kind, (area.right - 10, area.top + 18), fonts.BADGE, color, "right").left
        canvas.text(rules.name, (left, area.top + 18), fonts.semibold(19), fit=right - left - 8)
        canvas.text(
            wording.summary(rules),
            (left, area.top + 41),
            fonts.regular(16),
            palette.SECONDARY,
            fit=area.w - 22,
        )

    def _load(self, row: int) -> None:
        self._editing = self._shelf[row].name
        self.form.load(_as_a_start(self._shelf[row]))
        self._delete.set_state(enabled=row < len(self._saved))

    def _open(self) -> None:
        ask_to_open(self.app, "Open house rules", lambda path: self.take(load_rules(path)))

    def _export(self) -> None:
        rules = self.form.rules
        if self._is_sound():
            ask_to_save(
                self.app, "Export house rules", f"{rules.name}.toml", lambda path: save_file(path, rules)
            )

    def _is_sound(self) -> bool:
        if self.form.problem:
            tell(self.app, "These rules need a change", self.form.problem)
        return not self.form.problem

    def _save(self, then: Command) -> None:
        rules = self.form.rules
        if not self._is_sound():
            return
        old = next((saved for saved in self._saved if saved.name.casefold() == rules.name.casefold()), rules)
        if old == rules or old.name == self._editing:
            self._keep(then)
        else:
            offers = [dismiss(), Offer("Replace", "R", palette.FOLD, partial(self._keep, then))]
            body = f"Other rules are already saved as {old.name}."
            self.app.stack.push(Dialog(self.app, "Replace them?", body, offers))

    def _keep(self, then: Command) -> None:
        try:
            self.app.club.save_house_rules(self.form.rules)
        except InputError as error:
            tell(self.app, "Not saved", str(error))
        else:
            self._editing = self.form.rules.name
            self._restock()
            then()

    def _use(self) -> None:
        self.close_then(partial(self._play, self.form.rules))

    def _ask_to_delete(self) -> None:
        offers = [dismiss(), Offer("Delete", "Y", palette.FOLD, self._delete_saved)]
        body = "A table that is already playing them carries on."
        self.app.stack.push(Dialog(self.app, f"Delete {self._editing}?", body, offers))

    def _delete_saved(self) -> None:
        self.app.club.delete_house_rules(self._editing)
        self._restock()
