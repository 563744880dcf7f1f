"""The pause menu of a home table."""

from typing import TYPE_CHECKING

from game.money import dollars, signed_dollars
from scenes.home.options import TableOptions
from scenes.pause import Entry, Pause

if TYPE_CHECKING:
    from scenes.home.table import HomeScene


def pause_at(scene: "HomeScene") -> Pause:
    app, table, view = scene.app, scene.table, scene.stage.view
    if table.plan.is_game_night:

        def open_options() -> None:
            app.stack.push(TableOptions(app, lambda: table.plan.options, table.set_options))

        entries = [
            Entry("pass-and-play", "Table options", open_options),
            Entry("chart", "End the evening", scene.between.ask_to_end),
        ]
        return Pause(app, "Everyone’s cards stay face down", entries)
    chair = table.seating.chair_of(table.person.id)
    # The table's own figure may be ahead of the screen, and would give away how the hand ends.
    stacks = dict(zip(view.players, view.stacks, strict=True))
    net = stacks.get(chair.player.id, chair.stack) - chair.bought_in
    note = f"{signed_dollars(net)} at this table · Bought in for {dollars(chair.bought_in)}"
    return Pause(app, note, [Entry("chart", "Leave the table", scene.between.ask_to_end)])
