"""A control for every key of a house rules file."""

from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import asdict

from game.cards import RANKS, rank_symbol
from game.errors import RulesError
from game.home import Rules, wording
from game.home.rules import MAX_HOLE_CARDS, MIN_HOLE_CARDS, Split
from game.names import parse_name
from game.play.plan import TableStakes
from game.records.typed import as_whole
from scenes.setup.board_pages import BoardPages
from scenes.tables.home.stakes_form import StakesForm
from scenes.widgets.form import Entry, Form
from scenes.widgets.layout import Column, Part, Row, rule
from scenes.widgets.parts import label, labeled, note


class EditorPage(StrEnum):
    CARDS = "Cards and pot"
    LAYOUT = "Layout"
    LINES = "Lines"
    ROUNDS = "Rounds"
    BETTING = "Betting"


class Problem(NamedTuple):
    words: str
    page: EditorPage | None  # on which it is put right
    key: str = ""
    places: tuple[str, ...] = ()


KEYS = {
    EditorPage.CARDS: (
        "hole_cards",
        "use",
        "wild",
        "wild_ranks",
        "split",
        "qualifier",
        "declare",
        "bet_after_declare",
    ),
    EditorPage.LAYOUT: ("layout",),
    EditorPage.LINES: ("lines",),
    EditorPage.ROUNDS: ("rounds", "dealer_picks"),
    EditorPage.BETTING: ("limit", "bet", "ante", "max_bet", "max_raises", "big_bet_rounds"),
}
_PAGES = {key: page for page, keys in KEYS.items() for key in keys}
_HOLE_CARDS = {count: str(count) for count in range(MIN_HOLE_CARDS, MAX_HOLE_CARDS + 1)}
_RANKS = {rank: rank_symbol(rank) for rank, _ in enumerate(RANKS, 2)}
# By qualifier and declare.
_LOWS = {(False, False): "Any low", (True, False): wording.QUALIFIER, (False, True): "Declare"}


class RulesForm:
    """`rules` are the last that could be played. While there is a `problem`, what was entered stays."""

    def __init__(self, form: Form, rules: Rules) -> None:
        self._form, self.page = form, EditorPage.CARDS
        self._board = BoardPages(form, rules)
        self.load(rules)

    def load(self, rules: Rules) -> None:
        self._playable, self._picked = rules, asdict(rules)
        self.name = Entry("Name", rules.name, parse_name)
        self._counts = {
            "max_raises": Entry("Raises a round", str(rules.max_raises), as_whole),
            "big_bet_rounds": Entry("Doubled rounds", str(rules.big_bet_rounds), as_whole),
        }
        self._stakes = StakesForm(TableStakes.of(rules))
        self._board.load(rules)

    @property
    def rules(self) -> Rules:
        self._refusal()
        return self._playable

    @property
    def problem(self) -> Problem | None:
        if self.name.fault:
            return Problem(self.name.fault, None)
        faults = (each.fault for each in self._counts.values() if each.fault)
        if typed := self._stakes.problem or next(faults, ""):
            return Problem(typed, EditorPage.BETTING)
        error = self._refusal()
        return Problem(error.cause, _PAGES[error.key], error.key, error.places) if error else None

    def part(self, problem: Problem | None) -> Part:
        at_fault = problem.places if problem else ()
        match self.page:
            case EditorPage.CARDS:
                return self._cards()
            case EditorPage.LAYOUT:
                return self._board.layout(at_fault)
            case EditorPage.LINES:
                return self._board.lines(at_fault)
            case EditorPage.ROUNDS:
                return self._board.rounds(
                    at_fault, self._switch("dealer_picks", "The dealer picks the order")
                )
            case EditorPage.BETTING:
                return self._betting(problem.key if problem else "")

    def _refusal(self) -> RulesError | None:
        typed: dict[str, Any] = {
            key: each.value for key, each in (self._counts | {"name": self.name}).items()
        }
        given = self._picked | typed | asdict(self._stakes.stakes) | self._board.design.fields
        try:
            self._playable = Rules(**given)
        except RulesError as error:
            return error
        return None

    def _cards(self) -> Part:
        form, picked = self._form, self._picked
        splits = picked["split"] is Split.HIGH_LOW
        ranks = form.choices(_RANKS, picked["wild_ranks"], self._pick_rank)
        lows = form.choice(
            _LOWS, splits and (picked["qualifier"], picked["declare"]), self._pick_low, enabled=splits
        )
        return Column(
            Row(
                labeled(
                    form.term(label("Hole cards"), "hole cards"), self._choice("hole_cards", _HOLE_CARDS)
                ).share(),
                labeled("Of which", self._choice("use", wording.USE_CHOICES)).share(),
                gap=20,
            ),
            labeled("The Middle card", self._choice("wild", wording.WILD_CHOICES)),
            labeled(form.term(label("Wild ranks, up to two"), "wild rank"), ranks),
            rule(),
            Row(
                labeled(
                    form.term(label("High or low"), "low"),
                    form.choice(wording.SPLIT_CHOICES, picked["split"], self._pick_split),
                ).share(),
                labeled(form.term(label("Qualifier or declare"), "qualifier"), lows).share(),
                gap=20,
            ),
            self._switch(
                "bet_after_declare",
                "Bet after the declare",
                "One more round, once the tokens are turned",
                enabled=picked["declare"],
            ),
            gap=32,
        )

    def _betting(self, faulty: str) -> Part:
        capped = self._stakes.stakes.limit.caps_raises
        notes = {
            "max_raises": "The first bet is not counted" if capped else "Not counted under this limit",
            "big_bet_rounds": "How many last rounds have a double bet",
        }
        counts = (
            labeled(entry.label, self._form.entry(entry, faulty=key == faulty), note(notes[key])).share()
            for key, entry in self._counts.items()
        )
        return Column(self._stakes.part(self._form, gap=18), Row(*counts, gap=28), gap=18)

    def _choice(self, key: str, options: dict[Any, str]) -> Part:
        return self._form.choice(options, self._picked[key], partial(self._picked.__setitem__, key))

    def _switch(self, key: str, title: str, words: str = "", *, enabled: bool = True) -> Part:
        return self._form.switch(
            title, self._picked[key], partial(self._picked.__setitem__, key), words, enabled=enabled
        )

    def _pick_rank(self, rank: int) -> None:
        self._picked["wild_ranks"] = tuple({*self._picked["wild_ranks"]} ^ {rank})

    def _pick_split(self, split: Split) -> None:
        if split is not self._picked["split"]:
            self._picked["split"] = split
            self._pick_low((False, False))

    def _pick_low(self, way: tuple[bool, bool]) -> None:
        self._picked["qualifier"], self._picked["declare"] = way
        self._picked["bet_after_declare"] &= self._picked["declare"]
