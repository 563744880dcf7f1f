"""A running table's moods and talk. It listens as an onlooker, and only to what the screen has shown."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import Struct

from game.events import CardsTurned, HandEnded, HoleCardsDealt, Step
from game.home import View
from game.home.events import Acted
from game.play import chance
from game.play.circuit.rooms import room_of
from game.play.commands import HOST
from game.play.evening import Evening
from game.play.home import HomeTable
from game.ranking.values import unpack
from game.records.profiles import Profile, own_key
from game.records.store import Store
from game.talk.choosing import Heard, worth_saying
from game.talk.moods import Mood, moods_after
from game.talk.occasions import Cue, Memory, Occasion, cues_after, greetings, runs
from game.talk.voices import Remark

_MOST_AT_AN_ENDING = 2  # lines; at any other moment there is one
_REMINISCE_EVERY = 7  # hands


class Reaction(Struct, frozen=True):
    moods: Mapping[str, Mood]  # by player
    remarks: Sequence[tuple[str, Remark]]  # each with its speaker, the best first
    is_ending: bool


class Conversation:
    def __init__(self, table: HomeTable, store: Store, profile: Profile) -> None:
        self._table, self._store, self._person = table, store, profile.player.id
        self._key = own_key("talk", profile.id)
        self._heard = store.setting(self._key, Heard) or Heard()
        self._cursor = table.cursor
        self._hand = self._ended = 0  # hands' numbers
        self._spoke_in = -math.inf
        self._greeted = False
        self._wins, self._folds = Counter[str](), Counter[str]()  # in a row, by player

    def listen(self) -> Reaction | None:
        """To the steps shown since it last listened. What has been overtaken gets no reaction."""
        since, self._cursor = self._cursor, self._table.cursor
        if since == self._cursor:
            return None
        seen = self._table.snapshot(HOST, since)
        evening, view, steps = seen.evening, seen.view, seen.steps
        is_new = evening.hand_number != self._hand
        if is_new:
            self._hand, self._heard = evening.hand_number, self._heard.a_hand_later()
        if not steps or not (is_new or since.edition == seen.cursor.edition):  # something was taken back
            return None
        players = dict(enumerate(evening.seating.player(player) for player in view.players))
        people = [seat for seat, player in players.items() if player.is_person]
        latest = _latest(steps)
        is_ending = any(isinstance(step.event, HandEnded) for step in latest)
        cues = [cue for step in latest for cue in cues_after(step, people)]
        if is_ending:
            cues += self._runs(view)
        elif any(isinstance(step.event, HoleCardsDealt) for step in steps):
            cues += self._greetings(evening, view)
        characters = {seat: each.character for seat, each in players.items() if each.character}
        rng = chance.source(self._table.seed, "talk", self._hand, seen.cursor.played)
        remarks = (
            worth_saying(cues, characters, self._heard, rng, self._hand - self._spoke_in) if cues else []
        )
        moods = {
            view.players[seat]: mood
            for step in latest
            for seat, mood in moods_after(step).items()
            if seat not in people or mood in (Mood.PLEASED, Mood.GLUM)  # nobody is told what they think
        }
        return Reaction(moods, [(view.players[each.cue.seat], each) for each in remarks], is_ending)

    def speak(self, reaction: Reaction, say: Callable[[str, str], bool]) -> None:
        """`say` is given a player and their words, and answers whether there was room for them."""
        said: list[Remark] = []
        for player, remark in reaction.remarks:
            if len(said) >= (_MOST_AT_AN_ENDING if reaction.is_ending else 1):
                break
            cue = remark.cue
            is_news = all(cue.seat != each.cue.seat and cue.occasion != each.cue.occasion for each in said)
            if is_news and say(player, remark.words):
                said.append(remark)
                self._spoke_in, self._heard = self._hand, self._heard.including(remark)
        if said:
            self._store.set_setting(self._key, self._heard)

    def memory_of(self, character: str) -> Memory:
        """From the saved tables, so it goes when the profile does."""
        saved = self._table.saved
        if saved is None:
            return Memory()
        games, last = saved.others_with(self._person, character, Evening)
        results = last.results() if last else []
        yours = next((each.net for each in results if each.player.id == self._person), 0)
        own = next((each.net for each in results if each.player.character == character), 0)
        best = last and last.best_hand
        hand = unpack(best.value)[0] if best and best.holder_id == self._person else None
        return Memory(games, yours, own, hand)

    def _greetings(self, evening: Evening, view: View) -> Iterator[Cue]:
        """Among several people, nobody could tell who was meant."""
        arriving, self._greeted = not self._greeted, True
        if evening.plan.is_game_night or not (arriving or self._hand % _REMINISCE_EVERY == 3):
            return
        for seat, player in enumerate(view.players):
            if character := evening.seating.player(player).character:
                memory = self.memory_of(character)
                yield from greetings(seat, memory, arriving=arriving, first_hand=self._hand == 1)
                if room := room_of(evening.plan):
                    yield Cue(seat, Occasion.ROOM, room=room.key)

    def _runs(self, view: View) -> Iterator[Cue]:
        if self._ended != self._hand - 1:
            self._wins.clear()
            self._folds.clear()
        self._ended, seats = self._hand, list(enumerate(view.players))
        self._wins = Counter({who: self._wins[who] + 1 for seat, who in seats if view.result(seat) > 0})
        self._folds = Counter({who: self._folds[who] + 1 for seat, who in seats if seat not in view.live})
        for seat, player in seats:
            yield from runs(seat, self._wins[player], self._folds[player])


def _latest(steps: Sequence[Step[View]]) -> Sequence[Step[View]]:
    """From the last that moved the hand on."""
    moves = (at for at, step in enumerate(steps) if isinstance(step.event, Acted | CardsTurned | HandEnded))
    return steps[max(moves, default=0) :]
