"""Iron Cross drills: a question, the answer with its reason, and a running score."""

from collections.abc import Collection
from functools import partial
from itertools import count

from game.cards import Card
from game.coach.home.drills import Score, drills_for, question_for
from game.coach.home.questions import Drill, Favorite, Question
from game.coach.home.reading import fewest_that_play
from game.coach.home.tendencies import Trait
from game.cross import Line
from game.home import Action, Rules
from game.home.sides import Side
from game.home.wording import use_sentence
from game.play import chance
from game.ranking import Use
from game.records.profiles import own_key
from scenes.practice.home.felt import AREA, DrillFelt, hole_areas
from scenes.practice.home.rules_picker import rules_picker
from scenes.practice.tab import Tab, TabHolder
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_key_cap
from scenes.stage.preferences import Speed
from scenes.stage.shortcuts import Shortcut
from scenes.stage.tweens import Timeline
from scenes.tables.coaching import draw_callout
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Button
from scenes.widgets.layout import Column, Drawn, Part, Row, Space
from scenes.widgets.parts import Paragraph, Text, label, note, panel

_DRILLS = {
    None: "All drills",
    Drill.LINE: "Which line",
    Drill.CARDS: "Which cards",
    Drill.WINNER: "Who wins",
    Drill.HOLES: "Hole cards",
    Drill.BETTING: "Betting",
}
_LESSONS = {
    Drill.LINE: "A hand uses one line. The lines never mix.",
    Drill.CARDS: "Find your best hand, then choose the hole cards that are part of it.",
    Drill.WINNER: "Each player makes their own best five, so read the whole board for both hands.",
    Drill.HOLES: "Good hole cards help one another: high pairs, two of a suit, and ranks close enough for a "
    "straight.",
    Drill.BETTING: "Your opponents are sound players. Weigh your hand, what their betting says of theirs, "
    "and the price. Only clear-cut spots are asked.",
}
_LOW_HOLES = "For low, you want small cards of different ranks, and best of all an Ace with a Two."
_LOW = "In a low, aces are low, straights and flushes do not count, and 5-4-3-2-A is best."
# An answer that is also a button at the table has the table's key and color.
_LOOKS: dict[str, tuple[Shortcut, str]] = {
    Action.FOLD: (Shortcut.FOLD, palette.FOLD),
    Action.CHECK: (Shortcut.CALL, palette.CALL),
    Action.CALL: (Shortcut.CALL, palette.CALL),
    Action.BET: (Shortcut.RAISE, palette.RAISE),
    Action.RAISE: (Shortcut.RAISE, palette.RAISE),
    Side.HIGH: (Shortcut.HIGH, palette.CHECK),
    Side.LOW: (Shortcut.LOW, palette.CHECK),
    Side.BOTH: (Shortcut.BOTH, palette.CHECK),
    Line.ACROSS: (Shortcut.ACROSS, palette.CHECK),
    Line.DOWN: (Shortcut.DOWN, palette.CHECK),
    Favorite.FIRST: (Shortcut.HAND_A, palette.CHECK),
    Favorite.SECOND: (Shortcut.HAND_B, palette.CHECK),
    Favorite.NEITHER: (Shortcut.SPLIT, palette.PLAIN),
}


