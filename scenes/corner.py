"""The three round buttons at the top right of a screen."""

import pygame

from scenes.help.scene import HelpScene
from scenes.scene import Scene
from scenes.widgets.buttons import IconButton, corner_button
from scenes.widgets.sound_button import SoundButton


def corner_buttons(scene: Scene, icon: str, label: str) -> list[IconButton]:
    """Sound (M), help on the scene's `help_topic` (F1), and `icon`, which does what Esc does."""

    def open_help() -> None:
        scene.app.stack.push(HelpScene(scene.app, scene.help_topic))

    return [
        SoundButton(scene.ui, scene.app, 2),
        corner_button(scene.ui, 1, "help", "Help", open_help, (pygame.K_F1,)),
        corner_button(scene.ui, 0, icon, label, scene.back),
    ]
