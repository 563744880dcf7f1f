"""The people at the table."""

from msgspec import Struct


class Character(Struct, frozen=True):
    name: str
    avatar: int
    description: str
    level: str


# The first five are the default table.
CHARACTERS = (
    Character("Walter", 2, "Came to see the middle card, and will.", "novice"),
    Character("Priya", 3, "Studies your habits, then charges for them.", "expert"),
    Character("Marcus", 4, "Bets first and counts the odds later.", "regular"),
    Character("Ingrid", 5, "Patient. When she raises, believe her.", "regular"),
    Character("Sal", 6, "Never met a pot he couldn’t build.", "novice"),
    Character("June", 7, "Plays by the numbers and rarely bluffs.", "regular"),
    Character("Odette", 8, "Checks her best hands and lets you bet.", "expert"),
    Character("Samira", 9, "Leans on anyone who shows weakness.", "expert"),
    Character("Declan", 10, "Sure you’re bluffing, and pays to find out.", "regular"),
    Character("Mabel", 11, "Happy to call, too polite to raise.", "novice"),
    Character("Tess", 12, "Bluffs for the fun of it.", "novice"),
)
