"""`starvault pack`."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import plain
from game.content.adventures.finding import adventure_named, manifest_of
from game.content.adventures.reading import open_adventure
from game.core.errors import InputError
from game.defs.adventures import MANIFEST, PACK_SUFFIX
from game.maps.checks.linked_maps import LinkedMaps
from game.maps.packing import pack
from game.saves.files import write_whole


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="An adventure's folder.")],
    out: Annotated[
        Path | None, typer.Option("-o", "--out", metavar="OUT.starvault", help="Named for its id unless given.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is not this adventure's pack.")] = False,
) -> None:
    """Check an adventure, and write it as one file to share."""
    place = adventure_named(folder)
    if place is None or not place.is_dir():
        fault = "this is packed already" if place else f"there is no {MANIFEST} here"
        raise InputError(f"{folder}: {fault}. Give an adventure's folder, such as starvault new makes.")
    catalog = open_adventure(place)
    assert catalog.adventure
    name = catalog.adventure.id
    out = out or Path(name + PACK_SUFFIX)
    try:
        out = _target(out, name, force)
        packed = pack(catalog)
        _try_out(packed.content, out.name)
        write_whole({out: packed.content})
    except OSError as error:
        raise InputError(f"{out}: can't pack it ({error.strerror}: {error.filename}).") from None
    for warning in packed.warnings:
        typer.echo(f"{typer.style('warning:', 'yellow', bold=True)} {warning}")
    if left_out := [str(path.relative_to(place.resolve())) for path in packed.left_out if path.suffix != PACK_SUFFIX]:
        typer.echo(plain(f"Left out, as no part of an adventure: {', '.join(left_out)}"))
    typer.echo(plain(f"Packed {packed.files:,} files into {out} ({len(packed.content) / 2**20:.1f} MB)."))


def _target(out: Path, name: str, force: bool) -> Path:
    if out.is_dir():
        out /= name + PACK_SUFFIX
    elif out.suffix.casefold() != PACK_SUFFIX:
        raise InputError(f"{out}: a pack's name ends in {PACK_SUFFIX}. Try -o {out.with_suffix(PACK_SUFFIX)}.")
    if out.exists() and not force and out.stat().st_size and not _is_a_pack_of(out, name):
        mend = "Choose another name, or add --force to replace it."
        raise InputError(f"{out}: this is already there, and is not a pack of this adventure. {mend}")
    return out


def _is_a_pack_of(path: Path, name: str) -> bool:
    try:
        return manifest_of(path).id == name
    except InputError:
        return False


def _try_out(content: bytes, name: str) -> None:
    """As whoever is given it will. A path that leaves the folder and comes back in works only where it was made."""
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder).resolve() / name
        trial.write_bytes(content)
        try:
            catalog = open_adventure(trial)
            assert catalog.adventure
            for inspection in LinkedMaps([catalog.adventure.start], catalog).chain(catalog.adventure.start):
                inspection.playable()
        except InputError as error:
            told = str(error).replace(str(trial), name).replace(" Ask its maker to pack it again.", "")
            raise InputError(f"The pack would not open, so it was not written.\n{told}") from None
