"""The house rules screen: editing, keeping, exporting and opening them."""

from collections.abc import Callable
from functools import partial

from game.casino import PayTable
from game.errors import InputError
from game.home import Rules
from game.home.rules import UNNAMED
from game.records import load_rules, save_file
from scenes.setup.preview import Preview
from scenes.setup.rules_form import EditorPage, Problem, RulesForm
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.dialog import Dialog, dismiss, tell
from scenes.shell.files import ask_to_open, ask_to_save
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header
from scenes.stage.palette import faded
from scenes.stage.room import draw_room
from scenes.stage.shapes import Box
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home.game_choice import GamePicker, every_game
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command
from scenes.widgets.form import HEADER, Form
from scenes.widgets.layout import Boxed, Column, Part, Row, Space
from scenes.widgets.parts import Paragraph, labeled, panel

_REFUSED = Box(faded(palette.BAD, 0.1), radius=10, edge=faded(palette.BAD, 0.55))


def _as_a_start(rules: Rules) -> Rules:
    """A game keeps its name to itself."""
    return rules.changed(name=UNNAMED) if rules.has_preset_name else rules


class RulesEditor(Scene):
    def __init__(self, app: App, rules: Rules, play: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self._play, self._saved = play, app.club.house_rules
        self._editing = rules.name  # the saved rules that Save may replace without asking
        self._kept = _as_a_start(rules)  # as they were last loaded or saved
        self._sheet = Form(self.ui, self._content)
        self._header = Form(self.ui, self._header_content, HEADER)
        self.form, self._preview = RulesForm(self._sheet, self._kept), Preview()
        corner_buttons(self, "close", "Close")

    @property
    def unsaved_work(self) -> str:
        return "your changes to these rules" if self.form.problem or self.form.rules != self._kept else ""

    def take_file(self, contents: Rules | PayTable) -> bool:
        if isinstance(contents, Rules):
            self.ask_to_discard(partial(self._load, contents, ""))
        return isinstance(contents, Rules)

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        draw_header(canvas, "House rules", "Set every rule yourself")
        self._header.draw(canvas)
        self._sheet.draw(canvas)

    def _header_content(self) -> Part:
        form, is_saved = self._header, any(saved.name == self._editing for saved in self._saved)
        return Row(
            Space(),
            form.button("Start from a game", self._ask_which, "home-game"),
            form.button("Open a file", self._open),
            form.button("Export", self._export),
            form.button("Delete", self._ask_to_delete, enabled=is_saved),
            gap=8,
        )

    def _content(self) -> Part:
        sheet, form = self._sheet, self.form
        problem, self.help_topic = form.problem, form.rules
        pages = sheet.choice({page: page.value for page in EditorPage}, form.page, self._turn_to, loud=True)
        rules = panel(
            "", pages, form.part(problem).share(), self._verdict(problem).tall(52), padding=(18, 20, 14, 20)
        )
        preview = self._preview.part(sheet, form.rules, stale=problem is not None)
        foot = Row(
            sheet.action(Offer("Back", "Esc", palette.PLAIN, self.back)).wide(150),
            Boxed(labeled("Name of these rules", sheet.entry(form.name)), padding=(0, 20)).share(),
            sheet.action(Offer("Save", "", palette.CALL, partial(self._save, lambda: None))).wide(220),
            sheet.action(Offer("Save and use", "Enter", palette.RAISE, partial(self._save, self._use))).wide(
                600
            ),
        )
        return Column(Row(rules.share(), preview.wide(600)).share(), foot)

    def _verdict(self, problem: Problem | None) -> Part:
        if not problem:
            return Part()
        page = None if problem.page is self.form.page else problem.page
        there = page and self._sheet.button(f"Go to {page}", partial(self._turn_to, page)).tall(36)
        words = Paragraph(problem.words, fonts.semibold(18), palette.BAD)
        return Boxed(Row(words, there or None), _REFUSED, (2, 8, 2, 16))

    def _turn_to(self, page: EditorPage) -> None:
        self.form.page = page

    def _ask_which(self) -> None:
        def start_from(rules: Rules) -> None:
            self.ask_to_discard(partial(self._load, rules, rules.name))

        self.app.stack.push(
            GamePicker(self.app, "Start from", "Choose a game", every_game(self.app), start_from)
        )

    def _load(self, rules: Rules, saved_as: str) -> None:
        self._editing, self._kept = saved_as, _as_a_start(rules)
        self.form.load(self._kept)

    def _open(self) -> None:
        ask_to_open(self.app, "Open house rules", lambda path: self.take_file(load_rules(path)))

    def _export(self) -> None:
        rules = self.form.rules
        if self._is_sound():
            ask_to_save(
                self.app, "Export house rules", f"{rules.name}.toml", lambda path: save_file(path, rules)
            )

    def _is_sound(self) -> bool:
        if problem := self.form.problem:
            self.form.page = problem.page or self.form.page
            tell(self.app, "These rules need a change", problem.words)
        return not problem

    def _save(self, then: Command) -> None:
        rules = self.form.rules
        if not self._is_sound():
            return
        old = next((saved for saved in self._saved if saved.name.casefold() == rules.name.casefold()), rules)
        if old == rules or old.name == self._editing:
            self._keep(then)
        else:
            offers = [dismiss(), Offer("Replace", Shortcut.REPLACE, palette.FOLD, partial(self._keep, then))]
            body = f"Other rules are already saved as {old.name}."
            self.app.stack.push(Dialog(self.app, "Replace them?", body, offers))

    def _keep(self, then: Command) -> None:
        try:
            self.app.club.save_house_rules(self.form.rules)
        except InputError as error:
            tell(self.app, "Not saved", str(error))
        else:
            self._editing, self._kept = self.form.rules.name, self.form.rules
            self._saved = self.app.club.house_rules
            then()

    def _use(self) -> None:
        self.close_then(partial(self._play, self.form.rules))

    def _ask_to_delete(self) -> None:
        offers = [dismiss(), Offer("Delete", Shortcut.CONFIRM, palette.FOLD, self._delete_saved)]
        body = "A table that is already playing them carries on."
        self.app.stack.push(Dialog(self.app, f"Delete {self._editing}?", body, offers))

    def _delete_saved(self) -> None:
        self.app.club.delete_house_rules(self._editing)
        self._saved = self.app.club.house_rules
