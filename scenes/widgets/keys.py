"""Which of the game's keys a key on the player's keyboard stands for. Every key passes through here."""

import string
import sys

import pygame

_NUM_PAD = {  # with Num Lock on, and with it off
    pygame.K_KP0: (pygame.K_0, pygame.K_INSERT),
    pygame.K_KP1: (pygame.K_1, pygame.K_END),
    pygame.K_KP2: (pygame.K_2, pygame.K_DOWN),
    pygame.K_KP3: (pygame.K_3, pygame.K_PAGEDOWN),
    pygame.K_KP4: (pygame.K_4, pygame.K_LEFT),
    pygame.K_KP5: (pygame.K_5, pygame.K_CLEAR),
    pygame.K_KP6: (pygame.K_6, pygame.K_RIGHT),
    pygame.K_KP7: (pygame.K_7, pygame.K_HOME),
    pygame.K_KP8: (pygame.K_8, pygame.K_UP),
    pygame.K_KP9: (pygame.K_9, pygame.K_PAGEUP),
    pygame.K_KP_PERIOD: (pygame.K_PERIOD, pygame.K_DELETE),
    pygame.K_KP_ENTER: (pygame.K_RETURN, pygame.K_RETURN),
    pygame.K_KP_PLUS: (pygame.K_PLUS, pygame.K_PLUS),
    pygame.K_KP_MINUS: (pygame.K_MINUS, pygame.K_MINUS),
}
_ON_A_US_KEYBOARD = {
    getattr(pygame, f"KSCAN_{name}"): ord(name.lower()) for name in string.ascii_uppercase + string.digits
}
_US_PUNCTUATION = {
    pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET,
    pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET,
    pygame.KSCAN_SEMICOLON: pygame.K_SEMICOLON,
    pygame.KSCAN_APOSTROPHE: pygame.K_QUOTE,
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
    pygame.KSCAN_SLASH: pygame.K_SLASH,
    pygame.KSCAN_BACKSLASH: pygame.K_BACKSLASH,
    pygame.KSCAN_GRAVE: pygame.K_BACKQUOTE,
}


def game_key(event: pygame.Event) -> int:
    """A letter, digit or mark is where the layout has it, or else where a US keyboard does."""
    key: int = event.key
    if key in _NUM_PAD:
        digit, movement = _NUM_PAD[key]
        locked = event.mod & pygame.KMOD_NUM and not event.mod & pygame.KMOD_SHIFT
        return digit if locked or sys.platform == "darwin" else movement  # a Mac has no Num Lock
    by_position = _ON_A_US_KEYBOARD.get(event.scancode) or (key > 127 and _US_PUNCTUATION.get(event.scancode))
    if by_position and key not in _ON_A_US_KEYBOARD.values() and not layout_has(by_position):
        return by_position
    return key


def layout_has(key: int) -> bool:
    """pygame's only way to ask: the wrapper looks a key up by its position, which is 0 if it has none."""
    positions = map(bool, range(len(pygame.key.get_pressed())))
    return pygame.key.ScancodeWrapper(positions)[key]
