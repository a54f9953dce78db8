"""Creatures and gear in the D20 book's terms."""

from collections.abc import Iterable, Iterator

from game.core.dice import signed
from game.defs.gear import Gear, Slot
from game.defs.monsters import Monster
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Fact, Gauge, Look, Numbers, Option
from game.rules.d20.armour import armour_class
from game.rules.d20.contests import D20Contests
from game.rules.d20.living import POUNDS_A_POINT, D20Living
from game.rules.d20.making import D20Entry, D20Making
from game.rules.d20.sheet import CLASSES, FIGHTER, THIEF, D20Sheet
from game.rules.d20.turns import D20Turns
from game.rules.shared.looks import dressed

SCORE_TIPS = {
    "strength": "Sets a Fighter's Fury dice, and 10 lb of load a point.",
    "agility": "Half of it is the base of AC. Sets a Thief's Finesse dice.",
    "stamina": "Half of it adds to HP.",
    "awareness": "Each two points above 10 add 1 to notice traps, secrets and ambushes. A foe's illusion must beat it.",
    "intelligence": "Sets a Spellcaster's Focus dice.",
}


class D20Wording:
    def __init__(self, making: D20Making, contests: D20Contests, living: D20Living, turns: D20Turns) -> None:
        self.book, self.species = making.book, making.species
        self.making = making
        self.contests = contests
        self.living = living
        self.turns = turns

    def look(self, creature: Creature) -> Look:
        sheet: D20Sheet = creature.sheet
        if creature.form:
            return Look(sprite=creature.form.sprite)
        worn = (self.book.gear[item.gear] for item in creature.pack.items if item.equipped)
        known = {item.gear for item in creature.pack.items if item.identified}
        return dressed(worn, sheet.species, max(sheet.classes, key=sheet.classes.__getitem__), known)

    def entry_look(self, entry: D20Entry) -> Look:
        calling = max(CLASSES, key=lambda name: getattr(entry.classes, name))
        return dressed((self.book.gear[gear] for gear in entry.gear), entry.species, calling)

    def entry_summary(self, entry: D20Entry) -> str:
        return ", ".join(f"{name.title()} {level}" for name, level in vars(entry.classes).items() if level)

    def gauges(self, creature: Creature) -> tuple[Gauge, ...]:
        sheet: D20Sheet = creature.sheet
        if creature.body.side != HEROES:
            return (
                Gauge("HP", sheet.shown_hp, sheet.max_hp, "As the last round ended. Nobody falls until a round ends."),
            )
        warning = "Falls as the round ends, unless healed" if creature.up and not sheet.hp else ""
        tip = "At 0 you fall as the round ends. One hit above the maximum kills outright."
        pools = (
            Gauge(
                pool.title(),
                sheet.pools[pool],
                full,
                "Each adds a D6 to a D20 roll. Rest brings one back an hour.",
                False,
            )
            for pool, full in sheet.full_pools().items()
        )
        return Gauge(
            "HP", sheet.hp, sheet.max_hp, tip, warning="Dying" if sheet.doomed and creature.up else warning
        ), *pools

    def facts(self, creature: Creature) -> tuple[Fact, ...]:
        ac = armour_class(self.book, creature)
        parts = ", ".join(f"{name} {signed(value)}" for name, value in ac.modifiers)
        armour = Fact("AC", str(ac.bonus), f"An attack must meet it, and a spell must beat it. {parts}.", True)
        if creature.mind:
            return armour, *self._monster_facts(creature, creature.form or creature.mind.kind)
        return tuple(self._hero_facts(creature, armour))

    def _monster_facts(self, monster: Creature, kind: Monster) -> Iterator[Fact]:
        figures, sheet = self.making.monster_figures(kind), monster.sheet
        if sheet.hp < sheet.shown_hp:
            yield Fact("This round", f"{sheet.shown_hp - sheet.hp} damage", "It counts as the round ends.", True)
        if figures["colossal"]:
            yield Fact("Colossal", f"DC {figures['to_hit']}", "It strikes 2 × 2 squares. A save halves the damage.")
        else:
            yield Fact("To-hit", signed(int(figures["to_hit"])), "Added to its D20. It comes from its weight.")
        yield Fact("Damage", f"{figures['dice']}D{kind.die}", "A die for each Hit Die.")
        yield Fact("Weight", f"{kind.weight:,.10g} lb", "Its HP, to-hit and Hit Dice follow from it.", id="weight")
        yield Fact("Awareness", str(kind.awareness), "Hiding must meet it, and an illusion must beat it.")
        yield Fact("Move", str(self.turns.speed(monster)), "Squares a turn.")
        if sheet.caster_level:
            yield Fact("Caster level", str(sheet.caster_level), "It casts spells, and counters yours.")

    def _hero_facts(self, hero: Creature, armour: Fact) -> Iterator[Fact]:
        sheet: D20Sheet = hero.sheet
        classes = ", ".join(f"{name.title()} {level}" for name, level in sheet.classes.items())
        yield Fact(
            "Class", classes, " ".join(CLASSES[name].text for name in sheet.classes), headline=True, stands_alone=True
        )
        yield armour
        yield Fact("XP", str(sheet.xp), "Not yet spent. A class's next level costs ten times that level.", True)
        species = self.species[sheet.species]
        yield Fact("Species", sheet.species.title(), f"Health Die D{species.health_die}. {species.text}")
        weapon = self.contests.weapons(hero)[0]
        item = hero.best_of(weapon.id)
        yield Fact(
            "Attack",
            signed(sheet.level + (item.bonus if item else 0)),
            "Character level and enchantment, added to a D20.",
        )
        yield Fact(
            "Damage",
            str(self.contests.weapon_dice(hero, weapon)),
            f"{weapon.name}: a die for each {FIGHTER.title()} level, at least one.",
        )
        if THIEF in sheet.classes:
            tip = (
                "Extra weapon dice when hidden, or when the target is unaware or next to another of its foes."
                " A missile also earns them against a foe that is intent on someone else."
            )
            yield Fact("Sneak attack", f"+{sheet.classes[THIEF] + 1} dice", tip)
        for name, score in sheet.scores.items():
            yield Fact(name.title(), str(score), SCORE_TIPS[name])
        most = POUNDS_A_POINT * sheet.scores["strength"]
        yield Fact(
            "Load",
            f"{round(most - self.living.spare_load(hero), 1):g} of {most} lb",
            "More than this halves your speed.",
        )
        yield Fact("Move", str(self.turns.speed(hero)), "Squares a turn, before or after acting.")

    def numbers(self, creature: Creature) -> Numbers:
        sheet: D20Sheet = creature.sheet
        hp = sheet.hp if creature.body.side == HEROES else sheet.shown_hp
        ac = armour_class(self.book, creature).bonus
        if creature.mind:
            return Numbers(hp=hp, max_hp=sheet.max_hp, ac=ac)
        return Numbers(hp=hp, max_hp=sheet.max_hp, ac=ac, level=sheet.level, xp=sheet.xp)

    def marks(self, world: World, creature: Creature) -> Iterable[Option]:
        if not creature.form and self.living.spare_load(creature) < 0:
            yield Option("burdened", "Burdened", "Carrying too much: half speed.")
        if any(item.blessing for item in creature.pack.items):
            yield Option("enchanted", "Enchanted gear", "A spell lies on a weapon or an armour.")

    def turn_left(self, creature: Creature) -> str:
        turn = creature.turn
        return f"{turn.points} move left, {'has acted' if turn.acted else 'one action'}"

    def gear_summary(self, gear: Gear, item: Item | None) -> str:
        bonus = gear.enchantment if item is None else item.bonus if item.identified else 0
        parts = []
        if gear.slot is Slot.WEAPON:
            parts += [f"D{gear.die}", f"{signed(bonus)} to attack" * bool(bonus), f"range {gear.reach}" * gear.missile]
        elif gear.protection:
            parts.append(f"AC {signed(gear.protection + bonus)}")
        if item and item.spell and item.identified:
            parts += [
                f"level {item.level}",
                f"Spellcheck {item.potency}",
                f"{item.charges} charges" * (gear.base == self.book.defaults.crafted["wand"]),
                f"{item.charges} of {gear.charges} charges" * gear.recharges,
            ]
        parts.append(f"{gear.weight:g} lb" * bool(gear.weight))
        return ", ".join(filter(None, parts))

    def money(self, coins: int) -> str:
        return f"{coins:,} gold"
