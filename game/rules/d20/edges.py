"""Advantage, disadvantage and sneak attacks: what the circumstances add to an attack."""

from game.core.dice import Modifier
from game.core.grid import around
from game.defs.gear import Gear
from game.defs.level import Lighting
from game.engine.combat.intents import is_intent_on_another
from game.engine.combat.modifiers import why_sneak_by_trait
from game.engine.ecs.components.creatures import HEROES, Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import in_plain_view, is_unaware, party_knows_of, sees
from game.rules.d20.sheet import THIEF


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
    world: World,
    attacker: Creature,
    target: Creature,
    missile: bool,
    position: tuple[Modifier, ...],
    shuns_daylight: bool,
    revealed: bool = False,
) -> tuple[int, str]:
    """1 for advantage, -1 for disadvantage, and why. One of each cancel. A `revealed` target counts as seen."""
    plain = in_plain_view(world, attacker, target)
    if plain and not (missile or position or shuns_daylight):
        return 0, ""
    helps = [name for name, value in position if value > 0]
    against = [name for name, value in position if value < 0]
    if not (plain or revealed or sees(world, attacker, target)):
        against.append("target unseen")
    if missile and foes_beside(world, attacker):
        against.append("a foe is adjacent")
    if shuns_daylight and world.level.light is Lighting.DAYLIGHT:
        against.append("daylight")
    if not plain and (spotted := attacker.statuses.get(Condition.SPOTTED)) and target.id in spotted.wise:
        against.append("seen trying to hide")
    if not (plain or sees(world, target, attacker)):
        helps.append("attacking unseen")
    return _weighed(helps, against)


def _weighed(helps: list[str], against: list[str]) -> tuple[int, str]:
    """The reason names them all, whichever way it goes."""
    if not (helps or against):
        return 0, ""
    edge = (len(helps) > len(against)) - (len(helps) < len(against))
    more, fewer = ", ".join(against if edge < 0 else helps), ", ".join(helps if edge < 0 else against)
    if not fewer:
        return edge, more
    return edge, f"{more}, despite {fewer}" if edge else f"{more} against {fewer}"


def sneak_dice(world: World, thief: Creature, weapon: Gear, target: Creature) -> tuple[int, str] | None:
    """How many weapon dice a Thief adds to this blow, and why."""
    why = _why_sneak_attack(world, thief, target, weapon.missile) or why_sneak_by_trait(world, thief, weapon, target)
    return (thief.sheet.classes[THIEF] + 1, why) if why else None


def _why_sneak_attack(world: World, thief: Creature, target: Creature, missile: bool) -> str:
    if (hidden := thief.statuses.get(Condition.HIDDEN)) and target.id in hidden.fooled:
        return "from hiding"
    if is_unaware(world, target, thief):
        return "the target is unaware"
    if missile and is_intent_on_another(target, thief):
        return "the target is intent on someone else"
    return "the target is engaged" if any(foe is not thief for foe in foes_beside(world, target)) else ""
