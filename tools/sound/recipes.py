"""The list of effects, and what is done to every one: its pitch, its room and its level."""

import zlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tools.sound.measures import loudest
from tools.sound.signals import RATE, Chance, Wave, echoed, faded, filtered, gain, room

CEILING = -7  # dB, which leaves room for the music and for other effects
SEMITONES = (0, -0.7, 0.7, -1.3)  # of each take
TUNED = 0.2  # the share of that by which a melodic effect may stray

Maker = Callable[[Chance], Wave]


class Recipe(NamedTuple):
    make: Maker
    level: float  # LUFS at its loudest
    takes: int
    echo: float  # seconds
    spread: float


RECIPES: dict[str, Recipe] = {}


def effect(
    level: float, takes: int = 2, echo: float = 0.5, spread: float = 1, name: str = ""
) -> Callable[[Maker], Maker]:
    """Lists a function as the effect of its name, with hyphens for underscores, unless it is given another."""

    def listed(make: Maker) -> Maker:
        RECIPES[name or make.__name__.replace("_", "-")] = Recipe(make, level, takes, echo, spread)
        return make

    return listed


def record(name: str, take: int, recipes: Mapping[str, Recipe] | None = None) -> Wave:
    """A take of one of the game's effects, or of one from another list."""
    recipe = (recipes or RECIPES)[name]
    chance = np.random.default_rng([zlib.crc32(name.encode()), take])
    made = recipe.make(chance)
    speed = 2 ** (SEMITONES[take] * recipe.spread / 12)
    dry = np.interp(np.arange(0, len(made), speed), np.arange(len(made)), made)
    length = 2 ** int(np.ceil(np.log2(len(dry) + (recipe.echo + 0.2) * RATE)))  # which the FFT does quickly
    dry = np.pad(dry, (RATE // 10, length - len(dry) - RATE // 10))
    wave = filtered(dry + min(0.45, recipe.echo * 0.4) * echoed(dry, room(chance, recipe.echo), length), 55, 9000)
    end = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * gain(-46))[-1]
    wave = wave[RATE // 10 - RATE // 200 : end + RATE // 50]
    wave = faded(wave, 0.004, len(wave) / RATE / 5)
    for _ in range(2):
        wave = _limited(wave * gain(recipe.level - loudest(wave)))
    return wave


def _limited(wave: Wave) -> Wave:
    """Turns it down for a few milliseconds around each peak above the ceiling."""
    reach = RATE // 400
    peaks = sliding_window_view(np.pad(np.abs(wave), 2 * reach), 2 * reach + 1).max(axis=1)
    ramp = np.hanning(2 * reach + 1)
    needed = gain(CEILING) / np.maximum(peaks, gain(CEILING))
    return np.asarray(wave * np.convolve(needed, ramp / ramp.sum(), "valid"))
