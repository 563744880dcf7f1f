"""What is written round the home table: the game, the stakes, the round and announcements."""

from pygame import FRect

from game.home import View
from game.home.story import round_titles
from game.money import short_dollars, signed_dollars
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.chrome import TRACKER, draw_status, draw_tracker
from scenes.stage.shapes import PANEL
from scenes.tables.home import layout
from scenes.tables.home.pot_panels import has_halves

_ANNOUNCED_FOR, _FADE = 1.9, 0.2


def draw_progress(canvas: Canvas, view: View, *, aside: bool = False) -> None:
    """The round that the hand has reached, or how it ended. It steps `aside` for the bet sizer."""
    if view.is_cleared:
        draw_status(canvas, "BETWEEN HANDS")
    elif view.declaring:
        draw_status(canvas, "DECLARE", "Declared", f"{len(view.has_declared)} of {len(view.live)}")
    elif not view.pots:
        area = layout.NARROW_TRACKER if aside else TRACKER
        state = view.rules, view.turned, len(view.history), area
        canvas.keep("rounds", state, lambda: _draw_rounds(canvas, view, area))
    elif view.over and view.seat is not None:
        result = view.result(view.seat)
        draw_status(canvas, _ending(view), "Your result", signed_dollars(result), palette.of_result(result))
    else:
        draw_status(canvas, _ending(view))


def _draw_rounds(canvas: Canvas, view: View, area: FRect) -> None:
    titles, current = round_titles(view), len(view.history) - 1
    draw_tracker(canvas, f"ROUND {max(1, current + 1)} OF {len(titles)}", titles, current, area)


def _ending(view: View) -> str:
    if has_halves(view):
        return f"SHOWDOWN · POT {short_dollars(sum(pot.amount for pot in view.pots))}"
    return "SHOWDOWN" if view.shown else "HAND OVER"


class Announcement:
    """News before a deal, which waits for it."""

    def __init__(self) -> None:
        self._title = self._note = ""
        self._left = 0.0

    @property
    def showing(self) -> bool:
        return self._left > 0

    def make(self, title: str, note: str) -> None:
        self._title, self._note, self._left = title, note, _ANNOUNCED_FOR

    def end(self) -> None:
        self._left = 0

    def advance(self, seconds: float) -> bool:
        showing, self._left = self.showing, max(0, self._left - seconds)
        return showing

    def draw(self, canvas: Canvas) -> None:
        if not self.showing:
            return
        opacity = min(1, self._left / _FADE, (_ANNOUNCED_FOR - self._left) / _FADE)
        x, y = layout.CENTER
        canvas.box(around((x, y), 840, 132), PANEL._replace(edge=palette.BRASS, edge_width=2), opacity)
        canvas.text(
            self._title, (x, y - 22), fonts.serif(38), palette.MONEY, "center", fit=680, opacity=opacity
        )
        canvas.text(self._note, (x, y + 28), fonts.regular(20), align="center", fit=680, opacity=opacity)
