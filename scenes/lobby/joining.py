"""The panel that says how to join, large enough for the far side of a room."""

import numpy as np
import pygame
from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.cache import per_size
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import PANEL, Box
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space
from scenes.widgets.parts import Paragraph, Text

ADVICE = (
    "Phones must be on the same Wi-Fi as this computer. A guest network often keeps devices apart.",
    "If this computer’s firewall asks, allow Iron Cross Poker on private networks. Turn off any VPN.",
)
WARNING = "This is plain HTTP, for a home network: anyone who can record its traffic could see cards."
_SQUARE, _MARGIN = 400, 4  # scanners need a margin of four modules
_PAPER = Box(palette.PAPER, radius=18, edge=palette.BRASS, edge_width=2)
_TILE = Box("#0E0C0B", radius=12, edge=palette.faded(palette.BRASS, 0.5))


def join_panel(url: str, address: str, code: str) -> Part:
    def draw_code(canvas: Canvas, area: FRect) -> None:
        canvas.box(area, _PAPER)
        canvas.stamp(_qr_code(url, canvas.pixels(area.w - 8)), area.center)

    letters = (
        Boxed(Row(Text(letter, fonts.serif(66), palette.MONEY, "center").share()), _TILE).wide(84).tall(92)
        for letter in code
    )
    return _panel(
        Text("Scan to join", fonts.serif(46), align="center").tall(54),
        Text("Same Wi-Fi. Nothing to install.", fonts.regular(25), palette.SECONDARY, "center"),
        Row(Space(), Drawn(draw_code).wide(_SQUARE).tall(_SQUARE), Space()),
        Space(14),
        _heading("Or open in a browser"),
        Text(address, fonts.bold(50), align="center").tall(50),
        Space(8),
        _heading("Table code"),
        Row(Space(), *letters, Space(), gap=10),
    )


def trouble_panel(problem: str, *buttons: Part) -> Part:
    return _panel(
        Text("Phones cannot join", fonts.serif(42), align="center").tall(70),
        Paragraph(problem, fonts.semibold(26), palette.BAD, "center"),
        Space(12),
        *(Paragraph(words, fonts.regular(23), palette.SECONDARY, "center") for words in ADVICE),
        Space(),
        *buttons,
    )


def _panel(*parts: Part) -> Part:
    return Boxed(Column(*parts, gap=10), PANEL, (20, 28))


def _heading(words: str) -> Part:
    return Text(words.upper(), fonts.bold(20, 1.6), palette.SECONDARY, "center")


@per_size(1)
def _qr_code(url: str, most_pixels: int) -> pygame.Surface:
    """Each module is a whole number of pixels, so that its edges stay sharp."""
    import segno

    dark = np.array(segno.make(url, micro=False).matrix, bool).T
    side = most_pixels // (len(dark) + 2 * _MARGIN)
    ink, paper = (tuple(pygame.Color(color))[:3] for color in (palette.INK, palette.PAPER))
    modules = pygame.surfarray.make_surface(np.where(dark[..., None], ink, paper))
    return pygame.transform.scale_by(modules, side)
