"""A monster's power: a trait that takes its turn, and so is declared a turn ahead."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.errors import GameError, OutOfReach
from game.core.grid import Square, distance
from game.core.plans import Plan
from game.defs.traits import TURN_START, Hook
from game.engine.actions.checks import creature_at_hand, require_action, spend_action
from game.engine.combat.reactions import is_ready
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.effects.powers import caught_by, go_off, plans_of
from game.engine.effects.targets import GROUPS, blast_of
from game.engine.messages.action import Action
from game.engine.senses.perception import sees


@dataclass(frozen=True, slots=True)
class UsePower(Action):
    """`power` is its hook's id. One that catches a group needs no target."""

    power: str
    target: int | None = None


def power_of(monster: Creature, power: str) -> Hook | None:
    hooks = monster.stats.hooks.get(TURN_START, ()) if monster.mind else ()
    return next((hook for hook in hooks if hook.takes_turn and hook.id == power), None)


def _own_power(monster: Creature, action: UsePower) -> Hook:
    hook = power_of(monster, action.power)
    if hook is None:
        raise GameError(f"{monster.name} has no such power.")
    return hook


def targets_of(world: World, actor: Creature, action: UsePower) -> list[Creature]:
    hook = _own_power(actor, action)
    return caught_by(world, hook, actor, None) if hook.on in GROUPS else [world.creatures[action.target or 0]]


class UsePowerHandler(Handler[UsePower]):
    def check(self, world: World, actor: Creature, action: UsePower) -> None:
        require_action(world, actor)
        hook = _own_power(actor, action)
        if not is_ready(world, actor, hook):
            raise GameError(f"{hook.name} isn't ready.")
        if hook.on in GROUPS:
            if not targets_of(world, actor, action):
                raise OutOfReach("Nobody is within its reach.")
            return
        target = creature_at_hand(world, actor, action.target)
        if distance(actor.square, target.square) > hook.reach or not sees(world, actor, target):
            raise OutOfReach(f"{target.name} is out of reach.")

    def plans(self, world: World, actor: Creature, action: UsePower) -> Sequence[Plan]:
        return plans_of(world, _own_power(actor, action), actor, targets_of(world, actor, action))

    def area(self, world: World, actor: Creature, action: UsePower) -> tuple[Square, ...]:
        hook = _own_power(actor, action)
        return blast_of(world, actor.square, hook.reach) if hook.on in ("area", "foes") else ()

    def run(self, world: World, actor: Creature, action: UsePower) -> None:
        go_off(world, _own_power(actor, action), actor, targets_of(world, actor, action), None)
        spend_action(world, actor)
