"""One scene's controls: pygame_gui's manager, plus the keyboard focus that it lacks.

Elements live in design units and paint themselves on the canvas, so a resize rebuilds none of them.
pygame_gui supplies their behavior.
"""

from collections.abc import Callable
from typing import Any, ClassVar

import pygame
from pygame import FRect
from pygame_gui import UIManager
from pygame_gui.core import BlockingThreadedResourceLoader, UIAppearanceTheme, UIElement
from pygame_gui.elements import UIButton, UITextEntryLine

from scenes.stage import palette
from scenes.stage.canvas import HEIGHT, WIDTH, Canvas
from scenes.stage.shapes import Box
from scenes.widgets.presses import POINTER_EVENTS, TYPING_EVENTS, Hotkeys, is_click, is_shortcut, pressed
from scenes.widgets.tips import Pointing

_BARE = {"shadow_width": "0", "border_width": "0", "enable_arrow_buttons": "0"}
_THEME = {
    element: {"misc": _BARE}
    for element in ("button", "text_entry_line", "horizontal_slider", "vertical_scroll_bar")
}
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_LOADER = BlockingThreadedResourceLoader()  # never started: its threads would find nothing that we draw
_NOWHERE = (-1, -1)


class Control(UIElement):
    """What the game adds to any of pygame_gui's elements. It comes first among a control's bases."""

    ui: "Controls"
    area: FRect
    label: str
    hotkeys: Hotkeys = ()
    radius: float = 12  # of its corners, which the focus outline follows

    @property
    def usable(self) -> bool:
        return bool(self.visible and self.is_enabled)

    def move_to(self, area: FRect) -> None:
        if area != self.area:
            self.area = area
            self.respond_in(pygame.Rect(area))

    def respond_in(self, rect: pygame.Rect) -> None:
        """Tell pygame_gui where it now lies."""
        self.set_dimensions(rect.size)
        self.set_relative_position(rect.topleft)

    def set_state(self, *, shown: bool = True, enabled: bool = True) -> None:
        if bool(self.visible) != shown:
            self.show() if shown else self.hide()
        if self.is_enabled != (shown and enabled):
            self.enable() if shown and enabled else self.disable()

    def take_key(self, event: pygame.Event) -> bool:
        """React to a key while focused, and say whether it was meant for this control."""
        return False

    def take_hotkey(self, event: pygame.Event) -> None:
        self.ui.focus(self)

    def set_focused(self, focused: bool) -> None:
        pass

    def paint(self, canvas: Canvas) -> None:
        pass


