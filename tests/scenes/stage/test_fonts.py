import pygame
import pytest

from scenes.stage import fonts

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
