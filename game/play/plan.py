"""What is decided when a home table is set up."""

import re
from collections.abc import Sequence
from itertools import count
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.bots import CHARACTERS
from game.bots.characters import CHARACTERS_BY_NAME, Character
from game.errors import InputError
from game.home import PRESETS, Rules
from game.home.rules import DEFAULT_PRESET, MAX_SEATS, MIN_SEATS, Limit
from game.home.seating import Player
from game.money import MAX_AMOUNT
from game.play.challenge import Challenge
from game.play.freeze_out import FreezeOut, multiple_at
from game.records.profiles import free_avatar
from game.records.tables import TableKind

_PLAIN, _WILD_MIDDLE = PRESETS[DEFAULT_PRESET], PRESETS["iron-cross-wild"]


class TableStakes(Struct, frozen=True):
    """The part of the rules that belongs to the table, whichever game is dealt."""

    bet: int
    ante: int
    limit: Limit = Limit.FIXED
    max_bet: int | None = None  # under a spread limit

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(rules.bet, rules.ante, rules.limit, rules.max_bet)

    def on(self, rules: Rules) -> Rules:
        return rules.at_stakes(self.bet, self.ante, self.limit, self.max_bet)

    def times(self, multiple: int) -> Self:
        bet, ante = (min(MAX_AMOUNT, stake * multiple) for stake in (self.bet, self.ante))
        return replace(
            self, bet=bet, ante=ante, max_bet=self.max_bet and min(MAX_AMOUNT, self.max_bet * multiple)
        )


class Options(Struct, frozen=True):
    games: tuple[Rules, ...] = ()  # if there are any, the dealer picks one for each hand
    dealer_calls_wild: bool = False  # on a plain Iron Cross table
    freeze_out: bool = False
    see_rest: bool = False  # after an uncontested pot, anyone may ask what would have come
    muck: bool = False  # a hand that wins no share is not shown
    # These are for people who share the screen.
    curtain: bool = False
    peek_toggles: bool = False
    coach: bool = False


class Plan(Struct, frozen=True):
    """The stakes of `rules` are the table's, whichever game is dealt."""

    rules: Rules
    players: tuple[Player, ...]
    buy_in: int
    options: Options = Options()
    freeze_out: FreezeOut = FreezeOut()  # the terms, if the options make it one
    least_buy_in: int | None = None
    most_buy_in: int | None = None
    challenge: Challenge | None = None

    def __post_init__(self) -> None:
        if not MIN_SEATS <= len(self.players) <= MAX_SEATS:
            raise InputError(f"A table has {MIN_SEATS} to {MAX_SEATS} seats, not {len(self.players)}.")
        if len({player.id for player in self.players}) < len(self.players):
            raise InputError("A player can take only one seat.")
        if not any(player.is_person for player in self.players):
            raise InputError("A table needs at least one person.")
        if self.buy_in <= 0:
            raise InputError("The buy-in must be above zero.")
        if not 0 < self.buy_in_range[0] <= self.buy_in <= self.buy_in_range[1]:
            raise InputError("The buy-in must lie between the table’s least and most.")
        if self.options.freeze_out and len(self.freeze_out.payouts) > len(self.players):
            raise InputError(
                f"{len(self.players)} players cannot fill {len(self.freeze_out.payouts)} paid places."
            )

    @property
    def buy_in_range(self) -> tuple[int, int]:
        """The least and the most that a stack may be after buying in or topping up."""
        least = max(1, self.buy_in // 4) if self.least_buy_in is None else self.least_buy_in
        most = max(self.buy_in, min(MAX_AMOUNT, 2 * self.buy_in))
        return least, most if self.most_buy_in is None else self.most_buy_in

    @property
    def entry(self) -> int:
        """What it costs to enter, if this is a freeze-out."""
        return self.freeze_out.entry or self.buy_in

    @property
    def is_game_night(self) -> bool:
        return sum(player.is_person for player in self.players) > 1

    @property
    def kind(self) -> TableKind:
        if self.challenge:
            return self.challenge.kind
        return TableKind.GAME_NIGHT if self.is_game_night else TableKind.SOLO

    @property
    def title(self) -> str:
        return self.challenge.title if self.challenge else self.game_title

    @property
    def game_title(self) -> str:
        return "Dealer’s choice" if self.options.games else self.rules.title

    def stakes(self, level: int = 0) -> TableStakes:
        return TableStakes.of(self.rules).times(multiple_at(level))

    def games(self, level: int = 0) -> tuple[Rules, ...]:
        """What a dealer may deal, at the stakes of this level of a freeze-out."""
        games = self.options.games or (self.rules,)
        if self.options.dealer_calls_wild and not self.options.games and is_plain(self.rules):
            games = (self.rules, _WILD_MIDDLE)
        return tuple(map(self.stakes(level).on, games))


def is_plain(rules: Rules) -> bool:
    return TableStakes.of(_PLAIN).on(rules) == _PLAIN


def next_bot(seated: Sequence[Player], after: str | None = None) -> Player:
    """The next character, in their order, who has no seat and would not be taken for someone who has."""
    start = next((at + 1 for at, character in enumerate(CHARACTERS) if character.name == after), 0)
    taken = {name.casefold() for player in seated for name in (player.name, player.character) if name}
    free = [each for each in (*CHARACTERS[start:], *CHARACTERS[:start]) if each.name.casefold() not in taken]
    faces = {player.avatar for player in seated}
    return bot_for(min(free or CHARACTERS, key=lambda each: each.avatar in faces))


def bot_for(character: Character) -> Player:
    return Player(f"bot-{character.name}", character.name, character.avatar, character.level, character.name)


def bot_named(name: str) -> Player:
    return bot_for(CHARACTERS_BY_NAME[name])


def new_person(seated: Sequence[Player]) -> Player:
    """A person who has yet to be named, and so has no profile."""
    first = sum(player.is_person for player in seated) + 1
    taken = {word.casefold() for player in seated for word in (player.id, player.name)}
    name = next(name for number in count(first) if (name := f"Player {number}").casefold() not in taken)
    return Player(name, name, free_avatar(seated))


def with_own_face(person: Player, others: Sequence[Player]) -> Player:
    """With another, if one of the others has theirs."""
    is_taken = any(each.avatar == person.avatar and each.id != person.id for each in others)
    return replace(person, avatar=free_avatar(others)) if is_taken else person


def has_no_name_yet(person: Player) -> bool:
    return re.fullmatch(r"Player \d+", person.name) is not None


def default_plan(people: Sequence[Player], seats: int = 6) -> Plan:
    players = list(people)
    while len(players) < seats:
        players.append(next_bot(players))
    return Plan(_PLAIN, tuple(players), 40 * _PLAIN.bet)
