"""`starvault render`."""

from io import BytesIO
from pathlib import Path
from typing import Annotated

import typer

from game.content.catalog import shipped_catalog
from game.core.errors import InputError
from game.sim.outputs import Output, check_outputs, writing
from game.sim.signatures import is_signed, write_signed

_MOST_PIXELS = 16_384**2


def command(
    map: Annotated[str, typer.Argument(metavar="MAP", help="A Tiled map, or the name of a shipped level.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.png", help="The picture to write.")],
    square: Annotated[
        int | None, typer.Option(min=1, max=512, metavar="PIXELS", help="Pixels a square, in place of the map's own.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is not an earlier render.")] = False,
) -> None:
    """Draw a map as Tiled does, to a PNG file."""
    from game.maps.files.finding import find_map, project_named_by
    from game.maps.loading import load_scenery, map_files

    path, project = find_map(map), project_named_by(map)
    if output.suffix.casefold() != ".png":
        raise InputError(f"{output}: the picture is a PNG. Give a name that ends in .png.")
    scenery = load_scenery(path, project)
    width, height = scenery.width * (square or scenery.tile_width), scenery.height * (square or scenery.tile_height)
    if width * height > _MOST_PIXELS:
        raise InputError(f"{path}: {width:,} × {height:,} pixels is too large a picture. Add --square 16, or less.")
    check_outputs([Output(output, "render", _is_render)], [path, *map_files(path, shipped_catalog(), project)], force)

    import pygame

    from game.ui.scenery import render

    picture = BytesIO()
    try:
        pygame.image.save(render(scenery, square), picture, "png")
    except (OSError, pygame.error) as error:
        raise InputError(f"{path}: it can't be drawn ({error}). Try a smaller --square.") from error
    with writing(output):
        write_signed(output, picture.getvalue(), "render")
    typer.echo(f"Drew {output}: {width:,} × {height:,} pixels.")


def _is_render(path: Path) -> bool:
    return is_signed(path, "render")
