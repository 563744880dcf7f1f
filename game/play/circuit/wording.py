"""The Circuit's goals and progress in words."""

from collections import Counter
from collections.abc import Iterable

from game.coach.home.mistakes import Judgement
from game.home import Action
from game.home.rules import Limit
from game.home.wording import limit_name
from game.money import short_dollars
from game.play.attempts import Judged
from game.play.circuit.goals import STARS_TO_PASS, Goal, GoalStanding, needed
from game.play.circuit.progress import ALL_STARS, Progress
from game.play.circuit.rooms import ROOMS, Room
from game.play.feats import Feat, big_pot
from game.play.grade import ChallengeGrade
from game.plurals import counted

_FEATS = {
    Feat.SHOWDOWN: ("Showdowns", "Win a showdown{times}"),
    Feat.FLYING_START: ("Flying starts", "Bet or raise on the deal and go on to win{times}"),
    Feat.FULL_HOUSE: ("Full houses", "Win with a full house or better{times}"),
    Feat.LOW: ("Lows", "Come out ahead with the best low{times}"),
    Feat.BIG_HAND: ("Big hands", "Win with a flush or better{times}"),
    Feat.EACH_WAY: ("High and low", "Win a showdown going high, and one going low"),
    Feat.BIG_POT: ("Big pots", "Win a pot of {pot} or more{times}"),
    Feat.EACH_GAME: ("Games won", "Win a hand in {count} different games"),
}
_SLIPS: dict[str, str] = {
    Action.FOLD: "folding too soon",
    Action.CHECK: "checking a hand worth a bet",
    Action.CALL: "calling when it is time to fold",
    Action.BET: "betting when a check is better",
    Action.RAISE: "raising too freely",
}


def condition(room: Room) -> str:
    """What every star needs."""
    return f"a grade over {room.floor}%"


def rules_of_stars(room: Room) -> str:
    return f"Each needs {condition(room)}, and two open the way on. A hand with a hint in it earns nothing."


def grade_in_parts(grade: ChallengeGrade) -> str:
    to_bet, others = grade
    return (
        f"Sound in {to_bet.sound} of {counted(to_bet.hands, 'hand')} to bet, "
        f"and {others.sound} of {counted(others.hands, 'other')}"
    )


def habit(decisions: Iterable[Judged]) -> str:
    """The kind of clear mistake that came in the most hands, if any came twice."""
    slips = {(_slip(each.judgement), each.hand.number) for each in decisions if each.judgement.cost}
    hands = Counter(slip for slip, _ in sorted(slips))
    return next((f"In {count} hands: {slip}" for slip, count in hands.most_common(1) if count > 1), "")


def _slip(judged: Judgement) -> str:
    if judged.choice == judged.best:
        return "betting the wrong amount"
    if (judged.choice, judged.best) == (Action.CALL, Action.RAISE):
        return "calling with a hand worth a raise"
    return _SLIPS.get(judged.choice, "declaring the wrong way")


def game_of(room: Room) -> str:
    return "Dealer’s choice" if room.games else room.rules.title


def game_and_limit(room: Room) -> str:
    """A fixed limit goes without saying."""
    limit = room.rules.limit
    return game_of(room) + f", {limit_name(limit).lower()}" * (limit is not Limit.FIXED)


def goal_title(room: Room, goal: Goal) -> str:
    return _FEATS[room.feat][0] if goal is Goal.FEAT else goal.title()


def goal_sentence(room: Room, goal: Goal) -> str:
    if goal is Goal.RESULT:
        return f"Finish {short_dollars(needed(room, goal))} or more ahead"
    if goal is Goal.DECISIONS:
        return f"Earn a grade of {room.sound}% from the coach"
    times = {1: "", 2: ", twice"}.get(room.feats, f", {room.feats} times")
    return _FEATS[room.feat][1].format(times=times, count=room.feats, pot=short_dollars(big_pot(room.rules)))


def figure(mark: GoalStanding) -> str:
    if mark.reached is None:
        return "–"
    if mark.goal is Goal.RESULT:
        return "+" * (mark.reached > 0) + short_dollars(mark.reached)
    return f"{mark.reached}%" if mark.goal is Goal.DECISIONS else str(mark.reached)


def target(mark: GoalStanding) -> str:
    """What follows the figure."""
    if mark.goal is Goal.DECISIONS:
        return f"goal {mark.needed}%"
    return f"goal +{short_dollars(mark.needed)}" if mark.goal is Goal.RESULT else f"of {mark.needed}"


def next_stop(progress: Progress, room: Room) -> str:
    number, short = ROOMS.index(room), STARS_TO_PASS - progress.stars(room)
    if not progress.is_open(room):
        return f"Two stars at the {ROOMS[number - 1].name} open this room."
    if short <= 0:
        return "A third star is still to be had here." if short == 0 else "Every star here is yours."
    stars, s = ("One more star here", "s") if short == 1 else ("Two stars here", "")
    if room is ROOMS[-1]:
        return f"{stars} make{s} you champion of the Circuit."
    return f"{stars} open{s} the {ROOMS[number + 1].name}, and win{s} this felt and card back."


def menu_note(progress: Progress) -> str:
    if not progress.visits:
        return "Eight rooms, from the kitchen up"
    stars = f"{progress.all_stars} of {ALL_STARS} stars"
    return f"Champion · {stars}" if progress.is_finished else f"{progress.next_room.name} · {stars}"
