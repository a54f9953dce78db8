"""The list of effects, and what is done to every one: its pitch, its room and its level."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.sound.measures import loudest, peak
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


def effect(level: float, takes: int = 2, echo: float = 0.5, spread: float = 1) -> Callable[[Maker], Maker]:
    """Lists a function as the effect of its name, with hyphens for underscores."""

    def listed(make: Maker) -> Maker:
        RECIPES[make.__name__.replace("_", "-")] = Recipe(make, level, takes, echo, spread)
        return make

    return listed


def record(name: str, take: int) -> Wave:
    recipe = RECIPES[name]
    chance = np.random.default_rng([zlib.crc32(name.encode()), take])
    made = recipe.make(chance)
    speed = 2 ** (SEMITONES[take] * recipe.spread / 12)
    dry = np.interp(np.arange(0, len(made), speed), np.arange(len(made)), made)
    dry = np.pad(dry, (RATE // 200, round((recipe.echo + 0.05) * RATE)))
    wave = filtered(dry + min(0.5, recipe.echo * 0.4) * echoed(dry, room(chance, recipe.echo), len(dry)), 55, 7000)
    end = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * gain(-46))[-1]
    wave = faded(wave[: end + RATE // 50], 0.004, end / RATE / 5)
    return wave * gain(min(recipe.level - loudest(wave), CEILING - peak(wave)))
