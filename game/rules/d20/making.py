"""Sheets for heroes and monsters."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field

from game.core.dice import Dice
from game.core.errors import InputError, blaming, unknown
from game.core.forms import Form, Id, Name, Whole
from game.defs.catalog import Book
from game.defs.entries import read_entry
from game.defs.heroes import HeroEntry
from game.defs.monsters import Monster
from game.defs.spell_parts import NO_RIDER
from game.defs.weights import build_of
from game.engine.ecs.ruleset import Rank, SheetCodec
from game.rules.d20.inventions import MOST_INVENTIONS, check_recipe, names_of, spell_from
from game.rules.d20.sheet import CLASSES, FIGHTER, HIGHEST_LEVEL, SPELLCASTER, D20Sheet, half
from game.rules.d20.sheet_record import D20SheetCodec
from game.rules.d20.species import Species

Score = Annotated[Whole, Field(ge=1, le=20)]
ClassLevel = Annotated[Whole, Field(ge=0, le=HIGHEST_LEVEL)]


class Scores(Form):
    strength: Score = 10
    agility: Score = 10
    stamina: Score = 10
    awareness: Score = 10
    intelligence: Score = 10


class Classes(Form):
    fighter: ClassLevel = 0
    thief: ClassLevel = 0
    spellcaster: ClassLevel = 0


class Invention(Form):
    name: Name
    school: Id = "fire"
    shape: Id = "bolt"
    rider: Id = NO_RIDER
    look: Id = "stars"


class D20Entry(HeroEntry):
    species: Id = "human"
    classes: Classes = Field(default_factory=lambda: Classes(fighter=1))
    scores: Scores = Field(default_factory=Scores)
    hp: Annotated[Whole, Field(ge=1, le=100_000)] | None = None
    xp: Annotated[Whole, Field(ge=0, le=100_000)] = 0
    inventions: Annotated[tuple[Invention, ...], Field(max_length=MOST_INVENTIONS)] = ()

    def own_spells(self) -> dict[str, object]:
        return {invention.name: invention for invention in self.inventions}


class D20Making:
    hero_entry: ClassVar[type[HeroEntry]] = D20Entry
    sheet_type: ClassVar[type[Any]] = D20Sheet
    sheet_codec: ClassVar[SheetCodec] = D20SheetCodec()
    classes: ClassVar[tuple[str, ...]] = tuple(CLASSES)

    def __init__(self, book: Book) -> None:
        self.book = book
        self.species = {name: _read_species(name, table) for name, table in book.tables["species"].items()}

    def hero_sheet(self, entry: D20Entry, dice: Dice) -> D20Sheet:
        if entry.species not in self.species:
            raise InputError(unknown("species", entry.species, self.species))
        classes = {name: level for name, level in vars(entry.classes).items() if level}
        if not classes:
            raise InputError(f"classes: a hero needs a level in one. Write classes = {{ {FIGHTER} = 1 }}.")
        die = self.species[entry.species].health_die
        # The first Health Die is its top face.
        hp = entry.hp or half(entry.scores.stamina) + die + sum(dice.die(die) for _ in range(sum(classes.values()) - 1))
        sheet = D20Sheet(hp, hp, hp, entry.species, dict(vars(entry.scores)), classes, xp=entry.xp)
        for invention in entry.inventions:
            with blaming("inventions"):
                self._add_invention(sheet, invention)
        sheet.pools = sheet.full_pools()
        return sheet

    def _add_invention(self, sheet: D20Sheet, invention: Invention) -> None:
        if not sheet.caster_level:
            raise InputError(f"only a Spellcaster has them. Add {SPELLCASTER} = 1 to the hero's classes.")
        taken = names_of((*self.book.spells.values(), *sheet.spells))
        check_recipe(self.book.spell_parts, invention, sheet.caster_level, taken)
        sheet.spells.append(spell_from(self.book.spell_parts, invention))

    def rank(self, hero_sheet: D20Sheet) -> Rank:
        classes = hero_sheet.classes
        main_class = max(classes, key=classes.__getitem__)
        return Rank(main_class, hero_sheet.level, classes=tuple(classes.items()), species=hero_sheet.species)

    def talents_due(self, rank: Rank) -> int:
        """★ One for each level after the first."""
        return rank.level - 1

    def grown_entry(self, entry: D20Entry, sheet: D20Sheet) -> D20Entry:
        """HP that were left to the dice stay so."""
        hp = sheet.max_hp if entry.hp else None
        return entry.model_copy(update={"classes": Classes(**sheet.classes), "xp": sheet.xp, "hp": hp})

    def monster_sheet(self, monster: Monster) -> D20Sheet:
        if (monster.scores or monster.damage is not None) and not monster.kind:
            raise InputError('scores and damage belong to the 3d6 rules. Give a weight and a die, or rules = "3d6".')
        hp = build_of(monster.weight).hp
        sheet = D20Sheet(hp, hp, hp)
        if monster.caster_level:
            sheet.classes = {SPELLCASTER: monster.caster_level}
            sheet.pools = sheet.full_pools()
        return sheet

    def lighter(self, monster: Monster, share: float) -> Monster:
        return monster.lighter(share)

    def monster_figures(self, monster: Monster) -> dict[str, int | float | bool]:
        build = build_of(monster.weight, monster.boss_dice)
        return {
            "weight": monster.weight,
            "hp": build.hp,
            "ac": monster.ac,
            "to_hit": build.to_hit + monster.enchantment,
            "dice": build.hit_dice,
            "die": monster.die,
            "xp": build.hit_dice,
            "colossal": build.colossal,
        }


def _read_species(name: str, table: Mapping[str, Any]) -> Species:
    with blaming(f"[{name}]"):
        return read_entry(Species, table)
