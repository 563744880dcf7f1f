"""A program written against release ae0ca33. What it saw there is in `frozen/`, and it must always see that.

`freeze.py` runs it in a checkout of the release. It uses public names only, and reads no field added since.
"""

import hashlib
import importlib
import inspect
import random
from collections.abc import Mapping
from enum import Enum
from pathlib import Path

from game.bots import appraise
from game.cards import Card, format_cards, shuffled_deck
from game.casino import STANDARD, CasinoHand, Stakes
from game.coach.home.advice import advise
from game.coach.home.drills import Drill, question_for
from game.coach.home.luck import luck
from game.coach.home.mistakes import clear_mistakes
from game.home import PRESETS, Deal, Hand
from game.records import load_rules

FROZEN = Path(__file__).parent / "frozen"
HANDS_A_GAME = 8
HOUSE_RULES = {
    "big-bets": 'name = "Big"\nbig_bet_rounds = 2\nmax_raises = 1\nbet = 0.25',
    "middle-rank": 'name = "Rank"\nhole_cards = 5\nuse = "any"\nwild = "middle-rank"\nante = 1.25',
    "picked-pairs": 'name = "Pairs"\nbase = "iron-cross-four-round"\ndealer_picks = true\nmax_raises = 6',
}
GAMES = (*PRESETS, *HOUSE_RULES)
PUBLIC = {
    "game.cards": "Card DECK parse_cards format_cards shuffled_deck",
    "game.cross": "Place PLACES Line",
    "game.errors": "InputError IllegalDecisionError",
    "game.ranking": "rank_hand best_hand RankedHand Category Use Wild wild_cards hand_values best_values "
    "categories",
    "game.home": "Rules PRESETS Deal Hand Action View",
    "game.casino": "PayTable STANDARD Row Stakes CasinoHand Choice Bet CasinoView",
    "game.casino.solver": "analyze Analysis choice_values best_choice",
    "game.bots": "Bot table_bot LEVELS appraise",
    "game.records": "open_file load_rules load_paytable load_hand save_file HomeRecord CasinoRecord",
    "game.coach.home.advice": "advise",
    "game.coach.home.mistakes": "clear_mistakes",
    "game.coach.home.luck": "luck",
    "game.coach.home.drills": "question_for",
}


def plain(value, fields):
    """As JSON holds it. `fields` has each struct's released fields, and learns those of any that it lacks."""
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Enum):
        return value.value
    if hasattr(value, "__struct_fields__"):
        names = fields.setdefault(type(value).__name__, list(value.__struct_fields__))
        return {name: plain(getattr(value, name), fields) for name in names}
    if isinstance(value, Mapping):
        return {str(key): plain(each, fields) for key, each in value.items()}
    return [plain(each, fields) for each in value] if isinstance(value, tuple | list) else value


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:8]


def rules_argument(game):
    """What `--rules` takes. A house rules file is written in the current folder."""
    if game in PRESETS:
        return game
    Path(f"{game}.toml").write_text(HOUSE_RULES[game], "utf-8")
    return f"{game}.toml"


def played(hand, steps, rng):
    while not hand.over:
        [choice] = rng.choices(hand.legal, [1 if each == "fold" else 5 for each in hand.legal])
        hand, more = hand.apply(str(choice))
        steps += more
    return hand, steps


