"""Effects that change a creature or what it carries."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.clock import ROUND_SECONDS
from game.core.errors import GameError, InputError, refuse, require_known
from game.defs.catalog import Catalog
from game.defs.gear import Slot
from game.defs.relics import is_of_a_relic
from game.defs.traits import FIGHT, TURN_START, Effect, Trait
from game.engine.combat.cunning import CHARMED, outwit
from game.engine.combat.damage import wound
from game.engine.combat.reactions import REACTION, is_warded
from game.engine.combat.relics import delay_of, remember_stopping
from game.engine.combat.statuses import add_status, end_status
from game.engine.ecs.components.creatures import HEROES, Condition, Status
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import EffectKind, source_of, target_of, until
from game.engine.ecs.outcomes import Alters, Harms, Heals, Outcome, Subdues
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.items.inventory import fetch_from_stash, in_slot, item_name, share_out, take_what_is_needed
from game.engine.messages.descriptions import Blank, Option
from game.engine.messages.events import Noted
from game.engine.story.deeds import do_deed


class Harm(EffectKind):
    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return [Harms(target_of(world, pending))]

    def apply(self, world: World, pending: PendingEffect) -> None:
        wound(world, world.creatures[pending.target or 0], pending.amount, pending.source, pending.element)


class Heal(EffectKind):
    def check(self, world: World, pending: PendingEffect) -> None:
        target = target_of(world, pending)
        if world.rules.health.vigour(target) >= 1:
            raise GameError(f"{target.name} is unhurt.")

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return [Heals(target_of(world, pending))]

    def apply(self, world: World, pending: PendingEffect) -> None:
        world.rules.health.heal(world, target_of(world, pending), pending.amount)


class GiveStatus(EffectKind):
    """A second casting takes the place of the first: a status never stacks with itself."""

    def check_entry(self, effect: Effect, catalog: Catalog) -> None:
        if not effect.status:
            raise InputError(f'the effect "{effect.do}" needs a status. Add status = "...".')
        if not effect.seconds:
            raise InputError(f'the effect "{effect.do}" would end at once. Add seconds = [12], or another length.')

    def check(self, world: World, pending: PendingEffect) -> None:
        target = target_of(world, pending)
        if not target.up:
            raise GameError(f"{target.name} is down.")

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return [Alters(target_of(world, pending), pending.seconds, pending.effect.status, pending.amount)]

    def apply(self, world: World, pending: PendingEffect) -> None:
        status = Status(until(world, pending), pending.potency, pending.amount, pending.option, pending.source)
        add_status(world, target_of(world, pending), pending.effect.status, status)


class Settling(GiveStatus):
    """Where everyone in a round acts at once, it takes hold as the round ends. Until then its target has the `omen`."""

    omen: ClassVar[str]

    def check(self, world: World, pending: PendingEffect) -> None:
        super().check(world, pending)
        if is_warded(target := target_of(world, pending), pending.effect.status):
            raise GameError(f"{target.name} can't be {pending.effect.status}.")

    def apply(self, world: World, pending: PendingEffect) -> None:
        if is_warded(target_of(world, pending), pending.effect.status):
            return
        if world.fighting and not world.rules.turns.settles_at_once:
            status = Status(until(world, pending), pending.potency, 0, pending.option, pending.source)
            add_status(world, target_of(world, pending), self.omen, status)
        else:
            self.take_hold(world, pending)

    def take_hold(self, world: World, pending: PendingEffect) -> None:
        GiveStatus.apply(self, world, pending)


class Charm(Settling):
    omen: ClassVar[str] = Condition.SWAYED

    def check(self, world: World, pending: PendingEffect) -> None:
        super().check(world, pending)
        mind = target_of(world, pending).mind
        if mind is None or mind.inert:
            raise GameError("Only a thinking monster can be charmed.")

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        commands = (
            Option("fight", "Fight for me", "It joins the party."),
            Option("stay", "Stay", "It does nothing."),
            Option("flee", "Flee", "It runs from the party."),
        )
        return [Blank("option", "Command", commands)]

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return [Subdues(target_of(world, pending), pending.seconds, joins=pending.option == "fight")]

    def take_hold(self, world: World, pending: PendingEffect) -> None:
        super().take_hold(world, pending)
        target = target_of(world, pending)
        outwit(world, target, CHARMED)
        target.pop_status(Condition.DISGUISED)
        target.pop_status(Condition.HIDDEN)
        needed = take_what_is_needed(world, target.pack)  # or a day-long charm would lock the party in for the day
        if needed.keys or needed.items:
            share_out(world, source_of(world, pending), needed)
        if world.rules.catalog.adventure and world.terms.spoils:
            do_deed(world, target.id)
        if target.mind:
            target.mind.asleep, target.mind.aimed_at = False, []
            if pending.option == "fight":
                world.set_body(target, side=HEROES)
                target.mind.engaged = True
                world.join_fight(target)


class Enchant(EffectKind):
    def check_entry(self, effect: Effect, catalog: Catalog) -> None:
        require_known("detail", effect.detail, (Slot.WEAPON, Slot.BODY))

    def check(self, world: World, pending: PendingEffect) -> None:
        target, slot = target_of(world, pending), Slot(pending.effect.detail)
        if in_slot(world, target, slot) is None:
            raise GameError(f"{target.name} has no {'weapon in hand' if slot is Slot.WEAPON else 'armour on'}.")

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        target = target_of(world, pending)
        item = in_slot(world, target, Slot(pending.effect.detail))
        return [Alters(target, pending.seconds, amount=pending.amount, blesses=item)] if item else []

    def apply(self, world: World, pending: PendingEffect) -> None:
        target = target_of(world, pending)
        if item := in_slot(world, target, Slot(pending.effect.detail)):
            target.pack.bless(item, pending.amount)
            item.blessed_until, item.potency = until(world, pending), pending.potency
            world.expire_at(target.id, item.blessed_until)
            world.events.append(Noted("enchanted", target.id, detail=item_name(world, item)))


class Conjure(EffectKind):
    needs_a_creature = False
    needs_a_choice: ClassVar[bool] = True

    def check(self, world: World, pending: PendingEffect) -> None:
        if not world.party.stash:
            raise GameError("The stash is empty.")
        refuse(world.rules.living.why_not_carry(target_of(world, pending)))

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        items = tuple(Option(str(item.id), item_name(world, item)) for item in world.party.stash)
        return [Blank("option", "Item", items)] if items else []

    def apply(self, world: World, pending: PendingEffect) -> None:
        fetch_from_stash(world, target_of(world, pending), int(pending.option))


class Grant(GiveStatus):
    """Lends a trait, as a status. In a fight it lasts for as many of the target's turns as it has rounds.

    Its `share` of the caster's level adds to any harm that the status does to its bearer.
    """

    def check_entry(self, effect: Effect, catalog: Catalog) -> None:
        super().check_entry(effect, catalog)
        require_known("trait", effect.status, catalog.traits)

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        target, name = target_of(world, pending), pending.effect.status
        cured = world.rules.book.traits[name].wards
        return [] if is_warded(target, name) else [Alters(target, pending.seconds, name, _sting(pending), cured)]

    def apply(self, world: World, pending: PendingEffect) -> None:
        target, name = target_of(world, pending), pending.effect.status
        if target.up and not is_warded(target, name):
            hook, trait = pending.hook, world.rules.book.traits[name]
            is_by_a_relic = hook is not None and is_of_a_relic(hook)
            goes_first = hook is not None and hook.when == FIGHT and world.fighting and world.actor is target
            delay = delay_of(world, target) if is_by_a_relic else ROUND_SECONDS * world.turns.has_begun_turn(target.id)
            ends = until(world, pending) + (0 if goes_first else delay)
            if pending.source is None and (borne := target.statuses.get(name)):  # the ground never cuts one short
                ends = max(ends, borne.until or 0)
            caster = pending.source if pending.potency else None  # only a spell can be dismissed
            add_status(world, target, name, Status(ends, pending.potency, _sting(pending), source=caster))
            for cured in trait.wards:
                end_status(world, target, cured)
            if is_by_a_relic:
                remember_stopping(world, target, trait, ends)
            if goes_first:
                _begin_turn_with(world, target, trait)


def _begin_turn_with(world: World, creature: Creature, status: Trait) -> None:
    """A fight's first turn has begun by the time that what the fight's start brings has landed."""
    world.rules.turns.begin_turn(world, creature)
    for hook in status.hooks:
        if hook.when == TURN_START and not hook.only:
            world.queue(PendingEffect(REACTION, creature.id, None, hook=hook))


def _sting(grant: PendingEffect) -> int:
    return int(grant.effect.share * grant.level)


class Mend(Heal):
    """Heals a share of the target's full strength. Each ruleset says what that comes to."""

    def points(self, target: Creature, share: float) -> int:
        raise NotImplementedError

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        target = target_of(world, pending)
        return [Heals(target, self.points(target, pending.effect.share))]

    def apply(self, world: World, pending: PendingEffect) -> None:
        if (target := target_of(world, pending)).present:
            world.rules.health.heal(world, target, self.points(target, pending.effect.share))


class Drain(EffectKind):
    """Mends its source."""

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        mending = _mending(pending)
        return world.rules.effects[mending.effect.do].outcomes(world, mending)

    def apply(self, world: World, pending: PendingEffect) -> None:
        world.queue(_mending(pending))


def _mending(drain: PendingEffect) -> PendingEffect:
    return PendingEffect(Effect("mend", share=drain.effect.share), drain.source, drain.source)
