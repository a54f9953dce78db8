"""Short cuts through the endless vault."""

from game.defs.level import Fixture
from game.engine.combat.damage import fall
from game.engine.ecs.components.creatures import MONSTERS
from game.engine.ecs.components.game import Place
from game.engine.ecs.components.things import Thing
from game.engine.systems import loop


def of(level, fixture):
    return [thing for thing in level.objects if thing.fixture == fixture]


def stairs_of(level):
    return [thing for thing in of(level, Fixture.EXIT) if thing.to]


def descend(game, way=0):
    """Sets off as stepping on those stairs does."""
    game.world.departure = Place(stairs_of(game.world.level)[way].to)
    return game._depart()


def clear(game):
    """Every monster on the level falls, and the party learns where everything is."""
    with game.world as world:
        while foes := world.standing(MONSTERS):
            fall(world, foes[0], dead=True)
            loop.run(world)
        world.fog.known.update((x, y) for x in range(world.level.width) for y in range(world.level.height))
        for _, thing in world.every(Thing):
            thing.seen = not thing.concealed
