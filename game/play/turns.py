"""What a seat may do in a hand, and what is done for one that is not there."""

from game.home import Action, Hand, View
from game.home.decisions import Decision
from game.home.sides import Side
from game.play.commands import Act, Declare, Pick, Refusal
from game.play.snapshot import May

Price = tuple[int, int]  # the round, and what calling costs in it


def decisions_open(hand: Hand, shown: Hand, view: View) -> May:
    """A turn opens once the screen has reached it. A declare stays open while others are being shown."""
    if (seat := view.seat) is None:
        return May()
    peek = bool(view.hole) and seat in view.live
    if seat in view.declaring:
        return May(peek=peek, declare=tuple(Side) if seat in hand.due else ())
    if shown is hand and seat in hand.due:
        return May(peek=peek, act=tuple(map(Action, view.legal)), pick=view.picks)
    is_betting = view.history and not (view.pots or view.declaring or view.legal)
    early = (
        (Action.FOLD if view.to_call else Action.CHECK) if is_betting and shown.betting.awaits(seat) else None
    )
    return May(peek=peek, act_ahead=early)


def price(hand: Hand, seat: int) -> Price:
    return len(hand.history), hand.betting.to_call(seat)


def may_wager(view: View, to: int) -> bool:
    return view.raise_range[0] <= to <= view.raise_range[1] and not to % view.chip


def command_for(decision: Decision, may: May) -> Act | Declare | Pick:
    if isinstance(decision, tuple):
        return Act(Action(decision[0]), decision[1])
    return Pick(decision) if may.pick else Declare(Side(decision)) if may.declare else Act(Action(decision))


def decision_of(command: Act | Declare | Pick, may: May, view: View) -> Decision | Refusal:
    match command:
        case Act(action, None) if action in may.act:
            return action
        case Act(Action.BET | Action.RAISE as action, int(to)) if action in may.act:
            return (action, to) if may_wager(view, to) else Refusal.BAD_AMOUNT
        case Declare(side) if side in may.declare:
            return side
        case Pick(place) if place in may.pick:
            return place
    return Refusal.NOT_ALLOWED if may.decide else Refusal.NOT_NOW


def by_default(hand: Hand, seat: int, *actions: Action) -> Decision:
    """The first of these actions that is legal. Otherwise high is declared, or the next card is picked."""
    legal = hand.picks or hand.view(seat).legal
    return next((each for each in (*actions, Side.HIGH) if each in legal), legal[0])
