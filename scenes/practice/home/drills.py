"""Iron Cross drills: a question, the answer with its reason, and a running score."""

from collections.abc import Collection
from functools import partial
from itertools import count

from pygame import FRect

from game.cards import Card
from game.coach.home.drills import Score, question_for
from game.coach.home.questions import Drill, Question
from game.home import Rules
from game.home.wording import use_sentence
from game.play import chance
from game.ranking import Use
from scenes.practice.home.felt import DrillFelt, hole_areas
from scenes.practice.home.rules_picker import RulesPicker
from scenes.practice.tab import BODY, Practice, Tab
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns, draw_key_cap
from scenes.stage.preferences import Speed
from scenes.stage.shapes import PANEL
from scenes.stage.tweens import Timeline
from scenes.tables.coaching import draw_callout
from scenes.widgets.action_bar import REACTION_SECONDS, ActionBar, Offer, keys_named
from scenes.widgets.buttons import Button
from scenes.widgets.segments import Segments

_TABLE = FRect(BODY.left, BODY.top, 1040, BODY.h)
_ASKING, _SCORE = FRect(1078, BODY.top, 498, 566), FRect(1078, 672, 498, 208)
_LEFT, _ROOM = _ASKING.left + 20, _ASKING.w - 40
_DRILLS = {
    None: "All drills",
    Drill.LINE: "Which line",
    Drill.CARDS: "Which cards",
    Drill.WINNER: "Who wins",
    Drill.HOLES: "Hole cards",
    Drill.BETTING: "Betting",
}
_LESSONS = {
    Drill.LINE: "Across is left, middle and right. Down is top, middle and bottom. The lines never mix."
    "\n\n{use}",
    Drill.CARDS: "Find your best hand, then choose the hole cards that are part of it.\n\n{use}",
    Drill.WINNER: "Each player takes the line that suits them, so read both lines for both hands.\n\n{use}",
    Drill.HOLES: "Good hole cards help one another: high pairs, two of a suit, and ranks close enough for a "
    "straight.\n\n{use}",
    Drill.BETTING: "Your opponents are sound players. Weigh your hand, what their betting says of theirs, "
    "and the price.\n\nOnly clear-cut spots are asked.",
}
# An answer that is also a button at the table has the table's key and color.
_LOOKS = {
    "Fold": ("F", palette.FOLD),
    "Check": ("C", palette.CALL),
    "Call": ("C", palette.CALL),
    "Bet": ("R", palette.RAISE),
    "Raise": ("R", palette.RAISE),
    "Across": ("A", palette.CHECK),
    "Down": ("D", palette.CHECK),
    "Hand A": ("A", palette.CHECK),
    "Hand B": ("B", palette.CHECK),
    "Split": ("S", palette.PLAIN),
}


