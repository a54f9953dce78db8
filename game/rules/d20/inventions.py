"""Puts a spell together from its parts, for the spell maker and for a hero in a file."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Protocol

from game.core.errors import InputError, require_known
from game.core.forms import as_id
from game.core.shapes import BLOCK
from game.defs.spell_parts import NO_RIDER, SpellParts
from game.defs.spells import Spell
from game.defs.surfaces import LAY
from game.defs.traits import Effect
from game.rules.d20.spell_dice import SCHOOL_DICE

INVENTIONS = "inventions"  # what `never` knows them all by
MOST_INVENTIONS = 8
LONGEST_NAME = 40


class Recipe(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def school(self) -> str: ...
    @property
    def shape(self) -> str: ...
    @property
    def rider(self) -> str: ...
    @property
    def look(self) -> str: ...


def names_of(spells: Iterable[Spell]) -> set[str]:
    return {as_id(name) for spell in spells for name in (spell.id, spell.name)}


def check_recipe(parts: SpellParts, recipe: Recipe, level: int, taken: set[str]) -> None:
    name = recipe.name.strip()
    if not name or len(name) > LONGEST_NAME or not name.isprintable():
        raise InputError(f"Give it a name of 1 to {LONGEST_NAME} printable characters.")
    if as_id(name) in taken:
        raise InputError(f'There is already a spell called "{name}".')
    require_known("school", recipe.school, SCHOOL_DICE)
    parts.check(recipe.school, recipe.shape, recipe.rider, recipe.look)
    if (form := parts.shapes[recipe.shape].spell).level > level:
        raise InputError(f"A {form.name.lower()} needs caster level {form.level}.")


def spell_from(parts: SpellParts, recipe: Recipe) -> Spell:
    name, school, shape = recipe.name.strip(), recipe.school, parts.shapes[recipe.shape]
    power = max(0, 100 - parts.bill(school, recipe.shape, recipe.rider).total)
    share = "A" if power == 100 else f"{power}% of a"
    text, effects = f"{share} D{SCHOOL_DICE[school]} of {school} a level, {shape.spell.text}", shape.spell.effects
    if recipe.rider != NO_RIDER:
        rider = parts.riders[recipe.rider]
        text, effects = f"{text} {rider.text}", effects + rider.effects
    if shape.lingers:
        effects += (Effect(LAY, detail=parts.schools[school].lingers),)
    return replace(
        shape.spell, id=name, name=name, effects=effects, text=text, school=school, look=recipe.look, power=power
    )


def icon_of(spell: Spell) -> str:
    if spell.shape != BLOCK:
        return f"spell/shape-{spell.shape}"
    return "spell/shape-field" if spell.size else "spell/custom"
