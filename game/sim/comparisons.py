"""Two setups on the same seeds. Each run is set against its twin, which takes much of the luck out."""

from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import KW_ONLY, dataclass, replace
from operator import sub
from typing import Any, Self

from game.content.encounters import EncounterSource
from game.content.parties import PartySource
from game.core.errors import InputError, blaming
from game.defs.difficulty import STANDARD
from game.session.arguments import checked_fields, typed
from game.sim.batches import Batch, Watcher, checked_jobs
from game.sim.reporting.paired_intervals import mean_interval, rate_interval
from game.sim.reporting.reports import Report, as_json
from game.sim.running.own_bots import Choose
from game.sim.running.runs import Skirmish
from game.sim.running.setups import Setup
from game.sim.running.workers import hire
from game.sim.scoring.tally import Run

MOST_PAIRS = 10_000_000  # a few figures of each run are kept
MEANS = ("rounds", "damage_taken", "damage_dealt", "hero_deaths")  # fields of both Run and Comparison


@dataclass(frozen=True, slots=True)
class Variant:
    """One half of a comparison: a source with options of its own. Those left out are `compare`'s."""

    source: EncounterSource
    _: KW_ONLY
    rules: str | None = None
    party: PartySource | None = None
    stock: int | None = None
    bot: str | Choose | None = None
    never: str | Sequence[str] | None = None  # adds to `compare`'s
    difficulty: str | None = None


@dataclass(frozen=True, slots=True)
class Difference:
    """One figure, as a mean for a run."""

    a: float
    b: float
    difference: float  # b less a
    interval: tuple[float, float] | None  # 95%, of the difference; None if one run is too few to tell

    @property
    def is_clear(self) -> bool:
        """Whether the interval leaves out zero, so that luck is an unlikely cause."""
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


@dataclass(frozen=True, slots=True)
class Played:
    """A batch's report, and what each of its runs came to. One may be compared with several others."""

    report: Report
    figures: dict[str, "array[int]"]  # "won", and each of MEANS

    @classmethod
    def of(cls, batch: Batch, play: Callable[[Batch, Watcher], Report]) -> Self:
        figures = {name: array("i") for name in ("won", *MEANS)}

        def note(runs: Sequence[Run]) -> None:
            figures["won"].extend(run.outcome == "won" for run in runs)
            for name in MEANS:
                figures[name].extend(getattr(run, name) for run in runs)

        return cls(play(batch, note), figures)


@dataclass(frozen=True, slots=True)
class Comparison:
    a: Report
    b: Report
    runs: int  # of each
    seed: int
    difference: float  # b's win rate less a's
    interval: tuple[float, float]  # 95%, of that difference
    only_a_won: int  # seeds on which a won and b didn't
    only_b_won: int
    rounds: Difference
    damage_taken: Difference
    damage_dealt: Difference
    hero_deaths: Difference

    @classmethod
    def of(cls, a: Played, b: Played) -> Self:
        runs, changes = a.report.runs, Counter(map(sub, b.figures["won"], a.figures["won"]))
        gained, lost = changes[1], changes[-1]
        return cls(
            a=a.report,
            b=b.report,
            runs=runs,
            seed=a.report.seed,
            difference=(gained - lost) / runs,
            interval=rate_interval(gained, lost, runs),
            only_a_won=lost,
            only_b_won=gained,
            **{name: difference_of(a.figures[name], b.figures[name]) for name in MEANS},
        )

    @property
    def win_rate(self) -> Difference:
        return Difference(self.a.win_rate, self.b.win_rate, self.difference, self.interval)

    def as_dict(self) -> dict[str, Any]:
        """What `starvault sim --compare --json` prints."""
        return {
            **{name: getattr(self, name) for name in ("runs", "seed", "difference", "only_a_won", "only_b_won")},
            "interval": list(self.interval),
            **{name: as_json(getattr(self, name)) for name in ("win_rate", *MEANS)},
            "a": self.a.as_dict(),
            "b": self.b.as_dict(),
        }


def difference_of(a: Sequence[int], b: Sequence[int]) -> Difference:
    runs, total = len(a), sum(b) - sum(a)
    squares = sum(change * change for change in map(sub, b, a))
    return Difference(sum(a) / runs, sum(b) / runs, total / runs, mean_interval(total, squares, runs))


@typed
def compare(
    a: EncounterSource | Variant,
    b: EncounterSource | Variant,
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
) -> Comparison:
    """Plays both on the same seeds, and gives what changes from `a` to `b`.

    Each is a source, as for `simulate`, or a `Variant`. The options here go for both.
    """
    shared = Setup("", rules=rules, party=party, stock=stock, bot=bot, never=never, difficulty=difficulty)
    batches = paired_batches(_setup(a, shared), _setup(b, shared), runs, seed)
    with hire(checked_jobs(jobs), executor) as crew:
        return compare_batches(*batches, lambda batch, watcher: batch.play(crew, watcher))


def _setup(half: EncounterSource | Variant, shared: Setup) -> Setup:
    if not isinstance(half, Variant):
        return replace(shared, source=half)
    return shared.varied(**{name: value for name, value in checked_fields(half).items() if value is not None})


def paired_batches(a: Setup, b: Setup, runs: int | None, seed: int) -> tuple[Batch, Batch]:
    """Both are checked before either is played."""
    if runs is not None and not 1 <= runs <= MOST_PAIRS:
        raise InputError(f"runs is {runs!r}. Give a whole number from 1 to {MOST_PAIRS:,}.")
    with blaming("A"):
        first = Batch.of(a, runs, seed)
    with blaming("B"):
        second = Batch.of(b, runs, seed)
    runs = min(first.runs, second.runs)  # a map is played fewer times than an encounter
    if not (_all_are_simple(first) and _all_are_simple(second)):
        first, second = _with_thinking_monsters(first), _with_thinking_monsters(second)
    return replace(first, runs=runs), replace(second, runs=runs)


def _all_are_simple(batch: Batch) -> bool:
    return isinstance(batch.trial, Skirmish) and batch.trial.all_are_simple


def _with_thinking_monsters(batch: Batch) -> Batch:
    """Or the simple bot would be set against another on easier terms."""
    if not isinstance(batch.trial, Skirmish):
        return batch
    return replace(batch, trial=replace(batch.trial, monsters_always_think=True))


def compare_batches(a: Batch, b: Batch, play: Callable[[Batch, Watcher], Report]) -> Comparison:
    return Comparison.of(Played.of(a, play), Played.of(b, play))
