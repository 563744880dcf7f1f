"""What opening and saving share: a folder's contents, a field for a name or path, and a message."""

from pathlib import Path

import pygame
from pygame import FRect

from game.errors import InputError
from scenes.shell.app import App
from scenes.shell.files.paths import FolderEntry, documents, entries_of, is_folder, typed_path
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.shapes import PANEL, WELL, Box
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.buttons import TextButton
from scenes.widgets.field import Field
from scenes.widgets.row_list import RowList

_FOLDER_KEY = "last-folder"
_LONGEST_PATH = 1024
_AREA = FRect(340, 50, 920, 800)
_INSIDE = _AREA.inflate(-64, -64)
_LIST = FRect(_INSIDE.left + 8, 196, _INSIDE.w - 16, 360)
_FIELD = FRect(_INSIDE.left, 606, _INSIDE.w, 48)
_MESSAGE_LINES = 3


class Browser(Scene):
    overlay = True

    def __init__(self, app: App, title: str, verb: str, suffix: str, name: str = "") -> None:
        super().__init__(app)
        self.title, self.suffix = title, suffix
        self.entries: list[FolderEntry] = []
        self.message = ""
        self.list = RowList(self.ui, _LIST, "Files", 9, self._paint_entry, self._open_entry, self._name_entry)
        self.field = Field(self.ui, _FIELD, "File name", name, lambda text: self._complain(""))
        self.ui.catches_typing = self.field
        self.field.set_text_length_limit(_LONGEST_PATH)
        ActionBar(self.ui, FRect(_INSIDE.right - 420, _INSIDE.bottom - 74, 420, 78), 2).offer(
            [
                Offer("Cancel", "Esc", palette.PLAIN, self.back),
                Offer(verb, "Enter", palette.RAISE, self._submit),
            ]
        )
        up = FRect(_INSIDE.left, 136, 84, 40)
        TextButton(self.ui, up, "Up", self._go_up, "chevron-up", (pygame.K_BACKSPACE,))
        TextButton(self.ui, FRect(_INSIDE.right - 228, 136, 90, 40), "Home", lambda: self._enter(Path.home()))
        TextButton(
            self.ui, FRect(_INSIDE.right - 130, 136, 130, 40), "Documents", lambda: self._enter(documents())
        )
        last = app.club.setting(_FOLDER_KEY, "")
        self.folder = Path(last) if is_folder(last) else documents()
        self._enter(self.folder)
        self.ui.focus(self.field)

    def take(self, path: Path) -> None:
        """Open or save this file. An InputError is shown in place."""
        raise NotImplementedError

    def remember(self, path: Path) -> None:
        # A name that is not valid Unicode cannot be stored; its stand-in is simply never found.
        self.app.club.set_setting(_FOLDER_KEY, str(path.parent).encode(errors="replace").decode())

    def refuse(self, error: InputError) -> None:
        if self not in self.app.stack.scenes:
            self.app.stack.push(self)
        self._complain(str(error))

    def draw(self, canvas: Canvas) -> None:
        left = _INSIDE.left
        canvas.box(_AREA, PANEL)
        canvas.text(self.title, (left, _AREA.top + 48), fonts.serif(32), fit=_INSIDE.w)
        room, font = _INSIDE.w - 340, fonts.semibold(19)
        canvas.text(_tail(canvas, self.folder, font, room), (left + 98, 156), font, palette.MONEY, fit=room)
        canvas.box(FRect(left, _LIST.top - 8, _INSIDE.w, _LIST.h + 16), WELL)
        if not self.entries:
            nothing = f"No folders or {self.suffix} files here"
            canvas.text(nothing, _LIST.center, fonts.BODY, palette.SECONDARY, "center")
        canvas.text("FILE NAME OR PATH", (left, _FIELD.top - 16), fonts.LABEL, palette.SECONDARY)
        lines = canvas.wrap(self.message, fonts.NOTE, _INSIDE.w)
        shown = [*lines[: _MESSAGE_LINES - 1], " ".join(lines[_MESSAGE_LINES - 1 :])[:200]]
        for index, line in enumerate(shown):
            canvas.text(line, (left, _FIELD.bottom + 20 + 23 * index), fonts.NOTE, palette.BAD, fit=_INSIDE.w)

    def _complain(self, message: str) -> None:
        self.message, self.field.faulty = message, bool(message)

    def _enter(self, folder: Path) -> None:
        try:
            self.entries, self.folder = entries_of(folder, self.suffix), folder
        except InputError as error:
            self.message = str(error)
        else:
            self._complain("")
            self.list.start_over(len(self.entries))
            if not self.entries:
                self.ui.focus(self.field)

    def _go_up(self) -> None:
        self._enter(self.folder.parent)

    def _name_entry(self, row: int) -> None:
        if not self.entries[row].is_folder:
            self.field.set_text(self.entries[row].path.name)
        elif any(entry.path.name == self.field.text for entry in self.entries):
            self.field.set_text(self.name_in_a_new_folder())
        self._complain("")

    def _open_entry(self, row: int) -> None:
        entry = self.entries[row]
        self._enter(entry.path) if entry.is_folder else self._try(entry.path)

    def _submit(self) -> None:
        try:
            path = typed_path(self.field.text, self.folder)
        except InputError as error:
            if self.list.chosen is None:
                self.refuse(error)
            else:
                self._open_entry(self.list.chosen)
            return
        if is_folder(path):
            self._enter(path)
            if self.folder == path:
                self.field.set_text(self.name_in_a_new_folder())
                self.field.set_focused(self.ui.focused is self.field)
        else:
            self._try(path)

    def name_in_a_new_folder(self) -> str:
        return ""

    def _try(self, path: Path) -> None:
        try:
            self.take(path)
        except InputError as error:
            self.refuse(error)

    def _paint_entry(self, canvas: Canvas, row: int, area: FRect) -> None:
        entry = self.entries[row]
        (_draw_folder if entry.is_folder else _draw_page)(canvas, (area.left + 26, area.centery))
        canvas.text(entry.path.name, (area.left + 52, area.centery), fonts.regular(19), fit=area.w - 96)
        if entry.is_folder:
            canvas.icon("chevron-right", (area.right - 20, area.centery), 20, palette.SECONDARY)


def _tail(canvas: Canvas, folder: Path, font: fonts.Font, room: float) -> str:
    """The end of a long path says most."""
    text = str(folder)
    while canvas.measure(text, font) > room:
        text = "…" + text[2:]
    return text


def _draw_folder(canvas: Canvas, center: Point) -> None:
    x, y = center
    canvas.box(around((x - 6, y - 6), 12, 8), Box(palette.DARK_BRASS, radius=2))
    canvas.box(around((x, y + 1), 24, 16), Box(palette.BRASS, radius=3))


def _draw_page(canvas: Canvas, center: Point) -> None:
    canvas.box(around(center, 17, 22), Box(radius=3, edge=palette.SECONDARY, edge_width=1.5))
    for offset in (-4, 0, 4):
        canvas.bar(around((center[0], center[1] + offset), 9, 1), palette.SECONDARY)
