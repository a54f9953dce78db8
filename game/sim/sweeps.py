"""Batches in series: a sweep over one key or two, and a search for the weight that gives a win rate.

All the batches of a study share their seeds, so that less of the difference between them is luck.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import NamedTuple, TypeVar, cast

from game.content.changes import Change, edits_for
from game.content.encounters import EncounterSource, name_of
from game.content.map_changes import map_edits_for, monsters_on
from game.content.monsters import HEAVIEST
from game.content.parties import PartySource
from game.core.errors import InputError, blaming
from game.defs.difficulty import STANDARD
from game.defs.monsters import Monster
from game.session.arguments import typed
from game.sim.batches import Batch, checked_jobs
from game.sim.reporting.reports import Report
from game.sim.running.own_bots import Choose
from game.sim.running.runs import Skirmish
from game.sim.running.setups import Setup
from game.sim.running.workers import hire

MOST_KEYS, MOST_POINTS = 2, 200
FINENESS = 1.01  # the search ends when it has the weight to within this factor
NEAR_ENOUGH = 0.5  # or the win rate to within this many standard errors: any nearer would be luck

Value = float | str  # of a sweep's key
Point = tuple[Value, ...]  # a value for each key
Given = TypeVar("Given", float, str)


class Swept(NamedTuple):
    keys: tuple[str, ...]
    reports: Mapping[Point, Report]

    @classmethod
    def of_one(cls, key: str, reports: Mapping[int, Report]) -> "Swept":
        return cls((key,), {(value,): report for value, report in reports.items()})

    @property
    def noun(self) -> str:
        """For one of its points."""
        return "value" if len(self.keys) == 1 else "pair"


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
    values: Iterable[Given],
    runs: int | None = None,
    seed: int = 0,
    *,
    rules: str | None = None,
    party: PartySource | None = None,
    stock: int | None = None,
    bot: str | Choose = "tactical",
    never: str | Sequence[str] = (),
    difficulty: str = STANDARD,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> dict[Given, Report]:
    """A report for each value of a key, such as "weight", "kind", "monster2.count", "hero1.hp" or "Grask.ac"."""
    setup = Setup(source, rules, party, stock, bot, never=never, difficulty=difficulty)
    batches = sweep_batches(setup, [(key, values)], runs, seed)
    with hire(checked_jobs(jobs), executor) as crew:
        return {cast(Given, value): batch.play(crew) for (value,), batch in batches.items()}


@typed
def sweep_grid(
    source: EncounterSource,
    first: tuple[str, Iterable[float | str]],
    second: tuple[str, Iterable[float | str]],
    runs: int | None = None,
    seed: int = 0,
    *,
    rules: str | None = None,
    party: PartySource | None = None,
    stock: int | None = None,
    bot: str | Choose = "tactical",
    never: str | Sequence[str] = (),
    difficulty: str = STANDARD,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> dict[tuple[float | str, ...], Report]:
    """A report for each pair of values. `first` and `second` are each a key and its values, as for `sweep`."""
    setup = Setup(source, rules, party, stock, bot, never=never, difficulty=difficulty)
    batches = sweep_batches(setup, [first, second], runs, seed)
    with hire(checked_jobs(jobs), executor) as crew:
        return {point: batch.play(crew) for point, batch in batches.items()}


@typed
def find_weight(
    source: EncounterSource,
    win_rate: float,
    runs: int | None = None,
    seed: int = 0,
    *,
    monster: str = "",
    rules: str | None = None,
    party: PartySource | None = None,
    bot: str | Choose = "tactical",
    never: str | Sequence[str] = (),
    difficulty: str = STANDARD,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> WeightSearch:
    """The weight at which the party wins about this often: of the monster of that name, or else of the first."""
    batch = Batch.of(Setup(source, rules, party, None, bot, never=never, difficulty=difficulty), runs, seed)
    key = weight_key(monster)
    start = search_start(batch, win_rate, key)
    with hire(checked_jobs(jobs), executor) as crew:
        return search_weight(batch, win_rate, start, lambda probe: probe.play(crew), key)


def sweep_batches(
    setup: Setup, sweeps: Sequence[tuple[str, Iterable[Value]]], runs: int | None, seed: int
) -> dict[Point, Batch]:
    """Every point is checked before any is played. The last key varies fastest."""
    if len(sweeps) > MOST_KEYS:
        raise InputError(f"a sweep varies one key or two, and this has {len(sweeps)}. Run another for the rest.")
    keys = [key for key, _ in sweeps]
    sides = [list(islice(values, MOST_POINTS + 1)) for _, values in sweeps]
    if not 1 <= math.prod(map(len, sides)) <= MOST_POINTS:
        what = "values" if len(keys) == 1 else "pairs of values"
        raise InputError(f"a sweep takes 1 to {MOST_POINTS} {what}. Try --sweep weight=200:1200:100.")
    if any(isinstance(value, str) and not value.strip() for values in sides for value in values):
        raise InputError("a value of the sweep is empty. Give a number or an id for each.")
    return {
        point: Batch.of(replace(setup, changes=tuple(map(Change, keys, point))), runs, seed)
        for point in product(*sides)
    }


def value_in_words(value: Value) -> str:
    return value if isinstance(value, str) else f"{value:,}"


def weight_key(monster: str) -> str:
    """`monster` is a name, or such as "monster2". Its key will do as well."""
    name = monster.strip().removesuffix(".weight")
    return f"{name}.weight" if name else "weight"


def search_start(batch: Batch, wanted: float, key: str = "weight") -> int:
    """The monster's weight as written. A search that could find nothing is refused."""
    if not 0 < wanted < 1:
        raise InputError(f"can't search for a win rate of {wanted:g}. Give one between 0 and 1, such as 0.7.")
    with blaming(name_of(batch.setup.source)):
        monster = _to_weigh(batch, Change(key, 1))
        if monster.scores:
            raise InputError(f"{monster.name} has its own scores, so weight can't tune it. Remove them.")
    batch.changing(key, start := math.ceil(monster.weight))  # so that any other fault is found before the work
    return start


