"""The party's relics, and those that a reliquary offers."""

from random import Random

from game.defs.relics import Relic
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.things import OwnState, Thing
from game.engine.ecs.world import World

# The properties of a reliquary.
RELICS, CURSED, CHOICES, PRICE, SEED = "relics", "cursed", "choices", "price", "seed"


def relics_held(world: World) -> tuple[str, ...]:
    """By any hero, living or dead."""
    return tuple(dict.fromkeys([relic for hero in world.party.heroes for relic in world.creatures[hero].relics]))


def on_offer(world: World, reliquary: int) -> list[Relic]:
    """No die is rolled. All relics are shuffled first, so that a smaller pool changes only the offers that it must."""
    if world.get(reliquary, Thing).used:
        return []
    state, relics, held = world.get(reliquary, OwnState), world.rules.catalog.relics, relics_held(world)
    listed = state.values[RELICS]
    if listed and isinstance(listed, tuple):
        return [relics[str(name)] for name in listed if name in relics and name not in held][: state.number(CHOICES)]
    seed = state.number(SEED) or f"{world.party.guise_seed}/{world.level.title}"
    shuffled = sorted(
        relics, key=lambda name: Random(f"{seed}/{world.get(reliquary, Identity).map_id}/{name}").random()
    )
    pool = world.party.vault.relics if world.party.vault else None
    left = [relics[name] for name in shuffled if name not in held and (pool is None or name in pool)]
    left.sort(key=lambda relic: bool(relic.curse) != state.values[CURSED])
    return left[: state.number(CHOICES)]


def price_at(world: World, reliquary: int) -> int:
    """In coins."""
    return world.get(reliquary, OwnState).number(PRICE) * world.rules.living.coins_per_gold
