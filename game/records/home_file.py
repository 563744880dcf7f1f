"""A home-game hand, as the keys of a file."""

import re
from collections.abc import Callable
from itertools import chain
from operator import add

from game.cards import format_cards
from game.cross import Place
from game.errors import IllegalDecisionError, InputError
from game.home import Action, Deal, Hand, Rules
from game.home.events import Acted
from game.home.seating import Player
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
    as_word,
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
    "winner_shows",
    "viewer",
    "rules",
)

_ACTION = re.compile(r"p(?:layer)?_?(?P<number>\d{1,3})[_:,]+(?P<action>[^_:,].*?)s?", re.ASCII)


def read_home_hand(table: object) -> HomeRecord:
    section = Section(table, HOME_HAND_KEYS)
    rules = section.get("rules", _as_rules, Rules())
    stacks = section.need("stacks", lambda value: as_list(value, as_amount, "player"))
    stacks = tuple(map(add, stacks, _for_each(section, "millions", as_millions, (0,) * len(stacks))))
    holes = section.need("holes", lambda value: as_list(value, as_cards, "player"))
    deal = Deal(holes, section.need("cross", as_cards))
    hand, _ = Hand.start(rules, stacks, deal)
    numbered = tuple(f"Player {seat + 1}" for seat in range(len(stacks)))
    names = section.get("players", lambda value: as_list(value, as_name, "player"), numbered)
    if len(names) != len(stacks):
        raise InputError(f"players: There are {len(stacks)} stacks but {len(names)} names.")
    viewer = section.get("viewer", lambda value: _as_seat(value, len(stacks)), None)
    listed = tuple(chain(*rules.rounds))
    order = section.get("order", lambda value: _as_order(value, rules), listed)
    actions = section.need("actions", lambda value: as_list(value, _as_action, "action"))
    hand = _played(hand, actions, order + listed)
    if shows := section.get("winner_shows", as_flag, False):
        with about("winner_shows"):
            hand, _ = hand.show_winner()
            if None in deal.holes[hand.betting.live[0]]:
                raise InputError("The winner's cards are needed, in place of ?.")
    avatars = _for_each(section, "avatars", _as_avatar, tuple(AVATARS[: len(stacks)]))
    players = tuple(map(Player, hand.players, names, avatars))
    return HomeRecord(rules, players, stacks, deal, hand.decisions, viewer, shows)


def written_home_hand(record: HomeRecord) -> dict[str, object]:
    stacks, millions = zip(*map(written_stack, record.stacks), strict=True)
    hand, steps = record.play()
    acted = [step.event for step in steps if isinstance(step.event, Acted)]
    table: dict[str, object] = {
        "players": [player.name for player in record.players],
        "avatars": [player.avatar for player in record.players],
        "stacks": stacks,
        **({"millions": millions} if any(millions) else {}),
        "holes": [format_cards(hole) for hole in record.deal.holes],
        "cross": format_cards(record.deal.cross),
        "actions": [f"p{event.seat + 1} {event.action}" for event in acted],
    }
    if record.rules.dealer_picks and hand.turned:
        table["order"] = " ".join(place for place in hand.turned if place != Place.MIDDLE)
    if record.winner_showed:
        table["winner_shows"] = True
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


def _as_avatar(value: object) -> int:
    return checked_avatar(as_whole(value))


def _as_rules(value: object) -> Rules:
    return as_preset(value) if isinstance(value, str) else read_rules(value)


def _as_seat(value: object, seats: int) -> int:
    number = as_whole(folded(as_text(value)).removeprefix("p"))
    if not 1 <= number <= seats:
        raise InputError(f"The players are numbered from 1 to {seats}, so there is no {number}.")
    return number - 1


def _as_order(value: object, rules: Rules) -> tuple[str, ...]:
    order, listed = as_places(value, rules.places), tuple(chain(*rules.rounds))
    for place in order:
        if order.count(place) > 1:
            raise InputError(f"{place} is listed twice.")
    if Place.MIDDLE in order[: len(listed) - 1]:
        raise InputError("The middle is turned last, after all four outer cards.")
    if not rules.dealer_picks and order != listed[: len(order)]:
        raise InputError("The dealer does not pick the order under these rules. Set dealer_picks = true.")
    return order


def _as_action(value: object) -> tuple[int, Action]:
    typed = as_text(value)
    if match := _ACTION.fullmatch(folded(typed)):
        return int(match["number"]) - 1, as_word(match["action"], tuple(Action), "action")
    raise InputError(f'{typed[:20]!r} is not a player and an action, such as "p1 check".')


def _played(hand: Hand, actions: tuple[tuple[int, Action], ...], order: tuple[str, ...]) -> Hand:
    hand = _picked(hand, order)
    for position, (seat, action) in enumerate(actions, 1):
        with about(f"action {position} (p{seat + 1} {action})"):
            if hand.to_act not in (None, seat):
                raise IllegalDecisionError(f"it is the turn of {hand.players[hand.to_act]}")
            hand = _picked(hand.apply(action)[0], order)
    if hand.to_act is not None:
        raise InputError(
            f"action {len(actions) + 1} is missing: the list stops early, "
            f"with {hand.players[hand.to_act]} still to act"
        )
    return hand


def _picked(hand: Hand, order: tuple[str, ...]) -> Hand:
    while hand.picks:
        hand, _ = hand.apply(min(hand.picks, key=order.index))
    return hand
