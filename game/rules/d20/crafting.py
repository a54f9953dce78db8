"""A day's work: potions, scrolls, wands and staffs at a workshop, and enchantment for good at a forge."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.clock import DAY
from game.core.dice import Formula, Handful
from game.core.errors import GameError, refuse, unknown
from game.defs.families import ITEMS, SPELLS
from game.defs.gear import Slot
from game.defs.level import Fixture
from game.defs.spells import Spell
from game.engine.actions.checks import is_near, require_peace, spend_action
from game.engine.combat.rolling import roll_openly
from game.engine.ecs.ability import Handiwork
from game.engine.ecs.components.common import Item
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.items.identification import identify
from game.engine.items.inventory import gear_of, item_name, item_of, new_item, receive
from game.engine.items.money import pay, why_too_dear
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Blank, Choice, Dial, Option
from game.engine.messages.events import Gained, Spent
from game.rules.d20.aiming import known_spell, spells_of
from game.rules.d20.pools import pool_dials
from game.rules.d20.sheet import FOCUS
from game.rules.d20.spellcheck import spellcheck

FORGE_LEVEL, FORGE_GOLD = 2, 100
ENCHANTMENT = Formula((Handful(1, 4),), name="the enchantment")


@dataclass(frozen=True, slots=True)
class Craft(Action):
    """At a workshop, spend a day putting the spell `option` into a potion, a scroll, a wand or a staff."""

    form: str
    option: str = ""


@dataclass(frozen=True, slots=True)
class Forge(Action):
    """At a forge, spend a day enchanting a weapon or an armour for good. `option` is the item's id, as text."""

    option: str = ""


class Recipe(NamedTuple):
    focus: int  # a die for each casting that it holds
    gold: int  # for each caster level


RECIPES = {"potion": Recipe(1, 10), "scroll": Recipe(1, 10), "wand": Recipe(6, 40), "staff": Recipe(3, 80)}


def _require_means(world: World, caster: Creature, place: str, focus: int, gold: int) -> None:
    require_peace(world)
    refuse(world.rules.living.why_not_carry(caster))
    if not is_near(world, caster, place):
        raise GameError(f"The party must be at a {place}.")
    if caster.sheet.pools.get(FOCUS, 0) < focus:
        raise GameError(f"It takes {focus} Focus, and {caster.name} has {caster.sheet.pools.get(FOCUS, 0)}.")
    refuse(why_too_dear(world, gold))


def _is_fit_to_work(world: World, caster: Creature, focus: int) -> bool:
    return caster.sheet.pools.get(FOCUS, 0) >= focus and not world.rules.living.why_not_carry(caster)


def _spend_the_day(world: World, caster: Creature, focus: int, gold: int) -> None:
    caster.sheet.pools[FOCUS] -= focus
    world.events.append(Spent(caster.id, FOCUS.title(), focus))
    pay(world, caster, gold)
    spend_action(world, caster, DAY)


def _fits(spell: Spell, form: str) -> bool:
    """A potion works on whoever drinks it."""
    return spell.level > 0 and (form != "potion" or spell.at == "ally")


