"""The names of the pictures, music and sounds that a catalog's content and maps may ask for."""

import json
from functools import cache

from game.content.files import shipped
from game.defs.catalog import Catalog


def pictures(group: str, catalog: Catalog) -> frozenset[str]:
    """The ids in one group of sprites, such as "monster"."""
    own = catalog.adventure.sprites if catalog.adventure else ()
    return _our_pictures(group).union(name.partition("/")[2] for name in own if name.startswith(f"{group}/"))


def tunes(catalog: Catalog) -> frozenset[str]:
    return _our_sounds("music").union(catalog.adventure.music if catalog.adventure else ())


def sounds(catalog: Catalog) -> frozenset[str]:
    return _our_sounds("effects").union(catalog.adventure.sounds if catalog.adventure else ())


@cache
def picture_groups() -> frozenset[str]:
    return frozenset(name.partition("/")[0] for name in _our_sprites())


@cache
def _our_pictures(group: str) -> frozenset[str]:
    return frozenset(name.partition("/")[2] for name in _our_sprites() if name.startswith(f"{group}/"))


@cache
def _our_sprites() -> tuple[str, ...]:
    return tuple(json.loads((shipped("assets") / "art" / "sprites.json").read_bytes()))


@cache
def _our_sounds(folder: str) -> frozenset[str]:
    return frozenset(path.name.partition(".")[0] for path in (shipped("assets") / "sound" / folder).glob("*.ogg"))
