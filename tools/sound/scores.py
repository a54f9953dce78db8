"""The six loops. Each begins its tune with the falling star: up a fourth, two steps more, and down to where it began.

All lie near D minor, so that the tuned effects suit any of them.
"""

from collections.abc import Callable

from tools.sound.instruments import bass, bell, celesta, choir, drone, drum, flute, harp, horn, lute, pad, shaker
from tools.sound.notation import repeated
from tools.sound.studio import Player, Studio

HOPE = """F5:2 D5 F5 | G5:2 E5 C5 | E5:1.5 G5:.5 A5:2 | F5:1.5 E5:.5 D5:2 |
    D5 G5 A5:.5 Bb5:1.5 | G5:1.5 E5:.5 C5:2 | C5 F5 G5:.5 A5:1.5 | E5:2 C#5:2"""
HOPE_CHORDS = "Bb C Am Dm Gm C F A"


def title() -> Studio:
    studio = Studio(tempo=80, metre=4, bars=24, echo=3.2, loudness=-21)
    opening = """A4 D5 E5:.5 F5:1.5 | E5:1.5 C5:.5 A4:2 | Bb4 D5 F5:1.5 G5:.5 | A5:1.5 G5:.5 F5:2 |
        G5 F5:.5 E5:.5 D5 Bb4 | A4 D5 F5:2 |"""
    question, answer = opening + "G5:1.5 F5:.5 D5:2 | E5:3 r", opening + "F5 D5 E5 C5 | D5:3 r"
    harmony = f"Dm Am Bb F Gm Dm Gm Asus,A {HOPE_CHORDS} Dm Am Bb F Gm Dm Bb,C Dm"
    stars, singer = Player(celesta, -1, 0.2, 0.7), Player(flute, 0, -0.1, 0.6)
    studio.tune(stars, 0, question)
    studio.tune(singer, 1, HOPE)
    studio.tune(singer, 2, answer)
    studio.tune(Player(celesta, -12, 0.5, 1), 2, answer, 12)
    studio.tune(Player(horn, -7, 0.3), 2, "F4:4 | E4:2 C4:2 | D4:4 | C4:2 F4:2 | D4:4 | F4:2 A4:2 | F4:2 G4:2 | F4:3 r")
    studio.figure(Player(harp, -4, -0.35), 0, harmony, "A2", "0:.5 2:.5 3:.5 4:.5 5:.5 4:.5 3:.5 2:.5")
    studio.hold(Player(pad, -8, 0.15, 0.8), 0, harmony, "G3")
    studio.figure(Player(bass, -7, 0, 0.1), 0, harmony, "Bb1", "0:2 r:2")
    return studio


def town() -> Studio:
    studio = Studio(tempo=100, metre=3, bars=40, echo=1.7, loudness=-22)
    opening = "C5 F5 G5:.5 A5:.5 | G5:1.5 E5:.5 C5 | D5 F5 A5 | E5:2 C5 | D5 F5:.5 E5:.5 D5 |"
    question = opening + "C5:1.5 A4:.5 F4 | G4 Bb4 D5 | C5:2 r"
    answer = opening + "C5:1.5 F5:.5 A5 | G5:1.5 F5:.5 E5 | F5:2 r"
    middle = """D5:2 F5 | E5:2 G5 | A5:1.5 G5:.5 E5 | F5:2 D5 |
        Bb4 D5 G5 | G5:1.5 F5:.5 E5 | F5 A5 F5 | G5:2 r"""
    asking, closing = "F C Dm Am Bb F Gm C", "F C Dm Am Bb F C F"
    turning, evening = "Bb C Am Dm Gm C F C", "Dm Bb F C Dm Bb Gm Csus"
    harmony = f"{asking} {closing} {turning} {closing} {evening}"
    picker, piper = Player(lute, -1, 0.2, 0.4), Player(flute, 0, 0.1, 0.5)
    strummer, harper = Player(lute, -6, -0.4, 0.3), Player(harp, -5, -0.3, 0.4)
    studio.tune(picker, 0, question)
    studio.tune(piper, 1, answer)
    studio.tune(Player(celesta, -1, 0.3, 0.6), 2, middle)
    studio.tune(piper, 3, answer)
    studio.tune(picker, 3, "A4:2 C5 | C5:2 G4 | F4 A4 D5 | C5:2 A4 | Bb4:2 F4 | A4:2 C5 | E5:1.5 D5:.5 C5 | A4:3")
    studio.tune(picker, 4, "r A4 D5 | F5:3 | r A4 C5 | E5:3 | r A4 D5 | F5:2 D5 | Bb4:3 | G4:3")
    for section, chords in ((0, f"{asking} {closing}"), (3, closing)):
        for figure in ("0 2 2", "r 3 3", "r 4 4"):
            studio.figure(strummer, section, chords, "A2", figure)
    for section, chords in ((2, turning), (4, evening)):
        studio.figure(harper, section, chords, "A2", "0:.5 2:.5 3:.5 4:.5 3:.5 2:.5")
    studio.hold(Player(pad, -12, 0.2, 0.7), 1, f"{closing} {turning} {closing} {evening}", "A3")
    studio.figure(Player(bass, -8, 0, 0.1), 0, harmony, "Bb1", "0:2 r")
    return studio


