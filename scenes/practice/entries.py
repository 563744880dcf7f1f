"""Fields whose text is read as it is typed."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from game.errors import InputError
from game.play.rehearsal import check_budget
from scenes.widgets.controls import Controls
from scenes.widgets.field import Field

Value = TypeVar("Value")


class ParsedField(Generic[Value]):
    """`value` is the last one that could be read, and `fault` says what is wrong with the text now."""

    def __init__(
        self,
        ui: Controls,
        area: FRect,
        label: str,
        text: str,
        parse: Callable[[str], Value],
        on_change: Callable[[], object],
    ) -> None:
        self._parse, self._on_change = parse, on_change
        self.value, self.fault = parse(text), ""
        self.field = Field(ui, area, label, text, self._typed)

    def put(self, text: str) -> None:
        self.field.set_text(text)
        self._read(text)

    def _typed(self, text: str) -> None:
        self._read(text)
        self._on_change()

    def _read(self, text: str) -> None:
        try:
            self.value, self.fault = self._parse(text), ""
        except InputError as error:
            self.fault = f"{self.field.label}: {error}"
        self.field.faulty = bool(self.fault)


def budget_fault(budget: ParsedField[int], ante: ParsedField[int]) -> str:
    """What is wrong with either amount, or with the two together."""
    if fault := budget.fault or ante.fault:
        return fault
    try:
        check_budget(ante.value, budget.value)
    except InputError as error:
        return str(error)
    return ""
