import wave
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from assets import FOLDER
from assets.sounds.synthesize import write_sounds
from scenes.settings.sample import SAMPLE_DEAL, Sample
from scenes.stage.director import Director
from scenes.stage.preferences import Settings, Speed
from scenes.stage.sound import Sound, Speaker

SOUNDS = FOLDER / "sounds"


def samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


@pytest.fixture
def played(monkeypatch):
    """The file and volume of everything that reaches the mixer."""
    heard = []

    class Take(pygame.Sound):
        def __init__(self, path):
            super().__init__(path)
            self.name = path.name

        def play(self):
            heard.append((self.name, self.get_volume()))

    monkeypatch.setattr(pygame, "Sound", Take)
    return heard


def test_the_script_makes_the_sounds_that_ship(tmp_path):
    write_sounds(tmp_path)
    assert {path.name for path in tmp_path.glob("*.wav")} == {path.name for path in SOUNDS.glob("*.wav")}
    for path in tmp_path.glob("*.wav"):
        assert np.abs(samples(path) - samples(SOUNDS / path.name)).max() < 1e-3


@pytest.mark.parametrize("sound", Sound)
def test_each_sound_has_several_soft_takes_that_do_not_click(sound):
    takes = [samples(path) for path in SOUNDS.glob(f"{sound}-?.wav")]
    assert len({take.tobytes() for take in takes}) >= 2
    for take in takes:
        assert 0.1 < np.abs(take).max() < 0.5
        assert abs(take[0]) + abs(take[-1]) < 0.002


def test_no_take_comes_twice_running(played):
    speaker = Speaker(Settings)
    for _ in range(40):
        speaker.play(Sound.CHIPS)
    assert len(played) == 40
    assert all(first != second for first, second in pairwise(played))


def test_volume_and_mute_are_obeyed(played):
    Speaker(lambda: Settings(muted=True)).play(Sound.WIN)
    Speaker(lambda: Settings(volume=25)).play(Sound.WIN)
    assert [volume for _, volume in played] == [0.25]


def test_the_game_is_silent_with_no_audio_device(monkeypatch, new_game, played):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    new_game().app.speaker.play(Sound.WIN)
    assert pygame.mixer.get_init() is None
    assert not played


def start_a_deal(speed):
    heard, stage = [], Sample()

    def listen(sound):
        heard.append((sound, stage.cards[0].flip))

    house = SimpleNamespace(settings=Settings(speed=speed), speaker=SimpleNamespace(play=listen))
    director = Director(stage, house)
    director.play(SAMPLE_DEAL)
    director.advance(0)
    return director, heard


def test_a_flip_is_heard_as_the_card_stands_on_edge():
    director, heard = start_a_deal(Speed.NORMAL)
    while director.busy:
        director.advance(0.005)
    assert next(flip for sound, flip in heard if sound is Sound.FLIP) == pytest.approx(0.5, abs=0.05)


def test_skipping_is_silent():
    director, heard = start_a_deal(Speed.NORMAL)
    director.finish()
    assert not heard


def test_instant_play_sounds_the_last_step_once():
    director, heard = start_a_deal(Speed.INSTANT)
    assert not director.busy
    assert [sound for sound, _ in heard] == [Sound.DEAL, Sound.FLIP]
