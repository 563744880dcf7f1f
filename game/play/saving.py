"""How a home table is written to its place in the store, and read back."""

from msgspec.structs import replace

from game.home import Hand
from game.play.evening import Evening
from game.records import HomeRecord
from game.records.profiles import profile_id_of
from game.records.results import home_result
from game.records.tables import SavedTable, TableSummary


def screen_seat(evening: Evening, hand: Hand) -> int | None:
    """The one person's at a solo table. People who share the screen see it as onlookers."""
    return None if evening.plan.is_game_night else hand.players.index(evening.person.id)


def record_of(evening: Evening, hand: Hand) -> HomeRecord:
    players = tuple(evening.seating.player(player_id) for player_id in hand.players)
    hinted = tuple(decision for number, decision in evening.hinted if number == evening.hand_number)
    return replace(HomeRecord.of(hand, players, screen_seat(evening, hand)), hinted=hinted)


def save(saved: SavedTable, evening: Evening, hand: Hand | None, *, misdeal: bool = False) -> None:
    record, results = record_of(evening, hand) if hand else None, None
    if hand and record and hand.over:
        people = ((seat, each) for seat, each in enumerate(record.players) if each.is_person)
        view = hand.view(record.viewer)
        results = {profile_id_of(person): home_result(view, seat) for seat, person in people}
    summary = _summary(evening, None if misdeal else hand)
    saved.save(summary, evening, record, results, misdeal=misdeal)


def hand_on_the_table(saved: SavedTable, evening: Evening) -> HomeRecord | None:
    def fits(record: HomeRecord) -> bool:
        """Whether it has the players and stacks that the chairs have."""
        hand = record.play()[0]
        stacks = dict(zip(hand.players, hand.stacks if hand.over else hand.starting_stacks, strict=True))
        seated = {chair.player.id: chair.stack for chair in evening.seating.chairs}
        # At a game night, a person may have sat back in since the deal.
        due = (each.player for each in evening.dealt_in)
        all_dealt_in = all(
            each.id in stacks or (each.is_person and evening.plan.is_game_night) for each in due
        )
        return stacks.items() <= seated.items() and (hand.over or all_dealt_in)

    return None if evening.reseated else saved.hand(evening.hand_number, HomeRecord, fits)


def _summary(evening: Evening, hand: Hand | None) -> TableSummary:
    """Its stack is all that the people have behind."""
    plan = evening.plan
    stacks = dict(zip(hand.players, hand.stacks, strict=True)) if hand else {}
    stack = sum(chair.stack for chair in evening.seating.with_stacks(stacks).chairs if chair.player.is_person)
    stakes, mid_hand = plan.stakes(evening.level), bool(hand and not hand.over)
    return TableSummary(
        plan.kind,
        plan.title,
        stakes.bet,
        evening.hand_number,
        stack,
        mid_hand,
        evening.is_freeze_out,
        stakes.limit,
    )
