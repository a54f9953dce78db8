"""The adventure's four loops. They lie near F major, so that the game's tuned effects suit them."""

from collections.abc import Callable

from tools.sound.instruments import bass, celesta, drum, flute, harp, horn, lute, shaker
from tools.sound.notation import repeated
from tools.sound.studio import Player, Studio


def fair() -> Studio:
    """A jig."""
    studio = Studio(tempo=336, metre=6, bars=32, echo=1.2, loudness=-22)
    opening = "F5:2 C5 A4 C5 F5 | A5:2 F5 G5 F5 E5 | D5:2 Bb4 F5 D5 Bb4 | C5 E5 G5 C5:3 | F5:2 C5 A4 C5 F5 |"
    question = opening + "A5 G5 F5 D5:2 F5 | G5 A5 Bb5 D5:2 G5 | E5 D5 E5 C5:2 r"
    answer = opening + "D5 F5 Bb5 A5:2 F5 | G5 A5 G5 E5 C5 E5 | F5:3 F5:2 r"
    turn = """Bb5:2 F5 D5:2 F5 | A5:2 F5 C5:2 F5 | G5 F5 G5 Bb5 A5 G5 | A5:2 F5 D5:3 |
        Bb5:2 F5 D5 F5 Bb5 | A5 C6 A5 F5:2 A5 | G5 F5 D5 B4 D5 F5 | E5:2 G5 C5 D5 E5"""
    closing = "F F Bb C F Bb C F"
    harmony = f"F F Bb C F Dm Gm C {closing} Bb F Gm Dm Bb F G C {closing}"
    piper, picker = Player(flute, 0, 0.1, 0.4), Player(lute, -2, 0.3, 0.3)
    studio.tune(piper, 0, f"{question} | {answer}")
    studio.tune(picker, 1, f"{answer} | {turn} | {answer}", -12)
    studio.tune(Player(celesta, -1, 0.2, 0.5), 2, turn)
    studio.tune(piper, 3, answer)
    for figure in ("r:2 1 r:2 1", "r:2 2 r:2 2", "r:2 3 r:2 3"):
        studio.figure(Player(lute, -6, -0.4, 0.2), 0, harmony, "D3", figure)
    studio.figure(Player(bass, -6, 0, 0.1), 0, harmony, "Bb1", "0:2 r 2:2 r")
    studio.tune(Player(drum, -11, 0.05, 0.2), 0, repeated(32, "F2:3 C3:2 C3"))
    studio.tune(Player(shaker, -20, 0.5, 0.3), 1, repeated(24, "C4:2 D4 E4:2 F4"))
    return studio


def bakery() -> Studio:
    """On tiptoe: short notes that creep up by semitones, and stop to listen."""
    studio = Studio(tempo=108, metre=4, bars=16, echo=1.6, loudness=-24)
    opening = """D4:.5 r:.5 F4:.5 r:.5 G#4:.5 A4:.5 r | D5:.5 r:.5 A4:.5 r:.5 F4:.5 r:1.5 |
        G4:.5 r:.5 Bb4:.5 r:.5 C#5:.5 D5:.5 r | E5:.5 r:.5 C#5:.5 A4:.5 r:2 |
        F5:.5 r:.5 E5:.5 F5:.5 D5:.5 r:.5 A4:.5 r:.5 | Bb4:.5 r:.5 A4:.5 Bb4:.5 D5:.5 r:1.5 |"""
    question = opening + "B4:.5 r:.5 D5:.5 r:.5 F#5:.5 G5:.5 r | E5:.5 r:.5 A5:.5 r:2.5"
    answer = opening + "G4:.5 Bb4:.5 D5:.5 r:.5 C#5:.5 r:.5 E5:.5 r:.5 | D5:.5 r:.5 D4:.5 r:2.5"
    harmony = "Dm Dm Gm A Dm Bb G A Dm Dm Gm A Dm Bb Gm,A Dm"
    peeps = "r:4 | r:3 G#5:.5 A5:.5 | r:4 | r:2.5 E5:.5 A5:.5 C#6:.5 | r:4 | r:3 E5:.5 F5:.5 | r:4 | r:4"
    studio.tune(Player(lute, 0, 0.15, 0.4), 0, f"{question} | {answer}")
    studio.tune(Player(flute, -4, -0.15, 0.5), 1, answer, 12)
    studio.tune(Player(celesta, -6, 0.5, 0.9), 0, f"{peeps} | {peeps}")
    studio.figure(Player(bass, -4, 0, 0.1), 0, harmony, "C2", "0:.25 r:.75 2:.25 r:.75 3:.25 r:.75 2:.25 r:.75")
    studio.figure(Player(harp, -11, -0.45, 0.5), 0, harmony, "F3", "r:1.5 1:.5 r:1.5 2:.5")
    studio.tune(Player(shaker, -23, 0.4, 0.3), 0, repeated(16, "r C4 r D4"))
    return studio


