"""The ground changing, and bodies thrown about on it."""

import numpy as np

from tools.sound.instruments import lute
from tools.sound.materials import bubble, chime, creak, metal, puff, scatter, thud, whoosh, wood
from tools.sound.recipes import effect
from tools.sound.signals import Chance, Wave, after, clock, filtered, glide, mix, noise, sine, struck, swelled


def _crackle(chance: Chance, count: int, seconds: float) -> Wave:
    return scatter(chance, count, seconds, lambda hertz: puff(chance, 0.014, hertz, 3600), 900, 2200)


@effect(-23)
def ignite(chance: Chance) -> Wave:
    """The air catches with a thump, and then the flames roar."""
    roar = whoosh(chance, 0.75, 160, 900, 520, 300)
    return mix(0.5 * thud(chance, 70, 0.3), roar, after(0.12, 0.7 * _crackle(chance, 14, 0.7)))


@effect(-18, echo=1.0)
def explode(chance: Chance) -> Wave:
    blast = mix(thud(chance, 58, 0.8), puff(chance, 0.25, 400, 3000), 1.2 * puff(chance, 1.3, 70, 520))
    staves = scatter(chance, 8, 0.7, lambda hertz: wood(chance, hertz), 260, 800)
    return mix(np.tanh(2.5 * blast), after(0.3, 0.16 * staves))


@effect(-24)
def splash(chance: Chance) -> Wave:
    slap = mix(0.5 * thud(chance, 150, 0.12), struck(noise(chance, 0.6, 450, 2800), 0.015))
    return mix(slap, after(0.08, 0.35 * scatter(chance, 12, 0.5, bubble, 300, 1200)))


@effect(-25, takes=1)
def freeze(chance: Chance) -> Wave:
    """Ice groans as it tightens, and ticks as it sets."""
    ticks = scatter(chance, 9, 0.5, lambda hertz: metal(chance, hertz, 0.09), 1500, 2300)
    return mix(
        0.7 * creak(chance, 0.55, 900, 25, 70, 150), 0.3 * whoosh(chance, 0.6, 900, 2400), after(0.15, ticks / 2)
    )


@effect(-24)
def shatter(chance: Chance) -> Wave:
    shards = scatter(chance, 11, 0.4, lambda hertz: metal(chance, hertz, 0.12), 1300, 2400)
    return mix(puff(chance, 0.09, 900, 3400), 0.6 * wood(chance, 480), after(0.025, 0.55 * shards))


@effect(-28, takes=1, echo=0.3)
def hiss(chance: Chance) -> Wave:
    steam = swelled(noise(chance, 0.75, 1500, 3000), 0.08)
    return mix(steam, 0.4 * _crackle(chance, 8, 0.4))


@effect(-24, echo=0.3)
def zap(chance: Chance) -> Wave:
    buzz = filtered(np.sign(sine(glide(0.42, 150, 105, 120))), 250, 2600)
    sputter = 0.6 + 0.4 * np.sign(np.sin(2 * np.pi * 23 * clock(0.42)))
    return mix(0.6 * struck(buzz * sputter), 0.4 * struck(sine(glide(0.12, 2400, 500))), _crackle(chance, 9, 0.3))


@effect(-25, echo=0.3)
def shove(chance: Chance) -> Wave:
    """A shoulder goes in, and boots scrape."""
    scrape = swelled(noise(chance, 0.28, 350, 1500), 0.2)
    return mix(thud(chance, 115, 0.16), after(0.06, 0.45 * scrape))


@effect(-22, name="thud")
def crash(chance: Chance) -> Wave:
    grit = scatter(chance, 5, 0.25, lambda hertz: wood(chance, hertz, 0.04), 500, 1300)
    return mix(np.tanh(2 * mix(thud(chance, 76, 0.36), 0.6 * wood(chance, 150, 0.16))), after(0.08, 0.14 * grit))


@effect(-23, takes=1, echo=1.1)
def fall_in(chance: Chance) -> Wave:
    """The edge gives way, something drops out of hearing, and it lands a long way down."""
    edge = scatter(chance, 5, 0.2, lambda hertz: wood(chance, hertz, 0.05), 350, 900)
    drop = mix(whoosh(chance, 0.8, 1300, 500, 200), 0.2 * swelled(sine(glide(0.8, 880, 260)), 0.15))
    return mix(0.6 * edge, drop, after(0.9, 0.45 * thud(chance, 62, 0.4)))


@effect(-24, echo=0.3)
def trip(chance: Chance) -> Wave:
    sweep = mix(0.6 * whoosh(chance, 0.14, 500, 1300), after(0.1, 0.5 * wood(chance, 330)))
    return mix(sweep, after(0.22, thud(chance, 95, 0.24)), after(0.32, 0.5 * thud(chance, 120, 0.14)))


@effect(-24, takes=1)
def tip(chance: Chance) -> Wave:
    """It leans, comes down on its side, and rocks."""
    knocks = (after(0.2 + 0.13 * turn**0.8, 0.55**turn * wood(chance, 165 + 12 * turn, 0.2)) for turn in range(4))
    return mix(0.4 * creak(chance, 0.22, 300, 30, 70), after(0.2, 0.7 * thud(chance, 90, 0.25)), *knocks)


@effect(-22, takes=1, echo=0.3)
def charge(chance: Chance) -> Wave:
    """Three beats to a stride, each stride louder than the last."""
    beats = [0.2 * stride + 0.05 * hoof for stride in range(3) for hoof in range(3)]
    hooves = (after(at, (0.4 + at) * mix(thud(chance, 88, 0.12), 0.5 * wood(chance, 240, 0.05))) for at in beats)
    return mix(*hooves, 0.3 * whoosh(chance, 0.6, 200, 700))


@effect(-27, takes=1, echo=0.2)
def web(chance: Chance) -> Wave:
    """Threads fly out and draw tight."""
    return mix(0.6 * whoosh(chance, 0.16, 700, 2200), after(0.12, 0.6 * creak(chance, 0.22, 1300, 60, 140)))


@effect(-26, takes=1)
def spoiled(chance: Chance) -> Wave:
    """A plan sags, and a bright pluck answers, since this is good news."""
    sag = struck(sine(glide(0.2, 440, 294)), 0.01)
    return mix(0.4 * sag, 0.3 * puff(chance, 0.1, 500, 1800), after(0.13, chime(lute, "A4 D5", 0.07, 0.5)))
