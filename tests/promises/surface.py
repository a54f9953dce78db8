"""Everything that a release promises to keep, as lines that later releases may add to but never take from.

`python tests/promises/surface.py` writes them to the folder of the version in pyproject.toml. Run it for a release.
"""

import inspect
import re
import tomllib
from dataclasses import fields, is_dataclass
from enum import Enum
from pathlib import Path
from types import UnionType
from typing import get_args, get_type_hints

import typer
from support.shipped import CATALOG, load_ruleset, ready_parties

import game
from game.cli import app
from game.content.catalog import shipped_catalog
from game.content.encounters import EncounterFile, MonsterGroup
from game.content.media import pictures
from game.content.parties import PartyFile
from game.content.rulesets import ruleset_ids
from game.core.grid import Terrain
from game.defs.level import Service
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.files.finding import shipped_maps
from game.maps.level.classes import keys_of, layer_names
from game.maps.level.vocabulary import MAP_KEYS

HERE = Path(__file__).parent
# docs/api.md names these as internal.
INTERNAL = {
    "Game.foresee",
    "Game.world",
    "Game.journey",
    "Game.history",
    "Game.resumed",
    "Game.from_origin",
    "Game.only_looked_at",
    "Game.start(atlas)",
    "Game.start(catalog)",
    "Game.load(catalog)",
    "Game.drawn(catalog)",
    "View.scenery",
    "Report.of",
    "Combatant.of",
    "Comparison.of",
}
NEEDED = " is required"
_DEED = re.compile(r'name="deed" value="([^"]+)"')  # a saved quest may wait for one on a level not yet entered


def api():
    for name in game.__all__:
        value = getattr(game, name)
        yield f"{name} is exported"
        if inspect.isfunction(value):
            yield from _function(name, value)
        elif inspect.isclass(value):
            yield from _class(name, value)
    for name, command in typer.main.get_command(app).commands.items():
        yield from _command(f"starvault {name}", command)


def members(kind):
    """The public methods and properties that the game gives a class."""
    own = {name: value for name, value in vars(kind).items() if not name.startswith("_")}
    return {
        name: value
        for name, value in own.items()
        if (inspect.isfunction(value) or isinstance(value, classmethod | property))
        and f"{kind.__name__}.{name}" not in INTERNAL
    }


def _class(name, kind):
    yield from (f"{name} derives from {base.__name__}" for base in kind.__mro__[1:-1])
    if issubclass(kind, Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
    elif issubclass(kind, tuple):  # programs unpack these, so even one more field would break them
        yield f"{name} has {len(kind._fields)} fields"
        yield from _parameters(name, kind, get_type_hints(kind), exact=True)
    elif is_dataclass(kind):
        yield from [f"{name} is frozen"] * kind.__dataclass_params__.frozen
        yield from _parameters(name, kind, get_type_hints(kind), exact=not issubclass(kind, game.Action))
        assert [field.name for field in fields(kind) if not field.init] == []
    for member, value in members(kind).items():
        if isinstance(value, property):
            yield f"{name}.{member} is {_worded(get_type_hints(value.fget)['return'])}"
        else:
            yield from _function(f"{name}.{member}", getattr(kind, member))


def _function(name, function):
    hints = get_type_hints(function)
    yield f"{name}() returns {_worded(hints['return'])}"
    yield from _parameters(name, function, hints, exact=False)


def _parameters(owner, function, hints, exact):
    """What a program reads must keep its type. What it only passes may take more."""
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for position, each in enumerate(parameters):
        name, hint = f"{owner}({each.name})", hints[each.name]
        if name in INTERNAL or f"{owner}.{each.name}" in INTERNAL:
            continue
        if each.kind is each.POSITIONAL_OR_KEYWORD:
            yield f"{name} is at {position}"
        if exact:
            yield f"{name} is {_worded(hint)}"
        else:
            parts = map(_worded, get_args(hint) if isinstance(hint, UnionType) else [hint])
            yield from (f"{name} takes {part}" for part in parts if "HeroEntry" not in part)
        if each.kind is not each.VAR_KEYWORD:
            yield name + NEEDED if each.default is each.empty else f"{name} defaults to {each.default!r}"


def _worded(hint):
    """Without modules, so that a class may move. A type variable stands for the first type that it took."""
    if variables := getattr(hint, "__parameters__", ()):
        hint = hint[tuple(variable.__constraints__[0] for variable in variables)]
    return re.sub(r"(?:\w+\.)+(?=\w)", "", hint.__name__ if inspect.isclass(hint) else str(hint))


def _command(name, command):
    yield f"{name} is a command"
    for position, each in enumerate(command.params):
        for word in each.opts if each.param_type_name == "option" else [f"argument {position}"]:
            takes = "nothing" if getattr(each, "is_flag", False) else "many" if each.nargs < 0 else "a value"
            yield f"{name} ({word}) takes {takes}"
            yield f"{name} ({word})" + (NEEDED if each.required else f" defaults to {each.default!r}")


def names():
    """What saves, maps, encounters and parties refer to."""
    groups = {
        "level": shipped_maps(),
        "deed": {deed for path in shipped_maps().values() for deed in _DEED.findall(path.read_text("utf-8"))},
        "behaviour": CATALOG.behaviours,
        "person's sprite": pictures("folk", shipped_catalog()),
        "service": Service,
        "terrain": [terrain.name.lower() for terrain in Terrain],
        "layer": layer_names(),
        "map property": MAP_KEYS,
        **{f"{fixture} property": keys_of(fixture) for fixture in OBJECT_KINDS},
        "party key": PartyFile.model_fields,
        "encounter key": EncounterFile.model_fields,
        "monster key": MonsterGroup.model_fields,
    }
    for rules in map(load_ruleset, ruleset_ids()):
        book = rules.book
        groups |= {"kind": rules.catalog.bestiary, "trait": book.traits}
        groups[f"{rules.id} loot"] = {*book.gear, *book.stand_ins}
        groups[f"{rules.id} gear"] = book.gear
        groups[f"{rules.id} spell"] = book.spells
        groups[f"{rules.id} species"] = book.tables.get("species", ())
        groups[f"{rules.id} party"] = [party.id for party in ready_parties(rules.id)]
        groups[f"{rules.id} hero key"] = rules.making.hero_entry.model_fields
    return [f"{group}: {name}" for group, found in groups.items() for name in sorted(found)]


def breaks(released, current):
    """What is gone or changed, and what a released function, class or command newly demands."""
    released, current = set(released), set(current)
    owners = {line.partition("(")[0] for line in released} | {line.partition(" is ")[0] for line in released}
    gone = {f"no longer true: {line}" for line in released - current if not line.endswith(NEEDED)}
    new = {line for line in current - released if line.endswith(NEEDED) and line.partition("(")[0] in owners}
    return sorted(gone | {f"new demand: {line}" for line in new})


if __name__ == "__main__":
    folder = HERE / tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    folder.mkdir(exist_ok=True)
    for listing in (api, names):
        path, lines = folder / f"{listing.__name__}.txt", list(listing())
        if path.exists() and (broken := breaks(path.read_text("utf-8").splitlines(), lines)):
            raise SystemExit("\n".join([f"{path} is a promise, and this would break it:", *broken]))
        path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
