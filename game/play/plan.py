"""What is decided when a home table is set up."""

from collections.abc import Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from game.bots import CHARACTERS
from game.errors import InputError
from game.home import PRESETS, Rules
from game.home.rules import DEFAULT_PRESET, MAX_SEATS, MIN_SEATS
from game.home.seating import Player
from game.money import MAX_AMOUNT
from game.records.profiles import free_avatar
from game.records.tables import TableKind

HANDS_A_LEVEL = 3
_LEVELS = (1, 2, 3, 5, 8, 12, 20, 30, 50, 80)  # a freeze-out's stakes; they double from there on
_PLAIN, _WILD_MIDDLE = PRESETS[DEFAULT_PRESET], PRESETS["iron-cross-wild"]


class Options(Struct, frozen=True):
    games: tuple[Rules, ...] = ()  # if there are any, the dealer picks one for each hand
    dealer_calls_wild: bool = False  # on a plain Iron Cross table
    freeze_out: bool = False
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

    def __post_init__(self) -> None:
        if not MIN_SEATS <= len(self.players) <= MAX_SEATS:
            raise InputError(f"A table has {MIN_SEATS} to {MAX_SEATS} seats, not {len(self.players)}.")
        if len({player.id for player in self.players}) < len(self.players):
            raise InputError("A player can take only one seat.")
        if not any(player.is_person for player in self.players):
            raise InputError("A table needs at least one person.")
        if self.buy_in <= 0:
            raise InputError("The buy-in must be above zero.")

    @property
    def is_game_night(self) -> bool:
        return sum(player.is_person for player in self.players) > 1

    @property
    def kind(self) -> TableKind:
        return TableKind.GAME_NIGHT if self.is_game_night else TableKind.SOLO

    @property
    def title(self) -> str:
        return "Dealer’s choice" if self.options.games else self.rules.name

    def games(self, hand_number: int) -> tuple[Rules, ...]:
        """What the dealer of this hand may deal, at its stakes."""
        games = self.options.games or (self.rules,)
        if self.options.dealer_calls_wild and not self.options.games and is_plain(self.rules):
            games = (self.rules, _WILD_MIDDLE)
        times = self._level(hand_number)
        bet, ante = (min(MAX_AMOUNT, stake * times) for stake in (self.rules.bet, self.rules.ante))
        return tuple(game.at_stakes(bet, ante) for game in games)

    def _level(self, hand_number: int) -> int:
        level = (hand_number - 1) // HANDS_A_LEVEL if self.options.freeze_out else 0
        return _LEVELS[min(level, len(_LEVELS) - 1)] << max(0, level + 1 - len(_LEVELS))


def is_plain(rules: Rules) -> bool:
    return replace(rules, bet=_PLAIN.bet, ante=_PLAIN.ante) == _PLAIN


def next_bot(seated: Sequence[Player], after: str | None = None) -> Player:
    """The next character, in their order, who has no seat and would not be taken for someone who has."""
    start = next((at + 1 for at, character in enumerate(CHARACTERS) if character.name == after), 0)
    taken = {name.casefold() for player in seated for name in (player.name, player.character) if name}
    free = [each for each in (*CHARACTERS[start:], *CHARACTERS[:start]) if each.name.casefold() not in taken]
    faces = {player.avatar for player in seated}
    character = min(free or CHARACTERS, key=lambda each: each.avatar in faces)
    return Player(f"bot-{character.name}", character.name, character.avatar, character.level, character.name)


def new_person(seated: Sequence[Player]) -> Player:
    """A person who has yet to be named, and so has no profile."""
    first = sum(player.is_person for player in seated) + 1
    taken = {word.casefold() for player in seated for word in (player.id, player.name)}
    name = next(name for number in count(first) if (name := f"Player {number}").casefold() not in taken)
    return Player(name, name, free_avatar(seated))


def default_plan(people: Sequence[Player], seats: int = 6) -> Plan:
    players = list(people)
    while len(players) < seats:
        players.append(next_bot(players))
    return Plan(_PLAIN, tuple(players), 40 * _PLAIN.bet)
