"""Sets the fights in levels/encounters against our aims: `python -m tools.measure_encounters`."""

import argparse
import tomllib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import GameError
from game.cli.measures_output import show_measures
from game.cli.output import print_figures
from game.content.catalog import shipped_catalog
from game.content.encounters import read_encounter
from game.content.files import shipped
from game.content.rulesets import load_ruleset, ruleset_ids
from game.defs.talents import TalentBuild
from game.sim.batches import Batch, Watcher, checked_jobs
from game.sim.comparisons import Played
from game.sim.measuring.verdicts import Pairs, family_measure, one_trick_measure
from game.sim.reporting.measures import Measure
from game.sim.reporting.reports import Report
from game.sim.running.setups import Setup
from game.sim.running.workers import Crew, hire
from game.sim.scoring.tally import Tally

FOLDER = shipped("levels") / "encounters"


class Fight(NamedTuple):
    file: Path
    party: Path

    @property
    def setup(self) -> Setup:
        return Setup(self.file, party=self.party)

    def following(self, build: TalentBuild) -> Setup:
        """Every hero of the build's class follows it."""
        heroes = tomllib.loads(self.party.read_text("utf-8"))["hero"]
        for hero in heroes:
            if build.calling in hero.get("classes", ()):
                hero["build"] = build.id
        return replace(self.setup, party=heroes)


def fights_of(rules: str, words: Sequence[str], parties: Path | None) -> Iterator[Fight]:
    """Those whose name holds any of the words. A file in `parties` takes the place of the party of the same name."""
    for path in sorted((FOLDER / rules).glob("*.toml")):
        if not words or any(word in path.stem for word in words):
            own = Path(str(read_encounter(path, shipped_catalog()).party))
            yield Fight(path, parties / own.name if parties else own)


class Change(NamedTuple):
    name: str
    batches: dict[Fight, Batch]
    judge: Callable[[Pairs], Measure] | None = None


class Bench:
    """Plays one ruleset's fights as they are, and then with one thing changed at a time."""

    def __init__(self, batches: dict[Fight, Batch], crew: Crew) -> None:
        self.crew = crew
        self.parties = list(dict.fromkeys(fight.party.stem for fight in batches))
        self.tallies = {party: Tally() for party in self.parties}
        self.controls = {fight: self.play(batch, self.tallies[fight.party.stem]) for fight, batch in batches.items()}

    def play(self, batch: Batch, pooled: Tally | None = None) -> Played:
        def report(batch: Batch, watcher: Watcher) -> Report:
            tally = batch.tally(self.crew, watcher)
            if pooled is not None:
                pooled.add(tally)
            return Report.of(tally, batch.seed)

        return Played.of(batch, report)

    def row(self, name: str, played: dict[Fight, Played]) -> list[str]:
        cells = [[one for fight, one in played.items() if fight.party.stem == party] for party in self.parties]
        return [name, *(f"{_mean(cell, 'won'):.0%}, {_mean(cell, 'damage_taken'):.1f}" for cell in cells)]

    def show_fights(self, title: str) -> None:
        rows = [
            [fight.file.stem, f"{one.report.win_rate:.0%}", f"{one.report.mean_rounds:.1f}", _taken(one)]
            for fight, one in self.controls.items()
        ]
        print_figures(title, ["Encounter", "Won", "Rounds", "Taken"], rows)

    def show_changes(self, changes: Sequence[Change]) -> None:
        rows, verdicts = [self.row("As given", self.controls)], []
        for change in changes:
            played = {fight: self.play(batch) for fight, batch in change.batches.items()}
            rows.append(self.row(change.name, played))
            if change.judge:
                verdicts.append(change.judge([(self.controls[fight], played[fight]) for fight in played]))
        print_figures("Won and damage taken, by party", ["Change", *self.parties], rows)
        measures = [*self._measures(), *verdicts]
        show_measures(measures, most_alike=len(measures))

    def _measures(self) -> Iterator[Measure]:
        """A party's top moves are its own. The rest are of all the fights together."""
        pooled = Tally()
        for party, tally in self.tallies.items():
            pooled.add(tally)
            moves = [one for one in Report.of(tally, 0).measures if one.id == "most-used-move"]
            yield from (replace(one, name=f"{one.name}, {party}") for one in moves)
        yield from (one for one in Report.of(pooled, 0).measures if one.id != "most-used-move")


def _mean(played: Sequence[Played], figure: str) -> float:
    return sum(sum(one.figures[figure]) for one in played) / sum(one.report.runs for one in played)


def _taken(played: Played) -> str:
    return f"{_mean([played], 'damage_taken'):.1f}"


def measure(rules: str, fights: Sequence[Fight], options: argparse.Namespace, crew: Crew) -> None:
    """Every batch is checked before any is played."""

    def batches(setups: Iterable[Setup]) -> dict[Fight, Batch]:
        return {fight: Batch.of(one, options.runs, options.seed) for fight, one in zip(fights, setups, strict=True)}

    changes = []
    for never in options.never:
        without = batches(fight.setup.varied(never=never) for fight in fights)
        changes.append(Change(f"Never {never}", without, partial(family_measure, never)))
    for bot in options.bot:
        played_by = batches(fight.setup.varied(bot=bot) for fight in fights)
        changes.append(Change(f"Bot {bot}", played_by, partial(one_trick_measure, bot)))
    for build in load_ruleset(rules, shipped_catalog()).book.builds.values():
        if options.builds and build.calling:
            changes.append(Change(f"{build.name} ({build.calling})", batches(one.following(build) for one in fights)))
    bench = Bench(batches(fight.setup for fight in fights), crew)
    bench.show_fights(f"The {rules} rules: means of {options.runs:,} runs each")
    bench.show_changes(changes)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_encounters", description=__doc__)
    parser.add_argument("words", nargs="*", help="only the encounters whose names hold one of these")
    parser.add_argument("--rules", choices=ruleset_ids(), help="both, unless given")
    parser.add_argument("-n", "--runs", type=int, default=40, help="of each encounter (default: 40)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--never", action="append", default=[], metavar="ID", help="also play without this")
    parser.add_argument("--bot", action="append", default=[], metavar="NAME", help="also play with this bot")
    parser.add_argument("--builds", action="store_true", help="also play each class's heroes in each of its builds")
    parser.add_argument("--parties", type=Path, metavar="FOLDER", help="its own early.toml, middle.toml and late.toml")
    parser.add_argument("--jobs", type=int, default=1, help="processes (default: 1)")
    options = parser.parse_args(arguments)
    if options.parties and not options.rules:
        parser.error("a party is for one ruleset. Add --rules.")
    try:
        with hire(checked_jobs(options.jobs), None) as crew:
            for rules in [options.rules] if options.rules else ruleset_ids():
                fights = list(fights_of(rules, options.words, options.parties))
                if not fights:
                    parser.error(f"no encounter in {FOLDER / rules} has such a name.")
                measure(rules, fights, options, crew)
    except GameError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
