"""The host's panel between hands: the seats, the stakes, the games and the last round."""

from functools import partial

from msgspec.structs import replace

from game.home import Rules
from game.home import wording as rule_words
from game.home.rules import MAX_SEATS
from game.home.seating import Chair, Player
from game.money import dollars, signed_dollars
from game.play import hosting, wording
from game.play.commands import Command, For, LastRound, Leave, SetOptions, SitOut
from game.play.evening import Evening
from game.play.plan import Options
from scenes.home.client import Client
from scenes.home.questions import Newcomer, NewName, NewSeat, NewStakes, TopUp
from scenes.shell.app import App
from scenes.shell.dialog import Dialog, dismiss
from scenes.shell.form_scene import FormScene
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import around
from scenes.stage.shapes import STRIPE
from scenes.stage.shortcuts import PEEKS, Shortcut
from scenes.tables.home.game_choice import AllowedGames
from scenes.tables.home.options import TableOptions
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Boxed, Centered, Column, Part, Row, Space, rule
from scenes.widgets.parts import Name, Paragraph, Text, label, note, panel, portrait


def options_of(app: App, client: Client) -> TableOptions:
    def change(options: Options) -> None:
        client.send(SetOptions(options))

    return TableOptions(app, lambda: client.table.plan.options, change, client.table.plan.is_game_night)


class Roster(FormScene):
    overlay = True
    area = around((800, 450), 1400, 800)

    def __init__(self, app: App, client: Client) -> None:
        super().__init__(app)
        self._client = client
        self.problem = ""

    def content(self) -> Part:
        evening = self._client.seen.evening
        height = max(640, 144 + 72 * len(evening.seating.chairs))
        return Centered(Row(self._seats(evening).share(), self._table(evening).wide(380)).tall(height))

    def _seats(self, evening: Evening) -> Part:
        form, chairs, may_join = self.form, evening.seating.chairs, self._client.seen.may.join
        rows = [self._row(evening, chair) for chair in chairs]

        def add(words: str, *, bot: bool) -> Part:
            return form.button(
                words, lambda: self._ask(Newcomer(self.app, self._client, bot=bot)), "plus", enabled=may_join
            )

        closed = "" if evening.open_to_newcomers else "Entry is closed."
        footer = Row(
            evening.plan.is_game_night and add("Add a person", bot=False),
            add("Add a bot", bot=True),
            note(self.problem or closed, palette.BAD if self.problem else palette.SECONDARY, "right").share(),
        )
        return panel(
            "Seats", Column(*rows, gap=6), Space(), footer, aside=f"{len(chairs)} of {MAX_SEATS} taken"
        )

    def _row(self, evening: Evening, chair: Chair) -> Part:
        form, app, client, player = self.form, self.app, self._client, chair.player
        kind = f"{player.level.title()} bot" if player.level else "Person"
        if chair.on_phone:
            kind = "On a phone"
        elif player.is_person and evening.plan.is_game_night:
            kind = f"Peek key {app.settings.keymap[PEEKS[chair.peek_key]]}"
        state = "Out" if player.id in evening.knocked_out else "Sitting out" * chair.sitting_out
        net = note(signed_dollars(chair.net), palette.of_result(chair.net), "right")
        may_top_up = evening.rebuy_range(player.id) is not None
        may_sit_out = hosting.may_sit_out(evening, player.id)
        may_leave = not hosting.objection_to_leaving(evening, player.id)
        sit = partial(self._send, For(player.id, SitOut(not chair.sitting_out)))
        buttons = (
            ("Rename", lambda: self._ask(NewName(app, client, player)), True),
            ("Move", lambda: self._ask(NewSeat(app, client, player)), True),
            (wording.rebuy_verb(chair.stack), partial(self._top_up, player), may_top_up),
            ("Sit in" if chair.sitting_out else "Sit out", sit, may_sit_out),
            ("Leave", partial(self._ask_to_leave, player), may_leave),
        )
        row = Row(
            portrait(player.avatar, 52, 0.6 * (chair.sitting_out or not chair.stack)),
            Column(
                Name(player.name, fonts.semibold(20)), note(" · ".join(filter(None, (kind, state)))), gap=0
            ).share(),
            Column(
                Text(dollars(chair.stack), fonts.bold(21), palette.MONEY, "right"),
                not evening.is_freeze_out and net,
                gap=0,
            ).wide(130),
            Space(4),
            *(form.button(words, command, enabled=enabled).wide(100) for words, command, enabled in buttons),
            gap=8,
        )
        return Boxed(row, STRIPE, (0, 10)).tall(66)

    def _table(self, evening: Evening) -> Part:
        form, plan, last = self.form, evening.plan, evening.last_hand
        games = evening.games
        choosing = f"Dealer’s choice of {len(games)} games" if games[1:] else games[0].name
        last_round = "Everyone deals once more." if last is None else f"The evening ends after hand {last}."
        return panel(
            "The table",
            label("Stakes"),
            Paragraph(rule_words.stakes(games[0])),
            form.button("Change the stakes", lambda: self._ask(NewStakes(self.app, self._client))),
            rule(),
            label("Games"),
            Paragraph(choosing),
            form.button("Choose the games", self._choose_games),
            form.button(f"Only {plan.rules.title}", partial(self._set_games, ()))
            if plan.options.games
            else None,
            rule(),
            label("Last round"),
            Paragraph(last_round),
            form.button(
                "Call the last round" if last is None else "Play on",
                partial(self._send, LastRound(last is None)),
            ),
            rule(),
            form.button("Table options", lambda: self._ask(options_of(self.app, self._client)), "settings"),
            Space(),
            form.actions(Offer("Done", "Esc", palette.RAISE, self.back)),
            gap=9,
        )

    def _ask(self, question: Scene) -> None:
        self.problem = ""
        self.app.stack.push(question)

    def _send(self, command: Command) -> None:
        refusal = self._client.send(command)
        self.problem = wording.REFUSALS[refusal] if refusal else ""

    def _choose_games(self) -> None:
        allowed = self._client.table.plan.options.games
        self._ask(AllowedGames(self.app, allowed, self._set_games))

    def _set_games(self, games: tuple[Rules, ...]) -> None:
        self._send(SetOptions(replace(self._client.table.plan.options, games=games)))

    def _top_up(self, player: Player) -> None:
        if bounds := self._client.seen.evening.rebuy_range(player.id):
            self._ask(TopUp(self.app, self._client, player, bounds))

    def _ask_to_leave(self, player: Player) -> None:
        leave = Offer("Leave", Shortcut.CONFIRM, palette.FOLD, partial(self._send, For(player.id, Leave())))
        body = wording.leaving(self._client.seen.evening, player.id)
        self._ask(Dialog(self.app, f"Take {player.name} off the table?", body, [dismiss(), leave]))
