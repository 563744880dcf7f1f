"""Planning a visit to a casino, and rehearsing it."""

import re
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.casino import PayTable
from game.chances import roughly
from game.coach.casino.prospects import MOST_HANDS
from game.coach.casino.rehearsal import Report
from game.coach.casino.trip import Forecast, Trip, forecast
from game.errors import InputError
from game.money import dollars, parse_amount, short_dollars
from game.play.rehearsal import Rehearsal
from game.play.scores import Scores
from game.plurals import counted
from game.records.typed import as_whole
from scenes.practice.figures import Figure, dimmed, edge_percent, figure_row, in_the_middle, pays_note
from scenes.practice.rehearsal_table import RehearsalScene
from scenes.practice.report import ReportPage
from scenes.practice.tab import CasinoTab, TabHolder
from scenes.stage import fonts, palette
from scenes.widgets.action_bar import Offer
from scenes.widgets.chart import Series, draw_chart
from scenes.widgets.form import Entry
from scenes.widgets.layout import Column, Drawn, Part, Row, Space, grid, rule
from scenes.widgets.parts import Paragraph, label, labeled, panel

_SETTING = "trip"
_FIRST_RELEASE = "rehearsal"  # its setting held a budget and an ante
_AMOUNTS = {"budget": "Budget", "ante": "Each ante", "minimum": "Table minimum", "maximum": "Table maximum"}
_OPTIONAL = {"bonus": "Bonus bet", "cap": "Payout cap"}
_NUMBERS = {
    "pace": ("Hands an hour", 200),
    "chance": ("Chance to last, %", 99),
    "hands": ("Hands to rehearse", MOST_HANDS),
}
_FIELDS = ("minimum", "maximum", "cap", "budget", "ante", "bonus", "hours", "pace", "chance")
_ABOUT = (
    "A rehearsal is played as in a casino: on this budget, with no coach and nobody naming your hands. "
    "Your bankroll and history are not touched."
)
_TERMS = (
    "The table’s minimum and maximum are on one ante. A payout cap is the most that the casino pays on one "
    "hand, bonus aside: look for it on the table’s sign. For its pays, use the Pay table tab."
)
_PAGES = {False: "The plan", True: "Your report"}


def _amount_or_none(typed: str) -> int:
    return 0 if typed.strip().casefold() in ("", "none") else parse_amount(typed, allow_zero=True)


def _number(most: int, typed: str) -> int:
    if not 1 <= (number := as_whole(typed.strip().removesuffix("%").strip())) <= most:
        raise InputError(f"Choose from 1 to {most:,}.")
    return number


def _hours(typed: str) -> float:
    number = typed.strip().replace(",", ".")
    if not (re.fullmatch(r"[0-9]{0,2}\.[0-9]{1,2}|[0-9]{1,2}\.?", number) and 0 < float(number) <= 24):
        raise InputError("Write up to 24, such as 3 or 2.5.")
    return float(number)


