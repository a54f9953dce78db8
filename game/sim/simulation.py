"""`simulate`: one batch, for a script."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path

from game.content.encounters import EncounterSource
from game.content.parties import PartySource
from game.core.grid import Square
from game.defs.difficulty import STANDARD
from game.session.arguments import typed
from game.session.vault import run_options
from game.sim.batches import Batch, Watcher, checked_jobs
from game.sim.files.edited_files import is_log
from game.sim.files.outputs import Output, check_outputs
from game.sim.files.replays import FirstLoss, replay_outputs, write_replay
from game.sim.files.tables_and_logs import write_log
from game.sim.reporting.reports import Report
from game.sim.running.own_bots import Choose
from game.sim.running.setups import Setup
from game.sim.running.workers import hire


@typed
def simulate(
    source: EncounterSource,
    runs: int | None = None,
    seed: int = 0,
    *,
    rules: str | None = None,
    party: PartySource | None = None,
    stock: int | None = None,
    bot: str | Choose = "tactical",
    never: str | Sequence[str] = (),
    at: Square | None = None,
    deeds: str | Sequence[str] = (),
    give: str | Sequence[str] = (),
    level: int | None = None,
    difficulty: str = STANDARD,
    relics: Sequence[str] | None = None,
    challenges: str | Sequence[str] = (),
    jobs: int | None = None,
    executor: Executor | None = None,
    on_runs: Watcher | None = None,
    log: str | Path | None = None,
    replay: str | Path | None = None,
    replay_lost: str | Path | None = None,
    force: bool = False,
) -> Report:
    """Plays an encounter 1,000 times, or a map 20 times, unless `runs` says otherwise.

    `bot` is the name of one of ours, or any picklable `choose(game) -> Action`. The first run is written to `log`, die
    by die, and kept in `replay`. The first lost run is kept in `replay_lost`. Each replaces an earlier file of its own
    kind, but no other without `force`. The options from `at` to `challenges` are as for `Game.start`.
    The report depends on neither `jobs` nor `executor`, and workers need none of the files.
    """
    setup = Setup(
        source, rules, party, stock, bot, never=never, at=at, deeds=deeds, give=give, level=level, difficulty=difficulty
    )
    setup = replace(setup, options=run_options(relics, challenges))
    batch, jobs = Batch.of(setup, runs, seed), checked_jobs(jobs)
    logs = [] if log is None else [Output(Path(log), "log", is_log)]
    if outputs := [*logs, *replay_outputs(replay, replay_lost)]:
        check_outputs(outputs, batch.setup.files(batch.trial), force, "pass force=True")
    if log is not None:
        write_log(batch, Path(log))
    if replay is not None:
        write_replay(batch, batch.seed, Path(replay))
    loss = FirstLoss(on_runs)
    with hire(jobs, executor) as crew:
        report = batch.play(crew, on_runs if replay_lost is None else loss)
    if replay_lost is not None and loss.run:
        write_replay(batch, loss.run.seed, Path(replay_lost))
    return report
