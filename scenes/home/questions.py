"""What the host is asked when changing a table: a name, an amount, a seat or the stakes."""

from collections.abc import Callable
from functools import partial

from game.errors import InputError
from game.home.seating import Player, Seating
from game.money import dollars, parse_amount, short_dollars
from game.names import parse_name
from game.play import hosting, wording
from game.play.commands import Command, For, Join, Rebuy, Refusal, Rename, Reseat, SetStakes
from game.play.plan import TableStakes, with_own_face
from game.records.profiles import free_avatar, profile_id_of
from scenes.home.client import Client
from scenes.shell.app import App
from scenes.shell.form_scene import FormDialog
from scenes.stage import fonts, palette
from scenes.stage.shapes import DARK_TILE, Box
from scenes.tables.home.stakes_form import StakesForm
from scenes.widgets.action_bar import Offer
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Centered, Column, Maybe, Part, Row, Space
from scenes.widgets.parts import Paragraph, Text, labeled, note, panel, portrait

_FELT = Box(*palette.GREEN_FELT[:2], radius=40, edge="#5B2F18", edge_width=4)
_CHOSEN = DARK_TILE._replace(edge=palette.MONEY, edge_width=2)


class _Question(FormDialog):
    """It closes once the table has accepted the answer."""

    width = 620

    def __init__(self, app: App, client: Client, title: str, verb: str) -> None:
        super().__init__(app)
        self.client, self.evening = client, client.seen.evening
        self._title, self._verb = title, verb

    def parts(self) -> list[Maybe]:
        raise NotImplementedError

    def answer(self) -> None:
        """Tell the table. Raises InputError if that cannot be done."""
        raise NotImplementedError

    def send(self, command: Command) -> None:
        _raise_for(self.client.send(command))

    def field(self, title: str, attribute: str, hint: str = "") -> Part:
        def typed(text: str) -> None:
            setattr(self, attribute, text)
            self.problem = ""

        return labeled(title, self.form.field(title, getattr(self, attribute), typed), hint and note(hint))

    def content(self) -> Part:
        parts = self.parts()
        offers = (
            Offer("Cancel", "Esc", palette.PLAIN, self.back),
            Offer(self._verb, "Enter", palette.RAISE, partial(self.attempt, self.answer), 1.5),
        )
        problem = Paragraph(self.problem, fonts.NOTE, palette.BAD).tall(24)
        return Centered(panel(self._title, *parts, problem, self.form.actions(*offers)).wide(self.width))


class NewName(_Question):
    def __init__(self, app: App, client: Client, player: Player) -> None:
        super().__init__(app, client, f"Rename {player.name}", "Rename")
        self._player, self.name = player, player.name
        self.form.focus("New name")

    def parts(self) -> list[Maybe]:
        return [
            self.field("New name", "name", "Their profile and history take it too." * self._player.is_person)
        ]

    def answer(self) -> None:
        player, club, name = self._player, self.app.club, parse_name(self.name)
        if player.is_person and (namesake := club.person_named(name)) and namesake.id != player.id:
            raise InputError(f"There is already a profile named {namesake.name}.")
        self.send(Rename(player.id, name))
        if player.is_person:
            club.edit_profile(profile_id_of(player), name=name)


class TopUp(_Question):
    def __init__(self, app: App, client: Client, player: Player, bounds: tuple[int, int]) -> None:
        stack = client.seen.stack_of(player.id)
        verb = wording.rebuy_verb(stack)
        super().__init__(app, client, f"{verb}: {player.name}", verb)
        self._player, self._bounds, self._stack = player, bounds, stack
        to_a_buy_in = self.evening.plan.buy_in - stack
        self.amount = short_dollars(to_a_buy_in if to_a_buy_in >= bounds[0] else bounds[1])
        self.form.focus("Amount")

    def parts(self) -> list[Maybe]:
        return [self.field("Amount", "amount", f"{_span(self._bounds)}, on top of {dollars(self._stack)}")]

    def answer(self) -> None:
        self.send(For(self._player.id, Rebuy(_amount_within(self.amount, self._bounds))))


class NewSeat(_Question):
    def __init__(self, app: App, client: Client, player: Player) -> None:
        super().__init__(app, client, f"Move {player.name}", "Move")
        self._player = player
        self._old = self.position = self.evening.seating.chair_of(player.id).position

    def parts(self) -> list[Maybe]:
        seating = self.evening.seating.with_moved(self._player.id, self.position)
        choose = partial(setattr, self, "position")
        return [
            _seat_picker(self.form, seating, self.position, choose, any_seat=True),
            note("Pick a free seat, or someone to change places with."),
        ]

    def answer(self) -> None:
        if self.position != self._old:
            self.send(Reseat(self._player.id, self.position))


