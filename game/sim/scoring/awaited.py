"""Which condition of a story something in the party's way waits for, and where that is to be had."""

from collections.abc import Callable, Iterable

from game.core.grid import Square
from game.defs.catalog import Catalog
from game.defs.conditions import ALL, HAS, Standing, Term, listed_in, terms_in
from game.defs.level import Fixture, MapObject
from game.maps.routes.story.talk import parts_of


def awaited(placed: MapObject, standing: Standing) -> Term | None:
    """What would have to hold for a door to open, for an exit to be there, or for anything else to go."""
    after, until = terms_in(placed.after), terms_in(placed.until)
    if placed.fixture == Fixture.EXIT:
        wanted = [*after, *map(_opposite, until)]
    else:
        wanted = [*after, *until] if placed.fixture == Fixture.DOOR else [*until, *map(_opposite, after)]
    return next((term for term in wanted if not standing.meets(term)), None)


def _opposite(term: Term) -> Term:
    return term._replace(negated=not term.negated)


def where_given(
    term: Term, objects: Iterable[tuple[str, MapObject]], catalog: Catalog, where: Callable[[str, Square], str]
) -> str:
    """A sentence, or nothing if no object is seen to give it."""
    if term.negated or term.kind not in ("", HAS):
        return ""
    for source, placed in objects:
        said = [part.brings for part in parts_of(catalog.dialogues.get(placed.dialogue, {}))]
        if any(term.name in (brings.gives if term.kind else listed_in(brings.deed)) for brings in said):
            return f"That comes of the conversation at {where(source, placed.square)}."
        if term.kind:
            loot = placed.monster.drops if placed.monster else [ware.partition("=")[0] for ware in placed.items]
            if term.name in loot or (placed.fixture == Fixture.KEY and term.name == f"key:{placed.key}"):
                return f"The {placed.fixture} at {where(source, placed.square)} has that."
        elif term.name.removeprefix(ALL) in listed_in(placed.deeds_given):
            return f"That is done at {where(source, placed.square)}."
    return ""
