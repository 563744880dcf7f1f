"""Changes to a table's seats, stakes and options. Each gives the evening after it, or a refusal."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.errors import InputError
from game.home.rules import MAX_SEATS, MIN_SEATS
from game.home.seating import Chair, Player
from game.money import MAX_AMOUNT
from game.names import parse_name
from game.play.commands import HOST, Join, Refusal
from game.play.evening import Evening, Obstacle
from game.play.notes import Change
from game.play.plan import Options, TableStakes, next_bot, with_own_face

Outcome = Evening | Refusal


def rebuy(evening: Evening, player_id: str, amount: int) -> Outcome:
    if not (bounds := evening.rebuy_range(player_id)):
        return Refusal.NOT_ALLOWED
    return evening.with_rebuy(player_id, amount) if bounds[0] <= amount <= bounds[1] else Refusal.BAD_AMOUNT


def may_sit_out(evening: Evening, player_id: str) -> bool:
    """A person who plays alone does not, and a bot plays a freeze-out to the end."""
    if evening.seating.player(player_id).is_person:
        return evening.plan.is_game_night and player_id not in evening.knocked_out
    return not evening.is_freeze_out


def sit_out(evening: Evening, player_id: str, out: bool) -> Outcome:
    if not may_sit_out(evening, player_id) or out == evening.seating.chair_of(player_id).sitting_out:
        return Refusal.NOT_ALLOWED
    seating = evening.seating.with_chair(player_id, sitting_out=out)
    return replace(evening, seating=seating).noting(Change.SAT_OUT if out else Change.SAT_IN, player_id)


def objection_to_leaving(evening: Evening, player_id: str) -> Refusal | None:
    staying = [player for player in evening.seating.players if player.id != player_id]
    if not any(player.is_person for player in staying):
        return Refusal.LAST_PERSON
    if len(staying) < MIN_SEATS:
        return Refusal.TOO_FEW
    if player_id not in evening.knocked_out and not may_sit_out(evening, player_id):
        return Refusal.NOT_ALLOWED
    return None


def leave(evening: Evening, player_id: str) -> Outcome:
    if refusal := objection_to_leaving(evening, player_id):
        return refusal
    left = replace(evening.with_resigned(player_id), seating=evening.seating.without(player_id))
    return left.noting(Change.LEFT, player_id, amount=evening.seating.chair_of(player_id).stack)


def buy_in_range(evening: Evening, player_id: str) -> tuple[int, int]:
    """What a newcomer may buy in for. One who returns brings back their chips, and need add none."""
    plan, before = evening.plan, evening.seating.everyone.get(player_id)
    if evening.is_freeze_out:
        return plan.buy_in, plan.buy_in
    return (0, max(0, plan.buy_in_range[1] - before.stack)) if before and before.stack else plan.buy_in_range


def usual_buy_in(evening: Evening, player_id: str) -> int:
    return evening.plan.buy_in if buy_in_range(evening, player_id)[0] else 0


def objection_to_gathering(gathered: Sequence[Player], newcomer: Player) -> Refusal | None:
    """Before there is a table to join."""
    if any(each.name.casefold() == newcomer.name.casefold() for each in gathered):
        return Refusal.NAME_TAKEN
    return Refusal.TABLE_FULL if len(gathered) >= MAX_SEATS else None


def gather_again(gathered: Sequence[Player], guest: Player) -> list[Player] | None:
    """With a guest of earlier this evening, who takes a bot's seat if there is no other."""
    bots = [each for each in gathered if not each.is_person]
    for leaving in (None, *reversed(bots)):
        others = [each for each in gathered if each != leaving]
        if not objection_to_gathering(others, guest):
            return [*others, with_own_face(guest, others)]
    return None


def bot_to_join(evening: Evening) -> Player:
    """It may be one that left, but never takes the name of a person who did."""
    gone = (chair.player for chair in evening.seating.departed)
    barred = (player for player in gone if player.is_person or not evening.open_to_leavers)
    return next_bot([*evening.seating.players, *barred])


def objection_to_joining(evening: Evening, command: Join) -> Refusal | None:
    outcome = join(evening, command)
    return outcome if isinstance(outcome, Refusal) else None


