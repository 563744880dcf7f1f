"""A hand told in words, for the hand log and the lab."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from game.cards import format_cards
from game.events import CardsTurned, Step
from game.home import events
from game.home.betting import Action
from game.home.sides import Reason, Side
from game.home.view import View
from game.layouts import MIDDLE, Layout, line_title, place_title
from game.money import short_dollars
from game.plurals import joined
from game.ranking import rank_name

_PASSIVE = (Action.CHECK, Action.CALL, Action.FOLD)
_LONGEST_TITLE = 12  # characters
_OTHER_SIDE = {Side.HIGH: Side.LOW, Side.LOW: Side.HIGH}


class Chapter(Struct):
    title: str
    sentences: list[str]


def round_titles(view: View) -> list[str]:
    """A title for each round. One whose cards the dealer has yet to pick is titled by their count."""
    rules, titles, counted = view.rules, [], 0
    for places in rules.rounds:
        turned = view.turned[counted : counted + len(places)]
        counted += len(places)
        if rules.dealer_picks and places != (MIDDLE,) and len(turned) < len(places):
            titles.append("Pick" if len(places) == 1 else f"Pick {len(places)}")
        else:
            titles.append(_turn_title(rules.board, turned or places, titles))
    return titles + ["Last bet"] * rules.bet_after_declare


def _turn_title(board: Layout, places: Sequence[str], earlier: Sequence[str]) -> str:
    """The round's number is for cards that no short words tell from those of the other rounds."""
    titles = (title for title in _words_for(board, places) if title not in earlier)
    return next((title for title in titles if len(title) <= _LONGEST_TITLE), f"Round {len(earlier) + 1}")


def _words_for(board: Layout, places: Sequence[str]) -> Iterator[str]:
    """Their names, and then the shape that they make."""
    yield ", ".join(map(place_title, places)) or "Deal"
    cells = sorted(map(board.cell, places))
    for name, line in board.named_lines.items():
        along = sorted(map(board.cell, line))
        if cells == along:
            yield line_title(name)
        elif cells == [along[0], along[-1]]:
            yield f"{line_title(name)} ends"
    columns, rows = board.size
    if min(columns, rows) > 1 and all(x in (0, columns - 1) and y in (0, rows - 1) for x, y in cells):
        yield from ("Corners", "More corners") if cells[1:] else ()


