"""The limit, the bet and the ante: picked with a click, or typed."""

import math
from collections.abc import Callable
from functools import partial

from game.home import wording
from game.home.rules import SPREAD_BETS, Limit
from game.money import MAX_AMOUNT, parse_amount, short_dollars
from game.play.plan import TableStakes
from scenes.stage import fonts, palette
from scenes.widgets.form import Entry, Form
from scenes.widgets.layout import Boxed, Column, Part, Row, grid
from scenes.widgets.parts import CHECKED_TILE, PLAIN_TILE, Paragraph, Text, label, labeled

BETS = (5, 10, 25, 1_00, 2_00, 5_00, 10_00, 25_00)
_COINS_AND_BILLS = (1, 5, 10, 25, 50, *(digit * 10**power for power in range(2, 9) for digit in (1, 2, 5)))
_LIMIT_NOTES = {
    Limit.FIXED: "Every bet is the same size",
    Limit.SPREAD: "Bet anything within a range",
    Limit.POT: "Bet up to the size of the pot",
    Limit.NONE: "Bet up to all that you have",
}
_FIELD_WIDTH = 124
_LIVELY = 0.4  # of the bet


def antes_for(bet: int) -> tuple[int, ...]:
    """Up to three that one coin or bill makes, from the nearest to a tenth of the bet, and none above it."""
    first = min(_COINS_AND_BILLS, key=lambda ante: abs(math.log(10 * ante / bet)))
    return tuple(ante for ante in _COINS_AND_BILLS if first <= ante <= bet)[:3]


def lively_ante(bet: int) -> int:
    """The least on offer for which strong bots will play."""
    return next((ante for ante in antes_for(bet) if ante >= _LIVELY * bet), antes_for(bet)[-1])


def coins(cents: int) -> str:
    return f"{cents}¢" if cents < 1_00 else short_dollars(cents)


def amount_entry(title: str, cents: int) -> Entry[int]:
    return Entry(title, short_dollars(cents), parse_amount)


class StakesForm:
    """A new bet takes the top of the spread with it, and the ante too unless that was typed."""

    def __init__(self, stakes: TableStakes, on_bet: Callable[[], object] = bool) -> None:
        self._on_bet, self._limit = on_bet, stakes.limit
        self._bet, self._ante = amount_entry("Bet size", stakes.bet), amount_entry("Ante", stakes.ante)
        self._top = amount_entry("Largest bet", stakes.max_bet or min(MAX_AMOUNT, SPREAD_BETS * stakes.bet))
        self._ante_step: int | None = None  # which of the suggested antes it is
        self._ante_typed()
        self._top_typed()

    @property
    def stakes(self) -> TableStakes:
        """As near as they can be read, while there is a `problem`."""
        bet, spread = self._bet.value, self._limit is Limit.SPREAD
        return TableStakes(bet, self._ante.value, self._limit, max(bet, self._top.value) if spread else None)

    @property
    def problem(self) -> str:
        return self._bet.fault or self._ante.fault or self._top_fault

    def part(self, form: Form, gap: float = 22) -> Part:
        bet, antes = self._bet.value, antes_for(self._bet.value)
        limits = grid(map(partial(self._limit_tile, form), Limit), len(Limit), gap=10)
        bets = Row(
            form.choice({each: coins(each) for each in BETS}, bet, self._pick_bet, loud=True).share(),
            form.entry(self._bet, self._bet_typed).wide(_FIELD_WIDTH),
            gap=10,
        )
        ante = Row(
            form.choice(
                {each: coins(each) for each in antes}, self._ante.value, self.pick_ante, loud=True
            ).share(),
            form.entry(self._ante, self._ante_typed).wide(_FIELD_WIDTH),
            gap=10,
        )
        top = None
        if self._limit is Limit.SPREAD:
            field = form.entry(self._top, self._top_typed, faulty=bool(self._top_fault))
            top = labeled("Largest bet", field).wide(_FIELD_WIDTH + 40)
        return Column(
            labeled("Limit", limits),
            labeled("Bet size" if self._limit is Limit.FIXED else "Smallest bet", bets),
            Row(labeled(form.term(label("Ante").wide(60), "ante"), ante), top, gap=28),
            gap=gap,
        )

    @property
    def _top_fault(self) -> str:
        if self._limit is not Limit.SPREAD:
            return ""
        too_low = f"Largest bet: it cannot be under the smallest, {short_dollars(self._bet.value)}."
        return self._top.fault or (too_low if self._top.value < self._bet.value else "")

    def _limit_tile(self, form: Form, limit: Limit) -> Part:
        chosen, name = limit is self._limit, wording.limit_name(limit)
        words = Paragraph(
            _LIMIT_NOTES[limit], fonts.regular(16), palette.ON_FELT if chosen else palette.SECONDARY
        )
        box = CHECKED_TILE._replace(edge=palette.MONEY, edge_width=2) if chosen else PLAIN_TILE
        face = Boxed(Column(Text(name, fonts.serif(22)), words.tall(44), gap=2), box, (12, 14, 8, 14))
        return form.pressable(face, name, partial(setattr, self, "_limit", limit))

    def _pick_bet(self, bet: int) -> None:
        self._bet.put(short_dollars(bet))
        self._ante_step = self._ante_step or 0
        self._bet_typed()

    def _bet_typed(self) -> None:
        bet, antes = self._bet.value, antes_for(self._bet.value)
        if self._ante_step is not None:
            self._ante.put(short_dollars(antes[min(self._ante_step, len(antes) - 1)]))
        self._top.put(short_dollars(min(MAX_AMOUNT, max(bet, round(bet * self._top_in_bets)))))
        self._on_bet()

    def pick_ante(self, ante: int) -> None:
        self._ante.put(short_dollars(ante))
        self._ante_typed()

    def _ante_typed(self) -> None:
        antes = antes_for(self._bet.value)
        self._ante_step = antes.index(self._ante.value) if self._ante.value in antes else None

    def _top_typed(self) -> None:
        self._top_in_bets = self._top.value / self._bet.value
