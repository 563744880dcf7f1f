"""A home-game hand, as the keys of a file."""

import re
from collections.abc import Callable
from itertools import chain
from operator import add

from game.cards import Card, format_cards, refuse_typed_repeats
from game.errors import InputError, RulesError
from game.home import Deal, Hand, Rules
from game.home.customs import Customs
from game.home.deal import check_board
from game.home.events import HandsTurnedUp
from game.home.seating import Player
from game.layouts import MIDDLE
from game.records.home_actions import as_move, moves_of, played
from game.records.layout_keys import as_places
from game.records.profiles import AVATARS, checked_avatar
from game.records.record import HomeRecord
from game.records.rules_file import as_preset, read_rules, written_rules
from game.records.typed import (
    Section,
    about,
    as_amount,
    as_cards,
    as_flag,
    as_list,
    as_millions,
    as_name,
    as_text,
    as_whole,
    folded,
    written_stack,
)

HOME_HAND_KEYS = (
    "players",
    "avatars",
    "stacks",
    "millions",
    "holes",
    "cross",
    "actions",
    "order",
    "turned_up",
    "mucked",
    "winner_shows",
    "rest_shown",
    "viewer",
    "rules",
)
_SEAT = re.compile(r"(?:p(?:layer)?_?)?(?P<number>\d{1,18})(?:\.00?)?", re.ASCII)


def read_home_hand(table: object, *, may_stop: bool = False) -> HomeRecord:
    with Section(table, HOME_HAND_KEYS) as section:
        return _read(section, may_stop)


def _read(section: Section, may_stop: bool) -> HomeRecord:
    rules = section.get("rules", _as_rules, Rules())
    stacks = section.need("stacks", lambda value: as_list(value, as_amount, "player"))
    stacks = tuple(map(add, stacks, _for_each(section, "millions", as_millions, (0,) * len(stacks))))
    holes = section.need("holes", lambda value: _as_holes(value, rules))
    board = section.need("cross", lambda value: _as_board(value, rules))
    refuse_typed_repeats(section.text("holes"), section.text("cross"))
    deal = Deal(holes, board)
    mucked = section.get("mucked", lambda value: _as_seats(value, len(stacks)), Customs().mucking)
    customs = Customs(section.get("turned_up", as_flag, False), mucked)
    hand, _ = Hand.start(rules, stacks, deal, customs=customs)
    numbered = tuple(f"Player {seat + 1}" for seat in range(len(stacks)))
    names = section.get("players", lambda value: as_list(value, as_name, "player"), numbered)
    if len(names) != len(stacks):
        raise InputError(f"players: There are {len(stacks)} stacks but {len(names)} names.")
    viewer = section.get("viewer", lambda value: _as_seat(value, len(stacks)), None)
    listed = tuple(chain(*rules.rounds))
    order = section.get("order", lambda value: _as_order(value, rules), listed)
    actions = section.need("actions", lambda value: as_list(value, as_move, "action"))
    hand = played(hand, actions, order + listed, may_stop=may_stop)
    _check_mucked(hand)
    if section.get("winner_shows", as_flag, False):
        with about("winner_shows"):
            hand, _ = hand.show_winner()
            if None in deal.holes[hand.betting.live[0]]:
                raise InputError("The winner's cards are needed, in place of ?.")
    if section.get("rest_shown", as_flag, False):
        with about("rest_shown"):
            hand, _ = hand.show_rest()
    avatars = _for_each(section, "avatars", _as_avatar, tuple(AVATARS[: len(stacks)]))
    players = tuple(map(Player, hand.players, names, avatars))
    return HomeRecord.of(hand, players, viewer)


def written_home_hand(record: HomeRecord) -> dict[str, object]:
    stacks, millions = zip(*map(written_stack, record.stacks), strict=True)
    hand, steps = record.play()
    holes = [[None] * len(hole) if seat in hand.mucked else hole for seat, hole in enumerate(hand.deal.holes)]
    table: dict[str, object] = {
        "players": [player.name for player in record.players],
        "avatars": [player.avatar for player in record.players],
        "stacks": stacks,
        **({"millions": millions} if any(millions) else {}),
        "holes": [format_cards(hole) for hole in holes],
        "cross": format_cards(record.deal.cross),
        "actions": [str(move) for move in moves_of(steps)],
    }
    if record.rules.dealer_picks and hand.turned:
        table["order"] = " ".join(place for place in hand.turned if place != MIDDLE)
    moments = {
        "turned_up": any(isinstance(step.event, HandsTurnedUp) for step in steps),
        "mucked": [seat + 1 for seat in sorted(hand.mucked)],
        "winner_shows": record.winner_showed,
        "rest_shown": record.rest_shown,
    }
    table |= {key: value for key, value in moments.items() if value}
    if record.viewer is not None:
        table["viewer"] = record.viewer + 1
    return table | {"rules": written_rules(record.rules)}


def _for_each(
    section: Section, key: str, read: Callable[[object], int], default: tuple[int, ...]
) -> tuple[int, ...]:
    numbers = section.get(key, lambda value: as_list(value, read, "player"), default)
    if len(numbers) != len(default):
        raise InputError(f"{key}: One number is needed for each of the {len(default)} stacks.")
    return numbers


def _as_holes(value: object, rules: Rules) -> tuple[tuple[Card | None, ...], ...]:
    return as_list(value, lambda hole: as_cards(hole, rules.hole_cards), "player")


def _as_board(value: object, rules: Rules) -> tuple[Card | None, ...]:
    board = as_cards(value, len(rules.places))
    check_board(rules, board)
    return board


def _check_mucked(hand: Hand) -> None:
    for seat in hand.customs.mucking:
        if seat not in hand.mucked:
            cause = "has a hand that must be shown" if seat in hand.shown else "is not in a showdown"
            raise InputError(f"mucked: Player {seat + 1} {cause}.")


def _as_avatar(value: object) -> int:
    return checked_avatar(as_whole(value))


def _as_rules(value: object) -> Rules:
    return as_preset(value) if isinstance(value, str) else read_rules(value)


def _as_seat(value: object, seats: int) -> int:
    if (match := _SEAT.fullmatch(folded(as_text(value)))) is None:
        raise InputError(f'{as_text(value)[:20]!r} is not a player. Write a number, such as 1 or "p1".')
    number = int(match["number"])
    if not 1 <= number <= seats:
        raise InputError(
            f"The players are numbered from 1 to {seats}, so there is no {as_text(value)[:30]!r}."
        )
    return number - 1


def _as_seats(value: object, seats: int) -> tuple[int, ...]:
    return tuple(sorted({_as_seat(each, seats) for each in (value if isinstance(value, list) else [value])}))


def _as_order(value: object, rules: Rules) -> tuple[str, ...]:
    order, listed = as_places(value, rules.places), tuple(chain(*rules.rounds))
    for place in order:
        if order.count(place) > 1:
            raise RulesError(f"{place} is listed twice.", places=(place,))
    if MIDDLE in order[: len(listed) - 1]:
        raise InputError("The middle is turned last, after all the other cards.")
    if not rules.dealer_picks and order != listed[: len(order)]:
        raise InputError("The dealer does not pick the order under these rules. Set dealer_picks = true.")
    return order
