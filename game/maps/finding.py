"""From what a user typed to a map's path."""

from pathlib import Path

from game.content.files import shipped
from game.engine.errors import InputError, nearest
from game.maps.problems import printable, quoted
from game.maps.tiled.paths import is_file

CAMPAIGN, FIRST_OF_THE_CAMPAIGN = "campaign", "town"
MAP_SUFFIXES = (".tmx", ".tmj", ".json")
PROJECT_SUFFIX = ".tiled-project"
FIRST_LEVEL = "dungeon.tmx"  # of a project that `starvault new` made


def shipped_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped("levels").glob("*.tmx"))}


def find_map(name_or_path: str | Path) -> Path:
    """Takes a path, a folder or Tiled project with an evident first map, or the name of a shipped level."""
    path, levels = Path(name_or_path), shipped_maps()
    if path.suffix == PROJECT_SUFFIX and is_file(path):
        return find_map(path.parent)
    if is_file(path):
        return path
    name = str(name_or_path).casefold().removesuffix(".tmx")
    if found := levels.get(FIRST_OF_THE_CAMPAIGN if name == CAMPAIGN else name):
        return found
    if inside := maps_in(path):
        if path / FIRST_LEVEL in inside:
            return path / FIRST_LEVEL
        if len(inside) == 1:
            return inside[0]
        raise InputError(printable(f"{path}: this is a folder. Name one of its maps, such as {quoted(inside[0])}."))
    choices = {str(other).casefold(): str(other) for other in maps_in(path.parent)} | {name: name for name in levels}
    match = nearest(str(path), choices, 0.7)
    listed = f", or one of: {', '.join(levels)}" if levels else ""
    mend = f"Did you mean {quoted(choices[match])}?" if match else f"Give the path of a .tmx or .tmj file{listed}."
    raise InputError(printable(f"{name_or_path}: there is no such map. {mend}"))


def maps_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.casefold() in MAP_SUFFIXES)
    except (OSError, ValueError):
        return []
