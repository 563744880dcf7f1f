"""A variant of the home game is data: six presets and any house rule take one code path."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.cross import PLACES, Place
from game.errors import InputError
from game.ranking import Use, Wild

MIN_SEATS, MAX_SEATS = 2, 8
MAX_RAISES = 20

Round = tuple[Place, ...]
DEAL: Round = ()
_ONE_BY_ONE: tuple[Round, ...] = tuple((place,) for place in PLACES)


def default_ante(bet: int) -> int:
    """A tenth of the bet, rounded up to a cent."""
    return -(-bet // 10)


class Rules(Struct, frozen=True):
    """Money is in cents. Each of `rounds` lists the places turned before its betting; `DEAL` turns none."""

    name: str = "Iron Cross"
    hole_cards: int = 4
    use: Use = Use.TWO
    wild: Wild = Wild.NONE
    rounds: tuple[Round, ...] = _ONE_BY_ONE
    dealer_picks: bool = False
    bet: int = 5_00
    ante: int = 50
    max_raises: int = 3
    big_bet_rounds: int = 0

    def __post_init__(self) -> None:
        if self.hole_cards not in (4, 5):
            raise InputError("hole_cards must be 4 or 5.")
        if self.bet <= 0 or self.ante <= 0:
            raise InputError("bet and ante must be above zero.")
        if not 0 <= self.max_raises <= MAX_RAISES:
            raise InputError(f"max_raises must be from 0 to {MAX_RAISES}.")
        _check_rounds(self.rounds)
        if not 0 <= self.big_bet_rounds <= len(self.rounds):
            raise InputError(f"big_bet_rounds must be from 0 to {len(self.rounds)}, the number of rounds.")

    def bet_size(self, round_index: int) -> int:
        is_big = round_index >= len(self.rounds) - self.big_bet_rounds
        return self.bet * 2 if is_big else self.bet

    @property
    def has_preset_name(self) -> bool:
        return any(preset.name == self.name for preset in PRESETS.values())

    def at_stakes(self, bet: int, ante: int | None = None) -> Self:
        return replace(self, bet=bet, ante=default_ante(bet) if ante is None else ante)


def _check_rounds(rounds: tuple[Round, ...]) -> None:
    if DEAL in rounds[1:]:
        raise InputError('rounds: "deal" can only come first.')
    listed = [place for places in rounds for place in places]
    for place in PLACES:
        if place not in listed:
            raise InputError(f"rounds: {place} is missing. Each place of the cross is turned once.")
        if listed.count(place) > 1:
            raise InputError(f"rounds: {place} is listed twice. Each place of the cross is turned once.")
    if rounds[-1] != (Place.MIDDLE,):
        raise InputError("rounds: the middle comes last, and alone.")


DEFAULT_PRESET = "iron-cross"
PRESETS = {
    "iron-cross": Rules(),
    "iron-cross-five": Rules("Five-card", hole_cards=5),
    "iron-cross-wild": Rules("Wild middle", wild=Wild.MIDDLE),
    "iron-cross-four-round": Rules(
        "Four rounds", rounds=(DEAL, (Place.LEFT, Place.RIGHT), (Place.TOP, Place.BOTTOM), (Place.MIDDLE,))
    ),
    "criss-cross": Rules("Criss Cross", use=Use.ANY, rounds=(DEAL, *_ONE_BY_ONE)),
    "criss-cross-wild": Rules(
        "Criss Cross wild",
        hole_cards=5,
        use=Use.ANY,
        wild=Wild.MIDDLE_AND_HOLE,
        rounds=(DEAL, *_ONE_BY_ONE),
        dealer_picks=True,
    ),
}
