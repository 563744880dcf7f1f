"""What a challenge adds to the home table: how its goals stand, and the coach's word on each hand."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.home.words import rough_dollars
from game.money import signed_dollars
from game.play.attempts import Attempt
from game.play.circuit import wording
from game.play.circuit.goals import standings, voids_a_feat
from game.play.circuit.rooms import room_of
from game.play.daily.diary import scorecard_of
from game.play.daily.scorecard import Scorecard
from game.play.daily.words import standing
from game.play.decor import Decor
from game.play.home import HomeTable
from game.play.plan import Plan
from game.records.tables import TableKind
from scenes.shell.app import App
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import TRACKER, columns
from scenes.stage.prizes import draw_star
from scenes.stage.shapes import PANEL, PILL, Box
from scenes.tables.cheer import Cheer

GOALS = FRect(936, 16, 490, 54)


class GoalFigure(NamedTuple):
    title: str
    figure: str
    target: str = ""
    is_met: bool = False
    starred: bool | None = None  # None if no star is at stake


def decor_of(plan: Plan) -> Decor | None:
    room = room_of(plan)
    return Decor(room.key, room.key, room.key) if room else None


class Scoreboard:
    """At any other table it shows nothing."""

    def __init__(self, app: App, table: HomeTable) -> None:
        self._app, self._club, self._table = app, app.club, table
        self._cheer: Cheer | None = None
        self._awaits_par = False
        self._read_at: object = None
        self._figures: list[GoalFigure] = []
        self._verdict = "", palette.TEXT
        self.expecting = False

    def advance(self, seconds: float) -> bool:
        before, changed = self._figures, self._follow()
        if before and _stars(self._figures) > _stars(before):
            self._cheer = Cheer(self._app, GOALS.center, 0.3)
        return bool(self._cheer and self._cheer.play_on(seconds)) or changed

    def _follow(self) -> bool:
        table = self._table
        if not (table.plan.challenge and table.saved):
            return False
        at_rest = table.snapshot().may.rearrange
        if (moment := (table.saved.revision, at_rest)) == self._read_at and not self._awaits_par:
            return False
        attempt, before = table.attempt(), (self._figures, self._verdict)
        card = scorecard_of(self._club, attempt) if attempt.challenge.kind is TableKind.DAILY else None
        self._awaits_par = bool(card and not (card.par or self._club.pars.has_failed(card.day)))
        self._read_at, self.expecting = moment, self._awaits_par or not attempt.is_graded
        self._figures = _against_par(card) if card else _figures(attempt)
        self._verdict = _verdict(attempt) if at_rest else ("", palette.TEXT)
        return before != (self._figures, self._verdict)

    def draw(self, canvas: Canvas) -> None:
        canvas.keep("goals", self._figures, partial(_draw_figures, canvas, self._figures))
        words, color = self._verdict
        if words:
            box = Box(palette.PANEL_BOTTOM, edge=palette.faded(color, 0.6))
            canvas.pill(words, (TRACKER.right, TRACKER.top - 22), box, color, fonts.semibold(17), "right")
        if self._cheer:
            self._cheer.draw(canvas)


def _stars(figures: list[GoalFigure]) -> int:
    return sum(bool(each.starred) for each in figures)


def _figures(attempt: Attempt) -> list[GoalFigure]:
    if not (room := room_of(attempt.evening.plan)):
        return []
    return [
        GoalFigure(
            wording.goal_title(room, mark.goal),
            wording.figure(mark),
            wording.target(mark),
            mark.is_met,
            mark.starred,
        )
        for mark in standings(room, attempt)
    ]


def _against_par(card: Scorecard) -> list[GoalFigure]:
    margins = card.margins
    if not margins:
        title = "Practice" if card.is_practice else "Today’s aim"
        return [GoalFigure(title, "Beat par", "(what Expert made of these cards)")]
    last = f"Expert: {signed_dollars(card.pars[-1])}"
    return [
        GoalFigure(f"Hand {len(margins)}", standing(margins[-1]), last, margins[-1] > 0),
        GoalFigure("In all, against par", signed_dollars(sum(margins)), is_met=sum(margins) > 0),
    ]


def _verdict(attempt: Attempt) -> tuple[str, str]:
    """On the hand that has just ended, once it is graded."""
    number, room = attempt.evening.hand_number, room_of(attempt.evening.plan)
    made = [each for each in attempt.decisions if each.hand.number == number]
    if not made:
        return "", palette.TEXT
    worst = max((each.judgement for each in made), key=lambda each: each.cost)
    has_feat = any(at == number for at, _ in attempt.evening.feats)
    if room and has_feat and all(each.is_sound for each in made):
        feat = standings(room, attempt)[-1]
        so_far = f"{feat.reached} {wording.target(feat)}"
        if feat.is_met:
            so_far = "the star is yours" if feat.starred else f"the star needs {wording.condition(room)}"
        return f"Soundly played · {wording.goal_title(room, feat.goal)}: {so_far}", palette.MONEY
    chases = [each.judgement for each in made if voids_a_feat(each) and each.judgement.cost]
    if has_feat and chases:
        return f"Won after a poor {chases[0].choice}, so it is no step to the star", palette.BAD
    if worst.cost:
        better = "another size" if worst.best == worst.choice else worst.best
        return f"Your {worst.choice} cost about {rough_dollars(worst.cost)} · Better: {better}", palette.BAD
    if any(each.hinted for each in made):
        loss = "this hand earns nothing" if room else "not counted as sound"
        return f"Hinted, so {loss}", palette.SECONDARY
    return "Sound fold" if made[-1].judgement.choice == "fold" else "Soundly played", palette.GOOD


def _draw_figures(canvas: Canvas, figures: list[GoalFigure]) -> None:
    if not figures:
        return
    canvas.box(GOALS, PANEL._replace(radius=PILL))
    font, small = fonts.bold(18), fonts.regular(16)
    widths = [
        44
        + max(canvas.measure(each.title, small), canvas.measure(f"{each.figure} {each.target}", small) + 10)
        for each in figures
    ]
    for each, cell in zip(figures, columns(GOALS.inflate(-24, 0), *widths, gap=0), strict=True):
        if each is not figures[0]:
            canvas.bar(FRect(cell.left - 3, cell.top + 11, 1, cell.h - 22), palette.WHITE, 0.12)
        left = cell.left + (10 if each.starred is None else 38)
        if each.starred is not None:
            draw_star(canvas, (cell.left + 18, cell.centery), 26, each.starred)
        room, y = cell.right - left - 6, cell.centery
        ink = palette.BRASS if each.starred else palette.SECONDARY
        canvas.text(each.title, (left, y - 11), fonts.semibold(16), ink, fit=room)
        color = palette.GOOD if each.is_met else palette.TEXT
        left = canvas.text(each.figure, (left, y + 11), font, color, fit=room).right + 5
        canvas.text(each.target, (left, y + 11), small, palette.SECONDARY, fit=cell.right - left - 4)
