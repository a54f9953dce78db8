"""Who can see whom. Asking changes nothing."""

from game.core.field_of_view import FARTHEST_SIGHT, field_of_view
from game.core.grid import Square, distance
from game.engine.ecs.components.creatures import HEROES, Condition, Status
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.world import World

NOTICE_RANGE = 8  # how far a monster looks until it is alert
_VEILS = frozenset((Condition.HIDDEN, Condition.INVISIBLE, Condition.DISGUISED))
_DECEITS = _VEILS | {Condition.DECOY}


def clear_shot(world: World, start: Square, end: Square) -> bool:
    """No rock or shut door lies between. Smoke and darkness don't stop an arrow."""
    if world.grid.is_one_room and not world.board.shut:
        return True
    return end in field_of_view(world.grid, world.board.shut, start, FARTHEST_SIGHT)


def in_line_of_sight(world: World, start: Square, end: Square) -> bool:
    if world.grid.is_one_room and not world.board.screens:
        return True
    if (start in world.board.smoke or end in world.board.smoke) and distance(start, end) > 1:
        return False
    return end in field_of_view(world.grid, world.board.screens, start, FARTHEST_SIGHT)


def sees_square(world: World, watcher: Creature, square: Square) -> bool:
    mind = watcher.mind
    if watcher.body.state is not UP or (mind and mind.asleep):
        return False
    if not world.terms.fog:
        return in_line_of_sight(world, square, watcher.position.square)
    if mind is None:
        return square in world.outlook.by_hero.get(watcher.id, ())
    reach = FARTHEST_SIGHT if mind.alert or watcher.body.side == HEROES else NOTICE_RANGE
    # Asked from the far end, where a hero's field of view is already cached.
    return distance(watcher.square, square) <= reach and in_line_of_sight(world, square, watcher.square)


def believes(world: World, watcher: Creature, illusion: Status) -> bool:
    """An illusion must beat the watcher's Awareness. One that is no spell fools all but those who see auras."""
    if watcher.id in illusion.wise or world.rules.living.senses(watcher).auras:
        return False
    return not illusion.potency or illusion.potency > world.rules.living.awareness(watcher)


def may_be_veiled(creature: Creature) -> bool:
    return not _DECEITS.isdisjoint(creature.statuses)


def is_veiled(world: World, watcher: Creature, target: Creature) -> bool:
    """The watcher doesn't take the target for a creature that is there."""
    statuses = target.statuses
    if _DECEITS.isdisjoint(statuses) or watcher.body.side == target.body.side:
        return False
    if watcher.mind and world.rules.living.senses(watcher).auras and Condition.DECOY not in statuses:
        return False
    if (hidden := statuses.get(Condition.HIDDEN)) and (
        watcher.id in hidden.fooled or (target.mind and believes(world, watcher, hidden))
    ):
        return True
    if decoy := statuses.get(Condition.DECOY):
        return not believes(world, watcher, decoy)
    veil = statuses.get(Condition.INVISIBLE) or statuses.get(Condition.DISGUISED)
    return veil is not None and believes(world, watcher, veil)


def is_open_to_view(world: World) -> bool:
    """Every square can be seen from every other."""
    return not world.terms.fog and world.grid.is_one_room and not world.board.screens


def in_plain_view(world: World, one: Creature, other: Creature) -> bool:
    """Nothing at all could come between the two. It spares an encounter's attacks the slower questions."""
    are_up = one.body.state is UP and other.body.state is UP
    return are_up and not (one.statuses or other.statuses) and is_open_to_view(world)


def sees(world: World, watcher: Creature, target: Creature) -> bool:
    if target.statuses and is_veiled(world, watcher, target):
        return False
    return sees_square(world, watcher, target.position.square)


def is_unaware(world: World, target: Creature, attacker: Creature) -> bool:
    mind = target.mind
    if mind and not mind.alert and target.body.side != HEROES:
        return True
    return not sees(world, target, attacker)


def party_sees(world: World, creature: Creature, square: Square | None = None) -> bool:
    """With `square`, whether it would be seen there."""
    if creature.body.side == HEROES:
        return True
    square = square or creature.position.square
    if world.terms.fog and square not in world.outlook.visible:
        return False
    for entity in world.party.heroes:
        hero = world.creatures[entity]
        if sees_square(world, hero, square) and not (creature.statuses and is_veiled(world, hero, creature)):
            return True
    return False


def party_knows_of(world: World, creature: Creature, square: Square | None = None) -> bool:
    """The party could point to it: seen, sensed through stone, or given away by its own attack."""
    if not world.terms.fog or creature.body.side == HEROES:
        return True
    if creature.mind and creature.mind.exposed:
        return True
    square, outlook = square or creature.position.square, world.outlook
    if outlook.only is not None and creature.id not in outlook.only:
        return False
    if square in outlook.visible and party_sees(world, creature, square):
        return True
    return square in outlook.sensed and _VEILS.isdisjoint(creature.statuses)


def id_if_known(world: World, monster: Creature) -> int | None:
    """The log must not name a monster that the party has yet to see."""
    return monster.id if party_knows_of(world, monster) else None


def known_foes(world: World) -> list[Creature]:
    """The monsters that the party could aim at, nearest to whoever acts first, the fallen last."""
    here = world.actor.square
    foes = [c for c in world.board.occupant.values() if c.body.side != HEROES and party_knows_of(world, c)]
    return sorted(foes, key=lambda foe: (not foe.up, distance(here, foe.square), foe.id))
