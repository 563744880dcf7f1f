"""The Daily deal: a day to play, or how it went."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

import pygame

from game.coach.home.advice import Advice
from game.errors import InputError
from game.home import View
from game.play.coaching import advise_after
from game.play.daily import words
from game.play.daily.deal import HANDS, TITLE, day_of, is_practice, rules_of
from game.play.daily.diary import Diary
from game.play.daily.scorecard import Scorecard
from game.play.replay import HomeReplay
from game.records.marks import Mark
from game.records.tables import TableKind
from scenes.daily import figures, hands
from scenes.daily.calendar import calendar
from scenes.daily.par_sign import par_sign
from scenes.daily.welcome import invitation, welcome
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.dialog import ask, dismiss, telling_refusal
from scenes.shell.form_scene import PageScene
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.stage.cards import deck_pictures
from scenes.stage.shapes import Box
from scenes.stage.shortcuts import Shortcut
from scenes.tables.summaries import CARD_WIDTH
from scenes.widgets.action_bar import REACTION_SECONDS, Offer
from scenes.widgets.buttons import ENTER
from scenes.widgets.layout import Boxed, Column, Part, Row, Space, rule
from scenes.widgets.parts import Text, label, note, panel

_TRIES = {False: "First try", True: "Practice"}
_PILL = Box("#171514E6", edge=palette.faded(palette.BRASS, 0.22))
_SECONDS_BETWEEN_LOOKS, _SECONDS_COPIED = 0.3, 2.0


class _Spot(NamedTuple):
    number: int  # of its hand
    mark: Mark
    view: View


class DailyScene(PageScene):
    def __init__(self, app: App, day: date | None = None, practice: bool = False) -> None:
        """By default it opens on a try that is under way, or else on today."""
        super().__init__(app)
        self._diary = Diary(app.club)
        if day is None and (unfinished := self._diary.unfinished):
            day, practice = day_of(unfinished.challenge), is_practice(unfinished.challenge)
        self._advice = Pending[Advice](app.executor)
        self._spot: _Spot | None = None
        self._since_look = self._copied_for = 0.0
        self._is_new = True
        self._show(day or self._diary.today, practice)

    def uncovered(self) -> None:
        self._diary = Diary(self.app.club)
        self._read()

    @property
    def expecting(self) -> bool:
        return self._is_waiting or self._advice.waiting or self._copied_for > 0

    def advance(self, seconds: float) -> bool:
        was_copied, self._copied_for = self._copied_for > 0, max(0, self._copied_for - seconds)
        self._since_look += seconds
        is_due = self._is_waiting and self._since_look >= _SECONDS_BETWEEN_LOOKS
        if is_stale := is_due or self._diary.today != self.app.club.today():
            self.uncovered()
        return self._advice.arrived() or is_stale or was_copied != (self._copied_for > 0)

    def pictures(self, canvas: Canvas) -> Iterable[Picture]:
        return deck_pictures(canvas, CARD_WIDTH)

    def titles(self) -> tuple[str, str]:
        return TITLE, f"{words.long_day(self._day)} · {rules_of(self._day).title}"

    def _show(self, day: date, practice: bool = False) -> None:
        self._day, self._practice, self.help_topic = day, practice, rules_of(day)
        self._chosen: int | None = None
        self._read()

    def _read(self) -> None:
        club, diary, day = self.app.club, self._diary, self._day
        first, again = diary.counted.get(day), diary.practiced.get(day)
        attempt = (again or first) if self._practice else (first or again)
        self._card: Scorecard | None = diary.scorecard(attempt) if attempt else None
        self._month, self._rating, self._since_look = diary.month(day.year, day.month), club.rating(), 0
        played = attempt.hands if attempt else ()
        self._summaries = {hand.number: club.summary_of(hand.hand_id) for hand in played}
        cards = [card for card in (self._card, *self._month.values()) if card]
        lacks_par = any(not (card.par or club.pars.has_failed(card.day)) for card in cards)
        self._is_waiting: bool = lacks_par or bool(attempt and not attempt.is_graded)
        if diary.would_count(day):
            club.pars.of(club.profile.id, day)  # while the player reads, so that no bot waits behind it
        self._find_the_costliest()

    def _find_the_costliest(self) -> None:
        before, self._spot = self._spot, None
        for worst in self._card.mistakes[:1] if self._card else ():
            hand, decision = worst.hand, worst.judgement.decision
            try:
                replay = self.app.club.replay(hand.hand_id)
            except InputError:
                return  # its Replay button says why
            assert isinstance(replay, HomeReplay)
            view = replay.before(decision)
            spots = (_Spot(hand.number, each, view) for each in replay.marks if each.decision == decision)
            self._spot = next(spots, None)
            if self._spot != before:
                self._advice.forget()
                self._advice.ask(advise_after, self.app.club.reviews.seen_before(hand.hand_id), view)

    def header_content(self) -> Part:
        if self._card and self._day in self._diary.counted and self._day in self._diary.practiced:
            tries = self.header.choice(_TRIES, self._card.is_practice, partial(self._show, self._day))
            middle = tries.wide(300)
        else:
            sentence = Row(
                note("The same ten hands for everyone."),
                Text("Par", fonts.bold(17), palette.PAR),
                note("is what Expert made of your seat and cards."),
                gap=3,
            )
            middle = Boxed(sentence, _PILL, (0, 40)).tall(42)
        return Row(Space(), middle, Space(), Space(200), gap=0)

    def content(self) -> Part:
        form, card = self.form, self._card
        top = figures.total(card) if card else invitation(counts=self._diary.would_count(self._day))
        side = Column(
            top.tall(174),
            self._lesson().tall(182),
            calendar(form, self._diary, self._month, self._day, self._show).share(),
        )
        back = form.action(Offer("Back", "Esc", palette.PLAIN, self.back)).wide(150)
        actions = [form.action(offer) for offer in self._offers()]
        if (main := actions[-1].control).offer.key is Shortcut.GO_ON:
            main.hotkeys = (Shortcut.GO_ON, *ENTER)
        if self._is_new:  # the key that led here must not act here too
            for action in actions:
                action.control.ignore_presses(REACTION_SECONDS)
            self._is_new = False
        buttons = Row(*(action.share(action.control.offer.share) for action in actions))
        return Column(
            Row((self._hands(card) if card else welcome(self._day)).share(), side.wide(506)).share(),
            Row(back, Space(0), self._footnote().share(), buttons.wide(506)).tall(77),
        )

    def _hands(self, card: Scorecard) -> Part:
        form, played = self.form, len(card.attempt.hands)
        row = partial(hands.hand_row, card, self._summaries)
        rows = form.row_list("Hands", HANDS, HANDS, row, self._chosen, self._choose, self._replay)
        at = self._chosen or 0
        own = form.button(
            "Your way", partial(self._replay, at), "play", (Shortcut.OWN_WAY,), enabled=at < played
        )
        expert = form.button(
            "Expert’s way",
            partial(self._watch_expert, at),
            "play",
            (Shortcut.EXPERTS_WAY,),
            enabled=at < len(card.pars),
        )
        return panel(
            "",
            hands.headings(card).tall(36),
            rows.share(),
            rule(),
            hands.totals(card, own.tall(38), expert.tall(38)).tall(52),
            gap=0,
            padding=(9, 10, 2, 10),
        )

    def _lesson(self) -> Part:
        if spot := self._spot:
            replay = self.form.button(
                "Replay", partial(self._replay, spot.number - 1), "play", (Shortcut.REPLAY,)
            )
            return figures.costliest_decision(*spot, self._advice.answer, replay.wide(124))
        attempt = self._card.attempt if self._card else None
        is_clean = (
            attempt
            and attempt.is_complete
            and attempt.is_graded
            and not any(each.judgement.cost for each in attempt.decisions)
        )
        return figures.skill(self._rating, "Not one clear mistake" if is_clean else "Every decision counts")

    def _footnote(self) -> Part:
        card = self._card
        if card and card.is_final and card.par:
            title, facts = words.result_in_parts(card)
            marks = Row(*(par_sign(margin, 15) for margin in card.margins), gap=5)
            heading = "Your result to share, with no cards given away"
            line = [Text(title), marks, Text(facts)]
        elif card and not card.is_final:
            heading, line = "Under way", [Text("Your place is saved at every decision.")]
        else:
            heading, line = "About five minutes", [Text("You can stop and come back at any point.")]
        return Column(label(heading, palette.BRASS), Row(*line, Space()), gap=6)

    def _offers(self) -> list[Offer]:
        card = self._card
        if card is None:
            words_on_it = "Play today’s deal" if self._diary.would_count(self._day) else "Play for practice"
            return [Offer(words_on_it, Shortcut.GO_ON, palette.RAISE, self._ask_to_play)]
        if not card.is_final:
            return [Offer("Continue", Shortcut.GO_ON, palette.RAISE, self._resume)]
        copy = partial(self._copy, card) if card.par and card.attempt.is_graded else None
        return [
            Offer("Practice", Shortcut.AGAIN, palette.PLAIN, self._ask_to_play, 0.6),
            Offer("Copy result", Shortcut.COPY, palette.RAISE, copy, relabel=self._copy_label),
        ]

    def _copy_label(self) -> str:
        return "Copied" if self._copied_for else "Copy result"

    def _copy(self, card: Scorecard) -> None:
        pygame.scrap.put_text(words.result_to_share(card))
        self._copied_for = _SECONDS_COPIED

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _ask_to_play(self) -> None:
        other = self._diary.unfinished
        if other is None or is_practice(other.challenge):
            self._play()
            return
        body = (
            f"You have played {len(other.hands)} of its {HANDS} hands. If you give it up, it still counts, "
            "and each hand that is left loses its ante."
        )
        offers = [
            dismiss(),
            Offer("Give it up", Shortcut.GIVE_UP, palette.FOLD, self._play),
            Offer("Finish it", "Enter", palette.RAISE, self._resume),
        ]
        title = f"{words.long_day(day_of(other.challenge))} is unfinished"
        ask(self.app, title, body, offers)

    def _play(self) -> None:
        self.app.switch_to(to.Home(self._diary.start(min(self._day, self.app.club.today()))))

    def _resume(self) -> None:
        if table := self.app.club.resume_home(TableKind.DAILY):
            self.app.switch_to(to.Home(table))
        else:
            self.uncovered()

    def _replay(self, index: int) -> None:
        assert self._card
        played, self._chosen = {hand.number - 1: hand for hand in self._card.attempt.hands}, index
        if index not in played:
            return
        earlier, later = (
            partial(self._replay, at) if at in played else None for at in (index - 1, index + 1)
        )
        with telling_refusal(self.app, f"Hand {index + 1} cannot be replayed"):
            replay = self.app.club.replay(played[index].hand_id)
            self.app.open(to.Replay(replay, earlier, later, f"Your way with hand {index + 1}"))

    def _watch_expert(self, index: int) -> None:
        assert self._card
        known, self._chosen = range(len(self._card.pars)), index
        sides = index - 1, index + 1
        earlier, later = (partial(self._watch_expert, at) if at in known else None for at in sides)
        self.app.open(replace(to.experts_way(self._card, index + 1), earlier=earlier, later=later))
