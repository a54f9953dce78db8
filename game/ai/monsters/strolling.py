"""What a monster does while it knows of no foe."""

from game.ai.monsters.ground import gap, way_out, ways
from game.ai.walking import EFFORT
from game.core.grid import Square, distance
from game.engine.combat.statuses import end_status
from game.engine.ecs.components.creatures import HEROES, LOOT, Condition, Mind
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.alarm import lies_in_wait
from game.engine.senses.perception import sees
from game.engine.space.paths import Path, route

LINGER = 30  # seconds spent at a noise, or before trying a blocked way again
SHUNS_WITHIN = 12
_STOP, _UNTIL = "stop", "rests-until"
_LASTING = frozenset((_STOP, _UNTIL, LOOT))


def next_step(world: World, monster: Creature, mind: Mind) -> Square | None:
    memory = mind.memory
    if memory and not mind.alert and not _LASTING.issuperset(memory):
        mind.memory = memory = {key: value for key, value in memory.items() if key in _LASTING}
    if monster.statuses:
        if charm := monster.statuses.get(Condition.CHARMED):
            return _shun(world, monster) if charm.detail == "flee" else None
        if mind.errand:
            end_status(world, monster, Condition.HIDDEN)
    if mind.bored:
        _challenge_trespassers(world, monster, mind)
    elif mind.kind.behaviour and not mind.route and (steps := world.rules.catalog.behaviour_of(mind.kind).paces):
        mind.route = [max(ways(world, monster, steps), key=len, default=(mind.home,))[-1], mind.home]
    if mind.errand is None and not mind.route and monster.position.square == mind.home:
        return None
    path = way_about(world, monster, mind, memory)
    return path[0] if path else None


def way_about(world: World, monster: Creature, mind: Mind, memory: dict[str, int]) -> Path:
    """To a noise, or else the next stop of its round, or else home."""
    now = world.progress.seconds
    if mind.errand is None and now < memory.get(_UNTIL, 0):
        return ()
    stop = memory.get(_STOP, 0)
    if mind.route and monster.square == mind.route[stop]:
        memory[_STOP] = stop = (stop + 1) % len(mind.route)
    goal = mind.errand or (mind.route[stop] if mind.route else mind.home)
    path = route(world, monster, goal, beside=mind.errand is not None, swaps=False, effort=EFFORT)
    if not path:
        memory[_UNTIL] = now + LINGER
        if mind.errand is None and mind.route:
            memory[_STOP] = (stop + 1) % len(mind.route)
        mind.errand = None
    return path or ()


def pastime(monster: Creature, mind: Mind) -> str:
    if mind.asleep:
        return "sleep"
    if mind.errand:
        return "look into a noise"
    if lies_in_wait(monster):
        return "lie in wait"
    return "patrol" if mind.route else "keep watch" if monster.square == mind.home else "go home"


def _shun(world: World, monster: Creature) -> Square | None:
    threats = [one.square for one in world.standing(HEROES) if sees(world, monster, one)]
    if not threats or gap(monster.square, threats) >= SHUNS_WITHIN:
        return None
    path = way_out(world, monster, threats, steps=4)
    return path[0] if path else None


def _challenge_trespassers(world: World, guard: Creature, mind: Mind) -> None:
    """A guard that has let the party be takes notice again when it comes near the post."""
    leash = world.rules.catalog.behaviour_of(mind.kind).leash
    near = (one for one in world.standing(HEROES) if distance(one.square, mind.home) <= leash)
    if any(sees(world, guard, one) and route(world, guard, one.square, True, effort=EFFORT // 5) for one in near):
        mind.bored, world.board.stale = False, True
