"""From what a user typed to a map's path."""

import os
from pathlib import Path

from game.content.adventures.contents import contents_of
from game.content.adventures.finding import adventure_named, adventures_in, catalog_around, shipped_adventures
from game.content.adventures.reading import folder_of, map_inside, open_adventure
from game.content.files import shipped
from game.core.errors import InputError, blaming, nearest
from game.core.forms import as_id
from game.defs.catalog import Catalog
from game.defs.map_names import FIRST_LEVEL, MAP_SUFFIXES
from game.maps.diagnostics.problems import printable, quoted
from game.maps.files.paths import is_file
from game.maps.files.project_files import PROJECT_SUFFIX, folders_of, projects_in

CAMPAIGN, FIRST_OF_THE_CAMPAIGN = "campaign", "town"
_ON_THE_TITLE_SCREEN = (CAMPAIGN, "training-ground")  # these mean the same in any working folder


def shipped_maps() -> dict[str, Path]:
    """The campaign's sanctuary is its own edition of the plain one, which keeps the name."""
    levels = shipped("levels")
    paths = [*sorted((levels / "adventures" / CAMPAIGN).glob("*.tmx")), *sorted(levels.glob("*.tmx"))]
    return {path.stem: path for path in paths} | puzzle_maps()


def puzzle_maps() -> dict[str, Path]:
    """From the easiest to the hardest. A file's name begins with its number, which is no part of the room's."""
    return {path.stem.partition("-")[2]: path for path in sorted((shipped("levels") / "puzzles").glob("*.tmx"))}


def find_map(name_or_path: str | Path) -> Path:
    """Takes a path, an adventure, a folder or Tiled project with an evident first map, or a shipped level's name."""
    path, levels = Path(name_or_path), shipped_maps()
    if start := _start_of_adventure(name_or_path):
        return start
    if is_file(path):
        return _first_map(path, maps_of_project(path)) if path.suffix.casefold() == PROJECT_SUFFIX else path
    if packed := _map_in_adventure(path):
        return packed
    name = str(name_or_path).casefold().removesuffix(".tmx")
    ours = levels.get(FIRST_OF_THE_CAMPAIGN if name == CAMPAIGN else name)
    projects = projects_in(path)
    inside = maps_of_project(projects[0]) if projects else maps_in(path)
    is_a_dungeon = bool(projects or _surely_maps(inside))
    if ours and (name in _ON_THE_TITLE_SCREEN or not is_a_dungeon):
        return ours
    if projects or inside:
        return _first_map(path, inside)
    choices = {str(other).casefold(): str(other) for other in maps_in(path.parent)} | {name: name for name in levels}
    choices |= {str(other).casefold(): str(other) for other in (*adventures_in(path.parent), *shipped_adventures())}
    match = nearest(str(path), choices, 0.7)
    listed = f", or one of: {', '.join(levels)}" if levels else ""
    mend = f"Did you mean {quoted(choices[match])}?" if match else f"Give the path of a .tmx or .tmj file{listed}."
    raise InputError(printable(f"{name_or_path}: there is no such map. {mend}"))


def _start_of_adventure(name_or_path: str | Path) -> Path | None:
    """As the user named its folder, so that messages do too."""
    path, name = Path(name_or_path), str(name_or_path).casefold()
    is_a_project = path.suffix.casefold() == PROJECT_SUFFIX and is_file(path)
    place = adventure_named(path.parent.absolute() if is_a_project else name_or_path)
    if place is None or name in _ON_THE_TITLE_SCREEN or (name in shipped_maps() and place != path):
        return None
    adventure = open_adventure(place).adventure
    assert adventure
    folder = path.parent if is_a_project else place
    return folder / adventure.start.relative_to(adventure.folder) if place.is_dir() else adventure.start


def _map_in_adventure(path: Path) -> Path | None:
    """A pack, or an adventure's id, may stand where its folder would: "bell.starvault/crypt.tmx"."""
    for holder in path.parents:
        if os.path.isdir(holder):  # noqa: PTH112 (it never raises)
            return None
        if place := adventure_named(holder):
            folder = folder_of(place)
            with blaming(holder):
                return map_inside(path.relative_to(holder).as_posix(), folder, contents_of(folder))
    return None


def catalog_of_map(name_or_path: str | Path) -> Catalog:
    """The content that it plays with: its adventure's, if it has one."""
    try:
        path = find_map(name_or_path)
    except InputError:
        if adventure_named(name_or_path):
            raise
        path = Path(name_or_path)  # a save may still hold the map, and otherwise reading it will say what is wrong
    return catalog_around(path)


def project_named_by(name_or_path: str | Path) -> str:
    """The full path of the Tiled project through which `find_map` finds its map. Empty if there is none."""
    path = Path(name_or_path)
    if is_file(path):
        return str(path.resolve()) if path.suffix.casefold() == PROJECT_SUFFIX else ""
    projects = projects_in(path)
    if not projects or str(name_or_path).casefold() in _ON_THE_TITLE_SCREEN:
        return ""
    if len(projects) > 1 and _surely_maps(maps_in(path)):
        return ""  # the map finds them all by itself, and warns of the choice
    return str(projects[0].resolve())


def maps_of_project(project: Path) -> list[Path]:
    """Those beside it, or else those in the folders that it lists."""
    beside = maps_in(project.parent)
    if _surely_maps(beside):
        return beside
    listed = [path for folder in folders_of(project) for path in maps_in(folder)]
    return list(dict.fromkeys(listed)) or beside


def _first_map(holder: Path, inside: list[Path]) -> Path:
    maps = _surely_maps(inside) or inside
    firsts = [path for path in maps if path.name == FIRST_LEVEL]
    firsts = firsts or [path for path in maps if path.stem.casefold() == Path(FIRST_LEVEL).stem] or maps
    if len(firsts) == 1:
        return firsts[0]
    what = "a Tiled project" if is_file(holder) else "a folder"
    if not maps:
        raise InputError(
            printable(f"{holder}: this is {what} with no map at its top. Give the path of one of its maps.")
        )
    raise InputError(printable(f"{holder}: this is {what}. Name one of its maps, such as {quoted(maps[0])}."))


def _surely_maps(paths: list[Path]) -> list[Path]:
    """A .json file may as well be a tileset, or nothing of Tiled's."""
    return [path for path in paths if path.suffix.casefold() != ".json"]


def maps_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.casefold() in MAP_SUFFIXES)
    except (OSError, ValueError):
        return []


def own_map(name: str, catalog: Catalog) -> Path | None:
    """One at the top of an adventure's folder, for a spell that names where it leads."""
    path = (
        catalog.adventure.folder / f"{name}.tmx"
        if catalog.adventure and as_id(name) == name == Path(name).name
        else None
    )
    return path if path and is_file(path) else None
