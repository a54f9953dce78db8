"""The drop-downs of a maker's Tiled project, and keeping the maker's own ids in them."""

import json
from collections.abc import Collection
from typing import Any

from game.content.catalog import shipped_catalog
from game.content.known_ids import known_ids
from game.defs.catalog import Catalog
from game.maps.files.project_files import PROJECT_SUFFIX

PROJECT = f"starvault{PROJECT_SUFFIX}"
# The ids that we added, by drop-down, so that they can be told from the maker's additions. Tiled would drop a note that
# was kept in the project itself.
ADDED = ".drop-downs.json"
MOST_FLAGS = 31  # that Tiled can hold in one enum

# What each lists. The first four are as old as the project; the later ones have names that no maker will have taken.
_LISTS = {
    "Kind": "monster",
    "Behaviour": "behaviour",
    "Item": "item",
    "Folk": "folk-sprite",
    "Starvault monster sprite": "monster-sprite",
    "Starvault trait": "trait",
    "Starvault dialogue": "dialogue",
    "Starvault music": "music",
    "Starvault sound": "sound",
    "Barrel holds": "vessel",
}
OF_PROPERTIES = {
    "kind": "Kind",
    "behaviour": "Behaviour",
    "element": "Element",
    "item": "Item",
    "hoard": "Hoard",
    "light": "Lighting",
    "service": "Service",
    "sprite": "Folk",
    "traits": "Starvault trait",
    "status": "Starvault trait",
    "dialogue": "Starvault dialogue",
    "music": "Starvault music",
    "sound": "Starvault sound",
    "holds": "Barrel holds",
}
OF_A_MONSTER = OF_PROPERTIES | {"sprite": "Starvault monster sprite"}


def listed_ids(catalog: Catalog) -> dict[str, list[str]]:
    """By drop-down."""
    ids = known_ids(catalog)
    return {name: ids[what] for name, what in _LISTS.items()}


def with_own_ids(project: bytes, added: bytes, catalog: Catalog) -> dict[str, bytes]:
    """Takes the contents of PROJECT and ADDED. Gives them both anew, or nothing if no drop-down has changed.

    Raises ValueError if the project is damaged.
    """
    settings, before = json.loads(project), _record_in(added)
    types = settings.get("propertyTypes", []) if isinstance(settings, dict) else None
    if not isinstance(types, list):
        raise ValueError("it is not a Tiled project")
    wanted, ours = listed_ids(catalog), listed_ids(shipped_catalog())
    now, has_changed = dict(before), False
    for enum in filter(_is_one_of_ours, types):
        name, old = enum["name"], enum["values"]
        own = [one for one in wanted[name] if one not in ours[name]]
        enum["values"] = new = _values(enum, own, gone=set(before.get(name, ())) - set(wanted[name]))
        now[name] = [one for one in new if one not in old or one in before.get(name, ())]
        has_changed |= new != old
    record = {name: ids for name, ids in now.items() if ids}
    return {PROJECT: as_json(settings), ADDED: as_json(record)} if has_changed else {}


def _is_one_of_ours(entry: Any) -> bool:
    if not (isinstance(entry, dict) and entry.get("type") == "enum" and str(entry.get("name")) in _LISTS):
        return False
    return isinstance(entry.get("values"), list) and all(isinstance(value, str) for value in entry["values"])


def _values(enum: dict[str, Any], own: list[str], gone: Collection[str]) -> list[str]:
    """New ids go at the end, and none leaves an enum that is saved as numbers, since a map then holds places in it."""
    is_by_place = enum.get("storageType", "string") != "string"
    values = [value for value in enum["values"] if is_by_place or value not in gone]
    new = [one for one in own if one not in values]
    return values + (new[: max(0, MOST_FLAGS - len(values))] if enum.get("valuesAsFlags") else new)


def _record_in(added: bytes) -> dict[str, list[str]]:
    """Without one, nothing is taken for ours, and so nothing is removed."""
    try:
        return {name: [str(one) for one in ids] for name, ids in json.loads(added).items()}
    except (ValueError, AttributeError, TypeError):
        return {}


def as_json(value: object) -> bytes:
    return json.dumps(value, indent=4, ensure_ascii=False).encode() + b"\n"
