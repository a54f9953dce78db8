"""Camps, silver, and gold spent as points."""

import math
from collections.abc import Iterable, Mapping
from typing import ClassVar

from game.core.clock import DAY
from game.defs.catalog import Book
from game.defs.gear import Gear
from game.defs.heroes import MOST_HEROES
from game.defs.level import Fixture
from game.defs.monsters import Senses
from game.engine.combat.modifiers import senses_with_traits
from game.engine.ecs.components.common import Pack
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Order
from game.engine.ecs.world import World
from game.engine.items.inventory import gear_of, new_item, receive, share_out
from game.engine.messages.descriptions import Option
from game.engine.messages.events import Noted
from game.rules.shared.natural_weapons import senses_of
from game.rules.three_d6.sheet import ATTRIBUTES, SILVER_A_GOLD, ThreeD6Sheet
from game.rules.three_d6.wording import ATTRIBUTE_TIPS, ThreeD6Wording

_SENSES = Senses(dark=2, plants=True)


class ThreeD6Living:
    coins_per_gold: ClassVar[int] = 5
    coins_per_piece: ClassVar[int] = SILVER_A_GOLD
    coins_per_xp: ClassVar[int] = 5
    rest_seconds: ClassVar[int] = DAY
    workplaces: ClassVar[Mapping[str, Option]] = dict.fromkeys(
        (Fixture.WORKSHOP, Fixture.FORGE),
        Option("grow", "Spend gold", "Gold buys points, and whatever else needs no shop."),
    )

    def __init__(self, book: Book, wording: ThreeD6Wording, sells_gear: bool) -> None:
        self.book = book
        self.sells_gear = sells_gear
        self.wording = wording

    def treasure(self, world: World, gold: int) -> int:
        """Gold is strength, so where a small party meets fewer monsters it finds less, but more for each hero."""
        is_shared = world.facts.thins_out or (world.facts.inhabited and not world.rules.catalog.adventure)
        return self.treasure_for(world.party.size_on_arrival if is_shared else MOST_HEROES, gold)

    def treasure_for(self, size: int, gold: int) -> int:
        return gold * self.coins_per_gold * (size + 1) // (MOST_HEROES + 1)

    def senses(self, creature: Creature) -> Senses:
        return senses_with_traits(creature, senses_of(creature.mind.kind) if creature.mind else _SENSES)

    def awareness(self, creature: Creature) -> int:
        return creature.mind.kind.awareness if creature.mind else 10

    def why_not_equip(self, creature: Creature, gear: Gear) -> str:
        return ""

    def why_not_carry(self, creature: Creature) -> str:
        return ""

    def spare_load(self, creature: Creature) -> float:
        return math.inf

    def why_no_rest(self, world: World, at_camp: bool) -> str:
        if not at_camp:
            return "Healing takes food and shelter: find a camp."
        if not any(gear_of(world, item).shelter for hero in world.heroes for item in hero.pack.items):
            return "Camping takes an Adventurer's Pack, and the party has none."
        return ""

    def rest(self, world: World, hero: Creature) -> None:
        world.rules.town.restore(world, hero)

    def spend_dice(self, world: World, creature: Creature, number: int) -> None:
        """This book has no pools."""

    def regain_dice(self, world: World, creature: Creature, number: int) -> None:
        """This book has no pools."""

    def reward_victory(self, world: World, monster: Creature) -> None:
        """Only treasure makes a hero stronger."""

    def reward_cunning(self, world: World, monster: Creature, how: str) -> None:
        """★ Where an adventure rewards it in full, the party gets the silver that felling the monster would bring."""
        if world.rules.catalog.options.full_reward_for_cunning and monster.pack.coins and world.heroes:
            purse, monster.pack.coins = Pack(coins=monster.pack.coins), 0
            share_out(world, world.creatures[world.party.leader], purse)

    def reward_find(self, world: World, name: str, hoard: str, xp: int) -> None:
        if xp:
            share_out(world, world.actor, Pack(coins=self.coins_per_xp * xp))

    def growth(self, hero: Creature) -> Iterable[tuple[Option, str, str]]:
        """A gold piece is a point, as at creation."""
        sheet: ThreeD6Sheet = hero.sheet
        offers = [
            (Option(name, f"{name.title()} {sheet.full[name] + 1}", ATTRIBUTE_TIPS[name]), SILVER_A_GOLD)
            for name in ATTRIBUTES
        ]
        offers += [
            (
                Option(gear.id, gear.name, f"{self.wording.gear_summary(gear, None)}. {gear.text}".lstrip(". ")),
                gear.price,
            )
            for gear in self.book.gear.values()
            if self.sells_gear and gear.on_price_list and (gear.thrown or not hero.best_of(gear.id))
        ]
        purse = self.wording.money(hero.pack.coins)
        for option, price in offers:
            cost = self.wording.money(price)
            yield option, cost, f"It costs {cost}, and {hero.name} has {purse}." if hero.pack.coins < price else ""

    def grow(self, world: World, hero: Creature, option: str) -> None:
        sheet: ThreeD6Sheet = hero.sheet
        if option in ATTRIBUTES:
            hero.pack.coins -= SILVER_A_GOLD
            sheet.full[option] += 1
            sheet.current[option] += 1
            world.events.append(Noted("grows", hero.id, detail=f"{option.title()} {sheet.full[option]}"))
        else:
            gear = self.book.gear[option]
            hero.pack.coins -= gear.price
            receive(world, hero, new_item(world, gear))
            world.events.append(Noted("buys", hero.id, detail=gear.name))

    def orders(self, hero: Creature) -> Iterable[Order]:
        return ()

    def set_order(self, hero: Creature, order: str, option: str) -> None:
        """Every roll here can be declared."""
