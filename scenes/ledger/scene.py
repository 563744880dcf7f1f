"""The ledger's screen."""

from enum import StrEnum
from functools import partial

import pygame

from game.play.ledger_words import export_ledger
from scenes.ledger.evenings import EveningsPage
from scenes.ledger.season import SeasonPage
from scenes.shell.app import App
from scenes.shell.files.saving import ask_to_save
from scenes.shell.form_scene import PageScene
from scenes.stage import fonts, palette
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.layout import Part, Row, Space
from scenes.widgets.parts import Text, panel

_SECONDS_COPIED = 2.5


class LedgerTab(StrEnum):
    EVENINGS = "Evenings"
    SEASON = "Season"


class LedgerScene(PageScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab, self._copied_for = LedgerTab.EVENINGS, 0.0
        self._evenings = EveningsPage(app, self.form)
        self._page: EveningsPage | SeasonPage = self._evenings
        self.form.focus("List of evenings")

    def advance(self, seconds: float) -> bool:
        if self._copied_for <= 0:
            return False
        self._copied_for -= seconds
        return True

    def titles(self) -> tuple[str, str]:
        return "Ledger", "Every game night · Play money only"

    def header_content(self) -> Part:
        form = self.header
        if not self._evenings.all:
            return Space()
        buttons = Row(
            Space(),
            self._copied_for > 0 and Text("Copied", fonts.semibold(19), palette.GOOD),
            form.button("Copy as text", self._copy, hotkeys=(Shortcut.COPY,)),
            form.button("Export CSV", self._export, hotkeys=(Shortcut.EXPORT,)),
            gap=10,
        )
        tabs = form.choice({tab: tab.value for tab in LedgerTab}, self._tab, self._turn_to, loud=True)
        return Row(Space(254), tabs.wide(300).tall(52), buttons.share(), gap=0)

    def content(self) -> Part:
        if self._evenings.all:
            return self._page.content()
        first = Text("No game night has ended yet.", fonts.serif(28), align="center")
        then = Text(
            "Each evening is kept here, with who pays whom.", fonts.regular(20), palette.SECONDARY, "center"
        )
        return panel("", Space(), first, then, Space())

    def _turn_to(self, tab: LedgerTab) -> None:
        self._tab, self._copied_for = tab, 0
        self._page = (
            self._evenings if tab is LedgerTab.EVENINGS else SeasonPage(self.form, self._evenings.all)
        )

    def _copy(self) -> None:
        pygame.scrap.put_text(self._page.text())
        self._copied_for = _SECONDS_COPIED

    def _export(self) -> None:
        page = self._page
        ask_to_save(self.app, "Export the ledger", f"{page.title}.csv", partial(export_ledger, page.shown))
