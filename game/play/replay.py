"""A finished hand, ready to be watched again."""

from msgspec import Struct

from game.cards import Card
from game.casino import CasinoView
from game.casino.bets import BetSettled, DecisionAsked
from game.events import Step
from game.home import View
from game.home.events import HandShown, RoundBegan
from game.home.seating import Player
from game.home.story import round_titles
from game.records import CasinoRecord
from game.records.record import Record


class HomeReplay(Struct, frozen=True):
    """Everything is by seat. A card that a file gives as `?` is None in `holes`, and absent from views."""

    players: tuple[Player, ...]
    viewer: int | None
    steps: tuple[Step[View], ...]  # as the viewer, or else an onlooker, saw them
    rounds: tuple[tuple[str, int], ...]  # a title, and the index of its first step
    holes: tuple[tuple[Card | None, ...], ...]  # what the reveal switch turns up
    cards_up: bool  # whether that switch starts on


class CasinoReplay(Struct, frozen=True):
    steps: tuple[Step[CasinoView], ...]
    rounds: tuple[tuple[str, int], ...]  # a title, and the index of its first step


Replay = HomeReplay | CasinoReplay


def replay_of(record: Record, *, from_file: bool = True) -> Replay:
    """A file may show every card that it holds. A stored hand never shows what another person kept hidden."""
    if isinstance(record, CasinoRecord):
        return _casino_replay(record)
    hand, steps = record.play()
    holes = tuple(
        hole if from_file or not player.is_person else seen
        for player, hole, seen in zip(
            record.players, record.deal.holes, record.as_seen().deal.holes, strict=True
        )
    )
    titles = round_titles(hand.view())
    rounds = [(titles[s.event.index], at) for at, s in enumerate(steps) if isinstance(s.event, RoundBegan)]
    rounds += [("Showdown", at) for at, step in enumerate(steps) if isinstance(step.event, HandShown)][:1]
    views = tuple(Step(step.event, step.after.view(record.viewer)) for step in steps)
    cards_up = from_file and record.viewer is None
    return HomeReplay(record.players, record.viewer, views, tuple(rounds), holes, cards_up)


def _casino_replay(record: CasinoRecord) -> CasinoReplay:
    _, steps = record.play()
    rounds = [(s.event.bet.title(), at) for at, s in enumerate(steps) if isinstance(s.event, DecisionAsked)]
    rounds += [("Result", at) for at, step in enumerate(steps) if isinstance(step.event, BetSettled)][:1]
    return CasinoReplay(tuple(Step(step.event, step.after.view()) for step in steps), tuple(rounds))
