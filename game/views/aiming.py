"""Where to start the aim of an area."""

from game.core.grid import DIRECTIONS, Square, distance
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.senses.perception import known_foes, party_knows_of
from game.engine.systems.choices import why_not

NEAREST_FOES = 4
OFFSETS = (1, 2, 4)  # squares from a foe, which may bring more foes in or leave a friend out
FRIEND = 3  # foes, which it is worth to spare one


def likeliest_aim(world: World, action: Action) -> Square | None:
    """The square that catches the most foes and spares friends. None if it has no area, or can catch no foe."""
    actor = world.creatures.get(action.by or 0, world.actor)
    foes = sorted((foe.square for foe in known_foes(world) if foe.up), key=lambda one: distance(one, actor.square))
    friends = {
        square
        for square, one in world.board.occupant.items()
        if one.body.side == actor.body.side and party_knows_of(world, one)
    }
    beside = [(x + dx * n, y + dy * n) for n in OFFSETS for x, y in foes[:NEAREST_FOES] for dx, dy in DIRECTIONS]
    scores: dict[Square, int] = {}
    for square in dict.fromkeys([*foes, *beside]):
        aimed = action.but(square=square)
        if not world.knows(actor, square) or why_not(world, aimed):
            continue
        area = set(world.rules.handlers[type(aimed)].area(world, actor, aimed))
        if not area:
            return None
        if caught := len(area.intersection(foes)):
            scores[square] = caught - FRIEND * len(area & friends)
            if scores[square] == len(foes):
                break
    return max(scores, key=scores.__getitem__, default=None)
