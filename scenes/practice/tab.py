"""One page of the Practice screen."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from game.casino import PayTable
from scenes.shell.app import App
from scenes.shell.form_scene import FormScene
from scenes.shell.pending import Answer, Pending

Kind = TypeVar("Kind", bound="Tab")


class TabHolder(Protocol):
    """What the tabs share, through the screen that holds them."""

    app: App
    paytable: PayTable
    ante: int

    def show(self, kind: type[Kind]) -> Kind: ...


class Tab(FormScene):
    """Fills the screen under the tabs, with controls of its own. It is built when first shown, and then kept.

    `uncovered` is called whenever it comes back into sight.
    """

    title: str  # on its button
    game = "Criss Cross Casino"  # under the screen's title; the tabs of one game stand together

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice.app)
        self.practice = practice
        self._awaited: dict[Pending[Any], Callable[[Any], object]] = {}

    def pending(self, kind: type[Answer], on_arrival: Callable[[Answer], object] = bool) -> Pending[Answer]:
        """For asking the worker. The tab waits for each answer of this kind, and is then drawn again."""
        pending = Pending[Answer](self.app.executor)
        self._awaited[pending] = on_arrival
        return pending

    @property
    def expecting(self) -> bool:
        return any(pending.waiting for pending in self._awaited)

    def advance(self, seconds: float) -> bool:
        arrived = [pending for pending in self._awaited if pending.arrived()]
        for pending in arrived:
            self._awaited[pending](pending.answer)
        return bool(arrived)


class CasinoTab(Tab):
    """Follows the pay table that Practice is set to."""

    _taken_up: PayTable | None = None

    def advance(self, seconds: float) -> bool:
        changed = self._taken_up != self.practice.paytable
        if changed:
            self._taken_up = self.help_topic = self.practice.paytable
            self.take_up(self.practice.paytable)
        return super().advance(seconds) or changed

    def take_up(self, paytable: PayTable) -> None:
        """Ask the worker for whatever depends on the pay table."""
