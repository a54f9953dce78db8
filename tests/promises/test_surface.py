from dataclasses import make_dataclass
from inspect import isclass
from typing import get_args, get_type_hints

import pytest
from promises import surface

import game


@pytest.mark.parametrize(
    "path", sorted(surface.HERE.glob("*/*.txt")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
def test_nothing_that_was_released_is_gone_or_changed(path):
    released = path.read_text(encoding="utf-8").splitlines()
    assert released
    assert surface.breaks(released, getattr(surface, path.stem)()) == []


@pytest.mark.parametrize(
    ("later", "broken"),
    [
        ([("mover", int), ("how", str, "walk"), ("speed", int, 1)], False),
        ([("mover", int, 0), ("how", str, "walk")], False),
        ([("mover", int)], True),
        ([("walker", int), ("how", str, "walk")], True),
        ([("mover", str), ("how", str, "walk")], True),
        ([("mover", int), ("how", str, "run")], True),
        ([("mover", int), ("how", str)], True),
        ([("mover", int), ("speed", int, 1), ("how", str, "walk")], True),
    ],
)
def test_the_listing_allows_additions_and_nothing_else(later, broken, monkeypatch):
    def listing(fields):
        monkeypatch.setattr(game, "__all__", ["Moved"])
        monkeypatch.setattr(game, "Moved", make_dataclass("Moved", fields))
        return list(surface.api())

    assert bool(surface.breaks(listing([("mover", int), ("how", str, "walk")]), listing(later))) == broken


def classes_in(hint):
    parts = hint if isinstance(hint, list) else get_args(hint)
    return {hint} if isclass(hint) else {kind for part in parts for kind in classes_in(part)}


def test_whatever_the_api_takes_or_gives_is_exported():
    exported = [getattr(game, name) for name in game.__all__ if name != "Square"]
    methods = [member for kind in filter(isclass, exported) for member in surface.members(kind).values()]
    functions = [getattr(each, "fget", getattr(each, "__func__", each)) for each in methods]
    hints = [hint for each in exported + functions for hint in get_type_hints(each).values()]
    ours = {kind for kind in classes_in(hints) if kind.__module__.startswith("game.")}
    assert {kind.__name__ for kind in ours.difference(exported)} == {"Catalog", "HeroEntry", "Level", "Scenery"}
