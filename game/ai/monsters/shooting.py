"""Fighting from a distance, with missiles or spells."""

from game.ai.monsters.blows import MOST_TARGETS, Blow, blow_at
from game.ai.monsters.ground import gap, ways
from game.ai.monsters.hazards import will_hurt
from game.ai.monsters.melee import approach, strike
from game.ai.monsters.situation import Decision, Situation, pause
from game.ai.walking import along, leaves_action, way_to_any
from game.core.grid import Square, distance
from game.defs.gear import Gear
from game.engine.ecs.creature import Creature
from game.engine.senses.perception import in_line_of_sight
from game.engine.space.paths import Path
from game.engine.space.position import is_high

_RETREATS = "retreats"


def shoot(situation: Situation, missile: Gear) -> Decision:
    if retreat := back_off(situation, missile.reach):
        return retreat
    if blow := best_shot(situation):
        return strike(situation, blow) if situation.can_act else pause("reload")
    path = () if situation.has_moved else way_to_any(situation.world, situation.me, situation.foes[:MOST_TARGETS])
    for steps, square in enumerate(path, 1):
        if _targets(situation, square, missile.reach):
            words, quarry = "find a clear shot", situation.foes[0].id
            return situation.walk(path[:steps], words, quarry) or pause(words, quarry)
    return approach(situation)


def best_shot(situation: Situation) -> Blow | None:
    """With whichever weapon suits, from where it stands."""
    blows = []
    for weapon in situation.weapons:
        foes = _targets(situation, situation.me.square, weapon.reach) if weapon.missile else situation.beside()
        blows += [blow_at(situation, foe, weapon) for foe in foes[:MOST_TARGETS]]
    return max(blows, key=lambda blow: blow.worth, default=None)


def _targets(situation: Situation, start: Square, reach: int) -> list[Creature]:
    near = (foe for foe in situation.foes if distance(start, foe.position.square) <= reach)
    return [foe for foe in near if in_line_of_sight(situation.world, foe.position.square, start)]


def back_off(situation: Situation, reach: int) -> Decision | None:
    """To a square as far from the foes as it likes to be, from which it can still hit one. It keeps to a ledge."""
    world, me, wanted = situation.world, situation.me, min(reach, situation.behaviour.keeps)
    retreats = situation.memory.get(_RETREATS, 0)
    if situation.has_moved or retreats >= situation.behaviour.retreats:
        return None
    if not situation.threats or distance(me.square, situation.threats[0].square) >= wanted:
        return None
    threats = [foe.position.square for foe in situation.threats[: 2 * MOST_TARGETS]]
    best: Path = ()
    widest, shooting = gap(me.square, threats), situation.can_act
    is_on_a_ledge = is_high(world, me.square)
    for path in ways(world, me, min(me.turn.points, wanted)):
        if (is_on_a_ledge and not is_high(world, path[-1])) or will_hurt(world, me, path[-1]):
            continue
        room = min(wanted, gap(path[-1], threats))
        if room > widest and leaves_action(world, me, path, shooting) and _targets(situation, path[-1], reach):
            best, widest = path, room
            if room == wanted:
                break
    if not best:
        return None
    situation.memory[_RETREATS] = retreats + 1
    return Decision(along(best), "back away")


def step_within(situation: Situation, target: Creature, reach: int, words: str) -> Decision | None:
    """The shortest walk that brings the target within reach and sight, and leaves this turn's action."""
    world, me, there = situation.world, situation.me, target.square
    if situation.has_moved or distance(me.square, there) > reach + me.turn.points + 1:
        return None
    for path in ways(world, me, me.turn.points + 1):
        end = path[-1]
        is_near = world.grid.adjacent(end, there) if reach == 1 else distance(end, there) <= reach
        if is_near and in_line_of_sight(world, there, end) and leaves_action(world, me, path, guarded=False):
            return Decision(along(path), words, target.id)
    return None
