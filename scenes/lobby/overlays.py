"""The lobby's two small forms: filling an open seat, and what to try when phones cannot join."""

from collections.abc import Callable, Sequence
from functools import partial

from game.errors import InputError
from game.phones.addresses import Address
from scenes.lobby.joining import ADVICE
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.widgets.action_bar import Offer
from scenes.widgets.form import Form
from scenes.widgets.layout import Centered, Part
from scenes.widgets.parts import Paragraph, labeled, panel


class _Overlay(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form, self._problem = Form(self.ui, self._content), ""

    def draw(self, canvas: Canvas) -> None:
        self._form.draw(canvas)

    def _content(self) -> Part:
        raise NotImplementedError

    def _attempt(self, command: Callable[[], object]) -> None:
        try:
            command()
        except InputError as error:
            self._problem = str(error)
        else:
            self.app.stack.pop()


class FillSeat(_Overlay):
    def __init__(
        self, app: App, seat_person: Callable[[str], object], seat_bot: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._seat_person, self._seat_bot, self._name = seat_person, seat_bot, ""
        self._form.focus("Name")

    def _content(self) -> Part:
        form = self._form
        seat_person = partial(self._attempt, partial(self._seat_person, self._name))
        parts = (
            labeled(
                "Someone who plays at this screen",
                form.field("Name", self._name, partial(setattr, self, "_name")),
            ),
            self._problem and Paragraph(self._problem, color=palette.BAD),
            form.actions(
                Offer("Cancel", "Esc", palette.PLAIN, self.back),
                Offer("Seat a bot", "", palette.PLAIN, partial(self._attempt, self._seat_bot)),
                Offer("Seat them", "Enter", palette.RAISE, seat_person),
            ),
        )
        return Centered(panel("Fill this seat", *parts, gap=20).wide(640))


class Troubleshooting(_Overlay):
    def __init__(
        self,
        app: App,
        current: Address | None,
        listen: Callable[[Sequence[str]], object],
        turn_off: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self._current, self._listen, self._turn_off = current and current.host, listen, turn_off
        self._hosts = list(app.find_hosts())[:4]

    def _content(self) -> Part:
        form = self._form
        hosts = {host: host for host in self._hosts}
        others = form.choice(hosts, self._current, self._try, loud=True) if self._hosts[1:] else None
        parts = (
            *(Paragraph(words, fonts.regular(21)) for words in ADVICE),
            others and labeled("Or try another of this computer’s addresses", others),
            self._problem and Paragraph(self._problem, color=palette.BAD),
            Paragraph(
                "To move a seat to a phone, or to another one, join from it with that seat’s name. "
                "To bring a seat back to this screen, choose it in the lobby.",
                fonts.regular(21),
                palette.SECONDARY,
            ),
            form.actions(
                Offer("Turn phones off", "", palette.FOLD, partial(self.close_then, self._turn_off)),
                Offer("Done", "Esc", palette.RAISE, self.back),
            ),
        )
        return Centered(panel("If a phone cannot join", *parts, gap=18).wide(800))

    def _try(self, host: str) -> None:
        self._attempt(partial(self._listen, [host]))
