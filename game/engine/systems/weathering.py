"""When the ground changes, and when it harms those who have no turn in which to be harmed."""

from game.core.clock import ROUND_SECONDS
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.ground.passing import advance, is_changing
from game.engine.ground.perils import linger
from game.engine.space.surfaces import is_at_home, is_notable


def weather_a_round(world: World) -> None:
    """As a round of a fight ends."""
    if is_changing(world):
        advance(world)
    for one in _on_notable_ground(world):
        takes_part = one.mind is None or one.mind.engaged or one.body.side == HEROES
        if not (takes_part and one.id in world.turns.order):
            linger(world, one)


def weather_a_while(world: World, seconds: int, new_round: bool) -> None:
    """Outside a fight: once for a step or a wait, and once a round for anything longer."""
    for _ in range(max(1, seconds // ROUND_SECONDS)):
        lit = advance(world).floor if is_changing(world) else {}
        for one in _on_notable_ground(world):
            if new_round or one.square in lit:
                linger(world, one)
        if not is_changing(world):
            return


def _on_notable_ground(world: World) -> list[Creature]:
    found = [one for square, one in world.board.occupant.items() if one.up and is_notable(world, square)]
    return sorted([one for one in found if not is_at_home(world, one)], key=lambda one: one.id)
