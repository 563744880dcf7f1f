"""The table's side of phones: serving them again when it is reopened, and a bell for guests at the door."""

from contextlib import suppress
from functools import partial

from pygame import FRect

from game.errors import InputError
from game.play.home import HomeTable
from scenes.shell import destinations as to
from scenes.shell.scene import Scene
from scenes.stage.shortcuts import Shortcut
from scenes.stage.sound import Sound
from scenes.widgets.keyed_button import KeyedButton

_AREA = FRect(1376, 76, 200, 44)


class Doorbell:
    def __init__(self, scene: Scene, table: HomeTable) -> None:
        self._app = app = scene.app
        self._button = KeyedButton(scene.ui, _AREA, "", Shortcut.DOORBELL, partial(app.open, to.Lobby()))
        if not app.phones and any(
            chair.on_phone for chair in (*table.seating.chairs, *table.evening.waiting)
        ):
            from game.phones.night import PhoneNight  # a start without phones loads nothing of them

            app.use_phones(phones := PhoneNight(app.club, table))
            with suppress(InputError):  # the bell then leads to the lobby, which says what is wrong
                phones.listen_on_one_of(app.find_hosts())

    def listen(self) -> bool:
        """Says whether the bell has changed."""
        phones, label = self._app.phones, ""
        if phones and not phones.address:
            label = "Phones are cut off"
        elif phones and phones.waiting:
            label = f"{phones.waiting[0].name} wants in"
        if label == self._button.label:
            return False
        self._button.label = label
        self._button.set_state(shown=bool(label))
        if label:
            self._app.speaker.play(Sound.CHECK)
        return True
