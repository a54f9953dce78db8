"""A shove's course in words, for the card."""

from game.core.grid import distance
from game.engine.ecs.course import AT_A_WALL, IN_A_PIT, OFF_A_LEDGE, ON_THE_BRINK, ON_THE_FLOOR, OUT_OF_SIGHT, Course
from game.engine.ecs.world import World
from game.engine.effects.impacts import floored_by, upshot_at_end
from game.views.forecasts import would_rise
from game.views.phrases import fragment
from game.views.records import ShoveView

_WITH_OWN_WORDS = (AT_A_WALL, OFF_A_LEDGE, ON_THE_BRINK, ON_THE_FLOOR, OUT_OF_SIGHT)


def shove_view(world: World, course: Course) -> ShoveView:
    steps, name = distance(course.start, course.end), world.name_of(course.who)
    going = fragment("shoves", ("stays", "goes-one", "goes")[min(steps, 2)], subject=name, squares=steps)
    floored = [one.name for one in floored_by(world, course)]
    prone = fragment("shoves", "prone", names=" and ".join(floored)) if floored else ""
    bursts = [
        fragment("shoves", burst.how, target=world.name_of(burst.thing))
        for burst in upshot_at_end(world, course).bursts
    ]
    words = " ".join(filter(None, (f"{going}{_ending(world, course)}.", prone, *bursts)))
    return ShoveView(course.who, course.path, course.ends_in, words)


def _ending(world: World, course: Course) -> str:
    if course.struck is not None:
        return fragment("shoves", "strikes", target=world.name_of(course.struck))
    if course.ends_in == IN_A_PIT:
        if course.who in world.creatures and would_rise(world, world.creatures[course.who]):
            return fragment("shoves", "pit-ends-phase")
        return fragment("shoves", "pit" if course.who in world.creatures else "thing-in-pit")
    if course.ends_in in _WITH_OWN_WORDS:
        return fragment("shoves", course.ends_in)
    if surface := world.rules.catalog.surfaces.get(course.ends_in):
        return fragment("shoves", "hazard", hazard=surface.name.lower())
    return fragment("shoves", "trap") if course.ends_in else ""
