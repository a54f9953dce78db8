"""`starvault new`."""

from pathlib import Path
from typing import Annotated

import typer


def command(folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to make the project.")]) -> None:
    """Make a small adventure that plays at once, with a Tiled project for its maps."""
    from game.defs.map_names import FIRST_LEVEL
    from game.maps.starter import PROJECT, make_project

    make_project(folder)
    level = f'"{folder / FIRST_LEVEL}"' if " " in str(folder) else folder / FIRST_LEVEL
    typer.echo(f"Made {folder / PROJECT}. Open it in Tiled, and then open {FIRST_LEVEL}.")
    typer.echo(f"  Play as you edit:  starvault play {level} --watch")
    typer.echo(f"  Find its problems: starvault check {level}")
    typer.echo("Its people, monsters and items are in the TOML files, whose comments say what to try next.")
