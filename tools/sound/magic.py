"""A casting for each family of spells, and a burst for each element."""

import numpy as np

from tools.sound.instruments import bell, celesta, choir, flute, harp
from tools.sound.materials import bubble, chime, metal, puff, run, scatter, thud, whoosh
from tools.sound.recipes import TUNED, effect
from tools.sound.signals import Chance, Wave, after, clock, glide, mix, noise, partials, sine, struck, swelled, wind


def _warble(seconds: float, rate: float, depth: float, *stops: float) -> Wave:
    hertz = glide(seconds, *stops) * (1 + depth * np.sin(2 * np.pi * rate * clock(seconds)))
    return sine(hertz) + 0.4 * sine(hertz * 1.5) + 0.2 * sine(hertz * 2.01)


def _glints(chance: Chance, count: int, seconds: float) -> Wave:
    return scatter(chance, count, seconds, lambda hertz: partials(0.3, hertz, (1, 1, 1), (2.76, 0.15, 0.3)), 1400, 3000)


@effect(-27, echo=0.7, spread=TUNED)
def spell_cantrip(chance: Chance) -> Wave:
    return mix(chime(celesta, "G5 C6 D6", 0.05, 0.6), 0.3 * whoosh(chance, 0.2, 900, 2200))


@effect(-24, takes=3)
def spell_bolt(chance: Chance) -> Wave:
    return mix(0.5 * struck(_warble(0.45, 38, 0.05, 950, 380, 240), 0.02), whoosh(chance, 0.3, 2000, 600))


@effect(-23)
def spell_blast(chance: Chance) -> Wave:
    return swelled(wind(chance, 0.45, 180, 1300) + 0.2 * _warble(0.45, 24, 0.04, 110, 330), 0.7)


@effect(-24, echo=1.0, spread=TUNED)
def spell_charm(chance: Chance) -> Wave:
    return mix(run(flute, "A5 F5 A5 C6", 0.11, 0.12), 0.5 * chime(harp, "F4 C5", 0.11, 1.4))


@effect(-23, echo=0.7)
def spell_counter(chance: Chance) -> Wave:
    snap = mix(metal(chance, 620, 0.4), 0.6 * struck(_warble(0.35, 0, 0, 700, 110)))
    return mix(0.5 * swelled(wind(chance, 0.2, 600, 2200), 0.9), after(0.19, snap))


@effect(-25, echo=1.5, spread=TUNED)
def spell_divination(chance: Chance) -> Wave:
    return mix(chime(celesta, "D5 A5 E6", 0.18, 1.7), 0.25 * run(choir, "D4 A4", 0, 0.8))


@effect(-23, echo=1.2, spread=TUNED)
def spell_enchantment(chance: Chance) -> Wave:
    return mix(metal(chance, 1174.7, 0.9), after(0.1, 0.5 * chime(celesta, "D5 G5 A5 D6", 0.07, 1.3)))


@effect(-26, echo=1.2)
def spell_illusion(chance: Chance) -> Wave:
    return swelled(_warble(0.9, 7, 0.02, 880, 660) + _warble(0.9, 5, 0.02, 892, 587), 0.25)


@effect(-24, echo=1.2, spread=TUNED)
def spell_life(chance: Chance) -> Wave:
    return mix(chime(harp, "F4 A4 C5 F5", 0.07, 1.7), 0.4 * run(choir, "F4 C5", 0, 0.7))


@effect(-24, echo=0.6)
def spell_polymorph(chance: Chance) -> Wave:
    stretch = swelled(_warble(0.55, 13, 0.16, 200, 520, 260, 620))
    return mix(0.5 * stretch, 0.5 * scatter(chance, 6, 0.5, bubble, 250, 700), after(0.52, bubble(420)))


@effect(-22, echo=1.2, spread=TUNED)
def spell_summoning(chance: Chance) -> Wave:
    arrival = mix(thud(chance, 73, 0.4), 0.7 * chime(bell, "D4", 0, 1.9))
    return mix(0.4 * run(choir, "D3 A3 D4", 0.08, 0.6), 0.5 * whoosh(chance, 0.6, 200, 900), after(0.45, arrival))


@effect(-25, echo=0.7)
def spell_telekinesis(chance: Chance) -> Wave:
    return swelled(0.5 * _warble(0.7, 17, 0.06, 130, 220, 196) + wind(chance, 0.7, 250, 700, 400))


@effect(-24, echo=0.9)
def spell_teleport(chance: Chance) -> Wave:
    rush = swelled(0.4 * _warble(0.32, 30, 0.03, 260, 1400) + wind(chance, 0.32, 400, 2400), 0.8)
    return mix(rush, after(0.28, 0.3 * _glints(chance, 5, 0.25)))


@effect(-24, echo=1.0, spread=TUNED)
def spell_ward(chance: Chance) -> Wave:
    return mix(0.6 * whoosh(chance, 0.2, 300, 1000), after(0.1, chime(bell, "D4 A4", 0.02, 1.9)))


@effect(-19, echo=0.8)
def burst_fire(chance: Chance) -> Wave:
    crackle = scatter(chance, 16, 0.7, lambda hertz: puff(chance, 0.012, hertz, 4000), 900, 2400)
    return np.tanh(mix(thud(chance, 66, 0.6), 1.6 * struck(wind(chance, 1.1, 900, 300, 150), 0.015), 0.6 * crackle))


@effect(-20, echo=0.8)
def burst_force(chance: Chance) -> Wave:
    return np.tanh(1.5 * mix(thud(chance, 62, 0.7), 0.5 * struck(_warble(0.5, 26, 0.08, 330, 90))))


@effect(-22, echo=0.9)
def burst_frost(chance: Chance) -> Wave:
    shards = scatter(chance, 11, 0.4, lambda hertz: metal(chance, hertz, 0.16), 1400, 2700)
    return mix(0.6 * shards, struck(wind(chance, 0.8, 2200, 900)), 0.5 * thud(chance, 130, 0.15))


@effect(-20, echo=1.0)
def burst_lightning(chance: Chance) -> Wave:
    cracks = scatter(chance, 6, 0.16, lambda hertz: puff(chance, 0.07, hertz, 3800), 400, 1200)
    return np.tanh(1.5 * mix(cracks, after(0.06, struck(noise(chance, 1.3, 60, 320), 0.04))))


@effect(-24, echo=0.6)
def burst_poison(chance: Chance) -> Wave:
    return mix(scatter(chance, 12, 0.55, bubble, 180, 620), 0.6 * struck(noise(chance, 0.8, 1200, 3000), 0.04))


@effect(-22, echo=1.2, spread=TUNED)
def burst_radiance(chance: Chance) -> Wave:
    return mix(0.5 * chime(bell, "F5 A5 C6", 0.012, 1.4), 0.7 * thud(chance, 110, 0.3))


@effect(-23, echo=1.2)
def burst_shadow(chance: Chance) -> Wave:
    moan = _warble(0.9, 6, 0.03, 220, 98) + _warble(0.9, 5, 0.03, 233, 104)
    return struck(0.4 * moan + 1.5 * wind(chance, 0.9, 900, 180), 0.06)


@effect(-23, echo=1.0)
def burst_stars(chance: Chance) -> Wave:
    return mix(0.4 * _glints(chance, 9, 0.4), thud(chance, 120, 0.25))
