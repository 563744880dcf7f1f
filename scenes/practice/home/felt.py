"""A drill's cards, laid out on a piece of felt."""

from collections.abc import Collection

from pygame import FRect

from game.cards import Card
from game.coach.home.questions import HAND_NAMES, Question, made_on
from game.home.showdown import wilds_of
from game.home.wording import use_reminder, wild_sentence
from game.money import dollars
from scenes.stage import fonts, palette
from scenes.stage.board import Board, BoardShape
from scenes.stage.canvas import Canvas, around
from scenes.stage.cards import ASPECT, DEAL_GAP, CardSprite
from scenes.stage.chips import Pile
from scenes.stage.shapes import FELT, Box
from scenes.stage.tweens import Timeline, advance_all

AREA = FRect(40, 168, 1008, 696)
_BOARD = around((AREA.centerx, 402), 400, 428)
_SHADED = Box("#06180FB8", radius=11, edge=palette.faded(palette.BRASS, 0.25))
_STORY = FRect(AREA.right - 324, AREA.top + 18, 306, 0)
_STORY_ROOM = 420
_UNUSED_DIM = 0.45


def hole_areas(question: Question) -> list[list[FRect]]:
    """Where each card of each hole lies."""
    count, (x, y) = question.rules.hole_cards, AREA.center
    if len(question.holes) == 1:
        width, centers = 124, [(x, 756.0)]
    elif question.cross:
        width, centers = 94 if count < 5 else 84, [(x - 250, 778), (x + 250, 778)]
    else:
        width, centers = 140, [(x, y - 130), (x, y + 190)]
    offsets = [(index - (count - 1) / 2) * 1.09 * width for index in range(count)]
    return [[around((x + offset, y), width, width * ASPECT) for offset in offsets] for x, y in centers]


class DrillFelt:
    def __init__(self, question: Question, timeline: Timeline) -> None:
        self._question, self._timeline = question, timeline
        self._answered = False
        rules, cross = question.rules, question.cross
        # With no story beside it, a wide board has the whole felt.
        room = _BOARD.inflate(0 if question.pot else 120, 0).move(-40 * bool(question.pot), 0)
        self._board = Board(BoardShape.fitted(rules.board, room))
        self._board.settle({}, dealt=True)
        self._marks: list[tuple[str, str]] = []
        self._holes = [[CardSprite(area.center, area.w) for area in row] for row in hole_areas(question)]
        wilds = wilds_of(rules, [card for hole in question.holes for card in hole], cross)
        self._cards = {card: self._board.cards[place] for place, card in cross.items()}
        for hole, sprites in zip(question.holes, self._holes, strict=True):
            self._cards |= zip(hole, sprites, strict=True)
        for order, (card, sprite) in enumerate(self._cards.items()):
            sprite.opacity = 1
            sprite.turn_over(timeline, card, wilds, order * DEAL_GAP / 2)

    def lift(self, chosen: Collection[Card]) -> None:
        for card, sprite in self._cards.items():
            sprite.light(ringed=card in chosen, raised=card in chosen)

    def show_answer(self) -> None:
        """Ring the cards that make the best hand."""
        question, self._answered = self._question, True
        self._timeline.finish()
        best = max((hand.value for hand in question.hands), default=0)
        playing = {card for hand in question.hands if hand.value == best for card in hand.cards}
        lines = {hand.line for hand in question.hands if hand.value == best and hand.line}
        self._marks = [(line, palette.of_line(line)) for line in sorted(lines)]
        if not question.cross and len(question.holes) > 1:
            playing = set(question.holes[HAND_NAMES.index(question.answer)])
        for card, sprite in self._cards.items():
            sprite.light(ringed=card in playing, dim=_UNUSED_DIM * bool(playing and card not in playing))

    def advance(self, seconds: float) -> bool:
        turning = self._timeline.busy
        self._timeline.advance(seconds)
        return advance_all(seconds, *self._cards.values()) or turning

    def draw(self, canvas: Canvas) -> None:
        question = self._question
        canvas.box(AREA, FELT)
        reminders = f"{use_reminder(question.rules)}.\n{wild_sentence(question.rules)}"
        canvas.paragraph(reminders, (AREA.left + 22, AREA.top + 32), 220, fonts.NOTE, palette.ON_FELT)
        if question.cross or question.pot:
            self._draw_board(canvas)
        for index, sprites in enumerate(self._holes):
            for sprite in sprites:
                sprite.draw(canvas)
            if len(self._holes) > 1:
                self._draw_name(canvas, index)
        if question.pot:
            self._draw_betting(canvas)

    def _draw_board(self, canvas: Canvas) -> None:
        shape = self._board.shape
        self._board.draw(canvas, marks=self._marks)
        for line in shape.layout.line_names if shape.is_plus and shape.layout.name else ():
            area = shape.outline(line)
            at = (
                (area.left + 52, area.bottom + 18) if area.w > area.h else (area.right + 40, area.bottom - 18)
            )
            canvas.text(line.upper(), at, fonts.LABEL, palette.of_line(line), "center")

    def _draw_name(self, canvas: Canvas, index: int) -> None:
        first, *_, last = self._holes[index]
        name = HAND_NAMES[index]
        if self._answered and self._question.hands:
            hand = self._question.hands[index]
            name += f" · {made_on(self._question.rules, hand)}"
        at = (first.x + last.x) / 2, first.y - first.width * ASPECT / 2 - 28
        canvas.text(name, at, fonts.HAND_NAME, align="center", fit=470)

    def _draw_betting(self, canvas: Canvas) -> None:
        x, y = AREA.left + 130, _BOARD.centery
        pile = Pile(x, y - 10, chip_width=50)
        pile.amount = self._question.pot
        pile.draw(canvas)
        canvas.pill(
            f"Pot {dollars(pile.amount)}", (x, y + 44), _SHADED._replace(radius=20), font=fonts.bold(24)
        )
        story, room = "\n".join(self._question.story), _STORY.w - 32
        height = min(_STORY_ROOM, canvas.paragraph_height(story, room, fonts.NOTE))
        canvas.box(FRect(*_STORY.topleft, _STORY.w, height + 52), _SHADED)
        left = _STORY.left + 16
        canvas.text("THE BETTING", (left, _STORY.top + 22), fonts.LABEL, palette.MONEY)
        canvas.paragraph(story, (left, _STORY.top + 52), room, fonts.NOTE, palette.ON_FELT, height=height)
