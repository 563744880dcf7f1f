"""Games as a sheet of tiles: the dealer's pick among them, and which a table allows."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.home import GAMES, Rules, wording
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.form_scene import FormScene
from scenes.stage import palette
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home.tiles import GAP, game_tile
from scenes.widgets.action_bar import Offer
from scenes.widgets.form import SCREEN
from scenes.widgets.layout import Centered, Part, grid
from scenes.widgets.parts import Paragraph, panel
from scenes.widgets.presses import pressed

FEWEST_GAMES = 2
_TILE_WIDTH = 204


def every_game(app: App) -> list[Rules]:
    return [*GAMES.values(), *app.club.house_rules]


class _GameSheet(FormScene):
    overlay, area = True, SCREEN

    def __init__(self, app: App, games: Sequence[Rules]) -> None:
        super().__init__(app)
        self.games = games

    def sheet(self, title: str, aside: str, tiles: Sequence[Part], footer: Part) -> Part:
        down = next(down for down, most in enumerate((5, 10, 21, 28), 1) if len(tiles) <= most)
        across = -(-len(tiles) // down)
        cells = grid((tile.tall(162 if down > 3 else 184) for tile in tiles), across, GAP)
        width = max(3, across) * (_TILE_WIDTH + GAP) - GAP + 40
        return Centered(panel(title, cells, footer, aside=aside, gap=12).wide(width))


class GamePicker(_GameSheet):
    """One press picks a game and closes it."""

    def __init__(
        self,
        app: App,
        title: str,
        aside: str,
        games: Sequence[Rules],
        pick: Callable[[Rules], object],
        ignore_for: float = 0,
    ) -> None:
        super().__init__(app, games)
        self._title, self._aside, self._pick = title, aside, pick
        self._in_view = games[0]
        self.form.arrange(app.canvas)
        for tile in self._tiles:
            tile.control.ignore_presses(ignore_for)
        self.ui.focus(self._tiles[0].control)
        self.ui.focus_shows = True

    def react(self, event: pygame.Event) -> None:
        if pressed(event, Shortcut.HELP):
            self.app.open(to.Help(self._in_view))
        elif event.type == pygame.MOUSEMOTION:
            pointed_at = (tile.control for tile in self._tiles if tile.control.area.collidepoint(event.pos))
            self.ui.focus(next(pointed_at, self.ui.focused))

    def content(self) -> Part:
        focused = getattr(self.ui.focused, "label", None)
        self._in_view = game = next((game for game in self.games if game.title == focused), self._in_view)
        self._tiles = [
            game_tile(
                self.form, each, partial(self.close_then, partial(self._pick, each)), ringed=each is game
            )
            for each in self.games
        ]
        sentences = wording.use_sentence(game), wording.wild_sentence(game), wording.split_sentence(game)
        words = Paragraph(" ".join(filter(None, sentences)), color=palette.SECONDARY).tall(48)
        aside = f"{self._aside} · {self.app.settings.keymap[Shortcut.HELP]} explains it"
        return self.sheet(self._title, aside, self._tiles, words)


class AllowedGames(_GameSheet):
    """Every game and saved house rule, each allowed or not. At least two stay allowed."""

    def __init__(
        self, app: App, allowed: Sequence[Rules], change: Callable[[tuple[Rules, ...]], object]
    ) -> None:
        super().__init__(app, every_game(app))
        self._change, every_name = change, {game.name for game in self.games}
        names = {game.name for game in allowed} & every_name
        self._names = names if len(names) >= FEWEST_GAMES else every_name

    def content(self) -> Part:
        names = self._names
        tiles = [
            game_tile(
                self.form,
                game,
                partial(self._allow, names ^ {game.name}),
                checked=game.name in names,
                checkable=True,
            )
            for game in self.games
        ]
        aside = f"{len(names)} games allowed, all at the table’s stakes · Keep at least two"
        chosen = tuple(game for game in self.games if game.name in names)
        actions = self.form.actions(
            Offer("Cancel", "Esc", palette.PLAIN, self.back),
            Offer("Done", "Enter", palette.RAISE, partial(self.close_then, partial(self._change, chosen)), 3),
        )
        return self.sheet("Dealer’s choice", aside, tiles, actions)

    def _allow(self, names: set[str]) -> None:
        if len(names) >= FEWEST_GAMES:
            self._names = names
