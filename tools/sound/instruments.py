"""Each takes a frequency and how long the note is held. Notes are cached: don't change one in place."""

from collections.abc import Callable, Iterable
from functools import cache

import numpy as np

from tools.sound.signals import Wave, clock, faded, glide, mix, noise, partials, sine, struck

Instrument = Callable[[float, float], Wave]


def _string(hertz: float, seconds: float, place: float, mellow: float) -> Wave:
    """Plucked at `place` along its length. Partials above `mellow` are weak and brief."""
    modes = [
        (
            number * (1 + 0.00006 * number**2),
            float(np.sin(np.pi * number * place)) / number**1.3 / (1 + (number * hertz / mellow) ** 2),
            1 / (1 + (number - 1) * (0.12 + hertz / mellow)),
        )
        for number in range(1, 17)
    ]
    finger = struck(noise(np.random.default_rng(round(hertz)), 0.04, 200, 2000))
    string = partials(seconds, hertz, *modes)
    return faded(mix(string / float(np.abs(string).max()), 0.07 * finger), 0.004, 0.05)


def _held(hertz: float, seconds: float, strengths: Iterable[float], cents: float, vibrato: float) -> Wave:
    time = clock(seconds)
    waver = vibrato * np.minimum(1, time / 0.8) * np.sin(2 * np.pi * (5 + cents / 12) * time)
    phase = 2 * np.pi * np.cumsum(hertz * 2 ** ((cents + waver) / 1200)) * time[1] + cents
    return mix(*(strength * np.sin(number * phase) for number, strength in enumerate(strengths, 1)))


def _ensemble(hertz: float, seconds: float, strengths: list[float], vibrato: float) -> Wave:
    """The outer players are quieter, or the three would throb."""
    players = ((-6.1, 0.35), (0, 1), (7.3, 0.3))
    return mix(*(level * _held(hertz, seconds, strengths, cents, vibrato) for cents, level in players)) / 2


@cache
def harp(hertz: float, seconds: float) -> Wave:
    return _string(hertz, min(5.0, 2.2 + seconds), 0.3, 3400)


@cache
def lute(hertz: float, seconds: float) -> Wave:
    return _string(hertz, min(2.4, 0.7 + 1.5 * seconds), 0.17, 3800)


@cache
def bass(hertz: float, seconds: float) -> Wave:
    return _string(hertz, 0.5 + 1.6 * seconds, 0.2, 800)


@cache
def celesta(hertz: float, seconds: float) -> Wave:
    modes = (1, 0.7, 1), (1.002, 0.2, 0.9), (2, 0.16, 0.5), (4, 0.1, 0.22), (6.27, 0.03, 0.08)
    return partials(min(4.5, 1.4 + 1.5 * seconds), hertz, *modes)


@cache
def bell(hertz: float, seconds: float) -> Wave:
    modes = (0.5, 0.3, 1), (1, 0.5, 0.8), (1.004, 0.2, 0.8), (2, 0.3, 0.55), (3, 0.14, 0.35), (4.16, 0.08, 0.2)
    return partials(min(7.0, 2 + 2 * seconds), hertz, *modes, (5.43, 0.04, 0.1))


@cache
def flute(hertz: float, seconds: float) -> Wave:
    length = seconds + 0.1
    tone = _held(hertz, length, (1, 0.22, 0.1, 0.03, 0.012), 0, 11)
    breath = noise(np.random.default_rng(round(hertz)), length, hertz, 3000) * glide(length, 0.09, 0.03, 0.03, 0.02)
    return 0.7 * faded((tone + breath) * glide(length, 0.85, 1, 0.85, 0.65), 0.06, 0.16)


@cache
def horn(hertz: float, seconds: float) -> Wave:
    """It brightens as it swells."""
    length = seconds + 0.1
    dark = _ensemble(hertz, length, [1, 0.35, 0.1], 4)
    bright = _ensemble(hertz, length, [0, *(1 / n / (1 + (n * hertz / 2100) ** 3) for n in range(2, 15))], 4)
    return faded(dark + faded(bright, 0.14, length * 0.7), 0.04, 0.16) * glide(length, 1, 0.75)


@cache
def pad(hertz: float, seconds: float) -> Wave:
    strengths = [1 / number**1.2 / (1 + (number * hertz / 2000) ** 2) for number in range(1, 15)]
    blend = min(0.6, seconds / 4)
    return faded(_ensemble(hertz, seconds + blend, strengths, 4), blend, blend * 1.3)


@cache
def drone(hertz: float, seconds: float) -> Wave:
    """It ends as the next note begins, since two low notes together would growl."""
    return faded(_held(hertz, seconds + 0.1, (1, 0.6, 0.25, 0.1), 0, 0), 0.4, 0.8)


@cache
def choir(hertz: float, seconds: float) -> Wave:
    def vowel(pitch: float) -> float:
        formants = (420, 160, 1.0), (820, 170, 0.45), (2600, 350, 0.05)
        return sum(level / (1 + ((pitch - centre) / width) ** 2) for centre, width, level in formants)

    strengths = [vowel(number * hertz) + 0.5 * (number == 1) for number in range(1, 13)]
    blend = min(0.6, seconds / 4)
    return faded(_ensemble(hertz, seconds + blend, strengths, 10), blend, blend * 1.3)


@cache
def drum(hertz: float, seconds: float) -> Wave:
    """A skin, whose pitch drops as it slackens."""
    length = min(1.1, 60 / hertz)
    skin = struck(sine(hertz * (1 + 0.45 * np.exp(-clock(length) / 0.025))))
    overtones = partials(length, hertz, (1.59, 0.4, 0.5), (2.14, 0.3, 0.35), (2.92, 0.18, 0.25))
    return mix(skin, overtones, 0.35 * struck(noise(np.random.default_rng(1), 0.09, 200, 1600)))


@cache
def shaker(hertz: float, seconds: float) -> Wave:
    return struck(noise(np.random.default_rng(round(hertz)), 0.14, 3000, 6000), 0.015)
