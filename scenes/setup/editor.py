"""The house rules screen: editing, keeping, exporting and opening them."""

from collections.abc import Callable
from functools import partial

from game.casino import PayTable
from game.home import Rules
from game.home.rules import UNNAMED
from game.records import load_rules, save_file
from scenes.setup.preview import Preview
from scenes.setup.rules_form import EditorPage, Problem, RulesForm
from scenes.shell.app import App
from scenes.shell.dialog import ask, dismiss, tell, telling_refusal
from scenes.shell.files import ask_to_open, ask_to_save
from scenes.shell.form_scene import PageScene
from scenes.stage import fonts, palette
from scenes.stage.palette import faded
from scenes.stage.shapes import Box
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home.game_choice import GamePicker, every_game
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command
from scenes.widgets.layout import Boxed, Column, Part, Row, Space
from scenes.widgets.parts import Paragraph, labeled, panel

_REFUSED = Box(faded(palette.BAD, 0.1), radius=10, edge=faded(palette.BAD, 0.55))


def _as_a_start(rules: Rules) -> Rules:
    """A game keeps its name to itself."""
    return rules.changed(name=UNNAMED) if rules.has_preset_name else rules


class RulesEditor(PageScene):
    def __init__(self, app: App, rules: Rules, play: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self._play, self._saved = play, app.club.house_rules
        self._editing = rules.name  # the saved rules that Save may replace without asking
        self._kept = _as_a_start(rules)  # as they were last loaded or saved
        self.draft, self._preview = RulesForm(self.form, self._kept), Preview()

    @property
    def unsaved_work(self) -> str:
        return "your changes to these rules" if self.draft.problem or self.draft.rules != self._kept else ""

    def take_file(self, contents: Rules | PayTable) -> bool:
        if isinstance(contents, Rules):
            self.ask_to_discard(partial(self._load, contents, ""))
        return isinstance(contents, Rules)

    def titles(self) -> tuple[str, str]:
        return "House rules", "Set every rule yourself"

    def header_content(self) -> Part:
        form, is_saved = self.header, any(saved.name == self._editing for saved in self._saved)
        return Row(
            Space(),
            form.button("Start from a game", self._ask_which, "home-game"),
            form.button("Open a file", self._open),
            form.button("Export", self._export),
            form.button("Delete", self._ask_to_delete, enabled=is_saved),
            gap=8,
        )

    def content(self) -> Part:
        form, draft = self.form, self.draft
        problem, self.help_topic = draft.problem, draft.rules
        pages = form.choice({page: page.value for page in EditorPage}, draft.page, self._turn_to, loud=True)
        rules = panel(
            "", pages, draft.part(problem).share(), self._verdict(problem).tall(52), padding=(18, 20, 14, 20)
        )
        preview = self._preview.part(form, draft.rules, stale=problem is not None)
        save, save_and_use = partial(self._save, lambda: None), partial(self._save, self._use)
        foot = Row(
            form.action(Offer("Back", "Esc", palette.PLAIN, self.back)).wide(150),
            Boxed(labeled("Name of these rules", form.entry(draft.name)), padding=(0, 20)).share(),
            form.action(Offer("Save", "", palette.CALL, save)).wide(220),
            form.action(Offer("Save and use", "Enter", palette.RAISE, save_and_use)).wide(600),
        )
        return Column(Row(rules.share(), preview.wide(600)).share(), foot)

    def _verdict(self, problem: Problem | None) -> Part:
        if not problem:
            return Part()
        page = None if problem.page is self.draft.page else problem.page
        there = page and self.form.button(f"Go to {page}", partial(self._turn_to, page)).tall(36)
        words = Paragraph(problem.words, fonts.semibold(18), palette.BAD)
        return Boxed(Row(words, there or None), _REFUSED, (2, 8, 2, 16))

    def _turn_to(self, page: EditorPage) -> None:
        self.draft.page = page

    def _ask_which(self) -> None:
        def start_from(rules: Rules) -> None:
            self.ask_to_discard(partial(self._load, rules, rules.name))

        self.app.stack.push(
            GamePicker(self.app, "Start from", "Choose a game", every_game(self.app), start_from)
        )

    def _load(self, rules: Rules, saved_as: str) -> None:
        self._editing, self._kept = saved_as, _as_a_start(rules)
        self.draft.load(self._kept)

    def _open(self) -> None:
        ask_to_open(self.app, "Open house rules", lambda path: self.take_file(load_rules(path)))

    def _export(self) -> None:
        rules = self.draft.rules
        if self._is_sound():
            ask_to_save(
                self.app, "Export house rules", f"{rules.name}.toml", lambda path: save_file(path, rules)
            )

    def _is_sound(self) -> bool:
        if problem := self.draft.problem:
            self.draft.page = problem.page or self.draft.page
            tell(self.app, "These rules need a change", problem.words)
        return not problem

    def _save(self, then: Command) -> None:
        rules = self.draft.rules
        if not self._is_sound():
            return
        old = next((saved for saved in self._saved if saved.name.casefold() == rules.name.casefold()), rules)
        if old == rules or old.name == self._editing:
            self._keep(then)
        else:
            offers = [dismiss(), Offer("Replace", Shortcut.REPLACE, palette.FOLD, partial(self._keep, then))]
            body = f"Other rules are already saved as {old.name}."
            ask(self.app, "Replace them?", body, offers)

    def _keep(self, then: Command) -> None:
        with telling_refusal(self.app, "Not saved"):
            self.app.club.save_house_rules(self.draft.rules)
            self._editing, self._kept = self.draft.rules.name, self.draft.rules
            self._saved = self.app.club.house_rules
            then()

    def _use(self) -> None:
        self.close_then(partial(self._play, self.draft.rules))

    def _ask_to_delete(self) -> None:
        offers = [dismiss(), Offer("Delete", Shortcut.CONFIRM, palette.FOLD, self._delete_saved)]
        body = "A table that is already playing them carries on."
        ask(self.app, f"Delete {self._editing}?", body, offers)

    def _delete_saved(self) -> None:
        self.app.club.delete_house_rules(self._editing)
        self._saved = self.app.club.house_rules
