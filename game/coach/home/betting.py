"""Clear-cut betting spots, found by letting sound players play one another."""

import random
from collections.abc import Iterator

from game.bots import table_bot
from game.bots.bot import AGGRESSIVE
from game.cards import shuffled_deck
from game.coach.home.advice import Advice, advise
from game.coach.home.questions import Drill, Question
from game.coach.home.words import action_name, percent, rough_dollars
from game.cross import Place
from game.home import Action, Deal, Hand, Rules, View
from game.home.story import does, round_titles

_SEATS = (2, 3, 3, 4)
_OPPONENTS = ("Ingrid", "June", "Marcus")
_STACK_IN_BETS = 200
_HANDS_FOR_ONE_ANSWER = 25  # then another is drawn, since some rules allow no raise
_LONGEST_STORY = 14  # actions
_CLEAR_OF_THE_PRICE = 0.08
_ANSWERS = (Action.FOLD, Action.CALL, Action.BET, Action.RAISE)


def betting_spot(rules: Rules, rng: random.Random) -> Question:
    view, advice = next(_clear_cut_spots(rules, rng))
    options = {action: action_name(view, action) for action in map(Action, view.legal)}
    costs = "\n".join(
        f"A {action} costs about {rough_dollars(cost)}." for action, cost in advice.mistakes.items()
    )
    return Question(
        Drill.BETTING,
        rules,
        "It is your turn. What do you do?",
        (view.hole,),
        {Place(place): card for place, card in view.cross.items()},
        tuple(options.values()),
        (options[advice.pick],),
        options[advice.pick],
        f"Against the hands that fit this betting, your chance to win is about {percent(advice.chance)}. "
        f"{advice.reason} {advice.draw}\n\n{costs}",
        pot=view.pot,
        story=_story(view),
    )


def _clear_cut_spots(rules: Rules, rng: random.Random) -> Iterator[tuple[View, Advice]]:
    """The answer and the earliest round are drawn first, or nearly every spot would be a first-round fold."""
    while True:
        wanted, earliest = rng.choice(_ANSWERS), rng.randrange(len(rules.rounds) - 1)
        for _ in range(_HANDS_FOR_ONE_ANSWER):
            for view, action in _self_play(rules, rng):
                if action is wanted and len(view.history) > earliest:
                    advice = advise(view)
                    if _is_clear_cut(view, advice):
                        yield view, advice


def _self_play(rules: Rules, rng: random.Random) -> Iterator[tuple[View, Action]]:
    seats, bot = rng.choice(_SEATS), table_bot("regular")
    deal = Deal.from_deck(shuffled_deck(rng), seats, rules.hole_cards)
    hand, _ = Hand.start(rules, [_STACK_IN_BETS * max(rules.bet, rules.ante)] * seats, deal)
    while not hand.over and sum(map(len, hand.history)) <= _LONGEST_STORY:
        if hand.picks:
            hand, _ = hand.apply(rng.choice(hand.picks))
            continue
        view = hand.view(hand.to_act)
        hand, _ = hand.apply(decision := bot.act(view, rng))
        if not view.declaring:
            yield view, Action(decision if isinstance(decision, str) else decision[0])


def _is_clear_cut(view: View, advice: Advice) -> bool:
    """Whether the figures leave no doubt, and each other action is a clear mistake or a raise from behind."""
    edge = advice.chance - advice.price.needed
    if view.to_call and (-edge if advice.pick is Action.FOLD else edge) < _CLEAR_OF_THE_PRICE:
        return False
    behind = advice.chance < advice.price.even_share
    others = [action for action in map(Action, view.legal) if action is not advice.pick]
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
