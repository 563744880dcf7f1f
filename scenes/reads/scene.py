"""The read on each opponent, and a player's own leaks, each with the counts behind it."""

from functools import partial

from pygame import FRect

from game.coach.home.tendencies import Tendency
from game.play.coaching import Dossier, dossiers
from game.plurals import counted
from game.records.profiles import Profile
from game.records.seen import Seen
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.dialog import telling_refusal
from scenes.shell.form_scene import PageScene
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.shapes import STRIPE
from scenes.widgets.layout import Boxed, Centered, Column, Drawn, Over, Part, Row, Space
from scenes.widgets.parts import Name, Paragraph, Text, meter, note, panel, portrait

_PLAYERS_SHOWING = 10
_SOURCES = {0: "No hands yet", 1: "From the last hand"}
_HOW = (
    "These are the counts that Expert and the coach go by. They come only from what the whole table saw: "
    "every action, and the hands that were shown down. The mark on a bar is what a typical player does "
    "in the same spots."
)


class ReadsScene(PageScene):
    def __init__(self, app: App, seen: Seen, person: Profile) -> None:
        super().__init__(app)
        self._person, self._hands, self._chosen = person, len(seen), 0
        self._found = Pending[list[Dossier]](app.executor)
        self._found.ask(dossiers, seen)

    @property
    def expecting(self) -> bool:
        return self._found.waiting

    def advance(self, seconds: float) -> bool:
        if arrived := self._found.arrived():
            self.form.focus("Players")
        return arrived

    def titles(self) -> tuple[str, str]:
        return "Reads and leaks", _SOURCES.get(self._hands, f"From the last {self._hands} hands")

    def content(self) -> Part:
        found = sorted(self._found.answer or (), key=lambda each: not self._is_own(each))
        if not found:
            words = (
                "Going through the hands…"
                if self._found.waiting
                else "Play a few hands, and the reads appear here."
            )
            return panel("", Centered(Text(words, fonts.serif(24), palette.SECONDARY)))
        players = self.form.row_list(
            "Players",
            len(found),
            _PLAYERS_SHOWING,
            lambda row: _listed(found[row]),
            self._chosen,
            self._choose,
        )
        return Row(panel("", players, padding=12).wide(440), self._dossier(found[self._chosen]))

    def _dossier(self, dossier: Dossier) -> Part:
        title = (
            "What Expert has learned about you"
            if self._is_own(dossier)
            else f"The read on {dossier.player.name}"
        )
        rows = (self._tendency(dossier, each).share() for each in dossier.tendencies)
        how = Paragraph(_HOW, fonts.NOTE, palette.SECONDARY)
        return panel(title, *rows, how, aside=f"Seen in {counted(dossier.hands, 'hand')}")

    def _tendency(self, dossier: Dossier, tendency: Tendency) -> Part:
        own, examples = self._is_own(dossier), dossier.examples.get(tendency.trait)
        color = (palette.BAD if own else palette.MONEY) if tendency.lean else palette.SECONDARY
        words = Column(
            Text(tendency.title, fonts.serif(25), color),
            Text(tendency.evidence, fonts.regular(19)),
            Space(3),
            _rate(tendency, color).tall(10),
            Space(3),
            bool(tendency.lean) and Text(tendency.tip(own=own), fonts.semibold(19)),
            gap=3,
        )
        drill = partial(self.app.open, to.Drill(dossier.rules, tendency.trait))
        buttons = Column(
            own and bool(tendency.lean) and self.form.button("Drill it", drill, "play"),
            self.form.button("See the hands", partial(self._replay, examples, 0), "history")
            if examples
            else None,
            gap=10,
        )
        return Boxed(Row(words.share(), buttons.wide(210), gap=36), STRIPE, (0, 22))

    def _is_own(self, dossier: Dossier) -> bool:
        return dossier.player.id == self._person.player.id

    def _choose(self, row: int) -> None:
        self._chosen = row

    def _replay(self, hands: list[int], at: int) -> None:
        earlier, later = (
            partial(self._replay, hands, n) if 0 <= n < len(hands) else None for n in (at + 1, at - 1)
        )
        with telling_refusal(self.app, "That hand cannot be replayed"):
            self.app.open(to.Replay(self.app.club.replay(hands[at], self._person.id), earlier, later))


def _listed(dossier: Dossier) -> Part:
    leanings = ", ".join([each.title.lower() for each in dossier.tendencies if each.lean][:2]).capitalize()
    words = Column(
        Name(dossier.player.name, fonts.semibold(20)), note(leanings or "Nothing stands out yet"), gap=0
    )
    return Boxed(Row(portrait(dossier.player.avatar, 54), words.share()), padding=(0, 12))


def _rate(tendency: Tendency, color: str) -> Part:
    def mark_the_usual(canvas: Canvas, track: FRect) -> None:
        if tendency.chances:
            x = track.left + track.w / tendency.chances * tendency.usual
            canvas.bar(around((x, track.centery), 2, track.h + 10), palette.WHITE)

    share = tendency.times / max(1, tendency.chances)
    return Over(meter(share, color, "#FFFFFF14"), Drawn(mark_the_usual))
