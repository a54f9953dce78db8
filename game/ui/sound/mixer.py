"""Which of the effects asked for are heard, and how loudly."""

import glob
import random
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from time import monotonic

import pygame

from game.content.adventures import limits
from game.content.files import shipped

AT_ONCE = 3  # effects that one frame may start
LARGEST_OWN = 4  # megabytes: an effect is decoded whole, into memory
CROWD_SECONDS = 0.15
CROWD_GAIN = 0.7  # for each effect that began that recently
USUAL_GAP = 0.07  # seconds before the same effect may sound again
BURST_GAP = 0.4  # so that a spell and the harm that it does share one burst
GAPS = {
    **{"step-stone": 0.19, "step-water": 0.19, "move": 0.045, "dice": 0.3, "alert": 1, "notice": 1, "refuse": 0.2},
    **{"shove": 0.3, "ignite": 0.7, "hiss": 0.7},
}
FOREMOST = (
    *("victory", "defeat", "level-up", "stairs", "to-arms", "explode", "fall-in"),
    *("hero-fall", "fall", "trap", "hurt", "hit", "refuse"),
)
HINDMOST = ("swing", "dice", "step-water", "step-stone", "press", "move")


@cache
def takes(name: str) -> list[Path]:
    """An effect's recordings, each at a slightly different pitch."""
    return sorted((shipped("assets") / "sound" / "effects").glob(f"{glob.escape(name)}.*.ogg"))


def _gap(name: str) -> float:
    return BURST_GAP if name.startswith("burst-") else GAPS.get(name, USUAL_GAP)


def _rank(name: str) -> tuple[int, str]:
    if name in FOREMOST:
        return FOREMOST.index(name) - len(FOREMOST), name
    return (HINDMOST.index(name) + 1 if name in HINDMOST else 0), name


class EffectMixer:
    def __init__(self, complain: Callable[[str], object]) -> None:
        self._complain = complain
        self._own: dict[str, Path] = {}
        self.waiting: set[str] = set()
        self._began: dict[str, float] = {}
        self._last_take: dict[str, Path] = {}
        self._loaded: dict[Path, pygame.Sound] = {}
        self._chance = random.Random()

    def use(self, own: Mapping[str, Path]) -> None:
        """An adventure's sounds, in place of any earlier one's."""
        for path in self._own.values():
            if sound := self._loaded.pop(path, None):
                sound.stop()
        self._own = dict(own)

    def update(self, volume: float) -> None:
        now = monotonic()  # the window's own clock stands still while a menu waits
        due = [name for name in self.waiting if now >= self._began.get(name, 0) + _gap(name)]
        self.waiting.clear()
        for name in sorted(filter(self._takes, due), key=_rank)[: AT_ONCE if volume else 0]:
            crowd = sum(now - began < CROWD_SECONDS for began in self._began.values())
            self._began[name] = now
            self._start(name, volume * CROWD_GAIN**crowd)

    def _takes(self, name: str) -> list[Path]:
        if (path := self._own.get(name)) and path not in self._loaded:
            try:
                if path.stat().st_size > LARGEST_OWN * limits.MEGABYTE:
                    raise OSError
                self._loaded[path] = pygame.Sound(path)
            except (pygame.error, OSError):
                del self._own[name]
                self._complain(f"The sound {name} can’t be used: it is damaged, or larger than {LARGEST_OWN} MB.")
        return [self._own[name]] if name in self._own else takes(name)

    def _start(self, name: str, volume: float) -> None:
        recordings = self._takes(name)
        take = self._chance.choice([take for take in recordings if take != self._last_take.get(name)] or recordings)
        self._last_take[name] = take
        if take not in self._loaded:
            self._loaded[take] = pygame.Sound(take)
        self._loaded[take].set_volume(volume)
        pygame.mixer.find_channel(force=True).play(self._loaded[take])
