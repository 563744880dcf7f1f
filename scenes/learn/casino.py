"""The guided hand of casino Criss Cross."""

from game.cards import parse_cards
from game.casino import STANDARD, Bet, CasinoHand, CasinoView, Choice, Stakes
from game.cross import Line
from game.events import Step
from game.layouts import CROSS
from scenes.learn.lesson import Stop
from scenes.shell.app import App
from scenes.stage.board import BoardShape
from scenes.stage.canvas import Canvas, around
from scenes.stage.director import Director
from scenes.tables.casino import circles, pay_panel
from scenes.tables.casino.bets_panel import draw_bets
from scenes.tables.casino.choices import choice_offers
from scenes.tables.casino.stage import CasinoStage
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command

_STAKES, _BANKROLL = Stakes(5_00, bonus=5_00), 500_00
_DECK = parse_cards("Kh 8h  Ks 2d 9d 5c 8c")
_CROSS = BoardShape(CROSS, (800, 246))
_ACROSS, _DOWN = map(_CROSS.outline, Line)
_BONUS = around(circles.CENTERS[Bet.BONUS], 128, 128).move(0, 14)
_STOPS = (
    Stop(
        "Two cards, two hands",
        "Both your cards play with each line: an Across hand and a Down hand. Each has a $5 ante.",
        pointing_at=[_ACROSS, _DOWN],
    ),
    Stop(
        "No dealer to beat",
        "Each hand is paid by this table. A pair of Jacks or better wins, and 6s to 10s give your bet back.",
        pointing_at=[pay_panel.AREA.inflate(8, 8)],
    ),
    Stop(
        "The bonus is a game apart",
        "This $5 bonus is optional, and on the five cards of the cross alone. It wins on a "
        "pair of 6s or better there, even if you fold.",
        pointing_at=[_BONUS, _ACROSS, _DOWN],
    ),
    Stop(
        "The Across bet",
        "Fold, or bet 1 to 3 antes to see the Left and Right cards. With no pair yet, stay in "
        "cheaply: bet 1×.",
        "1x",
        [_ACROSS],
    ),
    Stop(
        "The Down bet",
        "No help there, but folding loses all you have put in, and Top and Bottom are still to come. Bet 1×.",
        "1x",
        [_DOWN],
    ),
    Stop(
        "The Middle bet",
        "Kings on Down! The Middle bet pays on your better hand, so now it cannot lose. Bet the most: 3×.",
        "3x",
        [_ACROSS.clip(_DOWN)],
    ),
    Stop(
        "The bonus misses",
        "Your own cards do not count for it, and the cross has no pair. It loses about five times in "
        "eight, and you can leave it out.",
        pointing_at=[_BONUS],
    ),
    Stop(
        "Each bet settles on its own",
        "Eights push on Across. Two pair wins twice the bet on Down and the Middle. Most hands go less "
        "well: in the long run the house wins.",
    ),
    Stop(
        "Know when to fold",
        "Fold at once with two offsuit cards of 5 or lower and no pair. At the Middle, fold low cards "
        "with no pair and no draw. In doubt, ask for a hint.",
    ),
)


class CasinoLesson:
    title, topic = "Criss Cross Casino", STANDARD

    def __init__(self, app: App) -> None:
        hand, opening = CasinoHand.start(STANDARD, _STAKES, _BANKROLL, _DECK)
        steps = list(opening)
        self.stops: list[tuple[int, Stop]] = []  # each comes after this many of the director's steps
        for stop in _STOPS:
            self.stops.append((len(steps), stop))
            if stop.move:
                hand, more = hand.apply(stop.move)
                steps += more
        self.stage = CasinoStage(
            CasinoView.before_deal(STANDARD, Stakes(0), _BANKROLL), app.club.profile.avatar
        )
        self.stage.purse = "PRACTICE"
        self.director = Director[CasinoView](self.stage, app)
        self.director.play([Step(step.event, step.after.view()) for step in steps])

    def offers(self, move: str, make_it: Command) -> list[Offer]:
        """The table's usual buttons, with only this move open."""
        return choice_offers(_STAKES.ante, [Choice(move)], lambda _: make_it(), Choice(move))

    def draw(self, canvas: Canvas) -> None:
        self.stage.draw(canvas)
        draw_bets(canvas, self.stage.view, self.stage.settled)
        self.stage.draw_progress(canvas)
