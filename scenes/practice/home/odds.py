"""Odds: pick hands and board cards under any rules, and see each hand's chances."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

import pygame
from pygame import FRect

from game.cards import DECK, RANKS, SUITS, Card, parse_cards
from game.coach.home.arrangement import Arrangement, Slot, example
from game.coach.home.reading import Showdown
from game.home import Rules
from game.home.equity import Odds, odds
from game.home.rules import MAX_HOLE_CARDS, MAX_SEATS, MIN_HOLE_CARDS, MIN_SEATS, Split
from game.home.wording import QUALIFIER, SPLIT_CHOICES, USE_CHOICES, WILD_CHOICES
from game.layouts import Layout
from game.play import chance
from game.ranking import Wild
from scenes.practice.home import chances
from scenes.practice.home.card_buttons import DeckButton, SlotButton
from scenes.practice.home.rules_picker import rules_picker
from scenes.practice.tab import Tab, TabHolder
from scenes.stage import fonts, palette
from scenes.stage.board import BoardShape
from scenes.stage.canvas import Canvas
from scenes.stage.cards import ASPECT
from scenes.stage.shapes import FELT, STRIPE
from scenes.widgets.form import Held
from scenes.widgets.layout import Boxed, Column, Part, Placed, Row
from scenes.widgets.parts import Text, label, labeled, panel
from scenes.widgets.presses import is_shortcut

_DECK_WIDTH = 50
_ROWS_ROOM, _TALLEST_ROW, _CARDS_ROOM = 560, 140, 300
_HOLE_CARDS = {count: str(count) for count in range(MIN_HOLE_CARDS, MAX_HOLE_CARDS + 1)}
_WILD_ROWS = (Wild.NONE, Wild.MIDDLE), (Wild.MIDDLE_AND_HOLE, Wild.MIDDLE_RANK)
_SPLITS = {(split, False): name for split, name in SPLIT_CHOICES.items()} | {
    (Split.HIGH_LOW, True): QUALIFIER
}
_RANK_KEYS = {ord(rank.lower()): rank for rank in RANKS} | {pygame.K_1: "T", pygame.K_0: "T"}
_SUIT_KEYS = {ord(suit): suit for suit in SUITS}


class OddsTab(Tab):
    title, game = "Odds", "Iron Cross"

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice)
        self.cards = example()
        self.odds = self.pending(Odds)
        self._typed_rank = ""
        self._deals = count()
        self._ask()

    def react(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN or is_shortcut(event):
            return
        rank, self._typed_rank = self._typed_rank, _RANK_KEYS.get(event.key, "")
        if event.key in _SUIT_KEYS and rank:
            self._set(self.cards.placing(*parse_cards(rank + _SUIT_KEYS[event.key])))
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._set(self.cards.erased())
        elif event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            self._typed_rank = rank

    def content(self) -> Part:
        return Row(self._picking().wide(788), self._shares())

    def _picking(self) -> Part:
        how = "Click a card, or type it: A then H. Backspace takes one out."
        if self._typed_rank:
            how = f"{self._typed_rank.replace('T', '10')} of which suit? Type C, D, H or S."
        rules = self.cards.rules
        board = _OnFelt(rules.board, [self._slot(Slot(None, at)) for at in range(len(rules.places))])
        suits = (
            Row(*(self._in_deck(card) for card in reversed(DECK) if card.suit == suit), gap=8)
            for suit in SUITS[::-1]
        )
        return panel(
            "Pick the cards",
            Row(board.wide(330), self._rules(rules), gap=18).share(),
            Column(*suits, gap=6),
            aside=how,
        )

    def _rules(self, rules: Rules) -> Part:
        form = self.form

        def choice(options: dict[Any, str], field: str, enabled: bool = True) -> Part:
            return form.choice(
                options, getattr(rules, field), lambda value: self._change(**{field: value}), enabled=enabled
            )

        def titled(title: str, *rows: Part) -> Part:
            return labeled(label(title, palette.BRASS), *rows, gap=2)

        wilds = (
            choice({wild: WILD_CHOICES[wild] for wild in row}, "wild", rules.board.has_middle)
            for row in _WILD_ROWS
        )
        split = form.choice(
            _SPLITS,
            (rules.split, rules.qualifier),
            lambda chosen: self._change(split=chosen[0], qualifier=chosen[1], declare=False),
        )
        return Column(
            rules_picker(
                form, self.app.club.house_rules, rules, lambda other: self._set(self.cards.under(other))
            ),
            titled("Hole cards", choice(_HOLE_CARDS, "hole_cards")),
            titled("Of which", choice(USE_CHOICES, "use")),
            titled("High or low", split),
            titled("The Middle card", *wilds),
            gap=7,
        )

    def _shares(self) -> Part:
        form, cards, result = self.form, self.cards, self.cards.showdown()
        known = None if self.odds.waiting else self.odds.answer
        rows = Column(*(self._hand(hand, result) for hand in range(cards.hands)), gap=4)
        add = form.button(
            "Add a hand", self._editing(Arrangement.with_hand), "plus", enabled=cards.hands < MAX_SEATS
        )
        add.control.repeats = True
        buttons = Row(
            add.share(),
            form.button("Deal the rest", self._deal_the_rest, "play").share(1.2),
            form.button("Clear cards", self._editing(Arrangement.cleared), "close").share(),
        )
        method = "Every card is known" if result else chances.method(known) if known else "Working…"
        return panel(
            "Share of the pot", rows.share(), chances.summary(cards, result), buttons, aside=method, gap=12
        )

    def _hand(self, hand: int, result: Showdown | None) -> Part:
        cards, size = self.cards, self.cards.rules.hole_cards
        height = min(_TALLEST_ROW, _ROWS_ROOM / cards.hands) - 4
        width = round(min((height - 10) / ASPECT, _CARDS_ROOM / max(4, size) - 8))
        hole = Row(
            *(self._slot(Slot(hand, at)).wide(width).tall(width * ASPECT) for at in range(size)), gap=8
        )
        if result:
            verdict = chances.shown_down(cards, hand, result)
        else:
            verdict = chances.figures(cards, hand, self.odds.answer, stale=self.odds.waiting)
        remove = cards.hands > MIN_SEATS and self.form.icon(
            "close", f"Remove hand {hand + 1}", self._editing(Arrangement.without_hand, hand)
        )
        number = Text(str(hand + 1), fonts.bold(22), palette.BRASS, "center").wide(16)
        return Boxed(Row(number, hole, verdict.share(), remove), STRIPE, (0, 10)).tall(height)

    def _slot(self, slot: Slot) -> Part:
        make = partial(
            SlotButton, slot=slot, command=self._editing(Arrangement.at, slot), arrangement=self._current
        )
        return Held(self.form.control((slot, self.cards.name_of(slot)), make))

    def _in_deck(self, card: Card) -> Part:
        make = partial(
            DeckButton, card=card, command=self._editing(Arrangement.toggled, card), arrangement=self._current
        )
        return Held(self.form.control(card, make)).wide(_DECK_WIDTH).tall(_DECK_WIDTH * ASPECT)

    def _current(self) -> Arrangement:
        return self.cards

    def _editing(self, edit: Callable[..., Arrangement], *details: object) -> Callable[[], None]:
        return lambda: self._set(edit(self.cards, *details))

    def _change(self, **fields: object) -> None:
        if (rules := self.cards.rules.changed(**fields)) != self.cards.rules:
            self._set(self.cards.under(rules.changed(name=Rules().name).retitled()))

    def _deal_the_rest(self) -> None:
        self._set(self.cards.dealt(chance.source(self.app.club.seed, "odds", next(self._deals))))

    def _set(self, cards: Arrangement) -> None:
        before, self.cards = self.cards, cards
        if (cards.rules, cards.holes, cards.board) != (before.rules, before.holes, before.board):
            self._ask()

    def _ask(self) -> None:
        cards = self.cards
        self.help_topic = cards.rules
        self.odds.ask(odds, cards.rules, cards.holes, cards.board, seed=self.app.club.seed)


class _OnFelt(Part):
    """A part at each place of a layout."""

    def __init__(self, layout: Layout, parts: list[Part]) -> None:
        self._layout, self._parts = layout, parts

    def place(self, canvas: Canvas, area: FRect) -> Placed:
        yield self, area
        shape = self._shape(area)
        for place, part in zip(self._layout.places, self._parts, strict=True):
            yield part, shape.area(place)

    def paint(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, FELT)
        self._shape(area).draw_lines(canvas)

    def _shape(self, area: FRect) -> BoardShape:
        return BoardShape.fitted(self._layout, area.inflate(-36, -36), 80)
