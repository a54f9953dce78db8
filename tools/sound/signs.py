"""Sounds that tell the player something: the interface, alerts and fanfares."""

from tools.sound.instruments import bell, celesta, drum, harp, horn, lute, pad
from tools.sound.materials import chime, metal, puff, run, whoosh, wood
from tools.sound.recipes import TUNED, effect
from tools.sound.signals import Chance, Wave, after, mix


@effect(-38, takes=3, echo=0.1, spread=0.5)
def move(chance: Chance) -> Wave:
    return wood(chance, 880, 0.05)


@effect(-30, takes=3, echo=0.2, spread=TUNED)
def press(chance: Chance) -> Wave:
    return mix(0.7 * wood(chance, 587, 0.08), after(0.035, 0.6 * chime(celesta, "A5", 0, 0.3)))


@effect(-32, echo=0.2, spread=TUNED)
def back(chance: Chance) -> Wave:
    return mix(wood(chance, 587, 0.09), after(0.06, wood(chance, 440, 0.14)))


@effect(-28, echo=0.15, spread=0.5)
def refuse(chance: Chance) -> Wave:
    return mix(wood(chance, 233, 0.14), after(0.1, wood(chance, 208, 0.2)))


@effect(-33, takes=3, echo=0.1)
def page(chance: Chance) -> Wave:
    return mix(0.6 * whoosh(chance, 0.17, 900, 2400), after(0.12, 0.7 * puff(chance, 0.07, 700, 2800)))


@effect(-28, spread=TUNED)
def notice(chance: Chance) -> Wave:
    return chime(lute, "D5 A5", 0.06, 0.6)


@effect(-24, echo=0.7, spread=TUNED)
def alert(chance: Chance) -> Wave:
    return mix(chime(lute, "A4 Bb4", 0.09, 0.8), 0.6 * drum(110, 1))


@effect(-25, echo=0.9, spread=TUNED)
def heal(chance: Chance) -> Wave:
    return chime(celesta, "F5 A5 C6 F6", 0.07, 1.1)


@effect(-24, takes=1, echo=1.4)
def rest(chance: Chance) -> Wave:
    return mix(chime(harp, "A4 F4 C4 A3 F3", 0.2, 2.6), 0.2 * run(pad, "F3 C4 A4", 0, 1.6))


@effect(-19, echo=1.0, spread=TUNED)
def to_arms(chance: Chance) -> Wave:
    call = mix(run(horn, "A3", 0, 0.14), after(0.17, run(horn, "D3 A3 D4", 0, 0.5) * 0.6))
    return mix(call, drum(110, 1) * 0.5, after(0.17, mix(drum(73.4, 1), 0.3 * metal(chance, 1175, 0.6))))


@effect(-23, echo=1.2, spread=TUNED)
def fight_over(chance: Chance) -> Wave:
    return chime(harp, "D4 A4 D5 E5 A5", 0.08, 2.2)


@effect(-19, takes=1, echo=1.6)
def level_up(chance: Chance) -> Wave:
    crown = mix(chime(celesta, "A5 C6 F6", 0.03, 2.6), 0.45 * run(horn, "F3 C4 A4", 0, 0.8))
    return mix(chime(harp, "F4 A4 C5 F5 G5", 0.085, 2.0), after(0.43, crown))


@effect(-17, takes=1, echo=2.2)
def victory(chance: Chance) -> Wave:
    """The falling star, which this time climbs on, in the major."""
    rise = mix(run(horn, "A3 D4 E4", 0.28, 0.25), after(0.84, 0.7 * run(horn, "D3 A3 F#4", 0, 0.7)))
    turn = mix(0.6 * run(horn, "Bb2 D4 F4", 0, 0.4), after(0.45, 0.6 * run(horn, "C3 E4 G4", 0, 0.4)))
    stars = 0.5 * chime(celesta, "D5 F#5 A5 D6 F#6", 0.1, 3.5)
    home = mix(0.6 * run(horn, "D3 D4 F#4 A4", 0, 1.9), stars, drum(73.4, 1))
    return mix(rise, after(0.84, 0.7 * drum(73.4, 1)), after(1.65, turn), after(2.55, home))


@effect(-20, takes=1, echo=2.6)
def defeat(chance: Chance) -> Wave:
    """The falling star, backwards."""
    end = mix(chime(bell, "D3", 0, 6.0), 0.35 * run(pad, "D3 F3 A3", 0, 2.2))
    return mix(chime(harp, "F4 E4 D4 A3", 0.5, 3.2), 0.3 * run(pad, "G2 D3 Bb3", 0, 1.5), after(1.5, end))
