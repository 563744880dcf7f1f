"""What is written over the home table, and what is announced on it."""

from game.home import wording as rule_words
from game.home.story import does
from game.money import short_dollars
from game.play import wording
from game.play.evening import Evening, Standing
from game.play.notes import Change
from game.play.snapshot import Snapshot
from game.plurals import counted, ordinal
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header
from scenes.tables.home.hands import fullest

_FONT = fonts.semibold(17)
_RIGHT_EDGE, _ROOM = 1424, 450  # as far as the top seat's token


def draw_table_header(canvas: Canvas, seen: Snapshot, seed: int | None) -> None:
    evening, view = seen.evening, seen.view
    number = evening.hand_number
    if challenge := evening.plan.challenge:
        game = evening.plan.game_title if view.is_cleared else view.rules.title
        hand = f"Hand {max(1, number)} of {challenge.hands}"
        draw_header(canvas, challenge.title, f"{game} · {rule_words.betting_limit(view.rules)} · {hand}")
        return
    parts = rule_words.stakes(view.rules), number and f"Hand {number}", seed is not None and f"Seed {seed}"
    title = evening.plan.title if view.is_cleared else view.rules.title
    draw_header(canvas, title, " · ".join(part for part in parts if part))
    lines = list(filter(None, (_game(canvas, seen), *_progress(seen))))
    for index, line in enumerate(lines):
        y = 44 + 22 * index - 11 * (len(lines) - 1)
        canvas.text(line, (_RIGHT_EDGE, y), _FONT, palette.MONEY, "right", fit=_ROOM)


def news_of_the_deal(seen: Snapshot) -> tuple[str, str] | None:
    """A title and a note, if there is anything to say before this hand."""
    evening, view = seen.evening, seen.view
    rose = any(
        note.change is Change.STAKES_ROSE and note.hand_number == evening.hand_number - 1
        for note in evening.notes
    )
    stakes, rules = rule_words.stakes(view.rules), view.rules
    if len(evening.games) > 1:
        note = (
            f"Stakes rise to {stakes}"
            if rose
            else f"{rule_words.summary(rules)}. {rule_words.rounds_sentence(rules)}"
        )
        return f"{does(evening.name_of(view.players[view.dealer]), 'call')} {rules.title}", note
    if rose:
        return "The stakes rise", stakes
    ending = "Make it count" if evening.plan.challenge else "The evening ends after this one"
    return ("Last hand", ending) if evening.last_hand == evening.hand_number else None


def news_since(before: Evening, seen: Snapshot) -> tuple[str, str] | None:
    """Knockouts, or a seat that has moved between a phone and the screen in mid-hand."""
    evening = seen.evening
    if out := set(evening.knocked_out).difference(before.knocked_out).intersection(seen.view.players):
        return _knockouts([each for each in evening.results() if each.player.id in out])
    for chair in () if seen.view.over else evening.seating.chairs:
        if chair.on_phone != before.seating.everyone.get(chair.player.id, chair).on_phone:
            where, who = ("a phone", "Only that phone") if chair.on_phone else ("the screen", "Anyone here")
            return f"{does(chair.player.name, 'move')} to {where}", f"{who} can now look at those cards"
    return None


def _knockouts(results: list[Standing]) -> tuple[str, str]:
    notes = (
        f"{each.player.name}: " * (len(results) > 1)
        + f"{ordinal(each.place)} place"
        + f", and {short_dollars(each.paid_out)}" * (each.paid_out > 0)
        for each in results
    )
    title = (
        f"{does(results[0].player.name, 'bow')} out"
        if len(results) == 1
        else f"{len(results)} players bow out"
    )
    return title, " · ".join(notes)


def _game(canvas: Canvas, seen: Snapshot) -> str:
    evening, view = seen.evening, seen.view
    if view.is_cleared or (len(evening.games) == 1 and view.rules.has_preset_name):
        return ""
    called = f"{evening.name_of(view.players[view.dealer])} called {view.rules.title}"
    whose, rules = called if len(evening.games) > 1 else "House rules", rule_words.summary(view.rules)
    return fullest(canvas, (f"{whose}: {rules}", rules), _FONT, _ROOM)


def _progress(seen: Snapshot) -> tuple[str, str]:
    evening = seen.evening
    parts = []
    if evening.is_freeze_out:
        left = len(evening.seating.everyone) - len(evening.knocked_out)
        parts += [f"Freeze-out · {left} left", "Entry open" * evening.open_to_newcomers]
    if evening.last_hand is not None:
        to_go = evening.last_hand - evening.hand_number
        parts.append(f"Last round: {counted(to_go, 'more hand')}" if to_go else "Last hand")
    rising = evening.is_freeze_out and not evening.decided
    return " · ".join(filter(None, parts)), f"Rising to {wording.next_level(evening)}" if rising else ""
