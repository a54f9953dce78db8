"""The simple bot: walk to the nearest foe and attack with the first weapon."""

from collections.abc import Sequence

from game.ai.walking import advance, way_to_any
from game.engine.actions import Action, Attack, EndTurn
from game.engine.creature import Creature
from game.engine.grid import distance
from game.engine.handlers.attacking import in_reach
from game.engine.level import Square
from game.engine.world import World

END_TURN = EndTurn()


def charge(world: World, fighter: Creature, foes: Sequence[Creature]) -> Action:
    if fighter.turn.acted or not foes:
        return END_TURN
    here, weapon = fighter.position.square, world.rules.weapons(fighter)[0]

    def can_strike(start: Square, foe: Creature) -> bool:
        end = foe.position.square
        return distance(start, end) <= weapon.reach and in_reach(world, start, weapon, end)

    foes = sorted(foes, key=lambda foe: distance(here, foe.position.square))
    if target := next((foe for foe in foes if can_strike(here, foe)), None):
        return END_TURN if world.rules.why_no_action(fighter) else Attack(target.id)
    path = way_to_any(world, fighter, foes)
    if weapon.missile:
        path = path[: next((index + 1 for index, square in enumerate(path) if can_strike(square, foes[0])), len(path))]
    return advance(world, fighter, path) or END_TURN


class SimpleBrain:
    """Both sides of an encounter under `--bot simple`."""

    def decide(self, world: World, creature: Creature) -> Action:
        return END_TURN if creature.turn.acted else charge(world, creature, world.foes_of(creature))

    def stroll(self, world: World, creature: Creature) -> Square | None:
        return None

    def intention(self, world: World, creature: Creature) -> str:
        return "attack the nearest"
