"""The loaders, with the shipped catalog already handed in, or else that of the adventure which a map is in."""

from game.content import encounters, monsters, parties, rulesets
from game.content.adventures.finding import catalog_around
from game.content.catalog import read_catalog, shipped_catalog
from game.content.toml_files import read_toml
from game.maps import loading, stocking
from game.maps.checks import linked_maps
from game.session import origin

CATALOG = shipped_catalog()


def load_ruleset(name):
    return rulesets.load_ruleset(name, CATALOG)


def build_monster(properties):
    return monsters.build_monster(properties, CATALOG)


def ready_parties(rules):
    return parties.ready_parties(load_ruleset(rules))


def find_party(party, rules):
    return parties.find_party(party, load_ruleset(rules))


def read_party(path, rules):
    return parties.read_party(path, load_ruleset(rules))


def read_encounter(path, *args, **options):
    return encounters.read_encounter(path, CATALOG, *args, **options)


def read_level(source, *args):
    return origin.read_level(source, origin.catalog_for(source), *args)


def load_level(path, *args):
    return loading.load_level(path, catalog_around(path), *args)


def inspect_map(path, *args):
    return loading.inspect_map(path, catalog_around(path), *args)


def map_files(path, *args):
    return loading.map_files(path, CATALOG, *args)


def linked(firsts, *args):
    return linked_maps.LinkedMaps(firsts, CATALOG, *args)


def stock(level, depth, seed):
    return stocking.stock(level, depth, seed, CATALOG)


def catalog_with(folder, files):
    """A second catalog: the shipped one, with these files' texts laid over it."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return read_catalog({name: (folder / name, read_toml(folder / name)) for name in files}, None)
