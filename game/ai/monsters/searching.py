"""Foes that are out of sight or out of reach. Monsters soon give up, so that no player is left waiting."""

from game.ai.crowds import queue_up
from game.ai.monsters.ground import way_out
from game.ai.monsters.situation import Decision, Situation, pause
from game.ai.walking import EFFORT
from game.core.grid import Square, around, distance
from game.engine.actions.monsters import StandDown
from game.engine.ecs.components.story import Speaker
from game.engine.senses.perception import may_be_veiled
from game.engine.space.paths import Path, route

LOST_SINCE = "lost-since"
PATIENCE = 2  # rounds of glaring at a foe that it can't get to
BANDS_HEARING = 14  # squares
_TRAIL_X, _TRAIL_Y = "trail-x", "trail-y"


def search(situation: Situation) -> Decision:
    """To where it last saw or heard a foe. A new sound starts the search afresh."""
    if sighting := _heard_by_its_band(situation):
        situation.mind.last_seen = sighting
        situation.memory.pop(LOST_SINCE, None)
    memory, trail = situation.memory, situation.mind.last_seen
    if trail and (LOST_SINCE not in memory or trail != (memory[_TRAIL_X], memory[_TRAIL_Y])):
        memory[LOST_SINCE], (memory[_TRAIL_X], memory[_TRAIL_Y]) = situation.now, trail
    tireless = not situation.world.terms.patience
    keen = trail and (tireless or situation.now - memory[LOST_SINCE] < situation.behaviour.search)
    if trail and keen and (walk := situation.walk(_way_to(situation, trail), "search")):
        return walk
    if situation.has_moved or situation.me.turn.acted or tireless:
        return pause("look about")
    return Decision(StandDown(), "give up")


def _heard_by_its_band(situation: Situation) -> Square | None:
    """A band spreads out and listens, so stepping round a corner doesn't shake it off. Hiding or running does."""
    world, me = situation.world, situation.me
    speaker = world.find(me.id, Speaker) if world.facts.has_story and me.hostile else None
    if speaker is None or not speaker.band:
        return None
    heard = [(distance(me.square, one.square), one.square) for one in world.foes_of(me) if not may_be_veiled(one)]
    return min(heard)[1] if heard and min(heard)[0] <= BANDS_HEARING else None


def _way_to(situation: Situation, trail: Square) -> Path | None:
    """Onto the square, to see round its corner; or beside it, if it is taken."""
    world, me = situation.world, situation.me
    if trail == me.square:
        return None
    taken = trail in world.board.occupant or trail in world.board.barriers
    path = route(world, me, trail, beside=taken, swaps=False, effort=EFFORT)
    if path is None and distance(me.square, trail) > 1:
        path = route(world, me, trail, beside=True, effort=EFFORT) or ()
        return path[: next((index for index, square in enumerate(path) if square in world.board.occupant), len(path))]
    return path


def thwarted(situation: Situation) -> Decision:
    """It can get no nearer. Behind its friends it queues; otherwise it takes cover if hurt, and loses interest."""
    world, me = situation.world, situation.me
    queue = pause("wait for an opening", situation.foes[0].id)
    if not world.terms.patience or not me.hostile:
        return queue
    near = (world.board.occupant.get(square) for square in around(me.square))
    queuing = any(one.up and one.hostile and one.mind and one.mind.alert for one in near if one and one is not me)
    goal = situation.foes[0].square
    if queuing and (queue_up(world, me, goal) is not None or route(world, me, goal, beside=True, effort=EFFORT)):
        return queue
    waited = situation.rounds_waited()
    if situation.hurt_while_waiting():
        path = way_out(world, me, [foe.square for foe in situation.threats or situation.foes])
        if cover := situation.walk(path, "take cover"):
            return Decision(cover.action.but(last=True), cover.words)
    return Decision(StandDown(bored=True), "give up") if waited >= PATIENCE else pause("glare")
