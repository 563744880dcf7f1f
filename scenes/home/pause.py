"""The pause menu of a home table."""

from game.money import dollars, signed_dollars
from scenes.home.host import TableHost
from scenes.shell.pause import Pause, PauseEntry
from scenes.tables.home.options import TableOptions
from scenes.widgets.buttons import Command


def pause_at(scene: TableHost, ask_to_end: Command) -> Pause:
    app, table, view = scene.app, scene.table, scene.stage.view
    if table.plan.is_game_night:

        def open_options() -> None:
            app.stack.push(TableOptions(app, lambda: table.plan.options, table.set_options))

        entries = [
            PauseEntry("pass-and-play", "Table options", open_options),
            PauseEntry("chart", "End the evening", ask_to_end),
        ]
        return Pause(app, "Everyone’s cards stay face down", entries)
    chair = table.seating.chair_of(table.person.id)
    # The table's own figure may be ahead of the screen, and would give away how the hand ends.
    stacks = dict(zip(view.players, view.stacks, strict=True))
    net = stacks.get(chair.player.id, chair.stack) - chair.bought_in
    note = f"{signed_dollars(net)} at this table · Bought in for {dollars(chair.bought_in)}"
    return Pause(app, note, [PauseEntry("chart", "Leave the table", ask_to_end)])
