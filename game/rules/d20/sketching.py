"""Tries a spell that is being made on a floor of dummies."""

from dataclasses import replace

from game.core.dice import Formula, fixed
from game.core.grid import Square
from game.core.plans import Plan
from game.core.shapes import BURST, CHAIN, FROM_THE_CASTER, size_in_words, squares_of
from game.defs.spell_parts import NO_RIDER, SpellParts
from game.defs.spells import Spell
from game.defs.surfaces import LAY
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.shoves import SWEEP
from game.engine.ground.perils import peril_of
from game.engine.messages.sketch import HEIGHT, WIDTH, Dummy, Sketch
from game.engine.space.courses import direction_from
from game.rules.d20.inventions import Recipe, spell_from
from game.rules.d20.pools import D20
from game.rules.d20.spell_dice import dice_of
from game.rules.d20.spellcheck import spellcheck

DUMMY_AC = 13
_DUMMIES = ((0, 0), (1, -2), (1, 2), (3, 0), (4, 3), (-3, -2))  # from the one that it is aimed at


def sketch_of(world: World, caster: Creature, recipe: Recipe) -> Sketch:
    parts, level = world.rules.book.spell_parts, caster.sheet.caster_level
    spell = spell_from(parts, recipe)
    level, middle = max(level, spell.level), HEIGHT // 2
    gap = 1 if spell.reach == 1 or spell.shape == BURST else 2 if spell.shape in FROM_THE_CASTER else 7
    start = (6 if gap == 1 else 3 if gap == 2 else 1, middle)
    aimed = (start[0] + gap, middle)
    dummies = [(aimed[0] + dx, middle + dy) for dx, dy in _DUMMIES]
    squares, extent = [aimed], "One target"
    if spell.at == "area":
        squares = squares_of(spell.shape, start, aimed, spell.size_at(level), foes=dummies)
        extent = size_in_words(spell.shape, spell.size_at(level))
    swept = sum(effect.count for effect in spell.effects if effect.do == SWEEP)
    status = next((effect.status for effect in spell.effects if effect.status), "")
    surface = next((effect.detail for effect in spell.effects if effect.do == LAY), "")
    return Sketch(
        start,
        tuple(filter(_is_on_the_floor, squares)),
        tuple(Dummy(one, one in squares, _slid(one, start, swept * (one in squares), dummies)) for one in dummies),
        status,
        surface,
        f"Up to {extent}" if spell.shape == CHAIN else extent,
        _prices(parts, recipe),
        _plan(spell, level),
        _plan(replace(spell, power=100), level),
        _notes(world, caster, status, surface),
    )


def _notes(world: World, caster: Creature, status: str, surface_id: str) -> tuple[str, ...]:
    notes = [f"{status.capitalize()}: {trait.text}"] if (trait := world.rules.book.traits.get(status)) else []
    if surface := world.rules.catalog.surfaces.get(surface_id):
        notes.append(f"{surface.name}: {surface.text}")
        if hook := next((hook for hook in surface.hooks if hook.dice), None):
            notes.append(f"At this depth it does {peril_of(world, hook, caster).plan.damage} more each time.")
    return tuple(notes)


def _is_on_the_floor(square: Square) -> bool:
    return 0 <= square[0] < WIDTH and 0 <= square[1] < HEIGHT


def _slid(square: Square, caster: Square, squares: int, others: list[Square]) -> Square:
    dx, dy = direction_from(caster, square, squares)
    for _ in range(abs(squares)):
        ahead = square[0] + dx, square[1] + dy
        if _is_on_the_floor(ahead) and ahead != caster and ahead not in others:
            square = ahead
    return square


def _prices(parts: SpellParts, recipe: Recipe) -> tuple[tuple[str, int], ...]:
    bill, shape = parts.bill(recipe.school, recipe.shape, recipe.rider), parts.shapes[recipe.shape]
    rows = [(shape.spell.name, -bill.shape)]
    if recipe.rider != NO_RIDER:
        for_area = min(bill.allowed, shape.allowance)
        allowed = (("Paid in area", for_area), ("Paid by the small die", bill.allowed - for_area))
        rows += [(parts.riders[recipe.rider].name, -bill.rider), *(row for row in allowed if row[1])]
    return tuple(rows)


def _plan(spell: Spell, level: int) -> Plan:
    is_area, helps = spell.contest == "half", "" if spell.contest else "healing"
    against = None if helps else Formula(D20, name="save") if is_area else fixed("AC", DUMMY_AC)
    damage = Formula(dice_of(spell, level), name=helps or "damage")
    plan = Plan("spell", spell.name, 0, None, spellcheck(level, ()), against, ties_succeed=False, damage=damage)
    return plan._replace(half_on_failure=is_area, resisted=is_area, helps=helps, look=spell.look)
