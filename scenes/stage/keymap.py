"""Which key each shortcut is on, and why it may not go on another. A key is known by its cap."""

from collections.abc import Collection
from enum import Enum, auto
from functools import lru_cache
from string import ascii_uppercase, digits

import pygame

from scenes.stage.shortcuts import Key, Shortcut, When

Changes = tuple[tuple[str, str], ...]  # a shortcut's name and its cap, for each that is off its default

FUNCTION_KEYS = {getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)}
_CAPS = {
    **{ord(cap.lower()): cap for cap in ascii_uppercase + digits + "[];',./\\`"},
    **FUNCTION_KEYS,
    pygame.K_SPACE: "Space",
    pygame.K_MINUS: "−",
    **dict.fromkeys((pygame.K_EQUALS, pygame.K_PLUS), "+"),
    **dict.fromkeys((pygame.K_DELETE, pygame.K_BACKSPACE), "Del"),
}
_FOR_GETTING_AROUND = {
    pygame.K_RETURN: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "Page Up",
    pygame.K_PAGEDOWN: "Page Down",
}
_DRILL = When.LINE_DRILL | When.WINNER_DRILL | When.OTHER_DRILL


class Reserved(Enum):
    """Why a key is not to be had, other than that a shortcut is on it."""

    UNKNOWN = auto()
    GETTING_AROUND = auto()
    AMOUNTS = auto()
    ROUNDS = auto()
    ANSWERS = auto()
    CARDS = auto()
    TEXT = auto()  # full screen works in a text field too


_RESERVED: dict[Reserved, tuple[Collection[str], When]] = {
    Reserved.GETTING_AROUND: (_FOR_GETTING_AROUND.values(), ~When(0)),
    Reserved.AMOUNTS: ({*digits, "."}, When.SOLO_BET),
    Reserved.ROUNDS: ({*digits}, When.REPLAY),
    Reserved.ANSWERS: ({*digits}, _DRILL),
    Reserved.CARDS: ({*digits, *"TJQKACDHS", "Del"}, When.TYPING_CARDS),
}


def cap_of(code: int) -> str:
    """Empty for a key that the game has no use for."""
    return _CAPS.get(code) or _FOR_GETTING_AROUND.get(code, "")


class Keymap:
    def __init__(self, changes: Changes = ()) -> None:
        changed = dict(changes)
        self._caps = {each: changed.get(each.name, each.default) for each in Shortcut}

    def __getitem__(self, key: Key) -> str:
        return key if isinstance(key, str) else self._caps[key]

    def on(self, cap: str) -> list[Shortcut]:
        return [each for each, own in self._caps.items() if own == cap]

    def obstacle(self, shortcut: Shortcut, cap: str) -> Shortcut | Reserved | None:
        """What keeps this shortcut off this key."""
        for reason, (caps, when) in _RESERVED.items():
            if cap in caps and when & shortcut.when:
                return reason
        if cap not in _CAPS.values():
            return Reserved.UNKNOWN
        if shortcut is Shortcut.FULL_SCREEN and cap not in FUNCTION_KEYS.values():
            return Reserved.TEXT
        rivals = (each for each in self.on(cap) if each is not shortcut and each.when & shortcut.when)
        return next(rivals, None)

    def changes_with(self, shortcut: Shortcut, cap: str) -> Changes:
        caps = self._caps | {shortcut: cap}
        return tuple((each.name, own) for each, own in caps.items() if own != each.default)


keymap_of = lru_cache(4)(Keymap)


def sound_changes(saved: object) -> Changes:
    """Those that the Keys page would allow. One that falls back may put another in its way, and so on."""
    caps: dict[str, str] = {}
    for each in saved if isinstance(saved, list) else ():
        match each:
            case [str(name), str(cap)] if name in Shortcut.__members__:
                caps[name] = cap
    while True:
        keymap = Keymap(tuple(caps.items()))
        refused = [name for name, cap in caps.items() if keymap.obstacle(Shortcut[name], cap)]
        if not refused:
            return tuple(caps.items())
        del caps[refused[-1]]
