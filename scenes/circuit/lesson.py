"""A room's game in a minute: how it is dealt, a hand worked through, and how to play it here."""

from collections.abc import Callable
from functools import partial

from game.home import Rules
from game.home import wording as rule_words
from game.layouts import line_title
from game.play.circuit import wording
from game.play.circuit.goals import Goal
from game.play.circuit.rooms import Room
from game.ranking import RankedHand
from scenes.circuit import parts
from scenes.shell.app import App
from scenes.shell.form_scene import FormScene
from scenes.stage import fonts, palette
from scenes.stage.prizes import felt_swatch
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home.diagram import reveal_order, rules_in_words
from scenes.tables.home.example import Example, telling_example
from scenes.tables.home.tiles import miniature
from scenes.widgets.action_bar import Offer
from scenes.widgets.form import SCREEN
from scenes.widgets.layout import Boxed, Centered, Column, Part, Row, Space, grid
from scenes.widgets.parts import PLAIN_TILE, Paragraph, Text, badge, label, panel

_WORDS = fonts.regular(22)


class RoomLesson(FormScene):
    """It ends at the table, unless the room is still locked."""

    overlay, area = True, SCREEN

    def __init__(self, app: App, room: Room, sit_down: Callable[[], None] | None) -> None:
        super().__init__(app)
        self._room, self._sit_down, self._page = room, sit_down, 0
        self._line: str | None = None  # that the worked hand is tried on
        games = {"The games": self._games} if room.games else {"The game": self._game, "A hand": self._hand}
        self._pages = [*games.items(), ("Playing it here", self._advice)]

    def content(self) -> Part:
        form, (title, page) = self.form, self._pages[self._page]
        if self._page < len(self._pages) - 1:
            on = Offer("Next", "Enter", palette.RAISE, partial(self._turn, 1))
        elif self._sit_down:
            on = Offer("Deal me in", "Enter", palette.RAISE, partial(self.close_then, self._sit_down))
        else:
            on = Offer("Done", "Enter", palette.RAISE, self.back)
        previous = partial(self._turn, -1) if self._page else None
        buttons = Row(
            form.action(Offer("Close", "Esc", palette.PLAIN, self.back)).wide(150),
            Space(),
            form.action(Offer("Previous", Shortcut.PREVIOUS, palette.PLAIN, previous)).wide(180),
            form.action(on).wide(300),
        )
        heading = f"{wording.game_of(self._room)} in a minute"
        aside = f"{title} · {self._page + 1} of {len(self._pages)}"
        return Centered(
            panel(heading, page().tall(500), buttons, aside=aside, padding=(20, 28, 28, 28)).wide(1180)
        )

    def _turn(self, pages: int) -> None:
        self._page += pages

    def _game(self) -> Part:
        rules = self._room.rules
        said = {
            "Your hand": _making_a_hand(rules),
            "The betting": f"{rule_words.rounds_sentence(rules)} {rule_words.betting_sentence(rules)}",
            "The pot": f"{rule_words.split_sentence(rules)} {rule_words.low_sentence(rules)}",
        }
        words = (
            Column(label(title, palette.BRASS), Paragraph(text, _WORDS), gap=4)
            for title, text in said.items()
        )
        return Row(reveal_order(rules, 92).wide(470), Column(*words, gap=26), gap=32)

    def _hand(self) -> Part:
        example = telling_example(self._room.rules, 1)._replace(line=self._line)
        high, low = example.high, example.low
        hands = {"Your high" if low else "Your hand": (high, palette.HIGH if low else palette.MONEY)}
        if low:
            hands["Your low"] = low, palette.LOW
        board = Boxed(example.board_part(list(hands.values()), 96), felt_swatch(self._room.key), 14)
        shown = (
            _worked(example, title, hand, color, 62 if low else 96) for title, (hand, color) in hands.items()
        )
        lines: dict[str | None, str] = {None: "Best"}
        lines |= {name: line_title(name) for name in example.rules.board.line_names}
        trying = self.form.choice(lines, self._line, partial(setattr, self, "_line"))
        moral = "See what each line makes. At the table, the best is found for you."
        return Row(
            board.wide(470),
            Column(*shown, Paragraph(moral, fonts.regular(19), palette.SECONDARY), trying, gap=20),
            gap=32,
        )

    def _games(self) -> Part:
        tiles = (
            Boxed(
                Row(
                    miniature(rules, lit=True).wide(104),
                    Column(
                        Text(rules.title, fonts.serif(24)),
                        Paragraph(_in_brief(rules), fonts.regular(18), palette.SECONDARY),
                        gap=4,
                    ),
                    gap=6,
                ),
                PLAIN_TILE,
                (14, 18),
            )
            for rules in self._room.games
        )
        return grid(tiles, 2, 8, 4)

    def _advice(self) -> Part:
        room = self._room
        tips = (
            Row(
                badge(str(number), palette.BRASS, palette.ON_BRASS, fonts.bold(19)),
                Paragraph(tip, _WORDS),
                top=True,
            )
            for number, tip in enumerate(room.tips, 1)
        )
        goals = (
            Row(
                parts.star(30, True), Paragraph(wording.goal_sentence(room, goal), fonts.semibold(19)), gap=10
            ).share()
            for goal in Goal
        )
        return Column(
            Row(parts.picture(room, 470), Column(*tips, gap=24), gap=32),
            Space(),
            label(f"Three stars in {room.hands} hands", palette.BRASS),
            Row(*goals, gap=24),
            Paragraph(wording.rules_of_stars(room), fonts.regular(19), palette.SECONDARY),
            Space(),
            gap=14,
        )


def _making_a_hand(rules: Rules) -> str:
    words, use = rules_in_words(rules), rule_words.use_sentence(rules)
    return words if use in words else f"{use} {words}"


def _in_brief(rules: Rules) -> str:
    return f"{rule_words.summary(rules)}. {rule_words.lines_label(rules)}. {rule_words.rounds_label(rules)}."


def _worked(example: Example, title: str, hand: RankedHand, color: str, width: float) -> Part:
    own = sum(card in hand.cards for card in example.hole)
    how = f"{own} of your cards, with {len(hand.cards) - own} from {line_title(str(hand.line))}"
    return Column(
        Row(label(title, color), Text(rule_words.with_wilds(hand), fonts.serif(26))),
        example.hole_part(hand, width).wide((width + 7) * len(example.hole)),
        Text(how, fonts.regular(19)),
        gap=10,
    )
