"""The round button that turns the sound off and on."""

from typing import TYPE_CHECKING

import pygame

from scenes.stage.canvas import Canvas
from scenes.widgets.buttons import IconButton, corner
from scenes.widgets.controls import Controls

if TYPE_CHECKING:
    from scenes.app import App


class SoundButton(IconButton):
    def __init__(self, ui: Controls, app: "App", from_right: int) -> None:
        def toggle() -> None:
            app.change_settings(muted=not app.settings.muted)

        super().__init__(ui, corner(from_right), "sound", "Sound on or off", toggle, (pygame.K_m,))

    def paint(self, canvas: Canvas) -> None:
        self.icon = "sound-off" if canvas.settings.muted else "sound"
        super().paint(canvas)
