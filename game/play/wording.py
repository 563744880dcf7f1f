"""A running table's codes in words."""

from game.home import View, wording
from game.home.rules import title_of
from game.home.story import does, listed
from game.money import dollars, short_dollars, signed_dollars
from game.names import MAX_NAME_LENGTH
from game.play.commands import Refusal
from game.play.evening import Evening, Obstacle
from game.play.notes import Change, Note
from game.play.plan import Plan
from game.play.snapshot import Forfeit, Snapshot
from game.plurals import counted, ordinal
from game.ranking.naming import hand_name

OBSTACLES = {
    Obstacle.OVER: "The last hand is over.",
    Obstacle.BUSTED: "Whoever is out of chips must rebuy, sit out or leave.",
    Obstacle.TOO_FEW: "A hand needs two players, one of them a person who is not sitting out.",
}
REFUSALS = {
    Refusal.NOT_SEATED: "That player has no seat.",
    Refusal.STALE: "The table has moved on.",
    Refusal.HOST_ONLY: "Only the host can do that.",
    Refusal.NOT_NOW: "That cannot be done just now.",
    Refusal.NOT_ALLOWED: "That is not allowed here.",
    Refusal.BAD_AMOUNT: "That amount is not allowed.",
    Refusal.BAD_NAME: f"A name has 1 to {MAX_NAME_LENGTH} characters.",
    Refusal.NAME_TAKEN: "Someone at this table has that name.",
    Refusal.SEAT_TAKEN: "That seat is taken.",
    Refusal.TABLE_FULL: "Every seat is taken.",
    Refusal.ENTRY_CLOSED: "Nobody enters a freeze-out twice, or after late entry has closed.",
    Refusal.TOO_FEW: "A table needs two players. End the evening instead.",
    Refusal.LAST_PERSON: "A table needs a person. End the evening instead.",
}
_OPTIONS = {"see_rest": "Seeing what would have come", "muck": "Mucking"}
_DEEDS = {
    Change.JOINED: ("join", "with {amount}"),
    Change.RETURNED: ("return", "with {amount}"),
    Change.LEFT: ("leave", "with {amount}"),
    Change.REBOUGHT: ("rebuy", "for {amount}"),
    Change.TOPPED_UP: ("top", "up by {amount}"),
    Change.SAT_OUT: ("sit", "out"),
    Change.SAT_IN: ("sit", "in"),
    Change.TO_PHONE: ("move", "to a phone"),
    Change.TO_SCREEN: ("move", "to the screen"),
    Change.MOVED: ("change", "seats"),
    Change.CALL_TAKEN_BACK: ("take", "back the game called"),
}


def note(note: Note, evening: Evening) -> str:
    name = evening.name_of(note.player) if note.player else ""
    stakes = wording.stakes(note.stakes.on(evening.plan.rules)) if note.stakes else ""
    if note.change is Change.LEFT and evening.is_freeze_out:
        return f"{does(name, 'leave')} the freeze-out."
    match note.change:
        case Change.KNOCKED_OUT:
            return f"{does(name, 'bow')} out in {ordinal(evening.place_of(note.player))} place."
        case Change.RENAMED:
            return f"The name {note.names[0]} becomes {note.names[1]}."
        case Change.STAKES_SET:
            return f"The stakes are now {stakes}."
        case Change.STAKES_ROSE:
            return f"The stakes rise to {stakes}."
        case Change.GAMES_SET:
            games = (
                listed([*map(title_of, note.names)]) if len(note.names) < 4 else f"{len(note.names)} games"
            )
            return f"The dealer chooses from {games}." if note.names[1:] else f"The game is now {games}."
        case Change.OPTION_ON | Change.OPTION_OFF:
            return f"{_OPTIONS[note.names[0]]} is {'on' if note.change is Change.OPTION_ON else 'off'}."
        case Change.LAST_ROUND:
            return f"Last round: {counted(note.amount, 'more hand')}."
        case Change.PLAY_ON:
            return "The last round is called off."
        case Change.MISDEAL:
            return f"Hand {note.hand_number} is a misdeal. Every chip goes back."
        case Change.ACTED_BLIND:
            return f"The host acts blind for {name}."
    verb, rest = _DEEDS[note.change]
    return f"{does(name, verb)} {rest.format(amount=short_dollars(note.amount))}."


def no_low(view: View) -> str:
    return "No low yet" if view.cards_to_come else "No low"


def rebuy_verb(stack: int) -> str:
    return "Top up" if stack else "Rebuy"


def terms(plan: Plan) -> str:
    """A freeze-out's, in one line."""
    terms = plan.freeze_out
    shares = "/".join(map(str, terms.payouts))
    length, unit = (terms.level_minutes, "minute") if terms.level_minutes else (terms.level_hands, "hand")
    parts = (
        f"{short_dollars(plan.entry)} entry",
        f"Pays {shares}%" if terms.payouts[1:] else "Winner takes all",
        f"Stakes rise every {unit if length == 1 else counted(length, unit)}",
        f"Late entry for {counted(terms.late_levels, 'level')}" if terms.late_levels else "",
    )
    return " · ".join(filter(None, parts))


def next_level(evening: Evening) -> str:
    """A freeze-out's next stakes, and when they come."""
    terms, level = evening.plan.freeze_out, max(evening.level + 1, evening.next_level)
    if evening.next_level == level:
        when = "next hand"
    elif terms.level_minutes:
        when = f"in {counted(level * terms.level_minutes - evening.minutes, 'minute')}"
    else:
        when = f"in {level * terms.level_hands + 1 - max(1, evening.hands_played)} hands"
    return f"{wording.stakes(evening.plan.stakes(level).on(evening.plan.rules))} {when}"


def leaving(evening: Evening, player_id: str) -> str:
    """What this player would go home with."""
    name, gone = evening.name_of(player_id), evening.with_resigned(player_id)
    result = next(each for each in gone.results() if each.player.id == player_id)
    if not evening.is_freeze_out:
        cashed, net = dollars(result.paid_out), signed_dollars(result.net)
        return f"{does(name, 'take')} {cashed} off the table, which is {net} on the evening."
    place, prize = ordinal(result.place), dollars(result.paid_out) if result.paid_out else "nothing"
    return f"{does(name, 'end')} in {place} place, with {prize}. Nobody comes back into a freeze-out."


def leaving_alone(seen: Snapshot, player_id: str, forfeit: Forfeit) -> str:
    if forfeit is Forfeit.PLAY_OUT:
        return "The hand in play is finished first, and then you see the standings."
    evening, stack = seen.evening, seen.stack_of(player_id)
    net = stack - evening.seating.chair_of(player_id).bought_in
    cash = f"You cash out {dollars(stack)}, which is {signed_dollars(net)} at this table."
    outcome = leaving(evening, player_id) if evening.is_freeze_out else cash
    return "You fold the hand in play. " * (forfeit is Forfeit.FOLD) + outcome


def biggest_pot(evening: Evening) -> str:
    if not (pot := evening.biggest_pot):
        return "No hand was finished"
    return f"{pot.winners or listed(list(map(evening.name_of, pot.winner_ids)))} · Hand {pot.hand_number}"


def best_hand_shown(evening: Evening) -> str:
    if not (hand := evening.best_hand):
        return "No hand was shown down"
    holder = hand.holder or evening.name_of(hand.holder_id)
    return f"{hand_name(hand.value)} · {holder} · Hand {hand.hand_number}"
