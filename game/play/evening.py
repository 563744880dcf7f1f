"""How a home table stands between hands, and how its evening has gone."""

from enum import StrEnum
from itertools import pairwise
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.cards import Card
from game.errors import InputError
from game.home import Rules, View
from game.home.rules import MAX_SEATS, MIN_SEATS
from game.home.seating import Chair, Player, Seating
from game.play.feats import marks_of
from game.play.notes import Change, Note
from game.play.plan import Plan

_MOST_NOTES = 40  # the evening is saved at every decision, and the log looks back only one hand


class Obstacle(StrEnum):
    """Why the next hand cannot be dealt."""

    OVER = "over"
    BUSTED = "busted"
    TOO_FEW = "too-few"


class BiggestPot(Struct, frozen=True, omit_defaults=True):
    amount: int
    hand_number: int
    winner_ids: tuple[str, ...] = ()
    winners: str = ""  # in words, which is all that the first release saved


class BestHand(Struct, frozen=True, omit_defaults=True):
    """The best that was shown down. Cards that nobody saw stay private."""

    value: int
    cards: tuple[Card, ...]
    hand_number: int
    wilds: tuple[Card, ...] = ()
    holder_id: str = ""
    holder: str = ""  # a name, which is all that the first release saved


class Standing(Struct, frozen=True):
    """One player's evening in money. In a freeze-out that is the entry and the prize, and not the chips."""

    player: Player
    place: int
    paid_in: int
    paid_out: int
    chips: int

    @property
    def net(self) -> int:
        return self.paid_out - self.paid_in


