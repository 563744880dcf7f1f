"""Telling the player when something is wrong with their saved data, or with the game."""

from functools import partial
from pathlib import Path

from game.records.error_log import log_error
from game.records.notices import Notice, Trouble
from scenes.shell.app import App
from scenes.shell.backups import list_backups, moment, restoring
from scenes.shell.dialog import Dialog, dismiss
from scenes.shell.files.paths import in_lines
from scenes.stage import fonts, palette
from scenes.stage.canvas import HEIGHT, Canvas
from scenes.stage.room import draw_room
from scenes.stage.shapes import Box
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command

_WENT_WRONG = "Something went wrong"


class NoticeDialog(Dialog):
    """The notice counts as told only once this is closed, however that is done."""

    def __init__(self, app: App, notice: Notice) -> None:
        self._notice, body = notice, notice.message
        offers = [dismiss("OK", "Enter", palette.RAISE)]
        if notice.trouble in (Trouble.SECOND_COPY, Trouble.NEWER):
            offers = [
                Offer("Quit", Shortcut.QUIT, palette.PLAIN, app.quit),
                dismiss("Play anyway", "Enter", palette.RAISE),
            ]
            if notice.trouble is Trouble.NEWER and app.club.backup_time:
                body += "\n\nIf you have run no newer version, the file is damaged: go back to a backup."
                offers.insert(
                    1, Offer("Backups", Shortcut.BACKUPS, palette.PLAIN, partial(list_backups, app))
                )
        elif notice.trouble is Trouble.DAMAGED:
            body += f" The folder is\n{in_lines(app.club.folder)}"
            if made := app.club.backup_time:
                body += f"\n\nThere is a backup from {moment(made)}. Restore it now, or later under Profiles."
                offers = [dismiss("Not now"), restoring(app, "Enter")]
        super().__init__(app, notice.title, body, offers)

    def back(self) -> None:
        self.close_then(lambda: None)

    def close_then(self, command: Command) -> None:
        self.app.club.dismiss(self._notice)
        super().close_then(command)


class ErrorDialog(Dialog):
    """It draws no other scene, since that may be what failed."""

    overlay = False

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        super().draw(canvas)


def show_notices(app: App) -> bool:
    """Open the next notice that the player has yet to be told. Says whether there was one."""
    if not app.club.notices or any(isinstance(each, NoticeDialog | ErrorDialog) for each in app.stack.scenes):
        return False
    app.stack.push(NoticeDialog(app, app.club.notices[0]))
    return True


def draw_not_saving(app: App, canvas: Canvas) -> None:
    """A reminder on every screen, for as long as it is true."""
    if not app.club.saving:
        box = Box(palette.FOLD, edge=palette.BAD)
        canvas.pill("NOT SAVING", (24, HEIGHT - 13), box, palette.WHITE, fonts.BADGE, "left")


def recover(app: App, error: Exception) -> None:
    """Log the error, go back to what was saved, and say so. If that is what failed, raise it again."""
    if isinstance(app.stack.top, ErrorDialog):
        raise error
    log = log_error(app.club.folder, error)
    app.start_over()
    kept = "saved" if app.club.saving else "kept until you quit"
    body = f"Your tables and hands are {kept}, and Continue goes back to the same card.\n\n"
    offers = [
        Offer("Quit", Shortcut.QUIT, palette.PLAIN, app.quit),
        dismiss("Main menu", "Enter", palette.RAISE),
    ]
    app.stack.push(ErrorDialog(app, _WENT_WRONG, body + _whereabouts(log and in_lines(log)), offers))


def _whereabouts(log: Path | str | None) -> str:
    return f"The details are in\n{log}" if log else "The details could not be written to a log."
