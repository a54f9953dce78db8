"""Which file of an adventure's folder is what. Names match in any letter case, as they do on Windows."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from game.content.adventures import limits
from game.core.errors import InputError
from game.core.forms import as_id
from game.defs.adventures import MANIFEST
from game.rules.registry import RULEBOOKS

PICTURE_SUFFIXES = (".png", ".gif", ".bmp", ".jpg", ".jpeg", ".webp")
SOUND_SUFFIXES = (".ogg", ".wav", ".mp3", ".flac")
_OF_EVERY_BOOK = ("gear", "spells", "talents", "builds", "strikes", "stand-ins", "recruits", "defaults")
TABLES = (
    *(f"{name}.toml" for name in ("bestiary", "traits", "gear-traits", "behaviours", "stunts", "vessels", "relics")),
    *(f"{rules}/{name}.toml" for rules in RULEBOOKS for name in _OF_EVERY_BOOK),
)
FOLDERS_OF_TABLES = ("dialogue", *(f"{rules}/parties" for rules in RULEBOOKS))


@dataclass(slots=True)
class Contents:
    files: list[Path] = field(default_factory=list)  # all but the hidden ones
    tables: dict[str, Path] = field(default_factory=dict)  # by a name such as "d20/gear.toml"
    sprites: dict[str, Path] = field(default_factory=dict)  # by a name such as "monster/bell-wraith"
    music: dict[str, Path] = field(default_factory=dict)
    sounds: dict[str, Path] = field(default_factory=dict)


def is_hidden(name: str) -> bool:
    """What version control and macOS leave behind."""
    return name.startswith(".") or name == "__MACOSX"


def contents_of(folder: Path) -> Contents:
    contents = Contents(files_in(folder))
    for path in contents.files:
        *folders, name = map(as_id, path.relative_to(folder).with_suffix("").parts)
        within, suffix = "/".join(folders), path.suffix.casefold()
        table = "/".join([*folders, f"{name}{suffix}"])
        if _is_a_table(table):
            _add(contents.tables, table, path)
        elif suffix == ".txt" and _is_a_table(table.removesuffix(suffix)) and not path.with_suffix("").exists():
            raise InputError(f'{path}: an editor has added ".txt" to its name. Rename it "{path.stem}".')
        elif suffix in PICTURE_SUFFIXES and len(folders) == 2 and folders[0] == "sprites":
            _add(contents.sprites, f"{folders[1]}/{name}", path)
        elif suffix in SOUND_SUFFIXES and within in ("music", "sounds"):
            _add(contents.music if within == "music" else contents.sounds, name, path)
    return contents


def _is_a_table(name: str) -> bool:
    return name in (MANIFEST, *TABLES) or (name.endswith(".toml") and name.rpartition("/")[0] in FOLDERS_OF_TABLES)


def _add(found: dict[str, Path], name: str, path: Path) -> None:
    if name in found:
        raise InputError(f'{path}: this and "{found[name].name}" would have the same name in play. Keep one.')
    found[name] = path


def files_in(folder: Path) -> list[Path]:
    files: list[Path] = []
    for here, folders, names in os.walk(folder):
        is_deepest = len(Path(here).relative_to(folder).parts) == limits.FOLDERS_DEEP
        folders[:] = [] if is_deepest else [name for name in folders if not is_hidden(name)]
        files += [Path(here, name) for name in names if not is_hidden(name) and Path(here, name).is_file()]
        if len(files) > limits.FILES:
            mend = "Give the adventure a folder of its own."
            raise InputError(f"{folder}: it has more than the limit of {limits.FILES:,} files. {mend}")
    return sorted(files)


def manifest_in(folder: Path) -> Path | None:
    spellings = (MANIFEST, MANIFEST.capitalize(), MANIFEST.upper(), "Adventure.TOML", "adventure.TOML")
    return next((folder / name for name in spellings if os.path.isfile(folder / name)), None)  # noqa: PTH113
