"""A day's game, company and cards, which follow from the date alone."""

from datetime import date
from hashlib import sha256

from game.home import GAMES, Rules
from game.home.seating import Player
from game.play.challenge import Challenge
from game.play.plan import Plan, bot_named
from game.records.tables import TableKind

HANDS = 10
TITLE = "Daily deal"
WEEK = (  # from Monday
    "iron-cross-four-round",
    "iron-cross-wild",
    "high-low",
    "elevator",
    "southern-cross",
    "declare",
    "iron-cross",
)

_BET, _ANTE = 5_00, 2_00
_BUY_IN = 1_500_00  # more than ten hands can lose, so that no stack ever changes a decision
# Neither level remembers earlier hands, so each hand is the same puzzle however the last one went.
_REGULARS, _NOVICES = ("Marcus", "Ingrid", "June", "Declan"), ("Walter", "Sal", "Mabel", "Tess")
_PRACTICE = " practice"


def game_of(day: date) -> str:
    return WEEK[day.weekday()]


def rules_of(day: date) -> Rules:
    return GAMES[game_of(day)].at_stakes(_BET, _ANTE)


def company_of(day: date) -> tuple[Player, ...]:
    """Two Regulars and a Novice, from the person's left."""

    def shuffled(names: tuple[str, ...], purpose: str) -> list[str]:
        return sorted(names, key=lambda name: sha256(f"{day} {purpose} {name}".encode()).digest())

    invited = *shuffled(_REGULARS, "invited")[:2], shuffled(_NOVICES, "invited")[0]
    return tuple(map(bot_named, shuffled(invited, "seated")))


def plan_for(day: date, person: Player, *, practice: bool = False) -> Plan:
    seed = 10_000 * day.year + 100 * day.month + day.day
    challenge = Challenge(TableKind.DAILY, f"{day}{_PRACTICE * practice}", TITLE, HANDS, seed)
    return Plan(rules_of(day), (person, *company_of(day)), _BUY_IN, challenge=challenge)


def day_of(challenge: Challenge) -> date:
    return date.fromisoformat(challenge.key.removesuffix(_PRACTICE))


def is_practice(challenge: Challenge) -> bool:
    return challenge.key.endswith(_PRACTICE)
