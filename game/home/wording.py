"""The rules of a table in plain words."""

from game.cross import Place
from game.home.rules import DEAL, Rules
from game.home.view import View
from game.money import short_dollars
from game.ranking import RankedHand, Use, Wild, rank_name

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def stakes(rules: Rules) -> str:
    bets = short_dollars(rules.bet) + (f"/{short_dollars(2 * rules.bet)}" if rules.big_bet_rounds else "")
    return f"{bets} limit · {short_dollars(rules.ante)} ante"


def summary(rules: Rules) -> str:
    """One line, such as `4 cards, use exactly two`."""
    use = "use exactly two" if rules.use is Use.TWO else "use any"
    wild = {Wild.NONE: "", Wild.MIDDLE: ", Middle wild"}.get(rules.wild, ", Middle rank wild")
    return f"{rules.hole_cards} cards, {use}{wild}"


def rounds_sentence(rules: Rules) -> str:
    count = f"{_NUMBERS[len(rules.rounds)]} rounds"
    if rules.dealer_picks:
        return f"Dealer picks the order: {count}."
    if rules.rounds[0] == DEAL:
        return f"Bet from the deal: {count}."
    if all(len(places) == 1 for places in rules.rounds):
        return f"Bet after each card: {count}."
    return f"Bet after each turn: {count}."


def betting_sentence(rules: Rules) -> str:
    raises = {0: "No raises", 1: "One raise a round"}.get(
        rules.max_raises, f"Up to {rules.max_raises} raises a round"
    )
    big = "round" if rules.big_bet_rounds == 1 else f"{_NUMBERS[rules.big_bet_rounds]} rounds"
    doubling = f", or {short_dollars(2 * rules.bet)} in the last {big}" if rules.big_bet_rounds else ""
    ante, bet = short_dollars(rules.ante), short_dollars(rules.bet)
    return f"Everyone antes {ante}. A bet is {bet}{doubling}. {raises}."


def use_sentence(rules: Rules) -> str:
    cards = f"your {_NUMBERS[rules.hole_cards]} cards"
    if rules.use is Use.TWO:
        return f"Use exactly two of {cards}, plus all three Across or all three Down."
    return f"Make the best five from {cards} and one line, Across or Down."


def wild_sentence(rules: Rules) -> str:
    return {
        Wild.NONE: "",
        Wild.MIDDLE: "The Middle card is wild.",
        Wild.MIDDLE_AND_HOLE: "The Middle card and hole cards of its rank are wild.",
        Wild.MIDDLE_RANK: "The Middle card and all others of its rank are wild.",
    }[rules.wild]


def use_reminder(rules: Rules) -> str:
    return "Exactly two hole cards play" if rules.use is Use.TWO else "Any of your hole cards play"


def wild_reminder(view: View) -> str:
    """What is wild, or will be once the middle is turned. Empty if nothing is."""
    middle = view.cross.get(Place.MIDDLE)
    ranks = rank_name(middle.rank, plural=True) if middle else ""
    return {
        Wild.NONE: "",
        Wild.MIDDLE: "The Middle card is wild",
        Wild.MIDDLE_AND_HOLE: f"Middle and hole {ranks or 'matches'} wild",
        Wild.MIDDLE_RANK: f"{ranks} are wild" if middle else "The Middle’s rank is wild",
    }[view.rules.wild]


def with_wilds(hand: RankedHand) -> str:
    """A hand's name, and how many wild cards went into it."""
    count = len(hand.wilds)
    return f"{hand.name}, with {_NUMBERS[count]} wild{'s' * (count > 1)}" if count else hand.name
