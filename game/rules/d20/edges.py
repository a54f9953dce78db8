"""Advantage, disadvantage and sneak attacks: what the circumstances add to an attack."""

from game.core.grid import around
from game.defs.level import Lighting
from game.engine.ecs.components.creatures import HEROES, Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import in_plain_view, is_unaware, party_knows_of, sees


def foes_beside(world: World, creature: Creature) -> list[Creature]:
    near = (world.board.occupant.get(square) for square in around(creature.square))
    return [
        other
        for other in near
        if other
        and other.up
        and other.body.side != creature.body.side
        and not (other.mind and (other.mind.inert or other.mind.asleep))
        and (other.hostile or other.body.side == HEROES)
        and world.grid.adjacent(creature.square, other.square)
        and party_knows_of(world, other)
    ]


def edge_of(
    world: World, attacker: Creature, target: Creature, missile: bool, shuns_daylight: bool, revealed: bool = False
) -> tuple[int, str]:
    """1 for advantage, -1 for disadvantage, and why. One of each cancel. A `revealed` target counts as seen."""
    plain = in_plain_view(world, attacker, target)
    if plain and not missile and not shuns_daylight:
        return 0, ""
    against = []
    if not (plain or revealed or sees(world, attacker, target)):
        against.append("target unseen")
    if missile and foes_beside(world, attacker):
        against.append("a foe is adjacent")
    if shuns_daylight and world.level.light is Lighting.DAYLIGHT:
        against.append("daylight")
    unseen = not plain and not sees(world, target, attacker)
    if len(against) > unseen:
        return -1, ", ".join(against)
    return (1, "attacking unseen") if unseen and not against else (0, "")


def why_sneak_attack(world: World, thief: Creature, target: Creature) -> str:
    if (hidden := thief.statuses.get(Condition.HIDDEN)) and target.id in hidden.fooled:
        return "from hiding"
    if is_unaware(world, target, thief):
        return "the target is unaware"
    return "the target is engaged" if any(foe is not thief for foe in foes_beside(world, target)) else ""
