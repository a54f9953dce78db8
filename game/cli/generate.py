"""`starvault generate`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import plain
from game.core.errors import InputError

DEEPEST = 1000


def command(
    depth: Annotated[int, typer.Option(min=1, max=DEEPEST, metavar="D", help="How hard the level is.")],
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed makes the same level.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.tmx", help="Where to save the map.")],
    size: Annotated[str | None, typer.Option(metavar="WxH", help="In squares, such as 80x60.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace OUT.tmx if it is another file.")] = False,
) -> None:
    """Save a level of the endless vault as a Tiled map."""
    from game.maps.generator.saving import save_level

    title = save_level(output, depth, seed, None if size is None else _read_size(size), force)
    typer.echo(plain(f"Made {output} ({title}), with its tilesets beside it."))


def _read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,30})\s*[xX×]\s*(\d{1,30})\s*", text)
    if match is None:
        raise InputError(f'--size "{text[:40]}" is not a size. Give a width and a height, such as 80x60.')
    return int(match[1]), int(match[2])
