"""Each hand's chances while the last cards come, once the hands have been turned up."""

from concurrent.futures import Executor

from game.chances import percent
from game.home import View
from game.home.equity import odds
from scenes.shell.pending import Pending
from scenes.stage import palette
from scenes.stage.plate import Tag
from scenes.tables.home.tags import quiet_tag

_DEALS = 20_000  # if there are too many to count; a share is then right to within about a point


def chance_tags(view: View) -> dict[int, Tag]:
    """By seat. A share is of a pot that every hand is in."""
    board = [view.cross.get(place) for place in view.rules.places]
    found = odds(view.rules, list(view.shown.values()), board, deals=_DEALS, seed=0)
    shares = {seat: hand.equity for seat, hand in zip(view.shown, found.hands, strict=True)}
    what, best = "of the pot" if view.rules.plays_both else "to win", max(shares.values())
    tags = {}
    for seat, share in shares.items():
        words = f"{percent(share, certain=found.exact)} {what}"
        ahead = Tag(words, palette.GOOD, palette.ON_BRASS)
        tags[seat] = ahead if share == best else Tag(words, palette.CHECK) if share else quiet_tag(words)
    return tags


class RunningChances:
    def __init__(self, executor: Executor) -> None:
        self._pending = Pending[dict[int, Tag]](executor)
        self._asked: object = None

    @property
    def waiting(self) -> bool:
        return self._pending.waiting

    def follow(self, view: View) -> None:
        running = view.shown and not view.pots and view.cards_to_come
        question = (view.rules, view.shown, view.cross) if running else None
        if question != self._asked:
            self._asked = question
            self._pending.forget()
            if running:
                self._pending.ask(chance_tags, view)

    def arrived(self) -> bool:
        return self._pending.arrived()

    def tag(self, seat: int) -> Tag | None:
        return (self._pending.answer or {}).get(seat)
