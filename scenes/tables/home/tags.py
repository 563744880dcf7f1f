"""The word under a plate: what a seat has won, or last did."""

from game.home import Action, View
from game.home.events import PotAwarded
from game.home.sides import Reason
from game.home.story import pot_title
from game.money import short_dollars
from scenes.stage import palette
from scenes.stage.plate import Tag
from scenes.tables.home.hands import SIDE_COLORS

FOLDED_TAG = Tag("Folded", "#3A3633", "#C9C1B2")
KNOCKED_OUT_TAG = Tag("Knocked out", palette.FOLD)
_ACTION_FILLS = {Action.CHECK: palette.CHECK, Action.CALL: palette.CALL}


def bright_tag(text: str) -> Tag:
    return Tag(text, palette.MONEY, palette.ON_BRASS)


def quiet_tag(text: str) -> Tag:
    return FOLDED_TAG._replace(text=text)


def tag_for(view: View, seat: int) -> Tag | None:
    if seat not in view.live:
        return FOLDED_TAG
    if won := [award for award in view.awards if seat in award.winners]:
        return _winnings(view, won)
    if any(seat in award.failed for award in view.awards):
        return quiet_tag("Failed “both”")
    if seat in view.mucked:
        return quiet_tag("Mucked")
    if seat == view.seat and view.legal:
        return bright_tag("Declare" if view.declaring else "Your turn")
    if view.picks and seat == view.dealer:
        return bright_tag("Picks a card")
    return None if view.pots or view.shown or seat == view.to_act else _latest_action(view, seat)


def _winnings(view: View, won: list[PotAwarded]) -> Tag:
    first, pots = won[0], len({award.index for award in won})
    verb = "Splits" if all(len(award.winners) > 1 for award in won) else "Wins"
    if all(award.half and award.side is first.side for award in won):
        return Tag(f"{verb} {first.side}", SIDE_COLORS[first.side], palette.ON_BRASS)
    if pots > 1:
        return bright_tag(f"{'Wins in' if any(award.half for award in won) else 'Wins'} {pots} pots")
    if first.reason is Reason.BOTH_WAYS:
        return Tag("Wins both", palette.BOTH, palette.ON_BRASS)
    if first.half:
        return bright_tag("Scoops" if all(len(award.winners) == 1 for award in won) else "High and low")
    return bright_tag(f"{verb} {pot_title(first.index, len(view.pots))}")


def _latest_action(view: View, seat: int) -> Tag | None:
    at_the_declare = (view.declaring or view.has_declared) and len(view.history) <= len(view.rules.rounds)
    actions = [action for actor, action in view.history[-1] if actor == seat] if view.history else []
    if not actions or at_the_declare:
        return None
    action, wager = actions[-1], view.wagers[seat]
    text = f"{action.title()} {short_dollars(wager)}" if wager else action.title()
    fill = _ACTION_FILLS.get(action)
    return Tag(text, fill) if fill else Tag(text, palette.RAISE, palette.ON_BRASS)
