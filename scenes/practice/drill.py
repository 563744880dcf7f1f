"""Quick casino decisions, each graded at once."""

from pygame import FRect

from game.casino import Bet, CasinoView, Choice, PayTable
from game.casino.bets import DECISIONS
from game.casino.hand import TURNS_AFTER
from game.casino.solver import StartingHand
from game.coach.casino import Grade, Question, accuracy, question
from game.layouts import CROSS
from game.money import short_dollars
from game.play import chance
from scenes.practice.figures import draw_accuracy, draw_working, pays_note
from scenes.practice.tab import BODY, CasinoTab, Practice
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.board import Board, BoardShape
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_card
from scenes.stage.chrome import draw_panel
from scenes.stage.shapes import FELT, PANEL, Box
from scenes.stage.sound import Sound
from scenes.tables.casino.choices import VERDICT_COLORS, choice_in_full, choice_offers, draw_values, tags_of
from scenes.tables.casino.labels import draw_hand_labels
from scenes.tables.coaching import draw_callout
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.buttons import TextButton
from scenes.widgets.segments import Segments

_FELT = FRect(BODY.left, BODY.top, 1040, BODY.h)
_FEEDBACK, _SCORE = FRect(1078, BODY.top, 498, 546), FRect(1078, 652, 498, 132)
_INSIDE = _FEEDBACK.inflate(-40, 0)
_BETS: dict[Bet | None, str] = {None: "All bets"} | {bet: bet.title() for bet in DECISIONS}
_ABOUT = (
    "No bankroll and no waiting: choose, and see at once what each choice was worth.\n\n"
    "Spots come up by how often you will meet them, and by what getting them wrong costs.\n\n"
    "Your mistakes, from here and from the table, come back until you get them right."
)


