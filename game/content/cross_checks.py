"""Makes sure that every id, effect and hook that a catalog's entries name is really there."""

from collections import defaultdict
from itertools import product

from game.content.heroes import read_heroes
from game.content.media import pictures
from game.content.parties import ready_party
from game.content.rulesets import load_ruleset
from game.content.sources import Sources
from game.content.talents import check_build, check_talent
from game.content.trait_checks import TAKE_AN_AMOUNT, check_effects, check_hook, check_trait, require_status
from game.content.traits import GEAR_TRAITS
from game.core.errors import InputError, blaming, require_known
from game.core.grid import SURFACE_MARKS, Terrain
from game.core.plans import ELEMENTS
from game.defs.behaviours import ROLES, Phase
from game.defs.catalog import Catalog
from game.defs.gear import Gear, Slot
from game.defs.spells import AIMS, LOOKS, Spell, check_shape
from game.defs.stunts import STUNT_AIMS, STUNT_CONTESTS, StuntKind
from game.defs.surfaces import LAY, SURFACE_MOMENTS, Surface, Vessel
from game.defs.traits import (
    POWER_TARGETS,
    Effect,
    Hook,
)
from game.engine.combat.conditions import check_condition
from game.engine.ecs.ruleset import Ruleset
from game.engine.effects.binding import READY

_NEVER_NEGATIVE = ("price", "weight", "depth", "die", "damage", "area", "light", "level", "potency", "charges")


def cross_check(catalog: Catalog, sources: Sources) -> None:
    with blaming(sources.file("defaults.toml")):
        for rung in catalog.defaults.ladder:
            require_known("kind", rung.boss, catalog.bestiary)
        for gear in catalog.defaults.chest_items:
            require_known("item", gear, catalog.gear_ids)
    _check_phases(catalog, sources)
    for ruleset_id in catalog.books:
        with blaming(sources.file(f"{ruleset_id}/species.toml")):  # the one file that a ruleset reads for itself
            rules = load_ruleset(ruleset_id, catalog)
        _check_spell_parts(rules, sources)
        _check_entries(rules, sources)
        _check_defaults(rules, sources)
        _check_heroes(rules, sources)


def _check_phases(catalog: Catalog, sources: Sources) -> None:
    gained = _gained_before(catalog)
    for name, by_role in catalog.behaviours.items():
        if phase := by_role[ROLES[0]].phase:
            with blaming(f"{sources.place('behaviours.toml', name)}: phase"):
                _check_phase(phase, gained[phase], catalog)


def _gained_before(catalog: Catalog) -> dict[Phase, set[str]]:
    """For each phase, the traits of all those that may come before it."""
    gained: dict[Phase, set[str]] = defaultdict(set)
    for name, role in product(catalog.behaviours, ROLES):
        first = phase = catalog.behaviours[name][role].phase
        seen = {first}
        while first and phase and (phase := catalog.behaviours[phase.becomes][role].phase) and phase not in seen:
            seen.add(phase)
            gained[phase].update(first.gains)
    return gained


def _check_phase(phase: Phase, gained_before: set[str], catalog: Catalog) -> None:
    for trait in (*phase.gains, *phase.loses):
        require_known("trait", trait, catalog.traits)
    for trait in phase.loses:
        if not (catalog.traits[trait].seal or trait in gained_before):
            fault = f'"{trait}" is no seal, and no earlier phase gains it. A monster keeps its other traits for good.'
            raise InputError(f'loses: {fault} Give the trait a "seal", list it in an earlier "gains", or remove it.')
    if phase.sprite:
        require_known("sprite", phase.sprite, pictures("monster", catalog))


