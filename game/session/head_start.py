"""Beginning a game part of the way through, so that a maker can try any part of it at once."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.content.conditions import read_condition, read_deeds
from game.core.errors import InputError, blaming, unknown
from game.core.forms import entries_in
from game.core.grid import ROCK, Grid, Square, Terrain, around, distance
from game.core.records import Record
from game.defs.catalog import Catalog
from game.defs.conditions import ALL, GOLD, HAS, listed_in, terms_in
from game.defs.heroes import HeroEntry
from game.defs.level import Fixture, Level, MapObject
from game.engine.ecs.components.game import Place
from game.engine.ecs.world import World
from game.engine.items.inventory import pack_of, share_out
from game.engine.story.quests import record_deeds
from game.maps.checks.inspection import inspect_parts
from game.maps.files.finding import find_map, project_named_by
from game.maps.generator.addresses import is_endless
from game.maps.routes.story.talk import parts_of

MOST_GIVEN = 100
Listed = str | Sequence[str]  # with commas, or as a list
_NO_FOOTING = {**dict.fromkeys(ROCK, "a wall"), Terrain.PIT: "a pit", Terrain.LAVA: "lava"}


class HeadStart(Record):
    """Its deeds and gifts are in their plain form."""

    at: Square | None = None
    deeds: tuple[str, ...] = ()
    give: tuple[str, ...] = ()  # gear ids, "key:NAME" and "gold:N"
    level: int | None = None
    # The way back to an adventure's first map: the `source` of each map, and the `square` at which it was left.
    trail: list[dict[str, Any]] | None = None  # None until it has been worked out


def read_head_start(
    map: str | Path, catalog: Catalog, at: Square | None, deeds: Listed, give: Listed, level: int | None
) -> HeadStart:
    """From what a user typed. The square and the level are judged as the game begins."""
    with blaming("deeds"):
        done = listed_in(read_deeds(_joined(deeds)))
        named = _deeds_named(map, catalog) if done else set()
        for deed in done:
            if deed not in named:
                raise InputError(_unknown_deed(deed, named))
    with blaming("give"):
        gifts = [gift for entry in entries_in(_joined(give)) for gift in _gifts(entry, catalog)]
        if len(gifts) > MOST_GIVEN:
            raise InputError(f"it lists {len(gifts):,} things. Keep to {MOST_GIVEN}.")
    implied = [deed.removeprefix(ALL) for deed in done]  # to have beaten them all is to have beaten one
    return HeadStart(at=at, deeds=tuple(dict.fromkeys([*implied, *done])), give=tuple(gifts), level=level)


def _joined(listed: Listed) -> str:
    return listed if isinstance(listed, str) else ", ".join(listed)


def _gifts(entry: str, catalog: Catalog) -> list[str]:
    """Whatever "has:" can ask for can be given, as "feather*3" can."""
    (term,) = terms_in(read_condition(f"{HAS}:{entry}", catalog))
    return [f"{GOLD}:{term.number}"] if term.kind == GOLD else [term.name] * term.number


def _unknown_deed(deed: str, named: set[str]) -> str:
    if deed.startswith((f"{HAS}:", f"{GOLD}:", "key:")):
        return f'"{deed}" is no deed. Give the party "{deed.removeprefix(f"{HAS}:")}" instead.'
    if not named:
        return f'nothing here names "{deed}", or any other deed. Leave the deeds out.'
    return unknown("deed", deed[:100], named)


def _deeds_named(map: str | Path, catalog: Catalog) -> set[str]:
    """Those that anything does or asks for: in the adventure, or else on this map and those that it leads to."""
    if is_endless(map):
        return set()
    firsts = [find_map(map), *([catalog.adventure.start] if catalog.adventure else [])]
    things = [thing for one in _maps_from(firsts, catalog, project_named_by(map)).values() for thing in one]
    dialogues = catalog.for_maps_that_name({thing.dialogue for thing in things}).dialogues
    said = [part for dialogue in dialogues.values() for part in parts_of(dialogue)]
    phases = [one.phase for roles in catalog.behaviours.values() for one in roles.values() if one.phase]
    lists = [text for thing in things for text in (thing.deed, thing.done, thing.after, thing.until)]
    lists += [text for one in said for text in (one.after, one.until, one.brings.deed)]
    lists += [phase.deed for phase in phases]
    lists += [ALL + deed for thing in things if thing.monster for deed in listed_in(thing.deed)]
    return {term.name for text in lists for term in terms_in(text) if not term.kind}


def _maps_from(
    firsts: Sequence[Path], catalog: Catalog, project: str, until: str = ""
) -> dict[str, tuple[MapObject, ...]]:
    """The objects of each map that these lead to, nearest first. A broken map gives what it can."""
    found: dict[str, tuple[MapObject, ...]] = {}
    pending = [str(path.resolve()) for path in firsts]
    for source in pending:
        if until in pending:
            break
        if source not in found:
            found[source] = inspect_parts(source, catalog, project=project).drawn
            pending += [thing.to for thing in found[source] if thing.to]
    return found


def with_trail(start: HeadStart, map: str | Path, catalog: Catalog) -> HeadStart:
    """On a later map of an adventure, the party has come by the shortest way, so that a `back` exit leads back."""
    if start.trail is not None or not catalog.adventure:
        return start
    try:
        source, first = str(find_map(map).resolve()), catalog.adventure.start.resolve()
    except InputError:
        return start  # a save may still hold the map, and otherwise reading it will say what is wrong
    came_by: dict[str, tuple[str, Square | None]] = {}
    for earlier, things in _maps_from([first], catalog, project_named_by(map), until=source).items():
        for thing in things:
            came_by.setdefault(thing.to, (earlier, thing.square))
    trail: list[dict[str, Any]] = []
    while source != str(first):
        source, square = came_by.get(source, (str(first), None))  # nothing may lead to a new map yet
        trail.insert(0, {"source": source, "square": square})
    return replace(start, trail=trail)


def party_from_afar(start: HeadStart, map: str | Path, catalog: Catalog, rules: str) -> Sequence[HeroEntry] | None:
    """On a later map that has no party of its own, that of the adventure's first map, if it has one."""
    if not (start.trail and catalog.adventure):
        return None
    for path in (find_map(map), catalog.adventure.start):
        level = inspect_parts(path, catalog, project=project_named_by(map)).level
        if heroes := level and dict(level.parties).get(rules):
            return heroes
    return None


