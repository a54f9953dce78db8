"""Attacks, skills and saves, as plans."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

from game.core.dice import Formula, Handful, Modifier, fixed, named
from game.core.plans import Plan, Task
from game.defs.catalog import Book
from game.defs.gear import Gear, Slot
from game.defs.monsters import Monster
from game.defs.traits import STEALTH
from game.defs.weights import build_of
from game.engine.combat.elements import as_taken_by
from game.engine.combat.modifiers import (
    attack_with_traits,
    edges_from_traits,
    saved_against,
    steady_bonuses,
)
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.world import World
from game.engine.items.identification import apparent_gear
from game.engine.messages.action import Dials
from game.engine.messages.descriptions import Dial
from game.engine.messages.events import Spent
from game.engine.senses.perception import is_open_to_view, sees
from game.engine.space.position import flanks, position_of
from game.rules.d20.armour import armour_class
from game.rules.d20.edges import edge_of, sneak_dice
from game.rules.d20.pools import REFLEXES, by_standing_order, declared, pool_dials, save
from game.rules.d20.sheet import FIGHTER, THIEF, D20Sheet
from game.rules.d20.species import Species
from game.rules.shared.natural_weapons import missile_look, natural_weapon

GREAT_BLOW_DC = 13
_WEAPON = Slot.WEAPON  # an enum's members are slow to look up
_SCORES = {Task.FORCE: "strength", Task.PERSUADE: "awareness"}  # ★ the rest are a Thief's
_AGAINST_AWARENESS = (Task.HIDE, Task.SNEAK, Task.PICK_POCKET, Task.PALM)


class D20Contests:
    tasks: ClassVar[Mapping[Task, str]] = {
        Task.UNLOCK: "Pick the lock",
        Task.FORCE: "Heave",
        Task.SPOT: "Find traps and secrets",
        Task.DISARM: "Disarm the trap",
        Task.CLIMB: "Climb",
        Task.SNEAK: "Move silently",
        Task.HIDE: "Hide",
        Task.PICK_POCKET: "Pick a pocket",
        Task.PALM: "Sleight of hand",
        Task.PERSUADE: "Persuade",
    }

    def __init__(self, book: Book, species: Mapping[str, Species]) -> None:
        self.book = book
        self.species = species

    def weapons(self, creature: Creature) -> Sequence[Gear]:
        stats = creature.stats
        if not stats.weapons:
            stats.weapons = self._weapons(creature)
        return stats.weapons

    def _weapons(self, creature: Creature) -> Sequence[Gear]:
        form = creature.form
        if form:
            return _armed(form.weight, form.reach, form.die, form.animal, form.shot, form.element)
        all_gear = self.book.gear
        in_hand, stowed = None, []
        for item in creature.pack.items:
            gear = all_gear[item.gear]
            if gear.slot is _WEAPON:
                if not item.identified:
                    gear = apparent_gear(self.book, item)
                if item.equipped:
                    in_hand = gear
                else:
                    stowed.append(gear)
        fists = all_gear[self.book.defaults.unarmed[0]]
        if not stowed:
            return (in_hand, fists) if in_hand and in_hand is not fists else (fists,)
        return tuple({gear.id: gear for gear in (in_hand or fists, *stowed, fists)}.values())

    def bearing(self, world: World, creature: Creature) -> tuple[object, ...]:
        sheet: D20Sheet = creature.sheet
        if not sheet.species:
            return ()
        saves = (*sheet.orders.items(), *sheet.pools.items()) if sheet.orders else ()
        return sheet.species, world.level.light, saves, *sheet.classes.items(), *sheet.scores.items()

    def why_no_weapon(self, gear: Gear) -> str:
        return (
            "" if 1 <= gear.die <= 20 else "a weapon needs a damage die of up to 20 sides. Write die = 6, or another."
        )

    def reach(self, weapon: Gear) -> int:
        return weapon.reach

    def attack_dials(self, world: World, attacker: Creature, weapon: Gear, target: Creature | None) -> Iterable[Dial]:
        return pool_dials(attacker.sheet) if attacker.sheet.pools and not weapon.block else ()

    def edge(
        self, world: World, attacker: Creature, target: Creature, missile: bool, position: tuple[Modifier, ...]
    ) -> tuple[int, str]:
        species = attacker.sheet.species
        shuns_daylight = bool(species) and self.species[species].shuns_daylight
        return edge_of(world, attacker, target, missile, position, shuns_daylight)

    def weapon_dice(self, attacker: Creature, weapon: Gear) -> Handful:
        build = attacker.build
        return Handful(build.hit_dice if build else attacker.sheet.classes.get(FIGHTER, 1), weapon.die)

    def enchantment_of(self, attacker: Creature, weapon: Gear) -> int:
        if attacker.form:
            return attacker.form.enchantment
        item = attacker.best_of(weapon.id)
        return item.bonus if item else 0

    def plan_attack(self, world: World, attacker: Creature, weapon: Gear, target: Creature, dials: Dials) -> Plan:
        x, y = here = attacker.position.square
        their_x, their_y = target.position.square
        may_flank = (2 * their_x - x, 2 * their_y - y) in world.board.occupant
        key = target.stats, weapon.id, dials, may_flank and flanks(world, attacker, here, target)
        is_routine = target.body.state is UP and attacker.body.state is UP and not world.board.screens
        if is_routine and (known := attacker.stats.plans.get(key)) and known[0] is weapon:
            return known[1]
        own, theirs = attacker.stats, target.stats
        plan = as_taken_by(self._by_the_book(world, attacker, weapon, target, dials), target)
        if weapon.traits or own.traits or theirs.traits:
            plan = attack_with_traits(world, plan, attacker, weapon, target)
        # In a bare room only flanking changes a blow between steady fighters, and an encounter is mostly those.
        varies = weapon.missile or weapon.block or weapon.traits or THIEF in attacker.sheet.classes
        is_steady = own.is_steady and theirs.is_steady and not (varies or _sleeps(attacker) or _sleeps(target))
        if is_routine and is_steady and is_open_to_view(world):
            own.remember(key, weapon, plan)
        return plan

    def _by_the_book(self, world: World, attacker: Creature, weapon: Gear, target: Creature, dials: Dials) -> Plan:
        sheet: D20Sheet = attacker.sheet
        form, dice = attacker.form, self.weapon_dice(attacker, weapon)
        if form and weapon.block:
            return _colossal_attack(attacker, form, weapon, target, (dice,))
        skill = ("to-hit", attacker.build.to_hit) if attacker.build and not sheet.species else ("level", sheet.level)
        enchantment = self.enchantment_of(attacker, weapon)
        sneak = sneak_dice(world, attacker, weapon, target) if THIEF in sheet.classes else None
        position = position_of(world, attacker, target, weapon.missile)
        position += edges_from_traits(world, attacker, weapon, target)
        edge = self.edge(world, attacker, target, weapon.missile, position)
        roll, damage, notes = _blow(dials, skill, enchantment, edge, dice, sneak)
        look = missile_look(weapon) if weapon.missile else ""
        against = armour_class(self.book, target)
        return Plan(
            "attack",
            weapon.name,
            attacker.id,
            target.id,
            roll,
            against,
            damage=damage,
            look=look,
            notes=notes,
            element=weapon.element,
            position=position,
        )

    def plan_retort(self, world: World, monster: Creature, hero: Creature, dials: Dials = ()) -> Plan:
        weapon = self.weapons(monster)[0]
        plan = self.plan_attack(world, monster, weapon, hero, dials)
        if weapon.block or not plan.roll:
            return plan
        # By then it will be awake, and will know where the hero is.
        edge, reason = edge_of(world, monster, hero, weapon.missile, plan.position, shuns_daylight=False, revealed=True)
        return plan._replace(roll=plan.roll._replace(edge=edge, edge_reason=reason))

    def plan_great_blow(self, world: World, monster: Creature, victim: Creature) -> Plan:
        """★ Half as many dice again. It ignores AC, and a save halves it."""
        weapon = self.weapons(monster)[0]
        ordinary = self.plan_attack(world, monster, weapon, victim, ())
        dice = self.weapon_dice(monster, weapon)
        damage = (ordinary.damage or Formula())._replace(
            dice=(dice, Handful((dice.number + 1) // 2, dice.sides, "great blow"))
        )
        dc = ordinary.roll if weapon.block else None
        plan = ordinary._replace(
            roll=dc if dc and dc.bonus > GREAT_BLOW_DC else fixed("DC", GREAT_BLOW_DC),
            against=_forewarned(world, victim, monster, save(victim.sheet)),
            ties_succeed=False,
            damage=damage,
            half_on_failure=True,
            resisted=True,
            notes=(),
        )
        return saved_against(plan, victim)

    def after_attack(self, world: World, attacker: Creature, weapon: Gear) -> None:
        """No D20 weapon needs time to recover."""

    def task_dials(self, creature: Creature) -> Iterable[Dial]:
        return pool_dials(creature.sheet)

    def plan_task(self, creature: Creature, task: Task, dc: int, target: int | None, dials: Dials | None) -> Plan:
        sheet: D20Sheet = creature.sheet
        dice = by_standing_order(sheet, REFLEXES) if dials is None else declared(dials)
        skill = _score_bonus(sheet, _SCORES[task]) if task in _SCORES else ("Thief", sheet.classes.get(THIEF, 0))
        against = fixed("Awareness" if task in _AGAINST_AWARENESS else "DC", dc)
        gifts = steady_bonuses(creature, STEALTH) if task in (Task.HIDE, Task.SNEAK) else ()
        if task is Task.SPOT:
            gifts = (_score_bonus(sheet, "awareness"),)
        return Plan("check", self.tasks[task], creature.id, target, Formula(dice, named(skill, *gifts)), against)

    def blunted(self, plan: Plan, victim: Creature) -> Plan:
        """Armour only makes its wearer harder to hit."""
        return plan

    def plan_trap(self, trap: int, victim: Creature, dc: int, damage: tuple[int, int, int]) -> Plan:
        roll, against = fixed("DC", dc), save(victim.sheet)
        plan = Plan("trap", "Trap", trap, victim.id, roll, against, damage=self.hazard(damage), resisted=True)
        return as_taken_by(saved_against(plan, victim), victim)

    def points(self, adds: int) -> int:
        return adds

    def hazard(self, damage: tuple[int, int, int]) -> Formula:
        number, sides, bonus = damage
        return Formula((Handful(number, sides),) if number else (), named(("bonus", bonus)), "damage", floor=0)

    def pay_for(self, world: World, creature: Creature, formula: Formula) -> None:
        for number, _, pool in formula.dice[1:]:
            if pool.lower() in creature.sheet.pools:
                creature.sheet.pools[pool.lower()] -= number
                world.events.append(Spent(creature.id, pool, number))


def _sleeps(creature: Creature) -> bool:
    return creature.mind is not None and creature.mind.asleep


def _forewarned(world: World, victim: Creature, monster: Creature, its_save: Formula) -> Formula:
    """★ One who sees auras knows the very moment at which a great blow will fall."""
    if world.rules.living.senses(victim).auras and sees(world, victim, monster):
        return its_save._replace(edge=1, edge_reason="reads its aura")
    return its_save


def _score_bonus(sheet: D20Sheet, score: str) -> tuple[str, int]:
    """★ 1 for each two points above 10, or off for each two below."""
    return score.title(), (sheet.scores.get(score, 10) - 10) // 2


@lru_cache(maxsize=1024)
def _armed(weight: float, reach: int, die: int, animal: bool, shot: str, element: str) -> tuple[Gear]:
    return (replace(natural_weapon(weight, reach, die, animal, shot, element), die=die),)


@lru_cache(maxsize=1024)
def _blow(
    dials: Dials,
    skill: tuple[str, int],
    enchantment: int,
    edge: tuple[int, str],
    weapon_dice: Handful,
    sneak: tuple[int, str] | None,
) -> tuple[Formula, Formula, tuple[str, ...]]:
    """An attack's roll, its damage and its notes. A fight repeats the same few."""
    roll = Formula(declared(dials), named(skill, ("enchantment", enchantment)), "attack", *edge)
    if sneak is None:
        return roll, Formula((weapon_dice,), name="damage"), ()
    dice = (weapon_dice, Handful(sneak[0], weapon_dice.sides, "sneak attack"))
    return roll, Formula(dice, name="damage"), (f"Sneak attack: {sneak[1]}.",)


def _colossal_attack(
    attacker: Creature, form: Monster, weapon: Gear, target: Creature, dice: tuple[Handful, ...]
) -> Plan:
    """No attack roll and no AC: a save that meets its to-hit halves the damage."""
    dc = fixed("DC", build_of(form.weight).to_hit + form.enchantment)
    damage = Formula(dice, name="damage")
    return Plan(
        "attack",
        weapon.name,
        attacker.id,
        target.id,
        dc,
        save(target.sheet),
        ties_succeed=False,
        damage=damage,
        half_on_failure=True,
        look=weapon.look,
        resisted=True,
        element=weapon.element,
    )