def home_hand(rules, seed):
    rng = random.Random(seed)
    seats = rng.randint(2, 8 if seed.endswith("0") else 4)
    stacks = [rng.choice((rng.randint(1, 12) * rules.bet // 2, 40 * rules.bet)) for _ in range(seats)]
    deal = Deal.from_deck(shuffled_deck(rng), seats, rules.hole_cards)
    return played(*Hand.start(rules, stacks, deal), rng)


def home_hands(game, fields, lab):
    argument = rules_argument(game)
    for number in range(HANDS_A_GAME):
        hand, steps = home_hand(load_rules(argument), f"{game} {number}")
        seats = range(len(hand.stacks))
        seen = {
            "events": [_told(step.event, fields) for step in steps],
            "views": [
                digest([plain(step.after.view(seat), fields) for step in steps])
                for seat in (None, number % len(seats))
            ],
            "stacks": list(hand.stacks),
        }
        if number < 2:
            seen |= _through_the_lab(game, argument, hand, steps, lab)
        yield seen


def _told(event, fields):
    return " ".join(map(str, (type(event).__name__, *plain(event, fields).values())))


def _through_the_lab(game, argument, hand, steps, lab):
    holes, cross = [format_cards(hole) for hole in hand.deal.holes], format_cards(hand.deal.cross)
    acted = [step.event for step in steps if type(step.event).__name__ == "Acted"]
    order = " ".join(place for place in hand.turned if place != "middle")
    Path("hand.toml").write_text(
        f"stacks = {[stack / 100 for stack in hand.starting_stacks]}\nholes = {holes}\ncross = {cross!r}\n"
        f"actions = {[f'p{each.seat + 1} {each.action}' for each in acted]}\n"
        + (f"order = {order!r}\n" if order else "")
        + f"[rules]\n{HOUSE_RULES.get(game, f'base = {game!r}')}",
        "utf-8",
    )
    sample = ("--opponents", "1", "--deals", "500", "--seed", "3")
    return {
        "replay": lab("replay", "hand.toml"),
        "showdown": lab("showdown", "--rules", argument, "--cross", cross, *holes),
        "exact odds": lab("odds", "--rules", argument, "--cross", f"{cross[:8]} ? ?", *holes),
        "sampled odds": lab("odds", "--rules", argument, holes[0], *sample),
    }


def casino_hands(fields):
    for number in range(20):
        rng = random.Random(number)
        stakes = Stakes(5_00, rng.choice((0, 1_00)))
        bankroll = rng.choice((36_00, 1_000_00))
        hand, steps = played(*CasinoHand.start(STANDARD, stakes, bankroll, shuffled_deck(rng)), rng)
        yield {
            "events": [_told(step.event, fields) for step in steps],
            "views": digest([plain(step.after.view(), fields) for step in steps]),
            "net": hand.view().net,
        }


def other_commands(lab):
    match = lab("arena", "caller", "raiser", "random", "--hands", "30", "--seed", "1", "--jobs", "1")
    for player in match["players"]:
        player["median_ms"], player["p99_ms"] = (
            type(player[key]).__name__ for key in ("median_ms", "p99_ms")
        )
    return {
        "arena": match,
        "advise": lab("casino", "advise", "--hole", "9h 8h", "--across", "Kc 4d", "--bets", "1"),
    }


def public_surface():
    """For each public name: its members, and the arguments that each call takes, in order."""
    return {
        f"{module}.{name}": _shape(getattr(importlib.import_module(module), name))
        for module, names in PUBLIC.items()
        for name in names.split()
    }


def _shape(thing):
    if inspect.isfunction(thing) or inspect.ismethod(thing) or hasattr(thing, "__wrapped__"):
        return {"arguments": _arguments(thing)}
    if not isinstance(thing, type):
        return {"items": sorted(map(str, thing))} if isinstance(thing, Mapping | tuple) else {}
    if issubclass(thing, Enum):
        return {"items": [f"{each.name} {each.value}" for each in thing]}
    ours = {name for base in thing.__mro__ if base.__module__.startswith("game") for name in vars(base)}
    shape = {name: _shape(getattr(thing, name)) for name in sorted(ours) if not name.startswith("_")}
    return shape | ({"arguments": _arguments(thing)} if hasattr(thing, "__struct_fields__") else {})


def _arguments(call):
    """An optional argument ends in `=`."""
    parameters = inspect.signature(call).parameters.values()
    return [each.name + "=" * (each.default is not each.empty) for each in parameters]


def result_fields(wanted=None):
    """The type of each field in what the coach's calls give. Their estimates are free to improve."""
    rules = PRESETS["iron-cross"]
    holes = [[Card(number) for number in hole] for hole in ((50, 46, 0, 5), (1, 9, 12, 29))]
    hand, steps = Hand.start(rules, [100_00] * 2, Deal(holes, tuple(map(Card, (42, 16, 38, 21, 34)))))
    for action in ["check"] * 9 + ["bet"]:
        hand, more = hand.apply(action)
        steps += more
    view = hand.view(0)
    steps += hand.apply("fold")[1]  # a royal flush
    results = {
        "appraise": appraise(view, random.Random(1)),
        "advise": advise(view),
        "clear_mistakes": clear_mistakes(steps, 0)[0],
        "luck": luck(steps)[0],
    }
    results |= {f"question_for {drill}": question_for(drill, rules, 1) for drill in Drill}
    return {
        call: {name: _kind(getattr(result, name)) for name in wanted[call]}
        if wanted
        else {name: _kind(getattr(result, name)) for name in _fields_of(result)}
        for call, result in results.items()
        if not wanted or call in wanted
    }


def _fields_of(result):
    ours = (base for base in type(result).__mro__ if base.__module__.startswith("game"))
    return sorted(name for base in ours for name in vars(base) if name[0] != "_") or ["real"]


def _kind(value):
    kinds = {"text": str, "number": int | float, "mapping": Mapping, "sequence": tuple | list}
    return next((name for name, kind in kinds.items() if isinstance(value, kind)), "other")
