"""A casino hand told in words, for the hand log and the lab."""

from collections.abc import Iterable

from game.cards import format_cards
from game.casino.bets import Bet, BetSettled, BetsPlaced, DecisionAsked, Folded
from game.casino.paytable import Row
from game.casino.view import CasinoView
from game.cross import Place
from game.events import CardsTurned, HandEnded, HoleCardsDealt, Step
from game.money import short_dollars, signed_dollars
from game.ranking import rank_hand


def tell(steps: Iterable[Step[CasinoView]], *, cards: bool = False) -> dict[str, list[str]]:
    """The story so far, as sentences under the title of each stage. `cards` also spells out the cards."""
    story: dict[str, list[str]] = {}
    title = "Ante"
    for step in steps:
        if isinstance(step.event, DecisionAsked):
            title = step.event.bet.title()
        elif isinstance(step.event, BetSettled):
            title = "Result"
        story.setdefault(title, []).extend(_sentences(step, cards))
    return story


def _sentences(step: Step[CasinoView], cards: bool) -> list[str]:
    event, view = step.event, step.after
    match event:
        case BetsPlaced() if Bet.ANTE_ACROSS in event.bets:
            bonus = [f"The bonus bet is {short_dollars(view.stakes.bonus)}."] if view.stakes.bonus else []
            return [f"You ante {short_dollars(view.stakes.ante)} on each line.", *bonus]
        case BetsPlaced():
            return [
                f"You bet {view.choices[-1].antes}×, {short_dollars(view.bets[bet])}." for bet in event.bets
            ]
        case HoleCardsDealt() if cards:
            return [f"You hold {format_cards(view.hole) or '? ?'}."]
        case CardsTurned() if cards:
            return [f"The {place} card is {view.cross.get(Place(place), '?')}." for place in event.places]
        case Folded():
            return ["You fold."]
        case BetSettled():
            verb = "wins" if event.net > 0 else "loses"
            outcome = f"{verb} {short_dollars(abs(event.net))}" if event.net else "pushes"
            return [f"{event.bet.title()} {outcome}{_settled_on(view, event)}."]
        case HandEnded():
            return [f"The hand comes to {signed_dollars(view.net)}."]
    return []


def _settled_on(view: CasinoView, settled: BetSettled) -> str:
    """Below two pair it is the rank that decides, so the hand is named in full."""
    if settled.row is None:
        return ""
    plain = settled.row >= Row.TWO_PAIR
    return f": {settled.row.label if plain else rank_hand(view.hand_for(settled.bet)).name.lower()}"