def _to_weigh(batch: Batch, change: Change) -> Monster:
    """The first that the change is for."""
    trial = batch.trial
    if isinstance(trial, Skirmish) and (encounter := trial.stage.encounter).monsters:
        edit = edits_for(encounter.table, change)[0]
        if edit.side != "monster":
            raise InputError("a hero has no weight to search for. Name a monster.")
        return encounter.monsters[edit.place][0]
    levels = filter(None, [trial.stage.level]) if isinstance(trial, Skirmish) else trial.levels.values()
    if not (monsters := monsters_on(levels)):
        raise InputError("the search changes a monster that is drawn on a map, and there is none. Give a map with one.")
    return monsters[map_edits_for(monsters, change)[0].place]


def search_weight(
    batch: Batch, wanted: float, start: int, play: Callable[[Batch], Report], key: str = "weight"
) -> WeightSearch:
    """Strides away from the start until it has passed the wanted rate, and then bisects, on a logarithmic scale."""
    tried: dict[int, Report] = {}
    near = NEAR_ENOUGH * math.sqrt(wanted * (1 - wanted) / batch.runs)
    light, heavy, weight, stride = 0, HEAVIEST + 1, start, 2
    while heavy > max(light + 1, light * FINENESS):
        tried[weight] = report = play(batch.changing(key, weight))
        light, heavy = (weight, heavy) if report.win_rate >= wanted else (light, weight)
        if abs(report.win_rate - wanted) <= near:
            break
        guess = light * stride if heavy > HEAVIEST else math.sqrt(light * heavy) if light else heavy / stride
        weight, stride = min(heavy - 1, max(light + 1, round(guess))), stride * 2
    # Among equals, the nearest to where the win rate crosses the wanted one.
    best = min(tried, key=lambda weight: (abs(tried[weight].win_rate - wanted), abs(weight - light)))
    low, high = tried[best].interval
    return WeightSearch(wanted, best, tried[best], low <= wanted <= high, dict(sorted(tried.items())))
