"""Grid movement: slides whatever is `Shoved`, and walks whoever is `Walking`, pausing when something may be seen."""

import esper

from game.core.grid import Square, distance
from game.core.plans import USUAL_DC, Task
from game.defs.traits import ENTERS
from game.engine.actions.readied import is_cut_short
from game.engine.combat.damage import provoke
from game.engine.combat.rolling import attempt, roll_openly
from game.engine.combat.statuses import end_status
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.work import PendingEffect, Shoved, Walking
from game.engine.ecs.world import World
from game.engine.effects.impacts import run_its_course
from game.engine.items.inventory import has_rope
from game.engine.messages.events import Noted
from game.engine.objects.entering import gather
from game.engine.objects.mechanisms import open_up
from game.engine.senses.perception import party_knows_of
from game.engine.space.following import lead_party
from game.engine.space.paths import costs_along, step_cost
from game.engine.space.walkability import LEDGE, can_swap, is_climb, why_no_footing

FALL = (1, 4, 0)


class Movement(esper.Processor):
    def process(self, world: World) -> None:
        backlog = world.backlog
        if backlog.shoves:
            slide_the_shoved(world)
        while backlog.walker and not (world.board.stale or backlog.effects):
            _, walk = esper.get_component(Walking)[0]
            if walk.mover.statuses and walk.mover.mind:
                _advance_under_watch(world, walk, walk.mover)
            elif _strides(world, walk) or not walk.mover.up or not _advance(world, walk) or not walk.path:
                world.stop_walking()


def _advance_under_watch(world: World, walk: Walking, monster: Creature) -> None:
    """A readied attack comes before its first step within reach, or after the step that brings it there."""
    was_knocked_aside = distance(monster.square, walk.path[0]) != 1
    if not monster.up or was_knocked_aside or is_cut_short(world, monster):
        world.stop_walking()
        return
    if world.backlog.effects:
        return
    if not _advance(world, walk) or is_cut_short(world, monster) or not walk.path:
        world.stop_walking()


def slide_the_shoved(world: World) -> None:
    for _, shoved in esper.get_component(Shoved):
        world.detach(shoved.entity, Shoved)
        world.backlog.shoves -= 1
        run_its_course(world, shoved)


def _strides(world: World, walk: Walking) -> bool:
    """In an encounter's bare room nothing can happen between steps, so they are taken as one."""
    mover, path = walk.mover, walk.path
    if world.terms.fog or not (world.grid.is_one_room and world.ground.bare) or world.board.things_at:
        return False
    if mover.statuses or ENTERS in mover.stats.hooks or not world.board.occupant.keys().isdisjoint(path):
        return False
    before, end = path[-2] if len(path) > 1 else mover.position.square, path[-1]
    mover.turn.points -= costs_along(world, mover, path)[-1]
    mover.turn.heading = (end[0] - before[0], end[1] - before[1])
    world.board.move(world, mover, end, "walk")
    return True


def _advance(world: World, walk: Walking) -> bool:
    mover, end = walk.mover, walk.path[0]
    start, fighting, terrain = mover.position.square, world.turns.order, world.grid.rows[end[1]][end[0]]
    if end in world.board.barriers:
        if why_no_footing(world, mover, start, end):
            return False
        open_up(world, mover, world.board.barriers[end])
        if fighting and mover.mind:
            _pay_for_door(world, mover)
        return True
    other = world.board.occupant.get(end)
    if other and not can_swap(world, mover, other, start):
        _bump(world, mover, other)
        return False
    if fighting:
        turn = mover.turn
        turn.points -= step_cost(world, mover, turn.heading, start, end)
        turn.heading = (end[0] - start[0], end[1] - start[1])
    else:
        world.elapsed += 1
    if terrain == LEDGE and not _climbs(world, walk, start, end):
        return False
    world.board.move(world, mover, walk.path.popleft(), "walk")
    if mover.mind is None and not fighting and not world.departure:
        gather(world, mover)
        if world.party.following:
            lead_party(world, mover, start)
    return True


def _pay_for_door(world: World, monster: Creature) -> None:
    """★ It takes the monster's action, though it walks on."""
    if not world.rules.turns.why_no_action(monster):
        world.rules.turns.spend_action(monster)
        if monster.intent.target and monster.mind and monster.mind.met:
            world.events.append(Noted("spoiled-door", monster.id))


def _bump(world: World, mover: Creature, other: Creature) -> None:
    """The mover walked into someone that it didn't know was there, or who has since stepped into its way."""
    is_at_peace = Condition.PEACEFUL in other.statuses
    if is_at_peace and party_knows_of(world, other):
        return
    world.events.append(Noted("bumps", mover.id))
    end_status(world, other, Condition.HIDDEN)
    if other.mind:
        other.mind.exposed = True
    if not is_at_peace:
        provoke(world, other, mover)
    world.board.stale = True


def _climbs(world: World, walk: Walking, start: Square, end: Square) -> bool:
    mover = walk.mover
    if not is_climb(world, mover, start, end) or mover.mind:
        return True
    if has_rope(world):
        world.events.append(Noted("uses-rope", mover.id))
        return True
    dials, walk.dials = walk.dials, ()
    if attempt(world, mover, Task.CLIMB, USUAL_DC, None, dials):
        return True
    fall = roll_openly(world, mover, world.rules.contests.hazard(FALL)._replace(name="the fall"))
    world.queue(PendingEffect(HARM, None, mover.id, amount=fall.total))
    return False
