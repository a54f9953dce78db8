"""Proves that every level of many seeds can be finished by any party: `python -m tools.check_endless [--seeds N]`."""

import argparse
import sys
import time
from collections.abc import Iterator
from dataclasses import replace

from game.content.catalog import shipped_catalog
from game.core.grid import Terrain
from game.defs.level import Fixture
from game.maps.checks.inspection import Inspection
from game.maps.checks.story.review import Review
from game.maps.generator.addresses import Address
from game.maps.generator.building import SMALLEST, Size, build
from game.maps.generator.levels import inspect_site
from game.maps.generator.tables import LAST_DEPTH, tables
from game.maps.generator.ways import ways_to

DEEP = (10, 11, 12, 30, 200)
SIZES = ((SMALLEST, SMALLEST), (SMALLEST, 64), (64, SMALLEST), (80, 60))


def faults_of(inspection: Inspection) -> list[str]:
    """Any warning or error of `check`, or a way out that takes a search, a picked lock, a climb or flight."""
    problems = list(inspection.problems)
    if (level := inspection.level) is None:
        return [problem.message for problem in problems]
    rows = [list(row.replace(Terrain.LEDGE, Terrain.WALL)) for row in level.rows]
    rolled_for = [thing for thing in level.objects if thing.fixture == Fixture.DOOR and thing.dc is not None]
    for x, y in (door.square for door in rolled_for):
        rows[y][x] = Terrain.WALL
    objects = tuple(thing for thing in level.objects if thing not in rolled_for)
    luckless = replace(inspection, level=replace(level, rows=tuple(map("".join, rows)), objects=objects))
    review = Review([luckless], shipped_catalog(), {})
    faults = [problem.message for problem in (*problems, *review.findings.problems[level.source])]
    unproved = [ending for ending in review.endings if len(ending.rules) < len(shipped_catalog().books)]
    return faults + [f"the exit at {one.exit and one.exit.square} is not proved." for one in unproved]


def levels_of(seed: int) -> Iterator[tuple[Address, Size | None]]:
    """One way through a whole run. Every fourth seed has a challenge, and every tenth a deep level of a given size."""
    names = list(tables().challenges)
    challenges = () if seed % 4 else (names[seed // 4 % len(names)],)
    for depth in range(1, LAST_DEPTH + 1):
        yield Address(seed, depth, (seed + depth) % len(ways_to(seed, depth, challenges)), challenges), None
    if seed % 10 == 0:
        yield Address(seed, DEEP[seed // 10 % len(DEEP)]), SIZES[seed // 10 % len(SIZES)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000, help="how many seeds")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options, started = parser.parse_args(), time.process_time()
    unsound, areas = 0, []
    for seed in range(options.first, options.first + options.seeds):
        for address, size in levels_of(seed):
            inspection = inspect_site(build(address, size))
            faults = faults_of(inspection)
            for fault in faults:
                print(f"{address}{f' at {size[0]}x{size[1]}' if size else ''}: {fault}", flush=True)
            unsound += bool(faults)
            areas.append(0 if size else len(inspection.rows) * len(inspection.rows[0]))
    print(f"{len(areas) - unsound} of {len(areas)} levels are sound, in {time.process_time() - started:.0f} s of CPU.")
    print(f"At their own sizes they cover {min(filter(None, areas)):,} to {max(areas):,} squares.")
    sys.exit(1 if unsound else 0)


if __name__ == "__main__":
    main()
