"""The panels that say who took each pot, or each half of each pot, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.home import View
from game.home.events import PotAwarded
from game.home.sides import Reason, Side
from game.home.story import award_reason, does, listed, pot_title
from game.home.wording import with_wilds
from game.money import dollars
from game.ranking import RankedHand
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_card
from scenes.stage.palette import faded
from scenes.stage.shapes import Box, ring
from scenes.tables.home.hands import SIDE_COLORS, draw_line_name, draw_side, fullest, hand_for, shown_names

TITLED_PANEL = 50  # one that is any lower has room for one line only
_THREE_LINES, _WITH_CARDS = 76, 140
_LONGEST_PAIR = 36  # characters; two winners with longer names are only counted


class Panel(NamedTuple):
    area: FRect
    pot: int
    side: Side | None  # None if the pot is not played for in halves

    def award_among(self, awards: Sequence[PotAwarded]) -> PotAwarded | None:
        won = (each for each in wins_by_side(awards) if each.index == self.pot)
        return next((each for each in won if self.side in (None, each.side)), None)


class _Words(NamedTuple):
    """Each list says the same in ever fewer words."""

    amount: str
    who: Sequence[str]
    how: Sequence[str]
    why: str = ""


def wins_by_side(awards: Sequence[PotAwarded]) -> list[PotAwarded]:
    """A pot taken both ways was won with two hands, so it is listed twice. High has the whole amount."""
    return [
        win
        for award in awards
        for win in (
            (replace(award, side=Side.LOW, amount=0), replace(award, side=Side.HIGH))
            if award.side is Side.BOTH
            else (award,)
        )
    ]


def has_halves(view: View) -> bool:
    return view.rules.plays_both and len(view.live) > 1


def panels_of(view: View, areas: Sequence[FRect]) -> list[Panel]:
    sides = (Side.HIGH, Side.LOW) if has_halves(view) else (None,)
    shares = [(pot, side) for pot in range(len(view.pots)) for side in sides]
    return [Panel(area, *share) for area, share in zip(areas, shares, strict=False)]


def winning_hands(view: View, award: PotAwarded) -> list[RankedHand]:
    hands = (hand_for(view, seat, award.side) for seat in award.winners if seat in view.shown)
    return [hand for hand in hands if hand]


def draw_pot_panel(
    canvas: Canvas, panel: Panel, view: View, names: Sequence[str], lit: PotAwarded | None
) -> None:
    """It names the winner once its share is awarded."""
    area, award = panel.area, panel.award_among(view.awards)
    canvas.box(area, Box(palette.panel_on(canvas.decor.felt), None, 10, faded(palette.BRASS, 0.4)))
    color = SIDE_COLORS[panel.side] if panel.side else palette.MONEY
    canvas.box(area, ring(color, 10, 2, 0.3), award is not None and award == lit)
    words, ink = _words(panel, view, names), palette.TEXT if award else palette.SECONDARY
    if area.h < TITLED_PANEL:
        _draw_in_one_line(canvas, panel, view, words, ink)
        return
    roomy, left, right = area.h > 100, area.left + 16, area.right - 16
    y = area.top + (24 if roomy else 16)
    edge = canvas.text(words.amount, (right, y), fonts.bold(27 if roomy else 20), align="right", fit=116).left
    _draw_title(canvas, panel, _titles(panel, view, award), (left, y), edge - left - 8)
    showable = view.over and award is not None and award != lit and bool(view.shown)
    if area.h >= _WITH_CARDS and award and (hands := winning_hands(view, award)):
        _draw_with_cards(canvas, area, view, words, hands[0], showable=showable)
        return
    y += 36 if roomy else 22
    if showable:
        right = _draw_show(canvas, (right, y), "Show" if area.h >= _THREE_LINES else "")
    font = fonts.HAND_NAME if roomy else fonts.serif(19)
    room = area.w - 28
    if roomy:
        canvas.label(words.who[0], (left, y), font, ink, fit=right - left)
    else:
        who = canvas.text(
            fullest(canvas, words.who, font, right - left), (left, y), font, ink, fit=right - left
        )
        room = right - who.right - 10 if area.h < _THREE_LINES else room
    reasons = [*(f"{how} · {words.why}" for how in words.how if words.why), words.why, *words.how]
    how = next((each for each in reasons if each and 0.85 * canvas.measure(each, fonts.NOTE) <= room), "")
    if area.h >= _THREE_LINES:
        canvas.text(how, (left, y + (31 if roomy else 22)), fonts.NOTE, palette.ON_FELT, fit=room)
    else:
        canvas.text(how, (right, y), fonts.NOTE, palette.ON_FELT, "right", fit=room)


def _draw_title(
    canvas: Canvas, panel: Panel, titles: Sequence[str], at: tuple[float, float], room: float
) -> None:
    font = fonts.LABEL if panel.area.h > 100 else fonts.BADGE
    title = fullest(canvas, map(str.upper, titles), font, room - 18 * bool(panel.side))
    if panel.side:
        draw_side(canvas, panel.side, title, at, font, room)
    else:
        canvas.text(title, at, font, palette.MONEY, fit=room)


def _draw_show(canvas: Canvas, at: tuple[float, float], words: str) -> float:
    """Returns where the room to its left ends."""
    left = canvas.text(words, at, fonts.semibold(17), palette.MONEY, "right").left - (30 if words else 24)
    canvas.icon("eye", (left + 14, at[1]), 24, palette.MONEY)
    return left


def _draw_with_cards(
    canvas: Canvas, area: FRect, view: View, words: _Words, hand: RankedHand, *, showable: bool
) -> None:
    left, right, y = area.left + 16, area.right - 16, area.top + 52
    who = fullest(canvas, words.who, fonts.serif(23), 0.56 * area.w)
    room = right - canvas.text(who, (left, y), fonts.serif(23), fit=0.56 * area.w).right - 10
    font = fonts.semibold(17)
    how = fullest(canvas, [*words.how, ""], font, room)
    canvas.text(how, (right, y), font, align="right", fit=room)
    why = words.why if how == words.how[0] or words.why else words.how[0]
    width = 34 if why or area.w < 300 else 40
    for index, card in enumerate(hand.cards):
        at = left + width / 2 + (width + 3) * index, area.top + (94 if why else 104)
        draw_card(canvas, card, at, width, wild=card in hand.wilds)
    canvas.text(why, (left, area.bottom - 16), fonts.regular(16), palette.ON_FELT, fit=right - left)
    room = right - left - 5 * (width + 3) - 4
    if hand.line and len(view.rules.lines) > 1:
        draw_line_name(canvas, view.rules, hand.line, (right, area.top + 84), room)
    if showable:
        _draw_show(canvas, (right, area.top + (108 if why else 118)), "Show" * (room > 70))


def _draw_in_one_line(canvas: Canvas, panel: Panel, view: View, words: _Words, ink: str) -> None:
    area, y = panel.area, panel.area.centery
    title = pot_title(panel.pot, len(view.pots)).replace(" pot", "")
    left = area.left + (84 if panel.side else 68)
    _draw_title(canvas, panel, [title], (area.left + 10, y), left - area.left - 14)
    room = (
        canvas.text(words.amount, (area.right - 10, y), fonts.bold(17), align="right", fit=90).left - left - 6
    )
    font, who = fonts.semibold(16), words.who if panel.award_among(view.awards) else [*words.how, *words.who]
    canvas.text(fullest(canvas, who, font, room), (left, y), font, ink, fit=room)


def _titles(panel: Panel, view: View, award: PotAwarded | None) -> list[str]:
    pot = pot_title(panel.pot, len(view.pots))
    if panel.side is None:
        return [pot]
    if len(view.pots) > 1:
        return [f"{panel.side} · {pot}", f"{panel.side} · {pot.replace(' pot', '')}", panel.side]
    if award and award.reason is Reason.BOTH_WAYS:
        return [f"{panel.side} · both ways", panel.side]
    return [f"{panel.side} {'takes all' if award and not award.half else 'half'}", panel.side]


def _words(panel: Panel, view: View, names: Sequence[str]) -> _Words:
    if award := panel.award_among(view.awards):
        # The hand's name has the kicker, and the other side's panel says why it has no share.
        both_ways = award.reason is Reason.BOTH_WAYS
        said_elsewhere = (
            award.side is Side.LOW if award.half or both_ways else panel.side and not award.failed
        )
        why = award_reason(replace(award, kicker=None), names)
        why = "" if said_elsewhere else why
        return _Words(dollars(award.amount) * bool(award.amount), _who(names, award), _how(view, award), why)
    whole = next((each for each in view.awards if each.index == panel.pot and not each.half), None)
    if whole is None:
        return _Words("" if panel.side else dollars(view.pots[panel.pot].amount), [""], [])
    return _Words("", [f"No {panel.side}"], _why_none(panel, whole))


def _why_none(panel: Panel, whole: PotAwarded) -> list[str]:
    """Why one side took the whole of a pot, from the other's point of view."""
    if whole.reason is Reason.NO_LOW:
        return ["Nobody has eight or better", "Not eight or better"]
    if whole.reason is Reason.ALONE:
        return ["Only one player is in this pot", "Uncontested"]
    return [f"Nobody {'is left going' if whole.failed else 'went'} {panel.side}"]


def _who(names: Sequence[str], award: PotAwarded) -> list[str]:
    winners = [names[seat] for seat in award.winners]
    if len(winners) == 1:
        first, *others = winners[0].split()
        return [does(winners[0], "win"), winners[0], " ".join([first, *(f"{word[0]}." for word in others)])]
    count = [f"Split {len(winners)} ways", "Split"]
    return (
        [f"{pair} split", *count]
        if len(winners) == 2 and len(pair := listed(winners)) <= _LONGEST_PAIR
        else count
    )


def _how(view: View, award: PotAwarded) -> list[str]:
    hands = winning_hands(view, award)
    if not hands:
        return ["Everyone else folded"] if not view.shown else [""]
    names = shown_names(view, award.winners[0], award.side)
    wild = len(hands) == 1 and hands[0].wilds and names[0] == hands[0].name
    return [with_wilds(hands[0]), *names] if wild else names
