"""Generated levels, ready to play with no file."""

from game.content.catalog import shipped_catalog
from game.content.files import shipped
from game.defs.level import Level
from game.maps.checks.inspection import Inspection, inspect_parts, with_routes
from game.maps.generator.addresses import Address
from game.maps.generator.building import Size, build
from game.maps.generator.document import as_document
from game.maps.generator.site import Site


def generate_level(address: Address, size: Size | None = None) -> Level:
    """The level that `starvault generate` would write. Reaching any of its exits wins."""
    return inspect_site(build(address, size)).playable()


def inspect_site(site: Site) -> Inspection:
    """Reads and checks the map as if it were saved among the shipped levels."""
    document = as_document(site, "tilesets")
    return with_routes(inspect_parts(shipped("levels") / "generated", shipped_catalog(), document), ())
