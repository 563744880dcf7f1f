"""What is written on the home table's felt: the pot, the rules, the player's hands and who won."""

from collections.abc import Sequence

from pygame import FRect

from game.cross import Line
from game.home import View
from game.home.events import PotAwarded
from game.home.story import does, listed, pot_title
from game.home.wording import use_reminder, wild_reminder, with_wilds
from game.money import dollars, short_dollars
from scenes.stage import fonts, palette
from scenes.stage.board import Board
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.cards import draw_token
from scenes.stage.fonts import Font
from scenes.stage.palette import faded
from scenes.stage.shapes import Box, ring
from scenes.tables.home import layout
from scenes.tables.home.seat import LABEL_FILL

_DARK_PILL = Box("#06180FB8", edge=faded(palette.BRASS, 0.25))
_LONGEST_PAIR = 36  # characters; two winners with longer names are only counted
_LABELS = {Line.ACROSS: layout.ACROSS_LABEL, Line.DOWN: layout.DOWN_LABEL}


def draw_pot_label(canvas: Canvas, view: View) -> None:
    x, y = layout.POT[0], layout.POT[1] + 51
    amount, font = dollars(view.pot), fonts.bold(28)
    area = around((x, y), min(250, canvas.measure(amount, font) + 88), 42)
    canvas.box(area, _DARK_PILL)
    canvas.text("POT", (area.left + 22, y + 1), fonts.LABEL, palette.MONEY)
    canvas.text(amount, (area.left + 68, y), font, palette.WHITE, fit=area.w - 80)
    if wagered := sum(view.wagers):
        note = f"including {short_dollars(wagered)} in {'bets' if view.history else 'antes'}"
        canvas.text(note, (x, y + 38), fonts.regular(16), palette.ON_FELT, "center")


def draw_rule_reminders(canvas: Canvas, view: View) -> None:
    use_at, wild_at = layout.RULE_PILLS
    canvas.pill(use_reminder(view.rules), use_at, _DARK_PILL, palette.ON_FELT, fonts.semibold(16), "right")
    if wild := wild_reminder(view):
        canvas.pill(
            wild, wild_at, Box(palette.WILD, edge="#FFFFFF40"), palette.WHITE, fonts.bold(17), "right"
        )


def draw_own_hands(canvas: Canvas, cross: Board, view: View) -> None:
    """The viewer's best hand so far on each line."""
    assert view.seat is not None
    hands, wilds = {line: view.best_hand(view.seat, line) for line in Line}, view.wilds
    for line, area in _LABELS.items():
        hand = hands[line]
        better = any(hand.value > other.value for other in hands.values())
        cross.shape.draw_label(canvas, line, area, LABEL_FILL, palette.LINES[line], strong=better)
        canvas.text(f"{line.upper()} HAND", (area.left + 14, area.top + 20), fonts.LABEL, palette.LINES[line])
        if better:
            at = area.right - 8, area.top + 20
            canvas.pill("BEST", at, Box(palette.LINES[line]), palette.ON_BRASS, fonts.bold(14), "right")
        canvas.text(hand.name, (area.left + 14, area.top + 47), fonts.HAND_NAME, fit=area.w - 26)
        own = [card for card in hand.cards if card in view.hole]
        shared = [view.cross.get(place) for place in line.places]
        shared = [card for card in shared if card is None or card in hand.cards]
        while len(own) + len(shared) > 5:
            shared.remove(None)
        for index, card in enumerate((*own, *shared)):
            x = area.left + 30 + 35 * index + (14 if index >= len(own) else 0)
            draw_token(canvas, card, (x, area.top + 80), card in wilds)
        if shared:
            plus = area.left + 19.5 + 35 * len(own), area.top + 80
            canvas.text("+", plus, fonts.bold(17), palette.SECONDARY, "center")


def draw_pot_panels(
    canvas: Canvas, view: View, names: Sequence[str], awards: Sequence[PotAwarded], lit: int | None
) -> None:
    """A panel for each pot; it names the winner once the pot is among `awards`."""
    decided = {award.index: award for award in awards}
    for index, (pot, area) in enumerate(zip(view.pots, layout.pot_panels(len(view.pots)), strict=True)):
        canvas.box(area, Box(LABEL_FILL, None, 10, faded(palette.BRASS, 0.4)))
        canvas.box(area, ring(palette.MONEY, 10, 2, 0.3), index == lit)
        title, amount = pot_title(index, len(view.pots)).upper(), dollars(pot.amount)
        who, how = _verdict(view, names, decided[index]) if index in decided else ([""], "")
        if area.h < layout.TITLED_PANEL:
            _draw_pot_line(canvas, area, title.replace(" POT", ""), who, amount)
            continue
        left, right, roomy = area.left + 16, area.right - 16, area.h > 100
        y = area.top + (24 if roomy else 16)
        edge = canvas.text(title, (left, y), fonts.LABEL if roomy else fonts.BADGE, palette.MONEY).right
        canvas.text(amount, (right, y), fonts.bold(27 if roomy else 20), align="right", fit=right - edge - 8)
        y += 36 if roomy else 22
        if view.over and index != lit:
            right = canvas.text("Show", (right, y), fonts.semibold(17), palette.MONEY, "right").left - 30
            canvas.icon("eye", (right + 14, y), 24, palette.MONEY)
        if not roomy:
            _draw_fullest(canvas, who, (left, y), fonts.serif(19), right - left)
        else:
            canvas.label(who[0], (left, y), fonts.HAND_NAME, fit=right - left)
            canvas.text(how, (left, y + 31), fonts.NOTE, palette.ON_FELT, fit=area.w - 28)


def _draw_pot_line(canvas: Canvas, area: FRect, title: str, who: Sequence[str], amount: str) -> None:
    canvas.text(title, (area.left + 10, area.centery), fonts.BADGE, palette.MONEY)
    right = canvas.text(amount, (area.right - 10, area.centery), fonts.bold(17), align="right", fit=90).left
    _draw_fullest(canvas, who, (area.left + 68, area.centery), fonts.semibold(16), right - area.left - 74)


def _draw_fullest(canvas: Canvas, wordings: Sequence[str], at: Point, font: Font, room: float) -> None:
    fitting = (words for words in wordings if canvas.fits(words, font, room))
    canvas.text(next(fitting, wordings[-1]), at, font, fit=room)


def _verdict(view: View, names: Sequence[str], award: PotAwarded) -> tuple[list[str], str]:
    """Who won, in ever fewer words, and how."""
    winners = [names[seat] for seat in award.winners]
    if len(winners) == 1:
        first, *others = winners[0].split()
        who = [does(winners[0], "win"), winners[0], " ".join([first, *(f"{word[0]}." for word in others)])]
    else:
        who = [f"Split {len(winners)} ways"]
        if len(winners) == 2 and len(pair := listed(winners)) <= _LONGEST_PAIR:
            who.insert(0, f"{pair} split")
    if award.winners[0] not in view.shown:
        return who, "Everyone else folded"
    best = view.best_hand(award.winners[0])
    return who, with_wilds(best) if len(winners) == 1 else best.name
