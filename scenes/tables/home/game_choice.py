"""Dealer's choice: the games that a table allows, and the dealer's pick among them."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.home import PRESETS, Rules
from game.home.seating import Player
from game.home.story import possessive
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage import palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.chrome import draw_panel
from scenes.tables.home.tiles import Tile, note_on
from scenes.widgets.action_bar import ActionButton, Offer

_WIDTH, _HEIGHT, _GAP, _MARGIN = 268, 100, 12, 24


class _GameGrid(Scene):
    overlay = True

    def __init__(self, app: App, games: Sequence[Rules], footer: float = 0) -> None:
        super().__init__(app)
        across = 2 if len(games) <= 4 else 3 if len(games) <= 12 else 5
        width, height = across * (_WIDTH + _GAP), -(-len(games) // across) * (_HEIGHT + _GAP)
        self.area = around((800, 440), width + 2 * _MARGIN - _GAP, height + 78 + footer)
        self.tiles = []
        for index, game in enumerate(games):
            row, column = divmod(index, across)
            left, top = (
                self.area.left + _MARGIN + column * (_WIDTH + _GAP),
                self.area.top + 66 + row * (_HEIGHT + _GAP),
            )
            choose, is_on = partial(self.choose, game), partial(self.is_chosen, game)
            self.tiles.append(
                Tile(
                    self.ui, FRect(left, top, _WIDTH, _HEIGHT), game, game.name, note_on(game), choose, is_on
                )
            )

    def choose(self, game: Rules) -> None:
        raise NotImplementedError

    def is_chosen(self, game: Rules) -> bool:
        return False


class DealersChoice(_GameGrid):
    def __init__(
        self,
        app: App,
        dealer: Player,
        games: Sequence[Rules],
        deal: Callable[[Rules], object],
        ignore_for: float,
    ) -> None:
        super().__init__(app, games)
        self._dealer, self._deal = dealer, deal
        for tile in self.tiles:
            tile.ignore_presses(ignore_for)
        self.ui.focus(self.tiles[0])
        self.ui.focus_shows = True

    def choose(self, game: Rules) -> None:
        self.close_then(partial(self._deal, game))

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.area, f"{possessive(self._dealer.name)} deal", "Call the game")


class AllowedGames(_GameGrid):
    """Every preset and saved house rule, each allowed or not. At least two stay allowed."""

    def __init__(
        self, app: App, allowed: Sequence[Rules], change: Callable[[tuple[Rules, ...]], object]
    ) -> None:
        self._games = (*PRESETS.values(), *app.club.house_rules)
        super().__init__(app, self._games, footer=94)
        self._names = {game.name for game in allowed} & {game.name for game in self._games}
        self._change = change
        if len(self._names) < 2:
            self._names = {game.name for game in self._games}
        self._report()
        area = FRect(self.area.left + _MARGIN, self.area.bottom - 104, self.area.w - 2 * _MARGIN, 78)
        ActionButton(self.ui, area, Offer("Done", "Enter", palette.RAISE, self.back))

    def choose(self, game: Rules) -> None:
        if len(self._names ^ {game.name}) >= 2:
            self._names ^= {game.name}
            self._report()

    def is_chosen(self, game: Rules) -> bool:
        return game.name in self._names

    def draw(self, canvas: Canvas) -> None:
        note = f"{len(self._names)} games allowed, all at the table’s stakes · Keep at least two"
        draw_panel(canvas, self.area, "Dealer’s choice", note)

    def _report(self) -> None:
        self._change(tuple(filter(self.is_chosen, self._games)))
