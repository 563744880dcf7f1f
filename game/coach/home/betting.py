"""Clear-cut betting spots, found by letting Expert play against itself."""

import random
from collections.abc import Iterator
from itertools import count

from game.bots import table_bot
from game.bots.bot import AGGRESSIVE
from game.cards import shuffled_deck
from game.coach.home.advice import Advice, advise
from game.coach.home.questions import Drill, Question
from game.coach.home.words import action_name, percent, rough_dollars
from game.home import Action, Deal, Hand, Rules, View
from game.home.story import does, round_titles

_SEATS = (2, 3, 3, 4)
_OPPONENTS = ("Priya", "Odette", "Samira")
_STACK_IN_BETS = 200
_HANDS_FOR_ONE_ANSWER = 12  # after these any answer will do, since some rules allow no raise
_ANSWERS = (Action.FOLD, Action.CALL, Action.BET, Action.RAISE)


def betting_spot(rules: Rules, rng: random.Random) -> Question:
    """The answer is drawn first, or it would nearly always be to fold."""
    wanted = rng.choice(_ANSWERS)
    for number in count():
        found = [
            (view, advice)
            for view, action in _self_play(rules, rng)
            if (action is wanted or number >= _HANDS_FOR_ONE_ANSWER)
            and (view.to_call or action is Action.BET)
            if _is_clear_cut(view, advice := advise(view))
        ]
        if found:
            break
    view, advice = rng.choice(found)
    options = {action: action_name(view, action) for action in view.legal}
    against = "the hand that your opponent is" if advice.price.opponents == 1 else "the hands that they are"
    costs = "\n".join(
        f"{options[action]}: costs about {rough_dollars(cost)}." for action, cost in advice.mistakes.items()
    )
    return Question(
        Drill.BETTING,
        rules,
        "It is your turn. What do you do?",
        (view.hole,),
        view.cross,
        tuple(options.values()),
        (options[advice.pick],),
        options[advice.pick],
        f"Against {against} likely to hold, your chance to win is an estimated {percent(advice.chance)}. "
        f"{advice.reason} {advice.draw}\n\n{costs}",
        pot=view.pot,
        story=_story(view),
    )


def _self_play(rules: Rules, rng: random.Random) -> Iterator[tuple[View, Action]]:
    seats, expert = rng.choice(_SEATS), table_bot("expert")
    deal = Deal.from_deck(shuffled_deck(rng), seats, rules.hole_cards)
    hand, _ = Hand.start(rules, [_STACK_IN_BETS * max(rules.bet, rules.ante)] * seats, deal)
    while not hand.over:
        if hand.picks:
            hand, _ = hand.apply(rng.choice(hand.picks))
            continue
        view = hand.view(hand.to_act)
        action = Action(expert.act(view, rng))
        yield view, action
        hand, _ = hand.apply(action)


def _is_clear_cut(view: View, advice: Advice) -> bool:
    """Whether every other action is a clear mistake, or a raise from behind."""
    behind = advice.chance < advice.price.even_share
    others = [action for action in view.legal if action is not advice.pick]
    return bool(advice.mistakes) and all(
        action in advice.mistakes or (behind and action in AGGRESSIVE and advice.pick is Action.CALL)
        for action in others
    )


def _story(view: View) -> tuple[str, ...]:
    others = iter(_OPPONENTS)
    names = ["You" if seat == view.seat else next(others) for seat in range(len(view.players))]
    lines: list[str] = []
    for title, actions in zip(round_titles(view), view.history, strict=False):
        told = ", ".join(does(names[seat], action) for seat, action in actions).replace(", You", ", you")
        if len(actions) > 1 and all(action is Action.CHECK for _, action in actions):
            told = "All check" if len(lines) < len(view.history) - 1 else told
        lines.append(f"{title}: {told or 'You are first'}.")
    opponents = [names[seat] for seat in view.live if seat != view.seat]
    return (*lines, f"Still in: {', '.join(opponents)} and you.")
