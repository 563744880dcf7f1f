"""Quick casino decisions, each graded at once."""

from functools import partial

from game.casino import Bet, CasinoView, Choice, PayTable
from game.casino.bets import DECISIONS
from game.casino.hand import TURNS_AFTER
from game.casino.solver import StartingHand
from game.coach.casino import Grade, Question, accuracy, question
from game.layouts import CROSS
from game.money import short_dollars
from game.play import chance
from scenes.practice.figures import accuracy_row, in_the_middle, pays_note
from scenes.practice.tab import CasinoTab, Practice
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.board import Board, BoardShape
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_card
from scenes.stage.shapes import FELT
from scenes.stage.sound import Sound
from scenes.tables.casino.choices import VERDICT_COLORS, choice_in_full, choice_offers, draw_values, tags_of
from scenes.tables.casino.labels import draw_hand_labels
from scenes.tables.coaching import draw_callout
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Boxed, Column, Drawn, Over, Part, Row, Space, rule
from scenes.widgets.parts import Heading, Paragraph, Table, Text, badge, label, labeled, note, panel

_BLUE_FELT = FELT._replace(fill=palette.BLUE_FELT[0], fill_to=palette.BLUE_FELT[2], radius=14)
_MIDDLE = 544  # of the felt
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
        self._cross = Board(BoardShape(CROSS, (_MIDDLE, 400)))

    @property
    def expecting(self) -> bool:
        return self._next.waiting

    def keep_to(self, hand: StartingHand | None = None) -> None:
        """Drill this starting hand only, or all of them again."""
        self._hand = hand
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
        self.app.speaker.play(Sound.DEAL)
        return True

    def content(self) -> Part:
        form, asked, offers = self.form, self.question, []
        if asked and self._answer:
            offers = [Offer("Next", "Space", palette.RAISE, self._move_on)]
        elif asked:
            offers = choice_offers(asked.view.stakes.ante, asked.view.legal, self._choose)
        kept_to = Row(
            form.choice(_BETS, self._bet, self._keep_to_bet).wide(400).tall(44),
            Space(),
            self._hand is not None
            and form.button(f"Only {self._hand.label}", self.keep_to, "close").wide(200),
        )
        felt = Boxed(Column(kept_to, self._spot(asked) if asked else in_the_middle()), _BLUE_FELT, (16, 20))
        about = Paragraph(_ABOUT, fonts.regular(20), palette.SECONDARY)
        words = (
            self._feedback(asked, self._answer)
            if asked and self._answer
            else panel("What is your play?", about, aside=pays_note(self.practice.paytable), gap=28)
        )
        waiting = note(f"Mistakes to put right: {len(self._schedule.reviews)}", palette.TEXT, "right")
        heading = Row(label("This drill", palette.BRASS), Space(), waiting)
        score = panel("", heading, accuracy_row(accuracy(self._grades)), gap=6, padding=(11, 20, 15, 20))
        return Row(felt.share(), Column(words.share(), score, form.actions(*offers)).wide(498))

    def _spot(self, asked: Question) -> Part:
        view = asked.view
        assert view.deciding
        made = [("Two antes", 2 * view.stakes.ante)]
        made += [(f"{bet.title()} bet", view.bets[bet]) for bet in DECISIONS if bet in view.bets]
        bets = Table(Heading(""), Heading("", align="right"), font=fonts.regular(20), inset=0)
        words = Column(
            Text(f"The {view.deciding.title()} bet", fonts.serif(34)),
            asked.review and Row(badge("YOU MISSED THIS BEFORE", "#1B1412", palette.MONEY, fonts.BADGE)),
            Space(),
            Column(
                label("On the table", palette.BRASS),
                *(
                    bets.row((name, Text(short_dollars(bet), fonts.bold(20), palette.MONEY)))
                    for name, bet in made
                ),
                gap=6,
            )
            .wide(226)
            .tall(118),
            gap=10,
        )
        return Over(
            Boxed(words, padding=(28, 20, 16, 20)), Drawn(lambda canvas, _: self._draw_cards(canvas, view))
        )

    def _draw_cards(self, canvas: Canvas, view: CasinoView) -> None:
        assert view.deciding
        self._cross.draw(canvas, TURNS_AFTER[view.deciding])
        draw_hand_labels(canvas, self._cross, view)
        for side, card in zip((-1, 1), view.hole, strict=True):
            draw_card(canvas, card, (_MIDDLE + 68 * side, 752), 124)

    def _feedback(self, asked: Question, grade: Grade) -> Part:
        advice, ante = asked.advice, asked.view.stakes.ante
        caption, color = f"You chose: {choice_in_full(grade.choice, ante)}", VERDICT_COLORS[grade.verdict]
        return panel(
            "",
            Drawn(partial(draw_callout, caption=caption, words=grade.label, color=color)).tall(78),
            Drawn(partial(draw_values, values=advice.values, ante=ante, tags=tags_of(advice))).tall(228),
            rule(),
            Paragraph(advice.reasons[grade.choice], fonts.regular(19)),
            bool(asked.rule)
            and labeled(
                label("The strategy card says", palette.BRASS), Paragraph(asked.rule, color=palette.SECONDARY)
            ),
            gap=12,
        )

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

    def _choose(self, choice: Choice) -> None:
        assert self.question
        self._answer = grade = self.question.advice.grades[choice]
        self._grades.append(grade)
        self._table.learn_from([grade])
        self._schedule = self._table.schedule
        self.app.speaker.play(Sound.CHIPS if choice.antes else Sound.FOLD)
        self._prepare()
