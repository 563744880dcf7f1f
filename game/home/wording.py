"""The rules of a table in plain words. Each rule has one label and one sentence, and shares neither."""

from game.home.rules import DEAL, Limit, Rules, Split
from game.home.view import View
from game.layouts import LAYOUTS, MIDDLE, line_title
from game.money import short_dollars
from game.plurals import NUMBERS, joined, spelled
from game.ranking import RankedHand, Use, Wild, rank_name

_LIMITS = {
    Limit.FIXED: "Fixed limit",
    Limit.SPREAD: "Spread limit",
    Limit.POT: "Pot limit",
    Limit.NONE: "No limit",
}
_USES = {Use.TWO: "use exactly two", Use.ANY: "use any"}
_WILD_LABELS = {
    Wild.NONE: "",
    Wild.MIDDLE: "Middle wild",
    Wild.MIDDLE_AND_HOLE: "Middle and hole matches wild",
    Wild.MIDDLE_RANK: "Middle rank wild",
}
_WILD_SENTENCES = {
    Wild.NONE: "",
    Wild.MIDDLE: "The Middle card is wild.",
    Wild.MIDDLE_AND_HOLE: "The Middle card and hole cards of its rank are wild.",
    Wild.MIDDLE_RANK: "The Middle card and all others of its rank are wild.",
}
# As a row of choices has them.
USE_CHOICES = {use: label.capitalize() for use, label in _USES.items()}
WILD_CHOICES = {wild: label or "Not wild" for wild, label in _WILD_LABELS.items()}
SPLIT_CHOICES = {Split.HIGH: "High", Split.LOW: "Low only", Split.HIGH_LOW: "High-low"}
QUALIFIER = "Eight or better"
# For a layout with its own lines: a label, and a sentence. Any other is described from its lines.
_LAYOUT_WORDS = {
    "elevator": ("One card rides to any floor", "The Middle card joins any one of the three floors."),
    "tic-tac-toe": ("Any three in a row", "Any row, column or diagonal is a line."),
    "row": ("Five shared cards", "All five shared cards make one line."),
}


def limit_name(limit: Limit) -> str:
    return _LIMITS[limit]


def limit_after(bets: str, limit: Limit) -> str:
    """`$5 limit`, `$5 spread`, `$5 pot limit` or `$5 no limit`."""
    short = {Limit.FIXED: "limit", Limit.SPREAD: "spread"}
    return f"{bets} {short.get(limit) or limit_name(limit).lower()}"


def betting_limit(rules: Rules) -> str:
    """Such as `$5/$10 limit` or `$5–$20 spread`."""
    doubled = f"/{short_dollars(2 * rules.bet)}" * bool(rules.big_bet_rounds)
    top = f"–{short_dollars(rules.max_bet)}" if rules.max_bet else doubled
    return limit_after(short_dollars(rules.bet) + top, rules.limit)


def stakes(rules: Rules) -> str:
    return f"{betting_limit(rules)} · {short_dollars(rules.ante)} ante"


def cards_label(rules: Rules) -> str:
    return f"{rules.hole_cards} cards, {_USES[rules.use]}"


def middle_wild_label(wild: Wild) -> str:
    return _WILD_LABELS[wild]


def wild_label(rules: Rules) -> str:
    """Empty if nothing is wild."""
    return _with_wild_ranks(middle_wild_label(rules.wild), rules.wild_ranks)


def split_label(rules: Rules) -> str:
    """Empty if high takes it all."""
    if rules.declare:
        return "High-low with a declare"
    if rules.qualifier:
        return f"High-low, {QUALIFIER.lower()}"
    return SPLIT_CHOICES[rules.split] * rules.plays_low


def lines_label(rules: Rules) -> str:
    """Such as `Two lines of five`."""
    if words := _layout_words(rules):
        return words[0]
    lengths = [len(line) for line in rules.lines]
    length = " to ".join(NUMBERS[each] for each in sorted({min(lengths), max(lengths)}))
    return f"{spelled(len(lengths), 'line').capitalize()} of {length}"


def summary(rules: Rules) -> str:
    """One line, such as `4 cards, use exactly two · Middle wild`."""
    return " · ".join(filter(None, (cards_label(rules), wild_label(rules), split_label(rules))))


def tagline(rules: Rules) -> str:
    """The one thing that most sets a game apart from Iron Cross."""
    classic = Rules()
    if rules.board != classic.board:
        return lines_label(rules)
    if label := split_label(rules) or wild_label(rules):
        return label
    has_same_cards = cards_label(rules) == cards_label(classic)
    return rounds_label(rules) if has_same_cards and rules.rounds != classic.rounds else cards_label(rules)


def rounds_label(rules: Rules) -> str:
    if rules.dealer_picks:
        return "Dealer picks the order"
    if rules.rounds[0] == DEAL:
        return "Bet from the deal"
    return (
        "Bet after each card" if all(len(places) == 1 for places in rules.rounds) else "Bet after each turn"
    )


