"""A question or a notice over the current scene."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.errors import InputError
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.shapes import PANEL
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.buttons import Command

_FONT = fonts.regular(20)
_WIDTH, _PADDING = 620, 32


def dismiss(label: str = "Cancel", key: str = "Esc", tone: str = palette.PLAIN) -> Offer:
    """A choice that only closes the dialog."""
    return Offer(label, key, tone, lambda: None)


class Dialog(Scene):
    """Closes, then runs the chosen offer's command. Esc just closes it."""

    overlay = True

    def __init__(self, app: App, title: str, body: str, offers: Sequence[Offer]) -> None:
        super().__init__(app)
        self.title, self.body = title, body
        words = app.canvas.paragraph_height(body, _WIDTH - 2 * _PADDING, _FONT)
        self.area = around((800, 430), _WIDTH, 218 + words)
        row = FRect(self.area.left + _PADDING, self.area.bottom - _PADDING - 78, _WIDTH - 2 * _PADDING, 78)
        closing = [
            replace(offer, command=offer.command and partial(self.close_then, offer.command))
            for offer in offers
        ]
        ActionBar(self.ui, row, len(offers)).offer(closing)

    def draw(self, canvas: Canvas) -> None:
        left, room = self.area.left + _PADDING, _WIDTH - 2 * _PADDING
        canvas.box(self.area, PANEL)
        canvas.text(self.title, (left, self.area.top + 48), fonts.serif(32), fit=room)
        canvas.paragraph(self.body, (left, self.area.top + 94), room, _FONT, palette.SECONDARY)


def discard_question(app: App, work: str, command: Command) -> Dialog:
    offers = [
        Offer("Discard", Shortcut.DISCARD, palette.FOLD, command),
        dismiss("Keep editing", "Enter", palette.RAISE),
    ]
    return Dialog(app, "Discard your changes?", f"You would lose {work}.", offers)


def ask(app: App, title: str, body: str, offers: Sequence[Offer]) -> None:
    app.stack.push(Dialog(app, title, body, offers))


def tell(app: App, title: str, body: str) -> None:
    ask(app, title, body, [dismiss("OK", "Enter", palette.RAISE)])


@contextmanager
def telling_refusal(app: App, title: str) -> Iterator[None]:
    """An InputError ends the block, and is told under this title."""
    try:
        yield
    except InputError as error:
        tell(app, title, str(error))