class DrillTab(CasinoTab):
    title = "Drill"

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice)
        self.question: Question | None = None
        self._answer: Grade | None = None
        self._grades: list[Grade] = []
        self._bet: Bet | None = None
        self._hand: StartingHand | None = None
        self._table = self.app.club.casino()
        self._schedule = self._table.schedule
        self._rng = chance.source(self.app.club.seed, "drill", self._schedule.answered)
        self._next = Pending[Question](self.app.executor)  # worked out while the last answer is read
        self._cross = Board(BoardShape(CROSS, (_FELT.centerx, 400)))
        self._bar = ActionBar(self.ui, FRect(_FEEDBACK.left, 798, _FEEDBACK.w, 78))
        Segments(self.ui, FRect(44, 108, 400, 44), _BETS, lambda: self._bet, self._keep_to_bet)
        self._any_hand = TextButton(self.ui, FRect(844, 108, 200, 44), "", self.keep_to, "close")
        self._any_hand.set_state(shown=False)

    @property
    def expecting(self) -> bool:
        return self._next.waiting

    def keep_to(self, hand: StartingHand | None = None) -> None:
        """Drill this starting hand only, or all of them again."""
        self._hand, self._any_hand.label = hand, f"Only {hand.label}" if hand else ""
        self._any_hand.set_state(shown=hand is not None)
        self.take_up(self.practice.paytable)

    def uncovered(self) -> None:
        self._schedule = self._table.schedule

    def take_up(self, paytable: PayTable) -> None:
        self._prepare()
        self._move_on()

    def update(self, seconds: float) -> bool:
        self._next.arrived()
        if self.question or not self._next.answer:
            return False
        self.question = asked = self._next.answer
        self._cross.settle(asked.view.cross, dealt=True)
        self._bar.offer(choice_offers(asked.view.stakes.ante, asked.view.legal, self._choose), asked)
        self.app.speaker.play(Sound.DEAL)
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.box(_FELT, FELT._replace(fill=palette.BLUE_FELT[0], fill_to=palette.BLUE_FELT[2], radius=14))
        if self.question:
            self._draw_spot(canvas, self.question.view, self.question.review)
        else:
            draw_working(canvas, _FELT)
        if self.question and self._answer:
            self._draw_feedback(canvas, self.question, self._answer)
        else:
            draw_panel(canvas, _FEEDBACK, "What is your play?", pays_note(self.practice.paytable))
            canvas.paragraph(_ABOUT, (_INSIDE.left, 180), _INSIDE.w, fonts.regular(20), palette.SECONDARY)
        canvas.box(_SCORE, PANEL)
        y, waiting = _SCORE.top + 22, len(self._schedule.reviews)
        canvas.text("THIS DRILL", (_INSIDE.left, y), fonts.LABEL, palette.BRASS)
        canvas.text(f"Mistakes to put right: {waiting}", (_INSIDE.right, y), fonts.NOTE, align="right")
        draw_accuracy(canvas, FRect(_INSIDE.left, y + 20, _INSIDE.w, 76), accuracy(self._grades))

    def _draw_spot(self, canvas: Canvas, view: CasinoView, review: bool) -> None:
        assert view.deciding
        self._cross.draw(canvas, TURNS_AFTER[view.deciding])
        draw_hand_labels(canvas, self._cross, view)
        for side, card in zip((-1, 1), view.hole, strict=True):
            draw_card(canvas, card, (_FELT.centerx + 68 * side, 752), 124)
        canvas.text(f"The {view.deciding.title()} bet", (64, 216), fonts.serif(34))
        if review:
            box = Box("#1B1412EB", edge=palette.BRASS)
            canvas.pill("YOU MISSED THIS BEFORE", (64, 260), box, palette.MONEY, fonts.BADGE, "left")
        made = [("Two antes", 2 * view.stakes.ante)]
        made += [(f"{bet.title()} bet", view.bets[bet]) for bet in DECISIONS if bet in view.bets]
        canvas.text("ON THE TABLE", (64, 740), fonts.LABEL, palette.BRASS)
        for index, (name, amount) in enumerate(made):
            y = 772 + 30 * index
            canvas.text(name, (64, y), fonts.regular(20))
            canvas.text(short_dollars(amount), (290, y), fonts.bold(20), palette.MONEY, "right", fit=110)

    def _draw_feedback(self, canvas: Canvas, asked: Question, grade: Grade) -> None:
        advice, ante, left, width = asked.advice, asked.view.stakes.ante, _INSIDE.left, _INSIDE.w
        canvas.box(_FEEDBACK, PANEL)
        caption = f"You chose: {choice_in_full(grade.choice, ante)}"
        draw_callout(canvas, FRect(left, 110, width, 78), caption, grade.label, VERDICT_COLORS[grade.verdict])
        draw_values(canvas, FRect(left, 204, width, 228), advice.values, ante, tags_of(advice))
        canvas.bar(FRect(left, 442, width, 1), "#FFFFFF1F")
        canvas.paragraph(advice.reasons[grade.choice], (left, 466), width, fonts.regular(19), height=76)
        if asked.rule:
            canvas.text("THE STRATEGY CARD SAYS", (left, 554), fonts.LABEL, palette.BRASS)
            canvas.paragraph(asked.rule, (left, 581), width, color=palette.SECONDARY, height=52)

    def _keep_to_bet(self, bet: Bet | None) -> None:
        self._bet = bet
        self.take_up(self.practice.paytable)

    def _prepare(self) -> None:
        practice, seed = self.practice, self._rng.getrandbits(64)
        self._next.forget()
        self._next.ask(
            question, practice.paytable, practice.ante, seed, self._schedule, self._bet, self._hand
        )

    def _move_on(self) -> None:
        self.question = self._answer = None
        self._bar.offer(())

    def _choose(self, choice: Choice) -> None:
        assert self.question
        self._answer = grade = self.question.advice.grades[choice]
        self._grades.append(grade)
        self._table.learn_from([grade])
        self._schedule = self._table.schedule
        self.app.speaker.play(Sound.CHIPS if choice.antes else Sound.FOLD)
        self._bar.offer([Offer("Next", "Space", palette.RAISE, self._move_on)])
        self._prepare()
