"""Notices when a map, or a file that it uses, is saved."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from game.content.catalog import shipped_catalog
from game.core.errors import GameError
from game.maps.loading import inspect_map, load_level, map_files
from game.maps.routes.route import keys_in
from game.session.game import Game
from game.ui.shell.launch import Launch

INTERVAL = 0.25  # seconds between looks


class MapWatcher:
    """Watches the map that the party is on, and those that it came through."""

    def __init__(self, launch: Launch, game: Game) -> None:
        self._launch, self._game = launch, game
        self._project = game.journey.project
        self._files: dict[str, tuple[Path, ...]] = {}  # by map
        self._loaded: dict[Path, tuple[int, int] | None] = {}
        self._seen = self._look()
        self._waited = 0.0

    def poll(self, seconds: float) -> Game | GameError | None:
        """Call each frame. Once after each save, gives the new game, or why the old one must go on."""
        self._waited += seconds
        if self._waited < INTERVAL:
            return None
        self._waited = 0.0
        before, self._seen = self._seen, self._look()
        changed = {path for path, stamp in self._seen.items() if stamp != self._loaded[path]}
        if not changed or self._seen != before:  # or still being written
            return None
        self._loaded |= self._seen
        try:
            self._game = self._restart(changed)
        except GameError as error:
            return error
        finally:
            self._look()
        return self._game

    def _maps(self) -> list[str]:
        with self._game.world as world:
            return [*(place.source for place in world.party.trail), world.level.source]

    def _look(self) -> dict[Path, tuple[int, int] | None]:
        maps = self._maps()
        self._files |= {
            source: map_files(source, shipped_catalog(), self._project) for source in maps if source not in self._files
        }
        stamps = {path: _stamp(path) for source in maps for path in self._files[source]}
        self._loaded = stamps | self._loaded
        return stamps

    def _restart(self, changed: Collection[Path]) -> Game:
        """On the last map that has changed, with the keys and the way back that the party brought to it."""
        maps = self._maps()
        last = max(index for index, source in enumerate(maps) if any(path in changed for path in self._files[source]))
        inspection = inspect_map(maps[last], shipped_catalog(), self._project)
        self._files[maps[last]] = inspection.files
        level = inspection.playable()
        for thing in level.objects:
            if thing.to and Path(thing.to) in changed:
                load_level(thing.to, shipped_catalog(), self._project)
        game = replace(self._launch, map=level.source, project=self._project).start()
        if last:
            given = {key for thing in level.objects for key in keys_in(thing)}
            with self._game.world as world:
                trail, keys = world.party.trail[:last], [key for key in world.party.keys if key not in given]
            with game.world as world:
                world.party.trail, world.party.keys = trail, keys
        return game


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
