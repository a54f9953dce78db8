"""Streams one loop at a time, fading from each to the next."""

import json
from functools import cache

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


def music_for(view: View) -> str:
    if view.outcome:
        return ""
    if view.round:
        return "boss" if view.boss_fight else "fight"
    return view.music if view.music in loops() else "depths"


class MusicPlayer:
    def __init__(self) -> None:
        self.wanted = ""
        self._playing = ""
        self._level = 0.0
        self._places: dict[str, float] = {}

    @property
    def fading(self) -> bool:
        return self.wanted != self._playing or (bool(self._playing) and self._level < 1)

    def update(self, seconds: float, volume: float) -> None:
        if self.wanted != self._playing:
            self._level = max(0.0, self._level - seconds / FADE_OUT)
            if not self._level:
                self._change()
        elif self._playing:
            self._level = min(1.0, self._level + seconds / FADE_IN)
        pygame.mixer.music.set_volume(volume * self._level)

    def _change(self) -> None:
        stream = pygame.mixer.music
        if self._playing in loops() and self._playing not in FROM_THE_TOP:
            reached = self._places.get(self._playing, 0) + stream.get_pos() / 1000
            self._places[self._playing] = reached % loops()[self._playing]
        stream.stop()
        self._playing = self.wanted
        if self._playing in loops():
            stream.load(FOLDER / f"{self._playing}.ogg")
            stream.set_volume(0)
            stream.play(-1, self._places.get(self._playing, 0))
