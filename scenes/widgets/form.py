"""Controls as parts of a layout.

A form asks its `content` for the whole layout at every frame. A control is made the first time that it is
asked for, is known afterwards by its kind and label, and is hidden whenever it is left out. So a screen
keeps only its values, and what it shows cannot fall behind them.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Mapping
from functools import partial
from typing import Generic, TypeVar, cast

from pygame import FRect

from game.errors import InputError
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.fonts import Font
from scenes.stage.shapes import DARK_TILE, WELL, Box
from scenes.widgets.action_bar import REACTION_SECONDS, ActionButton, Offer
from scenes.widgets.buttons import Button, Command, IconButton, TextButton
from scenes.widgets.controls import Control, Controls
from scenes.widgets.field import Field
from scenes.widgets.layout import Boxed, Column, Over, Part, Placed, Row, Space
from scenes.widgets.presses import Hotkeys
from scenes.widgets.row_list import RowList
from scenes.widgets.segments import Segment
from scenes.widgets.sliders import ScrollBar, Slider
from scenes.widgets.term import Term
from scenes.widgets.toggle import CheckBox

Value = TypeVar("Value")
Kind = TypeVar("Kind", bound=Control)
BODY = FRect(24, 92, 1552, 788)  # a screen, less its header and margins
SCREEN = FRect(24, 14, 1552, 872)  # the most that an overlay may cover
HEADER = FRect(396, 19, 1032, 52)  # between its title and the corner buttons
_FIELD_FONT = fonts.semibold(20)


class Entry(Generic[Value]):
    """What a field holds. `value` is the last that could be read, and `fault` says what is wrong now."""

    def __init__(self, label: str, text: str, parse: Callable[[str], Value]) -> None:
        self.label, self._parse = label, parse
        self.text, self.value, self.fault = text, parse(text), ""

    def put(self, text: str) -> None:
        self.text = text
        try:
            self.value, self.fault = self._parse(text), ""
        except InputError as error:
            self.fault = f"{self.label}: {error}"


class Held(Part, Generic[Kind]):
    """A control's place in a layout. With `words` it is as wide as they are, plus `margins`."""

    def __init__(
        self, control: Kind, enabled: bool = True, words: tuple[str, Font] | None = None, margins: float = 0
    ) -> None:
        self.control, self.enabled, self._words, self._margins = control, enabled, words, margins
        self.narrows = bool(words)

    def own_width(self, canvas: Canvas) -> float | None:
        return canvas.measure(*self._words) + self._margins if self._words else None


class _Scrolled(Part):
    def __init__(self, bar: ScrollBar, row: Callable[[int], Part], gap: float) -> None:
        self._bar, self._row, self._gap = bar, row, gap

    def place(self, canvas: Canvas, area: FRect) -> Placed:
        bar = self._bar
        rows = range(bar.first_row, bar.first_row + bar.rows_showing)
        parts = ((self._row(row) if row < bar.rows else Space()).share() for row in rows)
        room = area.w - bar.bar_room
        yield from Column(*parts, gap=self._gap).place(canvas, FRect(area.topleft, (room, area.h)))
        yield Held(bar), area


