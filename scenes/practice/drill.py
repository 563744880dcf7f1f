"""Quick casino decisions, each graded at once."""

from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.casino import Bet, CasinoView, Choice, PayTable
from game.casino.bets import DECISIONS
from game.casino.hand import TURNS_AFTER
from game.coach.casino.grades import Grade, accuracy
from game.coach.casino.middle import MiddleCount
from game.coach.casino.questions import CasinoQuestion, Focus, question
from game.cross import Line
from game.layouts import CROSS
from game.money import short_dollars
from game.play import chance
from game.play.scores import Exercise, ExerciseScore, Scores
from scenes.practice.counting import count_part, mark_card, verdict_panel
from scenes.practice.figures import accuracy_row, in_the_middle, pays_note
from scenes.practice.tab import CasinoTab, TabHolder
from scenes.stage import fonts, palette
from scenes.stage.board import Board, BoardShape
from scenes.stage.canvas import Canvas, around
from scenes.stage.cards import ASPECT, draw_card
from scenes.stage.shapes import FELT
from scenes.stage.shortcuts import Shortcut
from scenes.stage.sound import Sound
from scenes.tables.casino.choices import choice_offers
from scenes.tables.casino.labels import draw_hand_labels
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Boxed, Column, Drawn, Over, Part, Row, Space
from scenes.widgets.parts import Heading, Paragraph, Table, Text, badge, label, note, panel

_BLUE_FELT = FELT._replace(fill=palette.BLUE_FELT[0], fill_to=palette.BLUE_FELT[2], radius=14)
_MIDDLE = 544  # of the felt
_BETS: dict[Bet | None, str] = {None: "All bets"} | {bet: bet.title() for bet in DECISIONS}
_ABOUT = (
    "No bankroll and no waiting: choose, and see at once what each choice was worth.\n\n"
    "Spots come up by how often you will meet them, and by what getting them wrong costs.\n\n"
    "Your mistakes, from here and from the table, come back until you get them right."
)
_AIDS = "casino-drill-aids"


class _Aids(Struct, frozen=True):
    """What shows before the answer. Both always show after it."""

    names: bool = True
    count: bool = False


class DrillTab(CasinoTab):
    title = "Casino drills"

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice)
        self.question: CasinoQuestion | None = None
        self._answer: Grade | None = None
        self._grades: list[Grade] = []
        self._focus, self._aids = Focus(), self.app.club.setting(_AIDS, _Aids())
        self._score_number: int | None = None
        self._table = self.app.club.casino()
        self._schedule = self._table.schedule
        self._rng = chance.source(self.app.club.seed, "drill", self._schedule.answered)
        self._next = self.pending(CasinoQuestion)  # worked out while the last answer is read
        self._cross = Board(BoardShape(CROSS, (_MIDDLE, 400)))

    def keep_to(self, focus: Focus) -> None:
        self._focus = focus
        self.take_up(self.practice.paytable)

    def uncovered(self) -> None:
        self._schedule = self._table.schedule

    def take_up(self, paytable: PayTable) -> None:
        self._prepare()
        self._move_on()

    def advance(self, seconds: float) -> bool:
        changed = super().advance(seconds)
        if self.question or not self._next.answer:
            return changed
        self.question = asked = self._next.answer
        self._cross.settle(asked.view.cross, dealt=True)
        self.app.speaker.play(Sound.DEAL)
        return True

    def content(self) -> Part:
        form, asked, offers = self.form, self.question, []
        if asked and self._answer:
            offers = [Offer("Next", Shortcut.GO_ON, palette.RAISE, self._move_on)]
        elif asked:
            offers = choice_offers(asked.view.stakes.ante, asked.view.legal, self._choose)
        focus, aids = self._focus, self._aids
        only = f"Only {focus.hand.label}" if focus.hand else focus.spots and f"{len(focus.spots)} to redo"
        kept_to = Row(
            form.choice(_BETS, focus.bet, lambda bet: self._keep_to(bet=bet)).wide(360).tall(44),
            bool(only) and form.button(str(only), partial(self._keep_to, hand=None), "close").wide(150),
            Space(),
            form.switch("Close calls", focus.close, lambda on: self._keep_to(close=on)),
            form.switch("Hand names", aids.names, lambda on: self._set(names=on)),
            form.switch("Count", aids.count, lambda on: self._set(count=on)),
        )
        felt = Boxed(Column(kept_to, self._spot(asked) if asked else in_the_middle()), _BLUE_FELT, (16, 20))
        about = Paragraph(_ABOUT, fonts.regular(20), palette.SECONDARY)
        paytable = asked.view.paytable if asked else self.practice.paytable
        words = (
            verdict_panel(asked, self._answer.choice)
            if asked and self._answer
            else panel("What is your play?", about, aside=pays_note(paytable), gap=28)
        )
        waiting = note(f"Mistakes to put right: {len(self._schedule.reviews)}", palette.TEXT, "right")
        heading = Row(label("This drill", palette.BRASS), Space(), waiting)
        score = panel("", heading, accuracy_row(accuracy(self._grades)), gap=6, padding=(11, 20, 15, 20))
        return Row(felt.share(), Column(words.share(), score, form.actions(*offers)).wide(498))

    def _spot(self, asked: CasinoQuestion) -> Part:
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
        count = asked.count if self._aids.count or self._answer else None
        beside = Column(Space(), count_part(count)).wide(290) if count else None
        cards = Drawn(lambda canvas, _: self._draw_cards(canvas, view, count))
        return Over(Boxed(Row(words.share(), beside), padding=(28, 0, 4, 20)), cards)

    def _draw_cards(self, canvas: Canvas, view: CasinoView, count: MiddleCount | None) -> None:
        assert view.deciding
        self._cross.draw(canvas, TURNS_AFTER[view.deciding])
        if self._aids.names or self._answer:
            draw_hand_labels(canvas, self._cross, view)
        for side, card in zip((-1, 1), view.hole, strict=True):
            area = around((_MIDDLE + 68 * side, 752), 124, 124 * ASPECT)
            draw_card(canvas, card, area.center, area.w)
            if count:
                mark_card(canvas, area, card, count, None)
        if count:
            for line in Line:
                for place in (place for place in line.places if place in view.cross):
                    mark_card(canvas, self._cross.shape.area(place), view.cross[place], count, line)

    def _keep_to(self, **changes: Any) -> None:
        self.keep_to(replace(self._focus, spots=(), **changes))

    def _set(self, **changes: bool) -> None:
        self._aids = replace(self._aids, **changes)
        self.app.club.set_setting(_AIDS, self._aids)

    def _prepare(self) -> None:
        practice, seed = self.practice, self._rng.getrandbits(64)
        self._next.forget()
        self._next.ask(question, practice.paytable, practice.ante, seed, self._schedule, self._focus)

    def _move_on(self) -> None:
        self.question = self._answer = None

    def _choose(self, choice: Choice) -> None:
        assert self.question
        self._answer = grade = self.question.advice.grades[choice]
        self._grades.append(grade)
        self._table.learn_from([grade])
        score = ExerciseScore.of(Exercise.DRILL, self.practice.paytable, self.practice.ante, self._grades)
        self._score_number = Scores(self.app.club).keep(score, self._score_number)
        self._schedule = self._table.schedule
        if spots := self._focus.spots:  # one that is missed again goes to the back
            self._focus = replace(self._focus, spots=spots[1:] + (() if grade.correct else spots[:1]))
        self.app.speaker.play(Sound.CHIPS if choice.antes else Sound.FOLD)
        self._prepare()
