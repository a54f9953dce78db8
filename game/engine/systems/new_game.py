"""Starts a game, and sets out each level as the party first comes to it."""

from collections.abc import Callable, Sequence
from itertools import product

from game.core.dice import Dice
from game.core.grid import Square
from game.core.text import numbered
from game.defs.difficulty import STANDARD
from game.defs.heroes import HeroEntry
from game.defs.level import Fixture, Level
from game.engine.combat.spawning import populate, room_near, spawn_hero
from game.engine.ecs.brain import Brain
from game.engine.ecs.components.game import Place
from game.engine.ecs.components.things import Thing
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.terms import ON_A_MAP, Terms
from game.engine.ecs.world import World
from game.engine.items.identification import take_stock
from game.engine.objects.furnishing import furnish
from game.engine.systems.loop import new_world
from game.engine.systems.story import arrive


def start_of(level: Level) -> Square:
    return next(placed.square for placed in level.objects if placed.fixture == Fixture.START)


def begin(
    level: Level,
    rules: Ruleset,
    brain: Brain,
    dice: Dice,
    heroes: Sequence[HeroEntry],
    squares: Sequence[Square] = (),
    terms: Terms = ON_A_MAP,
    prepare: Callable[[World], None] | None = None,
    difficulty: str = STANDARD,
) -> World:
    """The first heroes stand on the `squares`, and the rest near the start. `prepare` comes before the story begins."""
    places = iter(squares)
    world = new_world(level, rules, brain, dice, terms=terms)
    with world:
        world.party.difficulty = difficulty
        world.party.guise_seed = dice.generator.getstate()[1][1]  # follows from the seed, and rolls nothing
        set_out(world, sum(entry.count for entry in heroes))
        for entry, name in numbered([(hero, hero.name, hero.count) for hero in heroes]):
            square = next(places, None)
            if square is None or square in world.board.occupant or square in world.board.barriers:
                square = room_near(world, square or start_of(level))
            spawn_hero(world, entry, name, square)
        if prepare:
            prepare(world)
        take_stock(world)
        arrive(world)
    return world


def set_out(world: World, party_size: int) -> None:
    level, world.party.size_on_arrival = world.level, party_size
    furnish(world)
    populate(world, party_size)
    entrance = Place(level.source, start_of(level), f"{level.title}: the entrance", world.progress.seconds)
    world.party.places.append(entrance)
    if world.facts.is_town or level.known:
        _know_the_whole_level(world)
    shortcuts = [world.square_of(one) for one, thing in world.every(Thing) if thing.fixture == Fixture.SHORTCUT]
    world.party.shortcuts += [Place(level.source, square, level.title) for square in shortcuts[:1]]
    world.party.deepest, world.board.stale = max(world.party.deepest, level.depth), True


def _know_the_whole_level(world: World) -> None:
    world.fog.known.update(product(range(world.level.width), range(world.level.height)))
    for _, thing in world.every(Thing):
        thing.seen = not thing.concealed
