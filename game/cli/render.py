"""`starvault render`."""

from io import BytesIO
from pathlib import Path
from typing import Annotated

import typer

from game.content.adventures.finding import catalog_around
from game.core.errors import InputError
from game.sim.files.outputs import Output, check_outputs, writing
from game.sim.files.picture_signatures import is_signed, write_signed

_MOST_PIXELS = 16_384**2
_OVERLAY_SQUARE, _OVERLAY_SIDE = 40, 8192  # pixels: room for a label, unless the map is too large for that


def command(
    map: Annotated[str, typer.Argument(metavar="MAP", help="A Tiled map, or the name of a shipped level.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.png", help="The picture to write.")],
    square: Annotated[
        int | None, typer.Option(min=1, max=512, metavar="PIXELS", help="Pixels a square, in place of the map's own.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is not an earlier render.")] = False,
    overlay: Annotated[
        bool, typer.Option("--overlay", help="Mark what the game understood: walls, objects and coordinates.")
    ] = False,
) -> None:
    """Draw a map as Tiled does, to a PNG file."""
    from game.maps.checks.inspection import refusal
    from game.maps.files.finding import find_map, project_named_by
    from game.maps.loading import inspect_map, load_scenery

    path, project = find_map(map), project_named_by(map)
    if output.suffix.casefold() != ".png":
        raise InputError(f"{output}: the picture is a PNG. Give a name that ends in .png.")
    scenery = load_scenery(path, project)
    if overlay and square is None:
        square = min(_OVERLAY_SQUARE, _OVERLAY_SIDE // max(scenery.width, scenery.height))
    width, height = scenery.width * (square or scenery.tile_width), scenery.height * (square or scenery.tile_height)
    if width * height > _MOST_PIXELS:
        raise InputError(f"{path}: {width:,} × {height:,} pixels is too large a picture. Add --square 16, or less.")
    understood = inspect_map(path, catalog_around(path), project)
    if overlay and not understood.rows:
        raise refusal(understood.problems)
    check_outputs([Output(output, "render", _is_render)], [path, *understood.files], force)

    import pygame

    from game.ui.scenery import render
    from game.ui.scenery.overlay import with_overlay

    picture = BytesIO()
    try:
        surface = render(scenery, square)
        if overlay:
            in_play = understood.level.objects if understood.level else ()
            ids = {thing.id for thing in in_play}
            left_out = [thing for thing in understood.drawn if thing.id not in ids]
            surface = with_overlay(surface, understood.rows, in_play, left_out)
        pygame.image.save(surface, picture, "png")
    except (OSError, pygame.error) as error:
        raise InputError(f"{path}: it can't be drawn ({error}). Try a smaller --square.") from error
    with writing(output):
        write_signed(output, picture.getvalue(), "render")
    typer.echo(f"Drew {output}: {surface.width:,} × {surface.height:,} pixels.")
    if overlay and not understood.ok:
        typer.echo("The map has errors, so some of its objects may have no mark. See them with `starvault check`.")


def _is_render(path: Path) -> bool:
    return is_signed(path, "render")