class CraftHandler(Handler[Craft]):
    move = "craft"

    def check(self, world: World, actor: Creature, action: Craft) -> None:
        if action.form not in RECIPES:
            raise GameError(unknown("form", action.form, RECIPES))
        spell, recipe = known_spell(world, actor, action.option), RECIPES[action.form]
        if not _fits(spell, action.form):
            raise GameError(f"{spell.name} won't keep in a {action.form}.")
        if sum(count for _, count in action.dials) > 1:
            raise GameError("A Spellcheck takes at most one pool die.")
        _require_means(world, actor, Fixture.WORKSHOP, recipe.focus, recipe.gold * actor.sheet.caster_level)

    def dials(self, world: World, actor: Creature, action: Craft) -> Iterable[Dial]:
        return pool_dials(actor.sheet, most=1, focus_kept=RECIPES[action.form].focus)

    def run(self, world: World, actor: Creature, action: Craft) -> None:
        recipe, level = RECIPES[action.form], actor.sheet.caster_level
        _spend_the_day(world, actor, recipe.focus, recipe.gold * level)
        item = new_item(world, world.rules.book.gear[world.rules.book.defaults.crafted[action.form]])
        item.spell, item.level = action.option, level
        item.potency = roll_openly(world, actor, spellcheck(level, action.dials)).total
        receive(world, actor, item)
        world.events.append(Gained(actor.id, (item_name(world, item),)))

    def handiwork(self, world: World, actor: Creature) -> Sequence[Handiwork]:
        level, book, found = actor.sheet.caster_level, world.rules.book, []
        for form, recipe in RECIPES.items():
            for spell in spells_of(world, actor) if _is_fit_to_work(world, actor, recipe.focus) else ():
                if _fits(spell, form) and spell.level <= level:
                    item = item_of(0, book.gear[book.defaults.crafted[form]])
                    item.spell, item.level = spell.id, level
                    ids = self.move, spell.id, SPELLS, item.gear, ITEMS
                    found.append(Handiwork(Craft(form, spell.id), ids, Fixture.WORKSHOP, recipe.gold * level, item))
        return found

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        level = actor.sheet.caster_level
        for form, recipe in RECIPES.items() if level else ():
            spells = (spell for spell in spells_of(world, actor) if _fits(spell, form) and spell.level <= level)
            blank = Blank("option", "Spell", tuple(Option(spell.id, spell.name, spell.text) for spell in spells))
            gear = world.rules.book.gear[world.rules.book.defaults.crafted[form]]
            text = "A day at a workshop. Its level and its Spellcheck are fixed now, and anyone can use it."
            if gear.recharges:
                text = f"A weapon with {gear.charges} charges, which a rest with it in hand restores one by one. {text}"
            cost = f"{recipe.focus} Focus, {recipe.gold * level} gold"
            label, icon = f"Craft a {form}", f"item/{gear.id}"
            yield Choice(Craft(form), label, "craft", icon, text, cost, blanks=(blank,), family=Fixture.WORKSHOP)


def _forgeable(world: World) -> dict[str, tuple[Creature, Item]]:
    held = ((hero, item) for hero in world.heroes for item in hero.pack.items)
    return {str(item.id): (hero, item) for hero, item in held if gear_of(world, item).slot in (Slot.WEAPON, Slot.BODY)}


class ForgeHandler(Handler[Forge]):
    move = "forge"

    def check(self, world: World, actor: Creature, action: Forge) -> None:
        if actor.sheet.caster_level < FORGE_LEVEL:
            raise GameError(f"Enchantment needs caster level {FORGE_LEVEL}.")
        _require_means(world, actor, Fixture.FORGE, 1, FORGE_GOLD)
        if action.option not in _forgeable(world):
            raise GameError("Choose a weapon or an armour that the party carries.")

    def run(self, world: World, actor: Creature, action: Forge) -> None:
        owner, item = _forgeable(world)[action.option]
        _spend_the_day(world, actor, 1, FORGE_GOLD)
        owner.pack.enchant(item, max(item.enchantment, roll_openly(world, actor, ENCHANTMENT).total))
        identify(world, item)
        world.events.append(Gained(owner.id, (item_name(world, item),)))

    def handiwork(self, world: World, actor: Creature) -> Sequence[Handiwork]:
        if actor.sheet.caster_level < FORGE_LEVEL or not _is_fit_to_work(world, actor, 1):
            return ()
        bonus = (ENCHANTMENT.dice[0].sides + 1) / 2
        return [
            Handiwork(Forge(key), (self.move,), Fixture.FORGE, FORGE_GOLD, improves=item, bonus=bonus)
            for key, (_, item) in _forgeable(world).items()
        ]

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if actor.sheet.caster_level:
            items = tuple(
                Option(key, f"{hero.name}'s {item_name(world, item)}")
                for key, (hero, item) in _forgeable(world).items()
            )
            text = "A day at a forge adds 1D4 to a weapon's attacks or an armour's AC for good. The better roll stays."
            blanks = (Blank("option", "Item", items),) if items else ()
            label, cost = "Enchant for good", f"1 Focus, {FORGE_GOLD} gold"
            yield Choice(Forge(), label, "craft", "icon/forge", text, cost, blanks=blanks, family=Fixture.FORGE)
