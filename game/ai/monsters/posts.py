"""Keeping a post, holding a doorway and running for help."""

from game.ai.monsters.ground import is_doorway, ways
from game.ai.monsters.melee import brawl
from game.ai.monsters.situation import Decision, Situation, pause
from game.ai.walking import EFFORT
from game.core.grid import distance
from game.engine.actions.monsters import Cry, StandDown
from game.engine.ecs.components.creatures import CALLED, MONSTERS
from game.engine.senses.alarm import SHOUT, lies_in_wait
from game.engine.senses.perception import in_line_of_sight
from game.engine.space.paths import route

DOORWAY_WITHIN = 4
GUARDS_PATIENCE = 2
ROUSED = "roused"


def keep_post(situation: Situation) -> Decision | None:
    """A guard minds only those near its post, until it is hurt by someone beyond."""
    world, home = situation.world, situation.mind.home
    if not world.terms.patience or ROUSED in situation.memory:
        return None
    if trespassers := [foe for foe in situation.foes if distance(home, foe.square) <= situation.behaviour.leash]:
        situation.foes = trespassers
        return None
    waited = situation.rounds_waited()
    if situation.hurt_while_waiting():
        situation.memory[ROUSED] = 1
        return None
    if situation.beside() and not situation.has_moved:
        return brawl(situation, rooted=True)
    if waited >= GUARDS_PATIENCE:
        return Decision(StandDown(bored=True), "keep its post")
    path = route(world, situation.me, home, swaps=False, effort=EFFORT)
    return situation.walk(path, "return to its post") or pause("keep its post")


def hold_doorway(situation: Situation) -> Decision | None:
    """Outnumbered, it makes them come singly. It charges if it is shot at, or they keep it waiting."""
    world, me = situation.world, situation.me
    if world.grid.is_one_room or ROUSED in situation.memory:
        return None
    in_place = is_doorway(world, me.square)
    if situation.beside():
        return brawl(situation, rooted=True) if in_place else None
    if len(situation.foes) < 2:
        return None
    if situation.rounds_waited() >= situation.behaviour.holds_doorway or situation.hurt_while_waiting():
        situation.memory[ROUSED] = 1
        return None
    if in_place:
        return pause("hold the doorway")
    for path in ways(world, me, DOORWAY_WITHIN):
        if is_doorway(world, path[-1]) and in_line_of_sight(world, situation.foes[0].square, path[-1]):
            return situation.walk(path, "hold the doorway") or pause("hold the doorway")
    return None


def is_holding_a_doorway(situation: Situation) -> bool:
    holds = situation.behaviour.holds_doorway and ROUSED not in situation.memory and len(situation.threats) > 1
    return bool(holds) and not situation.world.grid.is_one_room and is_doorway(situation.world, situation.me.square)


def raise_alarm(situation: Situation) -> Decision | None:
    """Once a fight, it runs to the nearest friend who doesn't yet know, and shouts."""
    world, me, farthest = situation.world, situation.me, situation.behaviour.alarm
    unaware = (
        friend.square
        for friend in world.standing(MONSTERS)
        if friend.mind and not (friend.mind.alert or friend.mind.inert) and friend.hostile
        if not lies_in_wait(friend) and distance(me.square, friend.square) <= farthest
    )
    paths = (route(world, me, square, beside=True, swaps=False, effort=EFFORT // 5) for square in unaware)
    path = min((path for path in paths if path is not None and len(path) <= farthest), key=len, default=None)
    if path is None:
        situation.memory[CALLED] = 1
        return None
    doors = [steps for steps, square in enumerate(path, 1) if square in world.board.shut]
    steps = max([len(path) + 1 - SHOUT, *doors])
    if steps <= 0:
        return Decision(Cry("calls-for-help"), "call for help")
    return situation.walk(path[:steps], "run for help") or pause("run for help")
