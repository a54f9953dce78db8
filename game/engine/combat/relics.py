"""The rules that every relic keeps. Nobody chooses when one goes off, and each hero of a party has it."""

from typing import Final

from game.core.clock import ROUND_SECONDS
from game.defs.traits import MOVEMENT, Hook, Trait
from game.engine.combat.wariness import is_boss
from game.engine.ecs.components.creatures import Cooldown, Cooldowns
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World

_STOPPED: Final = "stopped-by-a-relic"  # among a boss's cooldowns
_ROOTED: Final = -100  # what a status that holds its bearer adds to its move


def is_fair_game(owner: Creature, other: Creature) -> bool:
    """A relic takes no notice of a friend, of the fallen or of a dummy."""
    return other.up and other.body.side != owner.body.side and not (other.mind and other.mind.inert)


def delay_of(world: World, target: Creature) -> int:
    """The seconds before the round of its next turn. A blow that starts a fight takes a round of its own."""
    return ROUND_SECONDS if not world.fighting or world.turns.has_begun_turn(target.id) else 0


def _stops(status: Trait) -> bool:
    return bool(status.bars) or status.adds_to(MOVEMENT) <= _ROOTED


def shrugs_off(world: World, hook: Hook, target: Creature) -> bool:
    """Relics can't hold, freeze or silence a boss for two turns running."""
    status = world.rules.book.traits.get(hook.effects[0].status)
    cooldowns = world.find(target.id, Cooldowns) if status and _stops(status) else None
    stopped = cooldowns.by_hook.get(_STOPPED) if cooldowns else None
    return stopped is not None and world.progress.seconds + delay_of(world, target) < stopped.ready_at


def remember_stopping(world: World, target: Creature, status: Trait, ends: int) -> None:
    if _stops(status) and is_boss(world, target):
        cooldowns = world.find(target.id, Cooldowns)
        if cooldowns is None:
            world.attach(target.id, cooldowns := Cooldowns())
        cooldowns.by_hook[_STOPPED] = Cooldown(0, ready_at=ends + ROUND_SECONDS)