class TripTab(CasinoTab):
    title = "Trip"

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice)
        self._entries: dict[str, Entry[Any]] = {"hours": Entry("Hours", "1", _hours)}
        self._entries |= {key: Entry(title, "1", parse_amount) for key, title in _AMOUNTS.items()}
        self._entries |= {key: Entry(title, "", _amount_or_none) for key, title in _OPTIONAL.items()}
        self._entries |= {
            key: Entry(title, "1", partial(_number, most)) for key, (title, most) in _NUMBERS.items()
        }
        self.trip = self._saved()
        for key, entry in self._entries.items():
            value = getattr(self.trip, key)
            is_money = key in _AMOUNTS or key in _OPTIONAL
            entry.put((short_dollars(value) if value else "None") if is_money else f"{value:g}")
        self._forecast, self._found = self.pending(Forecast), self.pending(Report)
        self._fault, self._reporting = "", False
        self._waiting: Rehearsal | None = None  # left to be finished later
        self._report: ReportPage | None = None
        self._returning = True  # from the table, or from another sitting
        self.uncovered()

    def uncovered(self) -> None:
        self._toll = Scores(self.app.club).toll()
        if self._returning:
            latest = Rehearsal.kept(self.app.club, self.app.executor)
            self._waiting = latest if latest and not latest.finished else None
            self.report_on(latest if latest and latest.finished and latest.all_grades else None)
        self._returning = False

    def report_on(self, played: Rehearsal | None) -> None:
        self._found.forget()
        self._report = ReportPage(self.practice, played, self._found) if played else None
        self._reporting = played is not None

    def take_up(self, paytable: PayTable) -> None:
        self._ask()

    def content(self) -> Part:
        form, waiting = self.form, self._waiting

        def field(key: str) -> Part:
            entry = self._entries[key]
            return labeled(label(entry.label, palette.BRASS), form.entry(entry, self._edited))

        offers = [Offer("Start the rehearsal", "Enter", palette.RAISE, None if self._fault else self._start)]
        if waiting:
            offers = [
                Offer("End it here", "", palette.PLAIN, partial(self._end, waiting)),
                Offer("Resume", "Enter", palette.RAISE, partial(self._play, waiting), 1.4),
            ]
        about = Paragraph(_so_far(waiting) if waiting else _ABOUT, fonts.regular(19), palette.SECONDARY)
        before = panel(
            "Before you go",
            grid(map(field, _FIELDS), 3),
            Paragraph(
                self._fault or _TERMS, fonts.regular(19), palette.BAD if self._fault else palette.SECONDARY
            ).share(),
            rule(),
            about,
            field("hands").wide(220),
            form.actions(*offers),
            aside=pays_note(self.practice.paytable),
            gap=18,
        )
        pages = form.choice(
            _PAGES, self._reporting, self._turn, enabled=lambda page: bool(self._report) or not page
        )
        page = self._report.part(form) if self._report and self._reporting else self._plan()
        return Row(before.wide(600), panel("", Row(pages.wide(320), Space()), page.share(), padding=(18, 20)))

    def _plan(self) -> Part:
        trip, told = self.trip, self._forecast.answer
        if told is None:
            return Space() if self._fault else in_the_middle()
        time, cost = f"{trip.hours:g} hour{'s' * (trip.hours != 1)}", told.hourly_cost
        figures = (
            Figure("Bring", short_dollars(told.budget_needed), f"to last {time}, {trip.chance} times in 100"),
            Figure(
                f"{short_dollars(trip.budget)} lasts", roughly(told.chance_to_last), f"of visits of {time}"
            ),
            Figure(
                "An hour costs" if cost >= 0 else "An hour wins",
                dollars(abs(cost)),
                "on average, played perfectly",
            ),
            Figure("A hand puts up", dollars(told.average_wager), "on average, all bets together"),
        )
        words = [f"The house edge is {edge_percent(told.house_edge)} with perfect play."]
        if trip.bonus:
            verb = "costs" if told.hourly_bonus_cost >= 0 else "wins"
            words.append(f"The bonus {verb} {dollars(abs(told.hourly_bonus_cost))} an hour.")
        if trip.cap:
            words.append(
                f"The cap costs {dollars(told.hourly_cap_cost)} an hour, even if you bet with it in mind."
            )
        if (toll := self._toll).hands and not self.practice.paytable.is_home_made:
            lost = toll.cost(trip.ante, trip.pace)
            seen = counted(toll.hands, "hand")
            words.append(f"Going by your {seen} so far, your mistakes would add {dollars(lost)} an hour.")
        series = [
            Series(told.needed_to_last, palette.MONEY, "To bring", filled=True),
            Series(
                [(at, trip.budget) for at in (0, told.needed_to_last[-1][0])], palette.TEXT, "Budget", True
            ),
        ]
        plan = Column(
            figure_row(figures),
            Paragraph(" ".join(words), fonts.regular(19)),
            Drawn(partial(draw_chart, series=series, y_label=short_dollars, x_unit="hours")),
            gap=18,
        )
        return dimmed(plan) if self._fault or self._forecast.waiting else plan

    def _saved(self) -> Trip:
        match self.app.club.setting(_FIRST_RELEASE, [], list[int]):
            case [budget, ante]:
                first = Trip(budget, ante, minimum=ante, maximum=max(ante, Trip().maximum))
            case _:
                first = Trip()
        return self.app.club.setting(_SETTING, first)

    def _turn(self, reporting: bool) -> None:
        self._reporting = reporting

    def _edited(self) -> None:
        self._reporting = False
        self._ask()
        if not self._fault:
            self.app.club.set_setting(_SETTING, self.trip)

    def _ask(self) -> None:
        self._fault = next((entry.fault for entry in self._entries.values() if entry.fault), "")
        trip = replace(self.trip, **{key: entry.value for key, entry in self._entries.items()})
        try:
            trip.check()
        except InputError as error:
            self._fault = self._fault or str(error)
        if not self._fault:
            self.trip = trip
            self._forecast.ask(forecast, self.practice.paytable, trip)

    def _start(self) -> None:
        app, trip = self.app, self.trip
        paytable = trip.under_cap(self.practice.paytable)
        self._play(Rehearsal(app.club, paytable, trip.stakes, trip.budget, trip.hands, app.executor))

    def _end(self, rehearsal: Rehearsal) -> None:
        rehearsal.end()
        self._returning = True
        self.uncovered()

    def _play(self, rehearsal: Rehearsal) -> None:
        self._returning = True
        self.app.stack.push(RehearsalScene(self.app, rehearsal))


def _so_far(rehearsal: Rehearsal) -> str:
    return (
        f"A rehearsal is waiting: {rehearsal.hands_played} of {rehearsal.length} hands played, with "
        f"{short_dollars(rehearsal.stakes.ante)} antes on a budget of {short_dollars(rehearsal.budget)}. "
        "Resume it, or end it here for a report on the decisions made so far."
    )
