"""The simple bot: walk to the nearest foe and attack with the first weapon."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from game.ai.walking import advance, along, way_to_any
from game.core.grid import Square, distance
from game.core.plans import Plan
from game.defs.gear import Gear
from game.engine.actions.attacking import in_reach
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack, EndTurn

END_TURN = EndTurn()
FEW, OPENING_ROUNDS, MOST_POSITIONS = 16, 2, 256
_SQUARE = attrgetter("position.square")


@lru_cache(maxsize=512)
def _strike(target: int) -> Attack:
    return Attack(target, last=True)


def charge(world: World, fighter: Creature, foes: Sequence[Creature]) -> Action:
    if fighter.turn.acted or not foes:
        return END_TURN
    here, weapon = fighter.position.square, world.rules.contests.weapons(fighter)[0]
    if weapon.missile:
        return _shoot(world, fighter, _nearest_first(here, foes), weapon)
    beside = world.grid.neighbours(here)
    for foe in foes:
        if foe.position.square in beside:
            return END_TURN if world.rules.turns.why_no_action(fighter) else _strike(foe.id)
    move = advance(world, fighter, way_to_any(world, fighter, _nearest_first(here, foes)))
    if move and not world.terms.fog and world.grid.neighbours(move.square).isdisjoint(map(_SQUARE, foes)):
        return along((*move.via, move.square), last=True)
    return move or END_TURN


def _nearest_first(here: Square, foes: Sequence[Creature]) -> list[Creature]:
    return sorted(foes, key=lambda foe: distance(here, foe.position.square))


def _shoot(world: World, fighter: Creature, foes: Sequence[Creature], weapon: Gear) -> Action:
    def in_range(start: Square, foe: Creature) -> bool:
        return distance(start, foe.square) <= weapon.reach and in_reach(world, start, weapon, foe.square)

    if target := next((foe for foe in foes if in_range(fighter.square, foe)), None):
        return END_TURN if world.rules.turns.why_no_action(fighter) else _strike(target.id)
    path = way_to_any(world, fighter, foes)
    steps = next((index + 1 for index, square in enumerate(path) if in_range(square, foes[0])), len(path))
    return advance(world, fighter, path[:steps]) or END_TURN


def _is_the_opening(world: World, mover: Creature) -> bool:
    """Nobody has fallen or dropped anything yet, so where everyone stands settles the next move."""
    if world.board.things_at or world.ground.revision or world.rules.turns.why_no_action(mover):
        return False
    return FEW >= len(world.creatures) == world.number_standing()


def _opening(world: World, creature: Creature) -> Action:
    """Every run of a small encounter opens with the same few positions."""
    openings, turn = creature.stats.openings, creature.turn
    position = (turn.points, turn.heading, *map(_SQUARE, world.creatures.values()))
    if (action := openings.get(position)) is None:
        action = charge(world, creature, world.foes_of(creature))
        if len(openings) < MOST_POSITIONS:
            openings[position] = action
    return action


class SimpleBrain:
    """Both sides of an encounter under `--bot simple`."""

    def decide(self, world: World, creature: Creature) -> Action:
        foe = world.creatures.get(creature.turn.last_struck)
        if foe and foe.body.state is UP and foe.position.square in world.grid.neighbours(creature.position.square):
            return END_TURN if world.rules.turns.why_no_action(creature) else _strike(foe.id)
        if world.fight.round <= OPENING_ROUNDS and _is_the_opening(world, creature):
            return _opening(world, creature)
        return charge(world, creature, world.foes_of(creature))

    def stroll(self, world: World, creature: Creature) -> Square | None:
        return None

    def retort(self, world: World, monster: Creature, hero: Creature) -> Plan:
        return world.rules.contests.plan_retort(world, monster, hero)

    def declare(self, world: World, monster: Creature, may_signal: bool) -> None:
        """It plans nothing ahead."""

    def pastime(self, world: World, monster: Creature) -> str:
        return "attack the nearest"
