"""Things heard in the dungeon: feet, dice, weapons, doors and loot."""

import numpy as np

from tools.sound.instruments import celesta, drum, lute
from tools.sound.materials import bubble, chime, creak, metal, puff, scatter, thud, whoosh, wood
from tools.sound.recipes import TUNED, effect
from tools.sound.signals import Chance, Wave, after, glide, mix, noise, sine, struck, swelled


@effect(-35, takes=4, echo=0.3)
def step_stone(chance: Chance) -> Wave:
    return mix(thud(chance, 130, 0.09), after(chance.uniform(0.025, 0.045), 0.35 * puff(chance, 0.09, 600, 2400)))


@effect(-32, takes=4, echo=0.3)
def step_water(chance: Chance) -> Wave:
    splash = struck(noise(chance, 0.35, 500, 2600), 0.03)
    return mix(splash, after(0.03, 0.3 * scatter(chance, 6, 0.2, bubble, 400, 1100)))


@effect(-30, takes=4, echo=0.15)
def dice(chance: Chance) -> Wave:
    """Two dice on a table, each bounce sooner and softer than the last."""
    bounces = []
    for time, hertz in ((0.0, 1250), (0.035, 1600)):
        for bounce in range(6):
            click = mix(wood(chance, hertz * chance.uniform(0.9, 1.1), 0.035), 0.4 * wood(chance, 340, 0.06))
            bounces.append(after(time, 0.76**bounce * click))
            time += 0.11 * 0.72**bounce * chance.uniform(0.75, 1.25)
    return mix(*bounces)


@effect(-28, takes=3, echo=0.2)
def swing(chance: Chance) -> Wave:
    return whoosh(chance, 0.19, 450, 1500, 600)


@effect(-26, takes=3, echo=0.3)
def bow(chance: Chance) -> Wave:
    string = chime(lute, "E3", 0, 0.35)
    return mix(string, 0.5 * wood(chance, 520), after(0.03, 0.3 * whoosh(chance, 0.22, 2200, 1100)))


@effect(-22, takes=4, echo=0.35)
def hit(chance: Chance) -> Wave:
    return np.tanh(2 * mix(thud(chance, 125, 0.24), 1.1 * puff(chance, 0.16, 900, 4200), 0.2 * metal(chance, 900, 0.2)))


@effect(-21, takes=3, echo=0.35)
def hurt(chance: Chance) -> Wave:
    groan = struck(sine(glide(0.3, 260, 130)), 0.01)
    return np.tanh(2 * mix(thud(chance, 88, 0.32), 0.9 * puff(chance, 0.16, 500, 2400), 0.4 * groan))


@effect(-28, takes=3, echo=0.35)
def miss(chance: Chance) -> Wave:
    return mix(0.4 * metal(chance, 1150, 0.22), struck(noise(chance, 0.12, 700, 2000), 0.01))


@effect(-22, takes=3)
def fall(chance: Chance) -> Wave:
    rattle = scatter(chance, 4, 0.25, lambda hertz: wood(chance, hertz), 400, 900)
    return mix(0.7 * thud(chance, 105, 0.2), after(0.12, thud(chance, 72, 0.45)), after(0.16, 0.2 * rattle))


@effect(-19, echo=1.0, spread=TUNED)
def hero_fall(chance: Chance) -> Wave:
    return mix(fall(chance), after(0.12, 0.45 * chime(lute, "A3 F3 D3", 0.16, 1.7)))


@effect(-22, echo=0.8)
def growl(chance: Chance) -> Wave:
    throat = creak(chance, 0.75, 190, 45, 78, 60, 38)
    return mix(throat, 0.35 * whoosh(chance, 0.75, 250, 600, 220))


@effect(-25)
def door_open(chance: Chance) -> Wave:
    latch = mix(0.4 * metal(chance, 700, 0.08), 0.6 * wood(chance, 210))
    return mix(latch, after(0.06, 0.6 * creak(chance, 0.5, 430, 35, 95, 70)))


