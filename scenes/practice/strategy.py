"""The one-page strategy card, on screen and as a picture."""

from concurrent.futures import Executor
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.casino import STANDARD, Bet, PayTable, Row
from game.casino.bets import DECISIONS
from game.coach.casino import GENERAL_RULE, POINTS_RULE, RULES, CardScore, card_score
from game.records.files import replacing
from scenes.practice.figures import Figure, in_the_middle, pays_note, percent
from scenes.practice.grid import choice_key
from scenes.practice.tab import CasinoTab, Practice
from scenes.shell.files import ask_to_save
from scenes.shell.pending import Pending
from scenes.shell.progress import Steps
from scenes.stage import fonts, palette
from scenes.stage.canvas import WIDTH, Canvas
from scenes.stage.png import png_of
from scenes.stage.shapes import PANEL, Box
from scenes.widgets import layout
from scenes.widgets.layout import Boxed, Column, Part, Space, rule
from scenes.widgets.parts import Paragraph, Text, note, panel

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
_PAPER = Box(palette.PAPER, "#F5EEDD", 14, halo=PANEL.halo, blur=10, drop=6)
_ZOOM = 1.06
_QUIET_INK = "#5C5445"
_PICTURE_SIZE = WIDTH, 2263  # the shape of A4


class StrategyTab(CasinoTab):
    title = "Strategy card"

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice)
        self._score = Pending[CardScore](self.app.executor)

    @property
    def expecting(self) -> bool:
        return self._score.waiting

    def take_up(self, paytable: PayTable) -> None:
        self._score.forget()
        self._score.ask(card_score, paytable)

    def update(self, seconds: float) -> bool:
        return self._score.arrived()

    def content(self) -> Part:
        across, down, middle = (_rules(bet, _ZOOM) for bet in DECISIONS)
        rules = layout.Row(Column(across, down, gap=30).share(), middle.share(1.1), gap=40, top=True)
        paytable, score = self.practice.paytable, self._score.answer
        costs = panel(
            "What it costs",
            note(pays_note(paytable)),
            (_costs(score, paytable) if score else in_the_middle()).share(),
            self.form.button("Save as a picture", self._ask_where, enabled=score is not None).tall(52),
        )
        return layout.Row(Boxed(Column(_title(_ZOOM), rules, gap=26), _PAPER, (20, 32)), costs.wide(372))

    def _ask_where(self) -> None:
        assert self._score.answer
        write = partial(_saving_picture, self.app.executor, self._score.answer, self.practice.paytable)
        ask_to_save(self.app, "Save the strategy card", "Criss Cross strategy.png", write)


def _saving_picture(executor: Executor, score: CardScore, paytable: PayTable, path: Path) -> Steps:
    picture = _picture(score, paytable)
    png = executor.submit(png_of, pygame.image.tobytes(picture, "RGB"), picture.size)
    while not png.done():
        yield 0.5
    with replacing(path) as partial_file:
        partial_file.write_bytes(png.result())


def _picture(score: CardScore, paytable: PayTable) -> pygame.Surface:
    canvas, zoom = Canvas(pygame.Surface(_PICTURE_SIZE)), 1.94
    canvas.surface.fill(palette.WHITE)
    edges = (
        f"{percent(score.house_edge)} with this card, {percent(score.perfect_house_edge)} with perfect play"
    )
    footer = f"{_WRITTEN_FOR}.\nHouse edge: {edges}. {pays_note(paytable)}."
    page = Column(
        _title(zoom),
        *(_rules(bet, zoom) for bet in DECISIONS),
        Space(),
        Paragraph(footer, fonts.regular(16 * zoom), _QUIET_INK),
        gap=20 * zoom,
    )
    page.draw(canvas, FRect(canvas.to_design((0, 0)), _PICTURE_SIZE).inflate(-180, -140))
    return canvas.surface


def _costs(score: CardScore, paytable: PayTable) -> Part:
    words = _ON_STANDARD_PAYS if paytable.pays == STANDARD.pays else _ON_OTHER_PAYS
    return Column(
        Figure("With this card", percent(score.house_edge, 3), "house edge, of the two antes").part(),
        Figure(
            "With perfect play", percent(score.perfect_house_edge, 3), "house edge, of the two antes"
        ).part(),
        Figure("The Down exceptions are worth", f"{score.down_exceptions:,.5f}", "antes a hand").part(),
        Paragraph(f"{_EXCEPTIONS} {words}", color=palette.SECONDARY),
        gap=26,
    )


def _title(zoom: float) -> Part:
    title = Text(_TITLE, fonts.serif(36 * zoom), palette.INK)
    return Column(title, Text(GENERAL_RULE, fonts.semibold(22 * zoom), palette.RED_INK), gap=4 * zoom)


def _rules(bet: Bet, zoom: float) -> Part:
    heading = Text(f"{bet.title()} bet", fonts.serif(26 * zoom), palette.INK)
    font = fonts.regular(21 * zoom)
    return Column(
        Column(heading, rule(palette.DARK_BRASS, 1).tall(1.5 * zoom), gap=0),
        bet is Bet.MIDDLE and Paragraph(f"{_LINE_RULE}\n{POINTS_RULE}", fonts.regular(17 * zoom), _QUIET_INK),
        *(
            layout.Row(
                choice_key(each.choice, zoom),
                Paragraph(each.text, font, palette.INK),
                gap=14 * zoom,
                top=True,
            )
            for each in RULES
            if each.bet is bet
        ),
        gap=13 * zoom,
    )
