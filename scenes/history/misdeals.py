"""The hands that were called off, which have no place among the results."""

from collections.abc import Sequence

from game.home.rules import title_of
from game.home.story import listed
from game.play.ledger_words import day
from game.records.misdeals import VoidedHand
from scenes.shell.app import App
from scenes.shell.form_scene import FormScene
from scenes.stage import fonts, palette
from scenes.stage.shapes import STRIPE
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Boxed, Centered, Column, Part, Row
from scenes.widgets.parts import Name, Text, note, panel

_MOST_SHOWING, _ROW_HEIGHT = 7, 68


class MisdealList(FormScene):
    overlay = True

    def __init__(self, app: App, misdeals: Sequence[VoidedHand]) -> None:
        super().__init__(app)
        self._misdeals = misdeals

    def content(self) -> Part:
        form, showing = self.form, min(_MOST_SHOWING, len(self._misdeals))
        parts = (
            note("Every chip went back, and no card was shown."),
            form.scrolling("Misdeals", len(self._misdeals), showing, self._row).tall(showing * _ROW_HEIGHT),
            form.actions(Offer("Done", "Enter", palette.RAISE, self.back)),
        )
        return Centered(panel("Misdeals", *parts).wide(720))

    def _row(self, at: int) -> Part:
        misdeal = self._misdeals[at]
        words = Column(
            Name(f"Hand {misdeal.number} · {title_of(misdeal.game)}", fonts.semibold(20)),
            Name(listed([player.name for player in misdeal.players]), fonts.NOTE, palette.SECONDARY),
            gap=0,
        )
        when = Text(day(misdeal.evening), color=palette.SECONDARY) if misdeal.evening else None
        return Boxed(Row(words.share(), when), STRIPE, (0, 14))
