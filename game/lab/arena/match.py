"""A duplicate match: every deal is replayed with the seats rotated, so that the luck of the cards cancels."""

import sys
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial

import numpy as np
from msgspec import Struct

from game.cards import shuffled_deck
from game.errors import InputError
from game.events import Step
from game.home import Deal, Hand, Rules
from game.home.rules import MAX_SEATS, MIN_SEATS
from game.lab.arena.entrants import Entrant
from game.lab.arena.luck import Luck
from game.lab.arena.results import MatchResult, Rotation, Tally
from game.lab.arena.workers import Progress, run_blocks
from game.play import chance

DEALS_IN_BLOCK = 2_000
MAX_HANDS = 100_000_000
_MAX_BLOCKS = 25_000
_DEEP = 100  # bets


class Match(Struct, frozen=True):
    bots: tuple[str, ...]
    rules: Rules
    hands: int
    seed: int
    restart: int = DEALS_IN_BLOCK  # the deals after which bots start afresh

    def __post_init__(self) -> None:
        if not MIN_SEATS <= len(self.bots) <= MAX_SEATS:
            raise InputError(f"The arena seats {MIN_SEATS} to {MAX_SEATS} bots, not {len(self.bots)}.")
        if not 1 <= self.hands <= MAX_HANDS:
            raise InputError(f"The number of hands must be from 1 to {MAX_HANDS:,}.")
        if self.restart < 1 or self.deals > self.restart * _MAX_BLOCKS:
            raise InputError(f"Bots can restart every {-(-self.deals // _MAX_BLOCKS):,} or more deals.")

    @property
    def deals(self) -> int:
        """Rounded up, since every deal is played in every rotation."""
        return -(-self.hands // len(self.bots))


def play_match(match: Match, jobs: int = 1, progress: Progress = lambda _: None) -> MatchResult:
    blocks = [
        partial(_play_block, match, range(start, min(start + match.restart, match.deals)))
        for start in range(0, match.deals, match.restart)
    ]
    try:
        return MatchResult.from_tallies(match.bots, run_blocks(blocks, jobs, progress))
    except BrokenProcessPool as error:
        raise InputError(f"One of {', '.join(match.bots)} ended its process during play.") from error


def _play_block(match: Match, deals: range, progress: Progress) -> Tally:
    seats = len(match.bots)
    tally = Tally(seats)
    # A bot's own printing must not spoil the JSON on standard output.
    with redirect_stdout(sys.stderr):
        tables = [[Entrant(bot, number) for number, bot in enumerate(match.bots, 1)] for _ in range(seats)]
        for number in deals:
            deck = shuffled_deck(chance.source(match.seed, "deck", number))
            deal = Deal.for_rules(match.rules, deck, seats)
            generator = np.random.default_rng(chance.source(match.seed, "luck", number).getrandbits(64))
            luck = Luck(match.rules, deal, generator)
            rotations = []
            for turn, table in enumerate(tables):
                order = [(seat + turn) % seats for seat in range(seats)]
                steps = _play_hand(match, number, deal, order, table, tally.timings)
                rotations.append(Rotation(order, steps[-1].after, luck.of(steps)))
            tally.add_deal(rotations)
            progress(seats)
    return tally


def _play_hand(
    match: Match,
    number: int,
    deal: Deal,
    order: Sequence[int],
    table: Sequence[Entrant],
    timings: Sequence[Counter[int]],
) -> list[Step[Hand]]:
    """`order` gives the player in each seat."""
    players = [f"p{player + 1}" for player in order]
    hand, steps = Hand.start(match.rules, [_stack(match.rules)] * len(order), deal, players)
    every_step = list(steps)
    # Chance follows the seat, as the cards do, so that it too cancels across rotations.
    dealer, *rngs = map(partial(chance.source, match.seed, "seat", number), range(-1, len(order)))
    while not hand.over:
        if (seat := hand.to_act) is None:
            hand, steps = hand.apply(dealer.choice(hand.picks))
        else:
            view, began = hand.view(seat), time.perf_counter()
            decision = table[order[seat]].act(view, rngs[seat])
            timings[order[seat]][round((time.perf_counter() - began) * 1e6)] += 1
            hand, steps = hand.apply(decision)
        every_step += steps
    for seat, player in enumerate(order):
        table[player].hand_over(hand.view(seat))
    return every_step


def _stack(rules: Rules) -> int:
    """Where raises are capped, more than any hand can cost. It is in whole bets, to keep the chips small."""
    if not rules.limit.caps_raises:
        return rules.ante + _DEEP * rules.bet
    return rules.ante + 2 * (rules.max_bet or rules.bet) * (rules.max_raises + 2) * rules.betting_rounds
