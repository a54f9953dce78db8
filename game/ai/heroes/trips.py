"""Trips to town: by the shortcut at each new depth, for a bed or to replace the dead, and back again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from game.ai.heroes import shopping
from game.ai.heroes.errands import Errands, beside, known_things, pursue
from game.ai.heroes.handiwork import make
from game.ai.heroes.scouting import Scout
from game.ai.heroes.upkeep import must_go_home
from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.actions.party import Lead
from game.engine.ecs.components.things import Person
from game.engine.ecs.world import World
from game.engine.items.money import funds
from game.engine.messages.action import Action
from game.engine.story.quests import quests_to_give, quests_to_pay
from game.engine.systems.choices import why_not
from game.engine.town.shortcuts import TakeShortcut, destinations

Wishes = Callable[[World, int, Person], Iterator[Action]]


@dataclass(slots=True)
class Itinerary:
    town: str = ""
    errands_done_at: tuple[int, int] = (0, 0)  # the depth reached, and the heroes lost
    fights_at_last_call: int = -1  # so that a party which the town can't mend doesn't go to and fro
    came_from: str = ""
    deeds_told: dict[str, int] = field(default_factory=dict)  # by level with people: the deeds done when last there
    stairs: set[tuple[str, str]] = field(default_factory=set)  # the levels that it has walked between
    stuck_at: str = ""  # the level that it will come back to, while it is on a detour
    keys_then: int = 0  # how many it had on setting out
    freed: set[int] = field(default_factory=set)  # monsters let out of a charm, in order to be beaten
    reserve: int = 0  # coins that the story will need


def trip(scout: Scout, plan: Itinerary) -> Action | None:
    world = scout.world
    here, now = world.level.source, (world.party.deepest, world.party.tally.get("Heroes lost", 0))
    fights = world.party.tally.get("Fights", 0)
    # Lessons take whatever money is left, so they come last.
    if (
        errand := _errand(scout, plan, _IN_ORDER)
        or (None if plan.reserve else make(scout))
        or _errand(scout, plan, (shopping.lessons,))
    ):
        return errand
    if world.facts.inhabited:
        plan.deeds_told[here] = len(world.party.deeds)
    if here == plan.town:
        plan.errands_done_at, plan.fights_at_last_call = now, fights
        return pursue(scout, {}, frontiers=True) or by_shortcut(scout, plan.came_from)
    needs_a_bed = fights != plan.fights_at_last_call and must_go_home(world)
    way_home = by_shortcut(scout, plan.town) if now != plan.errands_done_at or needs_a_bed else None
    # If the story sends the party to town, it has business there, and must not turn straight back.
    plan.came_from = here if way_home or not world.facts.has_story else ""
    return way_home


def by_shortcut(scout: Scout, source: str) -> Action | None:
    world = scout.world
    option = next((option for option, place in destinations(world).items() if place.source == source), None)
    if option is None:
        return None
    errands: Errands = {}
    for _, thing, square in known_things(world):
        if thing.fixture == Fixture.SHORTCUT:
            errands |= beside(world, square, TakeShortcut(option))
    return pursue(scout, errands)


def _news(world: World, entity: int, person: Person) -> Iterator[Action]:
    if quests_to_pay(world, person) or quests_to_give(world, person):
        yield Interact(entity)


_IN_ORDER = (_news, shopping.sales, shopping.needs, shopping.replacements, shopping.purchases)


def _errand(scout: Scout, plan: Itinerary, in_order: Sequence[Wishes]) -> Action | None:
    world = scout.world
    if not world.facts.inhabited:
        return None
    people: list[tuple[int, Person, Square]] = [
        (entity, person, square) for entity, _, square in known_things(world) if (person := world.find(entity, Person))
    ]
    if not plan.town and any(person.service for _, person, _ in people):
        plan.town = world.level.source
    able = {None, *(hero.id for hero in world.heroes if hero.up and not world.rules.living.why_not_carry(hero))}
    for wishes in in_order if world.actor.id in able else ():
        errands: Errands = {}
        for entity, person, square in people:
            spare = funds(world) - plan.reserve
            within_means = (
                one for one in wishes(world, entity, person) if shopping.cost_of(world, person, one) <= spare
            )
            if wish := next((one for one in within_means if one.by in able), None):
                errands |= beside(world, square, wish)
        if action := pursue(scout, errands):
            # A hero who lags too far behind comes to the front.
            return Lead(by=action.by) if action.by and why_not(world, action) else action
    return None
