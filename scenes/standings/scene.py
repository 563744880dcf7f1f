"""How an evening ended, and how all of them have gone."""

from collections.abc import Callable

from pygame import FRect

from game.home.story import does
from game.money import dollars, short_dollars, signed_dollars
from game.play import wording
from game.play.evening import Evening, careers
from game.plurals import counted, ordinal
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_card
from scenes.stage.chrome import draw_header, draw_panel
from scenes.stage.plate import draw_avatar
from scenes.stage.room import draw_room
from scenes.stage.shapes import PANEL, STRIPE
from scenes.widgets.action_bar import REACTION_SECONDS, ActionButton, Offer
from scenes.widgets.sliders import ScrollBar

_PLACES = FRect(24, 92, 760, 788)
_POT, _HAND = FRect(798, 92, 300, 170), FRect(1112, 92, 464, 170)
_PAYMENTS, _CAREERS = FRect(798, 276, 382, 510), FRect(1194, 276, 382, 510)
_COLUMNS = {"BOUGHT IN": 470, "CHIPS": 600, "NET": 746}  # their right edges
_PaintRow = Callable[[Canvas, int, FRect], None]


class Standings(Scene):
    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__(app)
        self._evening, plan = evening, evening.plan
        self._chairs, self._payments = evening.standings(), evening.payments()
        self._noun = (
            "evening" if plan.is_game_night else "freeze-out" if plan.options.freeze_out else "cash table"
        )
        self._careers = careers(
            past
            for past in app.club.past_evenings(plan.kind)
            if plan.is_game_night or past.plan.options.freeze_out == plan.options.freeze_out
        )
        self._lists = [
            self._list("Standings", _PLACES, 98, 8, len(self._chairs), self._paint_place),
            self._list("Settling up", _PAYMENTS, 62, 7, len(self._payments), self._paint_payment),
            self._list("Record", _CAREERS, 62, 7, len(self._careers), self._paint_career),
        ]
        done = ActionButton(
            self.ui, FRect(798, 800, 778, 77), Offer("Done", "Enter", palette.RAISE, self.back)
        )
        done.ignore_presses(REACTION_SECONDS)
        corner_buttons(self, "close", "Close")

    def draw(self, canvas: Canvas) -> None:
        evening = self._evening
        draw_room(canvas)
        draw_header(
            canvas,
            "Standings",
            f"{evening.plan.title} · {counted(evening.hand_number, 'hand')} · Play money only",
        )
        draw_panel(canvas, _PLACES, self._headline())
        for label, right in _COLUMNS.items():
            canvas.text(label, (right, _PLACES.top + 80), fonts.LABEL, palette.SECONDARY, "right")
        draw_panel(canvas, _PAYMENTS, "Settling up", "" if self._payments else "All square")
        draw_panel(canvas, _CAREERS, f"All {self._noun}s")
        self._draw_highlights(canvas)
        for scroll, paint in self._lists:
            height = scroll.area.h / scroll.rows_showing
            for offset, row in enumerate(range(scroll.first_row, scroll.rows)[: scroll.rows_showing]):
                area = FRect(
                    scroll.area.left, scroll.area.top + offset * height, scroll.area.w - 16, height - 6
                )
                canvas.box(area, STRIPE)
                paint(canvas, row, area)

    def _list(
        self, label: str, panel: FRect, top: float, showing: int, rows: int, paint: _PaintRow
    ) -> tuple[ScrollBar, _PaintRow]:
        area = FRect(panel.left + 16, panel.top + top, panel.w - 16, panel.h - top - 10)
        scroll = ScrollBar(self.ui, area, label, showing)
        scroll.set_rows(rows)
        return scroll, paint

    def _headline(self) -> str:
        evening, first = self._evening, self._chairs[0]
        if not evening.plan.is_game_night:
            person = next(chair for chair in self._chairs if chair.player.is_person)
            if evening.plan.options.freeze_out and person is not first:
                return f"You finish {ordinal(evening.place_of(person.player.id))} of {len(self._chairs)}"
            if not evening.plan.options.freeze_out:
                return (
                    f"You leave {'up' if person.net > 0 else 'down'} {dollars(abs(person.net))}"
                    if person.net
                    else "You leave even"
                )
        if evening.decided:
            return f"{does(first.player.name, 'win')} the freeze-out"
        if evening.place_of(self._chairs[1].player.id) == 1:
            return "First place is shared"
        return f"{does(first.player.name, 'take')} the evening"

    def _draw_highlights(self, canvas: Canvas) -> None:
        pot, hand = self._evening.biggest_pot, self._evening.best_hand
        for area, label in ((_POT, "BIGGEST POT"), (_HAND, "BEST HAND SHOWN")):
            canvas.box(area, PANEL)
            canvas.text(label, (area.left + 20, area.top + 28), fonts.LABEL, palette.BRASS)
        if pot:
            canvas.text(
                dollars(pot.amount), (_POT.left + 20, _POT.top + 84), fonts.bold(44), palette.MONEY, fit=260
            )
        if hand:
            for index, card in enumerate(hand.cards):
                at = _HAND.left + 46 + 56 * index, _HAND.top + 84
                draw_card(canvas, card, at, 52, wild=card in hand.wilds)
        notes = (_POT, wording.biggest_pot(self._evening)), (_HAND, wording.best_hand(self._evening))
        for area, note in notes:
            canvas.label(note, (area.left + 20, area.bottom - 28), fonts.BODY, fit=area.w - 40)

    def _paint_place(self, canvas: Canvas, row: int, area: FRect) -> None:
        chair, y = self._chairs[row], area.centery
        place = self._evening.place_of(chair.player.id)
        color = palette.MONEY if place == 1 else palette.SECONDARY
        canvas.text(ordinal(place), (area.left + 32, y), fonts.bold(22), color, "center")
        draw_avatar(canvas, chair.player.avatar, (area.left + 96, y), 60)
        canvas.label(chair.player.name, (area.left + 140, y), fonts.serif(24), fit=176)
        bought_in, chips, net = _COLUMNS.values()
        canvas.text(
            dollars(chair.bought_in), (bought_in, y), fonts.regular(20), palette.SECONDARY, "right", fit=110
        )
        canvas.text(dollars(chair.stack), (chips, y), fonts.regular(20), align="right", fit=120)
        canvas.text(
            signed_dollars(chair.net),
            (net, y),
            fonts.bold(23),
            palette.of_result(chair.net),
            "right",
            fit=136,
        )

    def _paint_payment(self, canvas: Canvas, row: int, area: FRect) -> None:
        payment = self._payments[row]
        self._paint_line(
            canvas,
            area,
            does(payment.payer.name, "pay"),
            payment.payee.name,
            short_dollars(payment.amount),
            palette.MONEY,
        )

    def _paint_career(self, canvas: Canvas, row: int, area: FRect) -> None:
        career = self._careers[row]
        best = counted(career.firsts, "win") if career.firsts else f"best {ordinal(career.best_place)}"
        note = f"{counted(career.evenings, self._noun)} · {best}"
        self._paint_line(
            canvas, area, career.player.name, note, signed_dollars(career.net), palette.of_result(career.net)
        )

    def _paint_line(
        self, canvas: Canvas, area: FRect, first: str, second: str, amount: str, color: str
    ) -> None:
        left, y = area.left + 14, area.centery
        room = (
            canvas.text(amount, (area.right - 14, y), fonts.bold(21), color, "right", fit=130).left - left - 8
        )
        canvas.text(first, (left, y - 11), fonts.semibold(19), fit=room)
        canvas.text(second, (left, y + 13), fonts.NOTE, palette.SECONDARY, fit=room)
