"""The exact odds of one attack each way, between one of an encounter's heroes and one of its monsters."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, TypeVar

from game.ai.simple import SimpleBrain
from game.content.encounters import Encounter
from game.core.dice import Dice
from game.core.errors import GameError, InputError, unknown
from game.core.plans import Task
from game.defs.gear import Gear
from game.engine.actions.stunts import Stunt, stunts_of, suits_its_aim
from game.engine.combat.spawning import spawn_hero
from game.engine.ecs.components.creatures import Condition, Status
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Dials
from game.engine.messages.descriptions import Dial
from game.engine.systems.choices import choices_for
from game.session.encounter import Stage, set_stage
from game.sim.odds.repertoire import harmful_spells, harmful_traits
from game.views.forecasts import forecast
from game.views.records import Forecast

T = TypeVar("T")
_OWN_OPTIONS = {"effort": "extra effort", "rolled": "choice of rolled damage"}  # dials that are not pools


class Opening(StrEnum):
    NONE = ""
    SNEAK = "sneak attack"  # the target is engaged with a friend or, in a book without hiding, asleep
    HIDDEN = "from hiding"


@dataclass(frozen=True, slots=True)
class Blow:
    """How the hero attacks. With neither a weapon nor a spell, it is with the weapon in hand."""

    weapon: str = ""
    spell: str = ""
    opening: Opening = Opening.NONE
    dials: Dials = ()
    pool_dice: int = 0  # from whichever pools have them


class Other(NamedTuple):
    attacker: str
    label: str
    forecast: Forecast


@dataclass(frozen=True, slots=True)
class Duel:
    hero_name: str
    monster_name: str
    hero: Forecast
    monster: Forecast
    sneak_attack: Forecast | None  # the same blow as a sneak attack, if that adds dice to it
    others: tuple[Other, ...]  # what else each side could do


def duel_odds(encounter: Encounter, blow: Blow, hero_number: int = 1, monster_number: int = 1) -> Duel:
    """The two stand at the encounter's distance, or as near as the attacker's weapon needs."""
    level = Stage.of(encounter).level
    drawn = [(placed.monster, 1) for placed in level.objects if placed.monster] if level else []
    entry = _chosen("hero", encounter.heroes, hero_number).model_copy(update={"count": 1})
    monster = replace(_chosen("monster", encounter.monsters or drawn, monster_number)[0], invisible=False)
    pair = replace(encounter, heroes=(entry,), monsters=((monster, 1),), map=None)
    pair = replace(pair, distance=2) if level else pair
    ours = _strike(pair, blow)
    sneak = _if_possible(pair, replace(blow, opening=Opening.SNEAK)) if not blow.opening else None
    if sneak and sneak.plan.damage == ours.plan.damage:
        sneak = None
    with _facing(pair) as (world, hero, foe):
        variants = list(_variants(world, hero, foe, blow))
        stunts = _stunts(world, hero, foe)
        theirs, *their_others = _monsters_attacks(world, hero, foe, pair.distance)
    others, shown = [], [one.plan for one in (ours, sneak) if one]
    for label, variant in variants:
        if (found := _if_possible(pair, variant)) and found.plan not in shown:
            shown.append(found.plan)
            others.append(Other(hero.name, found.plan.name + label, found))
    others += [Other(hero.name, one.plan.name, one) for one in stunts]
    others += [Other(foe.name, one.plan.name, one) for one in their_others]
    return Duel(hero.name, foe.name, ours, theirs, sneak, tuple(others))


def _chosen(side: str, tables: Sequence[T], number: int) -> T:
    if not 1 <= number <= len(tables):
        raise InputError(f"there is no {side} {number}. Give --{side} from 1 to {len(tables)}.")
    return tables[number - 1]


@contextmanager
def _facing(pair: Encounter) -> Iterator[tuple[World, Creature, Creature]]:
    with set_stage(Stage(pair), SimpleBrain(), Dice(0)) as world:
        hero, foe = world.creatures.values()
        yield world, hero, foe


def _if_possible(pair: Encounter, blow: Blow) -> Forecast | None:
    try:
        return _strike(pair, blow)
    except InputError:
        return None


def _strike(pair: Encounter, blow: Blow) -> Forecast:
    with _facing(pair) as (world, hero, foe):
        rules = world.rules
        weapons = {weapon.id: weapon for weapon in rules.contests.weapons(hero)}
        if blow.weapon and blow.weapon not in weapons:
            raise InputError(f"{hero.name} hasn't that in their gear: {unknown('weapon', blow.weapon, weapons)}")
        weapon = weapons.get(blow.weapon or blow.spell) or rules.contests.weapons(hero)[0]
        spell = "" if blow.spell in weapons else blow.spell
        _stand_off(world, hero, foe, 1 if spell else min(pair.distance, rules.contests.reach(weapon)))

        def attack(dials: Dials) -> Forecast:
            if spell:
                return forecast(world, rules.plan_spell(world, hero, spell, foe, dials))
            return forecast(world, rules.contests.plan_attack(world, hero, weapon, foe, dials))

        plain = attack(())
        if blow.opening:
            _make_opening(world, pair, hero, foe, blow.opening)
            if attack(()).plan == plain.plan:
                raise InputError(
                    f"{hero.name}'s {plain.plan.name} gains nothing by that. Leave out --sneak or --hidden."
                )
        return attack(_dialled(world, hero, blow, _dials(world, hero, foe, weapon, spell)))


def _stand_off(world: World, hero: Creature, foe: Creature, steps: int) -> None:
    square = (hero.square[0] + steps, hero.square[1])
    if square != foe.square:
        world.board.move(world, foe, square, "walk")


def _make_opening(world: World, pair: Encounter, hero: Creature, foe: Creature, opening: Opening) -> None:
    can_hide = Task.HIDE in world.rules.contests.tasks
    if opening is Opening.HIDDEN:
        if not can_hide:
            raise InputError(
                f"the {world.rules.id} rules have no hiding. Try --sneak, for a target that is undefended."
            )
        hero.set_status(Condition.HIDDEN, Status(fooled=[foe.id]))
    elif can_hide:
        spawn_hero(world, pair.heroes[0], "A friend", (foe.square[0], foe.square[1] + 1))  # where it doesn't flank
    elif foe.mind:
        foe.mind.asleep = True
    hero.stats.plans.clear()  # it remembers the plain blow


def _dials(world: World, hero: Creature, foe: Creature, weapon: Gear, spell: str) -> list[Dial]:
    if not spell:
        return list(world.rules.contests.attack_dials(world, hero, weapon, foe))
    cast = next(one.action for one in choices_for(world, hero) if one.spell == spell and one.item is None)
    try:
        return list(world.rules.handlers[type(cast)].dials(world, hero, cast.but(target=foe.id, square=foe.square)))
    except GameError:  # it can't be aimed from here, so only its plain odds can be given
        return []


def _dialled(world: World, hero: Creature, blow: Blow, offered: Sequence[Dial]) -> Dials:
    """The blow's dials, if the game would allow them."""
    allowed, settings = {dial.name: dial for dial in offered}, dict(blow.dials)
    pools = {dial.name: dial.high for dial in offered if dial.name in _pools(world, hero)}
    for name, value in settings.items():
        if name in _OWN_OPTIONS and name not in allowed:
            raise InputError(f"the {world.rules.id} rules have no {_OWN_OPTIONS[name]}. Leave out --{name}.")
        if name not in allowed:
            raise InputError(f"--pool: {unknown('pool', name, pools)}" if pools else _no_pools(world, hero, allowed))
        if not allowed[name].low <= value <= allowed[name].high:
            option = f"--{name}" if name in _OWN_OPTIONS else f"--pool {name}"
            raise InputError(f"{option} must be from {allowed[name].low} to {allowed[name].high} for this attack.")
    if blow.pool_dice and not pools:
        raise InputError(_no_pools(world, hero, allowed))
    wanted = blow.pool_dice
    for name, most in pools.items():
        taken = min(wanted, most - settings.get(name, 0))
        settings[name], wanted = settings.get(name, 0) + taken, wanted - taken
    # A spell takes one die in all, whichever pool it is from.
    most = min(1, sum(pools.values())) if blow.spell else sum(pools.values())
    if wanted or sum(settings[name] for name in pools) > most:
        raise InputError(f"--pool must come to at most {most} for this attack by {hero.name}.")
    return tuple((name, value) for name, value in settings.items() if value)


