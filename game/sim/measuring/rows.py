"""A report with every measure, and the figures behind those that took further batches."""

from dataclasses import dataclass

from game.sim.comparisons import Difference
from game.sim.reporting.map_rows import StuckRow
from game.sim.reporting.reports import Report


@dataclass(frozen=True, slots=True)
class ComparisonRow:
    """One change, on one depth. In each Difference, `a` is the tactical bot with all that it has."""

    level: str  # empty for an encounter
    change: str  # as `--compare` takes it, such as "never=spells" or "bot=only-attack"
    runs: int  # of each
    win_rate: Difference
    damage_taken: Difference
    stuck: int  # runs with the change, which count as not won


@dataclass(frozen=True, slots=True)
class PartyRow:
    """Whole runs by another party."""

    name: str
    heroes: str
    runs: int
    wins: int
    interval: tuple[float, float]
    worst_place: str  # where it was lost most often; empty if it never was
    lost_there: int
    stuck_at: tuple[StuckRow, ...]


@dataclass(frozen=True, slots=True)
class MeasuredReport(Report):
    comparisons: tuple[ComparisonRow, ...] = ()
    parties: tuple[PartyRow, ...] = ()