def depths() -> Studio:
    studio = Studio(tempo=60, metre=4, bars=20, echo=4.5, loudness=-24)
    call = """r:2 A4 D5 | E5 F5:3 | E5:1.5 C5:.5 G4:2 | B4:3 r |
        r:2 A4 D5 | F5 A5:3 | G5:1.5 E5:.5 C5:2 | E5:3 r"""
    reply = """D4:2 F4:2 | A4:3 r | G4 Bb4 A4 G4 | F4:3 r |
        F4 Bb4 C5:.5 D5:1.5 | C5:1.5 A4:.5 F4:2 | G4:2 Bb4:2 | A4:3 r"""
    first, second, hush = "Dm Dm C G Dm F C Am", "Bb F Gm Dm Bb F Gm Am", "Dm G Dm Am"
    harmony = f"{first} {second} {hush}"
    walker, drips = Player(harp, -5, -0.35, 0.6), Player(celesta, -11, 0.6, 1.6)
    studio.tune(Player(harp, -1, 0.2, 0.9), 0, call)
    studio.tune(Player(flute, -1, 0.1, 0.8), 1, reply)
    studio.figure(walker, 0, first, "A2", "0:.5 2:.5 3:3")
    studio.figure(walker, 1, f"{second} {hush}", "A2", "0:.5 2:.5 3 4:1.5 2:.5")
    studio.tune(drips, 1, "r:4 | r:2.5 C6:.5 A5 | r:4 | r:2.5 A5:.5 D6 | r:4 | r:4 | r:4 | r:2.5 E6:.5 C6")
    studio.tune(drips, 2, "r A5 D6:2 | r:2 B5:2 | r F5 A5:2 | E5:4")
    studio.hold(Player(pad, -7, 0.1, 0.9), 0, harmony, "F3")
    studio.figure(Player(drone, -12, 0, 0.1), 0, harmony, "C2", "0:4")
    return studio


def crypt() -> Studio:
    studio = Studio(tempo=54, metre=3, bars=24, echo=5.5, loudness=-24)
    lullaby = """D5 G5 A5:.5 Bb5:.5 | A5:1.5 F5:.5 D5 | G5:2 Eb5 | D5:3 |
        C5 Eb5 G5 | Bb5:1.5 A5:.5 G5 | Eb5:2 C5 | D5:2 r"""
    lament = "Bb4:2 G4 | Eb5:2 C5 | C5 Eb5 C5 | D5:2 r | G5:2 Eb5 | Eb5 D5 C5 | C5:2 Ab4 | A4:2 F#4"
    first, second = "Gm Dm Eb Bb Cm Gm Cm D", "Eb Cm Ab Gm Eb Cm Ab D"
    harmony = f"{first} {second} {first}"
    toll = Player(bell, -6, -0.3, 1)
    studio.tune(Player(celesta, -2, 0.25, 1), 0, lullaby)
    studio.tune(Player(flute, -3, 0.1, 1.1), 1, lament)
    studio.tune(Player(harp, -2, 0.2, 0.9), 2, lullaby, -12)
    studio.figure(Player(harp, -7, -0.4, 0.7), 1, second, "G2", "0:.5 2:.5 3 4")
    studio.tune(Player(celesta, -13, 0.6, 1.6), 2, "r:3 | r:3 | r:3 | r F5 Bb5 | r:3 | r:3 | r:3 | r F#5 A5")
    for section in (0, 2):
        studio.tune(toll, section, "G3:3 | r:3 | Eb3:3 | r:3 | C4:3 | r:3 | G3:3 | r:3")
    studio.hold(Player(choir, -6, -0.1, 1.2), 0, harmony, "G3")
    studio.figure(Player(drone, -12, 0, 0.1), 0, harmony, "C2", "0:3")
    return studio


