"""Fighting from a distance, with missiles or spells."""

from game.ai.monsters.blows import MOST_TARGETS, Blow, blow_at
from game.ai.monsters.ground import gap, ways
from game.ai.monsters.melee import approach, strike
from game.ai.monsters.situation import Decision, Situation, pause
from game.ai.walking import along, leaves_action, way_to_any
from game.core.grid import Square, distance
from game.defs.gear import Gear
from game.engine.ecs.creature import Creature
from game.engine.senses.perception import in_line_of_sight
from game.engine.space.paths import Path

_RETREATS = "retreats"


def shoot(situation: Situation, missile: Gear) -> Decision:
    if retreat := back_off(situation, missile.reach):
        return retreat
    if blow := best_shot(situation):
        return strike(situation, blow) if situation.can_act else pause("reload")
    path = () if situation.has_moved else way_to_any(situation.world, situation.me, situation.foes[:MOST_TARGETS])
    for steps, square in enumerate(path, 1):
        if _targets(situation, square, missile.reach):
            return situation.walk(path[:steps], "find a clear shot") or pause("find a clear shot")
    return approach(situation)


def best_shot(situation: Situation) -> Blow | None:
    """With whichever weapon suits, from where it stands."""
    blows = []
    for weapon in situation.world.rules.contests.weapons(situation.me):
        foes = _targets(situation, situation.me.square, weapon.reach) if weapon.missile else situation.beside()
        blows += [blow_at(situation, foe, weapon) for foe in foes[:MOST_TARGETS]]
    return max(blows, key=lambda blow: blow.worth, default=None)


def _targets(situation: Situation, start: Square, reach: int) -> list[Creature]:
    near = (foe for foe in situation.foes if distance(start, foe.position.square) <= reach)
    return [foe for foe in near if in_line_of_sight(situation.world, foe.position.square, start)]


def back_off(situation: Situation, reach: int) -> Decision | None:
    """To a square as far from the foes as it likes to be, from which it can still hit one."""
    world, me, wanted = situation.world, situation.me, min(reach, situation.behaviour.keeps)
    retreats = situation.memory.get(_RETREATS, 0)
    if situation.has_moved or retreats >= situation.behaviour.retreats:
        return None
    if distance(me.square, situation.foes[0].square) >= wanted:
        return None
    threats = [foe.position.square for foe in situation.foes[: 2 * MOST_TARGETS]]
    best: Path = ()
    widest, shooting = gap(me.square, threats), situation.can_act
    for path in ways(world, me, min(me.turn.points, wanted)):
        room = min(wanted, gap(path[-1], threats))
        if room > widest and leaves_action(world, me, path, shooting) and _targets(situation, path[-1], reach):
            best, widest = path, room
            if room == wanted:
                break
    if not best:
        return None
    situation.memory[_RETREATS] = retreats + 1
    return Decision(along(best), "back away")
