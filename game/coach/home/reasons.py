"""Why the coach suggests what it does. Each reason is chosen by the figures that it quotes."""

from collections.abc import Sequence

from game.coach.home.outs import Outs, unseen_by
from game.coach.home.price import Price
from game.coach.home.words import a_category, cards_in_words, percent, sentence
from game.home import Action, View
from game.ranking import Category

_STRONG = 3  # times the odds of an average hand at the table
_FEWEST_OUTS = 4  # that are worth a mention


def reason(pick: Action, chance: float, price: Price) -> str:
    if pick is Action.FOLD:
        return _to_fold(chance, price)
    if pick is Action.CALL:
        return _to_call(chance, price)
    if pick is Action.CHECK:
        return _to_check(chance, price)
    if chance >= price.even_share:
        return f"For value: your chance is above an even share of {percent(price.even_share)}."
    if chance >= price.even_share / 2 and price.rounds_left:
        return "A semi-bluff: better hands may fold, and you can still improve."
    return "A bluff: you are probably behind, but better hands may fold."


def best_draw(view: View, lines: Sequence[Outs]) -> str:
    """Such as `A heart as the Middle card gives you a flush.` Empty if no draw is worth a mention."""
    draws = [
        (draw, line.place)
        for line in lines
        for draw in line.draws
        if line.place and len(draw.cards) >= _FEWEST_OUTS and draw.category > Category.TWO_PAIR
    ]
    if not draws:
        return ""
    draw, place = max(draws, key=lambda each: (each[0].category, len(each[0].cards)))
    cards = cards_in_words(draw.cards, unseen_by(view))
    return sentence(f"{cards} as the {place.title()} card gives you {a_category(draw.category)}")


def _to_fold(chance: float, price: Price) -> str:
    needs = f"A call needs {percent(price.needed)}"
    if chance < price.needed:
        return f"{needs}, and your chance is {_barely(chance, price)}lower."
    if price.rounds_left:
        rounds = "another round" if price.rounds_left == 1 else f"{price.rounds_left} more rounds"
        return f"{needs}, but you would face {rounds} of betting."
    if price.waiting:
        return f"{needs}, but someone behind you may still raise."
    return f"{needs}, so it is close, and Expert lets it go."


def _to_call(chance: float, price: Price) -> str:
    needs = f"A call needs {percent(price.needed)}"
    if chance >= price.needed:
        return f"{needs}, and your chance is {_barely(chance, price)}higher."
    if price.rounds_left:
        return f"{needs}; the bets that you win if you hit make up the gap."
    if price.waiting:
        return f"{needs}, and less if those behind you call too."
    return f"{needs}, and less for the side pot, which fewer hands contest."


def _barely(chance: float, price: Price) -> str:
    """For when the two figures look the same on screen."""
    return "just " if percent(chance) == percent(price.needed) else ""


def _to_check(chance: float, price: Price) -> str:
    if chance < price.even_share:
        return "Checking is free, and your hand is too weak to bet for value."
    strong = chance * price.opponents >= _STRONG * (1 - chance)
    if strong and price.waiting:
        return "Your hand is strong, and a check invites a bet from a worse one."
    if strong and price.rounds_left:
        return "Your hand is strong, and a check keeps worse ones in for later."
    return "Checking is free, and a bet gains little: the worst hands would just fold."
