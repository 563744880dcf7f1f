"""The end of a visit: its stars, what they open, and its best and costliest decisions."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from game.coach.home.words import rough_dollars
from game.errors import InputError
from game.home import Action, View
from game.home.story import round_titles
from game.play.attempts import Judged
from game.play.circuit import wording
from game.play.circuit.goals import standings
from game.play.circuit.progress import Progress
from game.play.circuit.rooms import ROOMS, room_of
from game.play.decor import Decor
from game.play.grade import ChallengeGrade
from game.play.replay import HomeReplay
from game.plurals import counted
from game.records.tables import TableKind
from scenes.circuit import parts
from scenes.circuit.ending import EndingScene
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.form_scene import PageScene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.prizes import felt_swatch
from scenes.stage.shapes import STRIPE
from scenes.stage.shortcuts import Shortcut
from scenes.tables.cheer import Cheer
from scenes.tables.retrying import retry_spot
from scenes.tables.summaries import cards_seen
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Boxed, Centered, Column, Part, Row, grid
from scenes.widgets.parts import Paragraph, Text, label, note, panel

_LISTED = 3
_PAST = {"fold": "Folded", "check": "Checked", "call": "Called", "bet": "Bet", "raise": "Raised"}


class VisitReview(PageScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cheer: Cheer | None = None
        self._read()

    @property
    def expecting(self) -> bool:
        return not self._visit.is_graded

    def back(self) -> None:
        self.app.switch_to(to.Circuit())
        if self._is_newly_passed and self._room is ROOMS[-1]:
            self.app.stack.push(EndingScene(self.app, self._now))

    def advance(self, seconds: float) -> bool:
        if changed := self.expecting and self.app.club.attempts(TableKind.CIRCUIT)[-1] != self._visit:
            self._read()
        return bool(self._cheer and self._cheer.play_on(seconds)) or changed

    def titles(self) -> tuple[str, str]:
        hands, made = counted(len(self._visit.hands), "hand"), counted(len(self._visit.decisions), "decision")
        return self._room.name, f"{wording.game_of(self._room)} · {hands} · {made}"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._cheer:
            self._cheer.draw(canvas)

    def _read(self) -> None:
        visits = self.app.club.attempts(TableKind.CIRCUIT)
        self._visit, self._before, self._now = visits[-1], Progress(visits[:-1]), Progress(visits)
        self._room = room = room_of(self._visit.evening.plan) or ROOMS[0]
        self._gained = self._now.stars(room) - self._before.stars(room)
        self._standings = standings(room, self._visit)
        self._is_newly_passed = self._now.has_passed(room) and not self._before.has_passed(room)
        made = self._visit.decisions
        self._grade, self._habit = wording.grade_in_parts(ChallengeGrade.of(made)), wording.habit(made)
        # A check with nothing beats a bet by a lot, and is no achievement.
        praised = (each for each in made if each.is_sound and each.judgement.choice != Action.CHECK)
        self._best = self._spots(praised, lambda each: each.judgement.edge)
        self._costliest = self._spots(made, lambda each: each.judgement.cost)
        if self._gained and self._visit.is_graded:
            self._cheer = Cheer(self.app, (1450, 220), 0.7 if self._is_newly_passed else 0.3)

    def _spots(self, made: Iterable[Judged], worth: Callable[[Judged], int]) -> list[tuple[Judged, View]]:
        """The few that are worth most, one from a hand, each with what the player could see."""
        by_hand = {each.hand.hand_id: each for each in sorted(made, key=worth) if worth(each) > 0}
        spots = []
        for each in sorted(by_hand.values(), key=worth, reverse=True)[:_LISTED]:
            with suppress(InputError):  # a hand whose record is damaged is left out
                replay = self.app.club.replay(each.hand.hand_id)
                assert isinstance(replay, HomeReplay)
                spots.append((each, replay.before(each.judgement.decision)))
        return spots

    def content(self) -> Part:
        form, room = self.form, self._room
        rows = (parts.goal_row(room, each) for each in self._standings)
        goals = panel("This visit", *rows, aside=self._grade, gap=7)
        is_the_end = self._is_newly_passed and room is ROOMS[-1]
        on = "On with the Circuit" if self._now.has_passed(room) else "Back to the Circuit"
        ready = not self.expecting
        again = form.action(
            Offer("Visit again", Shortcut.AGAIN, palette.PLAIN, self._again if ready else None)
        )
        return Column(
            grid((goals, self._outcome()), 2, down=1).tall(262),
            grid(
                (
                    self._list("Your best decisions", self._best, "No decision stood out this time."),
                    self._list("Your costliest", self._costliest, "Not one clear mistake.", self._habit),
                ),
                2,
                down=1,
            ),
            Row(
                note(
                    "Figures are the coach’s estimates from what you could see, whatever came afterwards."
                ).share(),
                not is_the_end and again.wide(240),
                form.action(
                    Offer("To the ending" if is_the_end else on, "Enter", palette.RAISE, self.back)
                ).wide(400),
            ),
        )

    def _outcome(self) -> Part:
        room, stars = self._room, self._now.stars(self._room)
        if self.expecting:
            title, words = "Counting up", "The coach is grading your last hand."
        elif self._is_newly_passed:
            title = (
                "The Circuit is yours"
                if room is ROOMS[-1]
                else f"The {ROOMS[ROOMS.index(room) + 1].name} is open"
            )
            words = "This room’s felt and card back are yours, for any table."
        else:
            title = counted(self._gained, "new star") if self._gained else "No new star this time"
            words = wording.next_stop(self._now, room)
            best = zip(self._standings, self._now.best(room), strict=True)
            if any(now.is_met and not ever.starred for now, ever in best):
                words = f"You reached a goal, but its star needs {wording.condition(room)}. {words}"
        decor = Decor(room.key, room.key)
        worn = self.app.club.decor == decor
        use = self._now.has_passed(room) and self.form.button(
            "In use" if worn else "Use them",
            partial(self.app.club.set_decor, decor),
            "check",
            enabled=not worn,
        )
        said = Column(
            Row(*(parts.star(52, index < stars) for index in range(len(self._standings))), gap=8),
            Text(title, fonts.serif(34), palette.MONEY),
            Paragraph(words, fonts.regular(19)),
            use and use.wide(170),
            gap=8,
        )
        prize = Boxed(Centered(parts.card_back(room.key, 116)), felt_swatch(room.key))
        return panel("", Row(said.share(), prize.wide(210), gap=20).share())

    def _list(self, title: str, spots: list[tuple[Judged, View]], if_none: str, aside: str = "") -> Part:
        rows = grid((self._spot(*spot) for spot in spots), 1, 8, _LISTED)
        nothing = Centered(Text(if_none, fonts.regular(20), palette.SECONDARY))
        return panel(title, rows if spots else nothing, aside=aside, gap=10)

    def _spot(self, made: Judged, view: View) -> Part:
        judged, hand = made.judgement, made.hand
        stage = "Declare" if view.declaring else round_titles(view)[len(view.history) - 1]
        did = _PAST.get(judged.choice, f"Went {judged.choice}")
        holding = view.best_hand(view.seat or 0).short_name
        if judged.cost:
            better = "Another size" if judged.best == judged.choice else judged.best.title()
            verdict = Text(
                f"{better} was better, by about {rough_dollars(judged.cost)}", fonts.NOTE, palette.BAD
            )
            button = self.form.button("Retry", partial(retry_spot, self.app, hand.hand_id, judged.decision))
        else:
            verdict = Text(
                f"About {rough_dollars(judged.edge)} better than any other choice", fonts.NOTE, palette.GOOD
            )
            button = self.form.button("Replay", partial(self._replay, hand.hand_id))
        said = Row(Text(f"{did} · {holding}", fonts.semibold(20)).share(), verdict)
        when = Column(label(f"Hand {hand.number}"), note(stage), gap=0)
        seen = Row(cards_seen(view, 464, 42), when.share(), button.wide(100))
        return Boxed(Column(said, seen.tall(60), gap=6), STRIPE, (8, 16))

    def _replay(self, hand_id: int) -> None:
        self.app.open(to.Replay(self.app.club.replay(hand_id)))

    def _again(self) -> None:
        club = self.app.club
        self.app.switch_to(to.Home(club.start_home(self._room.plan(club.profile.player))))