class HomeDrillTab(Tab):
    title, game = "Home drills", "Iron Cross"

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice)
        self.question: Question | None = None
        self.help_topic = self._rules = Rules()
        self._drill: Drill | None = None
        self._trait: Trait | None = None  # the leak that betting spots are chosen for
        self._numbers = count()
        self._coming = self.pending(Question, self._show)
        self._felt: DrillFelt | None = None
        self._chosen: set[Card] = set()
        self._verdict: tuple[bool, str, str] | None = None  # whether it was right, the answer, and why
        self._card_buttons: list[Button] = []
        self._scores_key = own_key("iron-cross-drills", self.app.club.profile.id)
        self._scores = self.app.club.setting(self._scores_key, {}, dict[str, Score])
        self._next()

    def advance(self, seconds: float) -> bool:
        arrived = super().advance(seconds)
        return bool(self._felt and self._felt.advance(seconds)) or arrived

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._felt:
            self._felt.draw(canvas)
        for number, button in enumerate(self._card_buttons, 1):
            draw_key_cap(canvas, str(number), (button.area.centerx, button.area.top - 32), palette.ON_FELT)

    def work_on(self, rules: Rules, trait: Trait) -> None:
        self._drill, self._trait = Drill.BETTING, trait
        self._choose_rules(rules)

    def _choose_drill(self, drill: Drill | None) -> None:
        self._drill, self._trait = drill, None
        self._next()

    def _choose_rules(self, rules: Rules) -> None:
        self.help_topic = self._rules = rules
        if self._drill not in drills_for(rules):
            self._drill = None
        self._next()

    def _next(self) -> None:
        seed = chance.source(self.app.club.seed, "drill", next(self._numbers)).getrandbits(64)
        self._coming.ask(question_for, self._drill, self._rules, seed, self._trait)
        self.question, self._verdict, self._chosen = None, None, set()
        self._put_cards_away()

    def _show(self, question: Question) -> None:
        timeline = Timeline(self.app.speaker.play)
        timeline.reduced_motion = self.app.settings.reduced_motion
        self.question, self._felt = question, DrillFelt(question, timeline)
        if self.app.settings.speed is Speed.INSTANT:
            timeline.finish()
        if not question.options:
            places = enumerate(zip(question.holes[0], hole_areas(question)[0], strict=True), 1)
            self._card_buttons = [
                Button(self.ui, area, str(card), partial(self._toggle, card), (str(number),))
                for number, (card, area) in places
            ]

    def _toggle(self, card: Card) -> None:
        assert self._felt
        self._chosen ^= {card}
        self._felt.lift(self._chosen)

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
        self._put_cards_away()

    def _put_cards_away(self) -> None:
        self.ui.remove(*self._card_buttons)
        self._card_buttons = []

    def content(self) -> Part:
        fitting = [None, *drills_for(self._rules)]
        drills = self.form.choice(_DRILLS, self._drill, self._choose_drill, enabled=fitting.__contains__)
        table = panel("", drills.tall(46), Space(), padding=16).wide(AREA.w + 32)
        return Row(table, Column(panel("", *self._asking(), gap=10).share(), self._score()))

    def _asking(self) -> list[Part]:
        question = self.question
        if question is None:
            return [Space(20), Text("Dealing…", fonts.HEADING, palette.SECONDARY), Space()]
        parts: list[Part] = [
            label(_DRILLS[question.drill], palette.BRASS),
            Text(question.prompt, fonts.HEADING),
        ]
        if self._verdict is None:
            parts.append(Paragraph(_lesson(question), fonts.regular(19), palette.SECONDARY).share())
        else:
            right, answer, explanation = self._verdict
            caption, color = "Correct" if right else "Not quite. The answer", palette.of_result(right or -1)
            parts.append(
                Drawn(lambda canvas, area: draw_callout(canvas, area, caption, answer, color)).tall(76)
            )
            parts.append(Paragraph(explanation, fonts.regular(19)).share())
        return [*parts, self.form.actions(*self._offers(question))]

    def _offers(self, question: Question) -> list[Offer]:
        if self._verdict:
            return [Offer("Next question", Shortcut.GO_ON, palette.RAISE, self._next)]
        if not question.options:
            spare = len(self._chosen) - fewest_that_play(question.rules)
            enough = spare == 0 if question.rules.use is Use.TWO else spare >= 0
            answer = partial(self._answer, frozenset(self._chosen)) if enough else None
            return [Offer("These play", Shortcut.GO_ON, palette.RAISE, answer)]
        offers = []
        for number, (option, code) in enumerate(zip(question.options, question.codes, strict=True), 1):
            key, tone = _LOOKS.get(code, (str(number), palette.CHECK))
            offers.append(Offer(option, key, tone, partial(self._answer, option), len(option) + 8))
        return offers

    def _score(self) -> Part:
        score = self._scores.get(_score_name(self._drill), Score())
        figures = (
            ("Correct", f"{score.right:,} of {score.asked:,}", 1.7),
            ("In a row", f"{score.streak:,}", 1),
            ("Best run", f"{score.best_streak:,}", 1),
        )
        cells = (
            Column(note(title), Text(figure, fonts.bold(29), palette.MONEY), gap=0).share(share)
            for title, figure, share in figures
        )
        return panel(
            "",
            label(f"Your score: {_DRILLS[self._drill]}", palette.BRASS),
            Row(*cells),
            rules_picker(self.form, self.app.club.house_rules, self._rules, self._choose_rules),
            gap=10,
        )


def _lesson(question: Question) -> str:
    rules, lessons = question.rules, [_LESSONS[question.drill]]
    if question.drill is Drill.HOLES:
        lessons = lessons * rules.plays_high + [_LOW_HOLES] * rules.plays_low
    return "\n\n".join([*lessons, *[_LOW] * (question.side is Side.LOW), use_sentence(rules)])


def _score_name(drill: Drill | None) -> str:
    return drill or "all"
