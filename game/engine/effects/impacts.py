"""The end of a shove: a crash, a fall or a pit."""

from typing import Final

from game.core.plans import PHYSICAL, Plan
from game.defs.traits import ENTERS
from game.engine.combat.damage import fall_in, provoke
from game.engine.combat.elements import as_taken_by
from game.engine.combat.footing import knock_down, why_not_prone
from game.engine.combat.intents import spoil
from game.engine.combat.rolling import resolve
from game.engine.ecs.components.things import Thing, Weight
from game.engine.ecs.course import AT_A_CREATURE, IN_A_PIT, OFF_A_LEDGE, ON_THE_BRINK, OUT_OF_SIGHT, Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.work import PendingEffect, Shoved
from game.engine.ecs.world import World
from game.engine.ground.changes import bring_about
from game.engine.ground.consequences import Reckoning
from game.engine.ground.perils import plans_on_entering
from game.engine.ground.vessels import vessel_of
from game.engine.messages.events import Moved, Noted, ThingChanged
from game.engine.objects.masks import unmask
from game.engine.objects.mechanisms import slide
from game.engine.senses.perception import party_knows_of
from game.engine.space.courses import course_of

FALLS_IN: Final = "falls-in"  # the note that a monster has gone down a pit
HERO_POUNDS: Final = 200  # with their gear


def pounds_of(world: World, entity: int) -> float:
    if creature := world.creatures.get(entity):
        return creature.form.weight if creature.form else HERO_POUNDS
    weight = world.find(entity, Weight)
    return weight.pounds if weight else 0


def _in_the_crash(world: World, course: Course) -> list[Creature]:
    """Those who are down take no more harm from it."""
    both = [world.creatures.get(entity) for entity in (course.who, course.struck or 0)] if course.crashes else []
    return [one for one in both if one and one.up]


def crash_plans(world: World, course: Course) -> list[Plan]:
    """One for each creature that is hurt. A fall or a sliding boulder is worse than a crash."""
    shover, stunts = world.creatures.get(course.by or 0), world.rules.stunts
    if shover is None:
        return []
    plans, falls = [], course.ends_in == OFF_A_LEDGE
    for one in _in_the_crash(world, course):
        is_hard = falls or course.who not in world.creatures
        damage = stunts.impact(shover) if is_hard else stunts.crash(shover, halved=one.id != course.who)
        plan = Plan("crash", "Fall" if falls else "Crash", shover.id, one.id, None, None, damage=damage)
        plans.append(as_taken_by(plan, one))
    return plans


def floored_by(world: World, course: Course) -> list[Creature]:
    """Another creature breaks its fall, and both keep their feet, unless it was thrown."""
    shoved = world.creatures.get(course.who)
    is_shaken = (course.crashes and course.ends_in != AT_A_CREATURE) or course.ends_in == ON_THE_BRINK
    return [shoved] if shoved and (is_shaken or course.thrown) and not why_not_prone(world, shoved) else []


def course_taken(world: World, shoved: Shoved, known_to: Creature | None = None) -> Course:
    vessel, shover = vessel_of(world, shoved.entity), world.creatures.get(shoved.by or 0)
    elements = vessel.set_off_by if vessel else ()
    return course_of(world, shoved.entity, shoved.direction, shoved.squares, shover, known_to, elements)


def _upshot(world: World, course: Course) -> Upshot:
    """With everything where it has ended. A barrel or a brazier gives way in a crash, and some do in a fire."""
    reckoning, shover = Reckoning(world), world.creatures.get(course.by or 0)
    if course.crashes:
        reckoning.burst(course.who, PHYSICAL, shover.square if shover else None)
    elif surface := world.rules.catalog.surfaces.get(course.ends_in):
        for hook in [hook for hook in surface.hooks if hook.when == ENTERS and hook.dice]:
            reckoning.burst(course.who, hook.element)
    if course.struck is not None:
        reckoning.burst(course.struck, PHYSICAL)
    return reckoning.finished()


def upshot_at_end(world: World, course: Course) -> Upshot:
    """What it would do to the ground."""
    if course.ends_in == IN_A_PIT or not (vessel_of(world, course.who) or vessel_of(world, course.struck)):
        return Upshot()
    if creature := world.creatures.get(course.who):
        with world.board.imagining():
            world.board.suppose(creature, course.end, swap=False)
            return _upshot(world, course)
    with world.board.as_if_slid(course.who, course.end):
        return _upshot(world, course)


def plans_at_end(world: World, course: Course) -> list[Plan]:
    """All that would be rolled once it has run its course, in order, against those that the party knows of."""
    if course.ends_in in ("", IN_A_PIT, OUT_OF_SIGHT):
        return []
    creature = world.creatures.get(course.who)
    underfoot = plans_on_entering(world, creature, course.end) if creature and course.path else []
    plans = [*underfoot, *crash_plans(world, course), *upshot_at_end(world, course).plans]
    return [plan for plan in plans if party_knows_of(world, world.creatures[plan.target or 0])]


def run_its_course(world: World, shoved: Shoved) -> None:
    creature = world.creatures.get(shoved.entity)
    if creature is None or creature.present:
        follow_course(world, course_taken(world, shoved))


def follow_course(world: World, course: Course) -> None:
    shover, creature = world.creatures.get(course.by or 0), world.creatures.get(course.who)
    world.board.may_strand |= creature is not None and creature.mind is None
    watched = creature is None or party_knows_of(world, creature)
    if course.ends_in == IN_A_PIT:
        _into_the_pit(world, course, creature, watched)
        return
    if course.path and creature:
        world.board.move(world, creature, course.end, "shove")
        spoil(world, creature)
    elif course.path:
        slide(world, course.who, course.end)
    if watched and (note := _note_of(course)):
        world.events.append(Noted(note, course.who, course.struck))
    _crash(world, course, shover)


def _note_of(course: Course) -> str:
    if course.ends_in == ON_THE_BRINK:
        return "clings"
    if course.ends_in == OFF_A_LEDGE:
        return "drops-off"
    if course.crashes:
        return "hits-wall" if course.struck is None else "crashes-into"
    return "" if course.path else "no-room"


def _crash(world: World, course: Course, shover: Creature | None) -> None:
    if shover and course.struck is not None:
        unmask(world, course.struck, shover)
    for result in resolve(world, crash_plans(world, course)):
        victim = world.creatures[result.plan.target or 0]
        world.queue(PendingEffect(HARM, course.by, victim.id, result.dealt))
        if shover and shover.body.side != victim.body.side:
            provoke(world, victim, shover)
    for one in floored_by(world, course):
        knock_down(world, one)
    bring_about(world, upshot_at_end(world, course), shover)


def _into_the_pit(world: World, course: Course, creature: Creature | None, watched: bool) -> None:
    edge = (course.start, *course.path)[-2]
    if creature is None:
        slide(world, course.who, course.end)
        world.events.append(Noted("thing-falls-in", detail=world.name_of(course.who)))
        world.events.append(ThingChanged(course.who, "lost", fixture=world.get(course.who, Thing).fixture))
        world.remove_thing(course.who)
        return
    if edge != course.start:
        world.board.move(world, creature, edge, "shove")
    if watched:
        if creature.mind:
            world.events.append(Moved(creature.id, edge, course.end, "shove"))
        world.events.append(Noted(FALLS_IN if creature.mind else "hangs-on", creature.id))
    fall_in(world, creature)
