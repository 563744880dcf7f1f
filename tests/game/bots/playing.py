"""Hands played by bots, and spots brought about by a script."""

from game.bots import table_bot
from game.home import Action, Hand, Rules
from tests.game.home.playing import Table, deal_of, random_deal

IRON_CROSS = Rules()
DEEP = 100 * IRON_CROSS.bet
# On this cross the first hole is a royal flush, and the second has nothing.
CROSS, ROYAL, JUNK, OTHERS = "Ah 9c Kh 7d Qh", "Jh Th 2c 2d", "2s 3c 4d 5s", ["8c 8d 6s 6c", "9s 9d 3s 3d"]


def play(bots, rng, rules=IRON_CROSS, stacks=None):
    """One hand. `bots` is by player, from the dealer's left."""
    stacks = stacks or [100 * rules.bet] * len(bots)
    hand, _ = Hand.start(rules, stacks, random_deal(rules, len(bots), rng), list(bots))
    seated = list(bots.values())
    while not hand.over:
        seat = hand.to_act
        hand, _ = hand.apply(
            rng.choice(hand.picks) if seat is None else seated[seat].act(hand.view(seat), rng)
        )
    for seat, bot in enumerate(seated):
        bot.hand_over(hand.view(seat))
    return hand


def evening(bots, hands, rng):
    order = list(bots)
    for _ in range(hands):
        order.append(order.pop(0))
        play({player: bots[player] for player in order}, rng)


def last_round(*holes, stacks=None, rules=IRON_CROSS):
    table = Table(stacks or [DEEP] * len(holes), rules, deal_of(holes, CROSS))
    return table.check_until(lambda hand: len(hand.turned) == 5)


def rate(character, level, views, rng, actions=(Action.BET, Action.RAISE)):
    bot = table_bot(level, character)
    decisions = [bot.act(view, rng) for view in views]
    return sum((each if isinstance(each, str) else each[0]) in actions for each in decisions) / len(views)
