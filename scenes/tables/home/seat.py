"""One chair on screen: its plate, its hole cards, its token and the chips that it has wagered."""

from collections.abc import Sequence

from pygame import Vector2

from game.cards import Card
from game.home import View
from game.home.seating import Player
from scenes.stage.cards import CardGroup, CardSprite
from scenes.stage.plate import Plate
from scenes.stage.tokens import TokenSprite
from scenes.stage.tweens import Timeline, in_quad, out_cubic
from scenes.tables.home import layout
from scenes.tables.home.showdown_arrangement import ShownSpot
from scenes.tables.home.tags import quiet_tag
from scenes.tables.home.wager import Wager


def by_rank(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (-card.rank, card.suit))


class Seat:
    def __init__(self, player: Player, position: int) -> None:
        self.player, self.position = player, position
        self.spot = spot = layout.SPOTS[position]
        self.plate = Plate(spot.plate, player.name, player.avatar)
        self.wager = Wager(spot.label_side)
        self.token = TokenSprite(spot.token)
        self.cards = CardGroup()
        self.shown_spot: ShownSpot | None = None  # once the felt is arranged for a showdown
        self.large = False  # whether these are the viewer's own cards, at the bottom of the screen

    def settle(self, view: View, seat: int) -> None:
        """All but its cards."""
        self.plate.money = view.stacks[seat]
        self.plate.instead_of_money = "" if view.stacks[seat] or view.over else "All in"
        self.plate.dim.toward(seat not in view.live)
        deciding = seat == view.dealer if view.picks else seat in view.due
        self.plate.set_glow(deciding or any(seat in award.winners for award in view.awards[-1:]))
        self.wager.pile.amount = view.wagers[seat]
        side = view.declared.get(seat, view.declaration if seat == view.seat else None)
        self.token.settle(side, placed=seat in view.has_declared and seat in view.live)

    def settle_cards(self, view: View, seat: int, exposed: Sequence[Card | None], sorts: bool) -> None:
        """`exposed` are cards to turn up although the view does not hold them."""
        # Behind a curtain the large cards may be anyone's, until the bottom seat needs room to show its own.
        large = seat == view.seat and (self.position == layout.BOTTOM or not view.shown)
        if self.large != large:
            # New sprites, because a card that was raised would sink slowly and show that it plays.
            self.large, self.cards = large, CardGroup()
        self._lay_cards(view, seat, by_rank(view.hole) if large and sorts else view.hole_of(seat) or exposed)

    def sit_out(self, stack: int) -> None:
        self.cards, self.wager.pile.amount = CardGroup(), 0
        self.token.settle(None, placed=False)
        self.plate.money, self.plate.instead_of_money = stack, ""
        self.plate.dim.toward(1)
        self.plate.set_glow(False)
        self.plate.set_tag(quiet_tag("Sitting out" if stack else "Out"))

    def _lay_cards(self, view: View, seat: int, faces: Sequence[Card | None]) -> None:
        count = view.rules.hole_cards
        if len(self.cards) != count:
            self.cards = CardGroup(CardSprite(self.spot.plate, layout.FAN_WIDTH) for _ in range(count))
        visible = view.dealt and (self.large or (seat in view.live and seat not in view.mucked))
        wilds = view.wilds_among(faces)
        for index, sprite in enumerate(self.cards):
            if self.large:
                sprite.rest(*layout.own_card(index, count), visible=visible)
            elif seat in view.shown and self.shown_spot:
                sprite.rest(self.shown_spot.card(index, count), self.shown_spot.card_width, visible=visible)
            elif faces:
                sprite.rest(self.spot.spread(index, count), layout.SPREAD_WIDTH, visible=view.dealt)
            else:
                at, angle = self.spot.fan(index, count)
                sprite.rest(at, layout.FAN_WIDTH, angle, visible=visible)
            sprite.show(faces[index] if index < len(faces) else None, wilds)

    def throw_in(self, timeline: Timeline, delay: float = 0) -> None:
        """Face-down cards slide toward the board and fade, for a fold or a muck."""
        for sprite in self.cards:
            if sprite.card is None:
                x, y = Vector2(sprite.x, sprite.y).move_towards(layout.CENTER, 60)
                timeline.move(sprite, 0.24, in_quad, delay, x=x, y=y, opacity=0)

    def turn_up(self, timeline: Timeline, view: View, seat: int) -> None:
        """Slide the cards out from behind the plate and turn them over, for a showdown."""
        if self.large:
            return
        tucked = [(sprite.x, sprite.y) for sprite in self.cards]
        self._lay_cards(view, seat, view.hole_of(seat))
        for sprite, origin in zip(self.cards, tucked, strict=True):
            card, x, y = sprite.card, sprite.x, sprite.y
            sprite.card, sprite.wild, (sprite.x, sprite.y) = None, False, origin
            timeline.move(sprite, 0.26, out_cubic, x=x, y=y)
            sprite.turn_over(timeline, card, view.wilds, 0.03)
