"""The adventure's sound effects. They are kept out of `RECIPES`, which lists the game's own."""

import numpy as np

from tools.sound.instruments import celesta, drum, horn
from tools.sound.materials import bubble, chime, puff, run, scatter, thud
from tools.sound.recipes import Recipe
from tools.sound.signals import Chance, Wave, after, faded, glide, mix, noise, sine, struck


def _call(pitch: Wave, *formants: Wave) -> Wave:
    """An animal's voice: a buzz, strongest where its partials pass the throat's resonances."""
    overtones = (number * pitch for number in range(1, 25))
    voice = mix(*(sine(hertz) * mix(*(np.exp(-(((hertz - at) / 300) ** 2)) for at in formants)) for hertz in overtones))
    return faded(voice, 0.015, 0.05)


def honk(chance: Chance) -> Wave:
    def blast(seconds: float, hertz: float) -> Wave:
        pitch = glide(seconds, hertz * 0.7, hertz, hertz * 1.03, hertz, hertz * 0.88)
        pitch *= 1 + 0.04 * noise(chance, seconds, 40, 200)
        return _call(pitch, glide(seconds, 500, 450), glide(seconds, 1000, 1250, 1000), glide(seconds, 2300, 2200))

    return mix(0.8 * blast(0.15, 370), after(0.21, blast(0.28, 415)))


def oink(chance: Chance) -> Wave:
    def grunt(seconds: float, hertz: float) -> Wave:
        pitch = glide(seconds, hertz, hertz * 1.6, hertz * 1.1) * (1 + 0.2 * noise(chance, seconds, 30, 150))
        snort = 1 + 0.6 * sine(glide(seconds, 38, 55))
        return snort * _call(pitch, glide(seconds, 450, 500, 320), glide(seconds, 800, 1300, 2100))

    return mix(grunt(0.17, 150), after(0.25, grunt(0.2, 175)))


def splat(chance: Chance) -> Wave:
    slap = mix(thud(chance, 110, 0.16), puff(chance, 0.28, 500, 2600), 0.5 * struck(sine(glide(0.2, 650, 130))))
    return mix(slap, after(0.06, 0.3 * scatter(chance, 7, 0.3, bubble, 220, 700)))


def fanfare(chance: Chance) -> Wave:
    call = mix(run(horn, "C4 C4 C4", 0.13, 0.07), after(0.39, run(horn, "F4 A4 F4", 0.24, 0.17)))
    chord = mix(0.55 * run(horn, "F3 F4 A4 C5", 0, 1.0), 0.5 * chime(celesta, "F5 A5 C6 F6", 0.07, 1.8), drum(87.3, 1))
    return mix(call, after(0.39, 0.5 * drum(87.3, 1)), after(1.12, chord))


EFFECTS = {
    "honk": Recipe(honk, level=-21, takes=1, echo=0.3, spread=0),
    "oink": Recipe(oink, level=-24, takes=1, echo=0.2, spread=0),
    "splat": Recipe(splat, level=-23, takes=1, echo=0.3, spread=0),
    "fanfare": Recipe(fanfare, level=-18, takes=1, echo=1.4, spread=0),
}
