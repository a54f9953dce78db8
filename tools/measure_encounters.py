"""Sets the fights in levels/encounters against our aims: `python -m tools.measure_encounters`."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from game import GameError
from game.cli.measures_output import show_measures
from game.cli.output import print_figures
from game.content.catalog import shipped_catalog
from game.content.encounters import read_encounter
from game.content.files import shipped
from game.content.rulesets import ruleset_ids
from game.sim.batches import Batch, Watcher, checked_jobs
from game.sim.comparisons import Comparison, Played
from game.sim.measuring.verdicts import family_measure
from game.sim.reporting.reports import Report
from game.sim.running.setups import Setup
from game.sim.running.workers import Crew, hire
from game.sim.scoring.tally import Tally

FOLDER = shipped("levels") / "encounters"


def setups(rules: str, words: Sequence[str], parties: Path | None) -> Iterator[Setup]:
    """Those whose name holds any of the words. A file in `parties` takes the place of the party of the same name."""
    for path in sorted((FOLDER / rules).glob("*.toml")):
        if not words or any(word in path.stem for word in words):
            own = Path(str(read_encounter(path, shipped_catalog()).party))
            yield Setup(path, party=parties / own.name if parties else None)


def play(batch: Batch, crew: Crew, pooled: Tally) -> Played:
    def report(batch: Batch, watcher: Watcher) -> Report:
        tally = batch.tally(crew, watcher)
        pooled.add(tally)
        return Report.of(tally, batch.seed)

    return Played.of(batch, report)


def show(rules: str, batches: Sequence[Batch], nevers: Sequence[str], crew: Crew) -> None:
    handicapped = {
        never: [Batch.of(one.setup.varied(never=never), one.runs, one.seed) for one in batches] for never in nevers
    }
    pooled = Tally()
    controls = [play(batch, crew, pooled) for batch in batches]
    pairs = {
        never: [(control, play(batch, crew, Tally())) for control, batch in zip(controls, others, strict=True)]
        for never, others in handicapped.items()
    }
    header = ["Encounter", "Won", "Rounds", "Taken"]
    rows = [[Path(str(batch.setup.source)).stem, *_figures(one)] for batch, one in zip(batches, controls, strict=True)]
    for never in nevers:
        header += [f"Never {never}: won", "Taken"]
        for row, pair in zip(rows, pairs[never], strict=True):
            found = Comparison.of(*pair)
            row += [f"{found.b.win_rate:.0%}", f"{found.damage_taken.b:.1f}"]
    print_figures(f"The {rules} rules: means of {batches[0].runs:,} runs each", header, rows)
    show_measures([*Report.of(pooled, 0).measures, *(family_measure(never, pairs[never]) for never in nevers)])


def _figures(played: Played) -> list[str]:
    report = played.report
    taken = sum(played.figures["damage_taken"]) / report.runs
    return [f"{report.win_rate:.0%}", f"{report.mean_rounds:.1f}", f"{taken:.1f}"]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.measure_encounters", description=__doc__)
    parser.add_argument("words", nargs="*", help="only the encounters whose names hold one of these")
    parser.add_argument("--rules", choices=ruleset_ids(), help="both, unless given")
    parser.add_argument("-n", "--runs", type=int, default=40, help="of each encounter (default: 40)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--never", action="append", metavar="ID", help="what to compare without (default: ground)")
    parser.add_argument("--parties", type=Path, metavar="FOLDER", help="its own early.toml, middle.toml and late.toml")
    parser.add_argument("--jobs", type=int, default=1, help="processes (default: 1)")
    options = parser.parse_args(arguments)
    if options.parties and not options.rules:
        parser.error("a party is for one ruleset. Add --rules.")
    try:
        with hire(checked_jobs(options.jobs), None) as crew:
            for rules in [options.rules] if options.rules else ruleset_ids():
                chosen = setups(rules, options.words, options.parties)
                batches = [Batch.of(setup, options.runs, options.seed) for setup in chosen]
                if not batches:
                    parser.error(f"no encounter in {FOLDER / rules} has such a name.")
                show(rules, batches, options.never or ["ground"], crew)
    except GameError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
