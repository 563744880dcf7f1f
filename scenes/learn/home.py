"""The guided hand of Iron Cross."""

from collections.abc import Sequence

from game.bots import CHARACTERS
from game.cards import parse_cards
from game.events import Step
from game.home import Action, Deal, Hand, Rules, View
from game.home.seating import Player, Seating, spread
from game.money import short_dollars
from scenes.learn.lesson import Stop
from scenes.shell.app import App
from scenes.shell.destinations import Topic
from scenes.stage import palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.director import Director
from scenes.tables.home.arrangement import Setting, arrange
from scenes.tables.home.captions import draw_progress
from scenes.tables.home.stage import HomeStage
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command

_RULES, _STACK, _YOU = Rules(), 200_00, 2
_DEAL = Deal(
    tuple(map(parse_cards, ("Ks Ts 7c 3d", "Jd 8d 6s 2c", "Ah Qh 9c 5d"))), parse_cards("9s 7h Qc 4h Jh")
)
_TABLE = arrange(Setting.of(_RULES, spread(3)))
_LINES = [_TABLE.board.outline(line) for line in _RULES.board.line_names]
_HOLE = around((800, 698), 556, 200)
_ACROSS, _DOWN = (label.inflate(10, 10) for label in _TABLE.hand_labels)

_OPENING = (
    Stop(
        "Five shared cards, two lines",
        "The cross turns one card at a time, with betting after each. You play one line of three: "
        "Across or Down, never a mix.",
        pointing_at=_LINES,
    ),
    Stop(
        "Exactly two of yours",
        "These four are yours alone. Your hand is exactly two of them plus all three cards of one line.",
        pointing_at=[_HOLE],
    ),
)
# Between the stops stand the moves of Walter and Priya.
_PLAY: tuple[Stop | str, ...] = (
    *("check", "check"),
    Stop(
        "A pair, going Down",
        "The Top 9 pairs yours, but only on the Down line. Nobody has bet, so check: it is free.",
        "check",
        [_DOWN],
    ),
    *("bet", "call"),
    Stop(
        "Hearts, going Across",
        "The Right card joins Across, where your hearts could become a flush. Every bet is $5: call it.",
        "call",
        [_ACROSS],
    ),
    *("check", "check"),
    Stop(
        "The table finds your best",
        "The Bottom Queen makes two pair on Down. The two cards that play rise by themselves. Bet.",
        "bet",
        [_DOWN, _HOLE],
    ),
    *("call", "fold", "bet"),
    Stop(
        "Two ways to win",
        "Two pair on Down, and four hearts on Across. Only the Middle is left, and it counts in both. Call.",
        "call",
        [_ACROSS, _DOWN],
    ),
    "bet",
    Stop(
        "The Middle changes everything",
        "A heart! Your Ace and Queen make a flush on Across, which is now your better line. Raise.",
        "raise",
        [_ACROSS],
    ),
    "call",
    Stop(
        "Your flush wins",
        "The same Jack gave Walter a straight on Down: each player uses their own better line. "
        "That is the whole game.",
    ),
)


class HomeLesson:
    title = _RULES.name
    topic: Topic = _RULES

    def __init__(self, app: App) -> None:
        rivals = [Player(each.name, each.name, each.avatar, each.level) for each in CHARACTERS[:2]]
        you = app.club.profile.player
        hand, opening = Hand.start(_RULES, [_STACK] * 3, _DEAL, [each.id for each in (*rivals, you)])
        steps = list(opening)
        dealt = next(count for count, step in enumerate(steps, 1) if step.after.dealt)
        stops = [(dealt, stop) for stop in _OPENING]
        for part in _PLAY:
            if isinstance(part, Stop):
                stops.append((len(steps), part))
            if move := part.move if isinstance(part, Stop) else part:
                hand, more = hand.apply(move)
                steps += more
        self.stops: Sequence[tuple[int, Stop]] = stops
        views = [Step(step.event, step.after.view(_YOU)) for step in steps]
        self.stage = HomeStage(Seating.of([you, *rivals], _STACK).chairs, views[0].after)
        self.director = Director[View](self.stage, app)
        self.director.play(views)

    def offers(self, move: str, make_it: Command) -> list[Offer]:
        view = self.stage.view
        stay, more = "Check", f"Bet {short_dollars(view.raise_to)}"
        if view.to_call:
            stay, more = f"Call {short_dollars(view.to_call)}", f"Raise to {short_dollars(view.raise_to)}"
        staying = move in (Action.CHECK, Action.CALL)
        return [
            Offer("Fold", "F", palette.FOLD, None, 0.8),
            Offer(stay, "C", palette.CALL, make_it if staying else None, ringed=staying),
            Offer(more, "R", palette.RAISE, None if staying else make_it, 1.2, ringed=not staying),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.stage.draw(canvas)
        draw_progress(canvas, self.stage.view)