def join(evening: Evening, command: Join) -> Outcome:
    """The newcomer is left waiting."""
    seating, player = evening.with_waiting_seated().seating, command.player
    returns = player.id in seating.everyone
    buy_in = usual_buy_in(evening, player.id) if command.buy_in is None else command.buy_in
    least, most = buy_in_range(evening, player.id)
    if player.id == HOST or seating.seats(player.id) or _is_taken(evening, player):
        return Refusal.NAME_TAKEN
    if not evening.open_to_newcomers or (returns and not evening.open_to_leavers):
        return Refusal.ENTRY_CLOSED
    if (player.is_person and not evening.plan.is_game_night) or (command.on_phone and not player.is_person):
        return Refusal.NOT_ALLOWED
    if not seating.free_positions:
        return Refusal.TABLE_FULL
    if command.position not in (None, *seating.free_positions):
        return Refusal.SEAT_TAKEN
    if not least <= buy_in <= most:
        return Refusal.BAD_AMOUNT
    position = seating.position_for(player.id) if command.position is None else command.position
    return replace(
        evening,
        waiting=(*evening.waiting, Chair(player, buy_in, buy_in, position, on_phone=command.on_phone)),
    )


def use_phone(evening: Evening, player_id: str, on: bool) -> Outcome:
    chair = evening.seating.chair_of(player_id)
    if not (evening.plan.is_game_night and chair.player.is_person) or on == chair.on_phone:
        return Refusal.NOT_ALLOWED
    seating = evening.seating.with_chair(player_id, on_phone=on)
    return replace(evening, seating=seating).noting(Change.TO_PHONE if on else Change.TO_SCREEN, player_id)


def move(evening: Evening, player_id: str, position: int) -> Outcome:
    seating = evening.seating
    if position not in range(MAX_SEATS) or position == seating.chair_of(player_id).position:
        return Refusal.NOT_ALLOWED
    moved = replace(evening, seating=seating.with_moved(player_id, position))
    for chair in moved.seating.chairs:
        if chair not in seating.chairs:
            moved = moved.noting(Change.MOVED, chair.player.id)
    return moved


def rename(evening: Evening, player_id: str, typed: str) -> Outcome:
    try:
        player = replace(evening.seating.player(player_id), name=parse_name(typed))
    except InputError:
        return Refusal.BAD_NAME
    return Refusal.NAME_TAKEN if _is_taken(evening, player) else restyle(evening, player)


def restyle(evening: Evening, player: Player) -> Evening:
    """With a seated player's new name and face."""
    if not evening.seating.seats(player.id):
        return evening
    names = evening.name_of(player.id), player.name
    evening = replace(evening, seating=evening.seating.with_chair(player.id, player=player))
    return evening if names[0] == names[1] else evening.noting(Change.RENAMED, player.id, names=names)


def set_stakes(evening: Evening, stakes: TableStakes) -> Outcome:
    try:
        plan = replace(evening.plan, rules=stakes.on(evening.plan.rules))
    except InputError:
        return Refusal.BAD_AMOUNT
    if max(stakes.bet, stakes.ante, stakes.max_bet or 0) > MAX_AMOUNT:
        return Refusal.BAD_AMOUNT
    return replace(evening, plan=plan).noting(Change.STAKES_SET, stakes=plan.stakes(evening.next_level))


def set_options(evening: Evening, options: Options) -> Outcome:
    before = evening.plan
    if options.freeze_out != before.options.freeze_out:
        return Refusal.NOT_ALLOWED
    evening = replace(evening, plan=replace(before, options=options))
    if evening.plan.games() != before.games():
        evening = evening.noting(Change.GAMES_SET, names=tuple(game.name for game in evening.games))
    for switch in ("see_rest", "muck"):
        if (on := getattr(options, switch)) != getattr(before.options, switch):
            evening = evening.noting(Change.OPTION_ON if on else Change.OPTION_OFF, names=(switch,))
    return evening


def call_last_round(evening: Evening, called: bool) -> Outcome:
    if called == (evening.last_hand is not None) or (called and evening.obstacle is Obstacle.OVER):
        return Refusal.NOT_ALLOWED
    if not called:
        return replace(evening, last_hand=None).noting(Change.PLAY_ON)
    hands = max(1, evening.dealers)
    return replace(evening, last_hand=evening.hand_number + hands).noting(Change.LAST_ROUND, amount=hands)


def _is_taken(evening: Evening, player: Player) -> bool:
    """By anyone else of the evening, since the standings name those who have left too."""
    chairs = (*evening.seating.everyone.values(), *evening.waiting)
    others = (chair.player for chair in chairs if chair.player.id != player.id)
    return any(other.name.casefold() == player.name.casefold() for other in others)
