"""What the parts of the home screen may ask of it."""

from typing import Protocol

from game.home import View
from game.play.home import HomeTable
from scenes.shell.app import App
from scenes.stage.director import Director
from scenes.tables.home.stage import HomeStage
from scenes.widgets.controls import Controls


class TableHost(Protocol):
    app: App
    ui: Controls
    table: HomeTable
    stage: HomeStage
    director: Director[View]

    @property
    def handover_seconds(self) -> float: ...

    def follow_table(self) -> None: ...

    def begin_hand(self, news: str, note: str) -> None: ...

    def refresh(self) -> bool: ...
