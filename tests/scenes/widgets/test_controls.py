import inspect
import re
import sys

import pygame


def test_a_click_beside_the_menu_leaves_its_row_lit(game):
    game.press("down")
    lit = game.scene.ui.focused
    game.click_at((700, 40))
    assert lit is not None
    assert game.scene.ui.focused is lit


def test_a_pointer_moves_the_menus_focus_only_when_it_moves(game):
    lit, row = game.scene.ui.focused, game.control("Practice")
    moved = game.pointer(pygame.MOUSEMOTION, row.area.center)
    game.step(pygame.Event(pygame.MOUSEMOTION, moved.dict | {"rel": (0, 0)}))
    assert game.scene.ui.focused is lit
    game.step(moved)
    assert game.scene.ui.focused is row


def test_nothing_overrides_or_calls_a_private_method_of_pygame_gui():
    modules = [module for name, module in sys.modules.items() if name.startswith("scenes.")]
    kinds = {kind for module in modules for kind in vars(module).values() if inspect.isclass(kind)}
    checked = []
    for kind in (kind for kind in kinds if kind.__module__.startswith("scenes.")):
        bases = [base for base in kind.__mro__ if base.__module__.startswith("pygame_gui")]
        if private := {name for base in bases for name in vars(base) if re.fullmatch(r"_[a-z]\w*", name)}:
            checked.append(kind.__name__)
            assert private & set(re.findall(r"\w+", inspect.getsource(kind))) == set(), kind
    assert {"Controls", "Button", "Field", "Slider"} <= set(checked)
