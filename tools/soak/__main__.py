"""One command a job. Each ends with status 1 if anything failed."""

from typing import Annotated

import typer

from tools.soak import actions, disks, twins
from tools.soak.verdict import Job, Tally, soak

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None, no_args_is_help=True)
Seed = Annotated[int, typer.Option(help="The first seed. The others follow it.")]
Count = Annotated[int, typer.Argument(min=1, metavar="[COUNT]")]


def _run(name: str, job: Job, unit: str, wanted: int, seed: int, workers: int = 1) -> Tally:
    return soak(job, f"python -m tools.soak {name} 1 --seed {{}}", unit, wanted, seed, workers)


@app.command("actions")
def _actions(
    wanted: Count = 1_000_000, seed: Seed = 0, jobs: Annotated[int, typer.Option(min=1, help="Processes.")] = 1
) -> None:
    """Take COUNT random legal actions, and check the invariants after each."""
    tally = _run("actions", actions.play, "actions", wanted, seed, jobs)
    print(*actions.coverage(tally), sep="\n")
    raise typer.Exit(bool(tally["failures"]))


@app.command("twins")
def _twins(wanted: Count = 100, seed: Seed = 0) -> None:
    """Play COUNT games beside twins that are saved and loaded at random."""
    raise typer.Exit(bool(_run("twins", twins.play, "games", wanted, seed)["failures"]))


@app.command("kills")
def _kills(wanted: Count = 200, seed: Seed = 0) -> None:
    """Kill COUNT child processes while they save."""
    raise typer.Exit(bool(_run("kills", disks.kill, "kills", wanted, seed)["failures"]))


@app.command("disk")
def _disk(wanted: Count = 60, seed: Seed = 0) -> None:
    """Save COUNT times on a full or read-only disk."""
    raise typer.Exit(bool(_run("disk", disks.refuse, "refusals", wanted, seed)["failures"]))


@app.command("window")
def _window(wanted: Count = 18_000, seed: Seed = 0) -> None:
    """Give the window COUNT random inputs, and check that its memory stays level."""
    from tools.soak import window

    raise typer.Exit(not window.run(wanted, seed))


@app.command("marathon")
def _marathon(wanted: Count = 150, seed: Seed = 0) -> None:
    """Keep one window open for COUNT new levels, loads and reloads, and check that its memory stays level."""
    from tools.soak import marathon

    raise typer.Exit(not marathon.run(wanted, seed))


app()