def _pools(world: World, hero: Creature) -> set[str]:
    return {dial.name for dial in world.rules.contests.task_dials(hero)}


def _no_pools(world: World, hero: Creature, allowed: dict[str, Dial]) -> str:
    if "effort" in allowed:
        return f"the {world.rules.id} rules have no pool dice. Try --effort."
    return f"{hero.name} can add no pool dice to this attack. Leave out --pool."


def _variants(world: World, hero: Creature, foe: Creature, asked: Blow) -> Iterator[tuple[str, Blow]]:
    """Each with the words that follow its name. Some may be impossible for this hero."""
    same = Blow(asked.weapon, asked.spell)
    yield "", same
    yield ", 1 pool die", replace(same, pool_dice=1)
    yield ", effort 2", replace(same, dials=(("effort", 2),))
    can_hide = Task.HIDE in world.rules.contests.tasks
    yield ", target engaged" if can_hide else ", target undefended", replace(same, opening=Opening.SNEAK)
    yield ", from hiding", replace(same, opening=Opening.HIDDEN)
    yield from (("", Blow(weapon=weapon.id)) for weapon in world.rules.contests.weapons(hero))
    yield from (("", Blow(spell=spell.id)) for spell, _ in harmful_spells(world, hero, foe))


def _stunts(world: World, hero: Creature, foe: Creature) -> list[Forecast]:
    """Those that the hero could try from beside the foe."""
    found = []
    for stunt in stunts_of(world, hero):
        action = Stunt(stunt.id, foe.id)
        if stunt.contest and suits_its_aim(world, hero, action):
            found.append(forecast(world, world.rules.handlers[Stunt].plans(world, hero, action)[0]))
    return found


def _monsters_attacks(world: World, hero: Creature, foe: Creature, gap: int) -> list[Forecast]:
    """Its own weapon's comes first."""
    contests, found = world.rules.contests, []
    for weapon in contests.weapons(foe):
        _stand_off(world, hero, foe, min(gap, contests.reach(weapon)))
        found.append(forecast(world, contests.plan_attack(world, foe, weapon, hero, ())))
    found += [forecast(world, plan) for _, plan in harmful_spells(world, foe, hero)]
    return found + [forecast(world, plan) for plan in harmful_traits(world, foe, hero)]