def fight() -> Studio:
    """A galop, in which the horn blunders after the flute."""
    studio = Studio(tempo=160, metre=4, bars=24, echo=1.1, loudness=-22)
    opening = """C5:.5 B4:.5 C5:.5 F5:.5 A5:.5 r:.5 F5 | G#5:.5 A5:.5 G#5:.5 A5:.5 F5:.5 r:.5 C5 |
        C5:.5 B4:.5 C5:.5 E5:.5 G5:.5 r:.5 E5 | F#5:.5 G5:.5 F#5:.5 G5:.5 E5:.5 r:1.5 |
        A5:.5 G5:.5 F5:.5 E5:.5 F5:.5 G5:.5 A5 | Bb5:.5 r:.5 F5:.5 r:.5 D5:.5 C#5:.5 D5 |"""
    question = opening + "B4:.5 D5:.5 G5:.5 F5:.5 D5:.5 B4:.5 G4 | C5:.5 r:.5 C6:.5 r:2.5"
    answer = opening + "C5:.5 E5:.5 G5:.5 Bb5:.5 A5:.5 G5:.5 E5 | F5:.5 r:.5 F5:.5 r:2.5"
    chase = """D4 F4:.5 A4:.5 G#4 A4 | r:4 | E4 C#4:.5 A3:.5 G#3 A3 | r:4 |
        Bb3 D4 F4 D4 | B3 D4 G4 D4 | C4 C#4 D4 D#4 | E4 r C3 r"""
    taunt = """r:4 | D5:.5 F5:.5 A5:.5 D6:.5 A5:.5 F5:.5 D5 | r:4 | C#6:.5 A5:.5 E5:.5 C#5:.5 E5:.5 G5:.5 A5 |
        r:4 | r:4 | r:4 | r G5:.5 r:1.5 G4:.5 B4:.5"""
    harmony = "F F C C F Bb G C Dm Dm A A Bb G C C F F C C F Bb C F"
    piper, horns = Player(flute, 0, -0.1, 0.4), Player(horn, -1, 0.25, 0.3)
    studio.tune(piper, 0, f"{question} | {taunt} | {answer}")
    studio.tune(horns, 1, chase)
    for section, text in ((0, question), (2, answer)):
        studio.tune(Player(lute, -3, 0.35, 0.3), section, text, -12)
    studio.tune(Player(celesta, -7, 0.5, 0.5), 2, answer)
    for place in "123":
        studio.figure(Player(lute, -6, -0.4, 0.2), 0, harmony, "D3", f"r:.5 {place}:.25 r:.25 " * 4)
    studio.figure(Player(bass, -5, 0, 0.1), 0, harmony, "Bb1", "0:.5 r:.5 2:.5 r:.5 " * 2)
    pulse = f"{repeated(3, 'F2 C3 F2 C3')} | F2 C3 F3:.5 C3:.5 A2:.5 F2:.5"
    studio.tune(Player(drum, -9, 0.05, 0.2), 0, repeated(6, pulse))
    studio.tune(Player(shaker, -20, 0.5, 0.3), 0, repeated(24, "r:.5 C4 D4 E4 F4:.5"))
    return studio


def boss() -> Studio:
    """King Custard's march, which wobbles whenever it holds a note."""
    studio = Studio(tempo=112, metre=4, bars=16, echo=1.9, loudness=-21)
    opening = """Bb3 F3:.75 Bb3:.25 D4 Bb3:.75 D4:.25 | F4 E4:.25 F4:.25 E4:.25 F4:.25 D4 r |
        Eb4 G4:.75 F4:.25 Eb4 D4 | C4 B3:.25 C4:.25 B3:.25 C4:.25 F3 r |
        Bb3 D4:.75 F4:.25 Bb4:1.5 F4:.5 |"""
    question = opening + "G4 D4:.75 G4:.25 Bb4 G4 | E4 G4:.75 E4:.25 C4 E4 | F4 F4:.75 F4:.25 F3 r"
    answer = opening + "G4 Eb4 Gb4:1.5 Eb4:.5 | F4 D4:.75 Bb3:.25 C4 A3 | Bb3 Bb3:.75 Bb3:.25 Bb3 r"
    harmony = "Bb Bb Eb F Bb Gm C F Bb Bb Eb F Bb Eb,Ebm Bb,F Bb"
    studio.tune(Player(horn, 0, 0.15, 0.5), 0, f"{question} | {answer}")
    studio.tune(Player(flute, -4, -0.25, 0.5), 1, answer, 12)
    studio.tune(Player(celesta, -9, 0.45, 0.6), 1, answer, 24)
    studio.figure(Player(horn, -6, 0, 0.1), 0, harmony, "Bb1", "0:.5 r:1.5 2:.5 r:1.5")
    studio.figure(Player(bass, -8, 0, 0.1), 0, harmony, "Bb1", "0 r 2 r")
    for place in "123":
        studio.figure(Player(lute, -6, -0.4, 0.3), 0, harmony, "D3", f"r {place}:.5 r:.5 " * 2)
    pulse = "Bb1 F3:.75 F3:.25 F2 F3 | Bb1 F3:.75 F3:.25 F2 F3:.25 F3:.25 F3:.25 F3:.25"
    studio.tune(Player(drum, -7, 0.05, 0.3), 0, repeated(8, pulse))
    studio.tune(Player(shaker, -19, 0.5, 0.3), 0, repeated(16, "r C4:.75 D4:.25 r E4"))
    return studio


SCORES: dict[str, Callable[[], Studio]] = {score.__name__: score for score in (fair, bakery, fight, boss)}
