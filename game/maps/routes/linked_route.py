"""Plays linked maps in outline, carrying keys and deeds from each to those that the party can go on to."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from game.defs.level import Fixture, Level
from game.maps.routes.route import Route


class LinkedRoute:
    """A party may go back and forth, so it tries a map again whenever it can bring more there."""

    def __init__(self, levels: Mapping[Path, Level], firsts: Iterable[Path]) -> None:
        self.routes: dict[Path, Route] = {}  # of the maps that the party can get to
        self._levels = levels
        self._ways_in: dict[Path, set[Path]] = defaultdict(set)  # the maps from which each can be entered
        starts = set(firsts)
        tried_with: dict[Path, tuple[set[str], set[str]]] = {}
        while True:
            entered = [path for path in levels if path in starts or self._ways_in[path]]
            untried = [path for path in entered if tried_with.get(path) != self.brought_to(path)]
            if not untried:
                break
            for path in untried:
                keys, deeds = tried_with[path] = self.brought_to(path)
                self.routes[path] = Route(levels[path], keys, deeds=deeds)
            self._link_maps()

    def brought_to(self, path: Path) -> tuple[set[str], set[str]]:
        """The keys and the deeds from every other map that has a way to this one."""
        sources = [path]
        for source in sources:
            sources += self._ways_in[source].difference(sources)
        routes = [self.routes[source] for source in sources[1:]]
        keys = {key for route in routes for key in route.keys_found}
        deeds = {deed for route in routes for deed in route.deeds_done}
        return keys, deeds

    def _link_maps(self) -> None:
        objects = [(path, thing) for path in self.routes for thing in self._levels[path].objects]
        with_shortcuts = {path for path, thing in objects if thing.fixture == Fixture.SHORTCUT}
        reached = [(path, thing) for path, thing in objects if thing.id in self.routes[path].reached]
        for path, thing in reached:
            if thing.to:
                self._ways_in[Path(thing.to)].add(path)
            elif thing.fixture == Fixture.SHORTCUT:
                for other in with_shortcuts:
                    self._ways_in[other].add(path)
        for path, thing in reached:
            if thing.back:
                for origin in list(self._ways_in[path]):
                    self._ways_in[origin].add(path)
