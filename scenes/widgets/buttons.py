"""Buttons. Each kind only says how it looks."""

from collections.abc import Callable
from typing import Any, cast

import pygame
from pygame import FRect
from pygame_gui import UI_BUTTON_PRESSED
from pygame_gui.elements import UIButton

from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.palette import faded
from scenes.stage.shapes import DARK_TILE, PILL, Box
from scenes.stage.tweens import Glide, out_quad
from scenes.widgets.controls import Control, Controls
from scenes.widgets.presses import Hotkeys, is_click, is_shortcut

Command = Callable[[], object]
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Unpainted:
    """Stands in for the themed picture of a button, of which pygame_gui then needs only the outline."""

    def __init__(self, rect: pygame.Rect | FRect) -> None:
        self.collide_point = rect.collidepoint

    def _no_change(self, *_: object) -> bool:
        return False

    set_active_state = set_position = set_dimensions = update = has_fresh_surface = _no_change


class Button(Control, UIButton):
    """Acts once for a double click or a held key, unless it `repeats`. On its own it is invisible."""

    repeats = False

    def __init__(
        self, ui: Controls, area: FRect, label: str, command: Command, hotkeys: Hotkeys = ()
    ) -> None:
        self.ui, self.area, self.label, self.command, self.hotkeys = ui, area, label, command, hotkeys
        self.highlight = Glide(0.09, easing=out_quad)
        self._ignoring_for = 0.0
        super().__init__(pygame.Rect(area), "", ui)
        ui.add(self)

    def rebuild_from_changed_theme_data(self) -> None:
        """Theming a picture that is never shown took most of the time to build a screen."""
        self.drawable_shape = cast(Any, Unpainted(self.rect))

    def respond_in(self, rect: pygame.Rect) -> None:
        """pygame_gui's own way asks every other element whether it is anchored to this one."""
        self.rect.update(rect)

    def ignore_presses(self, seconds: float) -> None:
        """Drop a click that is under way, and any press for a moment: it was meant for something else."""
        self.held, self._ignoring_for = False, seconds

    def process_event(self, event: pygame.Event) -> bool:
        if is_click(event) and self._ignores(event):
            return bool(self.hover_point(*event.pos))
        return super().process_event(event)

    def on_self_event(self, event: int, data: dict[str, Any] | None = None) -> None:
        if event == UI_BUTTON_PRESSED:
            self.command()

    def take_key(self, event: pygame.Event) -> bool:
        # A focus left behind by a click is not shown, and must not catch keys meant for the scene.
        seen = self.ui.focus_shows or not self.ui.outlines_focus
        meant = seen and event.key in ENTER and not is_shortcut(event)
        if meant:
            self.take_hotkey(event)
        return meant

    def take_hotkey(self, event: pygame.Event) -> None:
        if not self._ignores(event):
            self.command()

    def update(self, time_delta: float) -> None:
        """pygame_gui's own update serves only its picture and flags that nothing here reads."""
        self._ignoring_for -= time_delta
        if (touched := self.hovered or self.held) or self.highlight.value or self.highlight.goal:
            self.highlight.toward(touched and self.usable)
            self.ui.changed |= self.highlight.advance(time_delta)

    def paint(self, canvas: Canvas) -> None:
        self.paint_face(canvas, self.area, None)

    def keep(self, canvas: Canvas, state: object, paint: Callable[[Canvas], object]) -> None:
        """Paint it only when `state`, or what every button has, is other than it was."""
        shared = type(self), self.area.copy(), self.label, self.is_enabled, self.held, self.highlight.value
        canvas.keep(("button", id(self)), (shared, state), lambda: paint(canvas))

    def paint_face(self, canvas: Canvas, area: FRect, box: Box | None) -> FRect:
        """Draw a box that brightens under the pointer and sinks when held. Returns where it is."""
        area = area.move(0, 2 if self.held else 0)
        if box:
            canvas.box(area, box)
        canvas.box(area, Box(palette.WHITE, radius=self.radius), 0.08 * self.highlight.value)
        return area

    def _ignores(self, event: pygame.Event) -> bool:
        return self._ignoring_for > 0 or (event.repeat and not self.repeats)


class IconButton(Button):
    radius = PILL

    def __init__(
        self,
        ui: Controls,
        center: Point,
        icon: str,
        label: str,
        command: Command,
        hotkeys: Hotkeys = (),
        *,
        bare: bool = False,
    ) -> None:
        super().__init__(ui, around(center, *((32, 32) if bare else (42, 42))), label, command, hotkeys)
        self.icon, self._bare = icon, bare

    def paint(self, canvas: Canvas) -> None:
        self.keep(canvas, (self.icon, self._bare), self._paint)

    def _paint(self, canvas: Canvas) -> None:
        box = None if self._bare else Box("#211D1B", edge=faded(palette.BRASS, 0.3))
        area = self.paint_face(canvas, self.area, box)
        color = palette.SECONDARY if self._bare else palette.TEXT
        canvas.icon(self.icon, area.center, 20 if self._bare else 26, color, 1 if self.is_enabled else 0.3)


def corner(from_right: int) -> Point:
    return 1556 - 48 * from_right, 44


def corner_button(
    ui: Controls, from_right: int, icon: str, label: str, command: Command, hotkeys: Hotkeys = ()
) -> IconButton:
    """One of the round buttons at the top right of a screen."""
    return IconButton(ui, corner(from_right), icon, label, command, hotkeys)


class TextButton(Button):
    """A small dark button with a label and perhaps an icon."""

    radius = 10

    def __init__(
        self,
        ui: Controls,
        area: FRect,
        label: str,
        command: Command,
        icon: str | None = None,
        hotkeys: Hotkeys = (),
        box: Box | None = DARK_TILE,
    ) -> None:
        super().__init__(ui, area, label, command, hotkeys)
        self.icon, self.box = icon, box

    def paint(self, canvas: Canvas) -> None:
        self.keep(canvas, (self.icon, self.box), self._paint)

    def _paint(self, canvas: Canvas) -> None:
        area = self.paint_face(canvas, self.area, self.box and self.box._replace(radius=self.radius))
        font, opacity = fonts.semibold(19 if area.h > 36 else 17), 1 if self.is_enabled else 0.4
        inset = 14 if self.icon else 0
        at = area.centerx + inset, area.centery
        words = canvas.text(
            self.label, at, font, align="center", fit=area.w - 16 - 2 * inset, opacity=opacity
        )
        if self.icon:
            canvas.icon(self.icon, (words.left - 18, area.centery), 21, palette.BRASS, opacity)
