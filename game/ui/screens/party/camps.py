"""The camps that the party could rest at, and which is worth the walk."""

from game.defs.level import Fixture
from game.engine.actions.resting import camp_at_hand
from game.engine.ecs.world import World
from game.engine.objects.kinds.stations import supplies_at
from game.views.destinations import Destination, destinations
from game.views.records import View

NO_CAMP, BARE, STOCKED, FREE = range(4)  # from the worst place to rest to the best


def kind_of_camp_here(world: World) -> int:
    return _kind(world, camp_at_hand(world, world.actor))


def better_camp(world: World, view: View, can_rest_here: bool) -> Destination | None:
    """The nearest that gives more than this place does. One with no supplies gives only safety."""
    if view.round or view.outcome or world.rules.living.why_no_rest(world, at_camp=True):
        return None
    here, places = kind_of_camp_here(world), destinations(view, world.actor.square)
    camps = [(_kind(world, place.thing.id), place) for place in places if place.thing.fixture == Fixture.CAMP]
    better = [place for kind, place in camps if kind > max(here, BARE)]
    safer = [place for _, place in camps if here == NO_CAMP and can_rest_here]
    return next(iter(better + safer), None)


def _kind(world: World, camp: int | None) -> int:
    if camp is None:
        return NO_CAMP
    supplies = supplies_at(world, camp)
    return FREE if supplies is None else STOCKED if supplies else BARE
