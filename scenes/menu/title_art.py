"""The title screen's picture: the name, and a royal cross on the felt."""

import pygame
from pygame import FRect, Vector2

from game.cards import parse_cards
from game.cross import PLACES
from game.layouts import CROSS
from scenes.stage import art, fonts, palette
from scenes.stage.board import BoardShape
from scenes.stage.cache import forget, per_size
from scenes.stage.canvas import Canvas
from scenes.stage.cards import ASPECT, CORNER, card_image, tilted_card
from scenes.stage.chips import draw_chip, draw_stack
from scenes.stage.room import Light, TableShape, draw_room
from scenes.stage.shapes import Box, box_surface, ring

_CENTER, _CARD_WIDTH, _ANGLE = (1236, 364), 140, 7
_TABLE = TableShape((2442, 450), 3600, 1050, Light(_CENTER, (720, 640), palette.GREEN_FELT))
_CARDS = parse_cards("Kh Jd Th Qc As")


def draw_title_art(canvas: Canvas) -> None:
    draw_room(canvas, _TABLE)
    shape = BoardShape(CROSS, (0, 0), _CARD_WIDTH, gap=14)
    for place, image in zip(PLACES, _cards(canvas.scale, canvas.settings.four_color), strict=True):
        x, y = Vector2(shape.area(place).center).rotate(-_ANGLE) + _CENTER
        canvas.stamp(image, (x, y))
    canvas.stamp(_tilted_ring(canvas.scale), _CENTER)
    draw_chip(canvas, 1_00, (1030, 150), 70)
    draw_chip(canvas, 500_00, (968, 200), 70)
    for chip, count, base in ((100_00, 8, (1466, 580)), (25_00, 5, (1526, 632)), (5_00, 3, (1438, 652))):
        draw_stack(canvas, chip, count, base, 76)

    canvas.picture("emblem", FRect(95, 43, 91.5, 122))
    canvas.stamp(_name(canvas.scale), (389, 82))
    canvas.text("POKER", (212, 136), fonts.semibold(28, 15))
    canvas.bar(FRect(374, 135, 192, 1.5), palette.BRASS, 0.6)


@per_size(1)
def _cards(scale: float, four_color: bool) -> list[pygame.Surface]:
    cards = [tilted_card(card, _CARD_WIDTH, scale, _ANGLE, False, four_color) for card in _CARDS]
    forget(card_image, art.picture)  # what they were reduced from is six times their size
    return cards


@per_size(1)
def _tilted_ring(scale: float) -> pygame.Surface:
    width, height = (round((side + 4) * scale * 2) for side in (_CARD_WIDTH, _CARD_WIDTH * ASPECT))
    upright = box_surface(ring("#F5C04E", _CARD_WIDTH * CORNER + 2, 4), width, height, scale * 2)
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(upright, _ANGLE, 1), 0.5)


@per_size(1)
def _name(scale: float) -> pygame.Surface:
    letters = fonts.rendered("IRON CROSS", fonts.serif_bold(60, 1).in_pixels(scale), palette.WHITE)
    letters = letters.subsurface(letters.get_bounding_rect()).copy()
    brass = box_surface(Box("#FFF1C6", "#D9A548", radius=0), *letters.size, scale)
    letters.blit(brass, (-1, -1), special_flags=pygame.BLEND_RGB_MULT)
    return letters
