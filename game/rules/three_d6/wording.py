"""Creatures and gear in the 3d6 book's terms."""

from collections.abc import Iterable

from game.core.dice import signed
from game.defs.gear import Gear, Slot
from game.defs.heroes import HeroEntry
from game.engine.ecs.components.common import Item
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Fact, Gauge, Look, Numbers, Option
from game.rules.shared.looks import dressed
from game.rules.three_d6.contests import ThreeD6Contests
from game.rules.three_d6.making import ThreeD6Entry, ThreeD6Making
from game.rules.three_d6.sheet import ATTACK, ATTRIBUTES, DEFEND, MOVE, SILVER_A_GOLD, USELESS, ThreeD6Sheet

ATTRIBUTE_TIPS = {
    ATTACK: "Each point above or below 10 changes your attack roll by 1.",
    DEFEND: "Each point above or below 10 changes your defence roll by 1.",
    MOVE: "Points to spend each turn. Keep one back to attack and one to defend. It also adds to initiative.",
}


class ThreeD6Wording:
    def __init__(self, making: ThreeD6Making, contests: ThreeD6Contests) -> None:
        self.book = making.book
        self.making = making
        self.contests = contests

    def look(self, creature: Creature) -> Look:
        if creature.mind:
            return Look(sprite=creature.mind.kind.sprite)
        worn = (self.book.gear[item.gear] for item in creature.pack.items if item.equipped)
        known = {item.gear for item in creature.pack.items if item.identified}
        return dressed(worn, "human", creature.sheet.costume, known)

    def entry_look(self, entry: HeroEntry) -> Look:
        return dressed((self.book.gear[gear] for gear in entry.gear), "human", self.making.costume(entry))

    def entry_summary(self, entry: ThreeD6Entry) -> str:
        return ", ".join(f"{name.title()} {score}" for name, score in vars(entry.scores).items())

    def gauges(self, creature: Creature) -> tuple[Gauge, ...]:
        sheet: ThreeD6Sheet = creature.sheet
        gauges = []
        for name in ATTRIBUTES:
            now = sheet.current[name]
            tip = f"{ATTRIBUTE_TIPS[name]} Hits come off the highest. Out when Attack and Defend fall to {USELESS}."
            warning = "5 or less: think of fleeing" if name != MOVE and now <= USELESS and creature.up else ""
            gauges.append(Gauge(name.title(), now, sheet.full[name], tip, warning=warning, id=name))
        return tuple(gauges)

    def facts(self, creature: Creature) -> tuple[Fact, ...]:
        weapon = self.contests.weapons(creature)[0]
        attack = sum(value for _, value in self.contests.attack_modifiers(creature)) + weapon.accuracy
        return (
            Fact("Attacks", f"3d{signed(attack)}", "It must beat the defender's roll. Gear is counted.", True),
            Fact(
                "Defends",
                f"3d{signed(self.contests.defence(creature).bonus)}",
                "Ties go to the defender. Gear is counted.",
                True,
            ),
            Fact(weapon.name, self.gear_summary(weapon, None), "A slow weapon strikes every other turn."),
        )

    def numbers(self, creature: Creature) -> Numbers:
        """The book has none of them: its three attributes are the gauges."""
        return Numbers()

    def marks(self, world: World, creature: Creature) -> Iterable[Option]:
        sheet: ThreeD6Sheet = creature.sheet
        if creature.up and world.fighting:
            if not sheet.guarding and creature is not world.actor:
                yield Option("undefended", "Undefended", "Kept no point back: every attack hits until its next turn.")
            if sheet.reloading:
                yield Option("reloading", "Recovering", "After a slow attack, it may only move and defend for a turn.")

    def turn_left(self, creature: Creature) -> str:
        points = creature.turn.points
        left = f"{points} point{'s' * (points != 1)} left"
        if points <= 0:
            return f"{left}, even to defend"
        if creature.sheet.reloading:
            return f"{left}: recovering, so keep 1 to defend"
        return f"{left}: {'attack or defend, but not both' if points == 1 else 'keep 1 to attack and 1 to defend'}"

    def gear_summary(self, gear: Gear, item: Item | None) -> str:
        parts = [f"{gear.damage} damage", f"range {gear.reach - 1}" * (gear.reach > 1)] * (gear.slot is Slot.WEAPON)
        parts += [f"area {gear.area}" * bool(gear.area), "slow" * gear.slow]
        parts += [
            f"Attack {signed(gear.accuracy)}" * bool(gear.accuracy),
            f"Defend {signed(gear.protection)}" * bool(gear.protection),
            f"{item.charges if item else gear.charges} charges" * (gear.charges > 1),
        ]
        return ", ".join(filter(None, parts))

    def money(self, coins: int) -> str:
        gold, silver = divmod(coins, SILVER_A_GOLD)
        return " ".join(filter(None, (f"{gold:,} gold" * bool(gold), f"{silver} silver" * bool(silver or not gold))))
