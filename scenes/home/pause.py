"""The pause menu of a home table."""

from functools import partial

from game.money import dollars, signed_dollars
from game.play import wording
from game.play.commands import Misdeal
from game.play.evening import Obstacle
from scenes.home.absent import ask_to_act_for
from scenes.home.client import Client
from scenes.home.roster import options_of
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.dialog import ask, dismiss, tell
from scenes.shell.pause import Pause, PauseEntry
from scenes.stage import palette
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command


def pause_at(app: App, client: Client, ask_to_end: Command) -> Pause:
    seen, plan = client.seen, client.table.plan
    options = PauseEntry("pass-and-play", "Table options", lambda: app.stack.push(options_of(app, client)))
    entries = [] if plan.challenge else [options]
    if plan.options.coach or not plan.is_game_night:
        hands = app.club.reviews.seen_up_to(client.table.last_hand_id)
        entries.append(
            PauseEntry("eye", "Reads and leaks", partial(app.open, to.Reads(hands, app.club.profile)))
        )
    for person in client.awaited_on_phones[:1]:
        entries.append(
            PauseEntry("play", f"Act for {person.name}", partial(ask_to_act_for, app, client, person))
        )
    if seen.may.misdeal:
        entries.append(PauseEntry("history", "Call a misdeal", partial(_ask_about_a_misdeal, app, client)))
    if plan.is_game_night:
        entries.append(
            PauseEntry("phone", "Phones" if app.phones else "Use phones", partial(app.open, to.Lobby()))
        )
        entries.append(PauseEntry("chart", "End the evening", ask_to_end))
        return Pause(app, "Everyone’s cards stay face down", entries)
    if plan.challenge:
        note = "Every hand is saved, so you can leave and come back"
        over = seen.evening.obstacle is Obstacle.OVER
        return Pause(app, note, [*entries, PauseEntry("chart", "Finish" if over else "Give up", ask_to_end)])
    chair = seen.evening.seating.chair_of(seen.evening.person.id)
    net = seen.stack_of(chair.player.id) - chair.bought_in
    note = f"{signed_dollars(net)} at this table · Bought in for {dollars(chair.bought_in)}"
    if seen.evening.is_freeze_out:
        note = wording.terms(plan)
    return Pause(app, note, [*entries, PauseEntry("chart", "Leave the table", ask_to_end)])


def _ask_about_a_misdeal(app: App, client: Client) -> None:
    def call_off() -> None:
        if client.send(Misdeal()):
            tell(app, "Too late for a misdeal", "Nobody has a decision left to make, so this hand stands.")

    body = "Every chip goes back, no card is shown, and the same dealer deals again. It stays on record."
    offers = [dismiss(), Offer("Misdeal", Shortcut.CONFIRM, palette.FOLD, call_off)]
    ask(app, "Call this hand off?", body, offers)
