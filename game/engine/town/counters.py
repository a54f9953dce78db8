"""Finding whoever is there to serve a hero."""

from collections.abc import Collection

from game.core.errors import GameError, refuse
from game.defs.level import Service
from game.engine.actions.checks import require_peace, things_at_hand
from game.engine.ecs.components.things import Person
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World


def servers(world: World, hero: Creature, services: Collection[Service]) -> dict[int, Person]:
    if world.fighting or not world.facts.inhabited:
        return {}
    near = ((entity, world.find(entity, Person)) for entity, _ in things_at_hand(world, hero))
    return {entity: person for entity, person in near if person and person.service in services}


def server(world: World, hero: Creature, target: int | None, services: Collection[Service]) -> Person:
    require_peace(world)
    refuse(world.rules.living.why_not_carry(hero))
    person = servers(world, hero, services).get(target or 0)
    if person is None:
        raise GameError(f"{hero.name} must stand next to someone who offers that.")
    return person
