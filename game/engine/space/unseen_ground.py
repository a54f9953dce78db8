"""What the party may assume when it plans a path, so that no path shows what it has yet to find."""

from game.core.grid import Square
from game.engine.ecs.components.things import Thing
from game.engine.ecs.world import World


def doubts_corner(world: World, start: Square, end: Square) -> bool:
    """No step cuts a wall's corner, so the party plans none past an unseen square or a secret door."""
    if start[0] == end[0] or start[1] == end[1] or not world.terms.fog:
        return False
    known, shut = world.fog.known, world.board.shut
    for corner in ((start[0], end[1]), (end[0], start[1])):
        if corner not in known or (corner in shut and world.get(world.board.barriers[corner], Thing).concealed):
            return True
    return False


def looks_bare(world: World, square: Square) -> bool:
    """The party knows of nothing on it. A path that bent round a hidden trap would give it away."""
    return square not in world.board.barriers and all(
        thing.concealed or not thing.seen for _, thing in world.board.things_on(square)
    )
