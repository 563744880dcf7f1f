"""`ironcross-lab casino strategy`: how to play under any pay table."""

from collections import defaultdict

from rich.console import RenderableType

from game.cards import RANKS
from game.casino import Choice
from game.coach.casino.card import card_score
from game.coach.casino.rules import GENERAL_RULE, POINTS_RULE
from game.coach.casino.starts import Chart, chart
from game.coach.casino.words import choice_name
from game.lab.options import PayTableFile, paytable_in
from game.lab.output import JsonFlag, show, show_json, table_of


def show_strategy(file: PayTableFile = None, as_json: JsonFlag = False) -> None:
    """The Across chart, every Down exception and the strategy card."""
    paytable = paytable_in(file)
    starts, score = chart(paytable), card_score(paytable)
    groups = _exception_groups(starts)
    if as_json:
        show_json(
            {
                "paytable": paytable.name,
                "across": {entry.hand.label: entry.best for entry in starts.entries},
                "down_exceptions": [{"hands": hands, "rules": rules} for rules, hands in groups.items()],
                "down_exceptions_worth": score.down_exceptions,
                "house_edge": score.perfect_house_edge,
                "card": [{"bet": bet, "choice": choice, "text": text} for bet, choice, text in score.rules],
                "card_house_edge": score.house_edge,
            }
        )
        return
    exceptions = [(" ".join(hands), "\n".join(rules)) for rules, hands in groups.items()]
    show(
        f"{paytable.name} pay table. The Across bet; suited hands are above the diagonal.\n",
        _grid(starts),
        "",
        *(f"{choice_name(choice)}: {hands}" for choice, hands in starts.legend.items()),
        "\nThe Down bet repeats the Across bet" + (", except as follows." if groups else "."),
    )
    if groups:
        show(
            "Left and right are suited if they are in the suit of your suited hand.\n",
            table_of(("Hands", "Exceptions"), exceptions),
            f"\nTogether these are worth {score.down_exceptions:,.5f} antes a hand.",
        )
    show(
        f"\nThe strategy card for these pays. {GENERAL_RULE} {POINTS_RULE}\n",
        table_of(("Bet", "Rule"), [(bet.capitalize(), text) for bet, _, text in score.rules]),
        f"\nHouse edge: {score.house_edge:,.3%} by the card, {score.perfect_house_edge:,.3%} at best.",
    )


def _grid(starts: Chart) -> RenderableType:
    ranks = RANKS[::-1]
    cells = iter("F" if entry.best is Choice.FOLD else entry.best for entry in starts.entries)
    return table_of(("", *ranks), [(rank, *(next(cells) for _ in ranks)) for rank in ranks])


def _exception_groups(starts: Chart) -> dict[tuple[str, ...], list[str]]:
    """Hands with the same exceptions go together: pairs first, then suited hands, each from the top."""
    groups = defaultdict(list)
    for entry in sorted(starts.entries, key=lambda entry: (not entry.hand.paired, not entry.hand.suited)):
        if entry.exceptions:
            groups[entry.exceptions].append(entry.hand.label)
    return groups
