"""`starvault new`."""

from pathlib import Path
from typing import Annotated

import typer


def command(folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to make the project.")]) -> None:
    """Make a Tiled project with a small level that plays at once."""
    from game.maps.starter import LEVEL, PROJECT, make_project

    make_project(folder)
    level = f'"{folder / LEVEL}"' if " " in str(folder) else folder / LEVEL
    typer.echo(f"Made {folder / PROJECT}. Open it in Tiled, and then open {LEVEL}.")
    typer.echo(f"  Play as you edit:  starvault play {level} --watch")
    typer.echo(f"  Find its problems: starvault check {level}")