class IronDrillTab(Tab):
    title, game = "Drills", "Iron Cross"

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice)
        self.question: Question | None = None
        self.help_topic = self._rules = Rules()
        self._drill: Drill | None = None
        self._numbers = count()
        self._coming = Pending[Question](self.app.executor)
        self._felt: DrillFelt | None = None
        self._chosen: set[Card] = set()
        self._verdict: tuple[bool, str, str] | None = None  # whether it was right, the answer, and why
        self._card_buttons: list[Button] = []
        self._scores_key = f"iron-cross-drills.{self.app.club.profile.id}"
        self._scores = self.app.club.setting(self._scores_key, {}, dict[str, Score])
        self._bar = ActionBar(self.ui, FRect(_LEFT, _ASKING.bottom - 100, _ROOM, 78), 3)
        Segments(self.ui, FRect(40, 108, 1008, 46), _DRILLS, lambda: self._drill, self._choose_drill)
        rules_area = FRect(_LEFT, _SCORE.bottom - 82, _ROOM, 64)
        self._picker = RulesPicker(self, rules_area, lambda: self._rules, self._choose_rules)
        self._next()

    @property
    def expecting(self) -> bool:
        return self._coming.waiting

    def advance(self, seconds: float) -> bool:
        arrived = self._coming.arrived()
        if arrived and self._coming.answer:
            self._show(self._coming.answer)
        return bool(self._felt and self._felt.advance(seconds)) or arrived

    def draw(self, canvas: Canvas) -> None:
        for panel in (_TABLE, _ASKING, _SCORE):
            canvas.box(panel, PANEL)
        if self._felt:
            self._felt.draw(canvas)
        for number, button in enumerate(self._card_buttons, 1):
            draw_key_cap(canvas, str(number), (button.area.centerx, button.area.top - 32), palette.ON_FELT)
        self._draw_question(canvas)
        self._draw_score(canvas)
        self._picker.draw(canvas)

    def _choose_drill(self, drill: Drill | None) -> None:
        self._drill = drill
        self._next()

    def _choose_rules(self, rules: Rules) -> None:
        self.help_topic = self._rules = rules
        self._next()

    def _next(self) -> None:
        seed = chance.source(self.app.club.seed, "drill", next(self._numbers)).getrandbits(64)
        self._coming.ask(question_for, self._drill, self._rules, seed)
        self.question, self._verdict, self._chosen = None, None, set()
        self._offer()

    def _show(self, question: Question) -> None:
        timeline = Timeline(self.app.speaker.play)
        timeline.reduced_motion = self.app.settings.reduced_motion
        self.question, self._felt = question, DrillFelt(question, timeline)
        if self.app.settings.speed is Speed.INSTANT:
            timeline.finish()
        if not question.options:
            places = enumerate(zip(question.holes[0], hole_areas(question)[0], strict=True), 1)
            self._card_buttons = [
                Button(self.ui, area, str(card), partial(self._toggle, card), keys_named(str(number)))
                for number, (card, area) in places
            ]
        self._offer()

    def _toggle(self, card: Card) -> None:
        assert self._felt
        self._chosen ^= {card}
        self._felt.lift(self._chosen)
        self._offer(ignore_for=0)  # the player brought this change about, and may be quick

    def _answer(self, response: str | Collection[Card]) -> None:
        assert self.question
        assert self._felt
        right = self.question.accepts(response)
        answer = response if right and isinstance(response, str) else self.question.answer
        self._verdict = right, answer, self.question.explained(response)
        for name in map(_score_name, {self.question.drill, None}):
            self._scores[name] = self._scores.get(name, Score()).after(right)
        self.app.club.set_setting(self._scores_key, self._scores)
        self._felt.show_answer()
        self._offer()

    def _offer(self, ignore_for: float = REACTION_SECONDS) -> None:
        question, offers = self.question, list[Offer]()
        if self._verdict:
            offers = [Offer("Next question", "Space", palette.RAISE, self._next)]
        elif question and question.options:
            for option in question.options:
                key, tone = _LOOKS.get(option) or _LOOKS[option.split()[0]]
                offers.append(Offer(option, key, tone, partial(self._answer, option), len(option) + 8))
        elif question:
            enough = len(self._chosen) == 2 if question.rules.use is Use.TWO else len(self._chosen) >= 2
            answer = partial(self._answer, frozenset(self._chosen)) if enough else None
            offers = [Offer("These play", "Space", palette.RAISE, answer)]
        if self._verdict or not question:
            self.ui.remove(*self._card_buttons)
            self._card_buttons = []
        self._bar.offer(offers, frozenset(self._chosen), ignore_for)

    def _draw_question(self, canvas: Canvas) -> None:
        question, top = self.question, _ASKING.top
        if question is None:
            canvas.text("Dealing…", (_LEFT, top + 62), fonts.HEADING, palette.SECONDARY)
            return
        canvas.text(_DRILLS[question.drill].upper(), (_LEFT, top + 28), fonts.LABEL, palette.BRASS)
        canvas.text(question.prompt, (_LEFT, top + 62), fonts.HEADING, fit=_ROOM)
        if self._verdict is None:
            lesson = _LESSONS[question.drill].format(use=use_sentence(question.rules))
            canvas.paragraph(lesson, (_LEFT, top + 106), _ROOM, fonts.regular(19), palette.SECONDARY)
            return
        right, answer, explanation = self._verdict
        caption = "Correct" if right else "Not quite. The answer"
        draw_callout(
            canvas, FRect(_LEFT, top + 92, _ROOM, 76), caption, answer, palette.of_result(right or -1)
        )
        canvas.paragraph(explanation, (_LEFT, top + 198), _ROOM, fonts.regular(19), height=264)

    def _draw_score(self, canvas: Canvas) -> None:
        score = self._scores.get(_score_name(self._drill), Score())
        title = f"YOUR SCORE: {_DRILLS[self._drill].upper()}"
        canvas.text(title, (_LEFT, _SCORE.top + 26), fonts.LABEL, palette.BRASS)
        figures = {
            "Correct": f"{score.right:,} of {score.asked:,}",
            "In a row": f"{score.streak:,}",
            "Best run": f"{score.best_streak:,}",
        }
        cells = columns(FRect(_LEFT, _SCORE.top, _ROOM, 0), 1.7, 1, 1)
        for (label, figure), cell in zip(figures.items(), cells, strict=True):
            canvas.text(label, (cell.left, cell.top + 58), fonts.NOTE, palette.SECONDARY)
            canvas.text(figure, (cell.left, cell.top + 88), fonts.bold(29), palette.MONEY, fit=cell.w)


def _score_name(drill: Drill | None) -> str:
    return drill or "all"
