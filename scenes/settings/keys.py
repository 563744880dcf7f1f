"""The Keys page: choose what a key does, and press the key that is to do it."""

from functools import partial

import pygame
from pygame import FRect

from scenes.shell.app import App
from scenes.shell.dialog import ask, dismiss
from scenes.shell.form_scene import PageScene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.keymap import Reserved, cap_of
from scenes.stage.shapes import BRASS_TILE, DARK_TILE, PANEL, Box
from scenes.stage.shortcuts import CROSS_PICKS, OTHER_PICKS, PEEKS, Shortcut
from scenes.stage.sound import Sound
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space, grid
from scenes.widgets.parts import PLAIN_TILE, Paragraph, Text, note, panel
from scenes.widgets.presses import is_click, is_modifier, is_shortcut


def _run(first: Shortcut, last: Shortcut) -> list[Shortcut]:
    listed = list(Shortcut)
    return listed[listed.index(first) : listed.index(last) + 1]


PAGES = {
    "Home table": {
        "Betting": _run(Shortcut.FOLD, Shortcut.TYPE_AMOUNT),
        "In a hand": _run(Shortcut.HIGH, Shortcut.LOG),
        "Between hands": _run(Shortcut.GO_ON, Shortcut.SIT_OUT),
    },
    "Game night": {
        "Peeking": [*PEEKS.values()],
        "At the table": _run(Shortcut.TAKE_BACK, Shortcut.DOORBELL),
        "In the lobby": _run(Shortcut.LET_IN, Shortcut.TO_SCREEN),
    },
    "Dealer’s pick": {"On the cross": [*CROSS_PICKS.values()], "In other layouts": [*OTHER_PICKS]},
    "Casino table": {
        "Betting": [*_run(Shortcut.BET_1X, Shortcut.CASINO_FOLD), Shortcut.HINT],
        "Between hands": [Shortcut.GO_ON, *_run(Shortcut.CHANGE_BET, Shortcut.CLEAR_BETS), Shortcut.REPLAY],
    },
    "Looking back": {
        "History": _run(Shortcut.FILTER, Shortcut.EXPORT),
        "Replays": _run(Shortcut.PLAY, Shortcut.TURN_CARDS),
        "The ledger": _run(Shortcut.LEDGER, Shortcut.COPY),
    },
    "Other screens": {
        "Set-up": [Shortcut.NEXT, Shortcut.OPTIONS, Shortcut.PHONES],
        "The Circuit and the Daily deal": _run(Shortcut.PRIZES, Shortcut.EXPERTS_WAY),
        "Drills": _run(Shortcut.ACROSS, Shortcut.SPLIT),
    },
    "Everywhere": {
        "On any screen": _run(Shortcut.MUTE, Shortcut.FULL_SCREEN),
        "When asked": _run(Shortcut.CONFIRM, Shortcut.QUIT),
    },
}
_RESERVED = {
    Reserved.UNKNOWN: "That key cannot be used.",
    Reserved.GETTING_AROUND: "{} is kept for getting around.",
    Reserved.AMOUNTS: "{} is kept for typing the size of a bet.",
    Reserved.ROUNDS: "{} is kept for jumping to a round of a replay.",
    Reserved.ANSWERS: "{} is kept for a drill’s numbered answers.",
    Reserved.CARDS: "{} is kept for typing cards in Practice.",
    Reserved.TEXT: "Full screen works while you type, so it needs a function key.",
}
_HOW = "Click a line, or move to it and press Enter. Then press its new key."
_CHOSEN = PLAIN_TILE._replace(fill="#4D3F26", edge=palette.BRASS, edge_width=2)
_IN_THE_WAY = PLAIN_TILE._replace(fill="#3B1B1B", edge=palette.BAD, edge_width=2)
_CAP, _CHANGED_CAP = DARK_TILE._replace(fill="#48413A", radius=8), BRASS_TILE._replace(radius=8, halo=None)


