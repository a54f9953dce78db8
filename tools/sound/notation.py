"""Tunes and chords as text.

A tune is "A4 D5:.5 r:2.5 | ...": a note or a rest, then its length if that isn't one beat. Chords are "Dm Bb,C": one a
bar, or several that share it. A figure is written like a tune, with the places of the chord's notes for pitches.
"""

from collections.abc import Iterator
from typing import NamedTuple

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7)}


class Note(NamedTuple):
    beat: float
    beats: float
    key: int  # as in MIDI: middle C is 60


class Chord(NamedTuple):
    beat: float
    beats: float
    root: int
    intervals: tuple[int, ...]


def _split(name: str) -> tuple[int, str]:
    accidental = {"#": 1, "b": -1}.get(name[1:2], 0)
    return LETTERS[name[0]] + accidental, name[1 + abs(accidental) :]


def key_of(name: str) -> int:
    step, octave = _split(name)
    return step + 12 * (int(octave) + 1)


def hertz_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def _timed(text: str) -> Iterator[tuple[float, float, str]]:
    beat = 0.0
    for word in text.split():
        name, _, length = word.partition(":")
        yield beat, float(length or 1), name
        beat += float(length or 1)


def tune(text: str, metre: int, shift: int = 0) -> list[Note]:
    notes: list[Note] = []
    for number, bar in enumerate(text.split("|")):
        timed = list(_timed(bar))
        if (total := sum(beats for _, beats, _ in timed)) != metre:
            raise ValueError(f"bar {number + 1}, {bar.strip()!r}, has {total:g} beats, not {metre}")
        notes += [Note(number * metre + at, beats, key_of(name) + shift) for at, beats, name in timed if name != "r"]
    return notes


def repeated(count: int, bars: str) -> str:
    return "|".join([bars] * count)


def chords(text: str, metre: int) -> Iterator[Chord]:
    for number, bar in enumerate(text.split()):
        names = bar.split(",")
        for place, name in enumerate(names):
            root, quality = _split(name)
            yield Chord((number + place / len(names)) * metre, metre / len(names), root, QUALITIES[quality])


def _from(lowest: str, step: int) -> int:
    """The first key of that name at or above the lowest."""
    return key_of(lowest) + (step - key_of(lowest)) % 12


def held(harmony: str, metre: int, lowest: str) -> list[Note]:
    """Every chord within one octave, so that the voices move as little as they can."""
    return [
        Note(chord.beat, chord.beats, _from(lowest, chord.root + interval))
        for chord in chords(harmony, metre)
        for interval in chord.intervals
    ]


def figured(harmony: str, metre: int, lowest: str, figure: str) -> list[Note]:
    """The figure on every chord. Place 0 is the root, 1 the third, 2 the fifth, 3 the octave, and so on up."""
    return [
        Note(chord.beat + at, beats, _from(lowest, chord.root) + chord.intervals[int(place) % 3] + int(place) // 3 * 12)
        for chord in chords(harmony, metre)
        for at, beats, place in _timed(figure)
        if place != "r" and at < chord.beats
    ]
