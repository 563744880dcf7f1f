"""The lesson in Iron Cross: a hand to fold, and then one to win."""

from collections.abc import Sequence
from typing import NamedTuple

from game.cards import parse_cards
from game.events import Step
from game.home import Action, Deal, Hand, Rules, View
from game.home.betting import WAGERS
from game.home.seating import Player, spread
from game.money import short_dollars
from game.play.plan import Plan, bot_named
from scenes.learn.lesson import Stop
from scenes.shell.app import App
from scenes.stage import palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.director import Director
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home.arrangement import FeltContents, arrange
from scenes.tables.home.captions import draw_progress
from scenes.tables.home.stage import HomeStage
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command

_RULES, _STACK = Rules(), 200_00
_GENTLE_COMPANY = ("Walter", "Mabel", "Sal")
_TABLE = arrange(FeltContents.of(_RULES, spread(3)))
_LINES = [_TABLE.board.outline(line) for line in _RULES.board.line_names]
_HOLE = around((800, 698), 556, 200)
_ACROSS, _DOWN = (label.inflate(10, 10) for label in _TABLE.hand_labels)
_POT = _TABLE.pot.inflate(0, -10)


class _Script(NamedTuple):
    """Between the stops of `play` stand the moves of Walter and Priya."""

    seat: int  # the player's
    holes: Sequence[str]
    cross: str
    at_the_deal: Sequence[Stop]
    play: Sequence[Stop | str]


_A_FOLD = _Script(
    0,
    ("9s 7d 3c 2h", "Qd Qs 6c 5h", "Kc Kd Js Tc"),
    "Kh 8s 4d Ad 6h",
    (
        Stop(
            "The goal: win the pot",
            "Everyone has put an ante in the pot. It goes to the best five-card hand, or to the last "
            "player left when the rest give up.",
            pointing_at=[_POT],
        ),
        Stop(
            "Five shared cards",
            "They turn over one at a time. The row is called Across and the column Down. You use one "
            "line or the other, never a mix.",
            pointing_at=_LINES,
        ),
        Stop(
            "Exactly two of yours",
            "These four hole cards are yours alone. Your hand is any two of them, plus the three cards "
            "Across or the three cards Down.",
            pointing_at=[_HOLE],
        ),
    ),
    (
        Stop(
            "A poor start",
            "Low cards, no pair, and no two of one suit. The King is no help. Nobody has bet, so check: "
            "that stays in for free.",
            "check",
            [_HOLE],
        ),
        *("bet", "raise"),
        Stop(
            "Know when to fold",
            "Walter bets and Priya raises. Staying in now costs $10, with four more rounds to pay for. "
            "These cards are not worth it: fold.",
            "fold",
        ),
        "fold",
        Stop(
            "That was a good fold",
            "It cost only your 50¢ ante. Good players give up poor hands early, and keep their chips "
            "for good ones. Here comes one.",
        ),
    ),
)
_A_WIN = _Script(
    2,
    ("Ks Ts 7c 3d", "Jd 8d 6s 2c", "Ah Qh 9c 5d"),
    "9s 7h Qc 4h Jh",
    (),
    (
        *("check", "check"),
        Stop(
            "A pair, going Down",
            "High cards and two hearts: much better. The Top 9 gives you a pair, but only on Down. "
            "Check, and see another card.",
            "check",
            [_DOWN],
        ),
        *("bet", "fold"),
        Stop(
            "Hearts, going Across",
            "The Right card joins Across, where your hearts could become a flush. That is worth "
            "Walter’s $5: call, which matches it.",
            "call",
            [_ACROSS],
        ),
        "check",
        Stop(
            "The table finds your best",
            "The Bottom Queen makes two pair on Down, and the two cards that play light up. Bet, so that "
            "Walter must pay to stay.",
            "bet",
            [_DOWN, _HOLE],
        ),
        *("call", "check"),
        Stop(
            "Two ways to win",
            "Two pair on Down, and four hearts on Across. Only the Middle is left, and it counts in "
            "both. You are probably ahead, so bet again.",
            "bet",
            [_ACROSS, _DOWN],
        ),
        *("call", "bet"),
        Stop(
            "The Middle changes everything",
            "A heart! Your Ace and Queen make a flush on Across, now your better line. Raise, to make "
            "Walter pay more.",
            "raise",
            [_ACROSS],
        ),
        "call",
        Stop(
            "Your flush wins",
            "At the showdown it beats Walter’s straight. Fold poor hands and bet good ones: that is "
            "the game. A friendly table is waiting.",
        ),
    ),
)


def _rivals(*names: str) -> list[Player]:
    return [bot_named(name) for name in names]


def first_table(you: Player) -> Plan:
    return Plan(_RULES, (you, *_rivals(*_GENTLE_COMPANY)), _STACK)


class HomeLesson:
    title, topic = _RULES.name, _RULES

    def __init__(self, app: App) -> None:
        players = [app.club.profile.player, *_rivals("Walter", "Priya")]
        stacks = {player.id: _STACK for player in players}
        steps: list[Step[View]] = []
        self.stops: list[tuple[int, Stop]] = []  # each comes after this many of the director's steps
        for script in (_A_FOLD, _A_WIN):
            ids = [players[seat - script.seat].id for seat in range(len(players))]
            deal = Deal(tuple(map(parse_cards, script.holes)), parse_cards(script.cross))
            hand, played = Hand.start(_RULES, [stacks[each] for each in ids], deal, ids)
            dealt = next(count for count, step in enumerate(played, 1) if step.after.dealt)
            self.stops += [(len(steps) + dealt, stop) for stop in script.at_the_deal]
            for part in script.play:
                if isinstance(part, Stop):
                    self.stops.append((len(steps) + len(played), part))
                if move := part.move if isinstance(part, Stop) else part:
                    hand, more = hand.apply(move)
                    played += more
            steps += [Step(step.event, step.after.view(script.seat)) for step in played]
            stacks = dict(zip(ids, hand.stacks, strict=True))
        self.stage = HomeStage(players, steps[0].after)
        self.director = Director[View](self.stage, app)
        self.director.play(steps)

    def offers(self, move: str, make_it: Command) -> list[Offer]:
        """The table's usual buttons, with only this move open."""
        view = self.stage.view
        stay, more = "Check", f"Bet {short_dollars(view.raise_to)}"
        if view.to_call:
            stay, more = f"Call {short_dollars(view.to_call)}", f"Raise to {short_dollars(view.raise_to)}"
        buttons = (
            ("Fold", Shortcut.FOLD, palette.FOLD, 0.8, move == Action.FOLD),
            (stay, Shortcut.CALL, palette.CALL, 1, move in (Action.CHECK, Action.CALL)),
            (more, Shortcut.RAISE, palette.RAISE, 1.2, move in WAGERS),
        )
        return [
            Offer(label, key, tone, make_it if asked else None, share, ringed=asked)
            for label, key, tone, share, asked in buttons
        ]

    def draw(self, canvas: Canvas) -> None:
        self.stage.draw(canvas)
        draw_progress(canvas, self.stage.view)
