"""`starvault refresh`, which `check` and `play` also do unasked."""

from typing import Annotated

import typer

from game.cli.output import plain
from game.content.adventures.finding import adventure_named
from game.core.errors import InputError
from game.defs.adventures import MANIFEST
from game.defs.catalog import Catalog
from game.maps.files.finding import catalog_of_map, find_map
from game.maps.starter import PROJECT
from game.maps.starter.schemas import FOLDER
from game.session.editors import REFRESHED, makers_folder, refresh_drop_downs, refresh_quietly, refresh_schemas


def command(folder: Annotated[str, typer.Argument(metavar="FOLDER", help="An adventure's folder.")] = ".") -> None:
    """Put an adventure's own monsters, items and the rest in Tiled's drop-downs and in its JSON Schemas."""
    catalog = catalog_of_map(folder if adventure_named(folder) else find_map(folder))
    own = makers_folder(catalog)
    if own is None:
        fault = "a pack or a shipped adventure is never changed" if catalog.adventure else f"it has no {MANIFEST}"
        raise InputError(f"{folder}: {fault}. Give the folder of your own adventure, such as starvault new makes.")
    if refresh_drop_downs(own, catalog):
        typer.echo(REFRESHED)
    elif (own / PROJECT).is_file():
        typer.echo("Tiled's drop-downs are up to date.")
    else:
        typer.echo(f"It has no {PROJECT}, and so no drop-downs. Copy that and objecttypes.xml from a new project.")
    state = "have been written" if refresh_schemas(own, catalog) else "are up to date"
    typer.echo(plain(f"The schemas in {own / FOLDER} {state}."))


def refresh_and_say(catalog: Catalog) -> None:
    """On stderr, so that a command's JSON stays JSON."""
    if refresh_quietly(catalog):
        typer.echo(REFRESHED, err=True)
