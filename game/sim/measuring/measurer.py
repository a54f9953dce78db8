"""Plays all the batches that the measures need: whole runs for win rates, and paired single depths for the rest."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, fields, replace
from typing import Self

from game.ai.heroes.styles import TACTICAL, one_trick_bots
from game.content.encounters import EncounterSource, name_of
from game.content.parties import PartySource
from game.content.rulesets import load_ruleset
from game.core.errors import InputError, unknown
from game.core.forms import as_id, entries_in
from game.defs.difficulty import STANDARD
from game.defs.families import FAMILIES
from game.session.arguments import typed
from game.sim.batches import Batch, Watcher, checked_jobs
from game.sim.comparisons import MOST_PAIRS, Comparison, Played
from game.sim.measuring import verdicts
from game.sim.measuring.depths import Depth, KeepingArrivals, chosen_depths, fields_of
from game.sim.measuring.parties import OtherParty, heroes_in_words, other_parties
from game.sim.measuring.rows import ComparisonRow, MeasuredReport, PartyRow
from game.sim.reporting.map_rows import places_of_loss
from game.sim.reporting.measures import Measure
from game.sim.reporting.reports import Report
from game.sim.running.chunks import SEED_STRIDE, RunCrashed
from game.sim.running.runs import Delve
from game.sim.running.setups import Setup
from game.sim.running.workers import hire
from game.sim.scoring.tally import Tally

PARTS = ("families", "bots", "parties")
USUAL_DEPTHS, MOST_DEPTHS = 3, 1000
MOST_KEPT_RUNS = 30  # whose arrivals are kept; further pairs use the same ones with other dice
Play = Callable[[str, Batch, Watcher | None], Tally]  # is given words for the batch, to show as progress


@dataclass(frozen=True, slots=True)
class Handicap:
    """The tactical bot without one family, or a one-trick bot."""

    bot: str = TACTICAL.name
    never: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"never={self.never[0]}" if self.never else f"bot={self.bot}"


@dataclass(frozen=True, slots=True)
class Schedule:
    """What is to be played, all checked."""

    first: Batch  # the setup as given
    handicaps: tuple[Handicap, ...]
    parties: tuple[OtherParty, ...]
    depths: int

    @classmethod
    def of(cls, setup: Setup, runs: int | None, seed: int, only: str | Sequence[str], depths: int | None) -> Self:
        parts = _read_parts(only)
        if depths is not None and not 1 <= depths <= MOST_DEPTHS:
            raise InputError(f"depths is {depths}. Give a whole number from 1 to {MOST_DEPTHS:,}.")
        if runs is not None and runs > MOST_PAIRS:
            raise InputError(f"runs is {runs}. Give a whole number from 1 to {MOST_PAIRS:,}.")
        first = Batch.of(setup, runs, seed)
        trial = first.trial
        if not isinstance(trial, Delve) and (depths is not None or (only and "parties" in parts)):
            fault = "depths and other parties are measured only on a map, and this is an encounter."
            raise InputError(f"{name_of(setup.source)}: {fault} Leave them out.")
        rules = load_ruleset(trial.rules if isinstance(trial, Delve) else trial.stage.encounter.rules, setup.catalog)
        handicaps = [Handicap(never=(family,)) for family in FAMILIES if "families" in parts]
        handicaps += [Handicap(bot) for bot in one_trick_bots(rules.id) if "bots" in parts]
        if isinstance(trial, Delve):
            kept = min(first.runs, MOST_KEPT_RUNS) if handicaps else 0
            seeds = frozenset(first.seed + number * SEED_STRIDE for number in range(kept))
            first = replace(first, trial=KeepingArrivals(**fields_of(trial), kept_seeds=seeds))
        parties = tuple(other_parties(trial.heroes, rules)) if isinstance(trial, Delve) and "parties" in parts else ()
        return cls(first, tuple(handicaps), parties, depths or USUAL_DEPTHS)


def _read_parts(only: str | Sequence[str]) -> Sequence[str]:
    parts = [as_id(entry) for text in ([only] if isinstance(only, str) else only) for entry in entries_in(text)]
    for part in parts:
        if part not in PARTS:
            raise InputError(f"only: {unknown('part of the measures', part, PARTS)}")
    return parts or PARTS


class Measurer:
    """Make one for each schedule, and call `report` once."""

    def __init__(self, schedule: Schedule, play: Play) -> None:
        self._schedule, self._play = schedule, play
        self._other_runs = (schedule.first.runs + 1) // 2  # of a map, for each depth and each other party
        self._played, self._batches = 1, 0
        self._measures: list[Measure] = []
        self._comparisons: list[ComparisonRow] = []
        self._parties: list[PartyRow] = []

    def report(self) -> MeasuredReport:
        first = self._schedule.first
        if isinstance(first.trial, Delve):
            report = self._measure_map(Delve(**fields_of(first.trial)))
        else:
            report = self._measure_encounter()
        figures = {field.name: getattr(report, field.name) for field in fields(Report)}
        figures["measures"] = (*report.measures, *self._measures)
        return MeasuredReport(**figures, comparisons=tuple(self._comparisons), parties=tuple(self._parties))

    def _measure_encounter(self) -> Report:
        first, handicaps = self._schedule.first, self._schedule.handicaps
        self._batches = 1 + len(handicaps)
        control = Played.of(first, lambda batch, note: Report.of(self._play("As given", batch, note), batch.seed))
        for handicap in handicaps:
            setup = first.setup.varied(bot=handicap.bot, never=handicap.never)
            self._judge(handicap, {"": (control, self._next(str(handicap), Batch.of(setup, first.runs, first.seed)))})
        return control.report

    def _measure_map(self, delve: Delve) -> Report:
        schedule = self._schedule
        tally = self._play("As given", schedule.first, None)
        report, depths = Report.of(tally, schedule.first.seed), chosen_depths(delve, tally, schedule.depths)
        self._batches = 1 + len(depths) * (1 + len(schedule.handicaps)) + len(schedule.parties)
        self._compare_on(depths)
        self._measures.append(verdicts.wins_measure("", "as given", report, verdicts.WINS_AS_GIVEN, None))
        for party in schedule.parties:
            self._try_party(party, replace(delve, heroes=party.heroes), report)
        return report

    def _compare_on(self, depths: dict[str, Depth]) -> None:
        controls = {name: self._next_of_map(f"{name}, as given", depth) for name, depth in depths.items()}
        for handicap in self._schedule.handicaps if depths else ():
            pairs = {}
            for name, depth in depths.items():
                other = replace(depth, bot=handicap.bot, never=handicap.never)
                pairs[name] = controls[name], self._next_of_map(f"{name}, {handicap}", other)
            self._judge(handicap, pairs)

    def _judge(self, handicap: Handicap, pairs: dict[str, tuple[Played, Played]]) -> None:
        for level, (control, other) in pairs.items():
            found = Comparison.of(control, other)
            row = ComparisonRow(level, str(handicap), found.runs, found.win_rate, found.damage_taken, found.b.stuck)
            self._comparisons.append(row)
        if handicap.never:
            self._measures.append(verdicts.family_measure(handicap.never[0], list(pairs.values())))
        else:
            self._measures.append(verdicts.one_trick_measure(handicap.bot, list(pairs.values())))

    def _try_party(self, party: OtherParty, trial: Delve, as_given: Report) -> None:
        report = self._next_of_map(party.name[0].upper() + party.name[1:], trial).report
        aim, mixed = (verdicts.WINS_OF_ONE_CLASS, as_given) if party.one_class else (verdicts.WINS_OF_FEWER, None)
        self._measures.append(verdicts.wins_measure(party.subject, party.name, report, aim, mixed))
        worst = next(iter(places_of_loss(report.levels, report.fights)), None)
        row = PartyRow(
            name=party.name,
            heroes=heroes_in_words(party.heroes),
            runs=report.runs,
            wins=report.wins,
            interval=report.interval,
            worst_place=worst.name if worst else "",
            lost_there=worst.losses if worst else 0,
            stuck_at=report.stuck_at,
        )
        self._parties.append(row)

    def _next_of_map(self, words: str, trial: Delve) -> Played:
        try:
            return self._next(words, replace(self._schedule.first, trial=trial, runs=self._other_runs))
        except RunCrashed as crash:
            crash.replay = f'measure the same again. It was in the batch "{words}".'  # no one command plays it alone
            raise

    def _next(self, words: str, batch: Batch) -> Played:
        self._played += 1
        words = f"Batch {self._played} of {self._batches}. {words}"
        return Played.of(batch, lambda batch, note: Report.of(self._play(words, batch, note), batch.seed))


@typed
def measure(
    source: EncounterSource,
    runs: int | None = None,
    seed: int = 0,
    *,
    rules: str | None = None,
    party: PartySource | None = None,
    stock: int | None = None,
    never: str | Sequence[str] = (),
    only: str | Sequence[str] = (),
    depths: int | None = None,
    difficulty: str = STANDARD,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> MeasuredReport:
    """What `simulate` gives for the tactical bot, with the measures that need comparisons and other parties.

    `only` limits those to some of "families", "bots" and "parties". A map's comparisons are made on `depths` levels.
    """
    setup = Setup(source, rules, party, stock, never=never, difficulty=difficulty)
    schedule = Schedule.of(setup, runs, seed, only, depths)
    with hire(checked_jobs(jobs), executor) as crew:
        return Measurer(schedule, lambda _, batch, watcher: batch.tally(crew, watcher)).report()
