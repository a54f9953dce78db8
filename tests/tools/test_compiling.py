"""CI doesn't compile, so these catch the mistakes that only a compiled game would show."""

import dataclasses
import importlib
import inspect
import pkgutil
from pathlib import Path

import pytest

import game
from tools.compiling.modules import hot_modules

ROOT = Path(game.__file__).parents[1]
HOT = {".".join(path.with_suffix("").parts): path for path in hot_modules(ROOT)}


def classes_of(name):
    return [
        one for _, one in inspect.getmembers(importlib.import_module(name), inspect.isclass) if one.__module__ == name
    ]


@pytest.mark.parametrize("name", ["game.core.dice", "game.engine.systems.loop", "game.rules.d20.contests"])
def test_the_hot_path_is_compiled(name):
    assert name in HOT


def test_what_is_checked_against_its_annotations_stays_plain():
    assert {game.Attack.__module__, game.Cast.__module__, game.Game.__module__}.isdisjoint(HOT)


def test_no_plain_class_inherits_from_a_compiled_one_that_does_not_allow_it():
    plain = {one.name for one in pkgutil.walk_packages(game.__path__, "game.")} - HOT.keys() - {"game.__main__"}
    bases = {base for name in plain for one in classes_of(name) for base in one.__bases__ if base.__module__ in HOT}
    assert [base for base in bases if "allow_interpreted_subclasses" not in inspect.getsource(base)] == []


def test_nothing_compiled_counts_on_cached_property():
    """Compiled, it is worked out afresh each time."""
    assert [name for name, path in HOT.items() if "cached_property" in (ROOT / path).read_text(encoding="utf-8")] == []


def test_no_compiled_dataclass_has_a_field_of_type_object():
    """The compiled module would fail as it is imported."""
    kinds = [one for name in HOT for one in classes_of(name) if dataclasses.is_dataclass(one)]
    assert [one for one in kinds if any(field.type in (object, "object") for field in dataclasses.fields(one))] == []
