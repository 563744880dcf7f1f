"""A running table's codes in words."""

from game.home.story import listed
from game.money import short_dollars
from game.play.evening import Evening, Obstacle
from game.play.plan import Plan
from game.plurals import counted
from game.ranking.naming import hand_name

OBSTACLES = {
    Obstacle.OVER: "The last hand is over.",
    Obstacle.BUSTED: "Whoever is out of chips must rebuy, sit out or leave.",
    Obstacle.TOO_FEW: "A hand needs two players, one of them a person who is not sitting out.",
}


def terms(plan: Plan) -> str:
    """A freeze-out's, in one line."""
    terms = plan.freeze_out
    shares = "/".join(map(str, terms.payouts))
    level = (
        counted(terms.level_minutes, "minute") if terms.level_minutes else counted(terms.level_hands, "hand")
    )
    parts = (
        f"{short_dollars(terms.entry or plan.buy_in)} entry",
        f"Pays {shares}%" if terms.payouts[1:] else "Winner takes all",
        f"Stakes rise every {level.removeprefix('1 ')}",
        f"Late entry for {counted(terms.late_levels, 'level')}" if terms.late_levels else "",
    )
    return " · ".join(filter(None, parts))


def biggest_pot(evening: Evening) -> str:
    if not (pot := evening.biggest_pot):
        return "No hand was finished"
    return f"{pot.winners or listed(list(map(evening.name_of, pot.winner_ids)))} · Hand {pot.hand_number}"


def best_hand(evening: Evening) -> str:
    if not (hand := evening.best_hand):
        return "No hand was shown down"
    holder = hand.holder or evening.name_of(hand.holder_id)
    return f"{hand_name(hand.value)} · {holder} · Hand {hand.hand_number}"
