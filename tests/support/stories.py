"""Checks an adventure without rating its fights."""

from game.content.parties import find_party
from game.content.rulesets import load_ruleset
from game.maps.checks.linked_maps import LinkedMaps
from game.maps.files.finding import catalog_of_map, find_map


def linked(place, parties=None):
    catalog = catalog_of_map(place)
    heroes = {rules: find_party(party, load_ruleset(rules, catalog)) for rules, party in (parties or {}).items()}
    return LinkedMaps([find_map(place)], catalog, heroes=heroes)


def problems(place):
    """Each as "error: ..." or "warning: ...", with paths from the folder."""
    maps, folder = linked(place), place if place.is_dir() else place.parent
    found = (problem for inspection in maps.chain(maps.beginnings[0]) for problem in inspection.problems)
    return [f"{one.level}: {one.message}".replace("\\", "/").replace(f"{folder.as_posix()}/", "") for one in found]
