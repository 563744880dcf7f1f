"""The lobby's two small forms: filling an open seat, and what to try when phones cannot join."""

from collections.abc import Callable, Sequence
from functools import partial

from game.phones.addresses import Address
from scenes.lobby.joining import ADVICE
from scenes.shell.app import App
from scenes.shell.form_scene import FormDialog
from scenes.stage import fonts, palette
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Centered, Part
from scenes.widgets.parts import Paragraph, labeled, panel


class FillSeat(FormDialog):
    def __init__(
        self, app: App, seat_person: Callable[[str], object], seat_bot: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._seat_person, self._seat_bot, self._name = seat_person, seat_bot, ""
        self.form.focus("Name")

    def content(self) -> Part:
        form = self.form
        name = form.field("Name", self._name, partial(setattr, self, "_name"))
        seat_person = partial(self.attempt, partial(self._seat_person, self._name))
        parts = (
            labeled("Someone who plays at this screen", name),
            self.problem and Paragraph(self.problem, color=palette.BAD),
            form.actions(
                Offer("Cancel", "Esc", palette.PLAIN, self.back),
                Offer("Seat a bot", "", palette.PLAIN, partial(self.attempt, self._seat_bot)),
                Offer("Seat them", "Enter", palette.RAISE, seat_person),
            ),
        )
        return Centered(panel("Fill this seat", *parts, gap=20).wide(640))


class Troubleshooting(FormDialog):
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

    def content(self) -> Part:
        form = self.form
        hosts = {host: host for host in self._hosts}
        others = form.choice(hosts, self._current, self._try, loud=True) if self._hosts[1:] else None
        parts = (
            *(Paragraph(words, fonts.regular(21)) for words in ADVICE),
            others and labeled("Or try another of this computer’s addresses", others),
            self.problem and Paragraph(self.problem, color=palette.BAD),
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
        self.attempt(partial(self._listen, [host]))
