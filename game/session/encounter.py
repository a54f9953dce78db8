"""Sets an encounter up as a world in which the fight is about to start."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile

from game.content.encounters import Encounter
from game.content.rulesets import load_ruleset
from game.core.dice import Dice
from game.core.errors import InputError
from game.core.grid import Square, Terrain
from game.core.text import numbered
from game.defs.level import Level
from game.engine.combat.spawning import populate, room_near, spawn_hero, spawn_monster
from game.engine.ecs.brain import Brain
from game.engine.ecs.components.creatures import MONSTERS
from game.engine.ecs.stats import Stats
from game.engine.ecs.terms import IN_AN_ENCOUNTER, Terms
from game.engine.ecs.world import World
from game.engine.objects.furnishing import furnish
from game.engine.senses.spreading import spread_from
from game.engine.space.walkability import is_free
from game.engine.systems.loop import new_world
from game.engine.systems.new_game import start_of
from game.maps.files.finding import find_map, project_named_by
from game.maps.loading import load_level

MARGIN = 6  # squares of floor round the two lines
ARENA_GAP = 8  # steps from the start, on a map that has no monsters to mark their places


@dataclass(frozen=True, slots=True)
class Stage:
    """An encounter with its map read: all that a run needs, with no file."""

    encounter: Encounter
    level: Level | None = None  # None for an open room
    stats: dict[int, Stats] = field(default_factory=dict, init=False, compare=False, repr=False)

    @classmethod
    def of(cls, encounter: Encounter) -> "Stage":
        level = load_level(find_map(encounter.map), project_named_by(encounter.map)) if encounter.map else None
        if level and not encounter.monsters and not any(placed.monster for placed in level.objects):
            raise InputError(f"{encounter.map}: there is no monster here or in the encounter. Add a [[monster]] table.")
        return cls(encounter, level)


@lru_cache(maxsize=8)
def open_room(line: int, distance: int) -> Level:
    width = distance + 1 + 2 * MARGIN
    edge, row = Terrain.WALL * (width + 2), Terrain.WALL + Terrain.FLOOR * width + Terrain.WALL
    return Level((edge, *[row] * (line + 2 * MARGIN), edge), title="An open room")


def set_stage(stage: Stage, brain: Brain, dice: Dice, terms: Terms = IN_AN_ENCOUNTER) -> World:
    """Call `run` inside `with world` to roll initiative."""
    encounter = stage.encounter
    heroes = [(entry, name) for entry in encounter.heroes for name in numbered(entry.name, entry.count)]
    monsters = [(kind, name) for kind, count in encounter.monsters for name in numbered(kind.name, count)]
    line = max(len(heroes), len(monsters))
    level = stage.level or open_room(line, encounter.distance)
    world = new_world(level, load_ruleset(encounter.rules), brain, dice, terms=terms)

    def in_line(x: int, index: int, of: int) -> Square:
        return 1 + MARGIN + x, 1 + MARGIN + (line - of) // 2 + index

    with world:
        if stage.level:
            furnish(world)
        for index, (entry, name) in enumerate(heroes):
            spawn_hero(
                world, entry, name, room_near(world, start_of(level)) if stage.level else in_line(0, index, len(heroes))
            )
        if not monsters:
            populate(world, len(heroes))
        marks = _marks(world) if stage.level else []
        for index, (kind, name) in enumerate(monsters):
            square = (
                room_near(world, marks[index % len(marks)])
                if marks
                else in_line(encounter.distance, index, len(monsters))
            )
            spawn_monster(world, kind, square, name=name)
        for monster in world.standing(MONSTERS):
            if mind := monster.mind:
                mind.alert = mind.engaged = mind.met = True
                mind.asleep, mind.last_seen = False, world.actor.square
        for creature in world.creatures.values():
            creature.share_stats(stage.stats)
        world.join_fight(world.actor)
        world.board.stale = False
    return world


def _marks(world: World) -> list[Square]:
    """The map's own monsters give up their places to the encounter's."""
    near = takewhile(lambda found: found[1] <= ARENA_GAP, spread_from(world, start_of(world.level), through_doors=True))
    drawn = [placed.square for placed in world.level.objects if placed.monster]
    return drawn or [square for square, _ in near if is_free(world, square)][-1:] or [start_of(world.level)]
