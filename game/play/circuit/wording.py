"""The Circuit's goals and progress in words."""

from game.money import short_dollars
from game.play.circuit.goals import STARS_TO_PASS, Goal, GoalStanding, needed
from game.play.circuit.progress import ALL_STARS, Progress
from game.play.circuit.rooms import ROOMS, Room
from game.play.feats import Feat, big_pot
from game.play.grade import ONE_SIDED

_FEATS = {
    Feat.SHOWDOWN: ("Showdowns", "Win a showdown on Across or Down, {times}"),
    Feat.FLYING_START: ("Flying starts", "Bet or raise on the deal and go on to win, {times}"),
    Feat.FULL_HOUSE: ("Full houses", "Win with a full house or better, {times}"),
    Feat.LOW: ("Lows", "Come out ahead with the best low, {times}"),
    Feat.BIG_HAND: ("Big hands", "Win with a flush or better, {times}"),
    Feat.EACH_WAY: ("High and low", "Win a showdown going high, and one going low"),
    Feat.BIG_POT: ("Big pots", "Win a pot of {pot} or more, {times}"),
    Feat.EACH_GAME: ("Games won", "Win a hand in {count} different games"),
}
FEAT_CONDITION = f"with a grade over {ONE_SIDED}%"
RULES_OF_STARS = (
    "Two stars open the next room, and they add up from visit to visit. Half your grade is for the hands "
    f"that you should bet, and half for the rest. The third star comes {FEAT_CONDITION}, and a hand won by a "
    "poor call or bet is no step to it. Hints are there if you want them, but a hinted hand earns nothing."
)


def game_of(room: Room) -> str:
    return "Dealer’s choice" if room.games else room.rules.title


def goal_title(room: Room, goal: Goal) -> str:
    return _FEATS[room.feat][0] if goal is Goal.FEAT else goal.title()


def goal_sentence(room: Room, goal: Goal) -> str:
    if goal is Goal.RESULT:
        return f"Finish {short_dollars(needed(room, goal))} or more ahead"
    if goal is Goal.DECISIONS:
        return f"Earn a grade of {room.sound}% from the coach"
    times = {1: "once", 2: "twice"}.get(room.feats, f"{room.feats} times")
    return _FEATS[room.feat][1].format(times=times, count=room.feats, pot=short_dollars(big_pot(room.rules)))


def figure(mark: GoalStanding) -> str:
    if mark.reached is None:
        return "–"
    if mark.goal is Goal.RESULT:
        return f"{'+' * (mark.reached > 0)}{'−' * (mark.reached < 0)}{short_dollars(abs(mark.reached))}"
    return f"{mark.reached}%" if mark.goal is Goal.DECISIONS else str(mark.reached)


def target(mark: GoalStanding) -> str:
    """What follows the figure."""
    if mark.goal is Goal.DECISIONS:
        return f"needs {mark.needed}%"
    return f"of {short_dollars(mark.needed) if mark.goal is Goal.RESULT else mark.needed}"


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
