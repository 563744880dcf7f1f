"""Going back to a backup."""

from datetime import datetime
from functools import partial

from game.records.backup import BackupFile
from scenes.shell.app import App
from scenes.shell.dialog import ask, dismiss, tell, telling_refusal
from scenes.shell.form_scene import FormScene
from scenes.stage import fonts, palette
from scenes.stage.shortcuts import Key, Shortcut
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Boxed, Centered, Part, Row, Space
from scenes.widgets.parts import Text, badge, panel

_MOST_SHOWING, _ROW_HEIGHT = 6, 58


class BackupList(FormScene):
    """It opens on the backup from before any damage."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._backups = app.club.backups
        self._chosen = next((at for at, each in enumerate(self._backups) if each.is_rescued), 0)
        self.form.focus("Backups")

    def content(self) -> Part:
        form, count = self.form, len(self._backups)
        showing = min(_MOST_SHOWING, count)
        rows = form.row_list("Backups", count, showing, self._row, self._chosen, self._choose, self._ask)
        restore = Offer("Restore", Shortcut.REPLACE, palette.RAISE, partial(self._ask, self._chosen))
        actions = form.actions(Offer("Cancel", "Esc", palette.PLAIN, self.back), restore)
        return Centered(panel("Go back to a backup", rows.tall(showing * _ROW_HEIGHT), actions).wide(620))

    def _row(self, at: int) -> Part:
        backup = self._backups[at]
        mark = backup.is_rescued and badge("BEFORE THE DAMAGE", palette.BRASS, palette.ON_BRASS)
        return Boxed(Row(Text(moment(backup.made), fonts.semibold(21)), Space(), mark), padding=(0, 16))

    def _choose(self, at: int) -> None:
        self._chosen = at

    def _ask(self, at: int) -> None:
        backup = self._backups[at]
        body = (
            f"Every profile, table and hand goes back to how it was on {moment(backup.made)}. "
            "What has been played since is set aside in the data folder."
        )
        offers = [dismiss(), restoring(self.app, Shortcut.REPLACE, backup)]
        ask(self.app, "Restore the backup?", body, offers)


def list_backups(app: App) -> None:
    app.stack.push(BackupList(app))


def moment(made: datetime) -> str:
    return f"{made.day} {made:%B %Y at %H:%M}"


def restoring(app: App, key: Key, backup: BackupFile | None = None) -> Offer:
    return Offer("Restore backup", key, palette.RAISE, partial(_restore, app, backup))


def _restore(app: App, chosen: BackupFile | None) -> None:
    with telling_refusal(app, "The backup was not restored"):
        restored = app.club.restore_backup(chosen)
        app.start_over()
        tell(app, "Backup restored", f"Everything is as it was on {moment(restored.made)}.")
