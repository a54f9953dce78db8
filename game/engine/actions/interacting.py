"""Doing the obvious with a thing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.core.errors import GameError, refuse
from game.core.plans import Plan, Task
from game.defs.families import GROUND
from game.engine.actions.checks import (
    can_handle,
    known_thing,
    require_action,
    require_peace,
    spend_action,
    things_at_hand,
)
from game.engine.actions.talking import known_talkers, require_a_listener
from game.engine.combat.rolling import resolve
from game.engine.ecs.ability import Ability
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.things import Thing, Weight
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.object_kind import Interaction
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.world import World
from game.engine.ground.vessels import vessel_of
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice, Dial
from game.engine.objects.interactions import interaction_with
from game.engine.objects.masks import unmask
from game.engine.objects.mechanisms import guards_of, known_guards
from game.engine.senses.alarm import alert
from game.engine.senses.perception import party_knows_of
from game.engine.talk.conversations import begin_conversation


@dataclass(frozen=True, slots=True)
class Interact(Action):
    """Do the obvious with something adjacent: open, close, take, pull, push, tip, read, light, mine or talk to it.

    A monster that talks may be further off.
    """

    target: int | None = None


def _interaction(world: World, target: int | None) -> Interaction:
    thing = known_thing(world, target)
    interaction = interaction_with(world, target or 0, thing)
    if interaction is None:
        raise GameError("There is nothing to do with that.")
    return interaction


class InteractHandler(Handler[Interact]):
    def check(self, world: World, actor: Creature, action: Interact) -> None:
        if _is_a_monster(world, action.target):
            require_a_listener(world, actor, action.target)
            return
        interaction, entity = _interaction(world, action.target), action.target or 0
        thing = world.get(entity, Thing)
        if not can_handle(world, actor, world.square_of(entity)):
            raise GameError(f"{actor.name} must stand next to it.")
        if interaction.takes_action:
            require_action(world, actor)
        if interaction.needs_peace:
            require_peace(world)
        refuse(world.object_kinds[thing.fixture].why_not(world, actor, entity))
        if world.find(entity, Pack):
            refuse(world.rules.living.why_not_carry(actor))

    def run(self, world: World, actor: Creature, action: Interact) -> None:
        if _is_a_monster(world, action.target):
            world.elapsed += 0 if world.fighting else 1
            begin_conversation(world, actor, action.target or 0)
            return
        interaction, entity = _interaction(world, action.target), action.target or 0
        plans = self.plans(world, actor, action)
        if interaction.takes_action or not world.fighting:
            spend_action(world, actor, interaction.seconds)
        for guard in guards_of(world, entity) if world.find(entity, Pack) else ():
            alert(world, guard, actor.square)
        if not unmask(world, entity, actor) and all(result.success for result in resolve(world, plans)):
            interaction.deed(world, actor, entity)

    def plans(self, world: World, actor: Creature, action: Interact) -> Sequence[Plan]:
        weight = _weight_to_shift(world, action.target)
        if weight is None:
            return ()
        return [
            world.rules.contests.plan_task(actor, Task.FORCE, _difficulty(weight.pounds), action.target, action.dials)
        ]

    def dials(self, world: World, actor: Creature, action: Interact) -> Iterable[Dial]:
        return world.rules.contests.task_dials(actor) if _weight_to_shift(world, action.target) else ()

    def upshot(self, world: World, actor: Creature, action: Interact) -> Upshot | None:
        foresee = None if _is_a_monster(world, action.target) else _interaction(world, action.target).upshot
        return foresee(world, actor, action.target or 0) if foresee else None

    def abilities(self, world: World, actor: Creature) -> Sequence[Ability]:
        return [Ability(Interact(), (GROUND,), (), "thing")] if world.board.barriers else ()

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for entity, thing in things_at_hand(world, actor):
            if interaction := interaction_with(world, entity, thing):
                guarded = "A guard will notice." if world.find(entity, Pack) and known_guards(world, entity) else ""
                label = f"{interaction.verb}: {world.name_of(entity)}"
                yield Choice(Interact(entity), label, "thing", interaction.icon, guarded or interaction.tip)
        for monster in known_talkers(world):
            yield Choice(Interact(monster.id), f"Talk to: {monster.name}", "thing", "icon/talk")


def _is_a_monster(world: World, target: int | None) -> bool:
    creature = world.creatures.get(target or 0)
    return creature is not None and creature.mind is not None and party_knows_of(world, creature)


def _weight_to_shift(world: World, target: int | None) -> Weight | None:
    """Anyone can tip a barrel over."""
    return None if vessel_of(world, target) else world.find(target, Weight)


def _difficulty(pounds: float) -> int:
    """Never past what anyone can roll, so that no boulder seals a level."""
    return min(20, 8 + int(pounds // 50))
