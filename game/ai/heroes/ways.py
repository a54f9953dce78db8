"""Which way to take in the endless vault, by what its card shows."""

import zlib

from game.ai.heroes.exits import known_exits, way_through
from game.ai.heroes.scouting import Scout
from game.engine.ecs.world import World
from game.engine.items.money import funds
from game.engine.space.paths import Path
from game.maps.generator.addresses import address_of
from game.maps.generator.tables import rung_at, together
from game.maps.generator.ways import CAMP, ELITE, SHOP, SHRINE, way_at

HALE, WORN = 0.7, 0.55  # the party's mean vigour, before the stairs mend it


def way_on(scout: Scout) -> Path | None:
    """The way out, once there is one."""
    world = scout.world
    ranked = sorted(known_exits(world), key=lambda found: -_appeal(world, found[1]))
    return next(filter(None, (way_through(scout, square) for square, _, _ in ranked)), None)


def _appeal(world: World, to: str) -> float:
    address = address_of(to)
    if address is None:
        return 10
    whim = zlib.crc32(to.encode()) % 100 / 100  # so that a batch of runs tries every kind
    if together(address.challenges).unmarked:
        return whim
    vigour = sum(map(world.rules.health.vigour, world.heroes)) / len(world.party.heroes)
    is_rich = funds(world) >= rung_at(address.depth).gold * world.rules.living.coins_per_gold
    leaning = {CAMP: 2 if vigour < WORN else -0.5, ELITE: 0.5 if vigour >= HALE else -1, SHOP: is_rich, SHRINE: 0.2}
    return whim + leaning.get(way_at(address).kind, 0)