def rounds_sentence(rules: Rules) -> str:
    after = ", and one more after the declare" if rules.bet_after_declare else ""
    return f"{rounds_label(rules)}: {spelled(len(rules.rounds), 'round')}{after}."


def betting_sentence(rules: Rules) -> str:
    big = "round" if rules.big_bet_rounds == 1 else f"{NUMBERS[rules.big_bet_rounds]} rounds"
    doubling = f", or {_bets(rules, 2)} in the last {big}" if rules.big_bet_rounds else ""
    most = {
        Limit.POT: "The most is the size of the pot",
        Limit.NONE: "The most is all your chips",
    }.get(rules.limit) or {0: "No raises", 1: "One raise a round"}.get(
        rules.max_raises, f"Up to {rules.max_raises} raises a round"
    )
    least = "" if rules.limit.caps_raises else "at least "
    return f"Everyone antes {short_dollars(rules.ante)}. A bet is {least}{_bets(rules, 1)}{doubling}. {most}."


def use_sentence(rules: Rules) -> str:
    cards, names = f"your {NUMBERS[rules.hole_cards]} cards", rules.board.line_names
    is_crossed = names == Rules().board.line_names
    line = "the line" if len(names) == 1 else "one line" + ", Across or Down" * is_crossed
    if rules.use == Use.ANY:
        return f"Make the best five from {cards} and {line}."
    own = "both your cards" if rules.hole_cards == 2 else f"exactly two of {cards}"
    if max(map(len, rules.lines)) > 3:
        return f"Use {own}, plus exactly three of {line}."
    return f"Use {own}, plus all three {'Across or all three Down' if is_crossed else f'of {line}'}."


def lines_sentence(rules: Rules) -> str:
    if words := _layout_words(rules):
        return words[1]
    titles = [line_title(name) for name in rules.board.line_names]
    if len(titles) == 1:
        return f"The one line is: {titles[0]}."
    if len(titles) > 3:
        return f"A hand uses any one of the {NUMBERS[len(titles)]} lines."
    between = "; or " if any("," in title for title in titles) else " or "
    return f"A hand uses one line: {between.join(titles)}."


def wild_sentence(rules: Rules) -> str:
    ranks = " and every ".join(map(rank_name, rules.wild_ranks))
    return " ".join(filter(None, (_WILD_SENTENCES[rules.wild], ranks and f"Every {ranks} is wild.")))


def split_sentence(rules: Rules) -> str:
    if rules.declare:
        return (
            "Everyone secretly declares high, low or both, and the best high and the best low split the pot. "
            "Whoever goes both must win both ways outright, or gets nothing."
        )
    if rules.qualifier:
        return (
            "The best high and the best low split the pot. "
            "A low needs five different ranks, eight or lower; without one, high takes it all."
        )
    return {
        Split.HIGH: "The best hand wins the pot.",
        Split.LOW: "The lowest hand wins the pot.",
        Split.HIGH_LOW: "The best high and the best low split the pot. Any hand can be a low.",
    }[rules.split]


def low_sentence(rules: Rules) -> str:
    """Empty if low is not played."""
    return (
        "For low, aces are low and straights and flushes do not count: 5-4-3-2-A is best." * rules.plays_low
    )


def use_reminder(rules: Rules) -> str:
    if rules.use == Use.ANY:
        return "Any of your hole cards play"
    return "Both hole cards play" if rules.hole_cards == 2 else "Exactly two hole cards play"


def wild_reminder(view: View) -> str:
    """`wild_label`, with the middle's rank named once it is turned."""
    rules, middle = view.rules, view.cross.get(MIDDLE)
    if middle and rules.wild == Wild.MIDDLE_RANK:
        return _with_wild_ranks("", tuple(sorted({middle.rank, *rules.wild_ranks})))
    if middle and rules.wild == Wild.MIDDLE_AND_HOLE:
        label = f"Middle and hole {rank_name(middle.rank, plural=True)} wild"
        return _with_wild_ranks(label, rules.wild_ranks)
    return wild_label(rules)


def with_wilds(hand: RankedHand) -> str:
    """A hand's name, and how many wild cards went into it."""
    return f"{hand.name}, with {spelled(len(hand.wilds), 'wild')}" if hand.wilds else hand.name


def _with_wild_ranks(label: str, ranks: tuple[int, ...]) -> str:
    listed = joined([rank_name(rank, plural=True) for rank in ranks])
    return ", ".join(filter(None, (listed and f"{listed} wild", label)))


def _bets(rules: Rules, times: int) -> str:
    least = short_dollars(times * rules.bet)
    return f"{least} to {short_dollars(times * rules.max_bet)}" if rules.max_bet else least


def _layout_words(rules: Rules) -> tuple[str, str] | None:
    name = rules.board.name
    return _LAYOUT_WORDS.get(name) if name and rules.lines == LAYOUTS[name].lines else None
