"""Tries the level generator on many seeds: `python -m tools.check_endless [--seeds N] [--play N]`."""

import argparse
import statistics
import sys
import time
from collections import Counter
from dataclasses import replace
from itertools import cycle

from game.ai.heroes.bot import HeroBot
from game.content.rulesets import ruleset_ids
from game.core.grid import Terrain
from game.defs.level import Fixture, Level
from game.maps.generator.building import SMALLEST, USUAL_SIZE
from game.maps.generator.endless import ENDLESS
from game.maps.generator.levels import inspect_generated
from game.maps.routes.route import Route
from game.session.game import Game

DEPTHS = (1, 2, 3, 4, 5, 6, 7, 8, 12, 30, 200)
SIZES = (*[USUAL_SIZE] * 12, *[(SMALLEST, SMALLEST)] * 5, (SMALLEST, 64), (64, SMALLEST), (80, 60))
MOST_ACTIONS = 6000  # on one depth, before the bot counts as stuck


def needs_no_luck(level: Level) -> bool:
    """Whether one hero can get out with no search, lock-picking, climb or flight."""
    rows = [list(row.replace(Terrain.LEDGE, Terrain.WALL)) for row in level.rows]
    kept = []
    for thing in level.objects:
        if thing.fixture == Fixture.DOOR and thing.dc is not None:
            rows[thing.square[1]][thing.square[0]] = Terrain.WALL
        elif thing.dc is None and not (thing.monster and thing.monster.party > 1):
            kept.append(thing)
    route = Route(replace(level, rows=tuple(map("".join, rows)), objects=tuple(kept)))
    needed = [thing for thing in kept if thing.fixture in (Fixture.EXIT, Fixture.CAMP) or thing.hoard]
    return all(thing.id in route.reached for thing in needed) and not route.in_the_way


def check_seeds(seeds: range) -> int:
    faults, monsters, started = 0, [], time.process_time()
    for seed, depth, size in zip(seeds, cycle(DEPTHS), cycle(SIZES)):
        inspection = inspect_generated(depth, seed, size)
        problems = [problem.message for problem in inspection.problems]
        if inspection.level and not needs_no_luck(inspection.level):
            problems.append("the way out takes a roll")
        for problem in problems:
            print(f"--depth {depth} --seed {seed} --size {size[0]}x{size[1]}: {problem}")
        faults += bool(problems)
        if size == USUAL_SIZE:
            monsters.append(sum(thing.monster is not None for thing in inspection.drawn))
    print(f"{len(seeds) - faults} of {len(seeds)} levels are sound, in {time.process_time() - started:.0f} s of CPU.")
    print(f"At the usual size they hold {min(monsters)} to {max(monsters)} monsters.")
    return faults


def play(rules: str, seed: int, last_depth: int) -> tuple[str, int]:
    """How the bot's run ended, and at what depth."""
    game, bot, actions = Game.start(ENDLESS, rules, seed), HeroBot(), Counter[int]()
    while (depth := game.world.level.depth) <= last_depth and game.outcome is None:
        with game.world as world:
            action = bot.choose(world)
        actions[depth] += 1
        if action is None or actions[depth] > MOST_ACTIONS:
            return "stuck", depth
        game.perform(action)
    return game.outcome or "alive", depth


def play_seeds(seeds: range, last_depth: int) -> int:
    stuck = 0
    for rules in ruleset_ids():
        runs = {seed: play(rules, seed, last_depth) for seed in seeds}
        depths = [depth for _, depth in runs.values()]
        print(
            f"{rules}: {dict(Counter(end for end, _ in runs.values()))}, {sum(depths) - len(depths)} levels finished."
        )
        print(f"  Depths reached: {sorted(depths)}, median {statistics.median(depths):g}.")
        for seed, (end, depth) in runs.items():
            if end == "stuck":
                stuck += 1
                print(f"  Stuck with seed {seed} at depth {depth}.")
    return stuck


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000, help="levels to put through the map checker")
    parser.add_argument("--play", type=int, default=0, help="runs of the hero bot under each ruleset")
    parser.add_argument("--depths", type=int, default=3, help="how many depths a run lasts")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args()
    faults = check_seeds(range(options.first, options.first + options.seeds)) if options.seeds > 0 else 0
    if options.play > 0:
        faults += play_seeds(range(options.first, options.first + options.play), options.depths)
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
