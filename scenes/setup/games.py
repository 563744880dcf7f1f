"""The first step of set-up: which game, or which games the dealer may call."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.home import GAMES, Rules, wording
from game.layouts import CROSS
from game.plurals import counted
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.palette import faded
from scenes.stage.shapes import Box
from scenes.tables.home.diagram import facts, reveal_order, rules_in_words
from scenes.tables.home.game_choice import FEWEST_GAMES, every_game
from scenes.tables.home.tiles import GAP, badges, game_tile, has_wilds, tile_face
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Drawn, Part, Row, Space, grid
from scenes.widgets.parts import Name, Paragraph, Text, panel

_ACROSS, _DOWN = 5, 3
_OUTLINED = Box("#00000026", radius=12, edge=faded(palette.BRASS, 0.35))
_Shelf = Callable[[Rules], bool]


def _any_game(rules: Rules) -> bool:
    return True


def _is_own(rules: Rules) -> bool:
    return not rules.has_preset_name


_SHELVES: dict[_Shelf, str] = {
    _any_game: "All games",
    lambda rules: rules.board == CROSS and not (has_wilds(rules) or rules.plays_low): "Classic",
    has_wilds: "Wild",
    lambda rules: rules.plays_low: "With a low",
    lambda rules: rules.board != CROSS: "Other layouts",
    _is_own: "Your own",
}


class GamesStep:
    """`rules` are the game to be played, or at a dealer's choice table the one that is being looked at."""

    title = "Game"

    def __init__(
        self,
        app: App,
        rules: Rules,
        allowed: Sequence[Rules],
        edit: Callable[[], object],
        take_stakes: Callable[[Rules], object],
    ) -> None:
        self._app, self._edit, self._take_stakes = app, edit, take_stakes
        self.rules, self._games = rules, list(allowed)
        self._dealer_picks = bool(allowed)
        self._checked = {game.name for game in allowed or GAMES.values()}
        self._shelf: _Shelf = _is_own if _is_own(rules) and not allowed else _any_game
        self.restock()

    @property
    def allowed(self) -> tuple[Rules, ...]:
        return tuple(game for game in self._games if game.name in self._checked and self._dealer_picks)

    @property
    def problem(self) -> str:
        too_few = self._dealer_picks and len(self.allowed) < FEWEST_GAMES
        return "Check at least two games for the dealer to choose from." if too_few else ""

    @property
    def summary(self) -> str:
        return "Dealer’s choice" if self._dealer_picks else self.rules.title

    @property
    def in_full(self) -> tuple[str, str]:
        if not self._dealer_picks:
            return "Tonight’s game", f"{self.rules.title}: {wording.summary(self.rules)}"
        titles = [game.title for game in self.allowed]
        return f"The dealer picks from {counted(len(titles), 'game')}", ", ".join(titles)

    def restock(self) -> None:
        """House rules may have been edited since they were chosen. Deleted ones stay while chosen."""
        games = {game.name: game for game in every_game(self._app)}
        for chosen in (self.rules, *self.allowed):
            games.setdefault(chosen.name, chosen)
        self._games, self.rules = list(games.values()), games[self.rules.name]

    def add(self, rules: Rules) -> None:
        self.rules, self._shelf = rules, _is_own
        self._checked.add(rules.name)
        self._take_stakes(rules)
        self.restock()

    def part(self, form: Form) -> Part:
        games = list(filter(self._shelf, self._games))
        names = {game.name for game in games}
        tiles = [partial(self._tile, form, game) for game in games]
        tiles.insert(sum(game.has_preset_name for game in games), partial(self._house_tile, form))

        def row(index: int) -> Part:
            return grid((tile() for tile in tiles[index * _ACROSS :][:_ACROSS]), _ACROSS, GAP, down=1)

        check_all = "Uncheck all" if names <= self._checked else "Check all"
        toggle = Row(
            Text("Dealer’s choice", fonts.serif(22)), Drawn(self._draw_toggle).wide(60).tall(34), gap=10
        )
        heading = Row(
            form.choice(_SHELVES, self._shelf, partial(setattr, self, "_shelf")),
            Space(),
            self._dealer_picks
            and form.button(check_all, partial(self._check_all, names), box=_OUTLINED).tall(36),
            form.pressable(Boxed(toggle, padding=(4, 4, 4, 10)), "Dealer’s choice", self._switch),
            gap=8,
        )
        shelf = form.scrolling("Games", -(-len(tiles) // _ACROSS), _DOWN, row, GAP, self._shelf)
        return Row(
            panel("", heading, shelf, gap=16, padding=(16, 20, 18, 20)).share(), self._details(form).wide(400)
        )

    def _details(self, form: Form) -> Part:
        rules = self.rules
        return panel(
            "",
            Row(Name(rules.title, fonts.serif(32)).share(), *badges(rules)[-2:], gap=5).tall(42),
            reveal_order(rules).share(),
            Paragraph(rules_in_words(rules)).tall(72),
            facts(rules),
            Row(
                form.button(
                    "How to play", partial(self._app.open, to.Help(rules)), "help", box=_OUTLINED
                ).share(),
                form.button("Change rules", self._edit, "settings", box=_OUTLINED).share(),
                gap=12,
            ),
            gap=16,
            padding=(16, 20, 18, 20),
        )

    def _tile(self, form: Form, game: Rules) -> Part:
        shown = game.name == self.rules.name
        checked = game.name in self._checked if self._dealer_picks else shown
        return game_tile(
            form,
            game,
            partial(self._choose, game),
            checked=checked,
            checkable=self._dealer_picks,
            ringed=shown,
        )

    def _house_tile(self, form: Form) -> Part:
        mark = Drawn(
            lambda canvas, area: canvas.icon("settings", (area.left + 32, area.centery), 64, palette.BRASS)
        )
        face = tile_face(mark, "House rules", "Set every rule yourself")
        return form.pressable(Boxed(face, _OUTLINED), "House rules", self._edit)

    def _draw_toggle(self, canvas: Canvas, area: FRect) -> None:
        on = self._dealer_picks
        knob = around((area.right - 17 if on else area.left + 17, area.centery), 26, 26)
        canvas.box(area, Box(palette.BRASS) if on else Box(palette.WELL, edge=palette.FOLDED))
        canvas.box(knob, Box(palette.ON_BRASS if on else palette.SECONDARY))
        canvas.icon("check", knob.center, 19, palette.MONEY, on)

    def _switch(self) -> None:
        self._dealer_picks = not self._dealer_picks
        self._checked.add(self.rules.name)

    def _choose(self, game: Rules) -> None:
        self.rules = game
        if self._dealer_picks:
            self._checked ^= {game.name}
        elif _is_own(game):
            self._take_stakes(game)

    def _check_all(self, names: set[str]) -> None:
        self._checked = self._checked - names if names <= self._checked else self._checked | names
