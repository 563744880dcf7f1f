"""A casino hand, as the keys of a file."""

from msgspec.structs import replace

from game.cards import Card, format_cards, refuse_typed_repeats
from game.casino import STANDARD, Choice, Stakes
from game.casino.bets import DECISIONS
from game.cross import PLACES
from game.errors import InputError
from game.records.paytable_file import read_paytable, written_paytable
from game.records.record import CasinoRecord
from game.records.typed import (
    Section,
    about_action,
    as_amount,
    as_cards,
    as_list,
    as_millions,
    as_text,
    as_word,
    folded,
    written_amount,
    written_stack,
)

CASINO_HAND_KEYS = ("ante", "bonus", "bankroll", "millions", "hole", "cross", "actions", "paytable")
FRESH_BANKROLL = 1_000_00


def read_casino_hand(table: object) -> CasinoRecord:
    with Section(table, CASINO_HAND_KEYS) as section:
        return _read(section)


def _read(section: Section) -> CasinoRecord:
    bonus = section.get("bonus", lambda value: as_amount(value, allow_zero=True), 0)
    stakes = Stakes(section.need("ante", as_amount), bonus)
    every_bet = bonus + stakes.ante * (2 + len(DECISIONS) * Choice.THREE.antes)
    record = CasinoRecord(
        section.get("paytable", read_paytable, STANDARD),
        stakes,
        section.get("bankroll", as_amount, max(FRESH_BANKROLL, every_bet))
        + section.get("millions", as_millions, 0),
        section.need("hole", lambda value: _counted_cards(value, 2)),
        section.need("cross", lambda value: _counted_cards(value, len(PLACES))),
    )
    refuse_typed_repeats(section.text("hole"), section.text("cross"))
    hand, _ = record.play()
    choices = section.need("actions", lambda value: as_list(value, _as_choice, "action"))
    typed = section.need("actions", lambda value: as_list(value, as_text, "action"))
    for position, choice in enumerate(choices, 1):
        with about_action(position, typed[position - 1]):
            hand, _ = hand.apply(choice)
    if hand.deciding:
        raise InputError(
            f"action {len(choices) + 1} is missing: the list stops early, "
            f"before the {hand.deciding.title()} bet"
        )
    return replace(record, decisions=choices)


def written_casino_hand(record: CasinoRecord) -> dict[str, object]:
    table: dict[str, object] = {"ante": written_amount(record.stakes.ante)}
    if record.stakes.bonus:
        table["bonus"] = written_amount(record.stakes.bonus)
    table["bankroll"], millions = written_stack(record.bankroll)
    if millions:
        table["millions"] = millions
    table["hole"] = format_cards(record.hole)
    table["cross"] = format_cards(record.cross)
    table["actions"] = [str(choice) for choice in record.decisions]
    if record.paytable != STANDARD:
        table["paytable"] = written_paytable(record.paytable)
    return table


def _counted_cards(value: object, count: int) -> tuple[Card | None, ...]:
    cards = as_cards(value, count)
    if len(cards) != count:
        raise InputError(f"{count} cards are needed, not {len(cards)}. Write ? for one that was not seen.")
    return cards


def _as_choice(value: object) -> Choice:
    typed = folded(as_text(value)).replace("×", "x").replace("_", "")
    by_spelling = {spelling: choice for choice in Choice for spelling in (choice, choice.removesuffix("x"))}
    return by_spelling.get(typed) or as_word(value, tuple(Choice), "action")
