from importlib.resources import files

import pygame
import pytest

from scenes.stage import fonts, system_fonts
from scenes.stage.system_fonts import Run, runs

SENTENCE = "Two hands against the pay table"


@pytest.mark.parametrize("size", range(9, 19))
def test_small_text_keeps_its_spacing_its_color_and_a_sharp_baseline(size):
    pygame.display.init()
    pygame.font.init()
    font = fonts.regular(size)
    true_width = fonts.width_of(SENTENCE, fonts.regular(200)) * size / 200
    assert fonts.width_of(SENTENCE, font) == pytest.approx(true_width, rel=0.025)
    image = fonts.rendered("EEE", font, "#C08040")
    assert image.get_bounding_rect(8).bottom == fonts.fit_text("EEE", font, 99, 1, False).ascent
    assert abs(pygame.surfarray.array3d(image) - (0xC0, 0x80, 0x40)).max() <= 4


def test_a_word_wider_than_the_line_is_carried_on_whole():
    pygame.font.init()
    path, font = "/home/someone" * 9, fonts.regular(20)
    first, *rest = fonts.wrapped(f"See {path}", font, 300)
    assert (first, "".join(rest), len(rest)) == ("See", path, 5)
    assert max(fonts.width_of(line, font) for line in rest) <= 300


@pytest.fixture
def installed(monkeypatch):
    """The system has one font: pygame_gui's Korean one."""
    path = str(files("pygame_gui") / "data" / "NotoSansKR-Regular.ttf")
    monkeypatch.setattr(system_fonts, "_installed", lambda: ["no such file", path])
    pygame.font.init()
    caches = system_fonts._lender, runs
    for cached in caches:
        cached.cache_clear()
    yield path
    for cached in caches:
        cached.cache_clear()


def test_only_letters_that_we_lack_are_borrowed(installed):
    found = runs("Zoë and 김 민수 \U00013000", fonts.BODY.path)
    assert found == (Run("Zoë and "), Run("김 민수", installed), Run(" \U00013000"))


@pytest.mark.parametrize("font", [fonts.regular(12), fonts.serif(30), fonts.bold(24, 2)])
def test_borrowed_letters_are_drawn_whole_and_on_our_baseline(installed, font):
    one, other, capital = (fonts.rendered(text, font, "#FFFFFF") for text in ("민", "수", "E"))
    assert pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(other, "RGBA")
    ink = one.get_bounding_rect(8)
    assert ink.top > 0
    assert ink.bottom == pytest.approx(capital.get_bounding_rect(8).bottom, abs=0.15 * font.size)


@pytest.mark.parametrize("text", ["\u200c", "a\u200d", "민\u200c", "\u0301"])
def test_what_has_no_width_can_be_drawn(installed, text):
    for font in (fonts.regular(12), fonts.regular(30), fonts.LABEL):
        assert fonts.rendered(text, font, "#FFFFFF").width <= fonts.width_of(text, font) + font.size
