"""Getting through a level: everything in reach first, then the way out, or a search for one."""

import math
from collections.abc import Iterator, Mapping, Sequence

from game.ai.heroes.detours import detour
from game.ai.heroes.errands import Errands, beside, known_things, pursue, treasures
from game.ai.heroes.exits import best_exits, way_out
from game.ai.heroes.notes import Notes
from game.ai.heroes.reaching import from_afar, leap
from game.ai.heroes.relics import reliquaries
from game.ai.heroes.repertoire import Repertoire
from game.ai.heroes.scouting import Scout, by_the_best, feared_squares, is_in_harm
from game.ai.heroes.story import errands as story
from game.ai.heroes.story.memory import Memory
from game.ai.heroes.story.rounds import move_on
from game.ai.heroes.story.ruin import is_ruinous
from game.ai.heroes.threat import RISKY, peril
from game.ai.heroes.trips import Itinerary, trip
from game.ai.heroes.upkeep import is_spent, recover
from game.ai.heroes.ways import way_on
from game.core.grid import ROCK, Square, around
from game.core.plans import Task
from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.actions.skills import SEARCH_RANGE, Search
from game.engine.actions.way_back import FindWayBack
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.components.things import Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.senses.perception import party_knows_of
from game.engine.systems.choices import why_not

MOST_SWEEPS = 24  # a poor searcher needs many tries at a well hidden door
SWEEPS_BEFORE_A_GAMBLE = 2  # before turning back, or braving a monster that is far too strong
BOLD = 16  # times its usual nerve, with which the party faces a boss rather than search for a way round
MOST_REACHES = 40  # moments spent on magic for what no walk reaches, which may not go as foreseen
MOST_FRUITLESS_FIGHTS = 6


def delve(world: World, notes: Notes, visits: dict[str, int], plan: Itinerary, memory: Memory) -> Action | None:
    # A foe that can't be got at may spoil every rest, so in the end the party moves on as it is.
    harried = world.party.tally.get("Fights", 0) - notes.last_win[1] >= MOST_FRUITLESS_FIGHTS
    notes.reaching = False
    if own_shape := next(_releases(world, world.heroes, Condition.POLYMORPHED), None):
        return own_shape[0]
    while True:
        scout = Scout(world, feared_squares(world, notes.sightings, notes.nerve), bold=True)
        scout.may_fly |= notes.sweeps > 0  # a fight may have left a flier stranded
        for_the_story = pursue(scout, story.purchases(world, memory)) if world.facts.has_story else None
        action = for_the_story or trip(scout, plan) or (None if harried or is_in_harm(world) else recover(scout))
        if action := action or _press_on(scout, notes, visits, plan, memory):
            return action
        if scout.feared and notes.nerve < BOLD:
            notes.nerve *= 2
            continue
        if action := _reach(scout, notes, visits, memory):
            return action
        if not why_not(world, FindWayBack()):
            return FindWayBack()
        if action := _sweep(scout, notes):
            return action
        if notes.sweeps >= MOST_SWEEPS:
            return None
        notes.sweeps += 1
        notes.searched.clear()
        if notes.sweeps >= SWEEPS_BEFORE_A_GAMBLE:
            notes.nerve = math.inf


def _press_on(scout: Scout, notes: Notes, visits: dict[str, int], plan: Itinerary, memory: Memory) -> Action | None:
    world = scout.world
    is_in_a_story = world.facts.has_story or bool(memory.ways)
    if is_spent(world) and not (plan.stuck_at or is_in_a_story) and (way := way_out(scout, visits)):
        return scout.follow(way)
    words = story.words(world, memory) if world.facts.has_story else {}
    if action := pursue(scout, reliquaries(world)):
        return action
    if action := pursue(scout, _quarry(scout, notes) | treasures(world, bold=True) | words, frontiers=True):
        return action
    if world.party.vault and (path := way_on(scout)):
        last_things = _levers(world, notes.sweeps, memory) | story.newcomers(world, memory)
        return pursue(scout, last_things) or scout.follow(path)
    if is_in_a_story:
        if notes.sweeps and not memory.is_rough:
            memory.is_rough, memory.done_with = True, {}
        is_daunted = _fears_a_waking_foe(scout, notes)
        (memory.daunting.add if is_daunted else memory.daunting.discard)(world.level.source)
        may_take_heart = is_daunted and notes.nerve < BOLD
        if action := pursue(scout, _levers(world, notes.sweeps, memory)) or move_on(scout, memory, may_take_heart):
            return action
    turn_back = notes.sweeps >= SWEEPS_BEFORE_A_GAMBLE
    if action := detour(scout, plan, visits, stuck=turn_back and not way_out(scout, visits)):
        return action
    way = way_out(scout, visits, turn_back)
    # A party that has been stuck takes a way out before another lever can shut it.
    if not (way and notes.sweeps) and (pull := pursue(scout, _levers(world, notes.sweeps, memory))):
        return pull
    # The charmed stay behind, so their XP and loot are won now: if that is easy, or there is no other way on.
    for release, freed in _releases(world, list(world.creatures.values()), Condition.CHARMED):
        if not way or (not world.rules.catalog.options.full_reward_for_cunning and peril(world, [freed]) < RISKY):
            plan.freed.add(freed.id)
            return release
    return scout.follow(way) if way else None


