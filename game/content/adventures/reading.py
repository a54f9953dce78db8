"""From an adventure's folder or pack to its Catalog."""

import hashlib
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.content.adventures import limits
from game.content.adventures.contents import Contents, contents_of
from game.content.adventures.manifest import Manifest
from game.content.adventures.packs import as_packed, pack_behind, unpack
from game.content.adventures.tables import read_tables, share_quest_items
from game.content.catalog import read_catalog
from game.content.conditions import read_condition
from game.core.errors import InputError, blaming, nearest, require_known
from game.core.frozen import FrozenDict
from game.defs.adventures import MANIFEST, Adventure, Options
from game.defs.catalog import Catalog
from game.defs.map_names import FIRST_LEVEL, MAP_SUFFIXES
from game.rules.registry import RULEBOOKS


def open_adventure(place: Path) -> Catalog:
    """The shipped content with this adventure's laid over it. It is read again only if a file has changed."""
    folder = folder_of(place)
    try:
        return _catalog(folder, _stamp(folder, contents_of(folder)))
    except InputError as error:
        raise InputError(as_packed(str(error))) from None


def folder_of(place: Path) -> Path:
    return place.resolve() if place.is_dir() else unpack(place)


def _stamp(folder: Path, contents: Contents) -> str:
    media = [*contents.sprites.values(), *contents.music.values(), *contents.sounds.values()]
    try:
        if sum(path.stat().st_size for path in contents.tables.values()) > limits.TOML_BYTES:
            most = limits.TOML_BYTES // limits.MEGABYTE
            raise InputError(f"{folder}: its TOML files are past the limit of {most} MB in all. Split the adventure.")
        tables = [path.read_bytes() for path in contents.tables.values()]
        stamps = [(path.stat().st_mtime_ns, path.stat().st_size) for path in media]
    except OSError as error:
        raise InputError(f"{error.filename}: can't read the file ({error.strerror}).") from None
    return hashlib.sha256(repr((contents.files, tables, stamps)).encode()).hexdigest()


@lru_cache(maxsize=8)
def _catalog(folder: Path, stamp: str) -> Catalog:
    return read_adventure(folder, contents_of(folder), stamp)


def read_adventure(folder: Path, contents: Contents, stamp: str) -> Catalog:
    manifest = read_manifest(folder, contents)
    tables = read_tables({name: path for name, path in contents.tables.items() if name != MANIFEST})
    own = FrozenDict({name: tuple(table) for name, (_, table) in tables.items()})
    gear_files = [f"{rules}/gear.toml" for rules in RULEBOOKS]
    share_quest_items(tables, gear_files)
    with blaming(f"{contents.tables[MANIFEST]}: start"):
        start = map_inside(manifest.start, folder, contents)
    adventure = Adventure(
        id=manifest.id,
        version=manifest.version,
        title=manifest.title,
        author=manifest.author,
        text=manifest.text,
        rules=manifest.rules,
        start=start,
        folder=folder,
        place=pack_behind(folder) or folder,
        stamp=stamp,
        sprites=FrozenDict(contents.sprites),
        music=FrozenDict(contents.music),
        sounds=FrozenDict(contents.sounds),
        tables=FrozenDict(contents.tables),
        own=own,
        own_gear=frozenset(gear for file in gear_files for gear in own.get(file, ())),
    )
    catalog = read_catalog(tables, adventure)
    with blaming(contents.tables[MANIFEST]):
        return replace(catalog, adventure=replace(adventure, options=_options(manifest, catalog)))


def _options(manifest: Manifest, catalog: Catalog) -> Options:
    with blaming("epilogue"):
        if manifest.epilogue and not catalog.dialogues:
            name = manifest.epilogue[:100]
            raise InputError(f'there is no dialogue "{name}". Write it in dialogue/{name}.toml.')
        if manifest.epilogue:
            require_known("dialogue", manifest.epilogue, catalog.dialogues)
    with blaming("stars_return"):
        stars_return = None if manifest.stars_return is None else read_condition(manifest.stars_return, catalog)
    return Options(
        shared_xp=manifest.shared_xp,
        full_reward_for_cunning=manifest.full_reward_for_cunning,
        gear_from_people=manifest.gear_from_people,
        temples_heal=manifest.temples_heal,
        scales=manifest.scales,
        epilogue=manifest.epilogue,
        stars_return=stars_return,
    )


def read_manifest(folder: Path, contents: Contents) -> Manifest:
    if MANIFEST not in contents.tables:
        raise InputError(f"{folder}: it has no {MANIFEST}, so it is no adventure. starvault new makes one.")
    path, table = read_tables({MANIFEST: contents.tables[MANIFEST]})[MANIFEST]
    with blaming(path):
        if heading := next((key for key, value in table.items() if isinstance(value, dict)), None):
            raise InputError(f"[{heading}]: this file has no headings. Delete that line.")
        return Manifest.read(table)


def map_inside(typed: str, folder: Path, contents: Contents) -> Path:
    name = PurePosixPath(typed.replace("\\", "/"))
    if name.is_absolute() or ".." in name.parts or PureWindowsPath(typed).drive:
        raise InputError(
            f'"{typed}" reaches outside the adventure. Give a path from its folder, such as "village.tmx".'
        )
    by_name = {path.relative_to(folder).as_posix().casefold(): path for path in contents.files}
    maps = {name: path for name, path in by_name.items() if name.endswith(MAP_SUFFIXES)}
    for suffix in ("", *MAP_SUFFIXES):
        if found := maps.get(f"{name}{suffix}".casefold()):
            return found
    tiled = [path for path in maps.values() if path.suffix.casefold() != ".json"]
    if typed == FIRST_LEVEL and len(tiled) == 1:
        return tiled[0]  # a new project stands for its only map, whatever that has been renamed
    match = nearest(str(name), maps)
    mend = f'Did you mean "{maps[match].relative_to(folder).as_posix()}"?' if match else "Name a .tmx or .tmj file."
    raise InputError(f'there is no such map as "{typed}". {mend}')
