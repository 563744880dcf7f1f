"""How a table ended, who pays whom, and how all such tables have gone."""

from collections.abc import Sequence

from game.home.story import does
from game.money import dollars
from game.play import wording
from game.play.evening import Evening
from game.play.ledger import Payment
from game.play.season import careers
from game.plurals import counted, ordinal
from game.records.payments import Status
from game.records.splits import Unit
from game.records.wording import amount
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.form_scene import PageScene
from scenes.stage import fonts, palette
from scenes.stage.shapes import STRIPE
from scenes.stage.shortcuts import Shortcut
from scenes.tables.results import LIST_PADDING, career_row, net, place_and_name, settling_panel
from scenes.widgets.action_bar import REACTION_SECONDS, Offer
from scenes.widgets.layout import Column, Part, Row, Space
from scenes.widgets.parts import Heading, Name, Table, Text, card_part, label, panel


class StandingsScene(PageScene):
    """`evening` is that of the table of its kind that closed last."""

    keeps_phones = True  # they show who pays whom

    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__(app)
        self._evening, self._results = evening, evening.results()
        # The first release played a freeze-out for its chips.
        self._has_prizes = evening.is_freeze_out and evening.plan.freeze_out.entry is not None
        money = ("Entry", "Prize") if self._has_prizes else ("Bought in", "Chips")
        figures = (Heading(title, 116, "right") for title in money)
        self._table = Table(Heading(""), *figures, Heading("Net", 132, "right"), font=fonts.regular(20))
        self.form.focus("Done")
        self._is_new = True
        self.uncovered()

    def uncovered(self) -> None:
        club, evening = self.app.club, self._evening
        if evening.plan.is_game_night:
            evenings = club.ledger.evenings()
            self._noun, past = "evening", [each.results for each in evenings]
            self._settling = evenings[-1] if evenings and evening.biggest_pot else None
        else:
            self._noun, self._settling = "freeze-out" if evening.is_freeze_out else "cash table", None
            tables = club.past_evenings(evening.plan.kind)
            past = [each.results() for each in tables if each.is_freeze_out == evening.is_freeze_out]
        self._careers = careers(past)

    def titles(self) -> tuple[str, str]:
        hands = counted(self._evening.hands_played, "hand")
        return "Standings", f"{self._evening.plan.title} · {hands} · Play money only"

    def content(self) -> Part:
        form = self.form
        places = form.scrolling("Standings", len(self._results), 8, self._place)
        records = form.scrolling(
            "Record", len(self._careers), 7, lambda at: career_row(self._careers[at], self._noun)
        )
        lists = Row(
            settling_panel(form, self._settling, self._mark, 5).share() if self._settling else None,
            panel(f"All {self._noun}s", records, gap=10, padding=LIST_PADDING).share(),
        )
        done = form.action(Offer("Done", "Enter", palette.RAISE, self.back))
        if self._is_new:  # the key that ended the table must not close this too
            done.control.ignore_presses(REACTION_SECONDS)
            self._is_new = False
        ledger = Offer("Ledger", Shortcut.LEDGER, palette.PLAIN, lambda: self.app.open(to.Ledger()))
        actions = Row(self._evening.plan.is_game_night and form.action(ledger).share(), done.share())
        standings = panel(self._headline(), Space(8), self._table.head(), places, gap=8, padding=LIST_PADDING)
        beside = Column(self._highlights().tall(170), lists.share(), actions.tall(77))
        return Row(standings.wide(760), beside.share())

    def _headline(self) -> str:
        evening, (first, second, *_) = self._evening, self._results
        if not evening.plan.is_game_night:
            person = next(each for each in self._results if each.player.is_person)
            if evening.is_freeze_out and person is not first:
                return f"You finish {ordinal(person.place)} of {len(self._results)}"
            if not evening.is_freeze_out:
                way = "up" if person.net > 0 else "down"
                return f"You leave {way} {dollars(abs(person.net))}" if person.net else "You leave even"
        if evening.decided:
            return f"{does(first.player.name, 'win')} the freeze-out"
        if second.place == 1:
            return "First place is shared"
        shares_evening = self._settling and len(self._settling.tables) > 1
        return f"{does(first.player.name, 'take')} {'this table' if shares_evening else 'the evening'}"

    def _highlights(self) -> Part:
        evening = self._evening
        pot, hand = evening.biggest_pot, evening.best_hand
        size = amount(pot.amount, Unit.CHIPS if self._has_prizes else Unit.DOLLARS) if pot else ""
        cards = [card_part(card, 52, wild=card in hand.wilds) for card in hand.cards] if hand else []
        return Row(
            _highlight(
                "Biggest pot", Text(size, fonts.bold(44), palette.MONEY), wording.biggest_pot(evening)
            ).wide(300),
            _highlight(
                "Best hand shown", Row(*cards, Space(), gap=4), wording.best_hand_shown(evening)
            ).share(),
        )

    def _place(self, at: int) -> Part:
        each = self._results[at]
        paid_in = Text(dollars(each.paid_in), fonts.regular(20), palette.SECONDARY)
        cells = place_and_name(each, 60, fonts.serif(24)), paid_in, dollars(each.paid_out), net(each.net, 23)
        return self._table.row(cells, STRIPE)

    def _mark(self, payments: Sequence[Payment], status: Status) -> None:
        assert self._settling
        self.app.club.ledger.mark(self._settling, payments, status)
        self.uncovered()


def _highlight(title: str, middle: Part, words: str) -> Part:
    return panel("", label(title, palette.BRASS), middle.share(), Name(words), gap=4, padding=(17, 20))
