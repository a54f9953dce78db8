"""Light fingers: picking pockets, and sleight of hand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.core.errors import GameError, OutOfReach, refuse
from game.core.plans import Plan, Task
from game.defs.level import Fixture
from game.engine.actions.checks import creature_at_hand, spend_action, things_at_hand
from game.engine.actions.skills import Skill
from game.engine.combat.cunning import TRICKED, outwit
from game.engine.combat.rolling import resolve
from game.engine.combat.statuses import end_status
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.components.things import Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.inventory import share_out, take_loot
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice
from game.engine.objects.interactions import verb_for
from game.engine.objects.locks import why_locked
from game.engine.objects.masks import unmask
from game.engine.objects.mechanisms import guards_of, known_guards, open_up
from game.engine.senses.alarm import alert
from game.engine.senses.perception import is_unaware, known_foes


@dataclass(frozen=True, slots=True)
class PickPocket(Action):
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Palm(Action):
    """Take something from under a guard's nose."""

    target: int | None = None


class PickPocketHandler(Skill[PickPocket]):
    task = Task.PICK_POCKET

    def check(self, world: World, actor: Creature, action: PickPocket) -> None:
        super().check(world, actor, action)
        refuse(world.rules.living.why_not_carry(actor))
        mark = creature_at_hand(world, actor, action.target)
        if mark.mind is None or not world.grid.adjacent(actor.square, mark.square):
            raise OutOfReach(f"{actor.name} must stand next to a monster.")
        if mark.hostile and not is_unaware(world, mark, actor):
            raise GameError(f"{mark.name} is watching {actor.name}.")
        if not mark.up:
            raise GameError(f"{mark.name} is down, and has dropped all that it had.")

    def plans(self, world: World, actor: Creature, action: PickPocket) -> Sequence[Plan]:
        dc = world.rules.living.awareness(world.creatures[action.target or 0])
        return [self._plan(world, actor, action, dc, action.target, "A failure is noticed.")]

    def run(self, world: World, actor: Creature, action: PickPocket) -> None:
        mark = world.creatures[action.target or 0]
        if resolve(world, self.plans(world, actor, action))[0].success:
            share_out(world, actor, mark.pack)
            if mark.hostile:
                outwit(world, mark, TRICKED)
        else:
            end_status(world, actor, Condition.HIDDEN)
            alert(world, mark, actor.square)
        spend_action(world, actor)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if self.task in world.rules.contests.tasks:
            marks = tuple(foe.id for foe in known_foes(world) if foe.up)
            text = "Rob a monster that is asleep, or doesn't see you."
            yield Choice(
                PickPocket(), "Pick a pocket", "skill", "icon/pick-pocket", text, aim=Aim.TARGET, targets=marks
            )


class PalmHandler(Skill[Palm]):
    task = Task.PALM

    def check(self, world: World, actor: Creature, action: Palm) -> None:
        super().check(world, actor, action)
        refuse(world.rules.living.why_not_carry(actor))
        thing, entity = self._thing(world, actor, action.target), action.target or 0
        if not world.find(entity, Pack) or not verb_for(world, entity, thing) or not known_guards(world, entity):
            raise GameError("That is nothing that anyone guards.")
        refuse(why_locked(world, entity))

    def plans(self, world: World, actor: Creature, action: Palm) -> Sequence[Plan]:
        dc = max(map(world.rules.living.awareness, known_guards(world, action.target or 0)))
        return [self._plan(world, actor, action, dc, action.target, "You get it either way, but a failure is noticed.")]

    def run(self, world: World, actor: Creature, action: Palm) -> None:
        entity = action.target or 0
        if resolve(world, self.plans(world, actor, action))[0].success:
            for guard in known_guards(world, entity):
                outwit(world, guard, TRICKED)
        else:
            end_status(world, actor, Condition.HIDDEN)
            for guard in guards_of(world, entity):
                alert(world, guard, actor.square)
        if not unmask(world, entity, actor):
            (open_up if world.get(entity, Thing).fixture == Fixture.CHEST else take_loot)(world, actor, entity)
        spend_action(world, actor)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for entity, thing in things_at_hand(world, actor) if self.task in world.rules.contests.tasks else ():
            if world.find(entity, Pack) and verb_for(world, entity, thing) and known_guards(world, entity):
                text = "Take it without its guard noticing."
                yield Choice(Palm(entity), f"Palm: {world.name_of(entity)}", "thing", "icon/palm", text)
