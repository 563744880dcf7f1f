"""The two tables, as the replayer uses them."""

from pygame import FRect

from game.casino import story as casino_story
from game.coach.casino.advice import advise
from game.home import story, wording
from game.play.replay import CasinoReplay, HomeReplay
from scenes.shell.app import App
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import TRACKER
from scenes.stage.director import Director
from scenes.tables.casino.advice_panel import draw_advice
from scenes.tables.casino.amounts import terms_of
from scenes.tables.casino.bets_panel import draw_bets
from scenes.tables.casino.stage import CasinoStage
from scenes.tables.home.stage import HomeStage


class HomeReplayTable:
    rest = 0.15  # seconds between moves; the stage adds each player's thinking time
    working = False
    verdict_area = FRect(TRACKER.left, TRACKER.top - 57, TRACKER.w, 52)  # clear of the nearest seat's tag
    neighbors_at = 24, 692  # the buttons for the previous and next hands

    def __init__(self, app: App, replay: HomeReplay) -> None:
        first, last = replay.steps[0].after, replay.steps[-1].after
        self.stage = HomeStage(replay.players, first, app.executor, _nearest_seat(replay))
        self.stage.people_pause = True
        self.director = Director(self.stage, app)
        self.director.play(replay.steps)
        self.topic, self.stakes = first.rules, wording.stakes(first.rules)
        self.title = first.rules.title
        self.result = None if replay.viewer is None else last.result(replay.viewer)
        self.hidden = {
            player.id: hole
            for seat, (player, hole) in enumerate(zip(replay.players, replay.holes, strict=True))
            if any(hole) and seat != replay.viewer
        }
        self.stage.exposed = self.hidden if replay.cards_up else {}

    def show_cards(self, shown: bool) -> None:
        self.stage.exposed = self.hidden if shown else {}
        self.director.play(self.director.steps, self.director.played)

    def chapters(self) -> list[story.Chapter]:
        return story.tell(self.director.steps[: self.director.played], self.stage.names)

    def draw(self, canvas: Canvas) -> None:
        self.stage.draw(canvas)


class CasinoReplayTable:
    rest = 0.7
    # The rail runs right across above the controls, so these go beside the title.
    verdict_area, neighbors_at = FRect(868, 18, 428, 52), (400, 24)

    def __init__(self, app: App, replay: CasinoReplay) -> None:
        first = replay.steps[0].after
        self.stage = CasinoStage(first, replay.avatar or app.club.profile.avatar)
        self.stage.purse = "" if replay.hand_id else "CHIPS"  # a rehearsal's or a file's are no bankroll
        self.director = Director(self.stage, app)
        self.director.play(replay.steps)
        self.topic, self.stakes = first.paytable, terms_of(first)
        self.title = "Criss Cross Casino"
        self.result = replay.steps[-1].after.net
        self._choices = replay.steps[-1].after.choices
        self._advice = [app.executor.submit(advise, replay.before(at)) for at in range(len(self._choices))]

    @property
    def working(self) -> bool:
        return not all(each.done() for each in self._advice)

    def chapters(self) -> list[story.Chapter]:
        told = casino_story.tell(self.director.steps[: self.director.played])
        return [story.Chapter(title, sentences) for title, sentences in told.items()]

    def draw(self, canvas: Canvas) -> None:
        self.stage.draw(canvas)
        view = self.stage.view
        if view.settled or not view.hole or not self._advice:
            draw_bets(canvas, view, self.stage.settled)
            return
        # The decision that is open, or else the one just made.
        at = max(0, len(view.choices) - (view.deciding is None))
        advice = self._advice[at].result() if self._advice[at].done() else None
        draw_advice(canvas, advice, view.stakes.ante, self._choices[at])


def _nearest_seat(replay: HomeReplay) -> int:
    """Who sits at the bottom of the screen. Without a viewer it is the same person from hand to hand."""
    if replay.viewer is not None:
        return replay.viewer
    return replay.players.index(min(replay.players, key=lambda player: (not player.is_person, player.id)))
