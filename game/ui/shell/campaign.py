"""The campaign is built as an adventure, but the window presents it as the game itself."""

from functools import lru_cache
from pathlib import Path

from game.content.adventures.finding import shipped_adventures
from game.defs.adventures import Adventure
from game.defs.catalog import Catalog
from game.maps.files.finding import CAMPAIGN


def named_adventure(catalog: Catalog) -> Adventure | None:
    """The adventure that the player knows as one: any but the campaign."""
    adventure = catalog.adventure
    return None if adventure and is_the_campaign(adventure.folder) else adventure


@lru_cache(maxsize=32)
def is_the_campaign(place: Path) -> bool:
    """A maker's copy of it is an adventure like any other."""
    ours = shipped_adventures().get(CAMPAIGN)
    return ours is not None and place.resolve() == ours.resolve()
