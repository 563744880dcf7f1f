"""Why the coach suggests what it does. Each reason is chosen by the figures that it quotes."""

from collections.abc import Sequence

from game.bots.bot import Choice
from game.chances import percent, roughly
from game.coach.home.outs import Outs, unseen_by
from game.coach.home.price import Price
from game.coach.home.words import cards_in_words, sentence
from game.home import Action, View
from game.home.sides import Side
from game.layouts import place_title
from game.ranking import Category

_FEWEST_OUTS = 4  # that are worth a mention


def reason(
    pick: Choice, chance: float, price: Price, close: Choice | None = None, *, cards_to_come: bool = True
) -> str:
    """After a declare there may be betting to come, but no card."""
    if close:
        why = reason(pick, chance, price, cards_to_come=cards_to_come)
        return f"{pick.title()} and {close} are close. {why}"
    if isinstance(pick, Side):
        way = "both ways" if pick is Side.BOTH else pick
        return f"Going {way} takes {roughly(chance)} of the pot, on average."
    if pick is Action.FOLD:
        return _to_fold(chance, price)
    if pick is Action.CALL:
        return _to_call(chance, price, cards_to_come)
    if pick is Action.CHECK:
        return _to_check(chance, price)
    if chance >= price.even_share:
        return f"For value: your chance is above an even share of {percent(price.even_share)}."
    if chance < price.even_share / 2:
        return "A bluff: you are probably behind, but better hands may fold."
    if price.rounds_left and cards_to_come:
        return "A semi-bluff: better hands may fold, and if not, you may still win."
    return f"Your chance is below an even share of {percent(price.even_share)}, but better hands may fold."


def best_draw(view: View, lines: Sequence[Outs], pick: Choice) -> str:
    """Such as `A heart as the Middle card gives you a flush.` Empty if no draw is worth a mention."""
    draws = [
        (draw, line.place)
        for line in lines
        for draw in line.draws
        if line.place
        and len(draw.cards) >= _FEWEST_OUTS
        and (draw.is_low or draw.category > Category.TWO_PAIR)
    ]
    if not draws:
        return ""
    draw, place = max(draws, key=lambda each: (each[0].category, len(each[0].cards)))
    cards = cards_in_words(draw.cards, unseen_by(view))
    made = "a good low" if draw.is_low else draw.category.with_article
    but = ", but that is not enough" * (pick is Action.FOLD)
    return sentence(f"{cards} as the {place_title(place)} card gives you {made}{but}")


def _to_fold(chance: float, price: Price) -> str:
    needs = f"A call needs {percent(price.needed)}"
    if chance < price.needed:
        return f"{needs}, and your chance is {_barely(chance, price)}lower."
    if price.rounds_left:
        rounds = "another round" if price.rounds_left == 1 else f"{price.rounds_left} more rounds"
        return f"{needs}, but {rounds} of betting would cost you more."
    if price.waiting:
        return f"{needs}, but someone behind you may still raise."
    return f"{needs}, but more for the side pot, where you are weaker."


def _to_call(chance: float, price: Price, cards_to_come: bool) -> str:
    needs = f"A call needs {percent(price.needed)}"
    if chance >= price.needed:
        return f"{needs}, and your chance is {_barely(chance, price)}higher."
    if price.rounds_left:
        when = "if you hit" if cards_to_come else "after the declare"
        return f"{needs}; the bets that you win {when} make up the gap."
    if price.waiting:
        return f"{needs}, and less if those behind you call too."
    return f"{needs}, and less for the side pot, which fewer hands contest."


def _barely(chance: float, price: Price) -> str:
    """For when the two figures look the same on screen."""
    return "just " if percent(chance) == percent(price.needed) else ""


def _to_check(chance: float, price: Price) -> str:
    if chance < price.even_share:
        return "Checking is free, and your hand is too weak to bet for value."
    strong = price.is_strong(chance)
    if strong and price.waiting:
        return "Your hand is strong, and a check invites a bet from a worse one."
    if strong and price.rounds_left:
        return "Your hand is strong, and a check keeps worse ones in for later."
    return "Checking is free, and a bet gains little: the worst hands would just fold."
