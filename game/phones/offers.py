"""What the table lets a seat do, as a phone's buttons."""

from collections.abc import Iterator

from game.home import Action, View, sizing, story, wording
from game.money import short_dollars
from game.phones.screens import Dock, PhoneButton, Sizing
from game.play import commands
from game.play.evening import Obstacle
from game.play.snapshot import Snapshot
from game.play.wording import OBSTACLES, rebuy_verb
from game.plurals import ordinal

_TONES = {Action.FOLD: "fold", Action.CHECK: "call", Action.CALL: "call"}


def dock_of(seen: Snapshot, me: str) -> Dock:
    """What is under the thumb."""
    may, view = seen.may, seen.view
    if may.act:
        return _betting(view, may.act)
    if may.declare:
        declares = tuple(PhoneButton(side.title(), commands.Declare(side), side) for side in may.declare)
        return Dock(declares=declares, note="Go Both and you must win both halves.")
    if may.pick:
        return Dock(note="Tap a lit card to turn it.")
    if may.call_game:
        games = seen.evening.games
        return Dock(
            games=tuple(
                (PhoneButton(each.title, commands.CallGame(each.name)), wording.tagline(each))
                for each in games
            )
        )
    if view.over and any(player.id == me for player in seen.evening.busted):
        return Dock(tuple(_sitting(seen, me)), _rebuy(seen, me))
    return Dock(tuple(_while_waiting(seen, me)), ahead=_ahead(seen), note=_why_wait(seen, me))


def menu_of(seen: Snapshot, me: str) -> Dock:
    stack = short_dollars(seen.evening.seating.chair_of(me).stack)
    question = "Give up your place?" if seen.evening.is_freeze_out else f"Leave the table with {stack}?"
    leave = [PhoneButton("Leave", commands.Leave(), "fold", question)] * seen.may.leave
    return Dock((*_sitting(seen, me), *leave), _rebuy(seen, me))


def _betting(view: View, actions: tuple[Action, ...]) -> Dock:
    (least, most), offers, sized = view.raise_range, [], None
    for action in actions:
        if action in _TONES or least == most:
            question = "Fold, when you can check?" * (action is Action.FOLD and not view.to_call)
            label = sizing.action_label(view, action)
            offers.append(PhoneButton(label, commands.Act(action), _TONES.get(action, "go"), question))
            continue
        question = " ".join(sizing.overbet_question(view, most))
        offer = PhoneButton(
            "Bet" if action is Action.BET else "Raise to", commands.Act(action), "go", question
        )
        presets = tuple((name, amount) for amount, name in sizing.presets(view).items())
        ask_from = most if sizing.is_overbet(view, most) else None
        sized = Sizing(offer, "to", tuple(sizing.stops(view)), view.chip, least, presets, ask_from)
    return Dock(tuple(offers), sized)


def _ahead(seen: Snapshot) -> tuple[PhoneButton, str] | None:
    if not (action := seen.may.act_ahead):
        return None
    offer = PhoneButton(
        f"{action.title()} in turn", commands.ActAhead(not seen.acting_ahead), "go" * seen.acting_ahead
    )
    return offer, f"Unless someone {'raises' if seen.view.to_call else 'bets'} first"


def _why_wait(seen: Snapshot, me: str) -> str:
    view, evening = seen.view, seen.evening
    if view.declaration and not view.declared and not view.over:
        return f"You have locked in {view.declaration.title()}."
    if view.over and evening.obstacle is Obstacle.BUSTED:
        return f"Waiting for {story.listed([each.name for each in evening.busted])} to rebuy or sit out."
    if view.over and evening.obstacle:
        return OBSTACLES[evening.obstacle]
    if me in evening.knocked_out:
        return f"You are out, in {ordinal(evening.place_of(me))} place."
    if evening.seating.chair_of(me).sitting_out:
        return "You are sitting out" + (", and still ante." if evening.is_freeze_out else ".")
    return "You will be dealt the next hand." if view.seat is None and not view.over else ""


def _while_waiting(seen: Snapshot, me: str) -> Iterator[PhoneButton]:
    may = seen.may
    if may.take_back:
        yield PhoneButton("Take back", commands.TakeBack())
    if may.show:
        yield PhoneButton("Show", commands.Show())
    if may.see_rest:
        yield PhoneButton("See the rest", commands.SeeRest())
    if seen.evening.seating.chair_of(me).sitting_out:
        yield from _sitting(seen, me)
    elif may.deal_on and not seen.caller:
        yield PhoneButton("Next hand", commands.DealOn(), "go")


def _sitting(seen: Snapshot, me: str) -> Iterator[PhoneButton]:
    if not seen.may.sit_out:
        return
    if seen.evening.seating.chair_of(me).sitting_out:
        yield PhoneButton("Deal me in", commands.SitOut(out=False), "go")
    else:
        holds_cards = not seen.view.over and seen.view.seat in seen.view.live
        yield PhoneButton("Sit out", commands.SitOut(), question="Sit out, and fold this hand?" * holds_cards)


def _rebuy(seen: Snapshot, me: str) -> Sizing | None:
    if not seen.may.rebuy:
        return None
    (least, most), stack = seen.may.rebuy, seen.evening.seating.chair_of(me).stack
    usual = min(most, max(least, seen.evening.plan.buy_in - stack))
    presets = {least: "Least", most: "Most", usual: "Usual"}
    offer = PhoneButton(rebuy_verb(stack), commands.Rebuy(usual), "go")
    bet = seen.view.rules.bet
    round_amounts = range(0, most, bet * (1 + most // bet // 100))
    stops = tuple(sorted({*presets, *(each for each in round_amounts if each > least)}))
    return Sizing(offer, "amount", stops, 1, usual, tuple((presets[each], each) for each in sorted(presets)))
