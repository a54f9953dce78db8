"""Casting a spell, from memory or from a potion, a scroll or a wand."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.dice import Roll
from game.core.errors import GameError, InputError
from game.core.field_of_view import FARTHEST_SIGHT
from game.core.grid import Square, around, distance
from game.core.plans import Plan
from game.core.shapes import BLOCK, BURST, CHAIN, WALL, size_in_words
from game.defs.families import ITEMS, SPELLS
from game.defs.spells import Spell
from game.defs.surfaces import LAY
from game.engine.actions.checks import require_action, spend_action
from game.engine.combat.damage import provoke
from game.engine.combat.reactions import after_casting, after_wounding
from game.engine.combat.rolling import cancels, resolve_area, roll_ahead
from game.engine.combat.statuses import end_status, give_away
from game.engine.ecs.ability import Ability, options_in
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.creatures import HEROES, Condition
from game.engine.ecs.components.things import Thing
from game.engine.ecs.course import Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import only_harm
from game.engine.ecs.handler import Handler
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.world import World
from game.engine.effects.foresight import courses_of
from game.engine.effects.shoves import SWEEP
from game.engine.ground.changes import bring_about
from game.engine.ground.consequences import consequences, may_stir, of_striking
from game.engine.ground.vessels import vessels_in_sight
from game.engine.items.inventory import cost_of_using, gear_of, item_name, spend_charge
from game.engine.messages.action import Dials
from game.engine.messages.descriptions import Aim, Choice, Dial
from game.engine.messages.events import Resolved, Rolled, SpellCast, Spent
from game.engine.senses.alarm import din_of_battle
from game.engine.senses.perception import clear_shot, known_foes, sees_square
from game.engine.space.walkability import is_ground, known_occupant
from game.rules.d20.aiming import (
    SHRINK,
    TURN,
    Cast,
    aim,
    blanks_of,
    can_strike_things,
    known_spell,
    pending_of,
    spell_in,
    spells_of,
)
from game.rules.d20.contests import D20Contests
from game.rules.d20.inventions import INVENTIONS, icon_of
from game.rules.d20.pools import pool_dials
from game.rules.d20.sheet import FOCUS
from game.rules.d20.spellcheck import Casting, counter_roll, rival_of, spell_plans, unopposed

_HOSTILE = ("ac", "half", "save")


class CastHandler(Handler[Cast]):
    def __init__(self, contests: D20Contests) -> None:
        self.contests = contests

    def check(self, world: World, actor: Creature, action: Cast) -> None:
        require_action(world, actor)
        aim(world, actor, action)

    def plans(self, world: World, actor: Creature, action: Cast) -> Sequence[Plan]:
        return [plan for plan in spell_plans(self.contests, world, aim(world, actor, action)) if plan.roll]

    def area(self, world: World, actor: Creature, action: Cast) -> tuple[tuple[int, int], ...]:
        return tuple(square for square in aim(world, actor, action).area if world.knows(actor, square))

    def upshot(self, world: World, actor: Creature, action: Cast) -> Upshot | None:
        return _upshot(world, aim(world, actor, action))

    def dials(self, world: World, actor: Creature, action: Cast) -> Iterable[Dial]:
        casting = aim(world, actor, action)
        if casting.spell.level and not casting.item:
            yield from pool_dials(actor.sheet, most=1, focus_kept=1)
        if casting.spell.at == "area" and not action.squares:
            yield from _dials_of_area(casting.spell.shape, casting.spell.size_at(casting.level))

    def courses(self, world: World, actor: Creature, action: Cast) -> Sequence[Course]:
        casting = aim(world, actor, action)
        if casting.strikes_a_thing:
            return ()
        caught = [one.id for square in casting.area if (one := world.board.occupant.get(square))]
        targets = caught if casting.area or casting.target is None else [casting.target]
        effects = [pending_of(casting, effect) for effect in casting.spell.effects]
        return courses_of(world, [replace(pending, target=target) for target in targets for pending in effects])

    def run(self, world: World, actor: Creature, action: Cast) -> None:
        casting = aim(world, actor, action)
        spell, rival = casting.spell, rival_of(world, casting)
        plans, check = spell_plans(self.contests, world, casting), unopposed(self.contests, world, casting).roll
        squares = casting.area or ((casting.square,) if casting.square else ())
        held_in = item_name(world, casting.item) if casting.item else ""
        kind = gear_of(world, casting.item).base if casting.item else ""
        shape = "" if spell.shape == BLOCK else spell.shape
        world.events.append(
            SpellCast(actor.id, spell.name, spell.family, spell.look, casting.target, squares, held_in, kind, shape)
        )
        upshot = _upshot(world, casting)
        _pay(world, casting)
        spend_action(world, actor)
        roll = roll_ahead(world, actor.id, check) if check else None
        if roll and roll.formula.dice and (rival or not plans):
            world.events.append(Rolled(actor.id, roll))
        if not (roll and rival and _is_countered(world, rival, actor, roll)):
            if not casting.strikes_a_thing:
                results = resolve_area(world, lambda: plans, only_harm(spell.effects), roll) if roll else []
                _deliver(world, casting, results, roll.total if roll else 1)
                if casting.rides_on_a_blow and results and results[0].dealt:
                    struck = world.creatures[casting.target or 0]
                    after_wounding(world, actor, self.contests.weapons(actor)[0], struck)
                if actor.stats.hooks and spell.level and not casting.item:
                    after_casting(world, actor, world.creatures.get(casting.target or 0), spell.element, results)
            bring_about(world, upshot, actor)
        if (
            casting.area
            or casting.strikes_a_thing
            or (spell.contest in _HOSTILE and any(plan.against for plan in plans))
        ):
            give_away(world, actor)
        if spell.effects[0].do == "harm":
            din_of_battle(world, squares[0] if squares else world.square_of(casting.target or 0))

    def abilities(self, world: World, actor: Creature) -> Sequence[Ability]:
        known = [spell for spell in spells_of(world, actor) if spell.level <= actor.sheet.caster_level]
        held = [item for item in actor.pack.items if item.spell and item.charges and item.identified]
        return [
            *[_ability(world, actor, spell, None) for spell in known],
            *[_ability(world, actor, spell_in(world, item), item) for item in held],
        ]

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for spell in spells_of(world, actor):
            cost = "1 Focus" if spell.level else "Cantrip"
            icon = f"spell/{spell.id}" if spell.id in world.rules.book.spells else icon_of(spell)
            yield _offer(world, actor, spell, None, spell.name, icon, cost)
        for item in actor.pack.items:
            if item.spell and item.identified:
                icon, cost = f"item/{item.gear}", cost_of_using(world, item)
                yield _offer(world, actor, spell_in(world, item), item, item_name(world, item), icon, cost)


def _dials_of_area(shape: str, size: int) -> Iterable[Dial]:
    if shape == WALL:
        yield Dial(TURN, "Turn", 0, 3, "Which way the wall runs.", ("Across", "45°", "Along", "135°"))
    if size > 1 and shape != CHAIN:
        sizes = tuple(size_in_words(shape, smaller) for smaller in range(size, 0, -1))
        yield Dial(SHRINK, "Area", 0, size - 1, "A smaller area may spare a friend.", sizes)


def _upshot(world: World, casting: Casting) -> Upshot | None:
    """A spell touches the ground whether or not it hits, unless it is countered."""
    spell = casting.spell
    if not may_stir(world, spell.effects):
        return None
    if casting.strikes_a_thing:
        return of_striking(world, casting.target or 0, casting.caster.square, spell.element)
    squares = casting.area or [casting.square or world.square_of(casting.target or casting.caster.id)]
    harms = any(effect.do == "harm" for effect in spell.effects)
    return consequences(world, squares, spell.element if harms else "", spell.effects)


def _ability(world: World, caster: Creature, spell: Spell, item: Item | None) -> Ability:
    level = item.level if item else caster.sheet.caster_level
    settled = gear_of(world, item).option if item else ""
    ids = (spell.id, SPELLS) if spell.id in world.rules.book.spells else (spell.id, SPELLS, INVENTIONS)
    return Ability(
        Cast(spell.id, item=item.id if item else None),
        ids=(*ids, item.gear, ITEMS) if item else ids,
        effects=spell.effects,
        at=spell.at,
        reach=spell.reach_at(level),
        shape=spell.shape,
        level=level,
        boost=max(0, level - spell.level),
        dice=1 if spell.level and not item else 0,
        item=item,
        options=(settled,) if settled else options_in(blanks_of(world, caster, spell, level)),
    )


def _offer(world: World, caster: Creature, spell: Spell, item: Item | None, label: str, icon: str, cost: str) -> Choice:
    action = Cast(spell.id, item=item.id if item else None)
    settled = item and gear_of(world, item).option
    blanks = (
        () if settled else tuple(blanks_of(world, caster, spell, item.level if item else caster.sheet.caster_level))
    )
    foes = [foe.id for foe in known_foes(world)]
    friends = [
        caster.id,
        *(one.id for one in world.creatures.values() if one.body.side == HEROES and one.present and one is not caster),
    ]
    things = _things_in_view(world) if spell.at in ("thing", "anything") else []
    targets = {"foe": foes, "ally": friends, "creature": foes + friends, "thing": things, "anything": foes + things}
    if can_strike_things(spell):
        targets[spell.at] = foes + vessels_in_sight(world, caster)
    if spell.shape == CHAIN:
        targets[spell.at] = foes
    squares = _likely_squares(world, caster, spell, foes) if spell.at in ("area", "square") else []
    kind = Aim.TARGET if spell.at in targets else Aim.NONE if spell.at == "self" or spell.shape == BURST else Aim.SQUARE
    group = "use" if item else "spell"
    return Choice(
        action,
        label,
        group,
        icon,
        gear_of(world, item).text if item and gear_of(world, item).spell else spell.text,
        cost,
        kind,
        tuple(targets.get(spell.at, ())),
        tuple(squares),
        1,
        blanks,
        action.item,
        family=spell.family,
        spell=spell.id,
        gear=item.gear if item else "",
    )


def _likely_squares(world: World, caster: Creature, spell: Spell, foes: list[int]) -> list[Square]:
    """The button works only if one of these will do, so a caster who is hemmed in must look further."""
    here, beside = caster.square, list(around(caster.square))
    if spell.at == "area":
        marks = (world.square_of(foe) for foe in foes)
        return [one for one in marks if distance(here, one) <= spell.reach and clear_shot(world, here, one)] or beside

    def is_empty(square: Square) -> bool:
        known = square != here and world.knows(caster, square)
        return known and is_ground(world, square) and not known_occupant(world, caster, square)

    if any(is_empty(one) and sees_square(world, caster, one) for one in beside):
        return beside
    near = sorted(filter(is_empty, around(here, min(spell.reach, FARTHEST_SIGHT))), key=lambda one: distance(here, one))
    return beside + ([one for one in near if sees_square(world, caster, one)] or near)[:1]


def _things_in_view(world: World) -> list[int]:
    things = [entity for entity, thing in world.every(Thing) if thing.seen]
    return [entity for entity in things if not world.terms.fog or world.square_of(entity) in world.outlook.visible]


def _pay(world: World, casting: Casting) -> None:
    caster, item = casting.caster, casting.item
    if item:
        spend_charge(world, caster, item)
        return
    caster.sheet.has_cast = world.fighting
    if casting.spell.level:
        caster.sheet.pools[FOCUS] -= 1
        world.events.append(Spent(caster.id, FOCUS.title()))


def _is_countered(world: World, rival: Creature, caster: Creature, roll: Roll) -> bool:
    plan = Plan("check", "Counterspell", rival.id, caster.id, counter_roll(rival), None)
    world.events.append(SpellCast(rival.id, "Counterspell", "counter", "stars", caster.id))
    rival.sheet.has_cast = True
    rival.sheet.pools[FOCUS] -= 1
    world.events.append(Spent(rival.id, FOCUS.title()))
    end_status(world, rival, Condition.HIDDEN)
    return cancels(world, plan, roll)


def _deliver(world: World, casting: Casting, results: list[Resolved], potency: int) -> None:
    """Queues the effects: once for each target that they reached, or just once."""
    contest = casting.spell.contest
    if contest in ("awareness", "potency") or not casting.spell.level:
        landed = [(casting.target, 0, True)]
    else:
        landed = [(result.plan.target, result.dealt, result.success) for result in results]
    for result in results if contest in _HOSTILE else ():
        if (
            result.against
            and result.plan.target in world.creatures
            and not (result.success and contest == "save" and casting.spell.effects[0].do == "charm")
        ):
            provoke(world, world.creatures[result.plan.target or 0], casting.caster)
    if casting.area and (way := sum(effect.count for effect in casting.spell.effects if effect.do == SWEEP)):
        # Each slides while those in its way are still in place, as the preview showed.
        landed.sort(key=lambda one: way * distance(casting.caster.square, world.square_of(one[0] or 0)))
    for target, amount, success in landed:
        for effect in casting.spell.effects:
            if (success and effect.do != LAY) or (amount and effect.do == "harm"):  # a save leaves only half the harm
                pending = pending_of(casting, effect)
                pending.target, pending.amount, pending.potency = target, amount, potency
                pending.element = casting.spell.element
                world.queue(pending)


def plan_spell(
    contests: D20Contests, world: World, caster: Creature, spell: str, target: Creature, dials: Dials
) -> Plan:
    """One plain use of a spell on a foe, wherever the two stand."""
    try:
        known = known_spell(world, caster, spell)
    except GameError as refusal:
        raise InputError(str(refusal)) from None
    if known.contest not in _HOSTILE and known.contest != "awareness":
        raise InputError(f'{known.name} is not cast against a foe. Try "firebolt" or "fireball".')
    casting = Casting(caster, known, caster.sheet.caster_level, target=target.id, area=(target.square,), dials=dials)
    return spell_plans(contests, world, casting)[0]._replace(counter=None)
