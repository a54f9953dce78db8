"""A whole game as one versioned JSON snapshot."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.campaign.travel import Visited
from game.content.rulesets import load_ruleset
from game.engine.components import Fog
from game.engine.dice import Dice
from game.engine.errors import InputError
from game.engine.level import Level
from game.engine.loop import install_systems
from game.engine.outlook import refresh_outlook
from game.engine.ruleset import Brain
from game.engine.snapshot import adapter, freeze, restore, thaw
from game.engine.world import World

FORMAT, VERSION = "starvault-save", 1


@dataclass(slots=True)
class Journey:
    """All of a game's state."""

    world: World
    seed: int
    stock: int | None = None
    visited: dict[str, Visited] = field(default_factory=dict)


def snapshot(journey: Journey) -> dict[str, Any]:
    world = journey.world
    with world:
        entities = [freeze(parts) for parts in world.everything().values()]
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": world.rules.id,
        "seed": journey.seed,
        "stock": journey.stock,
        "dice": world.dice.generator.getstate()[1],
        "level": adapter(Level).dump_python(world.level, mode="json"),
        "entities": entities,
        "visited": [
            {
                "level": adapter(Level).dump_python(left.level, mode="json"),
                "fog": adapter(Fog).dump_python(left.fog, mode="json"),
                "entities": [freeze(parts) for parts in left.entities],
            }
            for left in journey.visited.values()
        ],
    }


def write_save(journey: Journey, path: Path) -> None:
    """The old file stays whole until the new one is safely on the disk."""
    text, draft = json.dumps(snapshot(journey)), path.with_name(f"{path.name}.part")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: can't save here ({error.strerror}). Choose another place.") from None


def read_save(path: Path, brain: Brain) -> Journey:
    try:
        data = json.loads(path.read_text(encoding="utf-8-sig"))
        if data["format"] != FORMAT:
            raise ValueError
        if data["version"] > VERSION:
            raise InputError(f"{path}: a newer Starvault wrote this save. Update the game to open it.")
        return _revive(data, brain)
    except OSError as error:
        raise InputError(f"{path}: can't read the file ({error.strerror}). Check the path.") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path}: this is not a Starvault save, or it is damaged. Try an earlier one.") from None


def _revive(data: dict[str, Any], brain: Brain) -> Journey:
    rules, dice = load_ruleset(data["rules"]), Dice(0)
    dice.generator.setstate((3, tuple(data["dice"]), None))
    root, *entities = map(thaw, data["entities"])
    world = World(adapter(Level).validate_python(data["level"]), rules, brain, dice, root)
    with world:
        install_systems()
        restore(world, entities)
        refresh_outlook(world)
        world.stale = False
    visited = [
        Visited(
            adapter(Level).validate_python(left["level"]),
            adapter(Fog).validate_python(left["fog"]),
            [*map(thaw, left["entities"])],
        )
        for left in data["visited"]
    ]
    return Journey(world, data["seed"], data["stock"], {left.level.source: left for left in visited})
