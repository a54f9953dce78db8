"""Which of our pictures stands in for an adventure's gear and spells, until they have their own."""

from collections.abc import Callable, Iterable, Iterator

from game.defs.catalog import Catalog
from game.defs.gear import Gear, Slot
from game.defs.spells import Spell

IsDrawn = Callable[[str], bool]

_BY_SLOT = {
    Slot.BODY: "leather",
    Slot.SHIELD: "shield",
    Slot.OUTFIT: "clothing",
    Slot.TRINKET: "feather-charm",
    Slot.KNACK: "punch",
}


def stand_ins(catalog: Catalog, is_drawn: IsDrawn) -> dict[str, str]:
    """By the name of the picture that is lacking."""
    found: dict[str, str] = {}
    for book in catalog.books.values():
        for gear in book.gear.values():
            if catalog.adventure and gear.id in catalog.adventure.own_gear:
                for group in ("item", "held") if gear.slot is Slot.WEAPON and not gear.base else ("item",):
                    _add(found, f"{group}/{gear.id}", (f"{group}/{like}" for like in _gear_like(gear)), is_drawn)
        for spell in book.spells.values():
            _add(found, f"spell/{spell.id}", _spells_like(spell, book.spells.values()), is_drawn)
    return found


def _add(found: dict[str, str], name: str, likenesses: Iterable[str], is_drawn: IsDrawn) -> None:
    if not is_drawn(name) and (like := next(filter(is_drawn, likenesses), "")):
        found.setdefault(name, like)


def _gear_like(gear: Gear) -> Iterator[str]:
    yield gear.base
    yield gear.id.rpartition("-")[2]  # an "iron-key" or an "elven-bow" says what it is
    if gear.slot is Slot.WEAPON:
        shapes = {"bow": gear.missile, "dagger": gear.thrown, "polearm": gear.reach > 1, "greatsword": gear.two_handed}
        yield next((shape for shape, fits in shapes.items() if fits), "sword")
    uses = {
        "lantern": gear.light,
        "rope": gear.rope,
        "rations": gear.food,
        "wand": gear.charges > 1,
        "potion": gear.spell or gear.power,
        "garnet": gear.valuable,
    }
    yield _BY_SLOT.get(gear.slot) or next((like for like, fits in uses.items() if fits), "parcel")


def _spells_like(spell: Spell, spells: Iterable[Spell]) -> Iterator[str]:
    kin = [other for other in spells if other.family == spell.family or other.look == spell.look != "stars"]
    kin.sort(key=lambda other: (other.family != spell.family, other.look != spell.look))
    yield from (f"spell/{other.id}" for other in kin)
    yield "spell/custom"
