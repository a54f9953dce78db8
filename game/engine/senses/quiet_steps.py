"""Steps that show nobody anything new. A fresh look at everyone after each would make a crowd's round very slow."""

from bisect import bisect_left

from game.engine.ecs.components.creatures import HEROES, Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.alarm import look_for_foes
from game.engine.senses.perception import party_knows_of


def took_quiet_step(world: World, monster: Creature) -> bool:
    """Whether an alert monster's step has left it as seen, or as unseen, as before. If so, this is all that follows."""
    mind, outlook = monster.mind, world.outlook
    if mind is None or not (mind.alert and monster.up and monster.hostile) or mind.asleep or monster.statuses:
        return False
    party = world.standing(HEROES)
    if any(Condition.HIDDEN in one.statuses for one in party):
        return False
    known = outlook.creatures
    place = bisect_left(known, (monster.id,))
    was_known = place < len(known) and known[place][0] == monster.id
    if was_known != party_knows_of(world, monster) or (was_known and not mind.met):
        return False

    if was_known:
        outlook.creatures = (*known[:place], (monster.id, monster.square), *known[place + 1 :])
    look_for_foes(world, monster, mind, party)
    return True
