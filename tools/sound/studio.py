"""Records parts on a loop of tape: whatever rings past the end is heard at the start."""

from dataclasses import dataclass

import numpy as np

from tools.sound.instruments import Instrument
from tools.sound.measures import loudness
from tools.sound.notation import Note, figured, held, hertz_of, tune
from tools.sound.signals import RATE, Wave, echoed, filtered, gain, room

SECTION = 8  # bars
LOOSENESS = 0.006  # seconds by which a player may be late


@dataclass(frozen=True)
class Player:
    instrument: Instrument
    level: float  # of its part while it plays, in dB beside the others
    pan: float = 0  # from -1, left, to 1
    distance: float = 0.5  # how much of it reaches the room's echo


class Studio:
    """Its methods take the section, counted from 0, at which the part comes in."""

    def __init__(self, tempo: float, metre: int, bars: int, echo: float, loudness: float) -> None:
        self.beat, self.metre, self.echo, self.loudness = 60 / tempo, metre, echo, loudness
        self.length = round(bars * metre * self.beat * RATE)
        self.parts: dict[Player, list[Note]] = {}
        self._chance = np.random.default_rng(bars)

    def tune(self, player: Player, section: int, text: str, shift: int = 0) -> None:
        self._add(player, section, tune(text, self.metre, shift))

    def hold(self, player: Player, section: int, harmony: str, lowest: str) -> None:
        self._add(player, section, held(harmony, self.metre, lowest))

    def figure(self, player: Player, section: int, harmony: str, lowest: str, figure: str) -> None:
        self._add(player, section, figured(harmony, self.metre, lowest, figure))

    def _add(self, player: Player, section: int, notes: list[Note]) -> None:
        start = section * SECTION * self.metre
        self.parts.setdefault(player, []).extend(note._replace(beat=start + note.beat) for note in notes)

    def master(self) -> Wave:
        near, far = np.zeros((2, self.length)), np.zeros(self.length)
        for player, notes in self.parts.items():
            part = self._record(player, notes)
            angle = (player.pan + 1) * np.pi / 4
            near += np.outer((np.cos(angle), np.sin(angle)), part)
            far += player.distance * part
        echo = np.stack([echoed(far, room(self._chance, self.echo), self.length) for _ in "LR"])
        whole = filtered(near + 0.5 * echo, 40, 9000)
        return whole * gain(self.loudness - loudness(whole))

    def _record(self, player: Player, notes: list[Note]) -> Wave:
        tape = np.zeros(self.length)
        for beat, beats, key in notes:
            wave = player.instrument(hertz_of(key), beats * self.beat)
            start = round((beat * self.beat + self._chance.uniform(0, LOOSENESS)) * RATE)
            ahead = min(len(wave), self.length - start)
            touch = self._touch(beat)
            tape[start : start + ahead] += touch * wave[:ahead]
            tape[: len(wave) - ahead] += touch * wave[ahead:]
        return tape * gain(player.level - 20 - loudness(tape))

    def _touch(self, beat: float) -> float:
        """A player leans on the bar's first beat, swells through each four bars, and is never quite even."""
        accent = 1.0 if beat % self.metre == 0 else 0.86 if beat % 1 == 0 else 0.74
        phrase = 0.85 + 0.15 * float(np.sin(np.pi * (beat / self.metre % 4) / 4))
        return accent * phrase * self._chance.uniform(0.9, 1.05)
