"""The one-page strategy card, on screen, as a picture and as PDFs."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.casino import STANDARD, Bet, PayTable, Row
from game.casino.bets import DECISIONS
from game.coach.casino.card import CardScore, card_score
from game.coach.casino.rules import GENERAL_RULE, POINTS_RULE
from game.records.files import replacing
from scenes.practice.figures import Figure, edge_percent, in_the_middle, pays_note
from scenes.practice.grid import choice_key
from scenes.practice.tab import CasinoTab, TabHolder
from scenes.shell.files import ask_to_save
from scenes.shell.progress import Steps
from scenes.stage import fonts, palette
from scenes.stage.canvas import WIDTH, Canvas
from scenes.stage.pdf import pdf_of
from scenes.stage.png import png_of
from scenes.stage.shapes import PANEL, Box
from scenes.widgets import layout
from scenes.widgets.layout import Boxed, Column, Part, Space, rule
from scenes.widgets.parts import Paragraph, Text, note, panel

_TITLE = "Criss Cross Poker: the strategy card"
_LINE_RULE = "A line is your two cards with left and right, or with top and bottom."
_FITTED_WORDS = " An out is an unseen card that completes a draw. A small pair is twos to fives."
_SHORTHAND = "s = suited, o = offsuit, T = ten"
_EXCEPTIONS = "That is their gain over always repeating the Across bet."
_ON_STANDARD_PAYS = (
    " The published estimate, 0.0029, compares the Down bet with the Across bet instead.\n\n"
    "These figures are exact, over every deal. The coach never calls a play from the card a mistake."
)
_ON_OTHER_PAYS = "\n\nThese rules were fitted to your pays, and their cost is exact, over every deal."
_PAPER = Box(palette.PAPER, "#F5EEDD", 14, halo=PANEL.halo, blur=10, drop=6)
_ZOOM = 1.06
_QUIET_INK = "#5C5445"
_ZOOMS = 20
_CUTTING_LINE = Box(radius=56, edge=_QUIET_INK, edge_width=2)


class StrategyTab(CasinoTab):
    title = "Strategy card"

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice)
        self._score = self.pending(CardScore)

    def take_up(self, paytable: PayTable) -> None:
        self._score.forget()
        self._score.ask(card_score, paytable)

    def content(self) -> Part:
        paytable, score = self.practice.paytable, self._score.answer
        if score is None:
            return panel("", in_the_middle())
        zoom = _ZOOM * _room_for(score)
        across, down, middle = (_rules(score, bet, zoom) for bet in DECISIONS)
        rules = layout.Row(Column(across, down, gap=30).share(), middle.share(1.1), gap=40, top=True)
        saves = (self.form.button(each.label, partial(self._ask_where, each)) for each in _EXPORTS)
        costs = panel(
            "What it costs", note(pays_note(paytable)), _costs(score, paytable).share(), *saves, gap=8
        )
        return layout.Row(Boxed(Column(_title(_ZOOM), rules, gap=26), _PAPER, (20, 32)), costs.wide(372))

    def _ask_where(self, export: "_Export") -> None:
        assert self._score.answer
        write = partial(_saving, self.app.executor, export, self._score.answer, self.practice.paytable)
        ask_to_save(self.app, "Save the strategy card", export.file_name, write)


class _Export(NamedTuple):
    label: str
    file_name: str
    size: tuple[int, int]
    lay_out: Callable[[CardScore, PayTable, float], Part]  # at a zoom
    encode: Callable[[bytes, tuple[int, int]], bytes]


def _saving(executor: Executor, export: _Export, score: CardScore, paytable: PayTable, path: Path) -> Steps:
    encoded = executor.submit(export.encode, _picture(export, score, paytable), export.size)
    while not encoded.done():
        yield 0.5
    with replacing(path) as partial_file:
        partial_file.write_bytes(encoded.result())


def _picture(export: _Export, score: CardScore, paytable: PayTable) -> bytes:
    """In the largest type that fits."""
    canvas = Canvas(pygame.Surface(export.size))
    canvas.surface.fill(palette.WHITE)
    area = FRect(canvas.to_design((0, 0)), export.size).inflate(-8, -8)
    for zoom in (2.5 * 0.94**step for step in range(_ZOOMS)):
        part = export.lay_out(score, paytable, zoom)
        if (part.height(canvas, area.w) or 0) <= area.h:
            break
    part.draw(canvas, area)
    return pygame.image.tobytes(canvas.surface, "RGB")


def _footer(score: CardScore, paytable: PayTable, zoom: float) -> Part:
    names = {row: row.label for row in reversed(Row) if row > Row.HIGH_PAIR} | {
        Row.HIGH_PAIR: "jacks or better"
    }
    pays = ", ".join(f"{name}\N{NO-BREAK SPACE}{paytable.pays[row]:,}" for row, name in names.items())
    edges = (
        f"{edge_percent(score.house_edge)} with this card, {edge_percent(score.perfect_house_edge)} at best"
    )
    words = f"For bets that pay: {pays}.\nHouse edge: {edges}. {pays_note(paytable)}."
    return Paragraph(words, fonts.regular(16 * zoom), _QUIET_INK)


def _page(score: CardScore, paytable: PayTable, zoom: float) -> Part:
    rules = (_rules(score, bet, zoom) for bet in DECISIONS)
    return Boxed(
        Column(_title(zoom), *rules, _footer(score, paytable, zoom), gap=20 * zoom), padding=(70, 90)
    )


def _wallet(score: CardScore, paytable: PayTable, zoom: float) -> Part:
    """Two faces of a bank card, to cut out and fold between."""
    across, down, middle = (_rules(score, bet, zoom, 5) for bet in DECISIONS)
    general = Text(GENERAL_RULE, fonts.semibold(20 * zoom), palette.RED_INK)
    faces = Column(general, across, down, _footer(score, paytable, 0.9 * zoom), gap=6 * zoom), middle
    return _Faces(*(Boxed(face, _CUTTING_LINE, (26, 50)) for face in faces))


class _Faces(Column):
    """Parts of one height, which is that of the tallest."""

    def __init__(self, *faces: Part) -> None:
        super().__init__(*(face.share() for face in faces), gap=0)

    def own_height(self, canvas: Canvas, width: float) -> float | None:
        return len(self.parts) * max(face.height(canvas, width) or 0 for face in self.parts)


_EXPORTS = (
    _Export("Save as a picture", "Criss Cross strategy.png", (WIDTH, 2263), _page, png_of),
    _Export(
        "Save a PDF page",
        "Criss Cross strategy.pdf",
        (WIDTH, 2126),
        _page,
        partial(pdf_of, title=_TITLE, width_in_mm=200),
    ),
    _Export(
        "Save a wallet PDF",
        "Criss Cross wallet card.pdf",
        (WIDTH, 2018),
        _wallet,
        partial(pdf_of, title=_TITLE, width_in_mm=85.6),
    ),
)


def _room_for(score: CardScore) -> float:
    """A long card is set smaller on screen."""
    last = sum(bet is Bet.MIDDLE for bet, _, _ in score.rules)
    return min(1, 8.5 / max(last, len(score.rules) - last))


def _costs(score: CardScore, paytable: PayTable) -> Part:
    words = _ON_STANDARD_PAYS if paytable.pays == STANDARD.pays else _ON_OTHER_PAYS
    return Column(
        Figure("With this card", edge_percent(score.house_edge, 3), "house edge, of the two antes").part(),
        Figure(
            "With perfect play", edge_percent(score.perfect_house_edge, 3), "house edge, of the two antes"
        ).part(),
        Figure("The Down exceptions are worth", f"{score.down_exceptions:,.5f}", "antes a hand").part(),
        Paragraph(f"{_EXCEPTIONS}{words}", color=palette.SECONDARY),
        gap=14,
    )


def _title(zoom: float) -> Part:
    title = Text(_TITLE, fonts.serif(36 * zoom), palette.INK)
    return Column(title, Text(GENERAL_RULE, fonts.semibold(22 * zoom), palette.RED_INK), gap=4 * zoom)


def _rules(score: CardScore, bet: Bet, zoom: float, gap: float = 13) -> Part:
    heading: Part = Text(f"{bet.title()} bet", fonts.serif(26 * zoom), palette.INK)
    if bet is Bet.ACROSS and score.fitted:
        heading = layout.Row(heading, Space(), Text(_SHORTHAND, fonts.regular(17 * zoom), _QUIET_INK))
    font = fonts.regular(21 * zoom)
    return Column(
        Column(heading, rule(palette.DARK_BRASS, 1).tall(1.5 * zoom), gap=0),
        bet is Bet.MIDDLE
        and Paragraph(
            f"{_LINE_RULE}{_FITTED_WORDS * score.fitted}\n{POINTS_RULE}", fonts.regular(17 * zoom), _QUIET_INK
        ),
        *(
            layout.Row(
                choice_key(choice, zoom),
                Paragraph(text, font, palette.INK),
                gap=14 * zoom,
                top=True,
            )
            for own, choice, text in score.rules
            if own is bet
        ),
        gap=gap * zoom,
    )
