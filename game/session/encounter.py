"""Sets an encounter up as a world in which the fight is about to start."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain, cycle, repeat, takewhile

from game.content.encounters import Encounter
from game.content.map_changes import changed_levels
from game.content.rulesets import load_ruleset
from game.core.dice import Dice
from game.core.errors import InputError
from game.core.grid import Square, Terrain
from game.core.text import numbered
from game.defs.conditions import Standing
from game.defs.difficulty import STANDARD
from game.defs.heroes import HeroEntry
from game.defs.level import Level
from game.defs.monsters import Monster
from game.engine.combat.spawning import populate, room_near, spawn_hero, spawn_monster
from game.engine.ecs.brain import Brain
from game.engine.ecs.stats import Variants
from game.engine.ecs.terms import IN_AN_ENCOUNTER, Terms
from game.engine.ecs.world import World
from game.engine.objects.furnishing import furnish
from game.engine.senses.spreading import spread_from
from game.engine.space.walkability import is_free
from game.engine.systems.loop import new_world
from game.engine.systems.new_game import start_of
from game.engine.systems.story import arrive
from game.maps.files.finding import find_map, project_named_by
from game.maps.loading import load_level

MARGIN = 6  # squares of floor round the two lines
ARENA_GAP = 8  # steps from the start, on a map that has no monsters to mark their places


@dataclass(frozen=True)
class Stage:
    """An encounter with its map read: all that a run needs, with no file."""

    encounter: Encounter
    level: Level | None = None  # None for an open room
    difficulty: str = STANDARD  # it bears on what the map holds, and not on the monsters that the encounter lists
    stats: dict[int, Variants] = field(default_factory=dict, init=False, compare=False, repr=False)

    @cached_property
    def heroes(self) -> list[tuple[HeroEntry, str]]:
        """Each with its own name."""
        return numbered((hero, hero.name, hero.count) for hero in self.encounter.heroes)

    @cached_property
    def monsters(self) -> list[tuple[Monster, str]]:
        return numbered((kind, kind.name, count) for kind, count in self.encounter.monsters)

    @property
    def line(self) -> int:
        """The length of the longer side."""
        return max(len(self.heroes), len(self.monsters))

    @classmethod
    def of(
        cls, encounter: Encounter, read_map: Callable[[str], Level] | None = None, difficulty: str = STANDARD
    ) -> "Stage":
        if not encounter.map:
            return cls(encounter, None, difficulty)
        arena = str(encounter.map)
        level = read_map(arena) if read_map else load_level(find_map(arena), encounter.catalog, project_named_by(arena))
        if not encounter.monsters and not any(placed.monster for placed in level.objects):
            raise InputError(f"{encounter.map}: there is no monster here or in the encounter. Add a [[monster]] table.")
        setting = Standing(encounter.rules, difficulty=difficulty)
        if not encounter.monsters and all(
            setting.rules_out(one.after, one.until) for one in level.objects if one.monster
        ):
            fault = f"no monster here is met under {encounter.rules} on the {difficulty} difficulty."
            raise InputError(f"{encounter.map}: {fault} Choose another, or add a [[monster]] table.")
        level = replace(level, depth=encounter.depth) if encounter.depth else level
        names = [hero.name for hero in encounter.heroes]
        (level,) = changed_levels([level], encounter.map_changes, encounter.catalog, names)
        return cls(encounter, level, difficulty)


@lru_cache(maxsize=8)
def open_room(line: int, distance: int, depth: int = 1) -> Level:
    width = distance + 1 + 2 * MARGIN
    edge, row = Terrain.WALL * (width + 2), Terrain.WALL + Terrain.FLOOR * width + Terrain.WALL
    return Level((edge, *[row] * (line + 2 * MARGIN), edge), title="An open room", depth=depth)


def set_stage(stage: Stage, brain: Brain, dice: Dice, terms: Terms = IN_AN_ENCOUNTER) -> World:
    """Call `run` inside `with world` to roll initiative."""
    level = stage.level or open_room(stage.line, stage.encounter.distance, stage.encounter.depth or 1)
    world = new_world(level, load_ruleset(stage.encounter.rules, stage.encounter.catalog), brain, dice, terms=terms)
    with world:
        world.party.difficulty = stage.difficulty
        world.shared_stats = stage.stats  # every run starts alike, so what one has worked out serves the rest
        if stage.level:
            _set_out_on_map(world, stage)
        else:
            _set_out_in_lines(world, stage)
        world.shared_stats = None
        open_the_fight(world)
    return world


def open_the_fight(world: World) -> None:
    """Every monster is awake, and knows where the party is."""
    leader = world.actor
    for creature in world.creatures.values():
        if (mind := creature.mind) and creature.present:
            mind.alert = mind.engaged = mind.met = True
            mind.asleep, mind.last_seen = False, leader.position.square
    world.join_fight(leader)
    world.board.stale = False


def _set_out_in_lines(world: World, stage: Stage) -> None:
    """The two sides face each other across an open room, each in the middle of its line."""
    x, top = 1 + MARGIN, 1 + MARGIN + (stage.line - len(stage.heroes)) // 2
    for index, (entry, name) in enumerate(stage.heroes):
        spawn_hero(world, entry, name, (x, top + index))
    x, top = x + stage.encounter.distance, 1 + MARGIN + (stage.line - len(stage.monsters)) // 2
    for index, (kind, name) in enumerate(stage.monsters):
        spawn_monster(world, kind, (x, top + index), name=name)


def _set_out_on_map(world: World, stage: Stage) -> None:
    furnish(world)
    places = chain(world.level.hero_squares, repeat(start_of(world.level)))
    for (entry, name), place in zip(stage.heroes, places, strict=False):
        spawn_hero(world, entry, name, room_near(world, place))
    if not stage.monsters:
        populate(world, len(stage.heroes))
    for (kind, name), mark in zip(stage.monsters, cycle(_marks(world))):
        spawn_monster(world, kind, room_near(world, mark), name=name)
    arrive(world)


def _marks(world: World) -> list[Square]:
    """The map's own monsters give up their places to the encounter's."""
    near = takewhile(lambda found: found[1] <= ARENA_GAP, spread_from(world, start_of(world.level), through_doors=True))
    drawn = [placed.square for placed in world.level.objects if placed.monster]
    return drawn or [square for square, _ in near if is_free(world, square)][-1:] or [start_of(world.level)]
