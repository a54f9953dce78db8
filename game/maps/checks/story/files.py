"""Warns of an adventure's files that are misnamed, misplaced, damaged or outside its folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.content.adventures import limits
from game.content.adventures.contents import FOLDERS_OF_TABLES, PICTURE_SUFFIXES, SOUND_SUFFIXES, TABLES
from game.content.media import picture_groups
from game.core.errors import InputError, nearest
from game.core.forms import as_id
from game.defs.adventures import MANIFEST, Adventure
from game.maps.checks.story.findings import Findings
from game.maps.diagnostics.problems import quoted
from game.maps.files.paths import is_file
from game.maps.routes.story.steps import Kind, Origin
from game.rules.registry import RULEBOOKS

_MOST_PIXELS_DECODED = 100_000_000  # past these, only a picture's header is read
_OTHER_SOUNDS = (".m4a", ".aac", ".aif", ".aiff", ".wma", ".mid", ".midi", ".opus")


def warn_of_stray_files(findings: Findings, files: list[Path], drawn_from: set[Path]) -> None:
    adventure = findings.catalog.adventure
    assert adventure
    sprites = (path for name, path in adventure.sprites.items() if name.partition("/")[0] in picture_groups())
    known = {*adventure.tables.values(), *sprites, *adventure.music.values(), *adventure.sounds.values(), *drawn_from}
    for path in files:
        if path not in known and (mend := _mend(path.relative_to(adventure.folder), adventure)):
            findings.warn_of_file(path, "", f"the game doesn't read this file. {mend}")


def _mend(path: Path, adventure: Adventure) -> str:
    """Empty if it doesn't look like content."""
    folders, name, suffix = [as_id(part) for part in path.parts[:-1]], path.name.casefold(), path.suffix.casefold()
    top = nearest(folders[0], ("dialogue", "sprites", "music", "sounds"), 0.75) if folders else None
    if (".toml." in name and suffix in (".txt", ".rtf", ".toml")) or (
        top == "dialogue" and suffix in (".txt", ".tml", "")
    ):
        return f"Rename it to {quoted(name.partition('.')[0] + '.toml')}, and save it as plain text."
    if suffix == ".toml":
        return _mend_of_a_table(folders, name, top, adventure)
    if suffix in PICTURE_SUFFIXES and top == "sprites":
        group = nearest(folders[1], picture_groups()) if folders[1:] else None
        example = f"sprites/{group or 'monster'}/{path.name}"
        return (
            f"Move it to {quoted(example)}." if group else f"Put it in a folder for its kind, as in {quoted(example)}."
        )
    if suffix in SOUND_SUFFIXES:
        return (
            f"Move it to {quoted(f'{top}/{path.name}')}."
            if top in ("music", "sounds")
            else 'Put it in "music" or "sounds".'
        )
    return "Save it as Ogg, WAV, MP3 or FLAC." if suffix in _OTHER_SOUNDS and top in ("music", "sounds") else ""


def _mend_of_a_table(folders: list[str], name: str, top: str | None, adventure: Adventure) -> str:
    if top == "dialogue":
        return f"Move it to {quoted(f'dialogue/{name}')}."
    if folders and nearest(folders[-1], ["parties"], 0.6):
        return f"Move it to {' or '.join(quoted(f'{one}/{name}') for one in FOLDERS_OF_TABLES[1:])}."
    stems = {Path(table).stem for table in (MANIFEST, *TABLES)}
    stem = nearest(Path(name).stem, stems, 0.75) or {"monsters": "bestiary", "items": "gear"}.get(Path(name).stem)
    if stem is None:
        return ""  # an encounter or a party for the simulator, perhaps
    books = [folders[0]] if folders and folders[0] in RULEBOOKS else adventure.rules
    places = [f"{stem}.toml"] if f"{stem}.toml" in (MANIFEST, *TABLES) else [f"{one}/{stem}.toml" for one in books]
    return f"Its place is {' or '.join(map(quoted, places))}: move it there."


def warn_of_outside_files(findings: Findings) -> None:
    adventure, told = findings.catalog.adventure, set[Path]()
    assert adventure
    for source, inspection in findings.chain.items():
        if not Path(source).is_relative_to(adventure.folder):
            continue  # it has been told of itself
        for used in (path.resolve() for path in inspection.files if is_file(path)):
            if not used.is_relative_to(adventure.folder) and used not in told:
                told.add(used)
                fault = f"it uses {quoted(used)}, which is outside the adventure's folder, so pack will refuse it."
                findings.add("warning", Origin(Kind.USE, source), f"{fault} Copy it in, and point the map at the copy.")


def warn_of_damaged_media(findings: Findings) -> None:
    import pygame  # it is slow to import, and so is the map reader

    from game.maps.tiled.normaliser.images import image_size

    adventure, pixels = findings.catalog.adventure, 0
    assert adventure
    for path in adventure.sprites.values():
        try:
            width, height = image_size(path)
            if max(width, height) > limits.SPRITE_SIDE:
                findings.warn_of_file(
                    path, "", f"it is over {limits.SPRITE_SIDE:,} pixels a side, so it isn't shown. Shrink it."
                )
            elif (pixels := pixels + width * height) < _MOST_PIXELS_DECODED:
                pygame.image.load(path)
        except (InputError, pygame.error, OSError):
            findings.warn_of_file(path, "", "this picture can't be decoded. Save it again as a PNG.")
    if heard := [*adventure.music.values(), *adventure.sounds.values()]:
        with _silent_mixer() as works:
            for path in heard if works else ():
                try:
                    pygame.mixer.music.get_metadata(path)  # it opens the file as playing would
                except (pygame.error, OSError):
                    findings.warn_of_file(
                        path, "", "this sound can't be decoded. Export it again as Ogg Vorbis or WAV."
                    )


@contextmanager
def _silent_mixer() -> Iterator[bool]:
    """SDL decodes nothing until a mixer is open. The window's own is left alone."""
    import pygame

    if pygame.mixer.get_init():
        yield True
        return
    driver = os.environ.get("SDL_AUDIODRIVER")
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    try:
        with suppress(pygame.error):
            pygame.mixer.init()
        yield bool(pygame.mixer.get_init())
    finally:
        pygame.mixer.quit()
        if driver is None:
            del os.environ["SDL_AUDIODRIVER"]
        else:
            os.environ["SDL_AUDIODRIVER"] = driver
