"""Senses, loads, rest, experience and standing orders."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import ClassVar

from game.core.clock import HOUR
from game.core.dice import Formula, Handful
from game.defs.catalog import Book
from game.defs.gear import Gear
from game.defs.heroes import MOST_HEROES
from game.defs.level import Fixture
from game.defs.monsters import Senses
from game.defs.weights import build_of
from game.engine.combat.modifiers import senses_with_traits
from game.engine.combat.rolling import roll_openly
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Order
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Option
from game.engine.messages.events import Experience, Noted, Spent
from game.rules.d20.pools import INITIATIVE, REFLEXES, SAVES
from game.rules.d20.sheet import CLASSES, HIGHEST_LEVEL, D20Sheet, half, xp_cost
from game.rules.d20.species import Species
from game.rules.shared.natural_weapons import senses_of

POUNDS_A_POINT = 10
HOARD_XP = {"notable": 3, "extraordinary": 10}
COUNTERSPELL, RECOVERY = "counterspell", "recovery"
_FEW_DICE = ("No dice", "One die", "Two dice", "Three dice")
_UNDECLARED = (
    (SAVES, "Pool dice on saves", "Added to each saving throw, while they last."),
    (INITIATIVE, "Pool dice on initiative", "Added to each roll for who starts."),
    (
        REFLEXES,
        "Pool dice on stealth",
        "Added against a sleeper, a new watcher or a search.",
    ),
)
_ANY_POOL = "From any pool, while they last, on top of its own Focus die."
_COUNTERING = (
    Option("never", "Never"),
    Option("always", "Whenever possible", "It costs a Focus die and this round's casting."),
    Option("boosted", "With an extra die", "It costs two Focus dice and this round's casting."),
)


class D20Living:
    coins_per_gold: ClassVar[int] = 1
    coins_per_piece: ClassVar[int] = 1
    coins_per_xp: ClassVar[int] = 0
    rest_seconds: ClassVar[int] = HOUR
    workplaces: ClassVar[Mapping[str, Option]] = {
        Fixture.WORKSHOP: Option("craft", "Craft", "For the crafting of potions, scrolls, wands and staffs."),
        Fixture.FORGE: Option("craft", "Enchant", "For enchanting weapons and armour."),
    }

    def __init__(self, book: Book, species: Mapping[str, Species]) -> None:
        self.book = book
        self.species = species

    def treasure(self, world: World, gold: int) -> int:
        return gold

    def treasure_for(self, size: int, gold: int) -> int:
        return gold

    def senses(self, creature: Creature) -> Senses:
        sheet: D20Sheet = creature.sheet
        if creature.form and not sheet.species:
            senses = senses_of(creature.form)
        elif creature.form:
            senses = replace(self.species[sheet.species].senses, flight=creature.form.flies)
        else:
            senses = self.species[sheet.species].senses
        return senses_with_traits(creature, senses)

    def awareness(self, creature: Creature) -> int:
        sheet: D20Sheet = creature.sheet
        return creature.form.awareness if creature.form else sheet.scores["awareness"]

    def why_not_equip(self, creature: Creature, gear: Gear) -> str:
        if gear.classes and not creature.sheet.classes.keys() & gear.classes:
            return f"Only a {' or a '.join(name.title() for name in gear.classes)} is trained to use that."
        return self.why_not_carry(creature)

    def why_not_carry(self, creature: Creature) -> str:
        return f"{creature.name} has no hands in this shape." if creature.sheet.own_hp else ""

    def spare_load(self, creature: Creature) -> float:
        sheet: D20Sheet = creature.sheet
        spare = float(POUNDS_A_POINT * sheet.scores.get("strength", 10))
        for item in creature.pack.items:
            spare -= self.book.gear[item.gear].weight
        return spare

    def why_no_rest(self, world: World, at_camp: bool) -> str:
        return ""

    def rest(self, world: World, hero: Creature) -> None:
        """An hour gives one Health Die and one pool die."""
        sheet: D20Sheet = hero.sheet
        if sheet.hp < sheet.max_hp:
            world.rules.health.heal(world, hero, self._roll_health_die(world, hero))
        self.regain_dice(world, hero, 1)

    def spend_dice(self, world: World, creature: Creature, number: int) -> None:
        """Focus goes last: spells need it."""
        pools: dict[str, int] = creature.sheet.pools
        for pool, held in pools.items():
            if spent := min(number, held):
                pools[pool], number = held - spent, number - spent
                world.events.append(Spent(creature.id, pool.title(), spent))

    def regain_dice(self, world: World, creature: Creature, number: int) -> None:
        sheet: D20Sheet = creature.sheet
        chosen = sheet.orders.get(RECOVERY, "")
        regained: Counter[str] = Counter()
        for _ in range(number):
            full = sheet.full_pools()
            if missing := {pool: full[pool] - sheet.pools[pool] for pool in full if sheet.pools[pool] < full[pool]}:
                pool = chosen if chosen in missing else max(missing, key=missing.__getitem__)
                sheet.pools[pool] += 1
                regained[pool] += 1
        for pool, dice in regained.items():
            detail = f"a {pool.title()} die" if dice == 1 else f"{dice} {pool.title()} dice"
            world.events.append(Noted("regains", creature.id, detail=detail))

    def _roll_health_die(self, world: World, hero: Creature) -> int:
        die = Handful(1, self.species[hero.sheet.species].health_die)
        return roll_openly(world, hero, Formula((die,), name="a Health Die"), "health-die").total

    def reward_victory(self, world: World, monster: Creature) -> None:
        if mind := monster.mind:
            whole = build_of(mind.kind.weight, mind.kind.boss_dice).hit_dice
            _award_for_a_monster(world, whole - _for_cunning(world, whole) if mind.outwitted else whole, monster.name)

    def reward_cunning(self, world: World, monster: Creature, how: str) -> None:
        if mind := monster.mind:
            whole = build_of(mind.kind.weight, mind.kind.boss_dice).hit_dice
            _award_for_a_monster(world, _for_cunning(world, whole), f"{how} {monster.name}")

    def reward_find(self, world: World, name: str, hoard: str, xp: int) -> None:
        _award(world, HOARD_XP.get(hoard, 0) + xp, name)

    def growth(self, hero: Creature) -> Iterable[tuple[Option, str, str]]:
        sheet: D20Sheet = hero.sheet
        for name, calling in CLASSES.items():
            level = sheet.classes.get(name, 0) + 1
            if level > HIGHEST_LEVEL:
                continue
            cost, die = xp_cost(level), self.species[sheet.species].health_die
            why_not = f"It costs {cost} XP, and {hero.name} has {sheet.xp}." if sheet.xp < cost else ""
            text = f"1D{die} more HP and +1 to attack. {calling.text}"
            yield Option(name, f"{name.title()} {level}", text), f"{cost} XP", why_not or self.why_not_carry(hero)

    def grow(self, world: World, hero: Creature, option: str) -> None:
        sheet: D20Sheet = hero.sheet
        before = sheet.full_pools()
        sheet.classes[option] = sheet.classes.get(option, 0) + 1
        hero.forget_stats()
        sheet.xp -= xp_cost(sheet.classes[option])
        sheet.pools = {
            pool: sheet.pools.get(pool, 0) + full - before.get(pool, 0) for pool, full in sheet.full_pools().items()
        }
        world.events.append(Noted("grows", hero.id, detail=f"{option.title()} {sheet.classes[option]}"))
        gained = self._roll_health_die(world, hero)
        sheet.max_hp += gained
        sheet.hp = sheet.shown_hp = sheet.hp + gained

    def orders(self, hero: Creature) -> Iterable[Order]:
        sheet: D20Sheet = hero.sheet
        most = sum(sheet.full_pools().values())
        dice = tuple(map(_so_many_dice, range(max(len(_FEW_DICE), most + 1))))
        for order, label, text in _UNDECLARED:
            yield Order(order, label, text, dice, sheet.orders.get(order, "0"), "save" if order == SAVES else "")
        if sheet.caster_level:
            text = "Answer a foe's spell with a Spellcheck of your own, if you haven't cast this round."
            more = (Option(str(extra), f"With {extra} extra dice", _ANY_POOL) for extra in range(2, most))
            current = sheet.orders.get(COUNTERSPELL, "never")
            yield Order(COUNTERSPELL, "Counterspell", text, (*_COUNTERING, *more), current, "counter")
        if len(sheet.pools) > 1:
            pools = (Option("emptiest", "The emptiest"), *(Option(pool, pool.title()) for pool in sheet.pools))
            text = "Each hour of rest brings back one die."
            yield Order(RECOVERY, "Pool to refill first", text, pools, sheet.orders.get(RECOVERY, "emptiest"))

    def set_order(self, hero: Creature, order: str, option: str) -> None:
        hero.sheet.orders[order] = option


def _so_many_dice(number: int) -> Option:
    return Option(str(number), _FEW_DICE[number] if number < len(_FEW_DICE) else f"{number} dice")


def _for_cunning(world: World, whole: int) -> int:
    """★ Half of what a defeat would bring, rounded up, unless the adventure gives it all."""
    return whole if world.rules.catalog.options.full_reward_for_cunning else half(whole)


def _award_for_a_monster(world: World, xp: int, source: str) -> None:
    """Unless the party shares it, each monster is worth more where a small party meets fewer."""
    party = world.party
    if world.rules.catalog.options.shared_xp:
        xp, party.xp_remainder = divmod(xp + party.xp_remainder, max(1, len(world.heroes)))
    elif world.facts.thins_out:
        xp, party.xp_remainder = divmod(xp * MOST_HEROES + party.xp_remainder, len(party.heroes))
    _award(world, xp, source)


def _award(world: World, xp: int, source: str) -> None:
    if xp:
        # ★ In the endless vault the dead keep pace, or one who came back would be no match for the depth.
        for hero in map(world.creatures.__getitem__, world.party.heroes) if world.party.vault else world.heroes:
            hero.sheet.xp += xp
        world.count("XP earned", xp)
        world.events.append(Experience(xp, source))