class Controls(UIManager):
    _shared_theme: ClassVar[UIAppearanceTheme | None] = None

    def __init__(self) -> None:
        super().__init__((WIDTH, HEIGHT), _THEME, resource_loader=_LOADER)
        self.catches_typing: Control | None = None  # a field that typing reaches wherever the focus is
        self.members: list[Control] = []  # in Tab order
        self.arrangers: list[Callable[[Canvas], object]] = []  # of forms, which place controls as they draw
        self.focused: Control | None = None
        self._lapsed: Control | None = None  # it had the focus until it went out of use, as between turns
        self.focus_shows = False  # from the first key that moves it until the next click
        self.outlines_focus = True  # a menu shows it by color instead
        self.changed = False  # a control's look has moved on since the last frame
        self.on_top: Callable[[Canvas], None] | None = None  # set while painting, by a control with a tooltip
        self.mouse_position = _NOWHERE
        self.pointing = Pointing()

    def create_new_theme(self, theme_path: Any = None) -> UIAppearanceTheme:
        """All scenes share one, because each costs a frame's time and several megabytes."""
        if not Controls._shared_theme:
            Controls._shared_theme = super().create_new_theme(theme_path)
            # Only pygame_gui's own `update` would fill this sheet of 4 MB.
            Controls._shared_theme.shape_cache.cache_surfaces.clear()
        return Controls._shared_theme

    def add(self, control: Control) -> None:
        self.members.append(control)

    def remove(self, *controls: Control) -> None:
        for control in controls:
            if control is self.focused:
                self.focus(None)
            self.members.remove(control)
            control.kill()

    def focus(self, control: Control | None) -> None:
        if control is not self.focused:
            previous, self.focused = self.focused, control
            if previous:
                previous.set_focused(False)
            if control:
                control.set_focused(True)

    def handle(self, event: pygame.Event) -> bool:
        """Says whether a control took the event."""
        if event.type in POINTER_EVENTS:
            self.mouse_position = self.calculate_scaled_mouse_position(event.pos)
            asking = is_click(event) or not self._is_on_a_keyed_button(event.pos)
            self.pointing.move(event.pos if asking else None, clicking=is_click(event))
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse_position = _NOWHERE
            self.pointing.move(None)
        if self.focused and not self.focused.usable:
            self._lapsed = self.focused
            self.focus(None)
        if is_click(event):
            self.focus_shows = False
            clicked = (each for each in self._usable() if each.area.collidepoint(event.pos))
            # A menu always has a row lit, so a click beside it leaves the focus alone.
            self.focus(next(clicked, None if self.outlines_focus else self.focused))
        if event.type == pygame.KEYDOWN:
            return self._key(event)
        if event.type in TYPING_EVENTS and self.catches_typing and event.text.strip():
            self.focus(self.catches_typing)
        return bool(self.process_events(event))

    @property
    def typing_area(self) -> FRect | None:
        """The field in which typed text would appear, if there is one."""
        field = self.focused if isinstance(self.focused, UITextEntryLine) else self.catches_typing
        return field.area if field and field.usable else None

    def update(self, time_delta: float) -> None:
        """pygame_gui's own reads the pointer in pixels, and tests it at length against every element."""
        elements: list[Any] = self.get_sprite_group().sprites()
        covered = self.text_hovered = False
        for element in reversed(elements):
            if (element.hovered or element.rect.collidepoint(self.mouse_position)) and element.visible:
                covered |= element.check_hover(time_delta, covered)
        for element in elements:
            element.update(time_delta)

    def advance(self, seconds: float) -> bool:
        self.update(seconds)
        changed, self.changed = self.changed, False
        return self.pointing.advance(seconds) or changed

    def let_go(self) -> None:
        """Forget the pointer and any half-made click, when another scene comes on top."""
        self.mouse_position = _NOWHERE
        self.pointing.move(None)
        self.process_events(pygame.Event(pygame.MOUSEBUTTONUP, pos=_NOWHERE, button=pygame.BUTTON_LEFT))

    def draw(self, canvas: Canvas) -> None:
        for control in self.members:
            if control.visible:
                control.paint(canvas)
        if self.outlines_focus and self.focus_shows and self.focused and self.focused.usable:
            outline = Box(radius=self.focused.radius + 4, edge=palette.WHITE, edge_width=3)
            canvas.box(self.focused.area.inflate(8, 8), outline)
        if self.on_top:
            self.on_top(canvas)
            self.on_top = None
        else:
            self.pointing.explain(canvas)

    def _is_on_a_keyed_button(self, point: tuple[float, float]) -> bool:
        """Whoever rests the pointer there is about to press it, and wants no explanation in the way."""
        buttons = (each for each in self.members if isinstance(each, UIButton))
        return any(each.hotkeys and each.visible and each.area.collidepoint(point) for each in buttons)

    def _usable(self) -> list[Control]:
        return [control for control in self.members if control.usable]

    def _key(self, event: pygame.Event) -> bool:
        if self.focused and self.focused.take_key(event):
            return True
        if is_shortcut(event):
            return False
        if event.key == pygame.K_TAB or event.key in ARROWS:
            self._move_focus(event)
            return True
        for control in self._usable():
            if pressed(event, *control.hotkeys):
                control.take_hotkey(event)
                return True
        return False

    def _move_focus(self, event: pygame.Event) -> None:
        usable = self._usable()
        self.focus_shows = True
        if self.focused is None:
            self.focus(self._lapsed if self._lapsed in usable else next(iter(usable), None))
        elif event.key == pygame.K_TAB:
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self.focus(usable[(usable.index(self.focused) + step) % len(usable)])
        else:
            origin, direction = self.focused.area, ARROWS[event.key]
            ahead = {
                each: cost for each in usable if (cost := _distance(origin, each.area, direction)) is not None
            }
            self.focus(min(ahead, key=ahead.__getitem__, default=self.focused))


def _distance(origin: FRect, other: FRect, direction: tuple[int, int]) -> float | None:
    """How far off `other` is in this direction, with straying sideways costing more. None if not ahead."""
    gap_x = max(other.left - origin.right, origin.left - other.right)
    gap_y = max(other.top - origin.bottom, origin.top - other.bottom)
    ahead, aside = (gap_x, gap_y) if direction[0] else (gap_y, gap_x)
    if ahead < -2 or (pygame.Vector2(other.center) - origin.center).dot(direction) <= 0:
        return None
    return ahead + 4 * max(0, aside + 2) + 0.01 * pygame.Vector2(other.topleft).distance_to(origin.topleft)
