"""Opposed rolls of three dice, with extra effort and extended range."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

from game.core.dice import Formula, Handful, Modifier, fixed, named
from game.core.errors import InputError, unknown
from game.core.field_of_view import FARTHEST_SIGHT
from game.core.grid import distance
from game.core.plans import Plan, Task
from game.defs.catalog import Book
from game.defs.gear import Gear, Slot
from game.defs.traits import DEFENCE, STEALTH
from game.engine.combat.elements import as_taken_by
from game.engine.combat.modifiers import attack_with_traits, edges_from_traits, evaded, saved_against, steady_bonuses
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.identification import apparent_gear
from game.engine.messages.action import Dials
from game.engine.messages.descriptions import Dial
from game.engine.space.position import position_of
from game.rules.shared.natural_weapons import missile_look, natural_weapon
from game.rules.three_d6.sheet import ATTACK, AVERAGE, DEFEND, MOVE, ThreeD6Sheet, halved

THREE_DICE = (Handful(3, 6),)
EFFORT, ROLLED, STRETCH = "effort", "rolled", "stretch"
MOST_EFFORT, MOST_EFFORT_UNOPPOSED = 30, 3
POSITION_POINTS = 2  # ★ for each of flanking, height, cover and lying prone
_BY_FORCE = (Task.UNLOCK, Task.FORCE, Task.CLIMB)


class ThreeD6Contests:
    tasks: ClassVar[Mapping[Task, str]] = {
        Task.UNLOCK: "Force the lock",
        Task.FORCE: "Heave",
        Task.SPOT: "Spot",
        Task.DISARM: "Jam the trap",
        Task.CLIMB: "Climb",
        Task.SNEAK: "Move quietly",
        Task.PERSUADE: "Persuade",
    }

    def __init__(self, book: Book) -> None:
        self.book = book

    def weapons(self, creature: Creature) -> Sequence[Gear]:
        stats = creature.stats
        if not stats.weapons:
            stats.weapons = self._weapons(creature)
        return stats.weapons

    def _weapons(self, creature: Creature) -> Sequence[Gear]:
        gear, defaults = self.book.gear, self.book.defaults
        if creature.mind:
            kind = creature.mind.kind
            plain = natural_weapon(kind.weight, kind.reach, kind.die, kind.animal, kind.shot, kind.element)
            own = _armed(plain, creature.sheet.damage, kind.enchantment)
            spells = defaults.monster_spells[: kind.caster_level]
            return (own, gear[spells[-1]]) if spells else (own,)
        items = sorted(creature.pack.items, key=lambda item: not item.equipped)
        finest = (creature.best_of(item.gear) or item for item in items if gear[item.gear].slot is Slot.WEAPON)
        carried = [_enchanted(apparent_gear(self.book, item), item.bonus) for item in finest]
        return list({weapon.id: weapon for weapon in (*carried, *(gear[blow] for blow in defaults.unarmed))}.values())

    def bearing(self, world: World, creature: Creature) -> tuple[object, ...]:
        sheet: ThreeD6Sheet = creature.sheet
        now, surprised = sheet.current, world.fight.surprised
        return now[ATTACK], now[DEFEND], now[MOVE], sheet.armour, sheet.damage, sheet.guarding, surprised

    def why_no_weapon(self, gear: Gear) -> str:
        return "" if gear.damage else "a weapon needs its damage. Write damage = 2, or another number."

    def reach(self, weapon: Gear) -> int:
        return FARTHEST_SIGHT if weapon.missile else 1

    def attack_modifiers(self, creature: Creature) -> list[tuple[str, int]]:
        worn = (self.book.gear[item.gear] for item in creature.pack.items if item.equipped)
        knacks = ((gear.name, gear.accuracy) for gear in worn if gear.slot is Slot.KNACK)
        return [("Attack", creature.sheet.current[ATTACK] - AVERAGE), *knacks]

    def defence(self, creature: Creature) -> Formula:
        sheet: ThreeD6Sheet = creature.sheet
        worn = (apparent_gear(self.book, item) for item in creature.pack.items if item.equipped)
        armour = (
            *((gear.name, gear.protection) for gear in worn),
            *steady_bonuses(creature, DEFENCE, halved),
        )
        return _three_dice("defence", ("Defend", sheet.current[DEFEND] - AVERAGE), ("armour", sheet.armour), *armour)

    def attack_dials(self, world: World, attacker: Creature, weapon: Gear, target: Creature | None) -> Iterable[Dial]:
        unopposed = target is not None and why_undefended(world, attacker, weapon, target)
        tip = "Each point up is −1 Attack for +1 damage. Each point down is the reverse."
        yield Dial(
            EFFORT, "Effort", min(0, 1 - weapon.damage), MOST_EFFORT_UNOPPOSED if unopposed else MOST_EFFORT, tip
        )
        yield Dial(ROLLED, "Damage", 0, 1, "Rolled damage is 1d + D − 3, and may be nothing.", ("Listed", "Rolled"))
        if target and overreach(attacker, weapon, target):
            tip = "Beyond a weapon's range, each 2 squares cost a point. Damage pays only while 1 is left."
            yield Dial(STRETCH, "Range costs", 0, 1, tip, ("Attack", "Damage"))

    def plan_attack(self, world: World, attacker: Creature, weapon: Gear, target: Creature, dials: Dials) -> Plan:
        plan = as_taken_by(self._by_the_book(world, attacker, weapon, target, dials), target)
        return attack_with_traits(world, plan, attacker, weapon, target, halved, max(1, weapon.damage))

    def _by_the_book(self, world: World, attacker: Creature, weapon: Gear, target: Creature, dials: Dials) -> Plan:
        settings = dict(dials)
        undefended = why_undefended(world, attacker, weapon, target)
        effort = min(settings.get(EFFORT, 0), MOST_EFFORT_UNOPPOSED) if undefended else settings.get(EFFORT, 0)
        beyond = overreach(attacker, weapon, target)
        off_damage = max(0, min(beyond, weapon.damage + effort - 1)) if settings.get(STRETCH) else 0
        own = (("weapon", weapon.accuracy), ("effort", -effort), ("range", off_damage - beyond))
        keen = self._keen_eye(attacker) if attacker.stats.traits else ()
        position = () if undefended or weapon.block else position_of(world, attacker, target, weapon.missile)
        position += () if undefended else edges_from_traits(world, attacker, weapon, target)
        placed = [(name, value * POSITION_POINTS) for name, value in position]
        roll = _three_dice("attack", *self.attack_modifiers(attacker), *own, *keen, *placed)
        damage = _damage(weapon.damage, effort, off_damage, bool(settings.get(ROLLED)))
        ours, theirs = (None, None) if undefended else (roll, self.defence(target))
        notes = (f"Undefended: {undefended}. It can't miss.",) if undefended else ()
        look = missile_look(weapon)
        return Plan(
            "attack",
            weapon.name,
            attacker.id,
            target.id,
            ours,
            theirs,
            ties_succeed=False,
            damage=damage,
            look=look,
            notes=notes,
            element=weapon.element,
            position=position,
        )

    def _keen_eye(self, attacker: Creature) -> tuple[tuple[str, int], ...]:
        """★ A spell that sharpens the aim counts for half as much again at a weak spot."""
        if not any(trait.weak_spot for trait in attacker.stats.traits):
            return ()
        return (("keen eye", sum([value for _, value in self.attack_modifiers(attacker)[1:]]) // 2),)

    def blunted(self, plan: Plan, victim: Creature) -> Plan:
        """★ Each piece of armour takes off half its Defend, rounded up. Between them they leave at least 1."""
        if plan.damage is None or plan.helps or victim.mind:
            return plan
        damage = plan.damage
        for gear in [apparent_gear(self.book, item) for item in victim.pack.items if item.equipped]:
            if (stopped := min((gear.protection + 1) // 2, damage.bonus - 1)) > 0:
                damage = damage._replace(modifiers=(*damage.modifiers, Modifier(gear.name, -stopped)))
        return plan._replace(damage=damage)

    def plan_retort(self, world: World, monster: Creature, hero: Creature, dials: Dials = ()) -> Plan:
        return self.plan_attack(world, monster, self.weapons(monster)[0], hero, dials)

    def plan_great_blow(self, world: World, monster: Creature, victim: Creature) -> Plan:
        """★ Twice its damage and 4 more, and all the effort that its lead would allow. A good defence halves it."""
        weapon = self.weapons(monster)[0]
        ordinary = self.plan_attack(world, monster, weapon, victim, ())
        lead = max(0, sum([value for _, value in self.attack_modifiers(monster)]) - self.defence(victim).bonus)
        damage = ordinary.damage or Formula()
        more = named(("great blow", weapon.damage + MOST_EFFORT_UNOPPOSED + 1), ("overpowers", lead))
        damage = damage._replace(modifiers=(*damage.modifiers, *more))
        return evaded(self.blunted(ordinary._replace(damage=damage, half_on_failure=True), victim), victim)

    def plan_spell(self, world: World, caster: Creature, spell: str, target: Creature, dials: Dials) -> Plan:
        weapons = {weapon.id: weapon for weapon in self.weapons(caster)}
        if spell not in weapons:
            raise InputError(f"{caster.name} hasn't that in their gear: {unknown('attack', spell, weapons)}")
        return self.plan_attack(world, caster, weapons[spell], target, dials)

    def after_attack(self, world: World, attacker: Creature, weapon: Gear) -> None:
        if weapon.slow:
            attacker.sheet.reloading = 2 if world.fighting else 1

    def task_dials(self, creature: Creature) -> Iterable[Dial]:
        return ()

    def plan_task(self, creature: Creature, task: Task, dc: int, target: int | None, dials: Dials | None) -> Plan:
        gifts = steady_bonuses(creature, STEALTH, halved) if task is Task.SNEAK else ()
        roll = _attribute_roll(creature, ATTACK if task in _BY_FORCE else DEFEND, *gifts)
        if task is Task.PERSUADE:  # ★ no attribute helps
            roll = _three_dice("")
        return Plan("check", self.tasks[task], creature.id, target, roll, _difficulty(dc))

    def plan_trap(self, trap: int, victim: Creature, dc: int, damage: tuple[int, int, int]) -> Plan:
        dodge = _attribute_roll(victim, DEFEND)._replace(name="dodge")
        plan = Plan("trap", "Trap", trap, victim.id, _difficulty(dc), dodge, False, self.hazard(damage))
        return as_taken_by(saved_against(self.blunted(plan, victim), victim, halved), victim)

    def points(self, adds: int) -> int:
        return halved(adds)

    def hazard(self, damage: tuple[int, int, int]) -> Formula:
        """Each die converts as a monster's does."""
        number, sides, bonus = damage
        return fixed("damage", max(1, number * (sides // 2 - 1) + bonus // 2))

    def pay_for(self, world: World, creature: Creature, formula: Formula) -> None:
        """No dice here are used up."""


def why_off_guard(target: Creature) -> str:
    mind = target.mind
    if not target.up:
        return "the target is out"
    if mind and mind.asleep:
        return "the target is asleep"
    return "" if target.sheet.guarding else "the target kept no point back"


def why_undefended(world: World, attacker: Creature, weapon: Gear, target: Creature) -> str:
    if why := why_off_guard(target):
        return why
    mind = target.mind
    unaware = world.fight.surprised == HEROES if target.body.side == HEROES else mind and not (mind.alert or mind.inert)
    ready_missile = weapon.missile and not weapon.learnt and not overreach(attacker, weapon, target)
    return "surprise" if unaware and ready_missile else ""


def overreach(attacker: Creature, weapon: Gear, target: Creature) -> int:
    """One point for each 2 squares, or part of them, beyond a missile's range."""
    return max(0, math.ceil((distance(attacker.square, target.square) - weapon.reach) / 2)) if weapon.missile else 0


def _enchanted(weapon: Gear, bonus: int) -> Gear:
    """One that was won from a monster adds to the roll as it did for the monster."""
    return replace(weapon, accuracy=weapon.accuracy + bonus) if bonus else weapon


@lru_cache(maxsize=1024)
def _armed(plain: Gear, damage: int, enchantment: int) -> Gear:
    return replace(plain, damage=damage, accuracy=enchantment, slow=plain.missile)


@lru_cache(maxsize=4096)
def _three_dice(name: str, *modifiers: tuple[str, int]) -> Formula:
    return Formula(THREE_DICE, named(*modifiers), name)


@lru_cache(maxsize=1024)
def _damage(listed: int, effort: int, for_range: int, rolled: bool) -> Formula:
    changes = named(("effort", effort), ("range", -for_range))
    if rolled:
        return Formula((Handful(1, 6),), (*named((f"listed {listed}", listed - 3)), *changes), "damage", floor=0)
    return Formula((), (Modifier("listed", listed), *changes), "damage")


def _attribute_roll(creature: Creature, attribute: str, *gifts: tuple[str, int]) -> Formula:
    return _three_dice("", (attribute.title(), creature.sheet.current[attribute] - AVERAGE), *gifts)


def _difficulty(dc: int) -> Formula:
    return fixed("difficulty", AVERAGE + math.ceil((dc - AVERAGE) / 2))
