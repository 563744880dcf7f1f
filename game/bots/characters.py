"""The people at the table."""

from msgspec import Struct

from game.bots.style import Style


class Character(Struct, frozen=True):
    name: str
    avatar: int
    description: str
    level: str
    style: Style


# The first five are the default table.
CHARACTERS = (
    Character("Walter", 2, "Came to see the middle card, and will.", "novice", Style(loose=1, bold=-0.3)),
    Character("Priya", 3, "Studies your habits, then charges for them.", "expert", Style()),
    Character(
        "Marcus", 4, "Bets first and counts the odds later.", "regular", Style(loose=0.4, bold=0.8, bluff=0.4)
    ),
    Character("Ingrid", 5, "Patient. When she raises, believe her.", "regular", Style(loose=-0.2, bold=-0.4)),
    Character("Sal", 6, "Never met a pot he couldn’t build.", "novice", Style(loose=0.6, bold=1)),
    Character("June", 7, "Plays by the numbers and rarely bluffs.", "regular", Style(loose=0.2, bluff=-0.1)),
    Character("Odette", 8, "Checks her best hands and lets you bet.", "expert", Style(trap=1)),
    Character("Samira", 9, "Leans on anyone who shows weakness.", "expert", Style(bold=0.6, bluff=0.8)),
    Character("Declan", 10, "Sure you’re bluffing, and pays to find out.", "regular", Style(loose=1)),
    Character("Mabel", 11, "Happy to call, too polite to raise.", "novice", Style(loose=0.4, bold=-1)),
    Character("Tess", 12, "Bluffs for the fun of it.", "novice", Style(loose=-0.5, bluff=1)),
)
CHARACTERS_BY_NAME = {character.name: character for character in CHARACTERS}
