"""Sizing a bet: by presets, a slider, the wheel, the keys or typing."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable

import pygame
from pygame import FRect

from game.errors import InputError
from game.home import View
from game.home.sizing import presets, stops
from game.money import parse_amount, short_dollars
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import LEFT_BAND, columns
from scenes.stage.shapes import PANEL, Box
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home.layout import SIZER
from scenes.widgets.buttons import ENTER, Button, Command
from scenes.widgets.controls import Controls
from scenes.widgets.field import Field
from scenes.widgets.presses import pressed
from scenes.widgets.sliders import Slider

_MOST_PRESETS = 4
_PRESET, _CHOSEN = Box("#37322D", radius=9), Box("#4D3F26", None, 9, palette.BRASS)
_FIELD = FRect(SIZER.right - 100, SIZER.top + 6, 94, 46)
_SIZING = Shortcut.BET_LESS, Shortcut.BET_MORE, Shortcut.NEXT_SIZE
_DIGITS = {ord(digit): digit for digit in "0123456789."}
_CENTS = "C"
_NOT_OF_AN_AMOUNT = re.compile(r"[^\d.,$cC¢]")


class _Preset(Button):
    radius = 9

    def __init__(self, ui: Controls, choose: Callable[[int], object], chosen: Callable[[], int]) -> None:
        super().__init__(ui, FRect(SIZER), "", lambda: choose(self.amount))
        self.amount, self._chosen = 0, chosen

    def paint(self, canvas: Canvas) -> None:
        chosen = self._chosen() == self.amount
        area = self.paint_face(canvas, self.area, _CHOSEN if chosen else _PRESET)
        lines = (self.label, -10, fonts.semibold(15)), (short_dollars(self.amount), 10, fonts.bold(17))
        for (words, drop, font), color in zip(lines, ("#CFC7B6", palette.TEXT), strict=True):
            at = area.centerx, area.centery + drop
            canvas.text(words, at, font, palette.MONEY if chosen else color, "center", fit=area.w - 6)


class _Track(Slider):
    """It takes the wheel anywhere but over the log, and the keys that step it."""

    hotkeys = _SIZING

    def __init__(
        self, ui: Controls, slide: Callable[[int], object], step: Callable[[int], object], cycle: Command
    ) -> None:
        super().__init__(ui, FRect(SIZER), "Bet size", range(2), 0, slide)
        self._step, self._cycle = step, cycle

    def lay(self, area: FRect, count: int) -> None:
        self.area, self._span = area, range(count)
        self.set_dimensions(area.size)
        self.set_relative_position(area.topleft)

    def take_hotkey(self, event: pygame.Event) -> None:
        if pressed(event, Shortcut.NEXT_SIZE):
            self._cycle()
        else:
            self._step(1 if pressed(event, Shortcut.BET_MORE) else -1)

    def process_event(self, event: pygame.Event) -> bool:
        if (
            event.type == pygame.MOUSEWHEEL
            and self.usable
            and not LEFT_BAND.collidepoint(self.ui.mouse_position)
        ):
            self._step(event.y)
            return True
        return super().process_event(event)


class _AmountField(Field):
    def __init__(self, ui: Controls, typed: Callable[[str], object], submit: Command, digits: bool) -> None:
        super().__init__(ui, _FIELD, "Amount", "", typed, fonts.bold(22), palette.MONEY)
        self.hotkeys, self._submit = (Shortcut.TYPE_AMOUNT, *[*_DIGITS] * digits), submit
        self._awaits_text = False  # the window sends none until the end of the frame in which typing starts

    def take_hotkey(self, event: pygame.Event) -> None:
        self._awaits_text = True
        super().take_hotkey(event)
        self.take_key(event)

    def update(self, time_delta: float) -> None:
        self._awaits_text = False
        super().update(time_delta)

    @property
    def _follows_a_digit(self) -> bool:
        start, end = self.select_range
        return start == end and self.text[: self.edit_position][-1:].isdigit()

    def take_key(self, event: pygame.Event) -> bool:
        """The c of `50c` is not a call, but any other is. Most letters do nothing here."""
        if pressed(event, "Del", ",") or (pressed(event, _CENTS) and self._follows_a_digit):
            return super().take_key(event)
        if pressed(event, Shortcut.FOLD, Shortcut.CALL, *_SIZING):
            return False
        if event.key == pygame.K_ESCAPE:
            self.ui.focus(None)
        elif self._awaits_text and event.key in _DIGITS:
            is_dollar_sign = event.key == pygame.K_4 and event.mod & pygame.KMOD_SHIFT
            self.process_event(
                pygame.Event(pygame.TEXTINPUT, text="$" if is_dollar_sign else _DIGITS[event.key])
            )
        elif pressed(event, *ENTER, Shortcut.RAISE):
            if not event.repeat:
                self._submit()
        else:
            return super().take_key(event)
        return True

    def process_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            text = _NOT_OF_AN_AMOUNT.sub("", event.text)
            if not text or (text.upper() == _CENTS and not self._follows_a_digit):
                return False
            event = pygame.Event(pygame.TEXTINPUT, text=text)
        return super().process_event(event)


class Sizer:
    def __init__(self, ui: Controls, submit: Command, *, digits: bool) -> None:
        """With `digits`, a number key starts the typing of an amount."""
        self.amount = 0
        self._ui = ui
        self._view: View | None = None
        self._stops: list[int] = []
        self._fault = ""
        self._presets = [_Preset(ui, self.choose, lambda: self.amount) for _ in range(_MOST_PRESETS)]
        self._track = _Track(ui, lambda index: self.choose(self._stops[index]), self._step, self._next_preset)
        self._field = _AmountField(ui, self._read, submit, digits)
        self._show()

    @property
    def showing(self) -> bool:
        return self._view is not None

    @property
    def typing(self) -> bool:
        return self.showing and self._ui.focused is self._field

    def follow(self, view: View | None) -> None:
        """Call with the view of whoever may now bet or raise, or None."""
        sized = view if view and view.raise_range[0] < view.raise_range[1] else None
        if sized != self._view:
            self._view = sized
            self._show()
        if view and not sized:
            self.amount = view.raise_to

    def choose(self, amount: int) -> None:
        self._field.set_text(short_dollars(amount))
        if self.typing:
            self._field.set_focused(True)  # all selected, so that typing replaces it
        self._set(amount)

    def settle_typing(self) -> bool:
        """Whether what is typed is the amount. If not, the field now shows the nearest one allowed."""
        fault = self._fault
        self.choose(self.amount)
        return not fault

    def draw(self, canvas: Canvas) -> None:
        if self.showing:
            canvas.box(SIZER, PANEL)
        if self._fault:
            box = Box("#3B1B1B", edge=palette.BAD, halo="#00000080", blur=4, drop=2)
            canvas.pill(self._fault, (SIZER.left, SIZER.top - 20), box, font=fonts.semibold(17), align="left")

    def _show(self) -> None:
        view, self._fault = self._view, ""
        named = presets(view) if view else {}
        room = FRect(SIZER.left + 6, _FIELD.top, (64 if len(named) > 3 else 74) * len(named), _FIELD.h)
        cells = columns(room, *[1] * len(named), gap=4) if named else []
        for button, cell, (amount, name) in zip(self._presets, cells, named.items(), strict=False):
            button.move_to(cell)
            button.amount, button.label = amount, name
        for index, button in enumerate(self._presets):
            button.set_state(shown=index < len(named))
        if self._ui.focused in (self._field, self._track):
            self._ui.focus(None)
        for control in (self._track, self._field):
            control.set_state(shown=self.showing)
        if view:
            self._stops = stops(view)
            track = FRect(room.right + 6, _FIELD.top, _FIELD.left - room.right - 12, _FIELD.h)
            self._track.lay(track, len(self._stops))
            self.choose(view.raise_to)

    def _set(self, amount: int, fault: str = "") -> None:
        self.amount, self._fault, self._field.faulty, self._ui.changed = amount, fault, bool(fault), True
        self._track.show_value(bisect_left(self._stops, amount))

    def _step(self, steps: int) -> None:
        above, below = bisect_right(self._stops, self.amount), bisect_left(self._stops, self.amount)
        index = above + steps - 1 if steps > 0 else below + steps
        if steps:
            self.choose(self._stops[min(max(0, index), len(self._stops) - 1)])

    def _next_preset(self) -> None:
        amounts = [button.amount for button in self._presets if button.usable]
        self.choose(next((amount for amount in amounts if amount > self.amount), amounts[0]))

    def _read(self, text: str) -> None:
        assert self._view is not None
        (least, most), chip = self._view.raise_range, self._view.chip
        within = f"From {short_dollars(least)} to {short_dollars(most)}"
        try:
            typed = parse_amount(text)
        except InputError:
            self._set(least, "Use a point for cents, as in 7.50" if "," in text else within)
            return
        if least <= typed <= most:
            self._set(
                typed - typed % chip, f"The smallest chip is {short_dollars(chip)}" * bool(typed % chip)
            )
        else:
            self._set(min(max(least, typed), most), within)
