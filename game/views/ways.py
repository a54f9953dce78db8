"""The ways on from a depth of the endless vault, each with its danger and its reward."""

from functools import lru_cache

from game.core.grid import Square
from game.defs.catalog import Catalog
from game.defs.level import Fixture
from game.engine.ecs.components.things import Exit, Thing
from game.engine.ecs.world import World
from game.maps.generator.addresses import address_of
from game.maps.generator.tables import ACT, LAST_DEPTH, tables, together
from game.maps.generator.ways import Way, elite_name, way_at
from game.views.records import WayView

_OUT = "There is no danger. The run ends here, and it is won."
_UNMARKED = "The sign has been chiselled off."


def way_views(world: World) -> tuple[WayView, ...]:
    if world.party.vault is None:
        return ()
    exits = [(entity, world.get(entity, Thing)) for entity, _ in world.every(Exit)]
    if not any(thing.seen for _, thing in exits):
        return ()
    return tuple(view for entity, thing in exits if (view := way_view(world, entity, thing)))


def way_view(world: World, entity: int, thing: Thing) -> WayView | None:
    if world.party.vault is None or thing.fixture != Fixture.EXIT:
        return None
    return _view(entity, world.square_of(entity), world.get(entity, Exit).to, world.rules.catalog)


@lru_cache(maxsize=16)
def _view(entity: int, square: Square, to: str, catalog: Catalog) -> WayView:
    address = address_of(to)
    if address is None:
        return WayView(entity, square, "out", "The way out", "The open air", _OUT, "The stars.", 0, "icon/way-out")
    if together(address.challenges).unmarked:
        title = f"Depth {address.depth}"
        return WayView(entity, square, "unmarked", "Unmarked stairs", title, _UNMARKED, "Who knows?", 0, "thing/exit")
    way = way_at(address)
    stop, kinds = tables().stops[way.kind], [kind for name in way.groups for kind in tables().groups[name].kinds[:2]]
    risk, icon = max(stop.risk, 2 if way.elite else 1), f"icon/way-{way.kind}"
    if way.boss:
        icon = f"monster/{catalog.bestiary[way.boss].sprite}"
        kinds = list(tables().bosses[way.boss].guards[(min(address.depth, LAST_DEPTH) - 1) // ACT])
    foes = tuple(f"monster/{catalog.bestiary[kind].sprite}" for kind in kinds)
    return WayView(
        entity, square, way.kind, stop.label, way.title, _danger(way, catalog), stop.reward, risk, icon, foes
    )


def _danger(way: Way, catalog: Catalog) -> str:
    elite = catalog.traits[way.elite] if way.elite else None
    if way.boss:
        words = f"{catalog.bestiary[way.boss].name}. {tables().bosses[way.boss].warning}"
        return f"{words}\n{elite.name}: {elite.text}" if elite else words
    first, last = (tables().groups[name] for name in way.groups)
    words = f"First {first.name}. Then {last.name}."
    if elite:
        leader = elite_name(catalog.bestiary[last.kinds[0]].name, elite.name)
        return f"{words}\n{leader}: {elite.text}"
    return words