@effect(-24)
def door_close(chance: Chance) -> Wave:
    slam = mix(thud(chance, 85, 0.3), wood(chance, 170, 0.2), after(0.05, 0.3 * metal(chance, 760, 0.09)))
    return mix(0.3 * creak(chance, 0.16, 430, 80, 50), after(0.12, slam))


@effect(-26, echo=0.3)
def lock(chance: Chance) -> Wave:
    pins = scatter(chance, 3, 0.16, lambda hertz: metal(chance, hertz, 0.04), 1400, 1900)
    return mix(0.5 * pins, after(0.2, mix(metal(chance, 720, 0.14), wood(chance, 260))))


@effect(-23)
def lever(chance: Chance) -> Wave:
    ratchet = mix(*(after(0.05 * tooth, metal(chance, 600 + 45 * tooth, 0.05)) for tooth in range(5)))
    return mix(0.5 * ratchet, after(0.29, mix(thud(chance, 95, 0.3), 0.5 * metal(chance, 310, 0.35))))


@effect(-21)
def trap(chance: Chance) -> Wave:
    jaws = mix(metal(chance, 540, 0.5), metal(chance, 810, 0.3), thud(chance, 110, 0.25))
    return mix(0.6 * wood(chance, 1100, 0.04), after(0.03, 0.5 * whoosh(chance, 0.1, 800, 2400)), after(0.11, jaws))


@effect(-24, echo=0.8)
def rumble(chance: Chance) -> Wave:
    grit = scatter(chance, 12, 0.7, lambda hertz: wood(chance, hertz, 0.05), 250, 700)
    return mix(swelled(noise(chance, 0.9, 70, 300), 0.2), 0.4 * creak(chance, 0.8, 150, 22, 30, 18), 0.15 * grit)


@effect(-23, echo=0.8)
def mine(chance: Chance) -> Wave:
    chips = scatter(chance, 7, 0.4, lambda hertz: wood(chance, hertz, 0.04), 600, 1500)
    return mix(metal(chance, 1300, 0.3), thud(chance, 140, 0.15), after(0.1, 0.3 * chips))


@effect(-24)
def chest(chance: Chance) -> Wave:
    lid = after(0.05, 0.6 * creak(chance, 0.34, 320, 30, 75))
    return mix(0.5 * metal(chance, 850, 0.1), lid, after(0.36, wood(chance, 160, 0.2)))


@effect(-26, takes=3, echo=0.3)
def coins(chance: Chance) -> Wave:
    return scatter(chance, 8, 0.32, lambda hertz: metal(chance, hertz, 0.2), 1800, 2600)


@effect(-25, spread=TUNED)
def loot(chance: Chance) -> Wave:
    return mix(0.5 * puff(chance, 0.1, 400, 1800), after(0.03, chime(celesta, "A5 D6", 0.07, 0.8)))


@effect(-29, echo=0.2)
def equip(chance: Chance) -> Wave:
    buckle = mix(0.5 * metal(chance, 1250, 0.1), 0.6 * thud(chance, 150, 0.1))
    return mix(0.6 * whoosh(chance, 0.14, 600, 1400), after(0.1, buckle))


@effect(-26, echo=0.2)
def drink(chance: Chance) -> Wave:
    gulps = (after(0.14 + 0.12 * gulp, bubble(210 + 45 * gulp)) for gulp in range(3))
    return mix(0.6 * wood(chance, 620, 0.05), *gulps)


@effect(-27)
def kindle(chance: Chance) -> Wave:
    sparks = scatter(chance, 7, 0.45, lambda hertz: puff(chance, 0.012, hertz, 4000), 1200, 2500)
    return mix(whoosh(chance, 0.5, 200, 700, 350), 0.6 * sparks)


@effect(-30)
def snuff(chance: Chance) -> Wave:
    return struck(whoosh(chance, 0.5, 1600, 500, 300))


@effect(-24, takes=1, echo=1.2)
def stairs(chance: Chance) -> Wave:
    treads = (after(0.16 * tread, 0.8**tread * thud(chance, 150 - 13 * tread, 0.12)) for tread in range(6))
    return mix(*treads, 0.2 * whoosh(chance, 1.2, 500, 160), 0.25 * drum(73.4, 1))
