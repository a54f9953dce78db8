"""Checks maps together with all that they lead to, so that a key may come from an earlier one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from game.core.errors import nearest
from game.defs.catalog import Catalog
from game.defs.conditions import HAS, listed_in
from game.defs.heroes import HeroEntry
from game.defs.level import Fixture, Level, MapObject
from game.maps.checks.inspection import Inspection, inspect_parts, with_routes
from game.maps.checks.story.review import Review
from game.maps.diagnostics.problems import NO_START, Problem, Report, out_of_reach, quoted
from game.maps.files.paths import is_file
from game.maps.routes.linked_route import LinkedRoute
from game.maps.routes.route import in_flight, is_foe, keys_in
from game.maps.routes.story.campaign import terms_asked


class LinkedMaps:
    def __init__(
        self,
        firsts: Sequence[Path],
        catalog: Catalog,
        projects: Mapping[Path, str] | None = None,
        heroes: Mapping[str, Sequence[HeroEntry]] | None = None,
    ) -> None:
        """`projects` gives the Tiled project that a first map was opened through. `heroes` set out, by ruleset.

        An adventure is always checked from its own first map too.
        """
        self._catalog = catalog
        self._projects = {path.resolve(): project for path, project in (projects or {}).items()}
        self._parts: dict[Path, Inspection] = {}
        self.opening = catalog.adventure.start.resolve() if catalog.adventure else None
        if self.opening:
            named = [path for path in firsts if path.resolve() == self.opening]
            firsts = [*(named or [_as_typed(self.opening, firsts[0])]), *firsts]
        for path in firsts:
            if path.resolve() not in self._parts:
                project = self._projects.get(path.resolve(), "")
                self._parts[path.resolve()] = inspect_parts(path, catalog, project=project)
        self._chains = {path.resolve(): self._follow(path.resolve()) for path in firsts}
        levels = {path: parts.level for path, parts in self._parts.items() if parts.level}
        stories = [
            chain for chain in self._chains.values() if any(self._parts[one].is_part_of_a_story for one in chain)
        ]
        self._in_a_story = {path for chain in stories for path in chain}
        self._checked = self._with_routes(levels)
        self.beginnings = self._beginnings()
        self._excuse_missing_starts()
        self._check_for_a_locked_end(levels)
        self._check_deeds()
        self._check_keys()
        for first, chain in self._chains.items():
            if not self.opening:
                self._check_for_an_end(first, [self._checked[path] for path in chain])
        self.reviews: dict[Path, Review] = {}  # of the beginnings that have a story
        for first in [self.opening] if self.opening else self.beginnings:
            if self._chains[first] in stories:
                self._review(first, heroes or {})

    def _with_routes(self, levels: Mapping[Path, Level]) -> dict[Path, Inspection]:
        """A plain map in a story is granted the others' keys and deeds. The proof says if they come in time."""
        plain = {path: level for path, level in levels.items() if path not in self._in_a_story}
        series = LinkedRoute(plain if len(plain) > 1 else {}, self._chains)  # nothing is brought to a lone map
        checked = {}
        for path, parts in self._parts.items():
            keys, deeds = series.brought_to(path)
            if path in self._in_a_story and not parts.is_part_of_a_story:
                elsewhere = [thing for at, thing in self._in_play() if at != path]
                keys = {key for thing in elsewhere for key in keys_in(thing)}
                deeds = {deed for thing in elsewhere for deed in listed_in(thing.deed) + listed_in(thing.done)}
            checked[path] = with_routes(parts, keys, deeds)
        return checked

    def _review(self, first: Path, heroes: Mapping[str, Sequence[HeroEntry]]) -> None:
        review = self.reviews[first] = Review(self.chain(first), self._catalog, heroes)
        excused = {(source, out_of_reach(number)) for source, number in review.within_reach}
        for path in self._chains[first]:
            kept = (one for one in self._checked[path].problems if (str(path), one.about) not in excused)
            problems = dict.fromkeys((*kept, *review.findings.problems[str(path)]))
            self._checked[path] = replace(self._checked[path], problems=tuple(problems))

    def chain(self, first: Path) -> list[Inspection]:
        """One of the first maps, and then each that it leads to."""
        return [self._checked[path] for path in self._chains[first.resolve()]]

    def _follow(self, first: Path) -> list[Path]:
        chain = [first]
        for path in chain:
            if path not in self._parts:
                typed = _as_typed(path, self._parts[first].path)
                self._parts[path] = inspect_parts(typed, self._catalog, project=self._projects.get(first, ""))
            onward = (Path(thing.to) for thing in self._parts[path].drawn if thing.to)
            chain += [other for other in dict.fromkeys(onward) if other not in chain and is_file(other)]
        return chain

    def _beginnings(self) -> list[Path]:
        """The first maps, less those that another of them leads to.

        Of two that lead to each other, it is the one with a start, then the shallower, then the one named first.
        """

        def rank(first: Path) -> tuple[int, bool, int]:
            parts = self._parts[first]
            return -len(self._chains[first]), parts.lacks_a_start, parts.level.depth if parts.level else 0

        led_to: set[Path] = set()
        for first in sorted(self._chains, key=lambda first: (first != self.opening, rank(first))):
            if first not in led_to:
                led_to.update(self._chains[first][1:])
        return [first for first in self._chains if first not in led_to or first == self.opening]

    def _excuse_missing_starts(self) -> None:
        """A later map needs none if it has stairs at which to arrive, from every map that leads to it."""
        for path, inspection in self._checked.items():
            if inspection.lacks_a_start and path not in self.beginnings:
                origins = {origin for origin, thing in self._in_play() if thing.to and Path(thing.to) == path}
                ways_back = {Path(thing.to) for thing in inspection.drawn if thing.to}
                if origins <= ways_back or any(thing.back for thing in inspection.drawn):
                    rest = tuple(problem for problem in inspection.problems if problem.about != NO_START)
                    self._checked[path] = replace(inspection, problems=rest)

    def _warn(self, path: Path, thing: MapObject | None, text: str) -> None:
        inspection = self._checked[path]
        self._checked[path] = inspection.warned(inspection.places[thing.id] if thing else "", text)

    def _fail(self, path: Path, thing: MapObject, text: str) -> None:
        inspection = self._checked[path]
        error = Problem("error", Report(inspection.path).wording(inspection.places[thing.id], text))
        self._checked[path] = replace(inspection, problems=(*inspection.problems, error))

    def _in_play(self) -> list[tuple[Path, MapObject]]:
        return [(path, one) for path, parts in self._parts.items() if parts.level for one in parts.level.objects]

    def _check_deeds(self) -> None:
        deeds = {one.deed for _, one in self._in_play() if one.fixture != Fixture.QUEST} - {""}
        for path, quest in (pair for pair in self._in_play() if pair[0] not in self._in_a_story):
            for deed in sorted({quest.deed, quest.after} - deeds - {""}):
                match = nearest(deed[:100], deeds)
                mend = f"Did you mean {quoted(match)}?" if match else "Give that deed to a goal, monster or chest."
                self._warn(path, quest, f"nothing on these maps is the deed {quoted(deed)}. {mend}")

    def _check_keys(self) -> None:
        """A lock whose key is nowhere has its own message, which a spare key would only echo."""
        fitted = {one.key for _, one in self._in_play() if one.fixture != Fixture.KEY} - {""}
        held = {key for _, one in self._in_play() for key in keys_in(one)}
        if fitted <= held and all(inspection.ok for inspection in self._checked.values()):
            asked = terms_asked((thing for _, thing in self._in_play()), self._catalog)
            fitted |= {term.name.removeprefix("key:") for term in asked if term.kind == HAS}
            for path, holder in self._in_play():
                for key in sorted(set(keys_in(holder)) - fitted):
                    fault = f"the key {quoted(key)} opens nothing on these maps."
                    self._warn(path, holder, f'{fault} Give a door or a chest the same "key".')

    def _check_for_an_end(self, first: Path, chain: list[Inspection]) -> None:
        if not all(inspection.ok for inspection in chain):
            return
        exits = [[thing for thing in inspection.drawn if thing.fixture == Fixture.EXIT] for inspection in chain]
        # On the first map there is nowhere to go back to, so such an exit wins.
        onward = [thing.to for thing in exits[0]] + [thing.to or thing.back for later in exits[1:] for thing in later]
        if all(exits) and all(onward):
            self._warn(
                first, None, 'every exit leads to a map, so the game can\'t be won. Add one with no "to" and no "back".'
            )

    def _check_for_a_locked_end(self, levels: Mapping[Path, Level]) -> None:
        """A map passes if any of its exits can be reached, yet every way to win may lie behind a lock."""
        levels = {path: level for path, level in levels.items() if path not in self._in_a_story}
        if not any(thing.locked for level in levels.values() for thing in level.objects):
            return
        aloft = {path: in_flight(level) for path, level in levels.items()}  # pits are each map's own business
        series = LinkedRoute(aloft, self._chains)
        for first, chain in self._chains.items():
            if all(path in levels and self._checked[path].ok for path in chain) and not self._wins(series, first):
                unlocked = LinkedRoute({path: _unlocked(level) for path, level in aloft.items()}, self._chains)
                for path, needed in self._wins(unlocked, first)[:1]:
                    reached = series.routes[path].reached if path in series.routes else set()
                    thing = next(thing for thing in needed if thing.id not in reached)
                    fault = "the party must get here to win, but a lock on the way can never be opened."
                    self._fail(path, thing, f"{fault} Put its key or its lever within reach.")

    def _wins(self, series: LinkedRoute, first: Path) -> list[tuple[Path, list[MapObject]]]:
        """The ways to win that are open: each is a map, and all that the party must reach there."""
        return [
            (path, needed)
            for path in self._chains[first]
            if path in series.routes and (level := self._parts[path].level)
            for needed in _ways_to_win(level, is_first=path == first)
            if all(thing.id in series.routes[path].reached for thing in needed)
        ]


def _ways_to_win(level: Level, is_first: bool) -> list[list[MapObject]]:
    if exits := [thing for thing in level.objects if thing.fixture == Fixture.EXIT]:
        return [[thing] for thing in exits if not thing.to and (is_first or not thing.back)]
    foes = list(filter(is_foe, level.objects))
    return [foes] if foes else []


def _unlocked(level: Level) -> Level:
    return replace(level, objects=tuple(replace(thing, locked=False) for thing in level.objects))


def _as_typed(path: Path, first: Path) -> Path:
    """Names a later map from the same folder as the user named the first."""
    folder = first.parent.resolve()
    return first.parent / path.relative_to(folder) if path.is_relative_to(folder) else path
