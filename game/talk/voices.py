"""Each character's lines, which are in assets/talk."""

import tomllib
from collections.abc import Iterator
from functools import cache

import msgspec
from msgspec import Struct

from assets import FOLDER
from game.bots.characters import CHARACTERS_BY_NAME
from game.talk.occasions import Cue


class Remark(Struct, frozen=True):
    character: str
    cue: Cue
    number: int  # among the character's lines for the occasion

    @property
    def code(self) -> str:
        return f"{self.character}/{self.cue.topic}/{self.number}"

    @property
    def words(self) -> str:
        return voice_of(self.character)[self.cue.topic][self.number].format_map(_blanks(self.cue))


@cache
def voice_of(character: str) -> dict[str, tuple[str, ...]]:
    if character not in CHARACTERS_BY_NAME:
        return {}
    lines = tomllib.loads((FOLDER / "talk" / f"{character.lower()}.toml").read_text("utf-8"))
    return msgspec.convert(lines, dict[str, tuple[str, ...]])


def remarks_on(cue: Cue, character: str) -> Iterator[Remark]:
    """Without the lines that name a hand, if the cue has none."""
    for number, line in enumerate(voice_of(character).get(cue.topic, ())):
        if cue.hand is not None or "{hand}" not in line.lower():
            yield Remark(character, cue, number)


def _blanks(cue: Cue) -> dict[str, object]:
    hand = "" if cue.hand is None else cue.hand.with_article
    return {"hand": hand, "Hand": hand.capitalize(), "count": cue.count}
