"""What the window asks of a game about spells, beyond the public API."""

from game.core.grid import Square
from game.engine.messages.action import Action
from game.engine.messages.sketch import Sketch
from game.session.game import Game
from game.views.aiming import likeliest_aim


def first_aim(game: Game, action: Action) -> Square | None:
    with game.world as world:
        return likeliest_aim(world, action)


def sketch_of(game: Game, action: Action) -> Sketch | None:
    with game.world as world:
        actor = world.creatures.get(action.by or 0, world.actor)
        return world.rules.handlers[type(action)].sketch(world, actor, action)
