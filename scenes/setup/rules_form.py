"""A control for every key of a house rules file."""

import re
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.errors import InputError
from game.home import Rules
from game.money import short_dollars
from game.ranking import Use, Wild
from game.records import edit_rules
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_panel
from scenes.widgets.controls import Controls
from scenes.widgets.field import Field
from scenes.widgets.segments import Segments
from scenes.widgets.toggle import CheckBox

AREA = FRect(368, 92, 852, 694)
_LEFT, _WIDTH = AREA.left + 24, AREA.w - 48
# In the order in which they are read: the doubled rounds are checked against the rounds.
_PLACES = {
    "name": ("Name", FRect(_LEFT, 180, 330, 46)),
    "hole_cards": ("Hole cards", FRect(_LEFT + 346, 180, 150, 46)),
    "use": ("Hole cards that play", FRect(_LEFT + 512, 180, _WIDTH - 512, 46)),
    "wild": ("Wild cards", FRect(_LEFT, 274, _WIDTH, 46)),
    "rounds": ("Rounds", FRect(_LEFT, 424, _WIDTH, 46)),
    "dealer_picks": ("", FRect(_LEFT + 396, 512, _WIDTH - 396, 56)),
    "bet": ("Bet size", FRect(_LEFT, 622, 189, 46)),
    "ante": ("Ante", FRect(_LEFT + 205, 622, 189, 46)),
    "max_raises": ("Raises a round", FRect(_LEFT + 410, 622, 189, 46)),
    "big_bet_rounds": ("Doubled rounds", FRect(_LEFT + 615, 622, 189, 46)),
}
_CHOICES: dict[str, dict[str, str]] = {
    "hole_cards": {"4": "Four", "5": "Five"},
    "use": {Use.TWO: "Exactly two", Use.ANY: "Any number"},
    "wild": {
        Wild.NONE: "None",
        Wild.MIDDLE: "The Middle card",
        Wild.MIDDLE_AND_HOLE: "Middle and hole matches",
        Wild.MIDDLE_RANK: "All of the Middle’s rank",
    },
}
_ORDERS = {
    "top, right, bottom, left, middle": "Clockwise",
    "left, right, top, bottom, middle": "Across, then Down",
    "left right, top bottom, middle": "Two at a time",
    "top right bottom left, middle": "Four at once",
}
_DEAL = "deal, "


def _typed_form(rules: Rules) -> dict[str, str]:
    return {key: str(getattr(rules, key)) for key in _PLACES} | {
        "rounds": ", ".join(" ".join(places) or "deal" for places in rules.rounds),
        "bet": short_dollars(rules.bet),
        "ante": short_dollars(rules.ante),
    }


class RulesForm:
    """`rules` are the last that made sense. While `problem` says why, what was typed stays."""

    def __init__(self, ui: Controls, rules: Rules) -> None:
        self._typed, self._fields = _typed_form(rules), dict[str, Field]()
        for key, (label, area) in _PLACES.items():
            put = partial(self._put, key)
            if key == "rounds":
                Segments(ui, area.move(0, -56), _ORDERS, lambda: self._order, self._set_order)
            if key in _CHOICES:
                Segments(ui, area, _CHOICES[key], partial(self._typed.get, key), put)
            elif key == "dealer_picks":
                self._add_check_boxes(ui, area)
            else:
                self._fields[key] = Field(ui, area, label, "", put)
        self.load(rules)

    def load(self, rules: Rules) -> None:
        self.rules = rules
        for key, text in _typed_form(rules).items():
            self._show(key, text)

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, AREA, "Rules")
        for key, (label, area) in _PLACES.items():
            canvas.text(
                label.upper(),
                (area.left, area.top - (72 if key == "rounds" else 16)),
                fonts.LABEL,
                palette.SECONDARY,
            )
        hints = (
            ("Or type your own order. A comma ends a round; the middle comes last, and alone.", 490),
            ("In doubled rounds, counted back from the last, a bet is twice the size.", 688),
        )
        for hint, y in hints:
            canvas.text(hint, (_LEFT, y), fonts.regular(16), palette.SECONDARY, fit=_WIDTH)
        canvas.paragraph(self.problem, (_LEFT, 730), _WIDTH, fonts.semibold(18), palette.BAD, height=52)

    def _add_check_boxes(self, ui: Controls, area: FRect) -> None:
        CheckBox(
            ui,
            FRect(_LEFT - 8, area.top, 396, area.h),
            "Bet on the deal",
            lambda: not self.rules.rounds[0],
            lambda on: self._show("rounds", _DEAL * on + self._order),
            "A round before any card is turned",
        )
        CheckBox(
            ui,
            area,
            "The dealer picks the order",
            lambda: self._typed["dealer_picks"] == str(True),
            lambda on: self._put("dealer_picks", str(on)),
            "Of the four outer cards, during the hand",
        )

    @property
    def _order(self) -> str:
        return _typed_form(self.rules)["rounds"].removeprefix(_DEAL)

    def _set_order(self, order: str) -> None:
        self._show("rounds", _DEAL * (not self.rules.rounds[0]) + order)

    def _show(self, key: str, text: str) -> None:
        if key in self._fields:
            self._fields[key].set_text(text)
        self._put(key, text)

    def _put(self, changed: str, text: str) -> None:
        self._typed[changed] = text
        self.problem, rules = "", Rules()
        for key, typed in self._typed.items():
            faulty = False
            try:
                rules = edit_rules(rules, key, typed)
            except InputError as error:
                faulty, label = True, _PLACES[key][0]
                cause = re.sub(f"^{key} ", "it ", str(error).replace(f"{key}: ", ""))
                self.problem = self.problem or f"{label}: {cause}"
                # The diagram keeps following the other keys.
                with suppress(InputError):
                    rules = replace(rules, **{key: getattr(self.rules, key)})
            if key in self._fields:
                self._fields[key].faulty = faulty
        self.rules = rules
