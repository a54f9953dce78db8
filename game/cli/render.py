"""`starvault render`."""

from pathlib import Path
from typing import Annotated

import typer

from game.engine.errors import InputError

_MOST_PIXELS = 16_384**2


def command(
    map: Annotated[str, typer.Argument(metavar="MAP", help="A Tiled map, or the name of a shipped level.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.png", help="The picture to write.")],
    square: Annotated[
        int | None, typer.Option(min=1, max=512, metavar="PIXELS", help="Pixels a square, in place of the map's own.")
    ] = None,
) -> None:
    """Draw a map as Tiled does, to a PNG file."""
    from game.maps.finding import find_map
    from game.maps.loading import load_scenery, map_files

    path = find_map(map)
    if output.suffix.casefold() != ".png":
        raise InputError(f"{output}: the picture is a PNG. Give a name that ends in .png.")
    scenery = load_scenery(path)
    width, height = scenery.width * (square or scenery.tile_width), scenery.height * (square or scenery.tile_height)
    if width * height > _MOST_PIXELS:
        raise InputError(f"{path}: {width:,} × {height:,} pixels is too large a picture. Add --square 16, or less.")

    import pygame

    from game.ui.scenery import render

    try:
        if output.exists() and output.resolve() in map_files(path):
            raise InputError(f"{output}: the map is drawn from this image. Choose another name.")
        picture = render(scenery, square)
        with output.open("wb") as file:
            pygame.image.save(picture, file, "png")
    except (OSError, pygame.error) as error:
        raise InputError(f"{output}: it can't be written ({error}). Choose a file in a folder that exists.") from error
    typer.echo(f"Drew {output}: {width:,} × {height:,} pixels.")
