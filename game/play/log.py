"""A table's log in words: the last hand, what has changed since, and the hand in play."""

from collections.abc import Sequence

from game.events import Step
from game.home.story import Chapter, sentences
from game.play import wording
from game.play.notes import Change
from game.play.snapshot import Snapshot


def log_of(seen: Snapshot, story: Sequence[Chapter]) -> list[Chapter]:
    """`story` tells the steps of the hand on the table."""
    evening, last = seen.evening, seen.last_hand
    notes = evening.notes
    previous = evening.hand_number - (not evening.reseated)
    ending = []
    if last:
        names = list(map(evening.name_of, last.players))
        ending = [sentence for award in last.awards for sentence in sentences(Step(award, last), names)]
    out = [note for note in notes if note.hand_number == previous and note.change is Change.KNOCKED_OUT]
    since = [note for note in notes if note.hand_number == previous and note not in out]
    now = [note for note in notes if note.hand_number > previous]
    return [
        Chapter("Last hand", [*ending, *(wording.note(note, evening) for note in out)]),
        Chapter("Table", [wording.note(note, evening) for note in since]),
        *story,
        Chapter("Table", [wording.note(note, evening) for note in now]),
    ]
