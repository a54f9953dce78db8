"""Small sounds from which the effects are put together."""

from collections.abc import Callable

import numpy as np

from tools.sound.instruments import Instrument
from tools.sound.notation import hertz_of, key_of
from tools.sound.signals import (
    RATE,
    Chance,
    Wave,
    after,
    clock,
    echoed,
    faded,
    glide,
    mix,
    noise,
    partials,
    sine,
    struck,
    swelled,
    wind,
)


def puff(chance: Chance, seconds: float, low: float, high: float) -> Wave:
    return struck(noise(chance, seconds, low, high))


def whoosh(chance: Chance, seconds: float, *centres: float) -> Wave:
    return swelled(wind(chance, seconds, *centres))


def thud(chance: Chance, hertz: float, seconds: float) -> Wave:
    """With enough above the bass for a laptop's speakers."""
    body = struck(sine(hertz * (1 + 0.9 * np.exp(-clock(seconds) / 0.02))))
    return mix(0.7 * body, 0.9 * puff(chance, seconds * 0.7, hertz * 1.5, hertz * 7))


def wood(chance: Chance, hertz: float, seconds: float = 0.09) -> Wave:
    modes = (1, 0.7, 1), (1.73, 0.4, 0.6), (2.76, 0.3, 0.4), (4.1, 0.12, 0.25)
    return mix(partials(seconds, hertz, *modes), 0.4 * puff(chance, 0.02, hertz, 3500))


def metal(chance: Chance, hertz: float, seconds: float) -> Wave:
    modes = (1, 0.5, 1), (1.008, 0.2, 0.9), (1.47, 0.35, 0.7), (2.09, 0.25, 0.5), (2.56, 0.15, 0.4), (3.9, 0.08, 0.2)
    return mix(partials(seconds, hertz, *modes), 0.3 * puff(chance, 0.015, 1200, 4500))


def bubble(hertz: float) -> Wave:
    return struck(sine(glide(0.08, hertz, hertz * 1.9)), 0.004)


def creak(chance: Chance, seconds: float, hertz: float, *rates: float) -> Wave:
    """A hinge sticks and slips so many times a second, and the wood rings at each."""
    turns = np.cumsum(glide(seconds, *rates) * (1 + 0.5 * noise(chance, seconds, 5, 40))) / RATE
    slips = np.diff(np.floor(turns), prepend=0)
    ringing = echoed(slips, wood(chance, hertz, 0.03), len(slips))
    return swelled(ringing / float(np.abs(ringing).max()))


def scatter(chance: Chance, count: int, seconds: float, make: Callable[[float], Wave], low: float, high: float) -> Wave:
    """Many of one thing at pitches in a range, growing fainter."""
    shares = (np.arange(count) + chance.uniform(0, 0.8, count)) / count
    return mix(*(after(seconds * share, (1 - 0.75 * share) * make(chance.uniform(low, high))) for share in shares))


def run(instrument: Instrument, names: str, gap: float, hold: float) -> Wave:
    """Notes one after another or, with no gap, a chord."""
    notes = [instrument(hertz_of(key_of(name)), hold) for name in names.split()]
    return mix(*(after(place * gap, note) for place, note in enumerate(notes)))


def chime(instrument: Instrument, names: str, gap: float, ring: float) -> Wave:
    """A run of plucked or struck notes, each damped within `ring` seconds."""

    def damped(hertz: float, seconds: float) -> Wave:
        return faded(instrument(hertz, seconds / 4)[: round(seconds * RATE)], 0.001, seconds * 0.9)

    return run(damped, names, gap, ring)
