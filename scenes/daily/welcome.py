"""A day that is still to play: its game, its company, and the rest of its week."""

from datetime import date, timedelta

from game.bots.characters import CHARACTERS_BY_NAME
from game.home import wording
from game.home.seating import Player
from game.layouts import CROSS
from game.play.daily.deal import company_of, rules_of
from game.ranking import Wild
from scenes.daily.figures import on_felt
from scenes.stage import fonts, palette
from scenes.stage.shapes import STRIPE
from scenes.tables.home.diagram import reveal_order
from scenes.widgets.layout import Boxed, Column, Part, Row, Space, grid
from scenes.widgets.parts import (
    CHECKED_TILE,
    PLAIN_TILE,
    Paragraph,
    Text,
    label,
    labeled,
    note,
    panel,
    portrait,
)


def welcome(day: date) -> Part:
    rules = rules_of(day)
    lines = wording.lines_sentence(rules) * (rules.layout != CROSS.name)
    twist = lines if rules.wild is Wild.NONE else wording.wild_sentence(rules)
    sentences = (
        wording.use_sentence(rules),
        wording.split_sentence(rules) if rules.plays_low else twist,
        f"{wording.rounds_sentence(rules)} {wording.betting_sentence(rules)}",
    )
    game = Column(
        label(f"{day:%A}’s game", palette.BRASS),
        Text(rules.title, fonts.serif(46)),
        Text(f"Ten hands · {wording.stakes(rules)}", fonts.semibold(20), palette.MONEY),
        Space(8),
        Column(*(Paragraph(each, fonts.regular(20)) for each in sentences if each), gap=14).share(),
        gap=4,
    )
    diagram = reveal_order(rules)
    sunday = day - timedelta(day.isoweekday() % 7)
    week = (_weekday(sunday + timedelta(later), day) for later in range(7))
    return panel(
        "",
        Row(diagram.wide(380), Column(game.share()).share(), gap=28).share(),
        labeled("At the table", grid(map(_opponent, company_of(day)), 3), gap=8),
        labeled("The game changes through the week", grid(week, 7, 8), gap=8),
        gap=20,
    )


def invitation(*, counts: bool) -> Part:
    title, words = (
        ("Can you beat par?", "Expert has played your seat and your cards. Only your first try counts.")
        if counts
        else (
            "Play it for practice",
            "The cards and the par are those of the day itself. Only a day’s own try goes on the calendar.",
        )
    )
    return on_felt(
        Column(
            label("Today" if counts else "A past day", palette.MONEY),
            Text(title, fonts.serif(36)),
            Paragraph(words, fonts.regular(19), palette.ON_FELT),
            gap=4,
        ).share()
    )


def _opponent(player: Player) -> Part:
    words = Column(
        Row(Text(player.name, fonts.bold(20)), note(str(player.level).title()), Space(), gap=8),
        Paragraph(CHARACTERS_BY_NAME[player.name].description, fonts.regular(16), palette.SECONDARY),
        gap=2,
    )
    return Boxed(Row(portrait(player.avatar, 72), words.share()), STRIPE, (10, 14)).tall(108)


def _weekday(day: date, chosen: date) -> Part:
    color, box = (palette.MONEY, CHECKED_TILE) if day == chosen else (palette.SECONDARY, PLAIN_TILE)
    name = Text(rules_of(day).title, fonts.semibold(17), align="center")
    return Boxed(Column(label(f"{day:%a}", color, "center"), name, gap=2), box, (12, 6))
