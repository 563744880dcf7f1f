"""Playing cards on the table."""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import partial

import pygame

from game.cards import DECK, Card, rank_symbol
from scenes.stage import art, fonts, palette
from scenes.stage.art import Picture
from scenes.stage.cache import per_size, while_in_use
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.shapes import Box, box_surface, ring
from scenes.stage.sound import Sound
from scenes.stage.tweens import Glide, Timeline, advance_all, in_out_sine, out_cubic

ASPECT = 7 / 5
CORNER = 0.07  # of the width
DEAL_SECONDS, DEAL_GAP, FLIP_SECONDS = 0.26, 0.045, 0.32
RING = "#F5C04E"
_COMPACT_BELOW = 64  # in design units, so that a card keeps its face at every window size
_LARGEST_KEPT = 240  # pixels wide
_RISE = 12
_UNSET = object()


@per_size(5)
def _shadow(size: tuple[int, int], width: float, scale: float) -> pygame.Surface:
    lift = min(1, width / 94)
    return box_surface(
        Box(radius=width * CORNER, halo="#00000073", blur=5 * lift, drop=4 * lift), *size, scale
    )


def _layers(
    card: Card | None, width: float, scale: float, four_color: bool, back: str
) -> tuple[Picture, Picture]:
    """A face, or the back for None, and the mark that goes over it if it is wild."""
    size = round(width * scale), round(width * ASPECT * scale)
    compact = "-compact" if width < _COMPACT_BELOW or size[0] < 48 else ""
    deck = "-four-color" if four_color and card and card.suit in "cd" else ""
    reverse = f"backs{compact}/{back}" if back in palette.FELTS else f"back{compact}"
    name = f"cards{compact}{deck}/{card}" if card else reverse
    return Picture(name, *size), Picture(f"wild{compact}", *size)


def _is_worth_keeping(card: Card | None, pixels_wide: float) -> bool:
    """Pips are quick to draw, and a deck of the largest cards would take 27 MB at 4K."""
    return card is None or card.rank > 10 or pixels_wide < _LARGEST_KEPT


def deck_pictures(canvas: Canvas, *widths: float) -> Iterator[Picture]:
    """What is kept for drawing cards of these widths."""
    for width in widths:
        decks = (
            _layers(card, width, canvas.scale, canvas.settings.four_color, canvas.decor.back)
            for card in (None, *DECK)
            if _is_worth_keeping(card, width * canvas.scale)
        )
        yield from dict.fromkeys(picture for layers in decks for picture in layers)


@per_size(12)
@while_in_use(250_000)
def card_image(
    card: Card | None, width: float, scale: float, wild: bool, four_color: bool, back: str
) -> pygame.Surface:
    """A face, or the back for None, centered over its shadow."""
    face, wild_mark = _layers(card, width, scale, four_color, back)
    image = _shadow((face.width, face.height), width, scale).copy()
    corner = (image.width - face.width) // 2, (image.height - face.height) // 2
    draw_face = art.picture if _is_worth_keeping(card, width * scale) else art.render
    image.blit(draw_face(*face), corner)
    if wild:
        image.blit(art.picture(*wild_mark), corner)
    return image


@per_size(64)
def tilted_card(
    card: Card | None,
    width: float,
    scale: float,
    angle: float,
    wild: bool = False,
    four_color: bool = False,
    back: str = "",
) -> pygame.Surface:
    """Turned at twice the size and then reduced, which keeps it sharp."""
    large = pygame.transform.rotozoom(card_image(card, width, scale * 2, wild, four_color, back), angle, 1)
    return pygame.transform.smoothscale_by(large, 0.5)


@per_size(40)
def _in_flight(image: pygame.Surface, angle: int, zoom: float) -> pygame.Surface:
    """Every card of a deal passes through the same few poses."""
    return pygame.transform.rotozoom(image, angle, zoom)


def _image_on(canvas: Canvas, card: Card | None, width: float, angle: float, wild: bool) -> pygame.Surface:
    deck = canvas.settings.four_color, "" if card else canvas.decor.back
    if angle:
        return tilted_card(card, width, canvas.scale, angle, wild, *deck)
    return card_image(card, width, canvas.scale, wild, *deck)


def draw_card(
    canvas: Canvas, card: Card | None, center: Point, width: float, angle: float = 0, *, wild: bool = False
) -> None:
    canvas.stamp(_image_on(canvas, card, width, angle, wild), center)


def draw_lighting(
    canvas: Canvas, center: Point, width: float, ringed: float, dim: float, color: str = RING
) -> None:
    """The ring around a card that plays, or the shade over one that does not."""
    if not (ringed or dim):
        return
    area, corner = around(center, width, width * ASPECT), width * CORNER
    canvas.box(area, Box("#04120C", radius=corner), dim)
    if ringed:
        canvas.box(area.inflate(4, 4), ring(color, corner + 2, 3.5), ringed)


def draw_token(canvas: Canvas, card: Card | None, center: Point, wild: bool = False) -> None:
    """A card as a 32 x 26 rank and suit, or a question mark for one still to come."""
    area = around(center, 32, 26)
    if card is None:
        canvas.box(area, Box(radius=4, edge="#FFFFFF4D"))
        canvas.text("?", center, fonts.bold(16), palette.SECONDARY, "center")
        return
    canvas.box(area, Box(palette.WILD if wild else palette.PAPER, radius=4))
    ink = palette.WHITE if wild else palette.of_suit(card.suit, canvas.settings.four_color)
    rank = rank_symbol(card.rank)
    font = fonts.bold(17, -1 if rank == "10" else 0)
    canvas.text(rank, (center[0] - 6, center[1]), font, ink, "center", fit=18)
    canvas.picture(f"suits/{card.suit}", around((center[0] + 8.5, center[1]), 13, 13), ink)


