"""A whole game as one versioned JSON snapshot."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.content.rulesets import load_ruleset, ruleset_ids
from game.core.dice import Dice
from game.core.errors import InputError
from game.defs.level import Level
from game.engine.ecs.brain import Brain
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.game import Fog
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Look
from game.engine.objects.masks import fit_masks
from game.engine.senses.party_sight import refresh_outlook
from game.engine.story.journey import Journey, Visited
from game.engine.systems.choices import legal_actions
from game.engine.systems.loop import install_systems
from game.saves.files import holds_something_else, joined, portable, read_whole, reading, seal, write_whole
from game.saves.moved_maps import follow_moved_maps
from game.saves.snapshot import adapter, freeze, restore, thaw
from game.views.level import view_of


def snapshot(journey: Journey) -> dict[str, str]:
    """Each part of the state as JSON. A Level and a Visited never change, so each is written out only once."""
    world, earlier, journey.written = journey.world, journey.written, {}

    def once(part: object, text: Callable[[], str]) -> str:
        journey.written[id(part)] = earlier.get(id(part)) or (part, text())
        return journey.written[id(part)][1]

    with world:
        entities = [freeze(parts) for parts in world.everything().values()]
    state = {
        "rules": world.rules.id,
        "seed": journey.seed,
        "stock": journey.stock,
        "dice": world.dice.generator.getstate()[1],
        "entities": entities,
    }
    levels = [once(level, partial(_level_text, level)) for level in journey.levels()]
    visited = (
        joined({"level": level, "state": once(left, partial(_visited_text, left))})
        for level, left in zip(levels[1:], journey.visited.values(), strict=True)
    )
    texts = {key: portable(value) for key, value in state.items()}
    return {**texts, "level": levels[0], "visited": f"[{', '.join(visited)}]"}


def _level_text(level: Level) -> str:
    return portable(adapter(Level).dump_python(level, mode="json"))


def _visited_text(left: Visited) -> str:
    return portable({"fog": adapter(Fog).dump_python(left.fog, mode="json"), "entities": [*map(freeze, left.entities)]})


def summary(journey: Journey) -> dict[str, Any]:
    """What a list of saves shows."""
    with journey.world as world:
        heroes = [world.creatures[hero] for hero in world.party.heroes]
        return {
            "place": world.level.title[:200],
            "rules": world.rules.name,
            "seconds": world.progress.seconds,
            "round": world.fight.round if world.fighting else 0,
            "heroes": [
                {"name": hero.name, "look": adapter(Look).dump_python(world.rules.look(hero)), "up": hero.up}
                for hero in heroes
            ],
        }


def write_save(journey: Journey, path: Path, force: bool) -> None:
    try:
        if not force and holds_something_else(path):
            mend = "Choose another name, or pass force=True to replace it."
            raise InputError(f"{path}: this is already there, and is not a save. {mend}")
        write_whole({path: seal({"summary": json.dumps(summary(journey)), **snapshot(journey)})})
    except OSError as error:
        mend = "Name a file in a folder that exists and can be written to."
        raise InputError(f"{path}: can't save here ({error.strerror}). {mend}") from None


def read_save(path: Path, brain: Brain) -> Journey:
    with reading(path):
        return revive(follow_moved_maps(read_whole(path), path), brain)


def revive(data: dict[str, Any], brain: Brain) -> Journey:
    """Use inside `reading`."""
    if data["rules"] not in ruleset_ids():
        raise ValueError
    rules, dice = load_ruleset(data["rules"]), Dice(0)
    dice.generator.setstate((3, tuple(data["dice"]), None))
    root, *entities = map(thaw, data["entities"])
    world = World(adapter(Level).validate_python(data["level"]), rules, brain, dice, root)
    visited = [
        Visited(
            adapter(Level).validate_python(left["level"]),
            adapter(Fog).validate_python(left["state"]["fog"]),
            [*map(thaw, left["state"]["entities"])],
        )
        for left in data["visited"]
    ]
    with world:
        install_systems()
        restore(world, entities)
        refresh_outlook(world)
        fit_masks(world)
        world.stale = False
        _try_out(world, [*entities, *(parts for left in visited for parts in left.entities)])
    return Journey(world, data["seed"], data["stock"], {left.level.source: left for left in visited})


def _try_out(world: World, entities: list[list[Any]]) -> None:
    """The checksum shows that the file is as written. This shows that today's game can still play it."""
    packs = [part.items for parts in entities for part in parts if isinstance(part, Pack)]
    if any(item.gear not in world.rules.book.gear for items in (*packs, world.party.stash) for item in items):
        raise ValueError
    view_of(world)
    legal_actions(world)
