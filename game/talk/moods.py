"""The faces that a step brings on."""

from enum import StrEnum

from game.events import HandEnded, Step
from game.home import Action, View
from game.home.betting import WAGERS
from game.home.events import Acted, TurnBegan
from game.home.sides import Side
from game.ranking import Category


class Mood(StrEnum):
    PLEASED = "pleased"
    GLUM = "glum"
    SURPRISED = "surprised"
    THINKING = "thinking"


def moods_after(step: Step[View]) -> dict[int, Mood]:
    """By seat, in the order in which they react."""
    event, view = step.event, step.after
    match event:
        case Acted() if is_big(event, view):
            return {seat: Mood.SURPRISED for seat in view.live if seat != event.seat}
        case Acted(action=Action.FOLD) if has_wagered(view, event.seat):
            return {event.seat: Mood.THINKING}
        case TurnBegan() if 0 < view.wagers[event.seat] < max(view.wagers):
            return {event.seat: Mood.THINKING}
        case HandEnded():
            seats = sorted(range(len(view.players)), key=view.result, reverse=True)
            return {seat: mood for seat in seats if (mood := _at_the_end(view, seat))}
    return {}


def is_big(acted: Acted, view: View) -> bool:
    """A second raise, a bet or raise of every chip, or one that doubles the pot at three bets or more."""
    if acted.action not in WAGERS:
        return False
    raises = sum(action is Action.RAISE for _, action in view.history[-1])
    return acted.all_in or raises == 2 or acted.paid >= max(3 * view.rules.bet, view.pot - acted.paid)


def has_wagered(view: View, seat: int) -> bool:
    """Whether it has put in more than its ante."""
    paying = (Action.BET, Action.CALL, Action.RAISE)
    return any(actor == seat and action in paying for actions in view.history for actor, action in actions)


def shown_category(view: View, seat: int) -> Category | None:
    """That of a high hand which was shown down as one."""
    return view.best_hand(seat).category if seat in view.shown and Side.HIGH in view.sides_of(seat) else None


def is_rare(view: View, seat: int) -> bool:
    """Wild cards make four of a kind an everyday hand."""
    least = Category.STRAIGHT_FLUSH if view.wilds else Category.FOUR_OF_A_KIND
    return (shown_category(view, seat) or 0) >= least


def is_upset(view: View, seat: int) -> bool:
    """Whether it showed a flush or better, and won nothing."""
    least = Category.FULL_HOUSE if view.wilds else Category.FLUSH
    return (shown_category(view, seat) or 0) >= least and seat not in view.winners


def _at_the_end(view: View, seat: int) -> Mood | None:
    if view.result(seat) > 0:
        return Mood.PLEASED
    if seat in view.live:
        return Mood.GLUM if view.result(seat) else None
    if any(is_rare(view, other) or is_upset(view, other) for other in view.shown):
        return Mood.SURPRISED
    if not has_wagered(view, seat):
        return None
    return Mood.GLUM if view.shown else Mood.THINKING