class Evening(Struct, frozen=True):
    """What is saved of a home table besides its hands. A new field needs a default, for older saves."""

    plan: Plan
    seating: Seating  # stacks are as they were before any hand in progress
    hand_number: int = 0
    knocked_out: tuple[str, ...] = ()  # of a freeze-out, first out first
    biggest_pot: BiggestPot | None = None
    best_hand: BestHand | None = None
    tied: tuple[str, ...] = ()  # those who share the place of the one knocked out just before
    reseated: bool = False  # whether anything has cleared the last hand away
    games_played: tuple[str, ...] = ()  # by name
    misdeals: tuple[int, ...] = ()  # by hand number
    calls_taken_back: int = 0
    last_hand: int | None = None  # its number, once the last round is called
    minutes: int = 0  # of play, where levels are timed
    minutes_at_deal: int = 0
    notes: tuple[Note, ...] = ()
    waiting: tuple[Chair, ...] = ()  # for the next deal, each with the buy-in as its stack
    # Each has its hand's number. Only a challenge keeps them from hand to hand.
    hinted: tuple[tuple[int, int], ...] = ()  # indexes into that hand's decisions
    feats: tuple[tuple[int, str], ...] = ()  # the person's marks

    def __post_init__(self) -> None:
        chairs = self.seating.chairs
        positions = [chair.position for chair in chairs]
        if len(chairs) < MIN_SEATS or positions != sorted(set(positions) & set(range(MAX_SEATS))):
            raise InputError("Each player needs a place of their own at the table.")
        if not any(chair.player.is_person for chair in chairs):
            raise InputError("A table needs at least one person.")
        if min(chair.stack for chair in chairs) < 0:
            raise InputError("No stack can be below zero.")

    @classmethod
    def of(cls, plan: Plan, button: int) -> Self:
        if plan.options.freeze_out:
            plan = replace(plan, freeze_out=replace(plan.freeze_out, entry=plan.entry))
        last_hand = plan.challenge.hands if plan.challenge else None
        return cls(plan, Seating.of(plan.players, plan.buy_in, button), last_hand=last_hand)

    @property
    def is_freeze_out(self) -> bool:
        return self.plan.options.freeze_out

    @property
    def person(self) -> Player:
        """The one at a solo table."""
        return next(player for player in self.seating.players if player.is_person)

    @property
    def level(self) -> int:
        """That of the latest hand."""
        return self.plan.freeze_out.level_of(self.hands_played, self.minutes_at_deal) * self.is_freeze_out

    @property
    def next_level(self) -> int:
        """That of the next hand, if it were dealt now."""
        return self.plan.freeze_out.level_of(self.hands_played + 1, self.minutes) * self.is_freeze_out

    @property
    def games(self) -> tuple[Rules, ...]:
        """What the next dealer may deal."""
        return self.plan.games(self.next_level)

    @property
    def dealt_in(self) -> tuple[Chair, ...]:
        """From the left of the button. In a freeze-out, those who sit out still ante."""
        return self.seating.in_seat_order(absent_too=self.is_freeze_out)

    @property
    def dealers(self) -> int:
        """How many deal in one round of the table, if those who are out of chips rebuy."""
        return len(self.dealt_in) + len(self._out_of_chips)

    @property
    def next_dealer(self) -> Chair:
        return self._with_bots_rebought().dealt_in[0]

    @property
    def busted(self) -> list[Player]:
        """The people who must rebuy, sit out or leave before the next hand of a cash game."""
        return [player for player in self._out_of_chips if player.is_person]

    @property
    def decided(self) -> bool:
        """Whether a freeze-out is over: one player is left, or no person is."""
        still_in = [player for player in self.seating.players if player.id not in self.knocked_out]
        return self.is_freeze_out and (len(still_in) < 2 or not any(each.is_person for each in still_in))

    @property
    def obstacle(self) -> Obstacle | None:
        playing = self.with_waiting_seated()._with_bots_rebought().dealt_in
        if self.decided or (self.last_hand is not None and self.hand_number >= self.last_hand):
            return Obstacle.OVER
        if self.busted:
            return Obstacle.BUSTED
        if len(playing) < MIN_SEATS or all(each.sitting_out or not each.player.is_person for each in playing):
            return Obstacle.TOO_FEW
        return None

    @property
    def is_timed(self) -> bool:
        return self.is_freeze_out and self.plan.freeze_out.level_minutes > 0 and not self.decided

    @property
    def open_to_newcomers(self) -> bool:
        if not (self.is_freeze_out and self.hands_played):
            return True
        return self.next_level < self.plan.freeze_out.late_levels and not self.decided

    @property
    def open_to_leavers(self) -> bool:
        """Whether someone who has left may take a seat again."""
        return not self.is_freeze_out

    def rebuy_range(self, player_id: str) -> tuple[int, int] | None:
        """The least and most that may be added to a stack, if anything may."""
        (least, most), stack = self.plan.buy_in_range, self.seating.chair_of(player_id).stack
        return None if self.is_freeze_out or stack >= most else (max(1, least - stack), most - stack)

    def name_of(self, player_id: str) -> str:
        return self.seating.player(player_id).name

    def noting(self, change: Change, player_id: str = "", **details: Any) -> Self:
        note = Note(change, self.hand_number, player_id, **details)
        return replace(self, notes=(*self.notes, note)[-_MOST_NOTES:])

    def with_rebuy(self, player_id: str, amount: int) -> Self:
        change = Change.TOPPED_UP if self.seating.chair_of(player_id).stack else Change.REBOUGHT
        seating = self.seating.with_rebuy(player_id, amount)
        return replace(self, seating=seating).noting(change, player_id, amount=amount)

    def with_waiting_seated(self) -> Self:
        evening = replace(self, waiting=())
        for chair in () if self.decided else self.waiting:
            player = chair.player
            change = Change.RETURNED if player.id in self.seating.everyone else Change.JOINED
            seating = evening.seating.joined_by(player, chair.stack, chair.position)
            evening = replace(evening, seating=seating.with_chair(player.id, on_phone=chair.on_phone))
            evening = evening.noting(change, player.id, amount=seating.chair_of(player.id).stack)
        return evening

    def with_blind_action(self, player_id: str) -> Self:
        return self.noting(Change.ACTED_BLIND, player_id)

    def with_hint(self, decision: int) -> Self:
        return replace(self, hinted=tuple(sorted({*self.hinted, (self.hand_number, decision)})))

    def with_resigned(self, player_id: str) -> Self:
        """In a freeze-out, whoever gives up takes the last place that is still open."""
        if not self.is_freeze_out or self.decided or player_id in self.knocked_out:
            return self
        return replace(self, knocked_out=(*self.knocked_out, player_id))

    def with_next_hand(self) -> Self:
        """Bots without chips rebuy, the stakes rise if that is due, and the button moves."""
        evening = self._with_bots_rebought()
        rise = Note(Change.STAKES_ROSE, self.hand_number, stakes=self.plan.stakes(self.next_level))
        if self.next_level > self.level and rise not in self.notes:
            evening = evening.noting(rise.change, stakes=rise.stakes)
        seating = evening.seating.with_button_moved(absent_too=self.is_freeze_out)
        return replace(
            evening,
            seating=seating,
            hand_number=self.hand_number + 1,
            minutes_at_deal=self.minutes,
            hinted=self.hinted if self.plan.challenge else (),
            reseated=False,
        )

    @property
    def hands_played(self) -> int:
        return self.hand_number - len(self.misdeals)

    def with_misdeal(self) -> Self:
        """The same dealer deals again, and neither a level nor a last round loses a hand."""
        evening = replace(
            self,
            seating=self.seating.with_button_moved_back(),
            misdeals=(*self.misdeals, self.hand_number),
            last_hand=None if self.last_hand is None else self.last_hand + 1,
            reseated=True,
        )
        return evening.noting(Change.MISDEAL)

    def with_call_taken_back(self, dealer_id: str) -> Self:
        """The hand is not counted, and its cards are not dealt again."""
        evening = replace(
            self,
            seating=self.seating.with_button_moved_back(),
            hand_number=self.hand_number - 1,
            calls_taken_back=self.calls_taken_back + 1,
            reseated=True,
        )
        return evening.noting(Change.CALL_TAKEN_BACK, dealer_id)

    def after(self, view: View) -> Self:
        """With a finished hand's chips moved, and its highlights and knockouts noted."""
        # Of two who go out together, the one who began the hand with more finishes higher.
        by_stack = sorted(zip(view.starting_stacks, view.players, view.stacks, strict=True))
        out = {player: began for began, player, left in by_stack if not left and self.is_freeze_out}
        evening = replace(
            self,
            seating=self.seating.with_stacks(dict(zip(view.players, view.stacks, strict=True))),
            knocked_out=(*self.knocked_out, *out),
            tied=(*self.tied, *(player for before, player in pairwise(out) if out[before] == out[player])),
            biggest_pot=self._biggest_pot_with(view),
            best_hand=self._best_hand_with(view),
            games_played=tuple(dict.fromkeys((*self.games_played, view.rules.name))),
            feats=(*self.feats, *((self.hand_number, mark) for mark in self._marks_in(view))),
        )
        for player in out:
            evening = evening.noting(Change.KNOCKED_OUT, player)
        return evening

    def standings(self) -> list[Chair]:
        """Everyone who has played, best first: by finishing place in a freeze-out, or else by net."""
        return sorted(self.seating.everyone.values(), key=self._merit, reverse=True)

    def place_of(self, player_id: str) -> int:
        """Players who finish level share a place."""
        return self._places()[player_id]

    def _places(self) -> dict[str, int]:
        merits = {player_id: self._merit(chair) for player_id, chair in self.seating.everyone.items()}
        return {who: 1 + sum(other > own for other in merits.values()) for who, own in merits.items()}

    def results(self) -> list[Standing]:
        """Best first. Their nets add up to nothing."""
        terms, places = self.plan.freeze_out, self._places()
        results = [
            Standing(chair.player, places[chair.player.id], chair.bought_in, chair.stack, chair.stack)
            for chair in self.standings()
        ]
        if not self.is_freeze_out or terms.entry is None:
            return results
        still_in = [each.chips for each in results if each.player.id not in self.knocked_out]
        prizes = terms.prizes(still_in, [each.place for each in results[len(still_in) :]])
        return [
            replace(each, paid_in=terms.entry, paid_out=prize)
            for each, prize in zip(results, prizes, strict=True)
        ]

    @property
    def _out_of_chips(self) -> list[Player]:
        waiting = (chair for chair in self.seating.chairs if not (chair.stack or chair.sitting_out))
        return [] if self.is_freeze_out else [chair.player for chair in waiting]

    def _with_bots_rebought(self) -> Self:
        evening = self
        for player in self._out_of_chips:
            if not player.is_person:
                evening = evening.with_rebuy(player.id, self.plan.buy_in)
        return evening

    def _marks_in(self, view: View) -> list[str]:
        if not (self.plan.challenge and (feat := self.plan.challenge.feat)):
            return []
        return marks_of(feat, view, view.players.index(self.person.id))

    def _biggest_pot_with(self, view: View) -> BiggestPot:
        if self.biggest_pot and self.biggest_pot.amount >= view.awarded:
            return self.biggest_pot
        return BiggestPot(view.awarded, self.hand_number, tuple(view.players[seat] for seat in view.winners))

    def _best_hand_with(self, view: View) -> BestHand | None:
        best = self.best_hand
        for seat in view.shown:
            hand = view.best_hand(seat)
            if best is None or hand.value > best.value:
                best = BestHand(
                    hand.value, hand.cards, self.hand_number, tuple(hand.wilds), view.players[seat]
                )
        return best

    def _merit(self, chair: Chair) -> tuple[int, int]:
        out = self.knocked_out
        if chair.player.id not in out:
            return len(out) + 1, chair.net
        return sum(each not in self.tied for each in out[: out.index(chair.player.id) + 1]), chair.net
