"""A file that is dropped on the window, or named on the command line."""

from functools import partial
from pathlib import Path

from game.casino import PayTable
from game.home import Rules
from game.play.replay import replay_of
from game.records import open_file
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.dialog import telling_refusal


def open_dropped(app: App, path: Path) -> None:
    """A hand opens in the replayer, and house rules or a pay table in its editor."""
    with telling_refusal(app, "That file cannot be opened"):
        contents = open_file(path)
        if not isinstance(contents, Rules | PayTable):
            app.open(to.Replay(replay_of(contents)))
        elif not app.stack.top.take_file(contents):
            app.ask_to_discard(app.stack.scenes, partial(_open_editor, app, contents))


def _open_editor(app: App, contents: Rules | PayTable) -> None:
    # Either editor can start a table, which must not lie on top of another.
    app.stack.pop_to_first()
    app.open(to.Setup() if isinstance(contents, Rules) else to.Practice())
    app.stack.top.take_file(contents)
