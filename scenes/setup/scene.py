"""The set-up screen: game, stakes and seats. Enter starts the table from any step."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.casino import PayTable
from game.errors import InputError
from game.home import Rules
from game.money import dollars
from game.play.plan import Options, Plan
from game.records.profiles import profile_id_of
from game.records.tables import TableKind
from scenes.setup.editor import RulesEditor
from scenes.setup.games import GamesStep
from scenes.setup.seats import SeatsStep
from scenes.setup.stakes import StakesStep
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.dialog import ask, dismiss, tell
from scenes.shell.form_scene import PageScene
from scenes.stage import fonts, palette
from scenes.stage.room import TableShape
from scenes.stage.shapes import Box
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home import layout
from scenes.tables.home.options import TableOptions
from scenes.tables.home.stakes_form import coins, lively_ante
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Boxed, Column, Part, Row, Space, rule
from scenes.widgets.parts import Paragraph, Text, label

Step = GamesStep | StakesStep | SeatsStep


class SetupScene(PageScene):
    """It opens on the last table of a kind. The people seated decide which kind the new one is."""

    header_area = FRect(300, 14, 1124, 60)

    def __init__(
        self,
        app: App,
        kind: TableKind = TableKind.SOLO,
        plan: Plan | None = None,
        keep: Callable[[Plan], object] | None = None,
    ) -> None:
        super().__init__(app)
        plan, self._keep = plan or app.club.next_plan(kind), keep
        self._kind, self._options = kind, plan.options
        self._stakes: StakesStep = StakesStep(plan, lambda: self._games.rules)
        self._games: GamesStep = GamesStep(app, plan.rules, plan.options.games, self._edit, self._stakes.take)
        self._seats = SeatsStep(
            plan.players, app.club.person_named, self._open_options, partial(self._start, phones=True)
        )
        self._steps: tuple[Step, ...] = (self._games, self._stakes, *([] if keep else [self._seats]))
        self._step: Step = self._games
        self._past = [] if keep else app.club.past_evenings(kind)
        self._is_open = not keep and any(table.kind is kind for table in app.club.open_tables())
        self.close_button.command = super().back  # it leaves from any step

    @property
    def unsaved_work(self) -> str:
        return "the names that you typed" if self._seats.has_typed_names else ""

    @property
    def next_backdrops(self) -> tuple[TableShape | None, ...]:
        return (layout.TABLE,)

    def back(self) -> None:
        if number := self._steps.index(self._step):
            self._go_to(self._steps[number - 1])
        else:
            super().back()

    def uncovered(self) -> None:
        self._games.restock()

    def take_file(self, contents: Rules | PayTable) -> bool:
        return isinstance(contents, Rules) and self._edit().take_file(contents)

    def titles(self) -> tuple[str, str]:
        return "Set up the table", "Play money only"

    def header_content(self) -> Part:
        form, links = self.header, []
        if self._is_open:
            links.append(form.button("Back to the table", partial(self._resume, self._kind), "play"))
        if self._past:
            links.append(
                form.button("Standings", partial(self.app.open, to.Standings(self._past[-1])), "chart")
            )
        dash = None if links else rule(palette.BRASS, 0.35).wide(44)
        steps = [part for step in self._steps for part in (dash, self._step_button(step).wide(240))]
        return Row(Space(), *steps[1:], Space(), *links, gap=8)

    def _step_button(self, step: Step) -> Part:
        here, number = step is self._step, str(self._steps.index(step) + 1)
        mark = Text(number, fonts.bold(19), palette.ON_BRASS if here else palette.SECONDARY, "center")
        disk = Boxed(mark, Box(palette.BRASS) if here else Box(edge=palette.DARK_BRASS)).wide(36).tall(36)
        color = palette.BAD if step.problem else palette.MONEY if here else palette.SECONDARY
        words = Column(
            Text(step.title, fonts.serif(21), palette.TEXT if here else palette.SECONDARY).tall(25),
            Text("Needs a change" if step.problem else step.summary, fonts.regular(16), color),
            gap=0,
        )
        face = Boxed(Row(disk, words.share(), gap=11), padding=(6, 4, 6, 8))
        return self.header.pressable(face, step.title, partial(self._go_to, step))

    def content(self) -> Part:
        form, step = self.form, self._step
        self.help_topic = self._rules
        body, following = step.part(form), self._steps[self._steps.index(step) + 1 :]
        title, words = step.in_full
        told: Part = (
            Paragraph(step.problem, fonts.semibold(19), palette.BAD)
            if step.problem
            else Column(label(title, palette.BRASS), Paragraph(words, fonts.regular(19)), gap=3)
        )
        told = told if step.problem else self._ante_advice() or told
        # Back and Start come first, so that each stays the same button whether or not there is a Next.
        back = form.action(Offer("Back", "Esc", palette.PLAIN, self.back))
        start = form.action(Offer("Done" if self._keep else "Start", "Enter", palette.RAISE, self._start))
        onward = (
            form.action(
                Offer(f"Next: {each.title}", Shortcut.NEXT, palette.PLAIN, partial(self._go_to, each))
            ).wide(220)
            for each in following[:1]
        )
        footer = Row(back.wide(150), Boxed(told, padding=(0, 10)).share(), *onward, start.wide(400))
        return Column(body.share(), footer.tall(77))

    def _ante_advice(self) -> Part | None:
        stakes = self._stakes.stakes
        if not self._seats.are_strong or stakes.ante >= (ante := lively_ante(stakes.bet)):
            return None
        words = "Strong bots fold a lot for a small ante. A larger one gives them something to play for."
        take = self.form.button(f"Ante {coins(ante)}", partial(self._stakes.set_ante, ante), "plus")
        return Row(Paragraph(words, fonts.regular(18), palette.MONEY), take)

    @property
    def _rules(self) -> Rules:
        return self._stakes.stakes.on(self._games.rules)

    def _go_to(self, step: Step) -> None:
        self._step = step

    def _edit(self) -> RulesEditor:
        def use(rules: Rules) -> None:
            self._games.add(rules)
            self._go_to(self._games)

        self.app.stack.push(editor := RulesEditor(self.app, self._rules, use))
        return editor

    def _open_options(self) -> None:
        def change(options: Options) -> None:
            self._options = options

        self.app.stack.push(TableOptions(self.app, lambda: self._options, change, self._seats.people > 1))

    def _start(self, *, phones: bool = False) -> None:
        if faulty := next((step for step in self._steps if step.problem), None):
            self._go_to(faulty)
            return
        club, players = self.app.club, self._seats.players
        options = replace(self._options, games=self._games.allowed, freeze_out=self._stakes.is_freeze_out)
        try:
            plan = Plan(self._rules, players, options=options, **self._stakes.plan_fields)
        except InputError as error:
            tell(self.app, "This table cannot start", str(error))
            return
        if self._keep:
            self.close_then(partial(self._keep, plan))
            return
        kind = TableKind.GAME_NIGHT if phones else plan.kind
        go_on = partial(self.app.switch_to, to.Lobby(plan)) if phones else partial(self._sit_down, plan)
        if kind is TableKind.SOLO:
            club.switch_profile(profile_id_of(club.enroll(players[0])))
        still_open = next((table for table in club.open_tables() if table.kind is kind), None)
        if still_open is None:
            go_on()
            return
        if kind is TableKind.GAME_NIGHT:
            body = f"A game night is at hand {still_open.hand}. A new table ends that evening."
        else:
            folding = ", and folds the hand you are in" if still_open.mid_hand else ""
            body = (
                f"You have {dollars(still_open.stack)} at the {still_open.title} table. "
                f"A new table closes that one{folding}."
            )
        offers = [
            dismiss(),
            Offer("Return to it", Shortcut.REPLACE, palette.PLAIN, partial(self._resume, kind), 1.3),
            Offer("New table", "Enter", palette.RAISE, go_on, 1.3),
        ]
        ask(self.app, "A table is still open", body, offers)

    def _sit_down(self, plan: Plan) -> None:
        self.app.club.close_table(plan.kind)
        self.app.switch_to(to.Home(self.app.club.start_home(plan)))

    def _resume(self, kind: TableKind) -> None:
        if table := self.app.club.resume_home(kind):
            self.app.switch_to(to.Home(table))
