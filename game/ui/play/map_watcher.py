"""Notices when a map, a file that it uses or any file of its adventure is saved."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.content.adventures.contents import files_in
from game.content.adventures.packs import DATA_SUFFIXES, as_packed
from game.content.adventures.reading import open_adventure
from game.content.dialogues import FOLDER as DIALOGUES
from game.core.errors import GameError, InputError
from game.defs.catalog import Catalog
from game.maps.files.finding import catalog_of_map
from game.maps.loading import inspect_map, load_level, map_files
from game.maps.starter import PROJECT
from game.session.editors import refresh_quietly
from game.session.game import Game
from game.session.head_start import HeadStart
from game.ui.play.story_place import StoryPlaces, map_moved, moved_to
from game.ui.shell.launch import Launch

INTERVAL = 0.25  # seconds between looks
_WATCHED = DATA_SUFFIXES - {".txt", ".md"}  # a maker's notes change no game
_Stamps = dict[Path, tuple[int, int] | None]


class MapWatcher:
    """Watches the map that the party is on, those that it came through, and its adventure's folder or pack."""

    def __init__(self, launch: Launch, game: Game) -> None:
        self._launch, self._game, self._places = launch, game, StoryPlaces(game)
        self._project = game.journey.project
        self._files: dict[str, tuple[Path, ...]] = {}  # by map
        self._loaded: _Stamps = {}
        self._own_files: list[Path] = []
        self._seen = self._look()
        self._loaded = dict(self._seen)
        self._waited = 0.0
        self.drop_downs_changed = False  # by the latest save

    @property
    def _catalog(self) -> Catalog:
        return self._game.world.rules.catalog

    def poll(self, seconds: float) -> Game | GameError | None:
        """Call each frame. Once after each save, gives the new game, or why the old one must go on."""
        self._places.look()
        self._waited += seconds
        if self._waited < INTERVAL:
            return None
        self._waited = 0.0
        before, self._seen = self._seen, self._look()
        changed = {path for path, stamp in self._seen.items() if stamp != self._loaded.get(path)}
        if not changed or self._seen != before:  # or still being written
            return None
        self._loaded |= self._seen
        self.drop_downs_changed = False
        try:
            self._restart(changed)
        except GameError as error:
            return InputError(as_packed(str(error)))
        finally:
            self._look()
        return self._game

    def follow(self, game: Game) -> None:
        """The same game has gone back to an earlier choice."""
        arrivals = self._places.arrivals
        self._game, self._places = game, StoryPlaces(game)
        self._places.arrivals |= arrivals

    def _maps(self) -> list[str]:
        with self._game.world as world:
            return [*(place.source for place in world.party.trail), world.level.source]

    def _look(self) -> _Stamps:
        adventure, maps = self._catalog.adventure, self._maps()
        if adventure and adventure.place != adventure.folder:
            return {adventure.place: _stamp(adventure.place)}
        if adventure:
            with suppress(InputError):  # it has too many files, as the next reload will say
                self._own_files = [path for path in files_in(adventure.folder) if path.suffix.casefold() in _WATCHED]
        own = {path: _stamp(path) for path in (*self._loaded, *self._own_files) if adventure}
        self._files |= {
            source: map_files(source, self._catalog, self._project) for source in maps if source not in self._files
        }
        used = {path: _stamp(path) for source in maps for path in self._files[source] if path not in own}
        self._loaded = used | self._loaded  # a file is no news for being used by a map that the party has come to
        return own | used

    def _restart(self, changed: Collection[Path]) -> None:
        """On the last map that has changed, or else on this one, with the story as the party brought it there."""
        old, maps = self._catalog, self._maps()
        new = open_adventure(old.adventure.place) if old.adventure else catalog_of_map(maps[-1])
        if new.adventure and refresh_quietly(new):
            self.drop_downs_changed, project = True, new.adventure.folder / PROJECT
            self._loaded[project] = _stamp(project)
        touched = [source for source in maps if not set(self._files.get(source, ())).isdisjoint(changed)]
        last = (touched or maps)[-1]
        source = map_moved(last, old, new)
        inspection = inspect_map(source, new, self._project)
        self._files[source] = inspection.files
        onward = {Path(thing.to) for thing in inspection.playable().objects}
        for path in changed:
            if path in onward or (path.suffix.casefold() in (".tmx", ".tmj") and path.exists() and str(path) != source):
                load_level(path, new, self._project)

        folder = new.adventure.folder if new.adventure else None
        is_talk = all(path.parent.parent == folder and path.parent.name.casefold() == DIALOGUES for path in changed)
        talk = self._places.before_talk if is_talk else None
        arrivals = {map_moved(one, old, new): moved_to(place, old, new) for one, place in self._places.arrivals.items()}
        self._game = self._start(source, moved_to(talk, old, new) if talk else arrivals.get(source, HeadStart()))
        self._places = StoryPlaces(self._game)
        self._places.arrivals |= arrivals
        self._places.before_talk = talk

    def _start(self, source: str, place: HeadStart) -> Game:
        launch = replace(self._launch, map=source, project=self._project)
        if place.at:
            with suppress(InputError):  # the square has been walled in
                return replace(launch, head_start=place).start()
        return replace(launch, head_start=replace(place, at=None)).start()


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