def _fears_a_waking_foe(scout: Scout, notes: Notes) -> bool:
    minds = (scout.world.creatures[one].mind for one, square in notes.sightings.items() if square in scout.feared)
    return any(mind and not mind.asleep for mind in minds)


def _reach(scout: Scout, notes: Notes, visits: Mapping[str, int], memory: Memory) -> Action | None:
    world = scout.world
    if len(notes.reaches - {world.progress.seconds}) >= MOST_REACHES:
        return None
    action = from_afar(scout, treasures(world, bold=True) | _levers(world, notes.sweeps, memory))
    if action := action or leap(scout, world.heroes, best_exits(world, visits)):
        notes.reaches.add(world.progress.seconds)
        notes.reaching = True
    return action


def _levers(world: World, sweeps: int, memory: Memory) -> Errands:
    """All are pulled at first. After each sweep that finds nothing, the next in turn goes the other way."""
    levers = [found for found in known_things(world) if found[1].fixture == Fixture.LEVER]
    errands: Errands = {}
    for index, (entity, thing, square) in enumerate(levers):
        turns = len(range(index, sweeps, len(levers)))
        if thing.used == bool(turns % 2) and not is_ruinous(world, memory, entity):
            errands |= beside(world, square, Interact(entity))
    return errands


def _quarry(scout: Scout, notes: Notes) -> Errands:
    """Monsters may carry keys, and on a level with no exit all must be beaten."""
    world, errands = scout.world, Errands()
    for entity, square in notes.sightings.items():
        if square not in scout.feared:
            blow = Repertoire(world, scout.leader).opening_blow(entity)
            there = blow and party_knows_of(world, world.creatures[entity]) and not why_not(world, blow)
            errands |= beside(world, square, blow if there else None)
    return errands


def _releases(world: World, among: Sequence[Creature], status: str) -> Iterator[tuple[Action, Creature]]:
    """Ends the party's own spells: so that the charmed can be fought, or a hero has hands again."""
    bound = {one.id: one for one in among if one.up and status in one.statuses}
    for handler in world.rules.handlers.values() if bound else ():
        for hero in world.heroes if handler.ends_spells else ():
            for offer in handler.offers(world, hero):
                for target in offer.targets:
                    if target in bound and not why_not(world, deed := offer.action.but(by=hero.id, target=target)):
                        yield deed, bound[target]


def _sweep(scout: Scout, notes: Notes) -> Action | None:
    """Searches along every wall. On the way the party meets any monster that it has missed."""
    world, here = scout.world, scout.leader.square

    def looks_solid(square: Square) -> bool:
        hidden = square in world.board.barriers and world.get(world.board.barriers[square], Thing).concealed
        return hidden or world.grid.terrain(square) in ROCK

    def wants_searching(square: Square) -> bool:
        x, y = square
        sides = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
        return any(near not in notes.searched and near in world.fog.known and looks_solid(near) for near in sides)

    path = scout.way_to(wants_searching)
    if path is None:
        return None
    if path:
        return scout.follow(path)
    search = by_the_best(world, Task.SPOT, Search())
    if isinstance(search, Search):
        covered = world.outlook.visible.intersection(around(here, SEARCH_RANGE)).union(around(here))
        notes.searching = world.progress.seconds, covered
    return search
