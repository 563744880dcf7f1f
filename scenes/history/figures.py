"""The headline figures, beside the graph."""

from game.casino import Bet
from game.chances import percent
from game.coach.casino.grades import Accuracy
from game.plurals import counted
from game.records.history import CoachTotals, History, Totals
from game.records.results import Game
from game.records.splits import Unit
from game.records.wording import amount, price, signed
from scenes.history.graph import VIOLET, WITHOUT_LUCK
from scenes.stage import fonts, palette
from scenes.widgets.layout import Column, Part, Row, rule
from scenes.widgets.parts import Heading, Paragraph, Table, Text, label, note, panel

_LUCK_EXPLAINED = (
    "Luck-adjusted takes out what each turned card gave you or cost you. "
    "What remains is a steadier measure of how you played."
)


def figures(history: History) -> Part:
    totals, coaching, game, unit = history.totals(), history.coaching(), history.game, history.unit
    hands = counted(totals.hands - history.uncounted, "cash hand" if history.uncounted else "hand")
    share = f"{percent(totals.won / totals.hands, certain=True)} of those dealt" if totals.hands else ""
    winnings = _figure("Winnings", signed(totals.net, unit), f"in {hands}", palette.MONEY)
    if game is Game.CASINO:
        last = _accuracy(history.accuracy(), unit)
    else:
        last = Row(Paragraph(_LUCK_EXPLAINED, fonts.NOTE))
    return panel(
        "",
        Row(winnings, _without_luck(game, unit, totals, coaching), gap=10).share(),
        rule(),
        Row(_figure("Hands won", f"{totals.won:,}", share), _mistakes(game, unit, coaching), gap=10).share(),
        rule(),
        last.share(),
        gap=0,
        padding=(0, 20),
    )


def _figure(title: str, value: str, words: str, color: str = palette.TEXT) -> Part:
    return Column(label(title), Text(value, fonts.bold(33), color), note(words), gap=1).share()


def _without_luck(game: Game, unit: Unit, totals: Totals, coaching: CoachTotals) -> Part:
    if not coaching.reviewed:
        return _figure(WITHOUT_LUCK[game], "—", "being worked out" if totals.hands else "", VIOLET)
    words = f"luck {'cost' if coaching.luck < 0 else 'gave'} you {amount(abs(coaching.luck), unit)}"
    words = words if coaching.luck else "no luck either way"
    return _figure(WITHOUT_LUCK[game], signed(totals.net - coaching.luck, unit), words, VIOLET)


def _mistakes(game: Game, unit: Unit, coaching: CoachTotals) -> Part:
    if not coaching.mistakes:
        return _figure("Mistakes", "0", "none marked")
    cost = f"cost {amount(coaching.cost, unit)}" if game is Game.CASINO else price(game, coaching.cost, unit)
    return _figure("Mistakes", f"{coaching.mistakes:,}", cost, palette.BAD)


def _accuracy(accuracy: dict[Bet, Accuracy], unit: Unit) -> Part:
    table = Table(
        Heading("Decision"), Heading("Accuracy", 92, "right"), Heading("Cost", 108, "right"), gap=4, inset=0
    )
    rows = (
        table.row(
            (
                Row(
                    Text(bet.title(), fonts.semibold(18)).wide(72),
                    Text(
                        f"{made.correct:,} of {made.decisions:,}" if made.decisions else "",
                        fonts.regular(16),
                        palette.SECONDARY,
                    ).share(),
                    gap=4,
                ),
                Text(made.label, fonts.bold(19)),
                Text(
                    amount(made.cost, unit),
                    fonts.semibold(18),
                    palette.BAD if made.cost else palette.SECONDARY,
                ),
            )
        ).tall(25)
        for bet, made in accuracy.items()
    )
    return Row(Column(table.head().tall(27), *rows, gap=0).share())
