"""What can be clicked on the felt: a card for the dealer to turn, a hand's other lines, and a pot."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from game.home.story import award_title
from game.layouts import MIDDLE, Layout, place_title
from scenes.stage import palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_key_cap
from scenes.stage.shapes import ring
from scenes.stage.shortcuts import CROSS_PICKS, OTHER_PICKS, Key, Shortcut
from scenes.tables.home import layout
from scenes.tables.home.own_hands import pages
from scenes.tables.home.pot_panels import TITLED_PANEL, wins_by_side
from scenes.tables.home.stage import HomeStage
from scenes.widgets.buttons import Button, Command
from scenes.widgets.controls import Controls
from scenes.widgets.keyed_button import KeyedButton
from scenes.widgets.term import Term


def pick_keys(board: Layout) -> dict[str, Shortcut]:
    """A key for each place that a dealer can pick."""
    places = [place for place in board.places if place != MIDDLE]
    if CROSS_PICKS.keys() >= set(places):
        return {place: CROSS_PICKS[place] for place in places}
    return dict(zip(places, OTHER_PICKS, strict=False))


class _Pick(Button):
    radius = 8

    def __init__(self, ui: Controls, area: FRect, place: str, key: Key, pick: Command) -> None:
        super().__init__(ui, area, f"Turn {place_title(place).lower()}", pick, (key,))
        self._key = key

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.box(self.area.inflate(4, 4), ring(palette.MONEY, 8))
        at = self.area.centerx, self.area.bottom - 20
        draw_key_cap(canvas, self._key, at, palette.MONEY, solid=True)


class FeltButtons:
    def __init__(self, ui: Controls, stage: HomeStage, pick: Callable[[str], object] = str) -> None:
        self._ui, self._stage, self._pick = ui, stage, pick
        self._lines = KeyedButton(ui, layout.LINES_BUTTON, "Lines", Shortcut.LINES, stage.turn_page)
        self._buttons: list[Button] = []
        self._made_for: object = None

    def follow(self, picks: Collection[str] = (), ignore_for: float = 0) -> None:
        """Call whenever the screen has moved on, with the cards that a person may now turn."""
        stage, view = self._stage, self._stage.view
        leafing = pages(view) > 1
        self._lines.set_state(shown=leafing)
        showing = view.awards if view.over and view.shown and wins_by_side(view.awards)[1:] else ()
        if (wanted := (stage.arrangement, stage.showdown, picks, leafing, showing)) == self._made_for:
            return
        self._made_for = wanted
        self._ui.remove(*self._buttons)
        keys, shape = pick_keys(view.rules.board), stage.board.shape
        self._buttons = [
            _Pick(self._ui, shape.area(place), place, keys[place], partial(self._pick, place))
            for place in picks
        ]
        for button in self._buttons:
            button.ignore_presses(ignore_for)
        if showing:
            self._add_pots()

    def _add_pots(self) -> None:
        stage, view = self._stage, self._stage.view
        for panel in stage.panels:
            if award := panel.award_among(view.awards):
                title = award_title(award, len(view.pots))
                label = f"Show {title}" if award.half or not panel.side else f"Show {panel.side} in {title}"
                self._buttons.append(Button(self._ui, panel.area, label, partial(stage.light, award)))
        side_pot = next((panel.area for panel in stage.panels if panel.pot and not panel.side), None)
        if side_pot and side_pot.h >= TITLED_PANEL:
            words = FRect(side_pot.left + 10, side_pot.top + 4, 110, min(36, side_pot.h / 2))
            self._buttons.append(Term(self._ui, words, "side pot"))