class CardSprite:
    def __init__(self, at: Point, width: float) -> None:
        self.group: CardGroup | None = None
        self.x, self.y = at
        self.width = width
        self.card: Card | None = None  # None lies face down
        self.wild = False
        self.angle = 0.0
        self.tilt = 0.0  # a passing turn, on top of the resting angle
        self.zoom = 1.0
        self.flip = 0.0  # 0 to 1 while it turns over
        self.opacity = 0.0
        self.rise, self.ring, self.dim = Glide(0.3), Glide(0.3), Glide(0.3)
        self.ring_color = RING
        self._lit = 0.0, 0.0, 0.0  # those three, as they are drawn

    def __setattr__(self, name: str, value: object) -> None:
        if vars(self).get(name, _UNSET) != value:
            vars(self)[name] = value
            if self.group:
                self.group.note_change(self)

    def rest(self, at: Point, width: float, angle: float = 0, *, visible: bool = True) -> None:
        self.x, self.y = at
        self.width, self.angle, self.opacity = width, angle, float(visible)
        self.tilt, self.zoom, self.flip = 0, 1, 0

    def show(self, card: Card | None, wilds: Collection[Card] = ()) -> None:
        self.card, self.wild = card, card in wilds

    def light(self, *, ringed: bool = False, raised: bool = False, dim: float = 0, color: str = RING) -> None:
        if ringed:  # one that is fading keeps its color
            self.ring_color = color
        for glide, goal in ((self.rise, raised), (self.ring, ringed), (self.dim, dim)):
            glide.toward(goal)
            if glide.moving and self.group:
                self.group.lighting[self] = None

    def advance(self, seconds: float) -> bool:
        """In steps, because a showdown changes the light on nearly every card."""
        moved = advance_all(seconds, self.rise, self.ring, self.dim)
        self._lit = self.rise.in_steps(1 / 8), self.ring.in_steps(1 / 4), self.dim.in_steps(1 / 8)
        return moved

    def deal(self, timeline: Timeline, source: Point, delay: float) -> None:
        """Fly face down from the dealer to where the card now rests."""
        x, y = self.x, self.y
        self.x, self.y = source
        self.card, self.tilt, self.zoom, self.opacity = None, 8, min(1, 50 / self.width), 0
        timeline.sound(Sound.DEAL, delay)
        if not timeline.reduced_motion:
            timeline.move(self, 0.06, delay=delay, opacity=1)
        timeline.move(self, DEAL_SECONDS, out_cubic, delay, x=x, y=y, tilt=0, zoom=1)

    def turn_over(
        self,
        timeline: Timeline,
        card: Card | None,
        wilds: Collection[Card] = (),
        delay: float = 0,
        seconds: float = FLIP_SECONDS,
    ) -> None:
        timeline.move(self, seconds, in_out_sine, delay, flip=1)
        timeline.sound(Sound.FLIP, delay + seconds / 2)
        timeline.cue(delay + seconds / 2, lambda: self.show(card, wilds))

    def draw(self, canvas: Canvas) -> None:
        if self.opacity <= 0:
            return
        rise, ringed, dim = self._lit
        rise = self.rise.goal if canvas.settings.reduced_motion else rise
        center = self.x, self.y - _RISE * min(1, self.width / 100) * rise
        turning, opacity = 0 < self.flip < 1, self.opacity
        image = _image_on(canvas, self.card, self.width, 0 if self.tilt else self.angle, self.wild)
        if turning and canvas.settings.reduced_motion:
            opacity *= min(1, 0.35 + 3 * abs(self.flip - 0.5))
        elif self.tilt:
            angle = round(self.angle) + 2 * round(self.tilt / 2)
            image = _in_flight(image, angle, round(self.zoom * 16) / 16)
        elif turning or self.zoom != 1:
            lifted = self.zoom * (1 + 0.06 * math.sin(math.pi * self.flip))
            image = pygame.transform.smoothscale_by(image, (lifted * abs(1 - 2 * self.flip), lifted))
        canvas.stamp(image, center, opacity)
        if not (turning or self.tilt or self.angle):
            draw_lighting(canvas, center, self.width, ringed * opacity, dim * opacity, self.ring_color)


class CardGroup(list[CardSprite]):
    """Cards that lie together. They tell it when they change, so that a frame need not look at the rest."""

    def __init__(self, sprites: Iterable[CardSprite] = ()) -> None:
        super().__init__(sprites)
        self.lighting: dict[CardSprite, None] = {}  # those whose light is changing
        self._versions: dict[CardSprite, object] = {}
        self._version = object()
        for sprite in self:
            sprite.group = self

    def note_change(self, sprite: CardSprite) -> None:
        self._version = self._versions[sprite] = object()

    def advance(self, seconds: float) -> bool:
        if self.lighting:
            self.lighting = {sprite: None for sprite in self.lighting if sprite.advance(seconds)}
        return bool(self.lighting)

    def draw(self, canvas: Canvas) -> None:
        canvas.keep(id(self), self._version, lambda: self._draw_each(canvas), moves=True)

    def _draw_each(self, canvas: Canvas) -> None:
        for sprite, version in self._versions.items():
            canvas.keep(id(sprite), version, partial(sprite.draw, canvas), moves=True)