def fight() -> Studio:
    studio = Studio(tempo=288, metre=6, bars=56, echo=1.8, loudness=-22)
    opening = """A4:2 D5 E5:2 F5 | E5:2 C5 G4:3 | Bb4:2 D5 F5:2 D5 | E5:5 r |
        A4:2 D5 E5:2 F5 | A5:2 G5 F5:3 |"""
    question, answer = opening + "G5:2 F5 D5:2 Bb4 | A4:5 r", opening + "F5:2 D5 E5:2 C5 | D5:5 r"
    middle = "D5:3 G5:3 | Bb5:3 A5:2 G5 | A5:3 F5:3 | D5:5 r | F5:3 D5:2 F5 | G5:3 E5:2 G5 | A5:6 | E5:3 C#5:3"
    lull = "A4:2 D5 E5:2 F5 | D5:6 | r:6 | G4 C5 D5 E5:3 | A4:2 D5 E5:2 F5 | A5:6 | r:6 | E5 D5 C5 A4:3"
    asking, closing = "Dm C Bb C Dm F Gm A", "Dm C Bb C Dm F Bb,C Dm"
    circling, turning = "Dm Dm Bb C Dm Dm Bb Am", "Gm Gm Dm Dm Bb C Asus A"
    harmony = f"{circling} {asking} {closing} {turning} {circling} {turning} {closing}"
    horns, piper, picker = Player(horn, 0, 0.15), Player(flute, -1, -0.1, 0.6), Player(lute, -3, 0.4, 0.4)
    studio.tune(horns, 1, f"{question} | {answer}", -12)
    studio.tune(picker, 2, answer)
    studio.tune(piper, 3, middle)
    studio.tune(picker, 4, lull)
    studio.tune(horns, 5, middle, -12)
    studio.tune(piper, 6, answer)
    studio.tune(Player(horn, -5, 0.3), 6, answer, -12)
    studio.figure(Player(lute, -3, -0.4, 0.25), 0, harmony, "A2", "0 2 3 4 3 2")
    studio.figure(Player(bass, -7, 0, 0.1), 0, harmony, "Bb1", "0:2 0 0:2 2")
    studio.hold(Player(pad, -9, 0.2, 0.7), 0, harmony, "A3")
    pulse = "D2:3 A2:2 A2 | D2:3 A2:3 | D2:3 A2:2 A2 | D2:2 D3 A2 D3 A2"
    studio.tune(Player(drum, -7, 0.05, 0.3), 0, repeated(14, pulse))
    for section in (1, 2, 3, 5, 6):
        studio.tune(Player(shaker, -21, 0.5, 0.3), section, repeated(8, "C4:2 D4 E4:2 F4"))
    return studio


def boss() -> Studio:
    studio = Studio(tempo=120, metre=4, bars=32, echo=2.6, loudness=-21)
    doom = """A3:2 D4:2 | E4 F4:3 | G4:1.5 Eb4:.5 Bb3:2 | A3:3 r |
        Bb3:2 D4 F4 | G4:1.5 A4:.5 Bb4:2 | G4:2 Eb4:2 | E4:2 C#4:2"""
    looming, striding = "Dm Dm Eb Eb Dm Dm Eb A", "Dm Dm Eb Dm Bb Gm Eb A"
    harmony = f"{looming} {striding} {HOPE_CHORDS} {striding}"
    horns, toll = Player(horn, 0, 0.15, 0.6), Player(bell, -5, -0.2, 0.8)
    studio.tune(toll, 0, "D4:4 | r:4 | Eb4:4 | r:4 | A3:2 D4:2 | E4 F4:3 | Eb4:4 | A3:4")
    studio.tune(horns, 1, doom)
    studio.tune(horns, 2, HOPE, -12)
    studio.tune(Player(celesta, -7, 0.45, 0.8), 2, HOPE)
    studio.tune(horns, 3, doom)
    studio.tune(Player(flute, -4, -0.2, 0.8), 3, doom, 12)
    studio.figure(Player(lute, -4, -0.4, 0.3), 0, harmony, "D3", "3:.5 2:.5 0:.5 3:.5 2:.5 0:.5 4:.5 2:.5")
    studio.figure(Player(bass, -6, 0, 0.1), 0, harmony, "A1", "0:1.5 0:1.5 0")
    studio.hold(Player(choir, -6, 0.25, 0.9), 0, harmony, "A3")
    march = "D2:1.5 D2:1.5 A2"
    fill = "D2:1.5 D2:.5 D3:.5 A2:.5 A2:.5 A2:.5"
    studio.tune(Player(drum, -6, 0.05, 0.4), 0, repeated(8, f"{march} | {march} | {march} | {fill}"))
    studio.tune(Player(shaker, -20, 0.5, 0.3), 1, repeated(24, "r:.5 C4:.5 D4 E4:.5 F4 G4:.5"))
    return studio


SCORES: dict[str, Callable[[], Studio]] = {score.__name__: score for score in (title, town, depths, crypt, fight, boss)}
