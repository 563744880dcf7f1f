"""Choosing which hands count: by kind of table, game and stakes, in dollars or in bets."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.home.rules import title_of
from game.records.results import Game
from game.records.splits import ResultSplit, Selection, Venue
from game.records.wording import VENUE_TITLES, stakes_title
from scenes.shell.app import App
from scenes.shell.form_scene import FormScene
from scenes.stage import fonts, palette
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Boxed, Centered, Part, Row
from scenes.widgets.parts import Text, labeled, note, panel

_SHOWING, _ROW_HEIGHT = 8, 48


def _title(game: Game, name: str) -> str:
    return title_of(name) if game is Game.HOME else name


def describe(game: Game, selection: Selection) -> list[str]:
    return [
        *([VENUE_TITLES[selection.venue]] if selection.venue else []),
        *([_title(game, selection.title)] if selection.title else []),
        *([stakes_title(game, *selection.stakes)] if selection.stakes else []),
    ]


class Selecting(FormScene):
    """Each list offers only what was played under the other two choices."""

    overlay = True

    def __init__(
        self,
        app: App,
        game: Game,
        splits: Sequence[ResultSplit],
        selection: Selection,
        select: Callable[[Selection], object],
    ) -> None:
        super().__init__(app)
        self._game, self._splits, self._selection, self._select = game, splits, selection, select
        self.form.focus("Table")

    def back(self) -> None:
        self.close_then(partial(self._select, self._selection))

    def content(self) -> Part:
        form, game = self.form, self._game
        venues = {venue: VENUE_TITLES[venue] for venue in Venue if venue in self._played("venue")}
        venues.pop(Venue.CASINO, None)  # it is the first entry
        titles = {name: _title(game, name) for name in self._played("title") if name}
        titles = dict(sorted(titles.items(), key=lambda each: each[1].casefold()))
        stakes = {each: stakes_title(game, *each) for each in sorted(self._played("stakes")) if each[1]}
        lists = Row(
            self._list(
                "Table", "venue", {None: "All tables" if game is Game.HOME else "Real bankroll", **venues}
            ),
            self._list("Game" if game is Game.HOME else "Pay table", "title", {None: "All", **titles}),
            self._list("Stakes", "stakes", {None: "All stakes", **stakes}),
        )
        units = {False: "Dollars", True: "Bets" if game is Game.HOME else "Antes"}
        count_in = form.choice(units, self._selection.in_bets, partial(self._change, "in_bets"))
        why = (
            "Freeze-out chips add nothing to dollars. Counting in bets weighs every hand alike."
            if game is Game.HOME
            else "Counting in antes weighs every hand alike."
        )
        actions = form.actions(
            Offer("Clear", Shortcut.CLEAR_FILTER, palette.PLAIN, self._clear),
            Offer("Done", "Enter", palette.RAISE, self.back, 2),
        )
        counting = labeled("Count in", Row(count_in.wide(240), note(why).share()))
        return Centered(panel("Which hands?", lists, counting, actions, gap=18).wide(940))

    def _played(self, key: str) -> set[Any]:
        chosen = {getattr(self._selection, key)} - {None}
        offered = ((getattr(split, key), split) for split in self._splits)
        return chosen | {
            value for value, split in offered if replace(self._selection, **{key: value}).takes(split)
        }

    def _list(self, title: str, key: str, options: Mapping[Any, str]) -> Part:
        values = list(options)
        rows = self.form.row_list(
            title,
            len(values),
            _SHOWING,
            lambda at: Boxed(Text(options[values[at]], fonts.semibold(19)), padding=(0, 14)),
            values.index(getattr(self._selection, key)),
            lambda at: self._change(key, values[at]),
            lambda _: self.back(),
        )
        return labeled(title, rows.tall(_SHOWING * _ROW_HEIGHT)).share()

    def _change(self, key: str, value: object) -> None:
        self._selection = replace(self._selection, **{key: value})

    def _clear(self) -> None:
        self._selection = Selection()
