"""How a party comes to each of a series of maps: which it has cleared by then, and what it has won on them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.defs.level import Fixture, Level, MapObject
from game.maps.routes.route import Route


@dataclass(frozen=True, slots=True)
class Approach:
    after: Path | None = None  # the map whose own approach this one carries on from
    cleared: Mapping[Path, Route] = field(default_factory=dict)  # in order, each with all that was done there
    in_reach: tuple[Path, ...] = ()  # those of them that the party could still walk back to

    def won_on(self, path: Path) -> set[int]:
        """The ids of the objects that it has beaten, opened or been paid for."""
        return self.cleared[path].opened if path in self.cleared else set()


@dataclass(frozen=True, slots=True)
class Winnings:
    """All that a party has won as it arrives on one map."""

    after: Path | None  # the map whose own winnings these carry on from
    won: Mapping[Path, list[MapObject]]  # by map, in the order in which they were cleared
    in_reach: tuple[Path, ...]


def winnings(levels: Mapping[Path, Level], first: Path) -> dict[Path, Winnings]:
    """For maps with no story."""
    found = {}
    for path, way in approaches(levels, first).items():
        won = {at: [one for one in levels[at].objects if one.id in way.won_on(at)] for at in way.cleared}
        found[path] = Winnings(way.after, won, way.in_reach)
    return found


def approaches(levels: Mapping[Path, Level], first: Path) -> dict[Path, Approach]:
    """The party takes the way through the fewest maps, and clears each. An approach follows those it builds on."""
    return _Planner(levels, first).plan()


class _Planner:
    def __init__(self, levels: Mapping[Path, Level], first: Path) -> None:
        self._levels = levels
        self._found = {first: Approach()}
        self._entered_from: dict[Path, Path] = {}
        self._exits = {path: [thing for thing in level.objects if thing.to] for path, level in levels.items()}
        self._with_a_way_back = {path for path, level in levels.items() if any(one.back for one in level.objects)}
        self._with_shortcuts = {
            path for path, level in levels.items() if any(one.fixture == Fixture.SHORTCUT for one in level.objects)
        }

    def plan(self) -> dict[Path, Approach]:
        pending = list(self._found)
        while pending:
            for here in pending:
                if self._has_maps_left():
                    pending += self._go_on(self._clear(here, [here]))
            pending = self._search_everywhere() if self._has_maps_left() else []
        return self._found

    def _has_maps_left(self) -> bool:
        return len(self._found) < len(self._levels)

    def _search_everywhere(self) -> list[Path]:
        """For a way that needs keys from several maps, or can't be walked, the party first clears all the rest."""
        everywhere = self._clear(next(reversed(self._found)), self._found)
        return self._go_on(everywhere) or self._go_on(everywhere, by_any_exit=True)

    def _go_on(self, approach: Approach, by_any_exit: bool = False) -> list[Path]:
        """The new maps that it comes to."""
        new = []
        for path, route in approach.cleared.items():
            for stairs in self._exits[path]:
                below = Path(stairs.to)
                if below in self._levels and below not in self._found and (by_any_exit or stairs.id in route.reached):
                    self._found[below], self._entered_from[below] = approach, path
                    new.append(below)
        return new

    def _clear(self, here: Path, paths: Iterable[Path]) -> Approach:
        """From its arrival `here`. It goes back to an earlier map whenever it has something new to try there."""
        cleared = dict(self._found[here].cleared)
        new = [path for path in paths if path not in cleared]
        in_reach = self._within_a_walk(new, {*cleared, *new})
        while untried := new or list(_worth_a_return(self._levels, cleared, in_reach)):
            for path in untried:
                keys, deeds = _keys_and_deeds(cleared)
                cleared[path] = Route(self._levels[path], keys, deeds=deeds)
            new = []
        return Approach(here, cleared, tuple(in_reach))

    def _within_a_walk(self, starts: list[Path], known: set[Path]) -> list[Path]:
        found = dict.fromkeys(starts)
        pending = list(starts)
        for path in pending:
            onward = [Path(stairs.to) for stairs in self._exits[path]]
            if path in self._with_a_way_back and path in self._entered_from:
                onward.append(self._entered_from[path])
            if path in self._with_shortcuts:
                onward += sorted(self._with_shortcuts)
            for other in onward:
                if other in known and other not in found:
                    found[other] = None
                    pending.append(other)
        return pending


def _keys_and_deeds(cleared: Mapping[Path, Route]) -> tuple[set[str], set[str]]:
    routes = cleared.values()
    return {key for route in routes for key in route.keys}, {deed for route in routes for deed in route.deeds}


def _worth_a_return(levels: Mapping[Path, Level], cleared: Mapping[Path, Route], paths: list[Path]) -> Iterator[Path]:
    keys, deeds = _keys_and_deeds(cleared)
    for path in paths:
        route = cleared[path]
        new_keys, new_deeds = keys - route.keys, deeds - route.deeds
        waiting = (thing for thing in levels[path].objects if thing.id not in route.opened)
        if any(thing.key in new_keys or not new_deeds.isdisjoint((thing.deed, thing.after)) for thing in waiting):
            yield path