def _check_entries(rules: Ruleset, sources: Sources) -> None:
    for trait in rules.book.traits.values():
        file = "traits.toml" if sources.holds("traits.toml", trait.id) else GEAR_TRAITS
        with blaming(sources.place(file, trait.id)):
            check_trait(trait, rules)
    for trait in rules.book.strikes.values():
        with blaming(sources.place(f"{rules.id}/strikes.toml", trait.id)):
            if trait.strike is None:
                raise InputError("it has no strike. Give it one, as in strike = { every = 2, attack = 2 }.")
            check_trait(trait, rules)
    for talent in rules.book.talents.values():
        with blaming(sources.place(f"{rules.id}/talents.toml", talent.id)):
            check_talent(talent, rules)
            check_trait(talent.trait, rules)
    for relic in rules.book.relics.values():
        with blaming(sources.place("relics.toml", relic.id)):
            check_trait(relic.trait, rules)
    for build in rules.book.builds.values():
        with blaming(sources.place(f"{rules.id}/builds.toml", build.id)):
            check_build(build, rules)
    for stunt in rules.catalog.stunts.values():
        with blaming(sources.place("stunts.toml", stunt.id)):
            _check_stunt(stunt, rules)
    for gear in rules.book.gear.values():
        with blaming(sources.place(f"{rules.id}/gear.toml", gear.id)):
            _check_gear(gear, rules)
    for spell in rules.book.spells.values():
        with blaming(sources.place(f"{rules.id}/spells.toml", spell.id)):
            _check_spell(spell, rules)
    for surface in rules.catalog.surfaces.values():
        with blaming(sources.place("surfaces.toml", surface.id)):
            _check_surface(surface, rules)
    for vessel in rules.catalog.vessels.values():
        with blaming(sources.place("vessels.toml", vessel.id)):
            _check_vessel(vessel, rules)
    for foreign, own in rules.book.stand_ins.items():
        with blaming(sources.place(f"{rules.id}/stand-ins.toml", foreign)):
            require_known("item", foreign, rules.catalog.gear_ids)
            require_known("item", str(own), rules.book.gear)


def _check_defaults(rules: Ruleset, sources: Sources) -> None:
    book, defaults = rules.book, rules.book.defaults
    with blaming(sources.file(f"{rules.id}/defaults.toml")):
        require_known("party", defaults.party, book.parties)
        for kit in (defaults.unarmed, defaults.crafted.values(), *defaults.kits.values()):
            for gear in kit:
                require_known("item", gear, book.gear)
        if not defaults.unarmed or any(book.gear[gear].slot is not Slot.WEAPON for gear in defaults.unarmed):
            raise InputError(f'unarmed is {list(defaults.unarmed)}. List at least one, each with slot = "weapon".')
        for spell in defaults.monster_spells:
            require_known("spell", spell, book.spells or book.gear)  # with no book of spells, they are gear


def _check_heroes(rules: Ruleset, sources: Sources) -> None:
    for party in rules.book.parties:
        with blaming(sources.file(f"{rules.id}/parties/{party}.toml")):
            ready_party(party, rules)
    with blaming(sources.file(f"{rules.id}/recruits.toml")):
        read_heroes(rules.book.tables["recruits"]["hero"], rules)


def _check_stunt(stunt: StuntKind, rules: Ruleset) -> None:
    require_known("aim", stunt.at, STUNT_AIMS)
    if stunt.contest:
        require_known("contest", stunt.contest, STUNT_CONTESTS)
    if (stunt.contest or stunt.hurts) and stunt.at not in ("foe", "anything"):
        raise InputError('a contest or a hurt needs a foe. Remove it, or write at = "foe".')
    if stunt.reach < 1 or not 0 <= stunt.heft <= 100:
        raise InputError("reach must be 1 or more, and heft from 0 to 100.")
    if stunt.uses < 0:
        raise InputError("uses must be 1 or more. Leave it out for no limit.")
    if (stunt.wary or stunt.throws_item) and not (stunt.contest and stunt.at == "foe"):
        raise InputError('"wary" and "throws_item" need a roll against a foe. Add contest = "skill" and at = "foe".')
    for name in stunt.classes if rules.book.defaults.kits else ():
        require_known("class", name, rules.book.defaults.kits)
    for condition in stunt.only:
        check_condition(condition, rules.catalog)
    check_effects(stunt.effects, rules)
    for effect in stunt.effects:
        kind = rules.effects[effect.do]
        if kind.needs_a_choice:
            raise InputError(f'the effect "{effect.do}" needs a choice from its user. Put it in a spell.')
        if effect.do in TAKE_AN_AMOUNT:
            raise InputError(f'the effect "{effect.do}" has nothing to roll. For damage, write hurts = true.')
        if (kind.carries or effect.do == READY) and stunt.at != "foe":
            raise InputError(f'the effect "{effect.do}" is for a foe. Write at = "foe".')
        if effect.do == READY and (stunt.contest or stunt.hurts or len(stunt.effects) > 1):
            raise InputError('the effect "ready" makes an attack of its own. Give it no contest, hurt or other effect.')
        if stunt.at == "anything" and not kind.moves_things:
            raise InputError(f'the effect "{effect.do}" does nothing to a thing. Write at = "foe".')


