"""Odds: pick hands and cross cards under any rules, and see each hand's chances."""

from collections.abc import Callable
from functools import partial
from itertools import count

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.cards import DECK, RANKS, SUITS, Card, parse_cards
from game.coach.home.layout import Layout, Slot, example
from game.home.equity import Odds, odds
from game.home.rules import MAX_SEATS, MIN_SEATS
from game.home.wording import wild_sentence
from game.layouts import CROSS
from game.play import chance
from game.ranking import Use, Wild
from scenes.practice.home import chances
from scenes.practice.home.card_buttons import DeckButton, SlotButton
from scenes.practice.home.rules_picker import RulesPicker
from scenes.practice.tab import BODY, Practice, Tab
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.board import BoardShape
from scenes.stage.canvas import Canvas, around
from scenes.stage.cards import ASPECT
from scenes.stage.chrome import columns, draw_panel
from scenes.stage.shapes import FELT
from scenes.widgets.buttons import Button, IconButton, TextButton
from scenes.widgets.presses import is_shortcut
from scenes.widgets.segments import Segments

_PICKING = FRect(BODY.left, BODY.top, 788, BODY.h)
_FELT = FRect(44, 150, 350, 400)
_CROSS = BoardShape(CROSS, _FELT.center, 80)
_RULES = FRect(412, _FELT.top, 380, 64)
_DECK_CORNER, _DECK_WIDTH, _DECK_STEP = (70, 602), 50, (58, 76)
_RULE_CHOICES: dict[str, tuple[str, dict[object, str]]] = {
    "hole_cards": ("HOLE CARDS", {4: "Four", 5: "Five"}),
    "use": ("HOW MANY OF THEM PLAY", {Use.TWO: "Exactly two", Use.ANY: "Any"}),
    "wild": (
        "WILD CARDS",
        {
            Wild.NONE: "None",
            Wild.MIDDLE: "Middle",
            Wild.MIDDLE_AND_HOLE: "+ hole",
            Wild.MIDDLE_RANK: "Its rank",
        },
    ),
}
_RANK_KEYS = {ord(rank.lower()): rank for rank in RANKS} | {pygame.K_1: "T", pygame.K_0: "T"}
_SUIT_KEYS = {ord(suit): suit for suit in SUITS}


class OddsTab(Tab):
    title, game = "Odds", "Iron Cross"

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice)
        self.layout = example()
        self.odds = Pending[Odds](self.app.executor)
        self._typed_rank = ""
        self._deals = count()
        self._picker = RulesPicker(
            self, _RULES, lambda: self.layout.rules, lambda rules: self._set(self.layout.under(rules))
        )
        for row, (field, (_, options)) in enumerate(_RULE_CHOICES.items()):
            current = partial(lambda name: getattr(self.layout.rules, name), field)
            Segments(self.ui, _choice_area(row), options, current, partial(self._set_rule, field))
        for card in DECK:
            DeckButton(self.ui, _deck_area(card), card, self._editing(Layout.toggled, card), self._current)
        add, deal, clear = columns(chances.BUTTONS, 1, 1.2, 1)
        self._add = TextButton(self.ui, add, "Add a hand", self._editing(Layout.with_hand), "plus")
        self._add.repeats = True
        TextButton(self.ui, deal, "Deal the rest", self._deal_the_rest, "play")
        TextButton(self.ui, clear, "Clear cards", self._editing(Layout.cleared), "close")
        self._slots: list[Button] = []
        self._lay_out()
        self._ask()

    @property
    def expecting(self) -> bool:
        return self.odds.waiting

    def advance(self, seconds: float) -> bool:
        return self.odds.arrived()

    def react(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN or is_shortcut(event):
            return
        rank, self._typed_rank = self._typed_rank, _RANK_KEYS.get(event.key, "")
        if event.key in _SUIT_KEYS and rank:
            self._set(self.layout.placing(*parse_cards(rank + _SUIT_KEYS[event.key])))
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._set(self.layout.erased())
        elif event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            self._typed_rank = rank

    def draw(self, canvas: Canvas) -> None:
        note = "Click a card, or type it: A then H. Backspace takes one out."
        if self._typed_rank:
            note = f"{self._typed_rank.replace('T', '10')} of which suit? Type C, D, H or S."
        draw_panel(canvas, _PICKING, "Pick the cards", note)
        canvas.box(_FELT, FELT)
        _CROSS.draw_lines(canvas)
        self._picker.draw(canvas)
        for row, (label, _) in enumerate(_RULE_CHOICES.values()):
            canvas.text(label, (_RULES.left, _choice_area(row).top - 17), fonts.LABEL, palette.BRASS)
        at = _RULES.left, _FELT.bottom - 38
        canvas.paragraph(
            wild_sentence(self.layout.rules), at, _RULES.w, fonts.NOTE, palette.SECONDARY, height=48
        )
        chances.draw_chances(canvas, self.layout, self.odds.answer, stale=self.odds.waiting)

    def _current(self) -> Layout:
        return self.layout

    def _editing(self, edit: Callable[..., Layout], *details: object) -> Callable[[], None]:
        return lambda: self._set(edit(self.layout, *details))

    def _set_rule(self, field: str, value: object) -> None:
        if getattr(self.layout.rules, field) != value:
            self._set(self.layout.under(replace(self.layout.rules, name="Custom rules", **{field: value})))

    def _deal_the_rest(self) -> None:
        self._set(self.layout.dealt(chance.source(self.app.club.seed, "odds", next(self._deals))))

    def _set(self, layout: Layout) -> None:
        before, self.layout = self.layout, layout
        if layout.slots != before.slots:
            self._lay_out()
        if (layout.rules, layout.holes, layout.cross) != (before.rules, before.holes, before.cross):
            self._ask()

    def _ask(self) -> None:
        layout = self.layout
        self.help_topic = layout.rules
        self.odds.ask(odds, layout.rules, layout.holes, layout.cross, seed=self.app.club.seed)

    def _lay_out(self) -> None:
        layout = self.layout
        self.ui.remove(*self._slots)
        self._slots = [
            SlotButton(self.ui, self._area_of(slot), slot, self._editing(Layout.at, slot), self._current)
            for slot in layout.slots
        ]
        for hand in range(layout.hands if layout.hands > MIN_SEATS else 0):
            at = chances.row_area(layout, hand).move(-24, 0).midright
            remove = self._editing(Layout.without_hand, hand)
            self._slots.append(IconButton(self.ui, at, "close", f"Remove hand {hand + 1}", remove, bare=True))
        self._add.set_state(enabled=layout.hands < MAX_SEATS)

    def _area_of(self, slot: Slot) -> FRect:
        if slot.hand is None:
            return _CROSS.area(slot.place)
        return chances.card_area(self.layout, slot.hand, slot.position)


def _choice_area(row: int) -> FRect:
    return FRect(_RULES.left, _RULES.bottom + 44 + 94 * row, _RULES.w, 44)


def _deck_area(card: Card) -> FRect:
    column, row = len(RANKS) + 1 - card.rank, SUITS[::-1].index(card.suit)
    center = _DECK_CORNER[0] + _DECK_STEP[0] * column, _DECK_CORNER[1] + _DECK_STEP[1] * row
    return around(center, _DECK_WIDTH, _DECK_WIDTH * ASPECT)
