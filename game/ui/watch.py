"""Notices when a map, or a file that it uses, is saved."""

from pathlib import Path

from game.campaign.game import Game
from game.engine.errors import GameError
from game.maps.loading import find_map, map_files
from game.ui.launch import Launch

INTERVAL = 0.25  # seconds between looks

Stamps = dict[Path, tuple[int, int] | None]


class Watcher:
    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        self.path = find_map(launch.map)
        self._loaded = self._seen = _stamps([self.path, *map_files(self.path)])
        self._waited = 0.0

    def poll(self, seconds: float) -> Game | GameError | None:
        """Call each frame. Once after each save, gives the new game, or why the old one must go on."""
        self._waited += seconds
        if self._waited < INTERVAL:
            return None
        self._waited = 0.0
        before, self._seen = self._seen, _stamps(list(self._loaded))
        if self._seen == self._loaded or self._seen != before:  # unchanged, or still being written
            return None
        self._loaded = self._seen
        try:
            self._loaded = self._seen = _stamps(list(map_files(self.path))) | self._seen
            return self.launch.start()
        except GameError as error:
            return error


def _stamps(paths: list[Path]) -> Stamps:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
