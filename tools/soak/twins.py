"""Two games take the same actions. One is saved and loaded at random, and must stay in step with the other."""

import json
import tempfile
from pathlib import Path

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
        ours, theirs = (json.loads(snapshot(each.journey)["entities"]) for each in (game, twin))
        parts = [(one[k], other.get(k)) for one, other in zip(ours, theirs, strict=False) for k in one]
        raise Broken("The twins' digests differ.", next((pair for pair in parts if pair[0] != pair[1]), None))
