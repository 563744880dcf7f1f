"""One seat's snapshot as a phone's screen. Nothing else goes in, so nothing else can come out."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from game import cards
from game.home import Rules, View, story, wording
from game.home.betting import WAGERS
from game.home.events import PotAwarded
from game.home.seating import Player
from game.home.sides import Side
from game.layouts import line_title, place_title
from game.money import dollars, short_dollars, signed_dollars
from game.phones import screens
from game.phones.offers import dock_of, menu_of
from game.play import commands, hosting
from game.play.evening import Evening
from game.play.ledger import LedgerEvening
from game.play.ledger_words import how_it_settles
from game.play.notes import Change
from game.play.snapshot import May, Snapshot, SpokenMove
from game.play.wording import next_level, no_low, note, terms
from game.plurals import counted, ordinal
from game.ranking import RankedHand
from game.records.payments import Status

_NEWS = (
    Change.TO_PHONE,
    Change.TO_SCREEN,
    Change.ACTED_BLIND,
    Change.MISDEAL,
    Change.LAST_ROUND,
    Change.PLAY_ON,
    Change.STAKES_SET,
    Change.GAMES_SET,
    Change.KNOCKED_OUT,
)
_RULE_SENTENCES = (
    wording.use_sentence,
    wording.lines_sentence,
    wording.wild_sentence,
    wording.split_sentence,
    wording.low_sentence,
    wording.rounds_sentence,
    wording.betting_sentence,
)


def seated(
    seen: Snapshot, me: str, away: Collection[str] = (), four_color: bool = False, paused: bool = False
) -> screens.Seated:
    screen = _seated(seen, me, away, four_color)
    if not paused:
        return screen
    # A dealer at the screen calls the game in a panel over the table, which is no pause to the guests.
    is_calling = seen.caller and not seen.evening.seating.chair_of(seen.caller).on_phone
    return replace(
        screen,
        banner=screen.banner if is_calling else screens.Person("", 0, "The table is paused", "paused"),
        dock=screens.Dock(note="" if is_calling else "Waiting for the host."),
        felt=screen.felt and _felt(replace(seen, may=May()), away),
        menu=screens.Dock(),
    )


def _seated(seen: Snapshot, me: str, away: Collection[str], four_color: bool) -> screens.Seated:
    view, player = seen.view, seen.evening.seating.player(me)
    in_play = not (view.over or seen.caller)
    title = seen.evening.plan.title if view.is_cleared or seen.caller else view.rules.title
    return screens.Seated(
        seen.revision,
        screens.Person(player.name, player.avatar, dollars(seen.stack_of(me))),
        (title, wording.wild_reminder(view) or wording.betting_limit(view.rules)),
        _banner(seen, me),
        (*_rules_in_words(view.rules), *_terms(seen.evening)),
        _standings(seen.evening, me),
        dock_of(seen, me),
        _felt(seen, away) if in_play or (view.rest and not seen.caller) else None,
        _hole(seen) if in_play and view.hole else None,
        _outcome(seen, me) if view.over and view.awards and not seen.caller else None,
        menu_of(seen, me),
        _news(seen),
        four_color,
    )


def gathered(player: Player) -> screens.Waiting:
    return screens.Waiting(screens.Person(player.name, player.avatar), "You’re in. Waiting for the deal.")


def without_a_seat(evening: Evening, me: str) -> screens.Waiting:
    coming = next((chair for chair in evening.waiting if chair.player.id == me), None)
    if not (chair := coming or evening.seating.everyone.get(me)):
        return screens.Waiting(screens.Person("", 0), "The freeze-out was decided before you were dealt in.")
    person = screens.Person(chair.player.name, chair.player.avatar)
    if coming:
        return screens.Waiting(person, "You will be dealt the next hand.")
    may_return = not hosting.objection_to_joining(evening, commands.Join(chair.player, on_phone=True))
    return screens.Waiting(person, "You have left. Who pays whom will show here.", may_return)


def ended(evening: Evening, me: str, settling: LedgerEvening | None) -> screens.Ended:
    payments = settling.with_status(Status.OPEN) if settling else ()
    mine = [each for each in evening.results() if each.player.id == me]
    net = sum(each.net for each in mine)
    owed = tuple(
        f"{story.does(_called(each.payer, me), 'pay')} "
        f"{'you' if each.payee.id == me else each.payee.name} {dollars(each.amount)}"
        for each in sorted(payments, key=lambda each: me not in (each.payer.id, each.payee.id))
    )
    standings = _standings(evening, me, in_money=True)
    notes = " ".join((*(how_it_settles(settling) if settling else ()), "Play money only."))
    return screens.Ended(
        screens.HandOutcome("The evening is over", signed_dollars(net), _tone(net), notes),
        screens.FinalStandings(standings.title, standings.people, owed or ("Nobody owes anything.",)),
    )


@lru_cache(1)  # every phone is told the same
def _rules_in_words(rules: Rules) -> tuple[str, ...]:
    return tuple(filter(None, (sentence(rules) for sentence in _RULE_SENTENCES)))


def _terms(evening: Evening) -> tuple[str, ...]:
    if not evening.is_freeze_out or evening.decided:
        return ()
    return f"Freeze-out: {terms(evening.plan)}.", f"Rising to {next_level(evening)}."


def _news(seen: Snapshot) -> str:
    """The latest thing in this hand which every guest must hear of."""
    evening = seen.evening
    told = [
        each for each in evening.notes if each.hand_number == evening.hand_number and each.change in _NEWS
    ]
    return note(told[-1], evening) if told and evening.hand_number else ""


def _called(player: Player, me: str) -> str:
    return "You" if player.id == me else player.name


def _tone(net: int) -> str:
    return "good" if net > 0 else "bad" if net < 0 else ""


def _banner(seen: Snapshot, me: str) -> screens.Person:
    view, may, evening = seen.view, seen.may, seen.evening
    own = {
        "Declare in secret": may.declare,
        "Pick a card to turn": may.pick,
        "Your deal: call the game": may.call_game,
        "Your turn" + (f" · {short_dollars(view.to_call)} to call" if view.to_call else ""): may.act,
        "You are out of chips": view.over and any(player.id == me for player in evening.busted),
    }
    if words := next((words for words, applies in own.items() if applies), ""):
        return screens.Person("", 0, words, "hot")
    awaited = [seen.caller] if seen.caller else [view.players[seat] for seat in view.due]
    if others := [evening.seating.player(each) for each in awaited if each != me]:
        first = others[0]
        if seen.caller:
            words = f"{first.name} is calling the game"
        elif view.declaring:
            words = f"Waiting for {story.listed([each.name for each in others])}"
        else:
            words = f"{first.name} is picking a card" if view.picks else f"{first.name}’s turn"
        return screens.Person(first.name, first.avatar, words)
    if view.over:
        return screens.Person("", 0, "Between hands")
    return screens.Person("", 0, "Showdown" if view.pots and view.live[1:] else f"Hand {evening.hand_number}")


def _faces(view: View, shown: Iterable[cards.Card]) -> tuple[screens.PhoneCard, ...]:
    return tuple(screens.PhoneCard(str(card), card in view.wilds) for card in shown)


def _felt(seen: Snapshot, away: Collection[str]) -> screens.Felt:
    view, board = seen.view, seen.view.rules.board
    face_up = {**view.cross, **view.rest}
    places = tuple(
        screens.BoardPlace(
            place_title(place),
            *board.cell(place),
            _faces(view, [face_up[place]])[0] if place in face_up else screens.PhoneCard(""),
            commands.Pick(place) if place in seen.may.pick else None,
        )
        for place in sorted(board.places, key=lambda place: board.cell(place)[::-1])
    )
    seats = [seat for seat in range(len(view.players)) if seat != view.seat]
    rivals = []
    for seat in sorted(seats, key=lambda seat: seat < (view.seat or 0)):
        player = seen.evening.seating.player(view.players[seat])
        rivals.append(screens.Person(player.name, player.avatar, *_status(view, seat, player.id in away)))
    return screens.Felt(places, dollars(view.pot), tuple(rivals))


def _status(view: View, seat: int, is_away: bool) -> tuple[str, str]:
    """What a rival has last done, and its tone."""
    if seat not in view.live:
        return "Folded", "out"
    if seat in view.due:
        return "Away" if is_away else "Choosing" if view.declaring else "Thinking", "hot"
    if view.declaring:
        return "Locked in", ""
    this_round = view.history[-1] if view.history else ()
    actions = [action for actor, action in this_round if actor == seat]
    side = view.declared[seat].title() if view.declared else ""
    wager = short_dollars(view.wagers[seat]) if actions and view.wagers[seat] else ""
    deed = "All in" if not view.stacks[seat] else actions[-1].title() if actions else ""
    leads = bool(wager) and actions[-1] in WAGERS
    return " ".join(filter(None, (side, deed * (not side or bool(wager)), wager))), "hot" * leads


def _line(view: View, hand: RankedHand | None) -> str:
    return line_title(str(hand.line)) if hand and view.cross and view.rules.lines[1:] else ""


def _hole(seen: Snapshot) -> screens.Hole | None:
    view, peek = seen.view, commands.Peek() if seen.may.peek else None
    if view.seat not in view.live or view.seat is None:
        return None
    if seen.may.take_back is SpokenMove.GAME:  # a dealer who has seen their cards may not take the call back
        return screens.Hole((screens.PhoneCard(""),) * len(view.hole), peek=peek)
    hands = {side: view.best_for(view.seat, side) for side in view.rules.sides}
    playing = {side: hand.cards for side, hand in hands.items() if hand and view.cross}
    held = tuple(
        screens.PhoneCard(
            str(card), card in view.wilds, tuple(side for side in playing if card in playing[side])
        )
        for card in view.hole
    )
    best = tuple(
        screens.Best(
            side,
            side.title() if view.rules.plays_low else "Your best hand",
            _line(view, hand),
            hand.name if hand else no_low(view),
        )
        for side, hand in hands.items()
    )
    return screens.Hole(held, best, peek)


def _outcome(seen: Snapshot, me: str) -> screens.HandOutcome:
    view = seen.view
    names = [_called(seen.evening.seating.player(each), me) for each in view.players]
    mine = [award for award in view.awards if view.seat in award.winners]
    awards = sorted(view.awards, key=lambda award: (award not in mine, award.index))
    shares = tuple(_share(view, award, names) for award in awards)
    if not mine:
        title = story.all_do([names[seat] for seat in view.winners], "win")
    else:
        verb = "share" if any(award.winners[1:] for award in mine) else "win"
        prize = story.award_title(mine[0], len(view.pots)) if len(mine) == 1 else "pot"
        title = (
            f"You {verb} {'the ' + prize if len(mine) in (1, len(awards)) else counted(len(mine), 'share')}"
        )
    if view.seat is None:
        return screens.HandOutcome(title, shares=shares)
    won, net = view.won(view.seat), view.result(view.seat)
    paid = f"{short_dollars(won)} won, " * bool(won) + f"{short_dollars(won - net)} put in"
    return screens.HandOutcome(title, signed_dollars(net), _tone(net), paid, shares)


def _share(view: View, award: PotAwarded, names: Sequence[str]) -> screens.Share:
    first, side = award.winners[0], Side.LOW if award.side is Side.LOW else Side.HIGH
    hand = view.best_for(first, side) if first in view.shown else None
    shown = hand.cards if hand else view.volunteered  # a phone that lies face up must not show a bluff
    return screens.Share(
        side,
        story.award_title(award, len(view.pots)),
        dollars(award.amount),
        story.listed([names[seat] for seat in award.winners]),
        hand.name if hand else "Uncontested",
        _line(view, hand),
        story.award_reason(award, names),
        tuple(screens.PhoneCard(str(card), card in view.wilds_among(shown)) for card in shown),
        view.seat in award.winners,
    )


def _standings(evening: Evening, me: str, *, in_money: bool = False) -> screens.FinalStandings:
    people = []
    for each in evening.results():
        name = _called(each.player, me) + " (bot)" * (not each.player.is_person)
        if evening.is_freeze_out and not in_money:
            figure, tone = short_dollars(each.chips) if each.chips else ordinal(each.place), ""
        else:
            figure, tone = signed_dollars(each.net), _tone(each.net)
        people.append(screens.Person(name, each.player.avatar, figure, tone, each.player.id == me))
    return screens.FinalStandings(f"Tonight, at hand {max(1, evening.hand_number)}", tuple(people))
