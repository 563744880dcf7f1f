"""A variant of the home game is data: every game and any house rule take one code path."""

from enum import StrEnum
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict, force_setattr

from game.cards import DECK
from game.errors import RulesError
from game.home.sides import Side
from game.layouts import MIDDLE, Layout, Places, layout_of, places_named
from game.money import short_dollars
from game.ranking import Use, Wild

MIN_SEATS, MAX_SEATS = 2, 8
MIN_HOLE_CARDS, MAX_HOLE_CARDS = 2, 5
MAX_RAISES = 20
MAX_WILD_RANKS = 2
SPREAD_BETS = 4  # the top of a spread, unless it is given
UNNAMED = "House rules"

Round = Places
DEAL: Round = ()

_RANKS = {card.rank for card in DECK}
_NAME_AND_STAKES = ("name", "bet", "ante", "limit", "max_bet")


class Split(StrEnum):
    HIGH = "high"
    LOW = "low"
    HIGH_LOW = "high-low"


class Limit(StrEnum):
    FIXED = "fixed"
    SPREAD = "spread"
    POT = "pot"
    NONE = "none"

    @property
    def caps_raises(self) -> bool:
        return self in (Limit.FIXED, Limit.SPREAD)


def default_ante(bet: int) -> int:
    """A tenth of the bet, rounded up to a cent."""
    return -(-bet // 10)


class Rules(Struct, frozen=True):
    """Money is in cents. Each of `rounds` lists the places turned before its betting; `DEAL` turns none.

    Left out, `lines` are the layout's own, `rounds` turn one card each, and a spread goes to four bets.
    Saved hands leave out what is at its default, so a default never changes.
    """

    name: str = "Iron Cross"
    hole_cards: int = 4
    use: Use = Use.TWO
    wild: Wild = Wild.NONE
    rounds: tuple[Round, ...] = ()
    dealer_picks: bool = False
    bet: int = 5_00
    ante: int = 50
    max_raises: int = 3
    big_bet_rounds: int = 0
    layout: str | tuple[str, ...] = "cross"  # a name, or rows of places
    lines: tuple[Places, ...] = ()
    wild_ranks: tuple[int, ...] = ()
    split: Split = Split.HIGH
    qualifier: bool = False
    declare: bool = False
    bet_after_declare: bool = False
    limit: Limit = Limit.FIXED
    max_bet: int | None = None  # under a spread only

    def __post_init__(self) -> None:
        force_setattr(self, "layout", self.layout if isinstance(self.layout, str) else tuple(self.layout))
        board = layout_of(self.layout, tuple(map(tuple, self.lines)))
        max_bet = SPREAD_BETS * self.bet if self.max_bet is None else self.max_bet
        force_setattr(self, "lines", board.lines)
        force_setattr(self, "rounds", tuple(map(places_named, self.rounds)) or board.one_by_one)
        force_setattr(self, "wild_ranks", tuple(sorted(set(self.wild_ranks))))
        for field, kind in (("use", Use), ("wild", Wild), ("split", Split), ("limit", Limit)):
            force_setattr(self, field, kind(getattr(self, field)))
        force_setattr(self, "max_bet", max_bet if self.limit is Limit.SPREAD else None)
        for check in (_check_cards, _check_rounds, _check_split, _check_betting):
            check(self)

    @property
    def board(self) -> Layout:
        return layout_of(self.layout, self.lines)

    @property
    def places(self) -> Places:
        return self.board.places

    @property
    def plays_high(self) -> bool:
        return self.split is not Split.LOW

    @property
    def plays_low(self) -> bool:
        return self.split is not Split.HIGH

    @property
    def plays_both(self) -> bool:
        return self.split is Split.HIGH_LOW

    @property
    def sides(self) -> list[Side]:
        return [Side.HIGH] * self.plays_high + [Side.LOW] * self.plays_low

    @property
    def betting_rounds(self) -> int:
        return len(self.rounds) + self.bet_after_declare

    @property
    def game(self) -> str | None:
        """The key in `GAMES` of the same game, under whatever name and at whatever stakes."""
        return _KEYS_BY_PLAY.get(_play(self))

    @property
    def title(self) -> str:
        return title_of(self.name)

    @property
    def has_preset_name(self) -> bool:
        return any(game.name == self.name for game in GAMES.values())

    def bet_size(self, round_index: int) -> int:
        """The least bet. The round after a declare is at the last round's size."""
        is_big = min(round_index, len(self.rounds) - 1) >= len(self.rounds) - self.big_bet_rounds
        return self.bet * 2 if is_big else self.bet

    def max_rise(self, round_index: int) -> int | None:
        """The top of the spread, or None under another limit."""
        return self.max_bet and self.max_bet * self.bet_size(round_index) // self.bet

    def at_stakes(
        self, bet: int, ante: int | None = None, limit: Limit | None = None, max_bet: int | None = None
    ) -> Self:
        """Without `limit` the rules keep their own, and a spread keeps its proportion."""
        if limit is None and max_bet is None and self.max_bet:
            max_bet = self.max_bet * bet // self.bet
        ante = default_ante(bet) if ante is None else ante
        return self.changed(bet=bet, ante=ante, limit=limit or self.limit, max_bet=max_bet)

    def changed(self, **given: Any) -> Self:
        """A new layout brings its own lines and rounds, and a qualifier or declare that cannot stay goes."""
        fields = asdict(self)
        if given.get("layout", self.layout) != self.layout:
            fields |= {"lines": (), "rounds": ()}
        if given.get("split", self.split) != Split.HIGH_LOW:
            fields |= {"qualifier": False, "declare": False}
        if given.get("declare"):
            fields["qualifier"] = False
        if not given.get("declare", fields["declare"]):
            fields["bet_after_declare"] = False
        return type(self)(**fields | given)

    def retitled(self) -> Self:
        """Rules that bear the name of a game which they are not take the name of what they are."""
        if not self.has_preset_name:
            return self
        return self.changed(name=GAMES[self.game].name if self.game else UNNAMED)


def _play(rules: Rules) -> tuple[object, ...]:
    return tuple(value for field, value in asdict(rules).items() if field not in _NAME_AND_STAKES)


def _check_cards(rules: Rules) -> None:
    if not MIN_HOLE_CARDS <= rules.hole_cards <= MAX_HOLE_CARDS:
        cause = f"A player gets {MIN_HOLE_CARDS} to {MAX_HOLE_CARDS} hole cards, not {rules.hole_cards}."
        raise RulesError(cause, "hole_cards")
    if rules.wild != Wild.NONE and not rules.board.has_middle:
        raise RulesError("This wild needs a place called middle, and the layout has none.", "wild")
    if len(rules.wild_ranks) > MAX_WILD_RANKS:
        raise RulesError(
            f"At most {MAX_WILD_RANKS} ranks are wild, not {len(rules.wild_ranks)}.", "wild_ranks"
        )
    if not _RANKS.issuperset(rules.wild_ranks):
        raise RulesError("A rank is a number from 2 to 14, the ace.", "wild_ranks")


def _check_rounds(rules: Rules) -> None:
    if DEAL in rules.rounds[1:]:
        raise RulesError('"deal" can only come first.', "rounds")
    listed, places = [place for turned in rules.rounds for place in turned], rules.places
    for place in (*listed, *places):
        if place not in places:
            raise RulesError(f"{place} is not in the layout, which has: {', '.join(places)}.", "rounds")
        if listed.count(place) != 1:
            fault = "listed twice" if place in listed else "missing"
            raise RulesError(f"{place} is {fault}. Each place is turned once.", "rounds", (place,))
    if MIDDLE in places and rules.rounds[-1] != (MIDDLE,):
        raise RulesError("The middle comes last, and alone.", "rounds", (MIDDLE,))


def _check_split(rules: Rules) -> None:
    if rules.qualifier and rules.split is not Split.HIGH_LOW:
        raise RulesError("Eight or better needs a high-low split.", "qualifier")
    if rules.declare and rules.split is not Split.HIGH_LOW:
        raise RulesError("A declare needs a high-low split.", "declare")
    if rules.qualifier and rules.declare:
        raise RulesError("Eight or better does not go with a declare. Turn one of them off.", "qualifier")
    if rules.bet_after_declare and not rules.declare:
        raise RulesError("There is no declare to bet after.", "bet_after_declare")


def _check_betting(rules: Rules) -> None:
    for key, amount in (("bet", rules.bet), ("ante", rules.ante)):
        if amount <= 0:
            raise RulesError(f"The {key} must be above zero.", key)
    if rules.max_bet is not None and rules.max_bet < rules.bet:
        raise RulesError(f"The top of the spread is below the bet of {short_dollars(rules.bet)}.", "max_bet")
    if not 0 <= rules.max_raises <= MAX_RAISES:
        raise RulesError(f"A round allows from 0 to {MAX_RAISES} raises.", "max_raises")
    if not 0 <= rules.big_bet_rounds <= len(rules.rounds):
        cause = f"The bet can double in from 0 to {len(rules.rounds)} rounds, which is all of them."
        raise RulesError(cause, "big_bet_rounds")


def title_of(name: str) -> str:
    """What the screen calls a game. Files, saves and the lab keep its name."""
    return _TITLES.get(name, name)


def _rounds(written: str) -> tuple[Round, ...]:
    return tuple(DEAL if each == "deal" else tuple(each.split()) for each in written.split(", "))


_FROM_THE_DEAL = _rounds("deal, top, right, bottom, left, middle")

DEFAULT_PRESET = "iron-cross"
PRESETS = {
    "iron-cross": Rules(),
    "iron-cross-five": Rules("Five-card", hole_cards=5),
    "iron-cross-wild": Rules("Wild middle", wild=Wild.MIDDLE),
    "iron-cross-four-round": Rules("Four rounds", rounds=_rounds("deal, left right, top bottom, middle")),
    "criss-cross": Rules("Criss Cross", use=Use.ANY, rounds=_FROM_THE_DEAL),
    "criss-cross-wild": Rules(
        "Criss Cross wild",
        hole_cards=5,
        use=Use.ANY,
        wild=Wild.MIDDLE_AND_HOLE,
        rounds=_FROM_THE_DEAL,
        dealer_picks=True,
    ),
}
GAMES = PRESETS | {
    "high-low": Rules("High-low", split=Split.HIGH_LOW, qualifier=True),
    "declare": Rules("Declare", split=Split.HIGH_LOW, declare=True),
    "deuces-wild": Rules("Deuces wild", wild_ranks=(2,)),
    "southern-cross": Rules(
        "Southern Cross",
        layout="southern-cross",
        hole_cards=5,
        use=Use.ANY,
        rounds=_rounds("far-top far-bottom, far-left far-right, top bottom, left right, middle"),
    ),
    "elevator": Rules(
        "Elevator",
        layout="elevator",
        use=Use.ANY,
        rounds=_rounds("top-left bottom-right, top-right bottom-left, left right, middle"),
    ),
    "tic-tac-toe": Rules(
        "Tic-tac-toe",
        layout="tic-tac-toe",
        hole_cards=2,
        rounds=_rounds("deal, top-left top top-right, bottom-left bottom bottom-right, left right, middle"),
    ),
    "cincinnati": Rules(
        "Cincinnati",
        layout="row",
        hole_cards=5,
        use=Use.ANY,
        rounds=_rounds("deal, first, second, third, fourth, fifth"),
    ),
}
# On screen, Criss Cross is only the casino game.
_TITLES = {"Criss Cross": "Any five", "Criss Cross wild": "Any five wild"}
_KEYS_BY_PLAY = {_play(rules): key for key, rules in GAMES.items()}
