"""The editor's pages for the board: its layout, its lines, and the order of its rounds."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.home import GAMES, Rules
from game.layouts import LAYOUTS, MAX_LINE, MAX_LINES, MAX_PLACES, MIN_LINE, MIN_PLACES, place_title
from scenes.setup.design import Cell, Design
from scenes.setup.drawing_board import DrawingBoard
from scenes.stage import fonts, palette
from scenes.widgets.form import Form, Held
from scenes.widgets.layout import Boxed, Column, Part, Row, Space, grid
from scenes.widgets.parts import Name, Paragraph, Text, labeled, note

_TOOLS = {False: "Add or remove cards", True: "Choose the Middle"}
_KEYS = "With the keys: Tab to the felt, then the arrows and Space."


class BoardPages:
    def __init__(self, form: Form, rules: Rules) -> None:
        self._form, self._board = form, form.control(DrawingBoard, lambda ui, _: DrawingBoard(ui))
        self._picks_middle = False
        self.load(rules)

    def load(self, rules: Rules) -> None:
        self.design, self._line, self._turn = Design(rules), 0, 0

    def layout(self, at_fault: Collection[str]) -> Part:
        form, design = self._form, self.design
        about = (
            "Click a card to make it the Middle, which turns last and can be wild. Click it again for none."
            if self._picks_middle
            else f"Click the felt to lay a card, or a card to take it away. Use {MIN_PLACES} to {MAX_PLACES}."
        )
        starts = [form.button(game.name, partial(self.load, game)) for game in map(_first_game, LAYOUTS)]
        return self._page(
            design.set_middle if self._picks_middle else design.add_or_remove,
            at_fault,
            form.choice(_TOOLS, self._picks_middle, partial(setattr, self, "_picks_middle")),
            _advice(f"{about} {_KEYS}"),
            Space(),
            labeled(
                "Or begin again with the board of",
                grid((*starts, form.button("Nothing: bare felt", design.clear)), 2, gap=8),
            ),
            adds_cards=not self._picks_middle,
        )

    def lines(self, at_fault: Collection[str]) -> Part:
        form, lines = self._form, self.design.lines
        self._line = chosen = max(0, min(self._line, len(lines) - 1))
        straight = self.design.straight_lines()
        buttons = Row(
            form.button(
                "New line", self._add_line, "plus", enabled=len(lines) < MAX_LINES and all(lines)
            ).share(),
            form.button("Delete line", partial(lines.pop, chosen), enabled=bool(lines)).share(),
            gap=8,
        )
        return self._page(
            self._mark,
            at_fault,
            _advice(f"Choose a line, then click {MIN_LINE} to {MAX_LINE} cards along it. It may bend."),
            self._list("The lines", lines, chosen, 8, partial(setattr, self, "_line")),
            buttons,
            form.button(
                "Use every straight line",
                partial(setattr, self.design, "lines", straight),
                enabled=bool(straight),
            ),
            chosen=lines[chosen] if lines else (),
            marks={cell: str(step) for step, cell in enumerate(lines[chosen] if lines else (), 1)},
            joined=True,
        )

    def rounds(self, at_fault: Collection[str], dealer_picks: Part) -> Part:
        form, design, turns = self._form, self.design, self.design.turns
        self._turn = chosen = max(0, min(self._turn, len(turns) - 1))
        orders = {
            "Singly": design.turn_singly,
            "In pairs": design.turn_in_pairs,
            "By line": design.turn_line_by_line,
            "At once": design.turn_at_once,
        }
        buttons = Row(
            form.button("New round", self._add_turn, "plus").share(1.5),
            form.button("Earlier", partial(self._shift, -1), enabled=chosen > 0).share(),
            form.button("Later", partial(self._shift, 1), enabled=chosen < len(turns) - 1).share(),
            gap=8,
        )
        on_the_deal = form.switch(
            "Bet on the deal", design.bets_on_the_deal, partial(setattr, design, "bets_on_the_deal")
        )
        return self._page(
            self._move,
            at_fault,
            _advice("Choose a round, then click the cards that turn in it."),
            self._list("The rounds", turns, chosen, 6, partial(setattr, self, "_turn")),
            buttons,
            labeled("Or turn them", Row(*(form.button(*order).share() for order in orders.items()), gap=8)),
            Column(on_the_deal.tall(36), dealer_picks.tall(36), gap=0),
            chosen=turns[chosen] if turns else (),
            marks={cell: str(number) for number, turn in enumerate(turns, 1) for cell in turn},
        )

    def _page(
        self,
        press: Callable[[Cell], object],
        at_fault: Collection[str],
        *tools: Part,
        chosen: Sequence[Cell] = (),
        marks: dict[Cell, str] | None = None,
        adds_cards: bool = False,
        joined: bool = False,
    ) -> Part:
        board = self._board
        board.press, board.names, board.at_fault = press, self.design.names, at_fault
        board.chosen, board.marks = chosen, marks or {}
        board.adds_cards, board.joins_chosen = adds_cards, joined
        return Row(Held(board).wide(450), Column(*tools, gap=10).share(), gap=20)

    def _list(
        self, title: str, groups: list[list[Cell]], chosen: int, showing: int, choose: Callable[[int], object]
    ) -> Part:
        names = [", ".join(place_title(self.design.names[cell]) for cell in group) for group in groups]

        def row(index: int) -> Part:
            words = Name(names[index], fonts.semibold(18)) if names[index] else note("Click its cards")
            number = Text(str(index + 1), fonts.bold(18), palette.BRASS, "center")
            return Boxed(Row(number.wide(24), words.share(), gap=8), padding=(0, 8))

        return self._form.row_list(title, len(groups), showing, row, chosen, choose)

    def _add_line(self) -> None:
        self.design.lines.append([])
        self._line = len(self.design.lines) - 1

    def _mark(self, cell: Cell) -> None:
        if not self.design.lines:
            self._add_line()
        self.design.mark(self._line, cell)

    def _add_turn(self) -> None:
        self._turn = self.design.add_turn()

    def _move(self, cell: Cell) -> None:
        if self.design.turns:
            self._turn = self.design.move_to_turn(self._turn, cell)

    def _shift(self, by: int) -> None:
        turns = self.design.turns
        turns.insert(self._turn + by, turns.pop(self._turn))
        self._turn += by


def _first_game(layout: str) -> Rules:
    games = (game for game in GAMES.values() if game.layout == layout)
    return next(games, None) or Rules(place_title(layout), layout=layout)


def _advice(words: str) -> Part:
    return Paragraph(words, fonts.NOTE, palette.SECONDARY)