def pot_title(index: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    if index == 0:
        return "main pot"
    return f"side pot {index}" if _is_numbered(index, pots) else "side pot"


def award_title(award: events.PotAwarded, pots: int) -> str:
    """`pot`, `side pot 2`, `low half` or `high half of the main pot`."""
    if not award.half:
        return pot_title(award.index, pots)
    return f"{award.side} half" + (f" of {_the_pot(award.index, pots)}" if pots > 1 else "")


def award_reason(award: events.PotAwarded, names: Sequence[str]) -> str:
    """Why it went as it did, in a few words. Empty where the hands say it all."""
    reasons = {
        Reason.NO_LOW: "No low",
        Reason.BOTH_WAYS: "Best both ways",
        Reason.CARDS_SPEAK: "Every “both” failed, so cards speak",
        Reason.ONE_SIDE: "" if award.failed else f"Nobody went {_OTHER_SIDE.get(award.side)}",
    }
    has_failed = award.failed and award.reason is not Reason.CARDS_SPEAK
    failed = f"{listed([names[seat] for seat in award.failed])} failed to win both" if has_failed else ""
    kicker = f"{rank_name(award.kicker)} kicker" if award.kicker else ""
    return " · ".join(filter(None, (reasons.get(award.reason), failed, kicker)))


def does(name: str, verb: str) -> str:
    """`Sal calls`, but `You call`."""
    return f"{name} {verb}" if _is_you(name) else f"{name} {verb}{'es' if verb == 'go' else 's'}"


def all_do(names: Sequence[str], verb: str) -> str:
    """`Sal calls`, or `Sal and Kit call`."""
    return does(names[0], verb) if len(names) == 1 else f"{listed(names)} {verb}"


def possessive(name: str) -> str:
    return "Your" if _is_you(name) else f"{name}’s"


def listed(names: Sequence[str]) -> str:
    return joined([names[0], *("you" if _is_you(name) else name for name in names[1:])])


def tell(steps: Iterable[Step[View]], names: Sequence[str], *, cards: bool = False) -> list[Chapter]:
    """The story so far, a chapter for each round. `names` is by seat; `cards` also spells out the cards."""
    return Teller(cards=cards).tell(list(steps), names)


class Teller:
    """Tells a hand as it grows, carrying on from the last step told."""

    def __init__(self, *, cards: bool = False) -> None:
        self._cards = cards
        self._begin(())

    def tell(self, steps: Sequence[Step[View]], names: Sequence[str]) -> list[Chapter]:
        if list(steps[: len(self._told)]) != self._told or list(names) != self._names:
            self._begin(names)
        for step in steps[len(self._told) :]:
            self._add(step)
        return [Chapter(chapter.title, list(chapter.sentences)) for chapter in self._chapters]

    def _begin(self, names: Sequence[str]) -> None:
        self._names = list(names)
        self._told: list[Step[View]] = []
        self._chapters: list[Chapter] = []
        self._is_showdown = False
        self._run: list[events.Acted] = []  # checks, calls or folds in a row, which share a sentence

    def _add(self, step: Step[View]) -> None:
        event, view, chapters, run = step.event, step.after, self._chapters, self._run
        self._told.append(step)
        if isinstance(event, events.Acted) and not (self._cards or event.all_in) and event.action in _PASSIVE:
            self._run = run = [*run, event] if run and run[0].action is event.action else [event]
            if len(run) > 1:
                everyone = event.action is Action.CHECK and len(run) == len(view.live) > 2
                together = f"{listed([self._names[acted.seat] for acted in run])} {event.action}."
                chapters[-1].sentences[-1] = "Everyone checks." if everyone else together
                return
        elif not isinstance(event, events.TurnBegan):
            self._run = []
        match event:
            case events.AntesPosted():
                chapters.append(Chapter("Ante", []))
            case events.RoundBegan():
                chapters.append(Chapter(round_titles(view)[event.index], []))
            case CardsTurned():
                chapters[-1].title = round_titles(view)[len(view.history) - 1]
            case events.DeclareBegan():
                chapters.append(Chapter("Declare", []))
            case events.HandShown() | events.HandMucked() if not self._is_showdown:
                self._is_showdown = True
                chapters.append(Chapter("Showdown", []))
        chapters[-1].sentences.extend(sentences(step, self._names, cards=self._cards))


def sentences(step: Step[View], names: Sequence[str], *, cards: bool = False) -> list[str]:
    event, view = step.event, step.after
    match event:
        case events.AntesPosted():
            short = [
                f"{does(names[seat], 'ante')} {short_dollars(ante)}, all in."
                for seat, ante in enumerate(view.wagers)
                if not view.stacks[seat]
            ]
            return [
                f"{does(names[view.dealer], 'deal')}. The ante is {short_dollars(view.rules.ante)}.",
                *short,
            ]
        case CardsTurned() if cards:
            return [
                f"The {place_title(place).lower()} card is {view.cross.get(place, '?')}."
                for place in event.places
            ]
        case events.Acted():
            amount = {
                Action.BET: f" {short_dollars(event.wager)}",
                Action.RAISE: f" to {short_dollars(event.wager)}",
                Action.CALL: f" {short_dollars(event.paid)}" if event.all_in else "",
            }.get(event.action, "")
            return [f"{does(names[event.seat], event.action)}{amount}{', all in' if event.all_in else ''}."]
        case events.WagerReturned():
            return [f"{does(names[event.seat], 'take')} back {short_dollars(event.amount)} unmatched."]
        case events.DeclaresRevealed():
            return list(_declares(view, names))
        case events.HandsTurnedUp():
            holes = [
                f"{does(names[seat], 'hold')} {format_cards(hole)}." for seat, hole in view.shown.items()
            ]
            return ["The hands are turned up.", *(holes if cards else ())]
        case events.HandShown():
            hole = f"{format_cards(view.shown[event.seat])}: " if cards else ""
            return [f"{does(names[event.seat], 'show')} {hole}{_hands_played(view, event.seat)}."]
        case events.HandMucked():
            return [f"{does(names[event.seat], 'muck')}."]
        case events.WinnerShowed():
            hole = format_cards(view.volunteered) if cards else "the winning cards"
            return [f"{does(names[event.seat], 'show')} {hole}."]
        case events.RestShown():
            rest = format_cards(view.rest.values())
            return [f"{rest} would have come." if cards else "The rest of the cards are turned."]
        case events.PotAwarded():
            return [*_why(event, view, names), _who_wins(event, view, names)]
    return []


def _declares(view: View, names: Sequence[str]) -> Iterator[str]:
    for side in Side:
        if going := [names[seat] for seat, declared in view.declared.items() if declared is side]:
            yield f"{all_do(going, 'go')} {'both ways' if side is Side.BOTH else side}."


def _hands_played(view: View, seat: int) -> str:
    has_lines = len(view.rules.lines) > 1
    return " and ".join(
        hand.name + " for low" * (side is Side.LOW) + f" ({line_title(str(hand.line))})" * has_lines
        for side in view.sides_of(seat)
        if (hand := view.best_for(seat, side))
    )


def _why(award: events.PotAwarded, view: View, names: Sequence[str]) -> Iterator[str]:
    """Said once for each pot, before its first share."""
    if award.half and award.side is Side.LOW:
        return
    where = f" in {_the_pot(award.index, len(view.pots))}" if len(view.pots) > 1 else ""
    if award.reason is Reason.CARDS_SPEAK:
        yield f"Nobody is alone best both ways{where}, so cards speak."
    elif award.failed:
        yield f"{all_do([names[seat] for seat in award.failed], 'fail')} to win both ways{where}."
    elif award.reason is Reason.ONE_SIDE:
        yield f"Nobody went {_OTHER_SIDE[award.side]}{where}."
    elif award.reason is Reason.NO_LOW:
        yield f"There is no low{where}."


def _who_wins(award: events.PotAwarded, view: View, names: Sequence[str]) -> str:
    winners, pots = [names[seat] for seat in award.winners], len(view.pots)
    prize = f"the {award_title(award, pots)}" if award.half else _the_pot(award.index, pots)
    how = " both ways" if award.reason is Reason.BOTH_WAYS else ""
    kicker = f", with the {rank_name(award.kicker)} kicker" if award.kicker else ""
    subject = all_do(winners, "win" if len(winners) == 1 else "split")
    return f"{subject} {prize}{how}, {short_dollars(award.amount)}{kicker}."


def _the_pot(index: int, pots: int) -> str:
    return ("" if _is_numbered(index, pots) else "the ") + pot_title(index, pots)


def _is_numbered(index: int, pots: int) -> bool:
    return index > 0 and pots > 2


def _is_you(name: str) -> bool:
    """A player of this name is spoken to, not of."""
    return name.casefold() == "you"
