"""A file that is dropped on the window, or named on the command line."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.casino import PayTable
from game.errors import InputError
from game.home import Rules
from game.play.replay import replay_of
from game.records import open_file
from scenes.dialog import tell
from scenes.home.setup.scene import Setup
from scenes.practice.paytable import PayTableTab
from scenes.practice.scene import PracticeScene
from scenes.replay import open_replay

if TYPE_CHECKING:
    from scenes.app import App


def open_dropped(app: "App", path: Path) -> None:
    """A hand opens in the replayer, and house rules or a pay table in its editor."""
    try:
        contents = open_file(path)
        if not isinstance(contents, Rules | PayTable):
            open_replay(app, replay_of(contents))
            return
    except InputError as error:
        tell(app, "That file cannot be opened", str(error))
        return
    # Either editor can start a table, which must not lie on top of another.
    app.stack.pop_to_first()
    if isinstance(contents, Rules):
        app.stack.push(setup := Setup(app))
        setup.edit().take(contents)
    else:
        app.stack.push(practice := PracticeScene(app))
        practice.show(PayTableTab).put(contents)
