"""An evening's results, its payments and people's records, as the standings and the ledger both show them."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.home.story import does
from game.money import dollars, signed_dollars
from game.play.evening import Standing
from game.play.ledger import LedgerEvening, Payment
from game.play.ledger_words import STATUSES, how_it_settles, record, who_pays
from game.play.season import Career
from game.plurals import ordinal
from game.records.payments import Status
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.fonts import Font
from scenes.stage.shapes import STRIPE, WELL, Box
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Column, Drawn, Maybe, Part, Row, Space
from scenes.widgets.parts import Name, Paragraph, Text, badge, note, panel, portrait

Marker = Callable[[Sequence[Payment], Status], object]
LIST_PADDING = 13, 16, 16, 16


def place_and_name(standing: Standing, size: float, font: Font) -> Part:
    player, color = standing.player, palette.MONEY if standing.place == 1 else palette.SECONDARY
    return Row(
        Text(ordinal(standing.place), fonts.bold(22), color, "center").wide(40),
        portrait(player.avatar, size),
        Name(player.name, font),
        not player.is_person and badge("BOT", palette.PLAIN).wide(50),
        Space(),
    )


def net(cents: int, size: float = 21) -> Text:
    return Text(signed_dollars(cents), fonts.bold(size), palette.of_result(cents), "right")


def career_row(career: Career, noun: str = "evening", lead: Maybe = None) -> Part:
    return _line(lead, career.player.name, record(career, noun), net(career.net))


def settling_panel(form: Form, evening: LedgerEvening, mark: Marker, showing: int, *below: Maybe) -> Part:
    """A click ticks a payment off, or opens it again."""

    def row(at: int) -> Part:
        payment = evening.payments[at]
        toggle = partial(mark, [payment], Status.OPEN if payment.marked else Status.PAID)
        color = palette.FOLDED if payment.marked else palette.MONEY
        payee = " · ".join(filter(None, (payment.payee.name, STATUSES[payment.status])))
        tick = Drawn(partial(_paint_tick, payment.status)).wide(26).tall(26)
        amount = Text(dollars(payment.amount), fonts.bold(21), color, "right")
        line = _line(tick, does(payment.payer.name, "pay"), payee, amount)
        return form.pressable(line, who_pays(payment), toggle, 9)

    notes = " ".join(how_it_settles(evening))
    return panel(
        "Settling up",
        form.scrolling("Settling up", len(evening.payments), showing, row, subject=evening.tables[0].id),
        notes and Paragraph(notes, fonts.NOTE, palette.SECONDARY),
        *below,
        aside=progress(evening),
        gap=10,
        padding=LIST_PADDING,
    )


def progress(evening: LedgerEvening) -> str:
    if unpaid := len(evening.with_status(Status.OPEN)):
        return f"{unpaid} to pay"
    if evening.with_status(Status.CARRIED):
        return "Carried forward"
    return "All paid" if evening.payments else "All square"


def _line(lead: Maybe, first: str, second: str, amount: Text) -> Part:
    words = Column(Text(first, fonts.semibold(19)), note(second), gap=0).share()
    return Boxed(Row(lead, words, amount, gap=12), STRIPE, (0, 14))


def _paint_tick(status: Status, canvas: Canvas, area: FRect) -> None:
    if status is Status.OPEN:
        canvas.box(area, WELL._replace(radius=6, edge=palette.DARK_BRASS))
    elif status is Status.PAID:
        canvas.box(area, Box(palette.BRASS, radius=6))
        canvas.icon("check", area.center, 22, palette.ON_BRASS)
    else:
        canvas.box(area, Box(palette.PLAIN, radius=6))
        canvas.icon("chevron-right", area.center, 22, palette.TEXT)
