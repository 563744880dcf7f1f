"""Measures text against the pixels that lie behind it, by WCAG 2."""

import numpy as np
import pygame
import pytest

from game.play.circuit.rooms import ROOMS
from scenes.stage import palette
from scenes.stage.canvas import Canvas

LEAST = 4.5
# WCAG exempts logotypes and disabled controls.
LOGOTYPE = {"IRON CROSS", "CRISS CROSS", "POKER", *(room.name.upper() for room in ROOMS)}


def luminance(colors):
    shares = np.asarray(colors) / 255
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def contrast(ink, ground):
    first, second = luminance(ink) + 0.05, luminance(ground) + 0.05
    return np.maximum(first / second, second / first)


def faint_texts(game):
    """Words that are fading in or out are let off."""
    faint = _faint_in_a_moment(game)
    return faint and {words: ratio for words, ratio in _faint_in_a_moment(game).items() if words in faint}


def _faint_in_a_moment(game):
    """Draws the screen with its words left out, to see what each of them stands on."""
    words, text = [], Canvas.text

    def leave_out(canvas, string, at, font, color=palette.TEXT, *args, opacity=1, **options):
        area = text(canvas, string, at, font, color, *args, opacity=0, **options)
        words.append((string, area, pygame.Color(color), opacity))
        return area

    game.wait(0.5)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Canvas, "text", leave_out)
        patch.setattr(Canvas, "shade", lambda canvas, opacity: words.clear())
        canvas = game.look()
    assert words
    disabled = [each.area for each in game.scene.ui.members if each.visible and not each.usable]
    faint = {}
    for string, area, color, opacity in words:
        if string.strip() and opacity and string not in LOGOTYPE and area.collidelist(disabled) < 0:
            patch = pygame.Rect(
                canvas.to_pixels(area.topleft), (canvas.pixels(area.w), canvas.pixels(area.h))
            )
            ground = pygame.surfarray.array3d(canvas.surface.subsurface(patch)).astype(float)
            ink = ground + (np.array(color[:3]) - ground) * opacity * color.a / 255
            # The worst tenth is let off, for a rule or an edge that crosses the words.
            if (ratio := np.percentile(contrast(ink, ground), 10)) < LEAST:
                faint[string] = round(float(ratio), 2)
    return faint