def give_head_start(start: HeadStart, world: World) -> None:
    """The heroes are in place, and the map's story has yet to look at them."""
    for step in start.trail or ():
        world.party.trail.append(Place(step["source"], step["square"] and tuple(step["square"])))
    record_deeds(world, ", ".join(start.deeds))
    if start.give:
        gifts = pack_of(world, start.give, exact=True)
        for item in gifts.items:
            item.identified = True
        share_out(world, world.heroes[0], gifts)


def check_square(square: Square, level: Level) -> None:
    """If a creature or a thing fills it, the party will stand beside that."""
    grid = Grid(level.rows, tuple(thing.square for thing in level.objects if thing.fixture == Fixture.DOOR))
    name = Path(level.source).name
    if not grid.holds(square):
        limits = f"x is from 0 to {grid.width - 1}, and y from 0 to {grid.height - 1}"
        raise InputError(f"at: {square} is off the map. In {name}, {limits}. Count in squares, not in pixels.")
    if what := _NO_FOOTING.get(grid.terrain(square)):
        for radius in range(1, max(grid.width, grid.height)):
            ring = (near for near in around(square, radius) if distance(near, square) == radius)
            if open_squares := [near for near in ring if grid.terrain(near) not in _NO_FOOTING]:
                x, y = min(open_squares, key=lambda near: abs(near[0] - square[0]) + abs(near[1] - square[1]))
                raise InputError(f"at: {square} is {what} in {name}. The nearest open square is {x},{y}.")
