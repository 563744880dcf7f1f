"""One chair on screen: its plate, its hole cards and the chips that it has wagered."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.cards import Card
from game.cross import Line
from game.home import Action, View
from game.home.seating import Player
from game.home.story import pot_title
from game.money import short_dollars
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.cards import CardSprite
from scenes.stage.chips import Pile
from scenes.stage.palette import faded
from scenes.stage.plate import Plate, Tag
from scenes.stage.shapes import Box
from scenes.stage.tweens import Timeline, advance_all, in_quad, out_cubic
from scenes.tables.home import layout
from scenes.tables.home.layout import Spot

LABEL_FILL = "#07211AF2"
FOLDED_TAG = Tag("Folded", "#3A3633", "#C9C1B2")
_TAG_FILLS = {Action.CHECK: palette.CHECK, Action.CALL: palette.CALL}


def bright_tag(text: str) -> Tag:
    return Tag(text, palette.MONEY, palette.ON_BRASS)


def by_rank(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (-card.rank, card.suit))


def tag_for(view: View, seat: int) -> Tag | None:
    """What the seat has won, or last did in this round."""
    if seat not in view.live:
        return FOLDED_TAG
    if won := [award for award in view.awards if seat in award.winners]:
        if len(won) > 1:
            return bright_tag(f"Wins {len(won)} pots")
        verb = "Splits" if len(won[0].winners) > 1 else "Wins"
        return bright_tag(f"{verb} {pot_title(won[0].index, len(view.pots))}")
    if seat == view.seat and view.legal:
        return bright_tag("Your turn")
    if view.picks and seat == view.dealer:
        return bright_tag("Picks a card")
    actions = [action for actor, action in view.history[-1] if actor == seat] if view.history else []
    if not actions or view.pots or seat == view.to_act:
        return None
    action, wager = actions[-1], view.wagers[seat]
    text = f"{action.title()} {short_dollars(wager)}" if wager else action.title()
    fill = _TAG_FILLS.get(action)
    return Tag(text, fill) if fill else Tag(text, palette.RAISE, palette.ON_BRASS)


class Seat:
    def __init__(self, player: Player, spot: Spot) -> None:
        self.player, self.spot = player, spot
        self.plate = Plate(spot.plate, player.name, player.avatar)
        self.wager = Pile(*spot.wager, chip_width=layout.WAGER_CHIP)
        self.cards: list[CardSprite] = []
        self.large = False  # whether these are the viewer's own cards, at the bottom of the screen
        self.sorts_cards = False

    def settle(self, view: View, seat: int, exposed: Sequence[Card | None] = ()) -> None:
        """`exposed` are cards to turn up although the view does not hold them."""
        folded = seat not in view.live
        if self.large != (seat == view.seat):
            # New sprites, because a card that was raised would sink slowly and show that it plays.
            self.large, self.cards = seat == view.seat, []
        self.plate.money = view.stacks[seat]
        self.plate.instead_of_money = "" if view.stacks[seat] or view.over else "All in"
        self.plate.dim.toward(folded)
        self.plate.set_tag(tag_for(view, seat))
        deciding = seat == (view.dealer if view.picks else view.to_act)
        self.plate.set_glow(deciding or any(seat in award.winners for award in view.awards[-1:]))
        self.wager.amount = view.wagers[seat]
        self.lay_cards(view, seat, exposed)

    def sit_out(self, stack: int) -> None:
        self.cards, self.wager.amount = [], 0
        self.plate.money, self.plate.instead_of_money = stack, ""
        self.plate.dim.toward(1)
        self.plate.set_glow(False)
        self.plate.set_tag(FOLDED_TAG._replace(text="Sitting out" if stack else "Out"))

    def lay_cards(self, view: View, seat: int, exposed: Sequence[Card | None] = ()) -> None:
        count = view.rules.hole_cards
        if len(self.cards) != count:
            self.cards = [CardSprite(self.spot.plate, layout.FAN_WIDTH) for _ in range(count)]
        faces = view.hole_of(seat) or exposed
        if self.large and self.sorts_cards:
            faces = by_rank(view.hole)
        visible = view.dealt and (seat in view.live or self.large)
        wilds = view.wilds_among(faces)
        for index, sprite in enumerate(self.cards):
            if self.large:
                sprite.rest(*layout.own_card(index, count), visible=visible)
            elif seat in view.shown:
                sprite.rest(self.spot.shown_card(index, count), layout.SHOWN_WIDTH, visible=visible)
            elif faces:
                sprite.rest(self.spot.spread(index, count), layout.SPREAD_WIDTH, visible=view.dealt)
            else:
                at, angle = self.spot.fan(index, count)
                sprite.rest(at, layout.FAN_WIDTH, angle, visible=visible)
            sprite.show(faces[index] if index < len(faces) else None, wilds)

    def fold(self, timeline: Timeline, delay: float) -> None:
        timeline.cue(delay, lambda: self.plate.dim.toward(1))
        for sprite in self.cards:
            if sprite.card is None:
                x, y = Vector2(sprite.x, sprite.y).move_towards(layout.CROSS, 60)
                timeline.move(sprite, 0.24, in_quad, delay, x=x, y=y, opacity=0)

    def turn_up(self, timeline: Timeline, view: View, seat: int) -> None:
        """Slide the cards out from behind the plate and turn them over, for a showdown."""
        if self.large:
            return
        tucked = [(sprite.x, sprite.y) for sprite in self.cards]
        self.lay_cards(view, seat)
        for sprite, origin in zip(self.cards, tucked, strict=True):
            card, x, y = sprite.card, sprite.x, sprite.y
            sprite.card, sprite.wild, (sprite.x, sprite.y) = None, False, origin
            timeline.move(sprite, 0.26, out_cubic, x=x, y=y)
            sprite.turn_over(timeline, card, view.wilds, 0.03)

    def advance(self, seconds: float) -> bool:
        return advance_all(seconds, self.plate, *self.cards)

    def draw_cards(self, canvas: Canvas) -> None:
        for sprite in self.cards:
            sprite.draw(canvas)

    def draw_wager(self, canvas: Canvas) -> None:
        pile, side = self.wager, self.spot.label_side
        if not pile.amount:
            return
        amount, font = short_dollars(pile.amount), fonts.bold(21)
        width = canvas.measure(amount, font) + 44
        edge = pile.x + side * (pile.width / 2 - 22)
        label, inset = FRect(edge - width * (side < 0), pile.y - 17, width, 30), 8 * side
        if abs(edge - pile.x) + width > self.spot.label_reach:
            label, inset = around((pile.x, pile.top - 14), width - 18, 30), 0
        canvas.box(label, Box("#06180FB8"))
        canvas.text(amount, (label.centerx + inset, label.centery), font, palette.WHITE, "center")
        pile.draw(canvas)

    def draw_shown_label(self, canvas: Canvas, view: View, seat: int) -> None:
        best = view.best_hand(seat)
        assert best.line is not None
        color, line = palette.LINES[Line(best.line)], best.line.upper()
        area = layout.OWN_HAND_LABEL if self.large else self.spot.shown_label
        canvas.box(area, Box(LABEL_FILL, None, 9, faded(color, 0.6)))
        if self.large:
            canvas.text(line, (area.left + 14, area.top + 18), fonts.BADGE, color)
            canvas.text(best.short_name, (area.left + 14, area.top + 43), fonts.HAND_NAME, fit=area.w - 24)
        else:
            right = canvas.text(line, (area.right - 10, area.centery), fonts.BADGE, color, "right").left
            room, font = right - area.left - 18, fonts.serif(20)
            name = best.name if canvas.measure(best.name, font) * 0.85 <= room else best.short_name
            canvas.text(name, (area.left + 10, area.centery), font, fit=room)
