"""Checks that a map can be finished."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from game.core.errors import nearest
from game.core.grid import Terrain
from game.core.plans import SURE_DC
from game.defs.heroes import MOST_HEROES
from game.defs.level import Fixture, Level, MapObject
from game.engine.ecs.object_kind import Footprint
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.diagnostics.problems import Report, out_of_reach, quoted
from game.maps.routes.route import Route, deed_of, deeds_asked, in_flight, is_ornament, keys_in, keys_listed

_NO_WAY = "can't be reached from the start. Open a way to it, or move it."
_SOLID = (Footprint.FURNITURE, Footprint.GIVES_WAY)
_PROMISERS = (Fixture.QUEST, Fixture.PERSON)


def check_routes(
    level: Level, places: Mapping[int, str], carried: Collection[str] | None, deeds: Collection[str], report: Report
) -> Route:
    """`carried` and `deeds` come from other maps. With None for `carried`, nothing is known of those maps."""
    here = {key: thing for thing in level.objects for key in keys_listed(thing)}
    promised = {key: thing for thing in level.objects if thing.fixture in _PROMISERS for key in keys_listed(thing)}
    locks = [thing for thing in level.objects if thing.locked and thing.key and thing.key not in here]
    brought = {lock.key for lock in locks if carried is None or lock.key in carried}
    if carried is None:
        asked = {deed for thing in level.objects if thing.fixture == Fixture.QUEST for deed in deeds_asked(thing)}
        deeds = asked.difference(map(deed_of, level.objects))
    route = Route(level, brought, deeds=deeds)
    # A promised key that can't be earned here may come from another map, so it never stops this one from loading.
    if unearned := {key for key in promised if key not in route.keys and (carried is None or key in carried)}:
        brought |= unearned
        route = Route(level, brought, deeds=deeds)
    on_foot = route
    exits = [thing for thing in level.objects if thing.fixture == Fixture.EXIT]
    onward = [thing for thing in exits if not thing.back] or exits
    stuck = bool(onward) and not any(thing.id in route.reached for thing in onward)
    if not stuck and any(Terrain.PIT in row or Terrain.LAVA in row for row in level.rows):
        # Every party must get to the exit, but the rest may be there for those who fly.
        route = Route(in_flight(level), brought, deeds=deeds)

    levers = {target: thing for thing in level.objects for target in thing.works}
    for lock in level.objects:
        if lock.id in route.reached and lock.id not in route.opened:
            if lock.key in promised:
                text = _never_given(lock, promised[lock.key], route, places)
                report.add("error" if stuck else "warning", places[lock.id], text)
            elif lock.key in here:
                needed = f"the key {quoted(lock.key)}"
                report.error(places[lock.id], _locked_away(lock, needed, places[here[lock.key].id]))
            elif lock.id in levers:
                text = _locked_away(lock, "its lever", places[levers[lock.id].id])
                report.add("error" if stuck else "warning", places[lock.id], text)
    for lock in locks:
        if lock.key not in (carried or ()):
            fatal = stuck and lock.fixture == Fixture.DOOR and lock.id not in route.opened
            report.add("error" if fatal else "warning", places[lock.id], _no_such_key(lock, here))

    _check_what_is_reached(level, route, on_foot, stuck, places, report)
    if not report.failed:  # else these may be only echoes of an error
        _check_party_sizes(level, places, report)
        _check_room(level, on_foot, places, report)
        _check_difficulties(level, brought, deeds, onward, places, report)
    return on_foot


def check_ground(level: Level, places: Mapping[int, str], report: Report) -> Route:
    """For a map with a story. Its locks are left to the proof of the whole, so none stops it from loading."""
    lying_here = {key for thing in level.objects if thing.fixture not in _PROMISERS for key in keys_listed(thing)}
    brought = {thing.key for thing in level.objects if thing.locked} - lying_here - {""}
    route = on_foot = Route(level, brought, forces=True)
    exits = [thing for thing in level.objects if thing.fixture == Fixture.EXIT]
    # The way on may lie in a part that is entered from another map.
    stuck = bool(exits) and not any(thing.id in route.reached for thing in exits)
    if not stuck and any(Terrain.PIT in row or Terrain.LAVA in row for row in level.rows):
        route = Route(in_flight(level), brought, forces=True)
    _check_what_is_reached(level, route, on_foot, stuck, places, report)
    if not report.failed:
        _check_room(level, on_foot, places, report)
        _check_difficulties(level, brought, (), [one for one in exits if not one.back] or exits, places, report)
    return on_foot


def _check_what_is_reached(
    level: Level, route: Route, on_foot: Route, stuck: bool, places: Mapping[int, str], report: Report
) -> None:
    exits = [thing for thing in level.objects if thing.fixture == Fixture.EXIT]
    on_square = defaultdict(list)
    for thing in level.objects:
        on_square[thing.square].append(thing)
    for thing in level.objects:
        if thing.id in on_foot.in_the_way:
            beneath = next((other for other in on_square[thing.square] if other is not thing), None)
            where = f"on the {beneath.fixture} object {beneath.id}" if beneath else "in the only way through"
            report.warn(places[thing.id], f"it stands {where}, so the party will squeeze past it. Move it aside.")
        elif thing.id not in route.reached and not is_ornament(thing):
            if stuck and thing.fixture == Fixture.EXIT:
                report.error(places[thing.id], f"this exit {_NO_WAY}")
            elif not stuck:
                cost = " With no exit, the party must defeat it to win." if thing.monster and not exits else ""
                report.add("warning", places[thing.id], f"it {_NO_WAY}{cost}", about=out_of_reach(thing.id))
    if not (report.failed or exits or any(thing.fixture == Fixture.MONSTER for thing in level.objects)):
        fault = "it has no exit and no monster, so there is nothing to win, and a party that comes here is trapped."
        report.warn("", f'{fault} Add an object of class "exit".')


def _check_difficulties(
    level: Level,
    keys: Collection[str],
    deeds: Collection[str],
    exits: Collection[MapObject],
    places: Mapping[int, str],
    report: Report,
) -> None:
    """No DC is past every party, but the way to win should be open to all."""
    hard = [one for one in level.objects if (one.locked or one.secret) and (one.dc or 0) > SURE_DC]
    if not hard:
        return
    route = Route(level, keys, SURE_DC, deeds)
    monsters = {thing.id for thing in level.objects if thing.monster}
    if any(thing.id in route.reached for thing in exits) if exits else monsters <= route.reached:
        return
    for thing in hard:
        in_the_way = thing.fixture == Fixture.DOOR or keys_in(thing) or deed_of(thing)
        if in_the_way and thing.id in route.reached and thing.id not in route.opened:
            fault = f"its dc is {thing.dc}, and a party that can't roll so high will never win."
            other_way = "a lever" if thing.secret else "its key or a lever"
            report.warn(places[thing.id], f"{fault} Lower it to {SURE_DC} or less, or put {other_way} within reach.")


def _check_party_sizes(level: Level, places: Mapping[int, str], report: Report) -> None:
    for_all = [thing for thing in level.objects if not thing.monster or thing.monster.party <= 1]
    needed = {lock.key for lock in level.objects if lock.locked and lock.dc is None}
    deeds_for_some = set(map(deed_of, level.objects)).difference(map(deed_of, for_all))
    rewards: dict[str, list[str]] = defaultdict(list)  # the keys that hang on each of those deeds
    for thing in for_all:
        if thing.fixture == Fixture.QUEST and (asked := deeds_asked(thing) & deeds_for_some):
            for deed in asked:
                rewards[deed] += keys_in(thing)
        else:
            needed.difference_update(keys_in(thing))
    for thing in level.objects:
        if thing.monster and (key := min(needed.intersection(keys_in(thing) + rewards[thing.deed]), default="")):
            gives = "holds" if key in keys_in(thing) else "must be defeated for"
            fault = f"it {gives} the key {quoted(key)}, but a party of fewer than {thing.monster.party} never meets it."
            report.warn(places[thing.id], f'{fault} Set its "party" to 1, or put the key elsewhere.')


def _check_room(level: Level, route: Route, places: Mapping[int, str], report: Report) -> None:
    solid = (thing for thing in level.objects if OBJECT_KINDS[thing.fixture].footprint in _SOLID)
    fixed = [thing.square for thing in solid if thing.id not in route.in_the_way]
    monsters = sum(thing.monster is not None and thing.id in route.reached for thing in level.objects)
    if not route.has_room(MOST_HEROES + monsters, fixed):
        start = next(thing for thing in level.objects if thing.fixture == Fixture.START)
        report.warn(places[start.id], f"there is no room for a party of {MOST_HEROES} and all else. Add more floor.")


def _locked_away(lock: MapObject, needed: str, where: str) -> str:
    return (
        f"it needs {needed}, which can't be reached while this {lock.fixture} is shut ({where}). "
        f'Move that to where the party can get at it, or give the {lock.fixture} a "dc" so that it can be picked.'
    )


def _never_given(lock: MapObject, source: MapObject, route: Route, places: Mapping[int, str]) -> str:
    if source.fixture == Fixture.PERSON:
        fault = "but people sell only gear. Make the key a quest's reward, or put it in a chest."
    elif source.target is None:
        fault = 'but nobody gives that quest. Set its "target" to a person.'
    elif not source.deed:
        fault = 'but that quest can never be done. Give it a "deed".'
    elif source.target not in route.reached:
        fault = "but that quest's giver can't be reached. Move them to where the party can get at them."
    else:
        deed = min(deeds_asked(source) - route.deeds)
        fault = (
            f"but that quest waits for the deed {quoted(deed)}, which can't be done while this {lock.fixture} is shut. "
            "Give the deed to a goal, monster or chest that the party can get at, and return from."
        )
    return f"it needs the key {quoted(lock.key)} from the {source.fixture} ({places[source.id]}), {fault}"


def _no_such_key(lock: MapObject, here: Collection[str]) -> str:
    match = nearest(lock.key, here) if len(here) <= 100 else None
    mend = f"Did you mean {quoted(match)}?" if match else f'Add an object of class "key" with key {quoted(lock.key)}.'
    elsewhere = "If it is on another map, check the series from its first, and see that the key can be had in time."
    return f"its key {quoted(lock.key)} is not on this map. {mend} {elsewhere}"
