"""Measures the simulator against a bare loop on the same machine: `python -m tools.benchmark [SECONDS]`."""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import median

from game import EndTurn, Game, Ignite, RoundBegan, simulate

LAPS = 5
CROWD_ROUNDS = 6
FIRE_ROUNDS = 40
FIGHT = """
distance = 12

[[hero]]
name = "Guard"
classes = {{ fighter = 1 }}
scores = {{ strength = 12, agility = 12 }}
hp = 11
gear = ["sword", "mail", "shield"]
count = {side}

[[monster]]
name = "Orc"
weight = 200
ac = 12
die = 6
count = {side}
"""
Work = Callable[[int], int]  # plays so many fights, and returns the attacks made


def bare_fight(seed: int) -> int:
    """Four against four with no grid, entities or events. A fighter is [HP, AC, to-hit, the enemy's team]."""
    die = random.Random(seed).randint
    teams = [[[11, 16, 3, 1] for _ in range(4)], [[7, 15, 4, 0] for _ in range(4)]]
    turns = sorted(teams[0] + teams[1], key=lambda _: die(1, 20))
    swings = 0
    while teams[0] and teams[1]:
        for striker in turns:
            enemies = teams[striker[3]]
            if not enemies:
                break
            if striker[0] <= 0:
                continue
            swings += 1
            victim = enemies[0]
            if die(1, 20) + striker[2] >= victim[1]:
                victim[0] -= die(1, 8)
                if victim[0] <= 0:
                    del enemies[0]
    return swings


def bare_loop(fights: int) -> int:
    return sum(map(bare_fight, range(fights)))


def simulated(path: Path, bot: str, jobs: int, fights: int) -> int:
    return simulate(path, fights, 1, bot=bot, jobs=jobs).attacks


@dataclass(slots=True)
class Meter:
    work: Work
    seconds: float
    clock: Callable[[], float] = time.process_time
    fights: int = 1

    def __post_init__(self) -> None:
        """Warms up, and finds how many fights fill the time."""
        self.work(1)
        while (taken := self._lap()[1]) < self.seconds / 4:
            self.fights *= 2
        self.fights = max(1, round(self.fights * self.seconds / taken))

    def _lap(self) -> tuple[int, float]:
        began = self.clock()
        return self.work(self.fights), self.clock() - began

    def rate(self) -> float:
        attacks, taken = self._lap()
        return attacks / taken


def main(seconds: float = 1) -> None:
    """The meters take turns, lap by lap, so that a drifting machine slows them alike."""
    with tempfile.TemporaryDirectory() as folder:
        files = {side: Path(folder, f"{side}.toml") for side in (4, 40)}
        for side, path in files.items():
            path.write_text(FIGHT.format(side=side), encoding="utf-8")
        meters = {"bare loop": Meter(bare_loop, seconds)}
        for bot in ("simple", "tactical"):
            for side, path in files.items():
                meters[f"{bot}, {side} against {side}"] = Meter(partial(simulated, path, bot, 1), seconds)
        laps = [{name: meter.rate() for name, meter in meters.items()} for _ in range(LAPS)]
        print(f"{'':24}{'attacks/CPU s':>14}{'of the bare loop':>18}{'cost against 4':>16}")
        for name in meters:
            share = median(lap["bare loop"] / lap[name] for lap in laps)
            cost = median(lap[name.replace("40", "4")] / lap[name] for lap in laps)
            rate = median(lap[name] for lap in laps)
            print(f"{name:24}{rate:14,.0f}{f'1/{share:.1f}':>18}{f'{cost:.2f}×' if '40' in name else '':>16}")

        report_two_jobs(files[4], 3 * seconds)
    report_crowds()
    report_fires()


def crowded_hall(orcs: int) -> str:
    """Four heroes among pillars, with the orcs packed on the nearest squares to the east."""
    width, height = 44, 26
    marks = {(x, y): "." for x in range(1, width - 1) for y in range(1, height - 1)}
    east = sorted((square for square in marks if square[0] >= 16), key=lambda at: max(at[0] - 12, abs(at[1] - 12)))
    marks |= dict.fromkeys(east[:orcs], "o")
    marks |= dict.fromkeys([(8, 6), (8, 19), (14, 6), (14, 19)], "#")
    marks |= {(12, 11 + index): mark for index, mark in enumerate("1234")}
    return "\n".join("".join(marks.get((x, y), "#") for x in range(width)) for y in range(height))


def seconds_a_round(orcs: int) -> float:
    """Over the first rounds, as the orcs close in on heroes who can't fall."""
    party = [{"classes": {"fighter": 3}, "gear": ["sword", "mail"], "hp": 100_000, "count": 4}]
    game = Game.drawn(crowded_hall(orcs), {"o": {"kind": "orc"}}, party, "d20", seed=1)
    began, rounds = time.process_time(), 0
    while rounds < CROWD_ROUNDS:
        rounds += sum(isinstance(event, RoundBegan) for event in game.perform(game.suggest()))
    return (time.process_time() - began) / rounds


def report_crowds() -> None:
    cost = median(seconds_a_round(240) / seconds_a_round(24) for _ in range(LAPS))
    print(f"A round against 240 orcs costs {cost:.1f}× one against 24")


def seconds_a_wait(side: int) -> float:
    """Each with a view, in a dark field of grass that is lit at one corner, over the same first rounds."""
    rows = ["#" * side, "#1.." + "," * (side - 5) + "#", *["#..." + "," * (side - 5) + "#"] * (side - 3), "#" * side]
    party = [{"classes": {"fighter": 1}, "gear": ["torch"]}]
    game = Game.drawn("\n".join(rows), party=party, light="dark")
    game.perform(Ignite((4, 1)))
    began = time.process_time()
    for _ in range(FIRE_ROUNDS):
        game.perform(EndTurn())
        game.view()
    return (time.process_time() - began) / FIRE_ROUNDS


def report_fires() -> None:
    cost = median(seconds_a_wait(256) / seconds_a_wait(48) for _ in range(LAPS))
    print(f"A round of the same fire costs {cost:.2f}× as much on a map of 256 × 256 as on one of 48 × 48")


def report_two_jobs(fight: Path, seconds: float) -> None:
    """Two cores are often worth less than twice one, so the bare loop is split in two as well."""
    ours = Meter(partial(simulated, fight, "simple", 1), seconds, time.perf_counter)
    bare = Meter(bare_loop, seconds, time.perf_counter)
    with ProcessPoolExecutor(2) as pool:
        pairs = {
            "simulator": (ours, replace(ours, work=partial(simulated, fight, "simple", 2))),
            "bare loop": (bare, replace(bare, work=lambda fights: sum(pool.map(bare_loop, [fights // 2] * 2)))),
        }
        laps = [{name: two.rate() / one.rate() for name, (one, two) in pairs.items()} for _ in range(LAPS)]
    for name in pairs:
        gains = sorted(lap[name] for lap in laps)
        print(f"Two jobs against one, {name}: {median(gains):.2f}× (from {gains[0]:.2f} to {gains[-1]:.2f})")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:2]))
