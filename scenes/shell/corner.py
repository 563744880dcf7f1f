"""The three round buttons at the top right of a screen."""

from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage.canvas import Canvas
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.buttons import IconButton, corner, corner_button
from scenes.widgets.controls import Controls


class SoundButton(IconButton):
    def __init__(self, ui: Controls, app: App, from_right: int) -> None:
        def toggle() -> None:
            app.change_settings(muted=not app.settings.muted)

        super().__init__(ui, corner(from_right), "sound", "Sound on or off", toggle, (Shortcut.MUTE,))

    def paint(self, canvas: Canvas) -> None:
        self.icon = "sound-off" if canvas.settings.muted else "sound"
        super().paint(canvas)


def corner_buttons(scene: Scene, icon: str, label: str) -> list[IconButton]:
    """Sound, help on the scene's `help_topic`, and `icon`, which does what Esc does."""

    def open_help() -> None:
        scene.app.open(to.Help(scene.help_topic))

    return [
        SoundButton(scene.ui, scene.app, 2),
        corner_button(scene.ui, 1, "help", "Help", open_help, (Shortcut.HELP,)),
        corner_button(scene.ui, 0, icon, label, scene.back),
    ]
