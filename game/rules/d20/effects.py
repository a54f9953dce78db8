"""Effects that need this book's Hit Dice and Spellchecks."""

import math
from collections.abc import Sequence
from typing import ClassVar

from game.core.errors import GameError
from game.defs.monsters import Monster
from game.defs.traits import Effect
from game.defs.weights import build_of
from game.engine.combat.statuses import end_status
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.creatures import Condition, Status
from game.engine.ecs.components.things import Heap
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import EffectKind, source_of, target_of, until
from game.engine.ecs.outcomes import Alters, Brings, Outcome
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.effects.on_creatures import Heal, Mend, Settling
from game.engine.effects.on_the_map import conjure_creature
from game.engine.items.inventory import leave_heap
from game.engine.messages.descriptions import Blank, Option
from game.engine.messages.events import Noted
from game.engine.space.landing import free_square_near, land
from game.rules.d20.sheet import D20Sheet


def hit_dice(monster: Monster) -> int:
    return build_of(monster.weight, monster.boss_dice).hit_dice


def _animals(world: World, level: int, beyond: bool) -> Blank:
    """The strongest within the level first. With `beyond`, the rest too."""
    animals = [
        kind for kind in world.rules.catalog.bestiary.values() if kind.animal and (beyond or hit_dice(kind) <= level)
    ]
    animals.sort(key=lambda kind: (hit_dice(kind) > level, -kind.weight))
    options = []
    for kind in animals:
        figures = f"HD {hit_dice(kind)}, {build_of(kind.weight).hp} HP, AC {kind.ac}, {hit_dice(kind)}D{kind.die}"
        options.append(Option(kind.kind, kind.name, f"{figures}{', flies' * kind.flies}."))
    return Blank("option", "Animal", tuple(options))


class Summon(EffectKind):
    needs_a_creature = False

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        return [_animals(world, level, beyond=False)]

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        kind = world.rules.catalog.bestiary[pending.option]
        return [Brings(kind, source_of(world, pending).square, pending.seconds)]

    def apply(self, world: World, pending: PendingEffect) -> None:
        caster, kind = source_of(world, pending), world.rules.catalog.bestiary[pending.option]
        if square := free_square_near(world, caster.square):
            status = Status(until(world, pending), pending.potency, source=caster.id)
            conjure_creature(world, caster, kind, square, Condition.SUMMONED, status)
        else:
            world.events.append(Noted("no-room-for", detail=kind.name.lower()))


class Polymorph(Settling):
    omen: ClassVar[str] = Condition.CHANGING

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        return [_animals(world, level, beyond=True)]

    def check(self, world: World, pending: PendingEffect) -> None:
        super().check(world, pending)
        target, animal = target_of(world, pending), world.rules.catalog.bestiary[pending.option]
        most = max(pending.level, hit_dice(target.mind.kind) if target.mind else target.sheet.level)
        if hit_dice(animal) > most:
            raise GameError(f"{animal.name} has {hit_dice(animal)} HD, and this spell allows {most}.")

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        target, animal = target_of(world, pending), world.rules.catalog.bestiary[pending.option]
        sheet: D20Sheet = target.sheet
        stamina = build_of(animal.weight).hp - (sheet.hp if sheet.own_hp else 0)
        change = Alters(target, pending.seconds, pending.effect.status, shape=animal, stamina=stamina)
        return [] if sheet.doomed else [change]

    def take_hold(self, world: World, pending: PendingEffect) -> None:
        target, animal = target_of(world, pending), world.rules.catalog.bestiary[pending.option]
        if world.fortune:
            world.fortune.narrow(target, lambda: world.rules.health.state_of(target))
        sheet: D20Sheet = target.sheet
        if sheet.doomed:
            return
        sheet.own_hp = sheet.own_hp or (sheet.hp, sheet.max_hp)
        sheet.hp = sheet.max_hp = sheet.shown_hp = build_of(animal.weight).hp
        world.set_shape(target, animal)
        pending.option = animal.name.lower()
        if target.mind:
            target.mind.aimed_at = []
        else:
            leave_heap(world, target.square, Pack(target.pack.take_items()), Heap(target.id))
        super().take_hold(world, pending)
        land(world, target)


_OMENS = {
    Condition.CHANGING: Effect("polymorph", Condition.POLYMORPHED),
    Condition.SWAYED: Effect("charm", Condition.CHARMED),
}


def settle_spells(world: World, creature: Creature) -> None:
    """As the round ends, and before anyone falls."""
    for omen, effect in _OMENS.items():
        status, kind = creature.statuses.get(omen), world.rules.effects[effect.do]
        if status is None or not isinstance(kind, Settling):
            continue
        end_status(world, creature, omen)
        seconds = (status.until or 0) - world.progress.seconds
        pending = PendingEffect(effect, status.source, creature.id, potency=status.potency, seconds=seconds)
        pending.option = status.detail
        if creature.up:
            kind.take_hold(world, pending)


class HealTheLiving(Heal):
    def check(self, world: World, pending: PendingEffect) -> None:
        super().check(world, pending)
        if (target := target_of(world, pending)).sheet.doomed:
            raise GameError(f"{target.name} is past healing.")


class MendHitPoints(Mend):
    def points(self, target: Creature, share: float) -> int:
        sheet: D20Sheet = target.sheet
        return math.ceil(share * sheet.max_hp)
