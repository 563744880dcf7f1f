"""A finished hand, ready to be watched again."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from game.cards import Card
from game.casino import CasinoHand, CasinoView
from game.casino.bets import BetSettled, DecisionAsked
from game.events import HandEnded, State, Step
from game.home import Hand, View, events
from game.home.seating import Player
from game.home.story import round_titles
from game.records import CasinoRecord
from game.records.history import finished_hand
from game.records.marks import Mark, marking_of
from game.records.reader import Query
from game.records.record import Record

# Stepping does not rest before an event that only ends what came before, nor after one that leads on.
_CLOSING = (events.TurnBegan, events.DeclareBegan, DecisionAsked, HandEnded)
_LEADING_ON = (
    events.AntesPosted,
    events.RoundBegan,
    events.PickAsked,
    events.WagerReturned,
    events.WagersCollected,
)


class _Replay(Struct, Generic[State], frozen=True, kw_only=True):
    steps: tuple[Step[State], ...]  # as the viewer, or else an onlooker, saw them
    rounds: tuple[tuple[str, int], ...]  # a title, and the index of its first step
    stops: tuple[int, ...]  # how many steps have been played, wherever stepping comes to rest
    decisions: tuple[int, ...]  # the index of each decision's first step
    hand_id: int | None = None  # None for a file
    number: int | None = None  # in the watcher's history
    marks: tuple[Mark, ...] = ()

    def before(self, decision: int) -> State:
        """The table as it stood when this decision was asked."""
        return self.steps[self.decisions[decision] - 1].after


class HomeReplay(_Replay[View], frozen=True, kw_only=True):
    """Everything is by seat. A card that a file gives as `?` is None in `holes`, and absent from views."""

    players: tuple[Player, ...]
    viewer: int | None
    holes: tuple[tuple[Card | None, ...], ...]  # what the reveal switch turns up
    cards_up: bool  # whether that switch starts on


class CasinoReplay(_Replay[CasinoView], frozen=True, kw_only=True):
    avatar: int | None = None  # of who played it; a file does not say


Replay = HomeReplay | CasinoReplay


def stored_replay(read: Query, hand_id: int, profile_id: int) -> Replay:
    """With the hand's number in this profile's history, and the coach's marks."""
    replay = replay_of(finished_hand(read, hand_id), from_file=False)
    for number, avatar in read(
        "SELECT number, avatar FROM results JOIN profiles ON profiles.id = profile_id "
        "WHERE hand_id = ? AND profile_id = ?",
        hand_id,
        profile_id,
    ):
        replay = replace(replay, number=number)
        if isinstance(replay, CasinoReplay):
            replay = replace(replay, avatar=avatar)
    return replace(replay, hand_id=hand_id, marks=marking_of(read, profile_id, hand_id).marks)


def replay_of(record: Record, *, from_file: bool = True) -> Replay:
    """A file may show every card that it holds. A stored hand never shows what another person kept hidden.

    Neither shows a mucked hand to anyone but its player.
    """
    if isinstance(record, CasinoRecord):
        return _casino_replay(record)
    hand, steps = record.play()
    titles = round_titles(hand.view())
    rounds = [
        (titles[step.event.index], at)
        for at, step in enumerate(steps)
        if isinstance(step.event, events.RoundBegan)
    ]
    for title, kinds in (
        ("Declare", events.DeclareBegan),
        ("Showdown", (events.HandShown, events.HandMucked)),
    ):
        rounds += [(title, at) for at, step in enumerate(steps) if isinstance(step.event, kinds)][:1]
    hidden = {*hand.mucked} - {record.viewer}
    hidden |= {seat for seat, player in enumerate(record.players) if player.is_person and not from_file}
    return HomeReplay(
        rounds=tuple(sorted(rounds, key=lambda titled: titled[1])),
        stops=_stops(steps),
        decisions=_first_steps([len(step.after.decisions) for step in steps]),
        players=record.players,
        viewer=record.viewer,
        steps=tuple(Step(step.event, step.after.view(record.viewer)) for step in steps),
        holes=tuple(
            (None,) * len(hole) if seat in hidden else hole for seat, hole in enumerate(record.deal.holes)
        ),
        cards_up=from_file and record.viewer is None,
    )


def _casino_replay(record: CasinoRecord) -> CasinoReplay:
    _, steps = record.play()
    rounds = [(s.event.bet.title(), at) for at, s in enumerate(steps) if isinstance(s.event, DecisionAsked)]
    rounds += [("Result", at) for at, step in enumerate(steps) if isinstance(step.event, BetSettled)][:1]
    return CasinoReplay(
        rounds=tuple(rounds),
        stops=_stops(steps),
        decisions=_first_steps([len(step.after.choices) for step in steps]),
        steps=tuple(Step(step.event, step.after.view()) for step in steps),
    )


def _stops(steps: Sequence[Step[Hand | CasinoHand]]) -> tuple[int, ...]:
    """The first is after the deal, and the last is the end."""
    rests = (
        played
        for played, (last, coming) in enumerate(pairwise(steps), 1)
        if last.after.dealt and not isinstance(last.event, _LEADING_ON)
        if not isinstance(coming.event, _CLOSING)
    )
    return (*rests, len(steps))


def _first_steps(decisions_made: list[int]) -> tuple[int, ...]:
    return tuple(decisions_made.index(count + 1) for count in range(decisions_made[-1]))
