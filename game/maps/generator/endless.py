"""The endless vault: a generated level for each depth, each leading to the next."""

import math
import re
from dataclasses import replace

from game.defs.level import Fixture, Level

ENDLESS = "endless"
_ADDRESS = re.compile(rf"{ENDLESS}:(?P<seed>-?\d{{1,4000}}):(?P<depth>\d{{1,9}})")


def address(seed: int, depth: int) -> str:
    """What stands for a map's path, in exits and in saves."""
    return f"{ENDLESS}:{seed}:{depth}"


def is_endless(name: object) -> bool:
    return str(name).casefold() == ENDLESS or bool(_ADDRESS.fullmatch(str(name)))


def depth_of(source: str) -> int | None:
    """None for any name that is not an address."""
    match = _ADDRESS.fullmatch(source)
    return int(match["depth"]) if match else None


def first_source(name: object, seed: int) -> str:
    """The endless vault begins at the seed's first depth, and any other map is itself."""
    return address(seed, 1) if str(name).casefold() == ENDLESS else str(name)


def endless_level(source: str, last_depth: float = math.inf) -> Level | None:
    """The level at an address, with its exit leading to the next depth. None for any other map's name."""
    match = _ADDRESS.fullmatch(source)
    if match is None:
        return None
    from game.maps.generator.levels import generate_level  # most games never need the generator

    seed, depth = int(match["seed"]), int(match["depth"])
    level, below = generate_level(depth, seed), address(seed, depth + 1) if depth < last_depth else ""
    objects = tuple(replace(one, to=below) if one.fixture == Fixture.EXIT else one for one in level.objects)
    return replace(level, objects=objects, source=address(seed, depth))
