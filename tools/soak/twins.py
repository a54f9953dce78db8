"""Two games take the same actions. One is saved and loaded at random, and must stay in step with the other."""

import json
import tempfile
from pathlib import Path
from typing import Any

from game.saves.snapshot import snapshot
from game.session.game import Game
from tools.soak.actions import choices
from tools.soak.dabbler import Dabbler
from tools.soak.openings import Opening
from tools.soak.verdict import Broken, Tally, demand, noting

RELOADS = 0.04


def play(seed: int, tally: Tally) -> None:
    opening, dabbler = Opening.of(seed), Dabbler(seed)
    tally["games"] += 1
    with noting(opening), tempfile.TemporaryDirectory() as folder:
        game, twin, path = opening.start(), opening.start(), Path(folder, "twin.json")
        for action in choices(game, opening, dabbler, tally):
            with noting(f"At {action!r}"):
                if dabbler.chance.random() < RELOADS:
                    twin.save(path)
                    twin = Game.load(path)
                    tally["loads"] += 1
                    _compare(game, twin)
                    demand(game.view() == twin.view(), "A loaded game looks different.")
                ours, theirs = game.perform(action), twin.perform(action)
                first = next(((one, other) for one, other in zip(ours, theirs, strict=False) if one != other), None)
                demand(ours == theirs, "The twins' events differ.", first)
        _compare(game, twin)


def _compare(game: Game, twin: Game) -> None:
    if game.digest() != twin.digest():
        ours, theirs = (snapshot(each.journey) for each in (game, twin))
        part = next(name for name in ours if ours[name] != theirs[name])
        raise Broken("The twins' digests differ.", _first_difference(json.loads(ours[part]), json.loads(theirs[part])))


def _first_difference(ours: Any, theirs: Any, place: str = "") -> tuple[str, Any, Any]:
    if isinstance(ours, list) and isinstance(theirs, list):
        ours, theirs = dict(enumerate(ours)), dict(enumerate(theirs))
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key in ours | theirs:
            if ours.get(key) != theirs.get(key):
                return _first_difference(ours.get(key), theirs.get(key), f"{place}/{key}")
    return place, ours, theirs
