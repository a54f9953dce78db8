"""The names that mean something on a map, and advice for those that nearly do."""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise

from game.core.errors import nearest
from game.maps.diagnostics.problems import Report, quoted
from game.maps.level.classes import class_named, layer_names
from game.maps.tiled.formats.property_kinds import OPEN_KEYS, is_placeholder
from game.maps.tiled.formats.values import Properties, is_true
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.model import DrawnObject

MAP_KEYS = ("title", "light", "music", "depth", "one_fight")
WALL_WORDS = frozenset(
    {"wall", "walls", "solid", "solids", "obstacle", "obstacles", "blocking", "blocked", "impassable"}
    | {"collision", "collisions", "collider", "colliders", "collidable", "collide", "collides"}
)
_FLOOR_WORDS = frozenset({"floor", "floors", "ground"})
_NEGATIONS = ("non", "no", "not")
_NEAR = 0.75
# Near one of our names, but hardly a slip for it.
_REAL_WORDS = (
    frozenset(
        {"height", "width", "speed", "sound", "id", "locked", "light", "lit", "weight", "hand", "land", "zone", "state"}
    )
    | WALL_WORDS
)
_LONGEST_NAME = 40


def fixture_of(thing: DrawnObject, layer: FlatLayer) -> str | None:
    if thing.class_name:
        return class_named(thing.class_name)
    if thing.shape.form == "text":  # a maker's note
        return None
    return class_named(thing.name) or layer_fixture(layer)


def layer_fixture(layer: FlatLayer) -> str | None:
    names = (name.strip().casefold() for name in reversed((*layer.names, *layer.classes)))
    known = layer_names()
    return next((known[name] for name in names if name in known), None)


def is_wall_layer(layer: FlatLayer) -> bool:
    """A group named for walls passes that on, unless it or a layer within it is named for floors."""
    if is_solid(layer.properties) or any(map(is_wall_class, layer.classes)):
        return True
    for level, name in enumerate(reversed(layer.names)):
        words = words_in(name)
        walls = any(word in WALL_WORDS and before not in _NEGATIONS for before, word in pairwise(["", *words]))
        if not _FLOOR_WORDS.isdisjoint(words):
            return walls and level == 0
        if walls:
            return True
    return False


def is_wall_class(name: str) -> bool:
    return name.strip().casefold() in WALL_WORDS


def is_solid(properties: Properties) -> bool:
    """Whether a property says so. The members of a class-typed property count if no other speaks of it."""
    own: list[bool] = []
    nested: list[bool] = []
    for key, value in properties.items():
        holder, _, name = key.rpartition(".")
        if name in WALL_WORDS or name in OPEN_KEYS:
            says_solid = is_true(value) if name in WALL_WORDS else value.casefold() in ("false", "0", "no")
            (nested if holder else own).append(says_solid)
    return any(own or nested)


def words_in(name: str) -> list[str]:
    words = []
    for run in re.findall(r"[^\W\d_]+", name):
        # A stray capital, as in "collIsion", starts no new word.
        parts = [run] if run.casefold() in WALL_WORDS else re.split(r"(?<=[a-z])(?=[A-Z][a-z])", run)
        words += [part.casefold() for part in parts]
    return words


def near_miss(what: str, word: str, known: Collection[str]) -> str | None:
    """Advice for a word that is almost one of ours."""
    match = None if word.casefold() in known else _nearest(word[:_LONGEST_NAME], tuple(known))
    return match and f"the {what} {quoted(word)} means nothing here and is ignored. Did you mean {quoted(match)}?"


def warn_of_near_misses(properties: Properties, known: Collection[str], place: str, report: Report) -> None:
    for name, value in properties.items():
        holder, _, member = name.rpartition(".")
        if not holder:
            if name not in _REAL_WORDS and (advice := near_miss("property", name, known)):
                report.warn(place, advice)
        elif (
            member in known
            and member not in properties
            and member not in WALL_WORDS
            and not is_placeholder(name, value)
        ):
            fault = f"the property {quoted(member)} is inside {quoted(holder)}, where it is ignored."
            report.warn(place, f"{fault} If it is meant for this game, make it a property of its own.")


@lru_cache(maxsize=1024)
def _nearest(word: str, known: tuple[str, ...]) -> str | None:
    return nearest(word, known, _NEAR)
