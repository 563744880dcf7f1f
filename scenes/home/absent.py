"""What the host can do about a person on a phone who keeps the table waiting."""

from functools import partial

from game.home.seating import Player
from game.play.commands import ActBlind, For, SitOut
from scenes.home.client import Client
from scenes.shell.app import App
from scenes.shell.dialog import ask
from scenes.stage import palette
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.action_bar import Offer


def blind_offers(client: Client, person: Player) -> list[Offer]:
    """None of them depends on the person's cards."""
    seen = client.seen_by(person)
    may, act = seen.may, partial(client.send, ActBlind(person.id))
    sit_out = Offer(
        "Sit them out", Shortcut.SIT_OUT, palette.PLAIN, partial(client.send, For(person.id, SitOut()))
    )
    if not may.act:
        words = "Declare high" if may.declare else "Turn the next card" if may.pick else "Deal the first game"
        return [sit_out, Offer(words, Shortcut.CALL, palette.CALL, act, 1.3)]
    fold = Offer(
        "Fold", Shortcut.FOLD, palette.FOLD, partial(client.send, ActBlind(person.id, fold=True)), 0.7
    )
    return [
        sit_out,
        fold,
        Offer("Check", Shortcut.CALL, palette.CALL, None if seen.view.to_call else act, 0.7),
    ]


def ask_to_act_for(app: App, client: Client, person: Player) -> None:
    body = "Their cards stay face down, and the log says that the host acted for them."
    ask(app, f"Act for {person.name}?", body, blind_offers(client, person))
