"""The endless vault's levels, with their exits joined to the ways below."""

from dataclasses import replace

from game.defs.level import Fixture, Level
from game.maps.generator.addresses import address_of


def endless_level(source: str) -> Level | None:
    """None for any name that is not an address."""
    address = address_of(source)
    if address is None:
        return None
    from game.maps.generator.levels import generate_level  # most games never need the generator
    from game.maps.generator.tables import tables, together
    from game.maps.generator.ways import ways_to

    level, is_unmarked = generate_level(address), together(address.challenges).unmarked
    stairs = [one for one in level.objects if one.fixture == Fixture.EXIT and not one.portal]
    joined = {}
    for number, way in enumerate(ways_to(address.seed, address.depth + 1, address.challenges)):
        name = "Unmarked stairs" if is_unmarked else f"Stairs to {tables().stops[way.kind].label.lower()}"
        below = address._replace(depth=address.depth + 1, way=number)
        joined[stairs[number].id] = replace(stairs[number], to=str(below), name=name)
    return replace(level, objects=tuple(joined.get(one.id, one) for one in level.objects), source=str(address))
