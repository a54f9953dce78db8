"""A whole game to JSON and back."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.content.rulesets import load_ruleset, ruleset_ids
from game.core.dice import Dice, scripted
from game.core.records import Record
from game.defs.catalog import Catalog
from game.defs.level import Level
from game.engine.ecs.brain import Brain
from game.engine.ecs.components.common import Pack
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.terms import IN_AN_ENCOUNTER, ON_A_MAP
from game.engine.ecs.world import ROOT, World
from game.engine.objects.masks import fit_masks
from game.engine.senses.party_sight import refresh_outlook
from game.engine.story.journey import Journey, Visited
from game.engine.systems.choices import legal_actions
from game.engine.systems.loop import new_world
from game.saves.codec.entities import read_entity, write_entity
from game.saves.codec.game import (
    read_fight,
    read_fog,
    read_party,
    read_progress,
    write_fight,
    write_fog,
    write_party,
    write_progress,
)
from game.saves.codec.ground import read_ground, write_ground
from game.saves.codec.levels import read_level, write_level
from game.saves.files import at_home, joined, portable
from game.saves.schema.file import LeftRecord, SnapshotRecord, VisitedRecord
from game.views.level import view_of


def snapshot(journey: Journey) -> dict[str, str]:
    """The fields of a SnapshotRecord, each as JSON. A Level and a Visited never change, so each is written once."""
    world, earlier = journey.world, journey.written
    journey.written = {}

    def once(part: object, write: Callable[[], Record]) -> str:
        journey.written[id(part)] = earlier.get(id(part)) or (part, portable(write()))
        return journey.written[id(part)][1]

    def level_text(level: Level) -> str:
        return once(level, partial(write_level, level))

    with world:
        entities = [parts for entity, parts in world.everything().items() if entity != ROOT]
    state = {
        "rules": world.rules.id,
        "seed": journey.seed,
        "stock": journey.stock,
        "dice": world.dice.generator.getstate()[1],
        "party": write_party(world.party),
        "progress": write_progress(world.progress),
        "fight": write_fight(world.fight),
        "fog": write_fog(world.fog),
        "entities": [write_entity(parts, world.rules) for parts in entities],
    }
    if ground := write_ground(world.ground):
        state["ground"] = ground
    if world.terms.one_fight:
        state["encounter"] = True
    if script := world.dice.script:
        state["script"] = script
    visited = [
        joined({"level": level_text(left.level), "state": once(left, partial(_write_left, left, world.rules))})
        for left in journey.visited.values()
    ]
    texts = {key: portable(value) for key, value in state.items()}
    return {**texts, "level": level_text(world.level), "visited": f"[{', '.join(visited)}]"}


def _write_left(left: Visited, rules: Ruleset) -> LeftRecord:
    entities = [write_entity(parts, rules) for parts in left.entities]
    return LeftRecord(fog=write_fog(left.fog), entities=entities, ground=write_ground(left.ground))


def _read_visited(record: VisitedRecord, rules: Ruleset) -> Visited:
    entities = [read_entity(entity, rules) for entity in record.state.entities]
    level = read_level(record.level)
    return Visited(level, read_fog(record.state.fog), entities, read_ground(record.state.ground, level, rules.catalog))


def revive(record: SnapshotRecord, brain: Brain, catalog: Catalog, *, trusted: bool = False) -> Journey:
    """Use inside `reading`. The game takes over the record's lists, so revive a record only once."""
    if record.rules not in ruleset_ids():
        raise ValueError
    rules = load_ruleset(record.rules, catalog)
    dice = Dice(0)
    dice.generator.setstate((3, record.dice, None))
    level = read_level(record.level)
    root = (
        read_party(record.party),
        read_progress(record.progress),
        read_fight(record.fight),
        read_fog(record.fog),
        read_ground(record.ground, level, catalog),
    )
    terms = IN_AN_ENCOUNTER if record.encounter else ON_A_MAP
    world = new_world(level, rules, brain, scripted(dice, record.script), root, terms)
    entities = [read_entity(entity, rules) for entity in record.entities]
    visited = [_read_visited(left, rules) for left in record.visited]
    levels = [world.level, *(left.level for left in visited)]
    if any(placed.fixture not in world.object_kinds for level in levels for placed in level.objects):
        raise ValueError
    with world:
        world.restore(entities)
        refresh_outlook(world)
        fit_masks(world)
        world.board.stale = False
        if not trusted:
            _try_out(world, [*entities, *(parts for left in visited for parts in left.entities)])
    return Journey(world, record.seed, record.stock, {left.level.source: left for left in visited})


def restored(state: Mapping[str, str], brain: Brain, catalog: Catalog, *, trusted: bool = False) -> Journey:
    """The game of which `snapshot` gave this. Unless `trusted` it is tried out, which takes as long again."""
    return revive(SnapshotRecord.read(at_home(joined(state))), brain, catalog, trusted=trusted)


def _try_out(world: World, entities: list[list[Any]]) -> None:
    """The checksum shows that the file is as written. This shows that today's game can still play it."""
    packs = [part.items for parts in entities for part in parts if isinstance(part, Pack)]
    if any(item.gear not in world.rules.book.gear for items in (*packs, world.party.stash) for item in items):
        raise ValueError
    view_of(world)
    legal_actions(world)
