"""The ids that a maker may name, for an editor to offer."""

from game.content.media import pictures, sounds, tunes
from game.defs.catalog import Catalog
from game.defs.surfaces import COALS
from game.engine.ecs.components.creatures import EVERY_CONDITION


def known_ids(catalog: Catalog) -> dict[str, list[str]]:
    """By what they are the ids of."""
    books = catalog.books.values()
    found = {
        "monster": set(catalog.bestiary),
        "trait": set(catalog.traits),
        "status": {*map(str, EVERY_CONDITION), *catalog.traits},
        "behaviour": set(catalog.behaviours),
        "stunt": set(catalog.stunts),
        "vessel": catalog.vessels.keys() - {COALS},
        "item": catalog.gear_ids,
        "spell": catalog.spell_ids,
        "talent": {talent for book in books for talent in book.talents},
        "relic": set(catalog.relics),
        "surface": {name for name, surface in catalog.surfaces.items() if not surface.deadly},
        "build": {build for book in books for build in book.builds},
        "party": {party for book in books for party in book.parties},
        "dialogue": set(catalog.dialogues),
        "folk-sprite": pictures("folk", catalog),
        "monster-sprite": pictures("monster", catalog),
        "music": tunes(catalog),
        "sound": sounds(catalog),
    }
    return {what: sorted(ids) for what, ids in found.items()}
