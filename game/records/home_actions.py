"""The list of actions in a home-game hand file."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.errors import InputError
from game.events import Step
from game.home import Action, Hand
from game.home.betting import WAGERS
from game.home.events import Acted, Declared
from game.home.rules import Limit
from game.home.sides import Side
from game.layouts import Places
from game.money import parse_amount
from game.names import visible_text
from game.records.typed import about_action, as_millions, as_text, as_word, folded, written_stack

_ACTION = re.compile(
    r"p(?:layer)?[\s_-]*(?P<number>\d{1,3})[\s_:,–—-]+(?:(?:declares?|goes)\s+)?"
    r"(?P<typed>(?P<word>[^\s_:,$\d]+?)s?)"
    r"(?:\s+ways)?(?:(?:[\s_:]+to)?(?:[\s_:]+|(?=[$\d]))(?P<amount>\S.*))?",
    re.ASCII | re.IGNORECASE,
)
_ALL_IN = re.compile(r"\b(?:all[ _-]?in|shoves?|jams?)\b", re.IGNORECASE)
_MILLIONS = re.compile(r"(?P<millions>\d{1,6}) million (?:and|\+) (?P<rest>.+)", re.ASCII | re.IGNORECASE)
_LONGEST = 80
_WORDS: tuple[str, ...] = (*Action, *Side)


class WrittenMove(NamedTuple):
    seat: int
    word: str
    wager: int | None
    typed: str = ""

    def __str__(self) -> str:
        return f"p{self.seat + 1} {self.word}" + (f" {_written_wager(self.wager)}" if self.wager else "")


def as_move(value: object) -> WrittenMove:
    """Such as `p1 check`, `p2 raise to 20` or `p3 both`."""
    typed = as_text(value)
    plain = " ".join(unicodedata.normalize("NFKC", visible_text(typed)).split())
    if _ALL_IN.search(plain[:_LONGEST]):
        raise InputError(f'{typed[:20]!r}: write an all-in as a call, or with its amount: "p1 raise to 20".')
    match = _ACTION.fullmatch(plain) if len(plain) <= _LONGEST else None
    if match is None:
        raise InputError(f'{typed[:20]!r} is not a player and an action, such as "p1 check" or "p2 bet 5".')
    word = as_word(match["word" if folded(match["word"]) in _WORDS else "typed"], _WORDS, "action")
    if match["amount"] and word not in WAGERS:
        raise InputError(
            f'{typed[:20]!r}: only a bet or a raise takes an amount. Write "p{match["number"]} {word}".'
        )
    return WrittenMove(
        int(match["number"]) - 1, word, _as_wager(match["amount"]) if match["amount"] else None, typed
    )


def played(hand: Hand, moves: Sequence[WrittenMove], order: Places, *, may_stop: bool = False) -> Hand:
    """The hand, finished unless it `may_stop` early. The dealer picks the first of `order` on offer."""
    hand = _picked(hand, order)
    for position, move in enumerate(moves, 1):
        with about_action(position, move.typed):
            decision = move.word if move.wager is None else (move.word, move.wager)
            hand = _picked(hand.apply(decision, move.seat)[0], order)
    if not (hand.over or may_stop):
        waiting = ", ".join(hand.players[seat] for seat in hand.due)
        raise InputError(
            f"action {len(moves) + 1} is missing: the list stops early, "
            f"with {waiting} still to {'declare' if hand.declaring else 'act'}"
        )
    return hand


def moves_of(steps: Sequence[Step[Hand]]) -> Iterator[WrittenMove]:
    for step in steps:
        match step.event:
            case Acted(seat=seat, action=action, wager=wager):
                is_sized = action in WAGERS and step.after.rules.limit is not Limit.FIXED
                yield WrittenMove(seat, action, wager if is_sized else None)
            case Declared(seat=seat):
                yield WrittenMove(seat, dict(step.after.declares)[seat], None)


def _picked(hand: Hand, order: Places) -> Hand:
    while hand.picks:
        hand, _ = hand.apply(min(hand.picks, key=order.index))
    return hand


def _as_wager(typed: str) -> int:
    if match := _MILLIONS.fullmatch(typed):
        return as_millions(match["millions"]) + parse_amount(match["rest"])
    return parse_amount(typed)


def _written_wager(cents: int) -> str:
    """Winnings can take a stack, and so a wager, past the largest amount."""
    rest, millions = written_stack(cents)
    return f"{millions} million and {rest}" if millions else str(rest)
