"""Streams one loop at a time, fading from each to the next."""

import json
from collections.abc import Callable, Container, Mapping
from functools import cache
from pathlib import Path

import pygame

from game.content.files import shipped
from game.views.records import View

FOLDER = shipped("assets") / "sound" / "music"
FADE_OUT, FADE_IN = 0.7, 1.5  # seconds
FROM_THE_TOP = ("title", "boss")  # the others carry on where they left off, so that no opening wears thin


@cache
def loops() -> dict[str, float]:
    """Each loop's length in seconds."""
    lengths: dict[str, float] = json.loads((FOLDER / "seconds.json").read_bytes())
    return lengths


def music_for(view: View, own: Container[str] = ()) -> str:
    """`own` names an adventure's loops."""
    if view.outcome:
        return ""
    if view.round:
        return "boss" if view.boss_fight else "fight"
    return view.music if view.music in loops() or view.music in own else "depths"


class MusicPlayer:
    def __init__(self, complain: Callable[[str], object]) -> None:
        self.wanted = ""
        self.own: dict[str, Path] = {}
        self._complain = complain
        self._playing = ""
        self._own_file: Path | None = None  # that is playing
        self._is_stale = False  # that file is of an adventure that has been left or reloaded
        self._level = 0.0
        self._places: dict[str, float] = {}

    def use(self, own: Mapping[str, Path]) -> None:
        """An adventure's loops, in place of any earlier one's."""
        self.own, self._is_stale = dict(own), self._own_file is not None

    @property
    def _must_change(self) -> bool:
        return self._is_stale or (self.wanted, self.own.get(self.wanted)) != (self._playing, self._own_file)

    @property
    def fading(self) -> bool:
        return self._must_change or (bool(self._playing) and self._level < 1)

    def update(self, seconds: float, volume: float) -> None:
        if self._must_change:
            self._level = max(0.0, self._level - seconds / FADE_OUT)
            if not self._level:
                self._change()
        elif self._playing:
            self._level = min(1.0, self._level + seconds / FADE_IN)
        pygame.mixer.music.set_volume(volume * self._level)

    def _change(self) -> None:
        stream = pygame.mixer.music
        if self._playing in loops() and self._playing not in FROM_THE_TOP and not self._own_file:
            reached = self._places.get(self._playing, 0) + stream.get_pos() / 1000
            self._places[self._playing] = reached % loops()[self._playing]
        stream.stop()
        self._playing, self._own_file, self._is_stale = self.wanted, self.own.get(self.wanted), False
        if self._own_file:
            try:
                stream.load(self._own_file)
                stream.set_volume(0)
                stream.play(-1, 0)
            except (pygame.error, OSError):
                del self.own[self._playing]  # so the next update changes to one of ours
                self._complain(f"The music {self._playing} can’t be used: it is damaged, or of an unknown kind.")
        elif self._playing in loops():
            stream.load(FOLDER / f"{self._playing}.ogg")
            stream.set_volume(0)
            stream.play(-1, self._places.get(self._playing, 0))