class Newcomer(_Question):
    """The seat and the buy-in follow the name, which may be that of one who left."""

    def __init__(self, app: App, client: Client, *, bot: bool) -> None:
        self._bot = hosting.bot_to_join(client.seen.evening) if bot else None
        super().__init__(app, client, f"Add {self._bot.name}" if self._bot else "Add a person", "Sit down")
        gone = [chair.player for chair in self.evening.seating.departed if chair.player.is_person]
        self._returning = gone[-3:] if self.evening.open_to_leavers and not bot else []
        self.name = self.buy_in = ""
        self._chosen: int | None = None
        self._filled_for: str | None = None
        self.form.focus("Buy-in" if bot else "Name")

    def parts(self) -> list[Maybe]:
        player, evening, form = self._player, self.evening, self.form
        usual_for = player.id if player.id in evening.seating.everyone else ""
        if usual_for != self._filled_for:
            self._filled_for, self.buy_in = usual_for, short_dollars(hosting.usual_buy_in(evening, player.id))
        bounds, before = hosting.buy_in_range(evening, player.id), evening.seating.everyone.get(player.id)
        hint = _span(bounds) + (f", on top of {dollars(before.stack)}" if before and before.stack else "")
        seating = evening.seating
        if not seating.seats(player.id):
            seating = seating.joined_by(player, 0, self._position)
        back = (
            form.button(f"{each.name} is back", partial(setattr, self, "name", each.name))
            for each in self._returning
        )
        return [
            Row(
                not self._bot and self.field("Name", "name", "A new name makes a profile.").share(),
                not evening.is_freeze_out and self.field("Buy-in", "buy_in", hint).share(),
                top=True,
            ),
            evening.is_freeze_out and note(wording.terms(evening.plan)),
            Row(*back, Space()) if self._returning else None,
            _seat_picker(form, seating, self._position, partial(setattr, self, "_chosen")),
        ]

    def answer(self) -> None:
        if not self._bot:
            parse_name(self.name)
        player = self._player
        buy_in = _amount_within(self.buy_in, hosting.buy_in_range(self.evening, player.id))
        # Asked first, so that a refusal leaves no profile behind.
        _raise_for(hosting.join(self.evening, Join(player, self._position, buy_in)))
        self.send(Join(self._bot or self.app.club.enroll(player), self._position, buy_in))

    @property
    def _player(self) -> Player:
        try:
            name = parse_name(self.name)
        except InputError:
            name = ""
        seated = self.evening.seating.players
        person = self.app.club.person_named(name) or Player("newcomer", name, free_avatar(seated))
        return self._bot or with_own_face(person, seated)

    @property
    def _position(self) -> int:
        return self.evening.seating.position_for(self._player.id) if self._chosen is None else self._chosen


class NewStakes(_Question):
    width = 860

    def __init__(self, app: App, client: Client) -> None:
        title = "Stakes of the first level" if client.seen.evening.is_freeze_out else "Stakes"
        super().__init__(app, client, title, "Change the stakes")
        self._stakes = StakesForm(TableStakes.of(self.evening.plan.rules))

    def parts(self) -> list[Maybe]:
        self.problem = self._stakes.problem
        return [self._stakes.part(self.form)]

    def answer(self) -> None:
        if self._stakes.problem:
            raise InputError(self._stakes.problem)
        if self._stakes.stakes != TableStakes.of(self.evening.plan.rules):
            self.send(SetStakes(self._stakes.stakes))


def _seat_picker(
    form: Form, seating: Seating, chosen: int, choose: Callable[[int], object], *, any_seat: bool = False
) -> Part:
    """The table from above, with the player where they would sit."""
    players = {chair.position: chair.player for chair in seating.chairs}

    def seat(position: int) -> Part:
        player = players.get(position)
        name = Text(player.name, fonts.semibold(18)) if player else note("Free", align="center")
        row = Row(portrait(player.avatar, 36) if player else None, name.share(), gap=8)
        if player and not (any_seat or position == chosen):
            return Boxed(row, None, (0, 10)).wide(160).tall(52)
        tile = Boxed(row, _CHOSEN if position == chosen else DARK_TILE, (0, 10))
        return form.pressable(tile, f"Seat {position + 1}", partial(choose, position)).wide(160).tall(52)

    top = Row(Space(30), seat(3), Space(), seat(4), Space(), seat(5), Space(30), gap=0)
    middle = Row(seat(2), Boxed(Space(), _FELT).tall(80), seat(6))
    bottom = Row(Space(30), seat(1), Space(), seat(0), Space(), seat(7), Space(30), gap=0)
    return labeled("Seat", Column(top, middle, bottom, gap=8))


def _span(bounds: tuple[int, int]) -> str:
    return f"{short_dollars(bounds[0])} to {short_dollars(bounds[1])}"


def _amount_within(typed: str, bounds: tuple[int, int]) -> int:
    amount = parse_amount(typed, allow_zero=True)
    if not bounds[0] <= amount <= bounds[1]:
        raise InputError(f"This table allows {_span(bounds)}.")
    return amount


def _raise_for(outcome: object) -> None:
    if isinstance(outcome, Refusal):
        raise InputError(wording.REFUSALS[outcome])
