"""Noticing a monster that lies in wait, or passes for a thing, before it springs."""

from typing import Final

from game.core.grid import Square
from game.engine.combat.statuses import end_status
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.events import Noted
from game.engine.senses.alarm import lies_in_wait
from game.engine.senses.perception import party_sees

AMBUSH_DC: Final = 15  # ★


def ambusher_at(world: World, square: Square) -> Creature | None:
    """One that the party would see there, but for its hiding or its disguise."""
    one = world.board.occupant.get(square)
    if one is None or one.mind is None or not (one.statuses and one.up and lies_in_wait(one)):
        return None
    return one if square in world.outlook.visible and not party_sees(world, one) else None


def uncover(world: World, monster: Creature, spotter: Creature) -> None:
    world.events.append(Noted("spots-ambush", spotter.id, monster.id))
    end_status(world, monster, Condition.HIDDEN)
    end_status(world, monster, Condition.DISGUISED)
