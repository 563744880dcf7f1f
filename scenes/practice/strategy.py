"""The one-page strategy card, on screen and as a picture."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.casino import STANDARD, Bet, PayTable, Row
from game.casino.bets import DECISIONS
from game.coach.casino import GENERAL_RULE, POINTS_RULE, RULES, CardScore, card_score
from scenes.practice.figures import Figure, draw_figure, draw_working, pays_note, percent
from scenes.practice.grid import COLORS, ink_on, short_name, tile
from scenes.practice.tab import BODY, CasinoTab, Practice
from scenes.shell.files import ask_to_save
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.canvas import WIDTH, Canvas
from scenes.stage.chrome import columns, draw_panel
from scenes.stage.shapes import PANEL, Box
from scenes.widgets.buttons import TextButton

_TITLE = "Criss Cross Poker: the strategy card"
_LINE_RULE = "A line is your two cards with left and right, or with top and bottom."
_EXCEPTIONS = "That is the gain over always repeating the Across bet."
_ON_STANDARD_PAYS = (
    "The published estimate, 0.0029, is the gap between the Across and Down totals. That is another "
    "quantity, since an exception also moves the other bets.\n\n"
    "These figures are exact, over every deal. The coach never calls a play from the card a mistake."
)
_ON_OTHER_PAYS = "\n\nThe card is written for the standard pays. For yours, follow the chart and the coach."
_WRITTEN_FOR = "Written for bets that pay: " + ", ".join(
    f"{row.label} {STANDARD.pays[row]}" for row in reversed(Row) if row >= Row.HIGH_PAIR
)
_PAGE = FRect(BODY.left, BODY.top, 1166, BODY.h)
_SIDE = FRect(1204, BODY.top, 372, BODY.h)
_PAPER = Box(palette.PAPER, "#F5EEDD", 14, halo=PANEL.halo, blur=10, drop=6)
_ZOOM = 1.06
_QUIET_INK = "#5C5445"
_PICTURE_SIZE = WIDTH, 2263  # the shape of A4


class StrategyTab(CasinoTab):
    title = "Strategy card"

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice)
        self._score = Pending[CardScore](self.app.executor)
        area = FRect(_SIDE.left + 20, _SIDE.bottom - 72, _SIDE.w - 40, 52)
        self._save = TextButton(self.ui, area, "Save as a picture", self._ask_where)

    @property
    def expecting(self) -> bool:
        return self._score.waiting

    def take_up(self, paytable: PayTable) -> None:
        self._score.forget()
        self._score.ask(card_score, paytable)
        self._save.set_state(enabled=False)

    def update(self, seconds: float) -> bool:
        if arrived := self._score.arrived():
            self._save.set_state()
        return arrived

    def draw(self, canvas: Canvas) -> None:
        canvas.box(_PAGE, _PAPER)
        _draw_title(canvas, _PAGE.inflate(-64, -48), _ZOOM)
        left, right = columns(FRect(_PAGE.left + 32, _PAGE.top + 148, _PAGE.w - 64, 0), 1, 1.1, gap=40)
        left.top = _draw_rules(canvas, left, Bet.ACROSS, _ZOOM) + 22
        _draw_rules(canvas, left, Bet.DOWN, _ZOOM)
        _draw_rules(canvas, right, Bet.MIDDLE, _ZOOM)
        draw_panel(canvas, _SIDE, "What it costs")
        inside, paytable = _SIDE.inflate(-40, 0), self.practice.paytable
        canvas.text(pays_note(paytable), (inside.left, 156), fonts.NOTE, palette.SECONDARY, fit=inside.w)
        if not (score := self._score.answer):
            draw_working(canvas, _SIDE)
            return
        figures = (
            Figure("With this card", percent(score.house_edge, 3), "house edge, of the two antes"),
            Figure("With perfect play", percent(score.perfect_house_edge, 3), "house edge, of the two antes"),
            Figure("The Down exceptions are worth", f"{score.down_exceptions:,.5f}", "antes a hand"),
        )
        for index, figure in enumerate(figures):
            draw_figure(canvas, FRect(inside.left, 196 + 104 * index, inside.w, 76), figure)
        words = _ON_STANDARD_PAYS if paytable.pays == STANDARD.pays else _ON_OTHER_PAYS
        words = f"{_EXCEPTIONS} {words}"
        canvas.paragraph(words, (inside.left, 510), inside.w, color=palette.SECONDARY, height=290)

    def _ask_where(self) -> None:
        assert self._score.answer
        write = partial(save_picture, self._score.answer, self.practice.paytable)
        ask_to_save(self.app, "Save the strategy card", "Criss Cross strategy.png", write)


def save_picture(score: CardScore, paytable: PayTable, path: Path) -> None:
    canvas, zoom = Canvas(pygame.Surface(_PICTURE_SIZE)), 1.94
    canvas.surface.fill(palette.WHITE)
    page = FRect(canvas.to_design((0, 0)), _PICTURE_SIZE).inflate(-180, -160)
    _draw_title(canvas, page, zoom)
    top = page.top + 112 * zoom
    for bet in DECISIONS:
        top = _draw_rules(canvas, FRect(page.left, top, page.w, 0), bet, zoom) + 18 * zoom
    edges = (
        f"{percent(score.house_edge)} with this card, {percent(score.perfect_house_edge)} with perfect play"
    )
    footer = f"{_WRITTEN_FOR}.\nHouse edge: {edges}. {pays_note(paytable)}."
    font = fonts.regular(16 * zoom)
    top = page.bottom - canvas.paragraph_height(footer, page.w, font) + canvas.line_height(font)
    canvas.paragraph(footer, (page.left, top), page.w, font, _QUIET_INK)
    with path.open("wb") as file:
        pygame.image.save(canvas.surface, file, "png")


def _draw_title(canvas: Canvas, area: FRect, zoom: float) -> None:
    canvas.text(_TITLE, (area.left, area.top + 20 * zoom), fonts.serif(36 * zoom), palette.INK, fit=area.w)
    at = area.left, area.top + 62 * zoom
    canvas.text(GENERAL_RULE, at, fonts.semibold(22 * zoom), palette.RED_INK, fit=area.w)


def _draw_rules(canvas: Canvas, area: FRect, bet: Bet, zoom: float) -> float:
    """One decision's rules, from the top of `area` down. Returns where they end."""
    y = area.top
    canvas.text(f"{bet.title()} bet", (area.left, y), fonts.serif(26 * zoom), palette.INK)
    canvas.bar(FRect(area.left, y + 19 * zoom, area.w, 1.5 * zoom), palette.DARK_BRASS)
    y += 45 * zoom
    if bet is Bet.MIDDLE:
        notes = f"{_LINE_RULE}\n{POINTS_RULE}"
        y = canvas.paragraph(notes, (area.left, y), area.w, fonts.regular(17 * zoom), _QUIET_INK) + 14 * zoom
    for rule in (rule for rule in RULES if rule.bet is bet):
        key = FRect(area.left, y - 14 * zoom, 54 * zoom, 28 * zoom)
        canvas.box(key, tile(COLORS[rule.choice]))
        canvas.text(short_name(rule.choice), key.center, fonts.bold(18 * zoom), ink_on(rule.choice), "center")
        at, width = (area.left + 68 * zoom, y), area.w - 68 * zoom
        y = canvas.paragraph(rule.text, at, width, fonts.regular(21 * zoom), palette.INK) + 15 * zoom
    return y
