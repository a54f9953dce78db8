"""A level's surfaces, to a record and back."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.core.grid import Terrain
from game.defs.catalog import Catalog
from game.defs.level import Level
from game.engine.ecs.ground import Cloud, Ground
from game.engine.ecs.world import grid_for
from game.saves.schema.ground import GroundRecord

_SAME_MARKS, _RUN = re.compile(r"(.)\1*"), re.compile(r"(\D)(\d{1,4})")


def write_ground(ground: Ground) -> GroundRecord | None:
    """None if it is all as painted."""
    painted = ground.grid.painted
    record = GroundRecord(
        floor=_changed_rows(ground.floor, painted),
        timers=sorted((x, y, rounds) for (x, y), rounds in ground.timers.items()),
        air=sorted((x, y, cloud.mark, cloud.rounds) for (x, y), cloud in ground.air.items()),
        seen_floor=_changed_rows(ground.seen_floor, painted),
        seen_air=sorted((x, y, mark) for (x, y), mark in ground.seen_air.items()),
    )
    return record if any(record.table().values()) else None


def _changed_rows(rows: Sequence[str], painted: Sequence[str]) -> list[tuple[int, str]]:
    return [(y, _as_runs(row)) for y, row in enumerate(rows) if row != painted[y]]


@lru_cache(maxsize=1024)
def _as_runs(row: str) -> str:
    """It is remembered, so that a save works only on the rows that have changed since the last."""
    return "".join(f"{run[1]}{len(run[0])}" for run in _SAME_MARKS.finditer(row))


def read_ground(record: GroundRecord | None, level: Level, catalog: Catalog) -> Ground:
    """Raises ValueError if it doesn't fit the level, or names a surface that the catalog lacks."""
    ground = Ground(grid_for(level), catalog.surfaces)
    if record is None:
        return ground
    marks = {*ground.by_mark, *Terrain}
    for rows, changed in ((ground.floor, record.floor), (ground.seen_floor, record.seen_floor)):
        for y, runs in changed:
            row = "".join(mark * int(count) for mark, count in _RUN.findall(runs))
            if not 0 <= y < level.height or len(row) != len(rows[y]) or not marks.issuperset(row):
                raise ValueError
            rows[y] = row
    ground.timers = {(x, y): rounds for x, y, rounds in record.timers}
    ground.air = {(x, y): Cloud(mark, rounds) for x, y, mark, rounds in record.air}
    ground.seen_air = {(x, y): mark for x, y, mark in record.seen_air}
    in_the_air = {*(cloud.mark for cloud in ground.air.values()), *ground.seen_air.values()}
    squares = (*ground.timers, *ground.air, *ground.seen_air)
    if not in_the_air <= ground.by_mark.keys() or not all(map(ground.grid.holds, squares)):
        raise ValueError
    ground.note_changes()
    return ground