class KeysScene(PageScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = next(iter(PAGES))
        self._wait_for(None)

    def handle(self, event: pygame.Event) -> None:
        if self._awaited and event.type == pygame.KEYDOWN:
            if not (event.repeat or is_modifier(event)):
                self._take(self._awaited, event)
            return
        if self._awaited and is_click(event):
            self._wait_for(None)
        super().handle(event)

    def titles(self) -> tuple[str, str]:
        return "Keys", "Every hint on screen follows them"

    def content(self) -> Part:
        form = self.form
        pages = form.choice({page: page for page in PAGES}, self._page, self._turn_to, loud=True)
        groups = [
            panel(title, *map(self._row, shortcuts), Space(), gap=8)
            for title, shortcuts in PAGES[self._page].items()
        ]
        words = Paragraph(self._words, fonts.semibold(20), self._color)
        told = Boxed(Row(words), PANEL._replace(edge=self._color) if self._awaited else PANEL, (4, 22))
        reset = self._ask_to_reset if self.app.settings.keys else None
        buttons = form.actions(
            Offer("Defaults", "", palette.PLAIN, reset), Offer("Done", "Esc", palette.RAISE, self.back, 1.5)
        )
        return Column(
            pages.tall(52), grid(groups, len(groups), down=1), Row(told.share(), buttons.wide(508)).tall(77)
        )

    def _row(self, shortcut: Shortcut) -> Part:
        cap, awaited = self.app.settings.keymap[shortcut], shortcut is self._awaited
        changed = cap != shortcut.default
        row = Row(
            Text(shortcut.title, fonts.semibold(20)),
            Space(),
            changed and not awaited and note(f"was {shortcut.default}"),
            Text("Press a key", fonts.bold(20), palette.MONEY, "right")
            if awaited
            else Drawn(partial(_draw_cap, cap, _CHANGED_CAP if changed else _CAP)).wide(74).tall(34),
            gap=10,
        )
        box = _CHOSEN if awaited else _IN_THE_WAY if shortcut is self._in_the_way else PLAIN_TILE
        tile = Boxed(row, box, (0, 8, 0, 16))
        return self.form.pressable(tile, shortcut.title, partial(self._wait_for, shortcut)).tall(48)

    def _turn_to(self, page: str) -> None:
        self._page = page
        self._wait_for(None)

    def _wait_for(self, shortcut: Shortcut | None) -> None:
        self._awaited = shortcut
        if shortcut:
            self._tell(f"Press the new key for “{shortcut.title}”. Esc leaves it as it is.", palette.MONEY)
        else:
            self._tell(_HOW, palette.SECONDARY)

    def _tell(self, words: str, color: str, in_the_way: object = None) -> None:
        self._words, self._color, self._in_the_way = words, color, in_the_way

    def _take(self, shortcut: Shortcut, event: pygame.Event) -> None:
        keymap, cap = self.app.settings.keymap, cap_of(event.key)
        if event.key == pygame.K_ESCAPE:
            self._wait_for(None)
        elif is_shortcut(event):
            self._tell("Press one key, without Ctrl, Alt or Command.", palette.BAD)
        elif obstacle := keymap.obstacle(shortcut, cap):
            self._tell(f"{self._refusal(cap, obstacle)} Press another key, or Esc.", palette.BAD, obstacle)
        else:
            self.app.change_settings(keys=keymap.changes_with(shortcut, cap))
            self.app.speaker.play(Sound.CHECK)
            self._awaited = None
            self._tell(f"“{shortcut.title}” is now on {cap}.", palette.GOOD)

    def _refusal(self, cap: str, obstacle: Shortcut | Reserved) -> str:
        if isinstance(obstacle, Reserved):
            return _RESERVED[obstacle].format(cap)
        pages = [page for page, groups in PAGES.items() if any(obstacle in each for each in groups.values())]
        where = "" if self._page in pages else f", under {pages[0]}"
        return f"{cap} is taken by “{obstacle.title}”{where}."

    def _ask_to_reset(self) -> None:
        offers = [dismiss(), Offer("Restore", "Enter", palette.RAISE, self._reset)]
        body = "Every key, on all of these pages, goes back to how it was at first."
        ask(self.app, "Restore the default keys?", body, offers)

    def _reset(self) -> None:
        self.app.change_settings(keys=())
        self._tell("Every key is as it was at first.", palette.GOOD)


def _draw_cap(cap: str, face: Box, canvas: Canvas, area: FRect) -> None:
    canvas.box(area.move(0, 2), Box("#0B0A09", radius=8))
    canvas.box(area, face)
    canvas.text(
        cap, area.center, fonts.bold(20), palette.MONEY if face is _CAP else palette.ON_BRASS, "center"
    )
