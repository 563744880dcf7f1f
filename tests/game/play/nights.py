"""Closed game nights with given results, made without playing them."""

from game.home import Rules
from game.home.seating import Chair, Player, Seating
from game.play.evening import Evening
from game.play.plan import Plan
from game.records.tables import SavedTable, TableKind, TableSummary

START, HOUR = 1_780_056_000, 3600  # noon on 29 May 2026, in Greenwich


def close_night(club, hours, nets):
    """`nets` are dollars by name; a name ending in `bot` is a bot's. It lasts an hour, from `hours` on."""
    players = [
        Player(name, name, 1 + sum(name.encode()) % 12, "novice" if name.endswith("bot") else None)
        for name in nets
    ]
    chairs = (
        Chair(each, 200_00 + round(100 * nets[each.name]), 200_00, at) for at, each in enumerate(players)
    )
    evening = Evening(Plan(Rules(), tuple(players), 200_00), Seating(tuple(chairs), 0), 12)
    table = SavedTable(club._store, None)
    table.save(TableSummary(TableKind.GAME_NIGHT, "Iron Cross", 5_00, 12, 0, False), evening)
    began = START + hours * HOUR
    club._store.execute("UPDATE tables SET began = ?, ended = ? WHERE id = ?", began, began + HOUR, table._id)
    table.close()
