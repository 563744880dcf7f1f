"""Clear-cut betting spots and declares, found by letting sound players play one another."""

import random
from collections.abc import Iterator, Sequence
from itertools import count

from game.bots import table_bot
from game.bots.bot import Choice, rivals
from game.cards import shuffled_deck
from game.chances import roughly
from game.coach.home.advice import Advice, advise, weigh
from game.coach.home.questions import Drill, Question
from game.coach.home.words import action_name, rough_dollars
from game.home import Action, Deal, Hand, Rules, View
from game.home.betting import WAGERS
from game.home.decisions import word_and_number
from game.home.rules import Limit
from game.home.sides import Side
from game.home.story import does, round_titles
from game.money import short_dollars

FACING_A_BET = (Action.FOLD, Action.CALL, Action.RAISE)
NO_BET_YET = (Action.CHECK, Action.BET)

_SEATS = (2, 3, 3, 4)
_OPPONENTS = ("Ingrid", "June", "Marcus")
_STACK_IN_BETS = 200
_HANDS_FOR_ONE_ANSWER = 12  # then another is drawn, since some rules allow no raise
_LONGEST_STORY = 14  # actions, not counting rounds in which all checked
_PATIENCE = 40  # spots weighed; after that, any with one best answer will do


def betting_spot(rules: Rules, rng: random.Random, answers: Sequence[Choice] = ()) -> Question:
    """`answers` are the kinds of spot to look for."""
    answers = answers or (*FACING_A_BET, Action.BET, *[Side.HIGH, Side.LOW] * rules.declare)
    view = next(
        view
        for tried, view in enumerate(_spots(rules, rng, answers))
        if _is_clear_cut(weigh(view), tried > _PATIENCE)
    )
    advice = advise(view)
    options = {choice: action_name(view, choice, advice.amount) for choice in view.legal}
    costs = "\n".join(
        f"{options[choice]} costs about {rough_dollars(advice.values[advice.pick] - value)}."
        for choice, value in advice.values.items()
        if choice != advice.pick
    )
    chance = f"Against the hands that fit this betting, your chance to win is {roughly(advice.chance)}. "
    return Question(
        Drill.BETTING,
        rules,
        "Which way do you declare?" if view.declaring else "It is your turn. What do you do?",
        (view.hole,),
        view.cross,
        tuple(options.values()),
        (options[advice.pick],),
        options[advice.pick],
        f"{chance * (not view.declaring)}{advice.reason} {advice.draw}\n\n{costs}",
        pot=view.pot,
        story=_story(view),
        codes=tuple(options),
    )


def _spots(rules: Rules, rng: random.Random, answers: Sequence[Choice]) -> Iterator[View]:
    """The answer and the earliest round are drawn first, or nearly every spot would be a first-round fold."""
    for attempt in count():
        wanted, earliest = rng.choice(answers), rng.randrange(max(1, len(rules.rounds) - 1))
        for _ in range(_HANDS_FOR_ONE_ANSWER):
            for view, choice in _self_play(rules, rng):
                if (choice == wanted and len(view.history) > earliest) or attempt > _PATIENCE:
                    yield view


def _self_play(rules: Rules, rng: random.Random) -> Iterator[tuple[View, str]]:
    seats, bot = rng.choice(_SEATS), table_bot("regular")
    deal = Deal.for_rules(rules, shuffled_deck(rng), seats)
    hand, _ = Hand.start(rules, [_STACK_IN_BETS * max(rules.bet, rules.ante)] * seats, deal)
    while (
        not hand.over and sum(len(each) for each in hand.history if not _all_checked(each)) <= _LONGEST_STORY
    ):
        if hand.picks:
            hand, _ = hand.apply(rng.choice(hand.picks))
            continue
        view = hand.view(hand.to_act)
        decision = bot.act(view, rng)
        yield view, word_and_number(decision)[0]
        hand, _ = hand.apply(decision)


def _is_clear_cut(advice: Advice, out_of_patience: bool) -> bool:
    """Whether each other choice is a clear mistake, bar a fold when checking is free."""
    if out_of_patience:
        return advice.close is None
    others = {*advice.values} - {advice.pick, not advice.price.call and Action.FOLD}
    return bool(others) and others <= advice.mistakes.keys()


def _all_checked(actions: Sequence[tuple[int, Action]]) -> bool:
    return all(action is Action.CHECK for _, action in actions)


def _story(view: View) -> tuple[str, ...]:
    others = iter(_OPPONENTS)
    names = ["You" if seat == view.seat else next(others) for seat in range(len(view.players))]

    def told(seat: int, action: Action, amount: int) -> str:
        is_sized = action in WAGERS and view.rules.limit is not Limit.FIXED
        return (
            does(names[seat], action)
            + f"{' to' * (action is Action.RAISE)} {short_dollars(amount)}" * is_sized
        )

    lines: list[str] = []
    for title, actions, amounts in zip(round_titles(view), view.history, view.amounts, strict=False):
        words = ", ".join(told(*move, amount) for move, amount in zip(actions, amounts, strict=True))
        is_over = len(lines) < len(view.history) - 1 or bool(view.declaring)
        if is_over and _all_checked(actions):
            words = "All check" if actions else "No betting"
        lines.append(f"{title}: {words.replace(', You', ', you') or 'You are first'}.")
    if view.declared:
        ways = ", ".join(f"{names[seat]} {side}" for seat, side in view.declared.items())
        lines.insert(-1, f"Declared: {ways}.")
    opponents = [names[seat] for seat in rivals(view)]
    return (*lines, f"Still in: {', '.join(opponents)} and you.")
