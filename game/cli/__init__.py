"""The `starvault` command: one thin module for each of its commands."""

import sys

import typer

from game.cli import check, generate, monster, new, odds, pack, play, refresh, render, replay, sim
from game.cli.output import plain
from game.content.adventures.packs import as_packed
from game.core.errors import GameError
from game.sim.running.chunks import RunCrashed
from game.sim.running.interrupts import interrupts_heeded

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("play")(play.command)
app.command("replay")(replay.command)
app.command("check")(check.command)
app.command("render")(render.command)
app.command("new")(new.command)
app.command("refresh")(refresh.command)
app.command("pack")(pack.command)
app.command("generate")(generate.command)
# So that a weight of -5 reaches us, and is refused as a weight and not as an option.
app.command("monster", context_settings={"ignore_unknown_options": True})(monster.command)
app.command("odds")(odds.command)
app.command("sim")(sim.command)


@app.callback(invoke_without_command=True)
def _title(context: typer.Context) -> None:
    """A dungeon crawler that shows every die. With no command, it opens the title screen."""
    if context.invoked_subcommand is None:
        play.title()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        with interrupts_heeded():
            app(prog_name="starvault")
    except GameError as error:
        typer.echo(plain(as_packed(str(error))), err=True)
        sys.exit(1 if isinstance(error, RunCrashed) else 2)
