"""Checks maps together with all that they lead to, so that a key may come from an earlier one."""

from collections.abc import Sequence
from pathlib import Path

from game.engine.errors import nearest
from game.engine.level import Fixture, MapObject
from game.maps.loading import Inspection, inspect_parts, with_routes
from game.maps.problems import quoted
from game.maps.routes import Route, keys_in
from game.maps.tiled.paths import is_file


class Survey:
    def __init__(self, firsts: Sequence[Path]) -> None:
        self._parts: dict[Path, Inspection] = {}
        for path in firsts:
            self._parts.setdefault(path.resolve(), inspect_parts(path))
        self._chains = {path.resolve(): self._follow(path.resolve()) for path in firsts}
        carried = self._keys_within_reach()
        self._checked = {path: with_routes(parts, carried) for path, parts in self._parts.items()}
        self._check_deeds()
        self._check_keys()
        for first, chain in self._chains.items():
            self._check_for_an_end(first, [self._checked[path] for path in chain])

    def chain(self, first: Path) -> list[Inspection]:
        """One of the first maps, and then each that it leads to."""
        return [self._checked[path] for path in self._chains[first.resolve()]]

    def _follow(self, first: Path) -> list[Path]:
        chain = [first]
        for path in chain:
            if path not in self._parts:
                self._parts[path] = inspect_parts(_as_typed(path, self._parts[first].path))
            onward = (Path(thing.to) for thing in self._parts[path].drawn if thing.to)
            chain += [other for other in dict.fromkeys(onward) if other not in chain and is_file(other)]
        return chain

    def _warn(self, path: Path, thing: MapObject | None, text: str) -> None:
        inspection = self._checked[path]
        self._checked[path] = inspection.warned(inspection.places[thing.id] if thing else "", text)

    def _in_play(self) -> list[tuple[Path, MapObject]]:
        return [(path, one) for path, parts in self._parts.items() if parts.level for one in parts.level.objects]

    def _check_deeds(self) -> None:
        deeds = {one.deed for _, one in self._in_play() if one.fixture is not Fixture.QUEST} - {""}
        for path, quest in self._in_play():
            for deed in sorted({quest.deed, quest.after} - deeds - {""}):
                match = nearest(deed[:100], deeds)
                mend = f"Did you mean {quoted(match)}?" if match else "Give that deed to a goal, monster or chest."
                self._warn(path, quest, f"nothing on these maps is the deed {quoted(deed)}. {mend}")

    def _check_keys(self) -> None:
        """A lock whose key is nowhere has its own message, which a spare key would only echo."""
        fitted = {one.key for _, one in self._in_play() if one.fixture is not Fixture.KEY} - {""}
        held = {key for _, one in self._in_play() for key in keys_in(one)}
        if fitted <= held and all(inspection.ok for inspection in self._checked.values()):
            for path, holder in self._in_play():
                for key in sorted(set(keys_in(holder)) - fitted):
                    fault = f"the key {quoted(key)} opens nothing on these maps."
                    self._warn(path, holder, f'{fault} Give a door or a chest the same "key".')

    def _check_for_an_end(self, first: Path, chain: list[Inspection]) -> None:
        if not all(inspection.ok for inspection in chain):
            return
        exits = [[thing for thing in inspection.drawn if thing.fixture is Fixture.EXIT] for inspection in chain]
        # On the first map there is nowhere to go back to, so such an exit wins.
        onward = [thing.to for thing in exits[0]] + [thing.to or thing.back for later in exits[1:] for thing in later]
        if all(exits) and all(onward):
            self._warn(
                first, None, 'every exit leads to a map, so the game can\'t be won. Add one with no "to" and no "back".'
            )

    def _keys_within_reach(self) -> set[str]:
        """A party may go back and forth, so it tries every map again whenever it gains a key."""
        keys: set[str] = set()
        levels = {path: parts.level for path, parts in self._parts.items() if parts.level}
        if not any(keys_in(thing) for level in levels.values() for thing in level.objects) or len(levels) == 1:
            return keys
        entered, known = list(self._chains), -1
        while known < len(keys):
            known = len(keys)
            for path in entered:
                if path in levels:
                    route = Route(levels[path], keys)
                    keys |= route.keys
                    exits = (thing for thing in levels[path].objects if thing.fixture is Fixture.EXIT)
                    onward = {Path(thing.to) for thing in exits if thing.to and thing.id in route.reached}
                    entered += sorted(onward.difference(entered))
        return keys


def _as_typed(path: Path, first: Path) -> Path:
    """Names a later map from the same folder as the user named the first."""
    folder = first.parent.resolve()
    return first.parent / path.relative_to(folder) if path.is_relative_to(folder) else path