class Form:
    """The scene calls `draw`. Every other method is for `content` to call. Tab follows the layout."""

    def __init__(self, ui: Controls, content: Callable[[], Part], area: FRect = BODY) -> None:
        self.ui, self.area, self._content = ui, area, content
        self._made: dict[Hashable, Control] = {}
        self._asked = Counter[Hashable]()
        self._first_in_order = len(ui.members)
        self._arranged = False
        self._to_focus: str | None = None
        ui.arrangers.append(self.arrange)

    def draw(self, canvas: Canvas) -> None:
        for part, area in self.arrange(canvas):
            part.paint(canvas, area)

    def arrange(self, canvas: Canvas) -> list[tuple[Part, FRect]]:
        self._asked.clear()
        placed = list(self._content().place(canvas, self.area))
        shown = {part.control: (part.enabled, area) for part, area in placed if isinstance(part, Held)}
        for control, (enabled, area) in shown.items():
            control.move_to(area)
            control.set_state(enabled=enabled)
        hidden = [control for control in self._made.values() if control not in shown]
        for control in hidden:
            control.set_state(shown=False)
        own = {*shown, *hidden}
        others = [control for control in self.ui.members if control not in own]
        self.ui.members = [*others[: self._first_in_order], *shown, *hidden, *others[self._first_in_order :]]
        if self._to_focus is not None:
            self.ui.focus(next((control for control in shown if control.label == self._to_focus), None))
        self._arranged, self._to_focus = True, None
        return placed

    def focus(self, label: str) -> None:
        """Give the focus to a control, which may be one that the next frame brings."""
        self._to_focus = label

    def control(self, key: Hashable, make: Callable[[Controls, FRect], Kind]) -> Kind:
        """The control of this key, for a kind that has no method here. Put it in the layout with `Held`."""
        self._asked[key] += 1
        key = key, self._asked[key]
        if key not in self._made:
            self._made[key] = make(self.ui, FRect(0, 0, 100, 100))
        return cast(Kind, self._made[key])

    def button(
        self,
        label: str,
        command: Command,
        icon: str | None = None,
        hotkeys: Hotkeys = (),
        *,
        enabled: bool = True,
        box: Box | None = DARK_TILE,
    ) -> Held[TextButton]:
        button = self.control((TextButton, label), partial(TextButton, label=label, command=command))
        button.command, button.icon, button.hotkeys, button.box = command, icon, hotkeys, box
        return Held(button, enabled, (label, fonts.semibold(19)), 64 if icon else 36).tall(44)

    def icon(self, icon: str, label: str, command: Command, *, enabled: bool = True) -> Held[IconButton]:
        button = self.control(
            (IconButton, label), lambda ui, area: IconButton(ui, area.center, icon, label, command, bare=True)
        )
        button.command, button.icon = command, icon
        return Held(button, enabled).wide(32).tall(32)

    def pressable(
        self, part: Part, label: str, command: Command, radius: float = 12, *, repeats: bool = False
    ) -> Part:
        """Any part, as a button."""
        button = self.control((Button, label), partial(Button, label=label, command=command))
        button.command, button.radius, button.repeats = command, radius, repeats
        return Over(part, Held(button))

    def action(self, offer: Offer) -> Held[ActionButton]:
        """A large button. One that comes or changes under the player's hand is deaf for a moment."""
        made = len(self._made)
        button = self.control(ActionButton, partial(ActionButton, offer=offer))
        if offer != button.offer or (self._arranged and (len(self._made) > made or not button.visible)):
            button.ignore_presses(REACTION_SECONDS)
        button.take(offer)
        return Held(button, offer.command is not None).tall(77)

    def actions(self, *offers: Offer) -> Part:
        return Row(*(self.action(offer).share(offer.share) for offer in offers)).tall(77)

    def choice(
        self,
        options: Mapping[Value, str],
        current: object,
        choose: Callable[[Value], object],
        *,
        loud: bool = False,
        enabled: bool | Callable[[Value], bool] = True,
    ) -> Part:
        """A row of which one is on. It is as wide as its words, unless it is given more."""
        return self.choices(options, [current], choose, loud=loud, enabled=enabled)

    def choices(
        self,
        options: Mapping[Value, str],
        on: Collection[object],
        press: Callable[[Value], object],
        *,
        loud: bool = False,
        enabled: bool | Callable[[Value], bool] = True,
    ) -> Part:
        """A row of which any may be on."""
        cells = []
        for value, label in options.items():
            command = partial(press, value)
            make = partial(Segment, label=label, command=command, is_on=bool, loud=loud)
            cell = self.control((Segment, label, loud), make)
            cell.command, cell.is_on = command, partial(bool, value in on)
            usable = enabled if isinstance(enabled, bool) else enabled(value)
            cells.append(Held(cell, usable, (label, fonts.bold(20 if loud else 17)), 30))
        return _Choice(cells).tall(46 if loud else 42)

    def switch(
        self, label: str, on: bool, set_on: Callable[[bool], object], note: str = "", *, enabled: bool = True
    ) -> Part:
        box = self.control((CheckBox, label), partial(CheckBox, label=label, is_on=bool, set_on=set_on))
        box.is_on, box.command, box.note = partial(bool, on), partial(set_on, not on), note
        held = Held(box, enabled, None if note else (label, fonts.semibold(19)), 56)
        # Its box lines up with the words above it, and its highlight reaches past them.
        return Boxed(held, padding=(0, -8)).tall(60 if note else 42)

    def field(
        self,
        label: str,
        text: str,
        on_change: Callable[[str], object],
        *,
        faulty: bool = False,
        enabled: bool = True,
        font: Font = _FIELD_FONT,
        color: str = palette.TEXT,
    ) -> Held[Field]:
        """`on_change` must keep the text as it was typed, for the next frame to pass back."""
        make = partial(Field, label=label, text=text, on_change=on_change, font=font, color=color)
        field = self.control((Field, label), make)
        field.on_change, field.faulty = on_change, faulty
        if field.text != text:
            field.set_text(text)
        return Held(field, enabled).tall(46)

    def entry(
        self, entry: Entry[Value], on_change: Command = bool, *, faulty: bool = False, enabled: bool = True
    ) -> Held[Field]:
        """`faulty` marks one that can be read, but does not go with its neighbors."""

        def typed(text: str) -> None:
            entry.put(text)
            on_change()

        return self.field(entry.label, entry.text, typed, faulty=faulty or bool(entry.fault), enabled=enabled)

    def slider(self, label: str, span: range, value: int, on_change: Callable[[int], object]) -> Held[Slider]:
        make = partial(Slider, label=label, span=span, value=value, on_change=on_change)
        slider = self.control((Slider, label, span), make)
        slider.on_change = on_change
        if not slider.grabbed_slider:
            slider.show_value(value)
        return Held(slider).tall(40)

    def term(self, part: Part, term: str) -> Part:
        """Words in which a term of the glossary explains itself."""
        return Over(part, Held(self.control((Term, term), partial(Term, term=term))))

    def scrolling(
        self,
        label: str,
        rows: int,
        showing: int,
        row: Callable[[int], Part],
        gap: float = 6,
        subject: Hashable = None,
    ) -> Part:
        """Rows of equal height, which may hold controls. A new `subject` starts at the top."""
        bar = self.control((ScrollBar, label), partial(_Bar, label=label, rows_showing=showing))
        if (bar.rows, bar.rows_showing, bar.subject) != (rows, showing, subject):
            bar.first_row *= bar.subject == subject
            bar.rows_showing, bar.subject = showing, subject
            bar.set_rows(rows)
        return _Scrolled(bar, row, gap)

    def row_list(
        self,
        label: str,
        rows: int,
        showing: int,
        row: Callable[[int], Part],
        chosen: int | None,
        choose: Callable[[int], object],
        open_row: Callable[[int], object] | None = None,
    ) -> Held[RowList]:
        """Rows of which one is chosen. Enter or a double click opens it."""

        def paint(canvas: Canvas, index: int, area: FRect) -> None:
            row(index).draw(canvas, area)

        opened = open_row or choose
        made = self.control(
            (RowList, label), lambda ui, area: RowList(ui, area, label, showing, paint, opened)
        )
        made.paint_row, made.open_row, made.on_choose = paint, opened, choose
        if made.rows != rows:
            made.set_rows(rows)
        if made.chosen != chosen and chosen is not None:
            made.scroll_to(max(chosen - showing + 1, min(made.first_row, chosen)))
        made.chosen = chosen
        return Held(made)


class _Bar(ScrollBar):
    subject: Hashable = None


class _Choice(Boxed):
    """Spare room goes to each cell alike."""

    def __init__(self, cells: list[Held[Segment]]) -> None:
        super().__init__(Row(*cells, gap=0), WELL, 3)
        self._cells = cells

    def place(self, canvas: Canvas, area: FRect) -> Placed:
        spare = (area.w - (self.own_width(canvas) or 0)) / len(self._cells)
        for cell in self._cells:
            cell.wide((cell.own_width(canvas) or 0) + spare)
        return super().place(canvas, area)
