"""Binding wounds, and letting go of a spell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.core.dice import Formula, Handful
from game.core.errors import GameError, refuse
from game.core.plans import Plan
from game.defs.traits import Effect
from game.engine.actions.checks import can_touch, creature_at_hand, require_peace, spend_action
from game.engine.combat.rolling import resolve
from game.engine.combat.statuses import end_status
from game.engine.ecs.ability import Ability
from game.engine.ecs.components.creatures import Status
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice
from game.rules.d20.sheet import FIGHTER

BANDAGE = Formula((Handful(1, 4),), name="healing")
BINDING_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Dismiss(Action):
    """End your own spells on a creature, at will."""

    target: int | None = None


@dataclass(frozen=True, slots=True)
class FirstAid(Action):
    target: int | None = None


class FirstAidHandler(Handler[FirstAid]):
    move = "first-aid"

    def abilities(self, world: World, actor: Creature) -> Sequence[Ability]:
        if world.fighting or FIGHTER not in actor.sheet.classes:
            return ()
        return [Ability(FirstAid(), (self.move,), (Effect("heal"),), at="ally")]

    def check(self, world: World, actor: Creature, action: FirstAid) -> None:
        if FIGHTER not in actor.sheet.classes:
            raise GameError("Only a Fighter knows first aid.")
        require_peace(world)
        refuse(world.rules.living.why_not_carry(actor))
        patient = creature_at_hand(world, actor, action.target)
        if patient.mind or not can_touch(world, actor, patient):
            raise GameError("The patient must be a hero who is close by.")
        if not patient.up:
            raise GameError(f"{patient.name} is down, and rises only by magic or rest.")
        if patient.sheet.hp == patient.sheet.max_hp:
            raise GameError(f"{patient.name} is unhurt.")
        if patient.sheet.bandaged:
            raise GameError(f"{patient.name} has had first aid since the last fight.")

    def plans(self, world: World, actor: Creature, action: FirstAid) -> Sequence[Plan]:
        return [Plan("check", "First aid", actor.id, action.target, None, None, damage=BANDAGE, helps="healing")]

    def run(self, world: World, actor: Creature, action: FirstAid) -> None:
        patient = world.creatures[action.target or 0]
        patient.sheet.bandaged = True
        world.rules.health.heal(world, patient, resolve(world, self.plans(world, actor, action))[0].dealt)
        spend_action(world, actor, BINDING_SECONDS)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if FIGHTER in actor.sheet.classes:
            patients = tuple(hero.id for hero in sorted(world.heroes, key=world.rules.health.vigour))
            text = "Heals 1D4, once for each hero after each fight."
            yield Choice(FirstAid(), "First aid", "skill", "icon/first-aid", text, aim=Aim.TARGET, targets=patients)


def _spells_by(caster: Creature, subject: Creature) -> list[str]:
    bonds = [trait.id for trait in subject.stats.traits if not subject.statuses.get(trait.id, Status()).potency]
    return [name for name, status in subject.statuses.items() if status.source == caster.id and name not in bonds]


class DismissHandler(Handler[Dismiss]):
    ends_spells = True

    def check(self, world: World, actor: Creature, action: Dismiss) -> None:
        subject = creature_at_hand(world, actor, action.target)
        if not _spells_by(actor, subject):
            raise GameError(f"{actor.name} has no spell on {subject.name}.")

    def run(self, world: World, actor: Creature, action: Dismiss) -> None:
        subject = world.creatures[action.target or 0]
        for name in _spells_by(actor, subject):
            end_status(world, subject, name)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if subjects := tuple(one.id for one in world.creatures.values() if one.present and _spells_by(actor, one)):
            text = "End your own spells on a creature."
            yield Choice(
                Dismiss(), "Dismiss", "spell", "spell/dispel", text, "Free", Aim.TARGET, subjects, family="counter"
            )
