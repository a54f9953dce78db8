"""Puts down the objects and triggers that a room's own legend lists, with their blanks filled in for the depth."""

from collections.abc import Callable
from functools import partial

from game.core.grid import Square
from game.defs.level import Fixture
from game.maps.generator import monsters, treasure
from game.maps.generator.floor_plan.designs import Placing, catalogue
from game.maps.generator.floor_plan.rooms import Room
from game.maps.generator.site import Site

_WARES_A_SHELF = 2
_OF_THE_GENERATOR = ("class", "picture", "share", "over", "wall")  # keys that are no Tiled properties


def place_legend(site: Site, room: Room) -> None:
    ids: dict[str, list[int]] = {}  # by letter
    first = len(site.pieces)
    for square, (letter, _) in list(room.cells.items()):
        for placing in room.design.legend.get(letter, ()):
            if placing.get("wall"):
                _wall_up(site, room, square)
            if "look" in placing:
                site.dress(placing["look"], square)
            elif placing["class"] == Fixture.TRIGGER:
                site.add_trigger([square], **_properties(site, room, placing))
            else:
                ids.setdefault(letter, []).append(_add(site, room, square, placing))
    for placing in room.design.triggers:
        squares = room.zone(placing["over"]) if "over" in placing else list(room.cells)
        site.add_trigger(squares, **_properties(site, room, placing))
    for piece in site.pieces[first:]:
        if letters := piece.properties.get("target"):
            targets = [one for letter in str(letters) for one in ids[letter]]
            piece.properties["target"] = targets[0] if len(targets) == 1 else ", ".join(map(str, targets))


def _wall_up(site: Site, room: Room, square: Square) -> None:
    """For a secret door, or a look that hangs on a wall."""
    room.cells.pop(square, None)
    site.floor.discard(square)
    site.open.discard(square)


def _add(site: Site, room: Room, square: Square, placing: Placing) -> int:
    fixture, properties = placing["class"], _properties(site, room, placing)
    if fixture == Fixture.MONSTER:
        band = {"band": _prefix(site, room), "scales": True}
        properties = monsters.regular(site, placing["kind"], placing.get("share", 1)) | band | properties
    elif fixture == Fixture.RELIQUARY:
        properties = treasure.reliquary_terms(site) | properties
    return site.add(fixture, square, placing.get("picture", 0), **properties)


def _prefix(site: Site, room: Room) -> str:
    """Deeds are never undone, so a room that is met again needs new ones."""
    return f"{room.design.id}-{site.depth}"


def _properties(site: Site, room: Room, placing: Placing) -> dict[str, object]:
    blanks = _Blanks(site, room)
    properties: dict[str, object] = {}
    for key, value in placing.items():
        if key not in _OF_THE_GENERATOR:
            filled = value.format_map(blanks) if isinstance(value, str) else value
            properties[key] = int(filled) if filled != value and filled.isdigit() else filled
    return properties


class _Blanks(dict[str, object]):
    """Each use of one is drawn afresh."""

    def __init__(self, site: Site, room: Room) -> None:
        loot, choice = catalogue().loot, site.random.choice
        self._makers: dict[str, Callable[[], object]] = {
            "here": partial(_prefix, site, room),
            "solved": lambda: f"solved-{_prefix(site, room)}",
            "key": lambda: site.key,
            "dc": partial(treasure.difficulty, site),
            "damage": partial(treasure.trap_damage, site),
            "scratch": lambda: f"{site.act + 1}d4",  # for harm that may come more than once
            "coins": partial(treasure.gold, site, 0.1),
            "gold": partial(treasure.gold, site, 0.3),
            "price": partial(treasure.gold, site, 0.6),
            "xp": lambda: min(site.depth, 100) * 3,
            "supplies": partial(choice, loot.supplies),
            "find": partial(choice, loot.finds),
            "prize": partial(treasure.prize, site),
            "weapon": partial(treasure.prize, site, "weapons"),
            "armour": partial(treasure.prize, site, "armour"),
            "magic": partial(treasure.prize, site, "magic"),
            "wares": partial(_wares, site),
        }

    def __missing__(self, name: str) -> object:
        return self._makers[name]()


def _wares(site: Site) -> str:
    loot = catalogue().loot
    shelves = (loot.weapons[site.act], loot.armour[site.act], loot.magic[site.act])
    return ", ".join([*loot.wares, *(one for shelf in shelves for one in site.random.sample(shelf, _WARES_A_SHELF))])
