"""A hand told in words, for the hand log and the lab."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from game.cards import format_cards
from game.events import CardsTurned, Step
from game.home import events
from game.home.betting import Action
from game.home.view import View
from game.money import short_dollars

_PASSIVE = (Action.CHECK, Action.CALL, Action.FOLD)


class Chapter(Struct):
    title: str
    sentences: list[str]


def round_titles(view: View) -> list[str]:
    """A title for each round. One whose cards the dealer has yet to pick is titled by their count."""
    titles, counted = [], 0
    for places in view.rules.rounds:
        turned = view.turned[counted : counted + len(places)]
        counted += len(places)
        if view.rules.dealer_picks and places != view.rules.rounds[-1] and len(turned) < len(places):
            titles.append("Pick" if len(places) == 1 else f"Pick {len(places)}")
        else:
            titles.append(", ".join(place.title() for place in turned or places) or "Deal")
    return titles


def pot_title(index: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    if index == 0:
        return "main pot"
    return "side pot" if pots == 2 else f"side pot {index}"


def does(name: str, verb: str) -> str:
    """`Sal calls`, but `You call`."""
    return f"{name} {verb}" if name.lower() == "you" else f"{name} {verb}s"


def possessive(name: str) -> str:
    return "Your" if name.lower() == "you" else f"{name}’s"


def listed(names: Sequence[str]) -> str:
    names = [names[0], *("you" if name == "You" else name for name in names[1:])]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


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
            case events.HandShown() if len(view.shown) == 1:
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
            return [f"The {place} card is {view.cross.get(place, '?')}." for place in event.places]
        case events.Acted():
            amount = {
                Action.BET: f" {short_dollars(event.wager)}",
                Action.RAISE: f" to {short_dollars(event.wager)}",
                Action.CALL: f" {short_dollars(event.paid)}" if event.all_in else "",
            }.get(event.action, "")
            return [f"{does(names[event.seat], event.action)}{amount}{', all in' if event.all_in else ''}."]
        case events.WagerReturned():
            return [f"{does(names[event.seat], 'take')} back {short_dollars(event.amount)} unmatched."]
        case events.HandShown():
            best = view.best_hand(event.seat)
            hole = f"{format_cards(view.shown[event.seat])}: " if cards else ""
            return [f"{does(names[event.seat], 'show')} {hole}{best.name} ({str(best.line).title()})."]
        case events.WinnerShowed():
            hole = format_cards(view.volunteered) if cards else "the winning cards"
            return [f"{does(names[event.seat], 'show')} {hole}."]
        case events.PotAwarded():
            winners = [names[seat] for seat in event.winners]
            subject = does(winners[0], "win") if len(winners) == 1 else f"{listed(winners)} split"
            title = pot_title(event.index, len(view.pots))
            return [
                f"{subject} {'' if title[-1].isdigit() else 'the '}{title}, {short_dollars(event.amount)}."
            ]
    return []
