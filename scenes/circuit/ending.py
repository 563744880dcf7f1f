"""The end of the Circuit: everybody comes up to the Penthouse."""

from game.bots import CHARACTERS
from game.play.circuit.progress import ALL_STARS, Progress
from game.play.circuit.rooms import ROOMS
from game.play.grade import ChallengeGrade
from game.play.plan import bot_for
from scenes.circuit import parts
from scenes.shell.app import App
from scenes.shell.form_scene import FormScene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.room import draw_room
from scenes.tables.cheer import Cheer
from scenes.widgets.action_bar import Offer
from scenes.widgets.form import SCREEN
from scenes.widgets.layout import Centered, Column, Part, Row, Space, grid, rule
from scenes.widgets.parts import Name, Paragraph, Text, label, note, panel, portrait

_STORY = (
    "It is nearly dawn when Priya squares the deck and slides it across to you. “Your deal,” she says. "
    "“For good.”",
    "Then the elevator opens, and they are all there: the firehouse crew, the people from the night train, "
    "Mabel with a cake from the church hall. Walter has brought the kitchen table’s old cards, and wants "
    "to know if anyone has time for one more hand.",
)


class EndingScene(FormScene):
    area = SCREEN.inflate(0, -20)

    def __init__(self, app: App, progress: Progress) -> None:
        super().__init__(app)
        self._progress, self._cheer = progress, Cheer(app, (400, 260), 1)
        visits = [visit for visit in progress.visits if visit.is_complete]
        grade = ChallengeGrade.of(each for visit in visits for each in visit.decisions)
        self._figures = {
            "Stars": f"{progress.all_stars} of {ALL_STARS}",
            "Visits": f"{len(visits):,}",
            "Hands": f"{sum(len(visit.hands) for visit in progress.visits):,}",
            "Coach’s grade": f"{grade.percent or 0}%",
        }

    def advance(self, seconds: float) -> bool:
        return self._cheer.play_on(seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        super().draw(canvas)
        self._cheer.draw(canvas)

    def content(self) -> Part:
        person, left = self.app.club.profile.player, ALL_STARS - self._progress.all_stars
        title = Column(
            Name(person.name, fonts.serif(26), palette.SECONDARY),
            Text("Champion of the Circuit", fonts.serif(46), palette.MONEY),
            gap=0,
        )
        figures = (
            Column(label(name), Text(figure, fonts.bold(30), palette.MONEY), gap=2).share()
            for name, figure in self._figures.items()
        )
        story = panel(
            "",
            Row(portrait(person.avatar, 96), title.share(), gap=20),
            *(Paragraph(each, fonts.regular(22)) for each in _STORY),
            Space(),
            rule(),
            Row(*figures),
            gap=16,
            padding=(24, 30),
        )
        guests = (
            Column(
                Centered(portrait(bot_for(each).avatar, 84)).tall(84),
                note(each.name, palette.TEXT, "center"),
                gap=4,
            )
            for each in CHARACTERS
        )
        backs = (Centered(parts.card_back(room.key, 84)).tall(118) for room in ROOMS)
        farewell = "Every star is yours." if not left else "The rooms stay open, and so do their last stars."
        done = self.form.action(Offer("One more hand", "Enter", palette.RAISE, self.back))
        return Column(
            Row(parts.picture(ROOMS[-1], 780), story.share()),
            panel("", grid(guests, len(CHARACTERS))),
            Space(),
            Row(
                panel("", grid(backs, len(ROOMS), 4)).wide(780),
                Column(
                    Text(f"Thank you for playing. {farewell}", fonts.regular(20), align="center"),
                    done,
                    gap=18,
                ).share(),
            ),
        )
