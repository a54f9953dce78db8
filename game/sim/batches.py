"""Many runs of one setup."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Self

from game.content.changes import Change
from game.core.errors import InputError
from game.sim.reporting.reports import Report
from game.sim.running.runs import Skirmish, Trial
from game.sim.running.setups import Setup
from game.sim.running.workers import Crew
from game.sim.scoring.tally import Run, Tally

ENCOUNTER_RUNS, MAP_RUNS = 1000, 20
MOST_RUNS, MOST_JOBS, MOST_SEED = 1_000_000_000, 256, 10**30
Watcher = Callable[[Sequence[Run]], None]  # takes the runs a few at a time, in order


@dataclass(frozen=True, slots=True)
class Batch:
    """Read and checked, ready to play."""

    setup: Setup
    trial: Trial
    runs: int
    seed: int

    @classmethod
    def of(cls, setup: Setup, runs: int | None, seed: int) -> Self:
        trial = setup.trial()
        usual = ENCOUNTER_RUNS if isinstance(trial, Skirmish) else MAP_RUNS
        runs = _whole("runs", usual if runs is None else runs, 1, MOST_RUNS)
        return cls(setup, trial, runs, _whole("seed", seed, -MOST_SEED, MOST_SEED))

    def changing(self, key: str, value: float) -> Self:
        """The same runs, with one value changed as in a sweep."""
        return self.of(replace(self.setup, changes=(Change(key, value),)), self.runs, self.seed)

    def play(self, crew: Crew, watcher: Watcher | None = None) -> Report:
        return Report.of(self.tally(crew, watcher), self.seed)

    def tally(self, crew: Crew, watcher: Watcher | None = None) -> Tally:
        tally = Tally()
        with self.setup.replayable(), closing(crew.play(self.trial, self.runs, self.seed)) as chunks:
            for chunk in chunks:
                tally.add(chunk.tally)
                if watcher:
                    watcher(chunk.runs)
        return tally


def checked_jobs(jobs: int | None) -> int | None:
    return None if jobs is None else _whole("jobs", jobs, 1, MOST_JOBS)


def _whole(name: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise InputError(f"{name} is {value!r}. Give a whole number from {low:,} to {high:,}.")
    return value
