"""What monsters do: chase what they see, search where they last saw it, and look into noises."""

from game.ai.simple import END_TURN, charge
from game.ai.walking import EFFORT, advance
from game.engine.actions import Action
from game.engine.components import Condition
from game.engine.creature import Creature
from game.engine.level import Square
from game.engine.paths import route
from game.engine.perception import sees
from game.engine.world import World


def _seen_foes(world: World, monster: Creature) -> list[Creature]:
    return [foe for foe in world.foes_of(monster) if sees(world, monster, foe)]


class MonsterBrain:
    def decide(self, world: World, creature: Creature) -> Action:
        mind, charm = creature.mind, creature.statuses.get(Condition.CHARMED)
        if mind is None or (creature.hostile and not mind.alert) or (charm and charm.detail != "fight"):
            return END_TURN
        if foes := _seen_foes(world, creature):
            return charge(world, creature, foes)
        path = (
            route(world, creature, mind.last_seen, beside=True, swaps=False, effort=EFFORT) if mind.last_seen else None
        )
        if not path:
            mind.alert, mind.last_seen = False, None
        return advance(world, creature, path or ()) or END_TURN

    def stroll(self, world: World, creature: Creature) -> Square | None:
        mind = creature.mind
        if mind is None or mind.errand is None:
            return None
        path = route(world, creature, mind.errand, beside=True, swaps=False, effort=EFFORT)
        if not path:
            mind.errand = None
        return path[0] if path else None

    def intention(self, world: World, creature: Creature) -> str:
        return "attack" if creature.mind and creature.mind.alert else "wait"
