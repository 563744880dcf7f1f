"""Makes the game's sounds from noise and sine waves. Run `python -m assets.sounds.synthesize`."""

import wave
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 32_000
Samples = NDArray[np.float64]


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _envelope(seconds: float, attack: float, decay: float) -> Samples:
    """A rise and an exponential fall, tapered to silence so that nothing clicks."""
    t = _times(seconds)
    rise, taper = np.minimum(1, t / attack), np.minimum(1, (t[-1] - t) / (0.2 * seconds))
    shape: Samples = np.sin(rise * np.pi / 2) ** 2 * np.exp(-np.maximum(0, t - attack) / decay) * taper
    return shape


def _rustle(
    rng: Generator, seconds: float, pitch: float, octaves: float, attack: float, decay: float
) -> Samples:
    """Noise in a band around `pitch`."""
    count = len(_times(seconds))
    frequencies = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    band = np.exp(-0.5 * (np.log2(frequencies / pitch) / octaves) ** 2)
    noise = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * band, count)
    shaped: Samples = noise / np.abs(noise).max() * _envelope(seconds, attack, decay)
    return shaped


def _struck(seconds: float, modes: Iterable[tuple[float, float, float]], attack: float = 0.0005) -> Samples:
    """Something ringing in several modes, each a frequency, a loudness and a decay time."""
    t = _times(seconds)
    return _mix(
        (0, loudness * np.sin(2 * np.pi * pitch * t) * _envelope(seconds, attack, decay))
        for pitch, loudness, decay in modes
    )


def _mix(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Each part starts at its own time."""
    placed = [(round(start * RATE), samples) for start, samples in parts]
    mixed = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        mixed[start : start + len(samples)] += samples
    return mixed


def _pat(rng: Generator) -> Samples:
    """A card landing on felt."""
    return _rustle(rng, 0.06, rng.uniform(280, 380), 0.8, 0.002, 0.014)


def _clink(rng: Generator) -> Samples:
    """One clay chip against another."""
    pitch = rng.uniform(2100, 2900)
    ring = _struck(0.07, [(pitch, 1, 0.009), (pitch * 1.62, 0.6, 0.006), (pitch * 2.41, 0.3, 0.004)])
    return _mix([(0, ring), (0, 0.7 * _rustle(rng, 0.03, 1500, 1.2, 0.0004, 0.004))])


def _chimes(rng: Generator, semitones: Iterable[int], apart: float, ring: float) -> Samples:
    """Soft mallet notes one after another, counted from the C above middle C."""
    notes = []
    for index, semitone in enumerate(semitones):
        pitch = 523.25 * 2 ** (semitone / 12)
        modes = (pitch, 1, ring), (pitch * 2, 0.18, ring / 2), (pitch * 4, 0.06, ring / 5)
        notes.append((index * apart, rng.uniform(0.8, 1) * _struck(4.5 * ring, modes, 0.005)))
    return _mix(notes)


def shuffle(rng: Generator, take: int) -> Samples:
    """A riffle that speeds up, then the deck squared."""
    starts = np.cumsum(np.linspace(0.019, 0.008, 30) * rng.uniform(0.7, 1.3, 30))
    flicks = [
        (start, rng.uniform(0.35, 0.8) * _rustle(rng, 0.03, rng.uniform(1500, 3000), 1, 0.0008, 0.005))
        for start in starts
    ]
    bridge = 0.35 * _rustle(rng, 0.2, 1400, 1.1, 0.06, 0.04)
    return _mix([*flicks, (starts[-1], bridge), (starts[-1] + 0.17, _pat(rng))])


def deal(rng: Generator, take: int) -> Samples:
    slide = _rustle(rng, 0.13, rng.uniform(1900, 3000), 0.9, 0.022, 0.028)
    return _mix([(0, slide), (rng.uniform(0.06, 0.09), 0.4 * _pat(rng))])


def flip(rng: Generator, take: int) -> Samples:
    snap = _rustle(rng, 0.05, rng.uniform(1700, 2500), 1, 0.002, 0.008)
    return _mix([(0, 0.3 * _rustle(rng, 0.08, 1200, 1, 0.035, 0.015)), (0.04, snap), (0.05, 0.8 * _pat(rng))])


def fold(rng: Generator, take: int) -> Samples:
    return _mix([(0, _rustle(rng, 0.26, rng.uniform(900, 1300), 1, 0.06, 0.055)), (0.14, 0.3 * _pat(rng))])


def chips(rng: Generator, take: int) -> Samples:
    starts = np.cumsum([0, *rng.uniform(0.018, 0.05, 2 + take % 3)])
    return _mix((start, 0.75**index * _clink(rng)) for index, start in enumerate(starts))


def check(rng: Generator, take: int) -> Samples:
    """Two knuckles on the rail."""
    pitch = rng.uniform(170, 210)
    wood = _struck(0.13, [(pitch, 1, 0.026), (pitch * 2.3, 0.6, 0.016), (pitch * 4.1, 0.3, 0.008)], 0.001)
    knock = _mix([(0, wood), (0, 0.5 * _rustle(rng, 0.03, 900, 1, 0.0006, 0.005))])
    return _mix([(0, knock), (rng.uniform(0.11, 0.14), 0.8 * knock)])


def your_turn(rng: Generator, take: int) -> Samples:
    return _chimes(rng, ((2, 7), (4, 7))[take], 0.09, 0.11)


def win(rng: Generator, take: int) -> Samples:
    return _chimes(rng, ((0, 4, 7), (-5, 0, 4), (0, 7, 12))[take], 0.085, 0.17)


def big_win(rng: Generator, take: int) -> Samples:
    run = _chimes(rng, ((-5, 0, 4, 7, 12, 16), (-5, 0, 2, 7, 12, 14))[take], 0.085, 0.2)
    chord = 0.55 * _chimes(rng, (-12, 0, 7, 12, 16, 19), 0.012, 0.36)
    shower = [(start, 0.3 * _clink(rng)) for start in rng.uniform(0.55, 1.4, 16)]
    return _mix([(0, run), (0.56, chord), *shower])


# How many takes each sound has, and its peak: what is heard most often is quietest.
RECIPES: dict[Callable[[Generator, int], Samples], tuple[int, float]] = {
    shuffle: (2, 0.3),
    deal: (5, 0.2),
    flip: (4, 0.34),
    fold: (3, 0.2),
    chips: (6, 0.3),
    check: (3, 0.42),
    your_turn: (2, 0.2),
    win: (3, 0.32),
    big_win: (2, 0.48),
}


def write_sounds(folder: Path) -> None:
    for recipe, (takes, peak) in RECIPES.items():
        name = recipe.__name__.replace("_", "-")
        for take in range(takes):
            samples = recipe(np.random.default_rng([take, *name.encode()]), take)
            samples *= 32767 * peak / np.abs(samples).max()
            with wave.open(str(folder / f"{name}-{take + 1}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(samples.round().astype("<i2").tobytes())


if __name__ == "__main__":
    write_sounds(Path(__file__).parent)
