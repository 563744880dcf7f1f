"""What there is to remark on. Every line for an occasion must be true whenever that occasion arises."""

from collections.abc import Collection, Iterator
from enum import StrEnum

from msgspec import Struct

from game.events import CardsTurned, HandEnded, Step
from game.home import Action, View
from game.home.events import Acted
from game.layouts import MIDDLE
from game.ranking import Category
from game.ranking.naming import deciding_kickers
from game.talk.moods import has_wagered, is_rare, is_upset, shown_category

_BIG_WIN = 12  # bets
_STREAK, _DROUGHT, _OLD_FRIENDS = 3, 4, 3


class Occasion(StrEnum):
    """The most telling come first. "You" is the person spoken to, and the rest is about the speaker."""

    MEETING = "meeting"  # you have never played together
    YOUR_HAND_THEN = "your-hand-then"  # you showed the best hand of your last game together
    YOU_WON_THEN = "you-won-then"  # in that game you finished up, and above the speaker
    I_WON_THEN = "i-won-then"
    OLD_FRIENDS = "old-friends"
    ROOM = "room"  # of the Circuit: only its own regulars have lines for it
    REUNION = "reunion"
    BUSTED = "busted"
    RARE_HAND = "rare-hand"  # someone else's
    BOTH_FAILED = "both-failed"
    UPSET = "upset"
    STREAK = "streak"  # exactly the third winning hand in a row
    SCOOP = "scoop"
    KICKER = "kicker"  # lost by one
    BIG_WIN = "big-win"
    ALL_IN = "all-in"
    YOU_WON = "you-won"  # all of the pot, at a showdown
    DROUGHT = "drought"  # exactly the fourth fold in a row
    SHARED = "shared"
    WON = "won"  # all of the pot, at a showdown
    LOST = "lost"  # at a showdown
    YOU_TOOK_IT = "you-took-it"  # everyone folded to you
    ANTES = "antes"  # took a pot of nothing else
    TOOK_IT = "took-it"  # everyone folded to the speaker
    NO_MIDDLE = "no-middle"  # the hand ended with the Middle card face down
    WILD = "wild"  # a wild card was turned
    RAISING = "raising"
    RAISED = "raised"  # after putting chips in, and with more to put in
    FOLDING = "folding"  # after putting chips in


class Cue(Struct, frozen=True):
    seat: int
    occasion: Occasion
    hand: Category | None = None
    count: int | None = None
    room: str = ""

    @property
    def topic(self) -> str:
        """The key of its lines."""
        return f"{self.occasion}-{self.room}" if self.room else self.occasion


class Memory(Struct, frozen=True):
    """A character's games with one person at other tables, and how the latest went."""

    games: int = 0
    your_net: int = 0
    own_net: int = 0
    your_hand: Category | None = None  # if it was the best shown


def greetings(seat: int, memory: Memory, *, arriving: bool, first_hand: bool) -> Iterator[Cue]:
    if arriving:
        yield Cue(seat, Occasion.MEETING if first_hand and not memory.games else Occasion.REUNION)
    if (memory.your_hand or 0) >= Category.STRAIGHT:
        yield Cue(seat, Occasion.YOUR_HAND_THEN, memory.your_hand)
    if memory.your_net > max(0, memory.own_net):
        yield Cue(seat, Occasion.YOU_WON_THEN)
    if memory.own_net > max(0, memory.your_net):
        yield Cue(seat, Occasion.I_WON_THEN)
    if memory.games >= _OLD_FRIENDS:
        yield Cue(seat, Occasion.OLD_FRIENDS, count=memory.games + 1)


def runs(seat: int, wins: int, folds: int) -> Iterator[Cue]:
    """`wins` and `folds` are of hands in a row, up to the one that has just ended."""
    if wins == _STREAK:
        yield Cue(seat, Occasion.STREAK)
    if folds == _DROUGHT:
        yield Cue(seat, Occasion.DROUGHT)


def cues_after(step: Step[View], people: Collection[int]) -> Iterator[Cue]:
    event, view = step.event, step.after
    match event:
        case Acted(all_in=True):
            yield Cue(event.seat, Occasion.ALL_IN)
        case Acted(action=Action.RAISE):
            yield Cue(event.seat, Occasion.RAISING)
            for seat in view.live:
                if seat != event.seat and view.wagers[seat] and view.stacks[seat]:
                    yield Cue(seat, Occasion.RAISED)
        case Acted(action=Action.FOLD) if has_wagered(view, event.seat) and view.live[1:]:
            yield Cue(event.seat, Occasion.FOLDING)
        case CardsTurned() if any(view.cross[place] in view.wilds for place in event.places):
            yield from (Cue(seat, Occasion.WILD) for seat in view.live)
        case HandEnded():
            ending = _after_a_showdown if view.live[1:] else _after_everyone_folded
            for seat in range(len(view.players)):
                yield from ending(view, seat, people)


def _after_everyone_folded(view: View, seat: int, people: Collection[int]) -> Iterator[Cue]:
    (winner,) = view.live
    if seat == winner:
        called = any(has_wagered(view, other) for other in range(len(view.players)) if other != seat)
        yield Cue(seat, Occasion.TOOK_IT)
        if not called:
            yield Cue(seat, Occasion.ANTES)
        return
    if winner in people:
        yield Cue(seat, Occasion.YOU_TOOK_IT)
    if MIDDLE in view.rules.places and MIDDLE not in view.cross:
        yield Cue(seat, Occasion.NO_MIDDLE)


def _after_a_showdown(view: View, seat: int, people: Collection[int]) -> Iterator[Cue]:
    winners = view.winners
    # Where there is a low, a hand's category may not be what won.
    high_only = not view.rules.plays_low
    for other in view.shown:
        if other != seat and is_rare(view, other):
            yield Cue(seat, Occasion.RARE_HAND, shown_category(view, other))
    if winners == [seat]:
        yield Cue(seat, Occasion.WON, shown_category(view, seat) if high_only else None)
        if view.result(seat) >= _BIG_WIN * view.rules.bet:
            yield Cue(seat, Occasion.BIG_WIN)
        if any(award.half for award in view.awards):
            yield Cue(seat, Occasion.SCOOP)
    elif seat in winners:
        yield Cue(seat, Occasion.SHARED)
    else:
        winner, *others = winners
        if winner in people and not others:
            yield Cue(seat, Occasion.YOU_WON, shown_category(view, winner) if high_only else None)
        if seat in view.live:
            yield from _after_losing(view, seat)


def _after_losing(view: View, seat: int) -> Iterator[Cue]:
    yield Cue(seat, Occasion.LOST)
    if not view.stacks[seat]:
        yield Cue(seat, Occasion.BUSTED)
    if any(seat in award.failed for award in view.awards):
        yield Cue(seat, Occasion.BOTH_FAILED)
    elif is_upset(view, seat):
        yield Cue(seat, Occasion.UPSET, shown_category(view, seat))
    main = view.awards[-1]
    by_a_kicker = main.kicker and seat in view.shown and not view.rules.plays_low
    if by_a_kicker and deciding_kickers(view.best_hand(seat).value, [view.best_hand(main.winners[0]).value]):
        yield Cue(seat, Occasion.KICKER)
