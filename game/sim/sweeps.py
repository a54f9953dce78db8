"""Batches in series: a sweep over one value, and a search for the weight that gives a win rate.

All the batches of a study share their seeds, so that less of the difference between them is luck.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeVar

from game.content.changes import Change
from game.content.encounters import EncounterSource, name_of
from game.content.monsters import HEAVIEST
from game.content.parties import PartySource
from game.core.errors import InputError
from game.session.arguments import typed
from game.sim.batches import Batch, checked_jobs
from game.sim.own_bots import Choose
from game.sim.reports import Report
from game.sim.runs import Skirmish
from game.sim.setups import Setup
from game.sim.workers import hire

MOST_VALUES = 200
FINENESS = 1.01  # the search ends when it has the weight to within this factor
NEAR_ENOUGH = 0.5  # or the win rate to within this many standard errors: any nearer would be luck

Value = TypeVar("Value", bound=float)  # of a study's key


@dataclass(frozen=True, slots=True)
class WeightSearch:
    wanted: float
    weight: int  # whose win rate came nearest
    report: Report  # for that weight
    reached: bool  # the wanted rate lies within that report's interval
    tried: dict[int, Report]  # lightest first


@typed
def sweep(
    source: EncounterSource,
    key: str,
    values: Iterable[float],
    runs: int | None = None,
    seed: int = 0,
    *,
    rules: str | None = None,
    party: PartySource | None = None,
    stock: int | None = None,
    bot: str | Choose = "tactical",
    never: str | Sequence[str] = (),
    jobs: int | None = None,
    executor: Executor | None = None,
) -> dict[float, Report]:
    """A report for each value of a key, such as "weight", "distance", "monster2.count" or "hero1.hp"."""
    batches = sweep_batches(Setup(source, rules, party, stock, bot, never=never), key, values, runs, seed)
    with hire(checked_jobs(jobs), executor) as crew:
        return {value: batch.play(crew) for value, batch in batches.items()}


@typed
def find_weight(
    source: EncounterSource,
    win_rate: float,
    runs: int | None = None,
    seed: int = 0,
    *,
    rules: str | None = None,
    party: PartySource | None = None,
    bot: str | Choose = "tactical",
    never: str | Sequence[str] = (),
    jobs: int | None = None,
    executor: Executor | None = None,
) -> WeightSearch:
    """The weight of the encounter's first monster at which the party wins about this often."""
    batch = Batch.of(Setup(source, rules, party, None, bot, never=never), runs, seed)
    start = search_start(batch, win_rate)
    with hire(checked_jobs(jobs), executor) as crew:
        return search_weight(batch, win_rate, start, lambda probe: probe.play(crew))


def sweep_batches(setup: Setup, key: str, values: Iterable[float], runs: int | None, seed: int) -> dict[float, Batch]:
    """Every value is checked before any is played."""
    listed = list(islice(values, MOST_VALUES + 1))
    if not 1 <= len(listed) <= MOST_VALUES:
        raise InputError(f"a sweep takes 1 to {MOST_VALUES} values. Try --sweep weight=200:1200:100.")
    return {value: Batch.of(replace(setup, change=Change(key, value)), runs, seed) for value in listed}


def search_start(batch: Batch, wanted: float) -> int:
    """The first monster's weight as written. A search that could find nothing is refused."""
    if not 0 < wanted < 1:
        raise InputError(f"can't search for a win rate of {wanted:g}. Give one between 0 and 1, such as 0.7.")
    monsters = batch.trial.stage.encounter.monsters if isinstance(batch.trial, Skirmish) else ()
    name = name_of(batch.setup.source)
    if not monsters:
        raise InputError(f"{name}: the search changes a [[monster]] table. Give an encounter with one.")
    if monsters[0][0].scores:
        raise InputError(f"{name}: monster 1 has its own scores, so weight can't tune it. Remove them.")
    return math.ceil(monsters[0][0].weight)


def search_weight(batch: Batch, wanted: float, start: int, play: Callable[[Batch], Report]) -> WeightSearch:
    """Strides away from the start until it has passed the wanted rate, and then bisects, on a logarithmic scale."""
    tried: dict[int, Report] = {}
    near = NEAR_ENOUGH * math.sqrt(wanted * (1 - wanted) / batch.runs)
    light, heavy, weight, stride = 0, HEAVIEST + 1, start, 2
    while heavy > max(light + 1, light * FINENESS):
        tried[weight] = report = play(batch.weighing(weight))
        light, heavy = (weight, heavy) if report.win_rate >= wanted else (light, weight)
        if abs(report.win_rate - wanted) <= near:
            break
        guess = light * stride if heavy > HEAVIEST else math.sqrt(light * heavy) if light else heavy / stride
        weight, stride = min(heavy - 1, max(light + 1, round(guess))), stride * 2
    # Among equals, the nearest to where the win rate crosses the wanted one.
    best = min(tried, key=lambda weight: (abs(tried[weight].win_rate - wanted), abs(weight - light)))
    low, high = tried[best].interval
    return WeightSearch(wanted, best, tried[best], low <= wanted <= high, dict(sorted(tried.items())))
