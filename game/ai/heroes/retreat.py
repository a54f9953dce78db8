"""Running from a fight that can't be won, and looking for foes who are out of sight."""

from collections.abc import Mapping, Sequence

from game.ai.heroes.exits import MOST_VISITS, best_exits, way_out
from game.ai.heroes.notes import Notes
from game.ai.heroes.positioning import USUAL_SPEED, Footwork, reach_of
from game.ai.heroes.reaching import leap
from game.ai.heroes.scouting import Scout, feared_squares
from game.ai.heroes.threat import HOPELESS, LOSING, Situation, peril
from game.ai.simple import END_TURN
from game.ai.walking import EFFORT, advance, along
from game.core.grid import distance
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Move
from game.engine.space.paths import route

MOST_FLIGHTS = 3  # on one level, or the party might go to and fro for ever
FARTHEST_DASH = 60  # steps


def retreat(world: World, notes: Notes, visits: Mapping[str, int], in_sight: Sequence[Creature]) -> Action | None:
    """A losing party runs for an exit, and a hopeless one keeps out of reach. None if the hero should fight."""
    hero, endurance = world.actor, world.rules.health.endurance
    unseen = (world.creatures[entity] for entity in notes.sightings)
    foes = [*in_sight, *(one for one in unseen if one.mind and one.mind.engaged and one.up and one not in in_sight)]
    if 3 * sum(endurance(foe)[0] for foe in foes) < sum(endurance(one)[0] for one in world.heroes):
        return None
    moment = world.party.tally.get("Fights", 0), world.fight.round, len(foes), len(world.standing(HEROES))
    if notes.peril[0] != moment:
        notes.peril = moment, peril(world, foes)
    risk = notes.peril[1]
    if risk < LOSING:
        return None
    fight = world.party.tally.get("Fights", 0)
    if len(notes.flights - {fight}) >= MOST_FLIGHTS:
        return None
    others = {entity: at for entity, at in notes.sightings.items() if world.creatures[entity] not in foes}
    scout = Scout(world, feared_squares(world, others), bold=False)
    turn_back = visits.get(world.level.source, 0) < MOST_VISITS
    way = way_out(scout, visits, turn_back)
    too_far = way is None or len(way) > 2 * USUAL_SPEED
    if too_far and (escape := leap(scout, [hero], best_exits(world, visits, turn_back and risk >= HOPELESS))):
        notes.flights.add(fight)
        return escape
    if way and len(way) <= FARTHEST_DASH:
        notes.flights.add(fight)
        return advance(world, hero, way) or (None if in_sight else END_TURN)
    if risk < HOPELESS or notes.desperate:
        return None
    notes.flights.add(fight)
    if not in_sight:
        return END_TURN
    path = Footwork(Situation(world, hero, in_sight, {})).way_to_safety()
    end = path[-1] if path else hero.square
    if all(distance(end, foe.square) > reach_of(world, foe) or not (foe.mind and foe.mind.alert) for foe in in_sight):
        return along(path, last=True) if path else END_TURN
    return None


def seek(world: World, notes: Notes) -> Move | None:
    """Towards where a foe in this fight was last seen. One who has acted leaves doors shut."""
    hero = world.actor
    for entity, square in notes.sightings.items():
        mind = world.creatures[entity].mind
        if mind and mind.engaged and (path := route(world, hero, square, beside=True, swaps=False, effort=EFFORT)):
            opens_a_door = not world.board.shut.isdisjoint(path)
            return None if opens_a_door and hero.turn.acted else advance(world, hero, path)
    return None
