"""The window: it shows the canvas, and knows where the player has put it."""

import os
from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import FRect, Rect

from scenes.shell.placement import Placement, Size, displays, opening_area
from scenes.stage import art
from scenes.stage.cache import forget_sizes
from scenes.stage.canvas import Canvas, Point
from scenes.stage.painter import opaque_surface
from scenes.stage.preferences import SMALLEST_WINDOW, Settings

TITLE = "Iron Cross Poker"
_SETTLING_SECONDS = 0.5  # word that the window is maximized can come after its new size
# After any of these, SDL may have emptied the window's pixels, though their surface and size are the same.
WINDOW_EVENTS = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMOVED,
    pygame.WINDOWDISPLAYCHANGED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)


class Window(pygame.Window):
    """Scenes draw on an opaque canvas, whose changes are copied here: on macOS a window has alpha."""

    def __init__(self, settings: Settings, placement: Placement, size: Size | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's candidates
        pygame.display.init()
        pygame.font.init()
        pygame.key.stop_text_input()
        area = opening_area(displays(), placement.position, settings.window_size, size)
        super().__init__(TITLE, area.size, area.topleft, resizable=True, allow_high_dpi=True)
        self._move_to(area.topleft)  # X11 has put the frame's corner there, not the picture's
        self.minimum_size = SMALLEST_WINDOW
        self.canvas = Canvas(opaque_surface(self.get_surface().size), settings)
        self.set_icon(art.picture("app-icon", 128, 128))
        self.minimized = self.is_full_screen = False
        self.maximized = placement.maximized and not size
        self.usual_area = area  # when it was last neither maximized nor full screen
        self._settling: float | None = None  # seconds until the latest move counts
        self._emptied, self._fading = True, False
        self._fade_left = 1.0  # the share of the picture that the next blend finds to be old
        self._typing_at: Rect | None = None
        self._over_text = self._maximize_again = False
        if self.maximized:
            self.maximize()
        self.fill_screen(settings.fullscreen)

    def fill_screen(self, full: bool) -> None:
        if full != self.is_full_screen:
            self.note_area()
            self.is_full_screen, self._emptied = full, True
            self.set_fullscreen(desktop=True) if full else self.set_windowed()
            self._maximize_again = self.maximized and not full

    def resize(self, size: Size) -> None:
        if self.maximized:
            self.maximized = False
            self.restore()
        self.size = size

    def follow(self, event: pygame.Event) -> None:
        """One of `WINDOW_EVENTS`."""
        self._emptied, self._settling = True, _SETTLING_SECONDS
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            # Coming back from the task bar counts as restoring too, and so does going full screen.
            if event.type == pygame.WINDOWMAXIMIZED or not self.minimized:
                self.maximized = (
                    self.maximized if self.is_full_screen else event.type == pygame.WINDOWMAXIMIZED
                )
            self.minimized = False
        elif event.type == pygame.WINDOWMINIMIZED:
            self.minimized = True

    def has_settled(self, seconds: float) -> bool:
        """True once, a moment after it was last moved or resized."""
        if self._settling is not None:
            self._settling -= seconds
            if self._settling <= 0:
                self._settling = None
                self._finish_leaving_full_screen()
                return True
        return False

    def note_area(self) -> None:
        # The green button on macOS fills the display, with no word of it.
        fills_a_display = self.size in pygame.display.get_desktop_sizes()
        if not (self.maximized or self.minimized or self.is_full_screen or fills_a_display):
            self.usual_area = Rect(self.position, self.size)

    def fit_canvas(self) -> bool:
        """Make a new canvas if the size has changed, and say whether it has."""
        if (size := self.get_surface().size) == self.canvas.surface.size:
            return False
        forget_sizes()
        self.canvas, self._emptied = Canvas(opaque_surface(size), self.canvas.settings), True
        return True

    def present(self, fade_left: float = 0) -> None:
        """Show the canvas's last frame. In a fade, this share is left of the picture before it."""
        surface, picture = self.get_surface(), self.canvas.surface
        if fade_left and not self._emptied:
            # Mixing the frame into what already shows is half the work of mixing two pictures.
            began_again = fade_left > self._fade_left
            share = 1 - fade_left / (1 if began_again else self._fade_left)
            picture.set_alpha(min(254, round(255 * share)))  # 255 takes a slow path
            surface.blit(picture)
            picture.set_alpha(None)
            self._fade_left, self._fading = fade_left, True
        else:
            whole = self._emptied or self._fading
            for patch in [picture.get_rect()] if whole else self.canvas.changed:
                surface.blit(picture, patch, patch)
            self._fade_left, self._emptied, self._fading = 1, False, False
        self.flip()

    def expect_typing(self, field: FRect | None) -> None:
        """Only in a field: elsewhere an input method would swallow the game's keys."""
        area = self._in_points(field) if field else None
        if area != self._typing_at:
            self._typing_at = area
            if area:
                pygame.key.set_text_input_rect(area)  # the candidates open beside it
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def point_at_text(self, over_text: bool) -> None:
        if over_text != self._over_text:
            self._over_text = over_text
            with suppress(pygame.error):  # a display with no pointer has no cursors
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_IBEAM if over_text else pygame.SYSTEM_CURSOR_ARROW
                )

    def to_design(self, position: Sequence[float]) -> Point:
        return self.canvas.to_design((position[0] * self._density, position[1] * self._density))

    def _finish_leaving_full_screen(self) -> None:
        """On X11 a window that was maximized can come back at another size, in the wrong place."""
        if self._maximize_again and self.size in (self.usual_area.size, *pygame.display.get_desktop_sizes()):
            self.size = self.usual_area.size
            self._move_to(self.usual_area.topleft)
            self.maximize()
            self.maximized = True
        self._maximize_again = False

    def _move_to(self, corner: Size) -> None:
        with suppress(pygame.error):  # Wayland places windows itself
            self.position = corner

    @property
    def _density(self) -> float:
        """On a high-density display the pointer moves in points, which are larger than pixels."""
        return self.canvas.surface.width / self.size[0]

    def _in_points(self, area: FRect) -> Rect:
        pixels = *self.canvas.to_pixels(area.topleft), self.canvas.pixels(area.w), self.canvas.pixels(area.h)
        return Rect([round(length / self._density) for length in pixels])
