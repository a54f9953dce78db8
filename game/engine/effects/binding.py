"""The effects that lay a bond: on a foe, on a friend, or for a readied attack."""

from collections.abc import Sequence
from typing import Final

from game.core.clock import ROUND_SECONDS
from game.core.errors import GameError, InputError
from game.defs.catalog import Catalog
from game.defs.gear import Gear
from game.defs.traits import MAGIC, WALKING, WEAPON, Effect
from game.engine.combat.bonds import loosen_ties, turn_intent
from game.engine.combat.intents import is_fighting, spoil
from game.engine.combat.reactions import is_warded
from game.engine.combat.statuses import add_status
from game.engine.combat.wariness import FELL_FOR, is_boss, times
from game.engine.ecs.components.creatures import FLEEING, Aims, Status
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import source_of, target_of
from game.engine.ecs.outcomes import Awaits, Binds, Outcome
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.effects.on_creatures import Grant
from game.engine.messages.events import Noted

READY: Final = "ready"


def is_spell(weapon: Gear) -> bool:
    """Under some rules an attack spell is a weapon."""
    return weapon.learnt and weapon.for_sale


def means_magic(world: World, monster: Creature) -> bool:
    intent = monster.intent
    if intent.kind != Aims.ATTACK:
        return intent.kind in (Aims.SPELL, Aims.POWER) or (intent.kind == Aims.BARREL and bool(intent.means))
    weapon = world.rules.book.gear.get(intent.means)
    return weapon is not None and is_spell(weapon)


class Bind(Grant):
    """Lends a trait for as many of the target's turns as it has rounds, and remembers who laid it."""

    def check(self, world: World, pending: PendingEffect) -> None:
        super().check(world, pending)
        target, trait = target_of(world, pending), world.rules.book.traits[pending.effect.status]
        mind, is_friend = target.mind, target.body.side == source_of(world, pending).body.side
        if is_friend and not world.fighting:
            raise GameError("There is no fight just now.")
        if trait.id in target.statuses:
            raise GameError(f"{target.name} is {trait.name.lower()} already.")
        if WEAPON in trait.bars and target.form and (target.form.animal or target.form.unarmed):
            raise GameError(f"{target.name} has no weapon.")
        if is_warded(target, trait.id) or (not is_friend and (mind is None or mind.inert)):
            raise GameError(f"{target.name} can't be {trait.name.lower()}.")
        if trait.draws and WALKING not in trait.bars and mind and FLEEING in mind.memory:
            raise GameError(f"{target.name} only wants to get away.")

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        target, trait = target_of(world, pending), world.rules.book.traits[pending.effect.status]
        return [Binds(target, trait, _at_most(world, target, pending.seconds))]

    def apply(self, world: World, pending: PendingEffect) -> None:
        source, target = source_of(world, pending), target_of(world, pending)
        trait = world.rules.book.traits[pending.effect.status]
        if not (target.up and source.up) or is_warded(target, trait.id):
            return
        seconds = _at_most(world, target, pending.seconds + ROUND_SECONDS * pending.further)
        ends = world.progress.seconds + seconds + ROUND_SECONDS * world.turns.has_begun_turn(target.id)
        add_status(world, target, trait.id, Status(ends, source=source.id))
        if trait.tie:
            theirs = Status(ends, detail=pending.option, source=target.id, dials=dict(pending.dials))
            add_status(world, source, trait.tie, theirs)
            loosen_ties(world)
        if WEAPON in trait.bars or WALKING in trait.bars:
            spoil(world, target)
        if is_fighting(target):
            _turn(world, target, source, MAGIC in trait.bars and means_magic(world, target))


def _at_most(world: World, target: Creature, seconds: int) -> int:
    """A boss shakes a bond off after one turn."""
    return ROUND_SECONDS if seconds > ROUND_SECONDS and target.hostile and is_boss(world, target) else seconds


def _turn(world: World, monster: Creature, by: Creature, loses_magic: bool) -> None:
    meant_for = monster.intent.target
    turn_intent(world, monster)
    if loses_magic and not means_magic(world, monster):
        world.events.append(Noted("spoiled-magic", monster.id))
    if monster.intent.target != meant_for:
        world.events.append(Noted("rounds-on", monster.id, by.id))


def weapon_to_ready(world: World, hero: Creature, foe: Creature) -> Gear | None:
    """The one in hand, unless the foe is far off and the hero has something to shoot with."""
    weapons = [one for one in world.rules.contests.weapons(hero) if not one.area]
    missiles = [] if world.grid.adjacent(hero.square, foe.square) else [one for one in weapons if one.missile]
    return next(iter(missiles or weapons), None)


def can_be_stopped(world: World, foe: Creature) -> bool:
    """A readied hit takes it by surprise only once in a fight."""
    return not times(world, foe, FELL_FOR, READY)


class Ready(Bind):
    """Its user's end of the tie keeps the weapon and the dials. `actions/readied.py` makes the attack."""

    def check_entry(self, effect: Effect, catalog: Catalog) -> None:
        super().check_entry(effect, catalog)
        if not catalog.traits[effect.status].tie:
            raise InputError(f'the effect "{effect.do}" needs a status with a tie. Write status = "watched".')

    def check(self, world: World, pending: PendingEffect) -> None:
        if not world.fighting:
            raise GameError("There is no fight just now.")
        super().check(world, pending)
        if weapon_to_ready(world, source_of(world, pending), target_of(world, pending)) is None:
            raise GameError("That takes a weapon that strikes one target.")

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        foe = target_of(world, pending)
        weapon = weapon_to_ready(world, source_of(world, pending), foe)
        return [Awaits(foe, weapon, can_be_stopped(world, foe))] if weapon else []

    def apply(self, world: World, pending: PendingEffect) -> None:
        if weapon := weapon_to_ready(world, source_of(world, pending), target_of(world, pending)):
            pending.option = weapon.id
            super().apply(world, pending)
