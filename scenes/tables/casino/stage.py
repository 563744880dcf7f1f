"""The casino table as a picture: it settles on views, and animates the events between them."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.casino import Bet, CasinoView, Row
from game.casino.bets import DECISIONS, BetSettled, BetsPlaced, Folded
from game.casino.hand import TURNS_AFTER
from game.events import CardsTurned, HandEnded, HoleCardsDealt, Step
from game.layouts import CROSS
from game.money import dollars, signed_dollars
from game.ranking import RankedHand, rank_hand
from scenes.stage import fonts, palette
from scenes.stage.art import Picture
from scenes.stage.board import Board, BoardShape
from scenes.stage.canvas import Canvas, around
from scenes.stage.cards import DEAL_GAP, DEAL_SECONDS, CardGroup, CardSprite, deck_pictures
from scenes.stage.celebration import Celebration
from scenes.stage.chips import SLIDE_SECONDS, ChipsInFlight, Pile, chip_pictures
from scenes.stage.chrome import draw_felt_print, draw_status, draw_tracker
from scenes.stage.palette import faded
from scenes.stage.plate import PLATE, draw_avatar
from scenes.stage.room import Light, TableShape, draw_room
from scenes.stage.sound import Sound
from scenes.stage.tweens import Timeline, advance_all, in_out_cubic, out_cubic
from scenes.tables.casino import circles
from scenes.tables.casino.amounts import brief
from scenes.tables.casino.labels import draw_hand_labels
from scenes.tables.casino.pay_panel import draw_pay_table

TABLE = TableShape((800, 728 - 7650), 15300, 15300, Light((800, 330), (900, 560), palette.BLUE_FELT), False)
_CROSS, _HOUSE, _PLAYER = (800, 246), (800, -60), (800, 847)
_HOLE, _HOLE_WIDTH = ((732, 712), (868, 712)), 124
_BANNER_AT = (800, 450)
_TIME_TO_READ = 0.45  # seconds for both finished hands, before the chips move


class CasinoStage:
    def __init__(self, view: CasinoView, avatar: int) -> None:
        self.cross = Board(BoardShape(CROSS, _CROSS))
        self.hole = CardGroup(CardSprite(at, _HOLE_WIDTH) for at in _HOLE)
        self.labeled = True  # whether hands are named and their rows lit while they are unfinished
        self.purse = ""  # what the money is called, if it is not the player's own
        self.bankroll = 0.0  # cents; a float while it counts up
        self.settled: dict[Bet, BetSettled] = {}
        self.celebration = Celebration()
        self._avatar = avatar
        self._stakes: dict[Bet, int] = {}
        self._settling: BetSettled | None = None
        self._flying = ChipsInFlight()
        self.settle(view)

    def settle(self, view: CasinoView) -> None:
        self.view, self.bankroll, self._settling = view, view.bankroll, None
        self.settled = {settlement.bet: settlement for settlement in view.settled}
        self._stakes = {bet: stake for bet, stake in view.bets.items() if bet not in self.settled}
        self._flying.clear()
        self.cross.settle(view.cross, dealt=view.dealt)
        for index, sprite in enumerate(self.hole):
            sprite.rest(_HOLE[index], _HOLE_WIDTH, visible=view.dealt)
            sprite.show(view.hole[index] if index < len(view.hole) else None)
        if view.over or not view.settled:
            # A bet that won inside a hand that lost is not left shining.
            self._light([each for each in view.settled if each.net > 0 and view.net > 0], view.settled)
        if not view.over:
            self.celebration.clear()

    def animate(self, step: Step[CasinoView], timeline: Timeline) -> None:
        event, view = step.event, step.after
        match event:
            case BetsPlaced():
                self._place(event, view, timeline)
            case HoleCardsDealt():
                self._deal(view, timeline)
            case CardsTurned():
                self.cross.turn(timeline, event.places, view.cross)
            case Folded():
                timeline.sound(Sound.FOLD)
                timeline.hold(0.2)
            case BetSettled():
                self._pay(event, view, timeline)
            case HandEnded():
                self.celebration.win(timeline, _BANNER_AT, view.net, sum(view.bets.values()), _paid_on(view))

    def advance(self, seconds: float) -> bool:
        return advance_all(seconds, self.celebration, self.hole, self.cross.sprites)

    def pictures(self, canvas: Canvas) -> Iterator[Picture]:
        yield from deck_pictures(canvas, _HOLE_WIDTH, self.cross.shape.width)
        yield from chip_pictures(canvas, Pile.chip_width)

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        draw_room(canvas, TABLE)
        draw_felt_print(canvas, "CRISS CROSS", (590, 113), 0.7)
        for words, y in (("JACKS OR BETTER PAY", 97), ("SIXES TO TENS PUSH", 127)):
            canvas.text(words, (1010, y), fonts.serif(19, 1.8), palette.MONEY, "center")
        self.cross.draw(canvas, TURNS_AFTER[view.deciding] if view.deciding else ())
        if view.hole and (self.labeled or view.settled) and not view.folded:
            draw_hand_labels(canvas, self.cross, view)
        for bet in Bet:
            circles.draw_circle(canvas, bet, view, self._stakes.get(bet, 0), self.settled.get(bet))
        self.hole.draw(canvas)
        self._draw_plate(canvas)
        self._draw_pay_table(canvas)
        self._flying.draw(canvas)
        self.celebration.draw(canvas)

    def draw_progress(self, canvas: Canvas, ending: str = "HAND OVER") -> None:
        """The bet that the hand has reached, or how it ended."""
        view = self.view
        if view.over:
            draw_status(canvas, ending, "Your result", signed_dollars(view.net), palette.of_result(view.net))
            return
        current = DECISIONS.index(view.deciding) if view.deciding else max(0, len(view.choices) - 1)
        titles = [bet.title() for bet in DECISIONS]
        draw_tracker(canvas, f"BET {current + 1} OF {len(DECISIONS)}", titles, current)

    def _light(self, settlements: list[BetSettled], others: Iterable[BetSettled] = ()) -> None:
        """Ring the cards that these bets were settled on. Those that pushed any of the others stay bright."""
        view, used = self.view, set[int]()
        for settlement in settlements:
            if settlement.row is not None:
                used |= set(view.hand_for(settlement.bet))
        bright = used.union(*(view.hand_for(each.bet) for each in others if not each.net))
        for sprite in (*self.hole, *self.cross.cards.values()):
            dimmed = sprite.card not in bright and (used or (view.folded and sprite in self.hole))
            sprite.light(ringed=sprite.card in used, dim=0.45 * bool(dimmed))

    def _place(self, placed: BetsPlaced, view: CasinoView, timeline: Timeline) -> None:
        already = dict(self._stakes)
        self.settle(view)
        if not view.dealt:
            timeline.sound(Sound.SHUFFLE)
            timeline.hold(0.3)
        for order, bet in enumerate(bet for bet in placed.bets if already.get(bet) != view.bets[bet]):
            stake, route = self._stakes.pop(bet), (_PLAYER, circles.CENTERS[bet])
            self._flying.send(timeline, stake, route, SLIDE_SECONDS, out_cubic, 0.04 * order)

    def _deal(self, view: CasinoView, timeline: Timeline) -> None:
        for index, sprite in enumerate(self.hole):
            sprite.deal(timeline, _HOUSE, index * DEAL_GAP)
            if index < len(view.hole):
                sprite.turn_over(timeline, view.hole[index], delay=DEAL_SECONDS + (5 + index) * DEAL_GAP)
        self.cross.deal(timeline, _HOUSE, 2 * DEAL_GAP)

    def _pay(self, settlement: BetSettled, view: CasinoView, timeline: Timeline) -> None:
        self._settling, self.settled[settlement.bet] = settlement, settlement
        self._light([settlement])
        start = _TIME_TO_READ if len(view.settled) == 1 and not view.folded else 0
        circle, delay = circles.CENTERS[settlement.bet], 0 if settlement.row is None else start + 0.16
        if settlement.net > 0:
            beside = circle[0] + 34, circle[1] - 26
            self._flying.send(timeline, settlement.net, (_HOUSE, beside), 0.36, out_cubic, start)
            delay = start + 0.58
            timeline.cue(delay, self._flying.clear)
        timeline.cue(delay, partial(self._stakes.pop, settlement.bet, 0))
        amount = settlement.stake + max(0, settlement.net)
        route = circle, _HOUSE if settlement.net < 0 else _PLAYER
        self._flying.send(timeline, amount, route, 0.34, in_out_cubic, delay, vanish=True)
        timeline.move(self, 0.2, delay=delay + 0.2, bankroll=view.bankroll)

    def _draw_plate(self, canvas: Canvas) -> None:
        area = around(_PLAYER, 228, 60)
        canvas.box(area, PLATE._replace(edge=faded(palette.BRASS, 0.6)))
        draw_avatar(canvas, self._avatar, (area.left + 32, area.centery), 72)
        title = self.purse or ("TRIAL MONEY" if self.view.paytable.is_home_made else "BANKROLL")
        canvas.text(title, (area.left + 84, area.centery - 13), fonts.LABEL, palette.SECONDARY)
        money = brief(round(self.bankroll), 11, dollars)
        canvas.text(money, (area.left + 84, area.centery + 11), fonts.bold(26), palette.MONEY, fit=130)

    def _draw_pay_table(self, canvas: Canvas) -> None:
        view = self.view
        lit: set[Row] = set()
        bonus, note = None, ""
        if self.settled:
            showing = [self._settling] if self._settling else list(self.settled.values())
            lit = {each.row for each in showing if each.row is not None and each.bet is not Bet.BONUS}
            bonus = next((each.row for each in showing if each.bet is Bet.BONUS), None)
            note = "Highlighted: what settled your bets." if lit or bonus is not None else ""
        elif view.hole and self.labeled and not view.folded:
            lit = {view.row(Bet.ACROSS), view.row(Bet.DOWN)}
            note = "Highlighted: what your two hands hold now."
        draw_pay_table(canvas, view.paytable, lit, bonus, note)


def _paid_on(view: CasinoView) -> RankedHand | None:
    """The best of the hands that won a bet."""
    hands = [rank_hand(view.hand_for(each.bet)) for each in view.settled if each.net > 0]
    return max(hands, key=lambda hand: hand.value, default=None)
