"""The second step of set-up: the stakes, and the terms of a cash game or a freeze-out."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.errors import InputError
from game.home import Rules, wording
from game.home.rules import Limit
from game.money import CHIPS, MAX_AMOUNT, in_chips, short_dollars
from game.play.freeze_out import LONGEST_LEVEL, PAYOUTS, multiple_at
from game.play.plan import Plan, TableStakes
from game.plurals import counted
from game.records.typed import as_whole
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chips import draw_stack
from scenes.stage.shapes import FELT
from scenes.tables.home.stakes_form import StakesForm, amount_entry
from scenes.widgets.form import Entry, Form
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space, grid, rule
from scenes.widgets.parts import Paragraph, Text, label, labeled, note, panel

_FORMATS = {False: "Cash game", True: "Freeze-out"}
_BUY_IN_BETS = range(10, 201, 5)
_BY_MINUTES = {False: "Hands", True: "Minutes"}
_USUAL_MINUTES = 10
_LATE_LEVELS = (0, 1, 2, 3, 5)
_LEVELS_SHOWN = 6


def _level_length(typed: str) -> int:
    if not 1 <= (length := as_whole(typed)) <= LONGEST_LEVEL:
        raise InputError(f"A level lasts from 1 to {LONGEST_LEVEL} hands or minutes.")
    return length


class StakesStep:
    """The buy-in keeps its size in bets. Its bounds and the entry follow it until they are typed."""

    title = "Stakes"

    def __init__(self, plan: Plan, game: Callable[[], Rules]) -> None:
        self._plan, self._game = plan, game
        self.is_freeze_out, self._terms = plan.options.freeze_out, plan.freeze_out
        self._stakes = StakesForm(TableStakes.of(plan.rules), self._follow_bet)
        self._buy_in, self._bets = amount_entry("Buy-in", plan.buy_in), plan.buy_in / plan.rules.bet
        least, most = plan.buy_in_range
        self._least, self._most = amount_entry("Smallest buy-in", least), amount_entry("Largest buy-in", most)
        self._entry = amount_entry("Entry", plan.entry)
        given = {self._least: plan.least_buy_in, self._most: plan.most_buy_in}
        self._typed = {entry for entry, cents in given.items() if cents is not None}
        if self._entry.value != plan.buy_in:
            self._typed.add(self._entry)
        self._by_minutes = bool(self._terms.level_minutes)
        self._lengths = {
            False: Entry("Level length", str(self._terms.level_hands), _level_length),
            True: Entry("Level length", str(self._terms.level_minutes or _USUAL_MINUTES), _level_length),
        }

    @property
    def stakes(self) -> TableStakes:
        return self._stakes.stakes

    @property
    def plan_fields(self) -> dict[str, Any]:
        least, most, entry = (
            each.value if each in self._typed else None for each in (self._least, self._most, self._entry)
        )
        hands, minutes = self._lengths[False].value, self._lengths[True].value * self._by_minutes
        return {
            "buy_in": self._buy_in.value,
            "freeze_out": replace(self._terms, entry=entry, level_hands=hands, level_minutes=minutes),
            "least_buy_in": None if self.is_freeze_out else least,
            "most_buy_in": None if self.is_freeze_out else most,
        }

    @property
    def problem(self) -> str:
        return self._stakes.problem or next(iter(self._faults.values()), "")

    @property
    def summary(self) -> str:
        limit = wording.betting_limit(self.stakes.on(self._game()))
        return f"{limit} · {short_dollars(self._buy_in.value)} each"

    @property
    def in_full(self) -> tuple[str, str]:
        stakes = wording.stakes(self.stakes.on(self._game()))
        each = f"{short_dollars(self._buy_in.value)} {'in chips' if self.is_freeze_out else 'buy-in'}"
        return _FORMATS[self.is_freeze_out], f"{stakes} · {each}"

    def set_ante(self, ante: int) -> None:
        self._stakes.pick_ante(ante)

    def take(self, rules: Rules) -> None:
        """House rules bring the stakes that they were saved with."""
        if (stakes := TableStakes.of(rules)) != self.stakes:
            self._stakes = StakesForm(stakes, self._follow_bet)
            self._follow_bet()

    def part(self, form: Form) -> Part:
        betting = panel("Betting", self._stakes.part(form), self._felt().share(), gap=20)
        chips = panel(
            "Chips",
            self._buy_in_part(form),
            rule(),
            self._freeze_out_part(form) if self.is_freeze_out else self._cash_part(form),
            aside=form.choice(_FORMATS, self.is_freeze_out, partial(setattr, self, "is_freeze_out")).tall(38),
            gap=18,
        )
        return Row(betting.share(), chips.wide(634))

    @property
    def _faults(self) -> dict[Entry[int], str]:
        buy_in, least = self._buy_in.value, self.stakes.bet + self.stakes.ante
        checks = {
            self._buy_in: buy_in < least and f"It must cover the ante and one bet, {short_dollars(least)}."
        }
        if self.is_freeze_out:
            checks |= {self._entry: False, self._lengths[self._by_minutes]: False}
        else:
            checks[self._least] = self._least.value > buy_in and "It cannot be more than the buy-in."
            checks[self._most] = self._most.value < buy_in and "It cannot be less than the buy-in."
        return {
            entry: entry.fault or f"{entry.label}: {fault}"
            for entry, fault in checks.items()
            if entry.fault or fault
        }

    def _field(self, form: Form, entry: Entry[int]) -> Part:
        return form.entry(entry, partial(self._typed.add, entry), faulty=entry in self._faults)

    def _felt(self) -> Part:
        stakes = self.stakes
        least = "Bet" if stakes.limit is Limit.FIXED else "Smallest bet"
        amounts = {"Ante": stakes.ante, least: stakes.bet, "Largest bet": stakes.max_bet}
        return _piles(amounts, wording.betting_sentence(stakes.on(self._game())))

    def _buy_in_part(self, form: Form) -> Part:
        entry = self._buy_in
        title = label("Starting chips") if self.is_freeze_out else form.term(label("Buy-in"), "buy-in")
        slider = form.slider("Buy-in bets", _BUY_IN_BETS, round(self._bets), self._slide)
        field = form.entry(entry, self._buy_in_typed, faulty=entry in self._faults).wide(150)
        bets = note(f"{counted(entry.value // self.stakes.bet, 'bet')} for each seat", align="right")
        return labeled(Row(title, Space(), bets), Row(slider, field))

    def _cash_part(self, form: Form) -> Part:
        about = (
            "Play for as long as you like, and leave with what is in front of you. "
            "Between hands anyone may rebuy or top up, to a stack within these bounds."
        )
        chips = _piles({"Each seat": self._buy_in.value}, "Play money only.")
        bounds = (labeled(entry.label, self._field(form, entry)) for entry in (self._least, self._most))
        return Column(
            Paragraph(about, fonts.regular(19), palette.SECONDARY), grid(bounds, 2), chips.share(), gap=22
        ).share()

    def _freeze_out_part(self, form: Form) -> Part:
        paid = {
            payouts: " / ".join(map(str, payouts)) + "%" if payouts[1:] else "Winner only"
            for payouts in (*PAYOUTS, self._terms.payouts)
        }
        late = {levels: counted(levels, "level") if levels else "None" for levels in _LATE_LEVELS}
        length = self._lengths[self._by_minutes]
        level = Row(
            form.entry(length).wide(150),
            form.choice(_BY_MINUTES, self._by_minutes, partial(setattr, self, "_by_minutes"))
            .tall(46)
            .share(),
        )
        bets = (self.stakes.times(multiple_at(each)).bet for each in range(_LEVELS_SHOWN))
        about = "No rebuys: play goes on until one player has every chip. The entries make up the prizes."
        return Column(
            Paragraph(about, fonts.regular(19), palette.SECONDARY),
            Row(
                labeled("Entry", self._field(form, self._entry)).wide(150),
                labeled(
                    "Paid places",
                    form.choice(paid, self._terms.payouts, partial(self._set_term, "payouts")).tall(46),
                ).share(),
            ),
            labeled(
                "Stakes rise every", level, note(f"Bets go {', '.join(map(short_dollars, bets))} and on up.")
            ),
            labeled(
                "Late entry",
                form.choice(late, self._terms.late_levels, partial(self._set_term, "late_levels")).tall(46),
            ),
            gap=32,
        )

    def _set_term(self, field: str, value: object) -> None:
        self._terms = replace(self._terms, **{field: value})

    def _follow_bet(self) -> None:
        self._slide(self._bets)

    def _slide(self, bets: float) -> None:
        self._bets = bets
        self._buy_in.put(short_dollars(max(1, min(MAX_AMOUNT, round(bets * self.stakes.bet)))))
        self._follow_buy_in()

    def _buy_in_typed(self) -> None:
        self._bets = self._buy_in.value / self.stakes.bet
        self._follow_buy_in()

    def _follow_buy_in(self) -> None:
        buy_in = self._buy_in.value
        usual = Plan(self._plan.rules, self._plan.players, buy_in).buy_in_range
        for entry, cents in zip((self._least, self._most, self._entry), (*usual, buy_in), strict=True):
            if entry not in self._typed:
                entry.put(short_dollars(cents))


def _piles(amounts: dict[str, int | None], words: str) -> Part:
    piles = (
        Column(
            Drawn(partial(_draw_chips, amount=amount)),
            Text(short_dollars(amount), fonts.bold(26), palette.MONEY, "center"),
            label(name, palette.ON_FELT, "center"),
            gap=0,
        ).share()
        for name, amount in amounts.items()
        if amount
    )
    return Boxed(
        Column(Row(*piles).share(), Paragraph(words, align="center"), gap=20), FELT, (10, 24, 24, 24)
    )


def _draw_chips(canvas: Canvas, area: FRect, amount: int) -> None:
    """At most three stacks. One of several large chips is changed for smaller ones, as for play."""
    largest, *smaller = (chip for chip in CHIPS if chip <= amount)
    stacks = Counter(in_chips(amount))
    if smaller and stacks[largest] > 1:
        stacks.update({largest: -1, smaller[0]: largest // smaller[0]})
    shown = sorted(stacks.items(), reverse=True)[:3]
    for index, (chip, count) in enumerate(shown):
        base = area.centerx + 82 * (index - (len(shown) - 1) / 2), area.bottom - 36
        draw_stack(canvas, chip, min(count, 6), base, 78)
