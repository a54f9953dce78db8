"""The maps of an adventure that the party comes to by a spell, where no exit leads."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.defs.catalog import Catalog
from game.maps.checks.inspection import Inspection
from game.maps.checks.story.findings import Findings
from game.maps.diagnostics.problems import NO_START
from game.maps.files.finding import own_map

_PORTAL = "portal"


def check_maps_beyond_portals(findings: Findings, spare: Mapping[Path, Inspection]) -> set[Path]:
    """Tells their own problems, and returns their full paths. `spare` has the maps that no exit has led to."""
    arrivals = list(dict.fromkeys(_destinations(findings.catalog)))
    reached = list(arrivals)
    for path in reached:
        if inspection := spare.get(path):
            problems = (one for one in inspection.problems if path in arrivals or one.about != NO_START)
            findings.problems[findings.first] |= dict.fromkeys(problems)
            onward = dict.fromkeys(Path(thing.to) for thing in inspection.drawn if thing.to)
            reached += [other for other in onward if other not in reached]
    return set(reached)


def _destinations(catalog: Catalog) -> Iterator[Path]:
    assert catalog.adventure
    for book in (catalog.books[rules] for rules in catalog.adventure.rules):
        effects = [effect for spell in book.spells.values() for effect in spell.effects]
        effects += [effect for gear in book.gear.values() if gear.power for effect in gear.power.effects]
        for effect in effects:
            if effect.do == _PORTAL and (path := own_map(effect.detail, catalog)):
                yield path.resolve()
