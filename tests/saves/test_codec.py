"""Every field of every component goes through JSON and back. These fail when one is added that the codec lacks."""

import importlib
import inspect
import itertools
import json
import pkgutil
from collections.abc import Sequence
from dataclasses import is_dataclass
from enum import Enum
from types import UnionType
from typing import Literal, get_args, get_origin, get_type_hints

import pytest
from support.shipped import load_ruleset

from game.content.rulesets import ruleset_ids
from game.defs.level import Level
from game.engine.ecs import components
from game.engine.ecs.components.common import Identity, Position, Unsaved
from game.engine.ecs.components.creatures import Mind
from game.engine.ecs.components.game import Fight, Fog, Party, Progress
from game.saves.codec import game, levels, summary
from game.saves.codec.entities import PARTS, read_entity, write_entity
from game.saves.files import as_json
from game.saves.schema.entities import EntityRecord
from game.saves.schema.file import SaveRecord
from game.saves.summary import Summary
from game.ui.saving.screen_memory import ScreenMemory, read_memory, write_memory

D20 = load_ruleset("d20")
numbers = itertools.count(1000)


def filled(kind, flag):
    """A value in which no two numbers or texts are alike, and none is a default. Every switch is set to `flag`."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return filled(inner[0], flag)
    if origin is Literal:
        return inner[-1]
    if origin is dict:
        return {filled(inner[0], flag): filled(inner[1], flag)}
    if origin is Sequence:
        return [filled(inner[0], flag)]
    if origin:
        return origin(filled(each, flag) for each in inner if each is not ...)
    if is_dataclass(kind) or issubclass(kind, tuple):
        given = inspect.signature(kind).parameters
        hints = {name: hint for name, hint in get_type_hints(kind).items() if (kind, name) != (Level, "parties")}
        return kind(**{name: filled(hint, flag) for name, hint in hints.items() if name in given})
    if issubclass(kind, Enum):
        return list(kind)[-1]
    if kind is float:
        return next(numbers)  # a whole number is allowed, and must be written as it will be read
    return flag if kind is bool else kind(next(numbers))


def classes_in(kind):
    """The class, and all those that its fields hold."""
    inner = get_type_hints(kind).values() if is_dataclass(kind) else get_args(kind)
    return {kind}.union(*map(classes_in, inner))


def through_json(record):
    return type(record).read(json.loads(as_json(record)))


def reloaded(parts, rules=D20):
    record = write_entity(parts, rules)
    again = read_entity(through_json(record), rules)
    assert as_json(write_entity(again, rules)) == as_json(record)
    return {type(part): part for part in again}


def somebody():
    return [Identity(1, "Somebody"), Position((2, 3))]


def test_every_component_is_saved_or_marked_as_unsaved():
    names = [module.name for module in pkgutil.walk_packages(components.__path__, f"{components.__name__}.")]
    declared = {
        kind
        for name in names
        for kind in vars(importlib.import_module(name)).values()
        if is_dataclass(kind) and kind.__module__ == name and not issubclass(kind, Unsaved)
    }
    carried = set().union(*map(classes_in, [*PARTS, Party, Progress, Fight, Fog]))
    assert Mind in declared
    assert declared - carried == set()


def test_an_unknown_component_stops_a_save_unless_it_is_marked():
    class Hunger:
        pass

    class Scratch(Unsaved):
        pass

    with pytest.raises(KeyError, match="Hunger"):
        write_entity([*somebody(), Hunger()], D20)
    assert set(reloaded([*somebody(), Scratch()])) == {Identity, Position}


@pytest.mark.parametrize("flag", [True, False])
@pytest.mark.parametrize("kind", PARTS)
def test_every_field_of_an_entitys_components_is_carried(kind, flag):
    component = filled(kind, flag)
    assert reloaded([*somebody(), component])[kind] == component


@pytest.mark.parametrize("flag", [True, False])
@pytest.mark.parametrize("rules", [*map(load_ruleset, ruleset_ids())], ids=ruleset_ids())
def test_every_field_of_a_sheet_is_carried(rules, flag):
    sheet = filled(rules.making.sheet_type, flag)
    assert reloaded([*somebody(), sheet], rules)[rules.making.sheet_type] == sheet


@pytest.mark.parametrize("flag", [True, False])
@pytest.mark.parametrize(
    ("kind", "write", "read"),
    [
        (Party, game.write_party, game.read_party),
        (Progress, game.write_progress, game.read_progress),
        (Fight, game.write_fight, game.read_fight),
        (Fog, game.write_fog, game.read_fog),
        (Level, levels.write_level, levels.read_level),
        (Summary, summary.write_summary, summary.read_summary),
        (ScreenMemory, write_memory, read_memory),
    ],
)
def test_every_field_of_the_other_parts_is_carried(kind, write, read, flag):
    part = filled(kind, flag)
    if kind is Party:
        part.difficulty = "hard"  # an unknown one is refused
    again = read(through_json(write(part)))
    assert again == part
    assert as_json(write(again)) == as_json(write(part))


def test_every_record_refuses_unknown_keys():
    records = [kind for kind in classes_in(SaveRecord) if is_dataclass(kind)]
    assert EntityRecord in records
    for kind in records:
        with pytest.raises(ValueError, match="stranger\n  Unexpected keyword"):
            kind.read({"stranger": 1})
