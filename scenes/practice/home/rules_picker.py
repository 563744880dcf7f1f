"""Steps through the games and the saved house rules."""

from collections.abc import Callable, Sequence

from game.home import GAMES, Rules, wording
from scenes.stage import fonts, palette
from scenes.stage.shapes import WELL
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Column, Part, Row
from scenes.widgets.parts import Text, note


def rules_picker(
    form: Form, house_rules: Sequence[Rules], rules: Rules, choose: Callable[[Rules], object]
) -> Part:
    known = [*GAMES.values(), *house_rules]

    def arrow(icon: str, label: str, step: int) -> Part:
        next_rules = known[(known.index(rules) + step) % len(known) if rules in known else 0]
        button = form.icon(icon, label, lambda: choose(next_rules))
        button.control.repeats = True
        return button

    name = Text(rules.title, fonts.serif(22), palette.MONEY, "center")
    words = Column(name, note(wording.summary(rules), align="center"), gap=-2).share()
    parts = arrow("chevron-left", "Previous rules", -1), words, arrow("chevron-right", "Next rules", 1)
    return Boxed(Row(*parts, gap=4), WELL, (0, 8)).tall(64)
