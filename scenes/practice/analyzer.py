"""Any cards and bets, and what each choice is worth."""

import re
from functools import partial

import pygame
from pygame import FRect

from game.cards import DECK, SUITS, Card, format_cards, parse_cards
from game.casino import Choice, PayTable
from game.casino.bets import DECISIONS
from game.coach.casino.questions import CasinoQuestion, question_on
from game.coach.casino.spot import spot_view
from game.coach.casino.words import times
from game.cross import Line
from game.errors import InputError
from scenes.practice.counting import count_part, mark_card, verdict_panel
from scenes.practice.figures import WORKING, in_the_middle, pays_note
from scenes.practice.tab import CasinoTab, TabHolder
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import ASPECT, draw_card, draw_lighting
from scenes.stage.shapes import FELT, Box
from scenes.widgets.form import Entry
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space
from scenes.widgets.parts import label, note, panel

_PAIRS = {"Your cards": None, "Left and right": Line.ACROSS, "Top and bottom": Line.DOWN}
_SLOTS = 2 * len(_PAIRS)
_SIZES = {choice: times(choice) for choice in Choice if choice.antes}
_FELT = FELT._replace(fill=palette.BLUE_FELT[1], fill_to=palette.BLUE_FELT[2], radius=14)
_EXAMPLE = "9h 8h Kc 4d 7h 2h"
_WIDTH, _DECK_WIDTH = 132, 63
_HALF_TYPED = re.compile(r"(10|[1-9tjqka])$", re.IGNORECASE)  # a rank that waits for its suit


def _parse(typed: str) -> tuple[Card, ...]:
    cards = parse_cards(_HALF_TYPED.sub("", typed))
    if len(cards) > _SLOTS:
        raise InputError(f"The last decision is made on {_SLOTS} cards, not {len(cards)}.")
    return cards


class AnalyzerTab(CasinoTab):
    title = "Analyzer"

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice)
        self._cards = Entry("Cards", _EXAMPLE, _parse)
        self._bets = [Choice.ONE] * (len(DECISIONS) - 1)
        self._asked = self.pending(CasinoQuestion)

    def take_up(self, paytable: PayTable) -> None:
        self._ask()

    def content(self) -> Part:
        form, cards, asked = self.form, self._cards, self._asked.answer
        pairs = []
        for place, (title, line) in enumerate(_PAIRS.items()):
            slots = (Drawn(partial(self._draw_slot, 2 * place + at, line)) for at in range(2))
            bet = None
            if line:
                sizes = form.choice(_SIZES, self._bets[place - 1], partial(self._set_bet, place - 1))
                bet = Row(note(f"{line.title()} bet", palette.TEXT), sizes.share())
            row = Row(*(slot.wide(_WIDTH).tall(_WIDTH * ASPECT) for slot in slots))
            heading = label(title, palette.LINES[line] if line else palette.TEXT)
            pairs.append(Column(heading, row, bet, gap=12).wide(2 * _WIDTH + 14))
        felt = Boxed(Row(pairs[0], Space(), pairs[1], Space(), pairs[2], top=True), _FELT, (14, 26))
        suits = (
            Row(*(self._in_deck(card) for card in reversed(DECK) if card.suit == suit), gap=14.5)
            for suit in SUITS[::-1]
        )
        typing = Row(
            form.entry(cards, self._ask).share(),
            form.button("Take one back", lambda: self._put(cards.value[:-1]), None, (pygame.K_BACKSPACE,)),
            form.button("Clear", partial(self._put, ()), "close"),
        )
        picking = panel("", felt, typing, Column(*suits, gap=6))
        if asked:
            counted = panel("", count_part(asked.count, 12), padding=(14, 20)) if asked.count else None
            return Row(picking.share(), Column(verdict_panel(asked).share(), counted).wide(498))
        wanted = list(_PAIRS)[min(len(cards.value) // 2, len(_PAIRS) - 1)].lower()
        words = cards.fault or (WORKING if self.expecting else f"Click {wanted}, or type them like 9h Ks.")
        waiting = in_the_middle(words, palette.BAD if cards.fault else palette.SECONDARY)
        answer = panel("What is it worth?", waiting, aside=pays_note(self.practice.paytable))
        return Row(picking.share(), answer.wide(498))

    def _in_deck(self, card: Card) -> Part:
        def draw(canvas: Canvas, area: FRect) -> None:
            draw_card(canvas, card, area.center, area.w)
            draw_lighting(canvas, area.center, area.w, 0, 0.72 * (card in self._cards.value))

        face = Drawn(draw).wide(_DECK_WIDTH).tall(_DECK_WIDTH * ASPECT)
        return self.form.pressable(face, str(card), partial(self._toggle, card), 5)

    def _draw_slot(self, slot: int, line: Line | None, canvas: Canvas, area: FRect) -> None:
        cards, asked = self._cards.value, self._asked.answer
        if slot >= len(cards):
            edge, width = (palette.MONEY, 3) if slot == len(cards) else ("#FFFFFF4D", 1)
            canvas.box(area, Box("#00000047", radius=9, edge=edge, edge_width=width))
            canvas.text("?", area.center, fonts.bold(48), palette.SECONDARY, "center")
            return
        draw_card(canvas, cards[slot], area.center, area.w)
        if asked and asked.count:
            mark_card(canvas, area, cards[slot], asked.count, line)

    def _toggle(self, card: Card) -> None:
        """With every place full, a new card takes the last."""
        cards = self._cards.value
        others = tuple(each for each in cards if each != card)
        self._put(others if card in cards else (*cards[: _SLOTS - 1], card))

    def _put(self, cards: tuple[Card, ...]) -> None:
        self._cards.put(format_cards(cards))
        self._ask()

    def _set_bet(self, place: int, choice: Choice) -> None:
        self._bets[place] = choice
        self._ask()

    def _ask(self) -> None:
        cards, practice = self._cards.value, self.practice
        self._asked.forget()
        if cards and not len(cards) % 2 and not self._cards.fault:
            bets = self._bets[: len(cards) // 2 - 1]
            self._asked.ask(
                question_on, spot_view(practice.paytable, practice.ante, cards[:2], cards[2:], bets)
            )