def _check_surface(surface: Surface, rules: Ruleset) -> None:
    surfaces, mark = rules.catalog.surfaces, surface.mark
    taken = {other.mark for other in surfaces.values() if other is not surface} | set(Terrain) - set(SURFACE_MARKS)
    if len(mark) != 1 or mark in taken or mark.isdigit() or mark.isspace():
        raise InputError(f'the mark "{mark}" won\'t do. Give one letter or sign that nothing else has.')
    for element in filter(None, (surface.element, *surface.turns)):
        require_known("element", element, ELEMENTS)
    for other in filter(None, (surface.leaves, *surface.turns.values())):
        require_known("surface", other, surfaces)
    if surface.lasts < 0 or (not surface.lasts and (surface.airborne or surface.spreads)):
        raise InputError("it would never end. Add lasts = 2, or another number of rounds.")
    for status in surface.cures:
        require_status(status, rules)
    for hook in surface.hooks:
        require_known("hook", hook.when, SURFACE_MOMENTS)
        _check_peril(hook, rules)


def _check_vessel(vessel: Vessel, rules: Ruleset) -> None:
    for element in vessel.set_off_by:
        require_known("element", element, ELEMENTS)
    if vessel.spills:
        with blaming("spills"):
            check_effects((Effect(LAY, detail=vessel.spills),), rules)
    if vessel.pounds <= 0 or vessel.radius < 0:
        raise InputError("pounds must be above 0, and radius 0 or more.")
    if vessel.blast:
        _check_peril(vessel.blast, rules)


def _check_peril(hook: Hook, rules: Ruleset) -> None:
    """The ground is no creature, so it can't be the source of other effects."""
    check_hook(hook, rules)
    for effect in hook.effects:
        require_known("effect of the ground", effect.do, ("harm", "grant"))


def _check_gear(gear: Gear, rules: Ruleset) -> None:
    require_known("element", gear.element, ELEMENTS)
    for key in _NEVER_NEGATIVE:
        if getattr(gear, key) < 0:
            raise InputError(f"{key} is {getattr(gear, key)}. Give 0 or more.")
    if gear.reach < 1:
        raise InputError(f"reach is {gear.reach}. Give 1 or more.")
    if gear.slot is Slot.WEAPON and (fault := rules.contests.why_no_weapon(gear)):
        raise InputError(fault)
    for trait in gear.traits:
        require_known("trait", trait, rules.book.traits)
    for move in gear.moves:
        require_known("move", move, [trait.id for trait in rules.book.traits.values() if trait.power])
    if gear.moves and gear.slot is not Slot.WEAPON:
        raise InputError('"moves" is for a weapon. List them in "traits".')
    if gear.spell:
        require_known("spell", gear.spell, rules.book.spells)
    if gear.base:
        require_known("base", gear.base, [*rules.book.gear, *rules.book.guises])
    if gear.at:
        require_known("aim", gear.at, AIMS)
    if gear.power:
        check_hook(gear.power, rules, aims=POWER_TARGETS)


def _check_spell_parts(rules: Ruleset, sources: Sources) -> None:
    parts, folder = rules.book.spell_parts, f"{rules.id}/spell-parts"
    for name, shape in parts.shapes.items():
        with blaming(sources.place(f"{folder}/shapes.toml", name)):
            _check_spell(shape.spell, rules)
    for name, rider in parts.riders.items():
        with blaming(sources.place(f"{folder}/riders.toml", name)):
            check_effects(rider.effects, rules)
    for name, school in parts.schools.items():
        with blaming(sources.place(f"{folder}/schools.toml", name)):
            check_effects((Effect(LAY, detail=school.lingers),), rules)
    for name, idea in parts.ideas.items():
        with blaming(sources.place(f"{folder}/ideas.toml", name)):
            parts.check(idea.school, idea.shape, idea.rider, idea.look)


def _check_spell(spell: Spell, rules: Ruleset) -> None:
    require_known("aim", spell.at, AIMS)
    require_known("school", spell.element, ELEMENTS)
    require_known("look", spell.look, LOOKS)
    check_shape(spell)
    if spell.contest:
        require_known("contest", spell.contest, rules.spell_contests)
    check_effects(spell.effects, rules)
    for effect in spell.effects:
        kind = rules.effects[effect.do]
        needs_a_target = kind.needs_a_creature or kind.pushes
        if (kind.needs_a_creature and spell.at in ("thing", "anything")) or (needs_a_target and spell.at == "square"):
            mend = 'Write at = "foe", "ally" or "area".'
            raise InputError(f'the effect "{effect.do}" is for a creature, so "{spell.at}" is no aim for it. {mend}')
        if spell.at == "area" and (kind.needs_a_choice or (needs_a_target and not kind.needs_a_creature)):
            raise InputError(f'the effect "{effect.do}" can\'t aim at an area. Write at = "self" or "thing".')
        if spell.at == "area" and needs_a_target and (spell.contest != "half" or not spell.level):
            mend = 'Write contest = "half", and a level of 1 or more.'
            raise InputError(f"those who are caught by the aim of an area get a save. {mend}")
