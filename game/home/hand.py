"""One hand of the home game, as an immutable value."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from game.cards import known
from game.errors import IllegalDecisionError, InputError, UnknownCardError
from game.events import Step
from game.home import events
from game.home.betting import WAGERS, Action, Betting
from game.home.customs import Customs
from game.home.deal import Deal, check_board
from game.home.dealing import Dealing
from game.home.decisions import Decision, word_and_number
from game.home.rules import MAX_SEATS, MIN_SEATS, Rules
from game.home.sides import Side
from game.home.state import HandState
from game.home.view import View

_ACTIONS, _SIDES = tuple(Action), tuple(Side)


class Hand(HandState, frozen=True):
    """Takes decisions, refuses those that the rules forbid, and gives each seat its view."""

    @staticmethod
    def start(
        rules: Rules,
        stacks: Sequence[int],
        deal: Deal,
        players: Sequence[str] | None = None,
        customs: Customs | None = None,
    ) -> "Played":
        """Ante, deal and play on to the first decision. Returns that hand and the steps that led there."""
        seats = tuple(range(len(stacks)))
        players = tuple(players or (f"p{seat + 1}" for seat in seats))
        _check_table(rules, stacks, deal, players)
        antes = tuple(min(rules.ante, stack) for stack in stacks)
        behind = tuple(stack - ante for stack, ante in zip(stacks, antes, strict=True))
        chip = math.gcd(rules.ante, rules.bet, rules.max_bet or 0, *stacks)
        betting = Betting(rules, chip, behind, antes, seats)
        hand = Hand(rules, players, tuple(stacks), deal, (), betting, (0,) * len(seats))
        dealing = Dealing(replace(hand, customs=customs or Customs()))
        dealing.open_hand()
        return dealing.hand, tuple(dealing.steps)

    def apply(self, decision: Decision, seat: int | None = None) -> "Played":
        """Take an action, a pick or a declare, and play on to the next decision or the end.

        `seat` says whose it is, which matters at a declare, where several are due at once.
        """
        word, number = word_and_number(decision)
        if self.declaring and word in _SIDES and seat is None:
            seat, number = number, None
        seat = self._checked_seat(seat)
        if number is not None and word not in WAGERS:
            raise IllegalDecisionError("only a bet or a raise takes an amount")
        dealing = Dealing(self)
        if self.picks:
            dealing.take_pick(self._checked_pick(word))
        elif self.declaring:
            dealing.take_declare(seat, self._checked_side(word))
        else:
            dealing.take_action(seat, self._checked_action(seat, word, number), number)
        return dealing.hand, tuple(dealing.steps)

    def show_winner(self) -> "Played":
        """Turn up the cards of an uncontested winner."""
        seat = self.view().unseen_winner
        if seat is None:
            raise IllegalDecisionError("only an uncontested winner has cards left to show")
        hand = replace(self, winner_showed=True)
        return hand, (Step(events.WinnerShowed(seat), hand),)

    def show_rest(self) -> "Played":
        """After an uncontested pot, turn the cards that would have come."""
        if not self.view().may_see_rest:
            raise IllegalDecisionError("only a hand that ended early has cards left to come")
        places = self.face_down
        if len(self._cards_at(places)) < len(places):
            raise UnknownCardError("the cards that would have come are needed, in place of '?'")
        hand = replace(self, rest_shown=True)
        return hand, (Step(events.RestShown(places), hand),)

    @property
    def stacks(self) -> tuple[int, ...]:
        return self.betting.stacks

    @property
    def legal(self) -> tuple[str, ...]:
        """What the decider may do."""
        return self.picks if self.to_act is None else self._legal_for(self.to_act)

    @property
    def decider(self) -> int | None:
        """The seat that the hand is waiting for, or the first of several."""
        return len(self.players) - 1 if self.picks else self.to_act

    @property
    def due(self) -> tuple[int, ...]:
        """Every seat that the hand is waiting for."""
        return self.declaring or (() if self.decider is None else (self.decider,))

    def view(self, seat: int | None = None) -> View:
        betting = self.betting
        playing = seat if seat in betting.live else None
        raise_range = (0, 0) if playing is None else betting.raise_range(playing)
        return View(
            rules=self.rules,
            seat=seat,
            players=self.players,
            live=betting.live,
            hole=known(self.deal.holes[seat]) if seat is not None and self.dealt else (),
            cross=self.face_up(),
            shown={other: known(self.deal.holes[other]) for other in self.shown},
            stacks=betting.stacks,
            wagers=betting.wagers,
            pot=sum(self.starting_stacks) - sum(betting.stacks),
            to_call=0 if playing is None else betting.to_call(playing),
            legal=() if playing is None else self._legal_for(playing),
            history=self.history,
            starting_stacks=self.starting_stacks,
            dealt=self.dealt,
            turned=self.turned,
            to_act=self.to_act,
            raise_to=raise_range[0],
            picks=self.picks,
            pots=self.pots,
            awards=self.awards,
            over=self.over,
            volunteered=known(self.deal.holes[betting.live[0]]) if self.winner_showed else (),
            raise_range=raise_range,
            chip=betting.chip,
            amounts=self.amounts,
            declaring=self.declaring,
            declaration=None if seat is None else dict(self.declares).get(seat),
            declared=self.declared,
            mucked=self.mucked,
            has_declared=tuple(sorted(dict(self.declares))),
            rest=self._cards_at(self.face_down) if self.rest_shown else {},
        )

    def _legal_for(self, seat: int) -> tuple[Action | Side, ...]:
        if seat in self.declaring:
            return _SIDES
        return self.betting.legal(seat) if seat == self.to_act else ()

    def _checked_seat(self, seat: int | None) -> int:
        if self.decider is None:
            raise IllegalDecisionError("the hand is over")
        if seat is None or seat in self.due:
            return self.decider if seat is None else seat
        if not self.declaring:
            raise IllegalDecisionError(f"it is the turn of {self.players[self.decider]}")
        if seat in dict(self.declares):
            raise IllegalDecisionError("this player has already declared")
        raise IllegalDecisionError("only the players still in declare")

    def _checked_pick(self, word: str) -> str:
        if word not in self.picks:
            raise IllegalDecisionError(f"the dealer must now pick one of: {', '.join(self.picks)}")
        return self.picks[self.picks.index(word)]

    def _checked_side(self, word: str) -> Side:
        if word not in _SIDES:
            raise IllegalDecisionError(f"it is time to declare one of: {', '.join(Side)}")
        return Side(word)

    def _checked_action(self, seat: int, word: str, wager: int | None) -> Action:
        if word in _SIDES:
            when = "is not the time to" if self.rules.declare else "is not a game in which players"
            raise IllegalDecisionError(f"this {when} declare")
        if word not in _ACTIONS:
            raise IllegalDecisionError(f"{str(word)[:20]!r} is not one of: {', '.join(Action)}")
        if objection := self.betting.objection(seat, Action(word)):
            raise IllegalDecisionError(objection)
        if wager is not None and (objection := self.betting.objection_to_amount(seat, wager)):
            raise IllegalDecisionError(objection)
        return Action(word)


Played = tuple[Hand, tuple[Step[Hand], ...]]


def _check_table(rules: Rules, stacks: Sequence[int], deal: Deal, players: Sequence[str]) -> None:
    if not MIN_SEATS <= len(stacks) <= MAX_SEATS:
        raise InputError(f"A hand has {MIN_SEATS} to {MAX_SEATS} players, not {len(stacks)}.")
    if min(stacks) <= 0:
        raise InputError("Every stack must be above zero.")
    for listed, what in ((deal.holes, "sets of hole cards"), (players, "players")):
        if len(listed) != len(stacks):
            raise InputError(f"There are {len(stacks)} stacks but {len(listed)} {what}.")
    for number, hole in enumerate(deal.holes, 1):
        if len(hole) != rules.hole_cards:
            raise InputError(
                f"Player {number} has {len(hole)} hole cards; the rules deal {rules.hole_cards}."
            )
    check_board(rules, deal.cross)
