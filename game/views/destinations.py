"""The places on this level that are worth a walk. They come from the View, and so from what the party knows."""

from dataclasses import dataclass

from game.core.grid import Square, bearing, distance
from game.defs.level import Fixture
from game.views.records import ThingView, View

WAYS, SERVICES, LOOT, UNFINISHED, FOLK = GROUPS = (
    "Ways out",
    "People and places",
    "Loot",
    "Unfinished business",
    "Passers-by",
)
_NEWS = {"give": "Has work", "pay": "Has a reward"}


@dataclass(frozen=True, slots=True)
class Destination:
    thing: ThingView
    group: str
    whereabouts: str  # such as "12 squares north-east"
    note: str = ""  # why a person is worth the walk


def destinations(view: View, start: Square) -> list[Destination]:
    """Group by group, the nearest first."""
    found = [
        Destination(thing, group, whereabouts(start, thing.square), _NEWS.get(thing.news, thing.service.capitalize()))
        for thing in view.things
        if (group := _group(thing))
    ]
    return sorted(found, key=lambda one: (GROUPS.index(one.group), distance(start, one.thing.square), one.thing.id))


def whereabouts(start: Square, end: Square) -> str:
    gap = distance(start, end)
    if gap == 0:
        return "Here"
    unit = "square" if gap == 1 else "squares"
    return f"{gap} {unit} {bearing(start, end)}"


def _group(thing: ThingView) -> str:
    if thing.fixture == Fixture.EXIT:
        return WAYS
    if thing.fixture == Fixture.PERSON and not (thing.news or thing.service or thing.talks):
        return FOLK
    if thing.visit:
        return SERVICES
    if thing.changed:
        return ""
    if thing.fixture in (Fixture.CHEST, Fixture.ITEM, Fixture.KEY):
        return LOOT
    if thing.locked or thing.fixture in (Fixture.GOAL, Fixture.LEVER):
        return UNFINISHED
    return ""
