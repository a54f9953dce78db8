"""Checks that a map can be finished."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace

from game.engine.errors import nearest
from game.engine.forms import MOST_HEROES
from game.engine.level import FURNITURE, Fixture, Level, MapObject, Terrain
from game.maps.problems import Report, quoted
from game.maps.routes import ORNAMENTS, Route, keys_in

_NO_WAY = "can't be reached from the start. Open a way to it, or move it."
_SURE_DC = 20  # a hero with no skill and no pool dice can roll this, given time
_SOLID = FURNITURE | {Fixture.DOOR, Fixture.BOULDER}


def check_routes(level: Level, places: Mapping[int, str], carried: Collection[str] | None, report: Report) -> Route:
    """`carried` holds the keys from earlier maps. With None, any key that is not on this map may have been."""
    here = {key: thing for thing in level.objects for key in keys_in(thing)}
    locks = [thing for thing in level.objects if thing.locked and thing.key and thing.key not in here]
    brought = {lock.key for lock in locks if carried is None or lock.key in carried}
    on_foot = route = Route(level, brought)
    exits = [thing for thing in level.objects if thing.fixture is Fixture.EXIT]
    onward = [thing for thing in exits if not thing.back] or exits
    stuck = bool(onward) and not any(thing.id in route.reached for thing in onward)
    if not stuck and any(Terrain.PIT in row for row in level.rows):
        # Every party must get to the exit, but the rest may be there for those who fly.
        route = Route(
            replace(level, rows=tuple(row.replace(Terrain.PIT, Terrain.FLOOR) for row in level.rows)), brought
        )

    levers = {target: thing for thing in level.objects for target in thing.works}
    for lock in level.objects:
        if lock.id in route.reached and lock.id not in route.opened:
            if lock.key in here:
                needed = f"the key {quoted(lock.key)}"
                report.error(places[lock.id], _locked_away(lock, needed, places[here[lock.key].id]))
            elif lock.id in levers:
                text = _locked_away(lock, "its lever", places[levers[lock.id].id])
                report.add("error" if stuck else "warning", places[lock.id], text)
    for lock in locks:
        if lock.key not in (carried or ()):
            fatal = stuck and lock.fixture is Fixture.DOOR and lock.id not in route.opened
            report.add("error" if fatal else "warning", places[lock.id], _no_such_key(lock, here))

    on_square = defaultdict(list)
    for thing in level.objects:
        on_square[thing.square].append(thing)
    for thing in level.objects:
        if thing.id in on_foot.in_the_way:
            beneath = next((other for other in on_square[thing.square] if other is not thing), None)
            where = f"on the {beneath.fixture} object {beneath.id}" if beneath else "in the only way through"
            report.warn(places[thing.id], f"it stands {where}, so the party will squeeze past it. Move it aside.")
        elif thing.id not in route.reached and thing.fixture not in ORNAMENTS:
            if stuck and thing.fixture is Fixture.EXIT:
                report.error(places[thing.id], f"this exit {_NO_WAY}")
            elif not stuck:
                cost = " With no exit, the party must defeat it to win." if thing.monster and not exits else ""
                report.warn(places[thing.id], f"it {_NO_WAY}{cost}")
    if not report.failed:  # else these may be only echoes of an error
        if not exits and not any(thing.fixture is Fixture.MONSTER for thing in level.objects):
            report.warn("", 'it has no exit and no monster, so there is nothing to win. Add an object of class "exit".')
        _check_party_sizes(level, on_foot, places, report)
        _check_difficulties(level, brought, onward, places, report)
    return on_foot


def _check_difficulties(
    level: Level, keys: Collection[str], exits: Collection[MapObject], places: Mapping[int, str], report: Report
) -> None:
    """No DC is past every party, but the way to win should be open to all."""
    hard = [one for one in level.objects if (one.locked or one.secret) and (one.dc or 0) > _SURE_DC]
    if not hard:
        return
    route = Route(level, keys, _SURE_DC)
    monsters = {thing.id for thing in level.objects if thing.monster}
    if any(thing.id in route.reached for thing in exits) if exits else monsters <= route.reached:
        return
    for thing in hard:
        in_the_way = thing.fixture is Fixture.DOOR or keys_in(thing)
        if in_the_way and thing.id in route.reached and thing.id not in route.opened:
            fault = f"its dc is {thing.dc}, and a party that can't roll so high will never win."
            other_way = "a lever" if thing.secret else "its key or a lever"
            report.warn(places[thing.id], f"{fault} Lower it to {_SURE_DC} or less, or put {other_way} within reach.")


def _check_party_sizes(level: Level, route: Route, places: Mapping[int, str], report: Report) -> None:
    for_all = [thing for thing in level.objects if not thing.monster or thing.monster.party <= 1]
    needed = {lock.key for lock in level.objects if lock.locked and lock.dc is None}
    needed.difference_update(*map(keys_in, for_all))
    for thing in level.objects:
        if thing.monster and (key := min(needed.intersection(keys_in(thing)), default="")):
            fault = f"it holds the key {quoted(key)}, but a party of fewer than {thing.monster.party} never meets it."
            report.warn(places[thing.id], f'{fault} Set its "party" to 1, or put the key elsewhere.')

    fixed = [thing.square for thing in level.objects if thing.fixture in _SOLID and thing.id not in route.in_the_way]
    monsters = sum(thing.monster is not None and thing.id in route.reached for thing in level.objects)
    if not route.has_room(MOST_HEROES + monsters, fixed):
        start = next(thing for thing in level.objects if thing.fixture is Fixture.START)
        report.warn(places[start.id], f"there is no room for a party of {MOST_HEROES} and all else. Add more floor.")


def _locked_away(lock: MapObject, needed: str, where: str) -> str:
    return (
        f"it needs {needed}, which can't be reached while this {lock.fixture} is shut ({where}). "
        f'Move that to where the party can get at it, or give the {lock.fixture} a "dc" so that it can be picked.'
    )


def _no_such_key(lock: MapObject, here: Collection[str]) -> str:
    match = nearest(lock.key, here) if len(here) <= 100 else None
    mend = f"Did you mean {quoted(match)}?" if match else f'Add an object of class "key" with key {quoted(lock.key)}.'
    return f"its key {quoted(lock.key)} is not on this map. {mend} If it is on an earlier map, check that map instead."
