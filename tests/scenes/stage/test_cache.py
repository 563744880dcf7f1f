import pygame

from scenes.stage.cache import forget_sizes, while_in_use


def test_images_outlast_their_use_only_up_to_the_allowance_of_pixels():
    made = []

    @while_in_use(250)
    def square(name):
        made.append(name)
        return pygame.Surface((10, 10))

    on_screen = square("a")
    for name in "bcdcdab":
        square(name)
    assert made == list("abcdb")
    assert square("a") is on_screen
    forget_sizes()
    square("d")
    assert made[-1] == "d"
