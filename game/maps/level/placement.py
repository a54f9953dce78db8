"""Checks where objects stand and what they point at, and makes sure that there is one start."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.core.errors import InputError, nearest
from game.core.forms import entries_in
from game.core.grid import Square, Terrain
from game.defs.level import WORKERS, Fixture, MapObject
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.diagnostics.problems import NO_START, Report, quoted
from game.maps.level.objects import Placed
from game.maps.level.start_square import likely_start
from game.maps.routes.flood_fill import UNWALKABLE
from game.maps.tiled.model import Drawing, square_words

_WHERE = {
    Terrain.WALL: "inside a wall",
    Terrain.ORE: "inside a wall of ore",
    Terrain.PIT: "in a pit",
    Terrain.LAVA: "in lava",
}


def hero_squares(places: Sequence[Placed], rows: Sequence[str], report: Report) -> tuple[Square, ...]:
    _warn_of_stacks(places, report)
    return tuple(entry.object.square for entry in places if _stands_well(entry, rows, (), report))


def settle(
    placed: Sequence[Placed], rows: Sequence[str], drawing: Drawing, whole: bool, report: Report
) -> list[Placed]:
    """The objects that go into play. Unless the map was read `whole`, its start may be among what was lost."""
    if not any(terrain in row for row in rows for terrain in Terrain if terrain not in UNWALKABLE):
        raise InputError("it has no floor. Paint some tiles that are not solid, on a layer not named for walls.")
    doorways = {entry.object.square for entry in placed if entry.object.fixture == Fixture.DOOR}
    kept = _with_one_start([entry for entry in placed if _stands_well(entry, rows, doorways, report)], report)
    if not any(entry.object.fixture == Fixture.START for entry in kept):
        square = likely_start(rows, [entry.object for entry in kept], drawing)
        where = square_words(square, drawing.origin)
        if whole and not any(entry.object.fixture == Fixture.START for entry in placed):
            fault = f'it has no start, so the party begins at {where}. Add an object of class "start".'
            report.add("warning", "", fault, about=NO_START)
        ids = [thing.id for _, thing in drawing.things()] + [entry.object.id for entry in placed]
        kept.append(Placed(MapObject(Fixture.START, square, max(ids, default=0) + 1), f"the start at {where}"))
    _warn_of_stacks(kept, report)
    _warn_of_buried_triggers(kept, rows, doorways, report)
    named = [entry.object for entry in reversed(kept) if entry.object.name and entry.object.fixture != Fixture.QUEST]
    targets = {thing.name.casefold(): thing for thing in named}
    targets |= {str(entry.object.id): entry.object for entry in kept}
    return [_linked(entry, targets, report) for entry in kept]


def _stands_well(entry: Placed, rows: Sequence[str], doorways: Collection[Square], report: Report) -> bool:
    thing = entry.object
    x, y = thing.square
    if 0 <= y < len(rows) and 0 <= x < len(rows[0]):
        terrain = Terrain(rows[y][x])
        hovers = terrain in (Terrain.PIT, Terrain.LAVA) and (
            thing.fixture == Fixture.WAYPOINT or bool(thing.monster and thing.monster.flies)
        )
        behind_door = terrain is Terrain.WALL and thing.fixture == Fixture.EXIT and thing.square in doorways
        if terrain not in UNWALKABLE or OBJECT_KINDS[thing.fixture].fits_on_walls or hovers or behind_door:
            return True
        fault = f"it is {_WHERE[terrain]}. Move it, or paint floor under it."
    else:
        fault = f"it is outside the map's {len(rows[0])} × {len(rows)} squares. Move it inside."
    if entry.guessed or thing.fixture == Fixture.PLANT:
        report.warn(entry.place, f"{fault} Until then it is left out.")
    else:
        report.error(entry.place, fault)
    return False


def _with_one_start(placed: list[Placed], report: Report) -> list[Placed]:
    spare = [entry for entry in placed if entry.object.fixture == Fixture.START][1:]
    for entry in spare:
        report.warn(entry.place, "the map already has a start, so this one is ignored. Delete one of them.")
    ids = {entry.object.id for entry in spare}
    return [entry for entry in placed if entry.object.id not in ids]


def _warn_of_stacks(placed: Sequence[Placed], report: Report) -> None:
    """Tiled puts a duplicate exactly on its original, unseen. One with other conditions is there on purpose."""
    firsts: dict[tuple[str, Square, str, str], int] = {}
    for entry in placed:
        thing = entry.object
        first = firsts.setdefault((thing.fixture, thing.square, thing.after, thing.until), thing.id)
        if first != thing.id and OBJECT_KINDS[thing.fixture].one_a_square:
            report.warn(
                entry.place, f"it is on the same square as the {thing.fixture} object {first}. Move one of them."
            )


def _warn_of_buried_triggers(
    placed: Sequence[Placed], rows: Sequence[str], doorways: Collection[Square], report: Report
) -> None:
    for entry in placed:
        trigger = entry.object
        if trigger.area and not trigger.setting("anywhere"):
            left, top, right, bottom = trigger.area
            covered = {mark for row in rows[max(0, top) : bottom + 1] for mark in row[max(0, left) : right + 1]}
            if covered <= {Terrain.WALL, Terrain.ORE} and not any(map(trigger.covers, doorways)):
                report.warn(
                    entry.place, 'it is inside a wall, so nobody can step into it. Move it, or tick "anywhere".'
                )


def _linked(entry: Placed, targets: dict[str, MapObject], report: Report) -> Placed:
    """A lever may work several things, with commas between them."""
    names = entries_in(entry.target) if entry.target.casefold() not in targets else ()
    if entry.object.fixture not in WORKERS or not names:
        return _linked_once(entry, targets, report)
    each = (_linked_once(replace(entry, target=name), targets, report) for name in names)
    ids = tuple(target for one in each for target in one.object.works)
    return replace(entry, object=replace(entry.object, target=next(iter(ids), None), other_targets=ids[1:]))


def _linked_once(entry: Placed, targets: dict[str, MapObject], report: Report) -> Placed:
    kind = OBJECT_KINDS[entry.object.fixture]
    is_lever = kind.id in WORKERS
    typed = entry.target.casefold().removesuffix(".0")
    if typed in ("", "0"):
        for declared in kind.properties:
            if declared.name == "target" and declared.if_unset and not (is_lever and entry.object.deed):
                report.warn(entry.place, declared.if_unset)
        return entry
    wanted = [other.id for other in OBJECT_KINDS.values() if other.worked_by_levers] if is_lever else kind.targets
    mend = f"Point it at an object of one of these classes: {', '.join(wanted)}."
    target = targets.get(typed)
    if target is None:
        match = None if typed.isdecimal() or len(targets) > 1000 else nearest(typed[:100], targets)
        mend = f"Did you mean {quoted(match)}?" if match else mend
        gone = ", and may have been deleted" if typed.isdecimal() else ""
        fault = f"its target {quoted(entry.target)} is not an object in play{gone}. {mend}"
        report.add("error" if is_lever and not entry.guessed else "warning", entry.place, fault)
        return entry
    if target.fixture not in wanted:
        report.warn(entry.place, f"its target is the {target.fixture} object {target.id}, which does nothing. {mend}")
    return (
        replace(entry, object=replace(entry.object, target=target.id))
        if is_lever or target.fixture in wanted
        else entry
    )
