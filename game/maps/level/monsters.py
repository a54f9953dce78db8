"""Reads a monster object's properties, finding each of their faults."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from game.content.media import pictures
from game.content.monsters import MONSTER_KEYS, build_monster
from game.core.errors import InputError, unknown
from game.core.forms import as_id
from game.defs.catalog import Catalog
from game.defs.monsters import Monster
from game.maps.diagnostics.problems import Report, quoted
from game.maps.level.classes import class_named
from game.maps.level.properties import IGNORED, number_in, ungrouped
from game.maps.tiled.model import DrawnObject

# Other games use these names for other things, and a monster plays well enough without them.
_DISPENSABLE = frozenset(
    {"sprite", "disguise", "move", "reach", "awareness", "spells", "depth"}
    | {"element", "resists", "immune", "weak", "weapon"}
)
OUT_AT = 5  # under 3d6
_PICTURES = {"sprite": "monster", "disguise": "thing"}


def read_monster(
    thing: DrawnObject, name: str, place: str, depth: int, catalog: Catalog, report: Report
) -> Monster | None:
    typed, spoilt = _typed(thing.properties), False
    for key, value in list(typed.items()):
        if fault := _fault(key, value, catalog):
            if key in _DISPENSABLE:
                report.warn(place, f"{fault} {IGNORED}")
                del typed[key]
            else:
                report.error(place, fault)
                spoilt = True
    if spoilt:
        return None
    namesake = catalog.bestiary.get(as_id(name))
    if namesake and "kind" not in typed and "weight" in typed:
        # A weight is a whole monster: it borrows its namesake's looks, but no hidden powers.
        typed = {"name": name, "sprite": namesake.sprite} | typed
    elif namesake and as_id(typed.get("kind", name)) == namesake.kind:
        typed["kind"] = namesake.kind
    elif name and not class_named(name):
        typed.setdefault("name", name)
    if "kind" not in typed and "weight" not in typed:
        typed["kind"] = _supplied_kind(f"{name}/{thing.tile}", depth, catalog)
        report.warn(place, f"it has no kind or weight, so it plays as {quoted(typed['kind'])}. Add either property.")
    monster = build_monster(typed, catalog)
    if not (scores := thing.properties.get("scores")):
        return monster
    try:
        return _with_scores(monster, scores)
    except InputError as fault:
        if not catalog.adventure:  # it may be another game's
            return monster
        report.error(place, f"scores: {fault}")
        return None


def _with_scores(monster: Monster, typed: str) -> Monster:
    """A fourth number is its damage."""
    found = re.fullmatch(r"(\d{1,2})[/, ]+(\d{1,2})[/, ]+(\d{1,2})(?:[/, ]+(\d{1,2}))?", typed.strip(), re.ASCII)
    scores = dict(zip(("attack", "defend", "move"), map(int, found.groups()[:3]), strict=True)) if found else {}
    if not found or min(scores.values()) < 1 or max(scores["attack"], scores["defend"]) <= OUT_AT:
        mend = f'Give Attack, Defend and Move, as in "14/8/5". One of the first two must be above {OUT_AT}.'
        raise InputError(f"{quoted(typed)} won't do. {mend}")
    if not monster.kind:
        fault = 'a monster with scores and no "kind" is one for the 3d6 rules alone, which D20 would refuse.'
        mend = 'Add it to bestiary.toml and give its id as the "kind", or delete "scores" to go by its weight.'
        raise InputError(f"{fault} {mend}")
    return replace(monster, scores=tuple(scores.items()), damage=int(found[4]) if found[4] else monster.damage)


def _typed(properties: Mapping[str, str]) -> dict[str, str]:
    """Tiled shows a number that is not set as 0, and so a maker sets one back to 0."""
    typed = {key: value for key, value in properties.items() if key in MONSTER_KEYS and value}
    if "weight" in typed:
        typed["weight"] = ungrouped(typed["weight"])
    unset = ("ac", "die", "party", "weight") if "kind" in typed else ("ac", "die", "party")
    return {key: value for key, value in typed.items() if key not in unset or number_in(value) != 0}


@lru_cache(maxsize=1024)
def _fault(key: str, value: str, catalog: Catalog) -> str:
    if key in _PICTURES and as_id(value) not in (known := pictures(_PICTURES[key], catalog)):
        return unknown(key, value[:100], known)
    try:
        build_monster({"weight": 1, key: value}, catalog)
    except InputError as error:
        return str(error)
    return ""


def _supplied_kind(likeness: str, depth: int, catalog: Catalog) -> str:
    """Monsters that look alike on the map get the same kind."""
    gaps = {kind: abs(monster.depth - depth) for kind, monster in catalog.bestiary.items() if monster.depth}
    kinds = sorted(kind for kind, gap in gaps.items() if gap == min(gaps.values()))
    return kinds[zlib.crc32(likeness.encode()) % len(kinds)]
