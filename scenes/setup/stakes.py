"""The stakes of a new table: picked with a click, or typed."""

from collections import Counter
from typing import NamedTuple

from pygame import FRect

from game.errors import InputError
from game.home.rules import default_ante
from game.money import CHIPS, MAX_AMOUNT, dollars, in_chips, parse_amount, short_dollars
from game.play.freeze_out import FreezeOut
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chips import draw_stack
from scenes.stage.chrome import draw_panel
from scenes.widgets.controls import Controls
from scenes.widgets.field import Field
from scenes.widgets.segments import Segments
from scenes.widgets.sliders import Slider
from scenes.widgets.term import Term

AREA = FRect(24, 636, 838, 244)
_LABELS = {"BET SIZE": (44, 699), "ANTE": (526, 699), "BUY-IN": (44, 793)}
_BETS = (1_00, 2_00, 5_00, 10_00, 25_00)
_SMALLEST_BET = 5
_ANTE_MULTIPLES = (1, 2, 4)  # of the default ante
_BUY_IN_BETS = range(10, 101, 5)


class Stakes(NamedTuple):
    bet: int = 5_00
    ante: int = 50
    buy_in: int = 200_00


class StakesPanel:
    """The fields hold the truth. A new bet size takes the ante and the buy-in with it, in proportion."""

    def __init__(self, ui: Controls, stakes: Stakes) -> None:
        self._buy_in_bets = stakes.buy_in / stakes.bet
        self._last_bet = stakes.bet
        bets = {bet: short_dollars(bet) for bet in _BETS}
        Segments(ui, FRect(44, 714, 340, 46), bets, lambda: _value(self._bet), self._pick_bet, loud=True)
        self._bet = Field(ui, FRect(392, 714, 112, 46), "Bet size", "", self._bet_typed)
        antes = dict.fromkeys(_ANTE_MULTIPLES, "")
        self._antes = Segments(
            ui, FRect(526, 714, 214, 46), antes, self._picked_ante, self._pick_ante, loud=True
        )
        self._ante = Field(ui, FRect(748, 714, 94, 46), "Ante", "", self._ante_typed)
        self._slider = Slider(ui, FRect(104, 815, 340, 30), "Buy-in bets", _BUY_IN_BETS, 40, self._slide)
        self._buy_in = Field(
            ui, FRect(668, 792, 174, 46), "Buy-in", "", self._buy_in_typed, fonts.bold(26), palette.MONEY
        )
        for term in ("ANTE", "BUY-IN"):
            Term(ui, FRect(_LABELS[term], (66, 24)).move(-4, -12), term.lower())
        self.problem = ""
        self.set_stakes(stakes.bet, stakes.ante)

    def read(self) -> Stakes | None:
        """The stakes, or None with `problem` saying why and the field at fault marked."""
        self.problem, amounts = "", []
        for field in (self._bet, self._ante, self._buy_in):
            field.faulty = False
            try:
                amounts.append(self._checked(field))
            except InputError as error:
                field.faulty = True
                self.problem = self.problem or f"{field.label}: {error}"
        return None if self.problem else Stakes(*amounts)

    def set_stakes(self, bet: int, ante: int) -> None:
        self._ante_multiple = ante / default_ante(bet)
        self._pick_bet(bet)

    def draw(self, canvas: Canvas, freeze_out: bool) -> None:
        draw_panel(canvas, AREA, "Stakes")
        note = (
            f"No rebuys. Stakes rise every {FreezeOut().level_hands} hands."
            if freeze_out
            else "Rebuy whenever you run low"
        )
        color = palette.BAD if self.problem else palette.SECONDARY
        canvas.paragraph(
            self.problem or note, (AREA.right - 20, AREA.top + 28), 430, fonts.NOTE, color, "right", height=36
        )
        for label, at in _LABELS.items():
            canvas.text(label, at, fonts.LABEL, palette.SECONDARY)
        for bets, x in ((_BUY_IN_BETS[0], 44), (_BUY_IN_BETS[-1], 452)):
            limit = short_dollars(min(MAX_AMOUNT, bets * self._last_bet))
            canvas.text(limit, (x, 830), fonts.NOTE, palette.SECONDARY, fit=62)
        if buy_in := _value(self._buy_in):
            _draw_chips(canvas, buy_in)
            note = f"each seat · {buy_in // self._last_bet:,} bets"
            canvas.text(note, (680, 856), fonts.NOTE, palette.SECONDARY, fit=164)

    def _checked(self, field: Field) -> int:
        amount = parse_amount(field.text)
        if field is self._bet and amount < _SMALLEST_BET:
            raise InputError(f"the smallest is {dollars(_SMALLEST_BET)}.")
        least = self._last_bet + (_value(self._ante) or 0)
        if field is self._buy_in and amount < least:
            raise InputError(f"it must cover the ante and one bet, {short_dollars(least)}.")
        return amount

    def _picked_ante(self) -> float:
        return (_value(self._ante) or 0) / default_ante(self._last_bet)

    def _pick_bet(self, bet: int) -> None:
        self._bet.set_text(short_dollars(bet))
        self._bet_typed()

    def _bet_typed(self, _text: str = "") -> None:
        if bet := _value(self._bet):
            self._last_bet = bet
            for button, multiple in zip(self._antes.buttons, _ANTE_MULTIPLES, strict=True):
                button.label = short_dollars(multiple * default_ante(bet))
            self._pick_ante(self._ante_multiple)
            self._slide(self._buy_in_bets)
            self._slider.show_value(round(self._buy_in_bets))
        self.read()

    def _pick_ante(self, multiple: float) -> None:
        self._ante_multiple = multiple
        self._ante.set_text(short_dollars(max(1, round(multiple * default_ante(self._last_bet)))))
        self.read()

    def _ante_typed(self, _text: str) -> None:
        self._ante_multiple = self._picked_ante() or self._ante_multiple
        self.read()

    def _slide(self, bets: float) -> None:
        self._buy_in_bets = bets
        self._buy_in.set_text(dollars(min(MAX_AMOUNT, round(bets * self._last_bet))))
        self.read()

    def _buy_in_typed(self, _text: str) -> None:
        if buy_in := _value(self._buy_in):
            self._buy_in_bets = buy_in / self._last_bet
            self._slider.show_value(round(self._buy_in_bets))
        self.read()


def _draw_chips(canvas: Canvas, amount: int) -> None:
    """Two stacks. One large chip is changed for smaller ones, as it would be for play."""
    largest, *smaller = (chip for chip in CHIPS if chip <= amount)
    stacks = Counter(in_chips(amount))
    if smaller:
        stacks.update({largest: -1, smaller[0]: largest // smaller[0]})
    for index, (chip, count) in enumerate(sorted((+stacks).items(), reverse=True)[:2]):
        draw_stack(canvas, chip, min(count, 6), (562 + 58 * index, 842), 56)


def _value(field: Field) -> int | None:
    try:
        return parse_amount(field.text)
    except InputError:
        return None
