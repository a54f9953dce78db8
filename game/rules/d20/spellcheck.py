"""A spell as plans: its Spellcheck, what that is set against, and its dice."""

from dataclasses import dataclass

from game.core.clock import ROUND_SECONDS
from game.core.dice import Formula, Modifier, fixed, named
from game.core.grid import Square
from game.core.plans import Plan
from game.defs.spells import Spell
from game.defs.surfaces import LAY
from game.defs.traits import Effect
from game.engine.combat.elements import as_taken_by
from game.engine.combat.modifiers import saved_against, spell_with_traits
from game.engine.combat.seals import against_seals
from game.engine.ecs.components.common import Item
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.dispelling import spells_on
from game.engine.effects.on_creatures import Settling
from game.engine.effects.shoves import POUNDS_SWEPT_A_LEVEL, SWEEP
from game.engine.messages.action import Dials
from game.engine.senses.perception import party_knows_of, sees, sees_square
from game.engine.space.position import position_of
from game.rules.d20.armour import armour_class
from game.rules.d20.contests import D20Contests
from game.rules.d20.living import COUNTERSPELL
from game.rules.d20.pools import D20, declared, from_pools, save
from game.rules.d20.sheet import FOCUS, D20Sheet
from game.rules.d20.smiting import with_the_blow
from game.rules.d20.spell_dice import dice_of
from game.rules.d20.suspicion import against_the_suspicious

WITH_WEAPON = "weapon"
_HELPS = {"heal": "healing", "status": "AC", "enchant": "enchantment"}
CONTESTS = ("ac", "half", "save", "call", "awareness", "potency")


@dataclass(frozen=True, slots=True)
class Casting:
    """One use of a spell, with its aim settled."""

    caster: Creature
    spell: Spell
    level: int
    item: Item | None = None
    target: int | None = None
    square: Square | None = None
    area: tuple[Square, ...] = ()
    options: tuple[str, ...] = ()
    dials: Dials = ()
    strikes_a_thing: bool = False  # its target is a barrel or a brazier, which it can't miss

    def seconds(self, effect: Effect) -> int:
        step = min(max(0, self.level - self.spell.level), len(effect.seconds) - 1)
        return effect.seconds[step] if effect.seconds else 0

    @property
    def rides_on_a_blow(self) -> bool:
        return self.spell.with_weapon and self.options == (WITH_WEAPON,)


def spellcheck(level: int, dials: Dials, edge: tuple[int, str] = (0, "")) -> Formula:
    return Formula(declared(dials), named(("caster level", level)), "Spellcheck", *edge)


def spell_plans(contests: D20Contests, world: World, casting: Casting) -> list[Plan]:
    """One plan for each creature or spell that it is set against."""
    plans, creatures = _contests(contests, world, casting), world.creatures
    return [
        _as_met_by(world, casting, plan, creatures[plan.target or 0]) if plan.target in creatures else plan
        for plan in plans
    ]


def _as_met_by(world: World, casting: Casting, plan: Plan, target: Creature) -> Plan:
    effects = casting.spell.effects
    plan = against_seals(world, plan, effects, target)
    plan = against_the_suspicious(world, plan, effects, target)
    if world.fighting and isinstance(world.rules.effects[effects[0].do], Settling):
        plan = plan._replace(notes=(*plan.notes, "It takes hold as the round ends, so this round's blow still comes."))
    return as_taken_by(saved_against(plan, target) if plan.resisted else plan, target)


def _contests(contests: D20Contests, world: World, casting: Casting) -> list[Plan]:
    caster, spell = casting.caster, casting.spell
    target = world.creatures.get(casting.target or 0)
    if casting.strikes_a_thing:
        return []
    plan = unopposed(contests, world, casting)
    match spell.contest:
        case "ac" if target:
            return [plan._replace(against=armour_class(contests.book, target), ties_succeed=False)]
        case "half":
            caught = (world.board.occupant[square] for square in casting.area if square in world.board.occupant)
            area = plan._replace(ties_succeed=False, half_on_failure=True, resisted=True)
            cost = () if casting.item else ((FOCUS, 1), *casting.dials)
            return [area._replace(target=one.id, against=save(one.sheet, cost * (one is caster))) for one in caught]
        case "save" if target and target.body.side != caster.body.side:
            return [plan._replace(against=save(target.sheet), resisted=True)]
        case "call":
            return [plan._replace(target=None, against=Formula(D20, name="save"), resisted=True)] * spell.effects[
                0
            ].count
        case "awareness":
            square = casting.square or (target or caster).square
            watchers = (
                foe
                for foe in world.foes_of(caster)
                if party_knows_of(world, foe)
                and sees_square(world, foe, square)
                and not world.rules.living.senses(foe).auras
            )
            illusion = plan._replace(ties_succeed=False)
            fooled = [
                illusion._replace(target=w.id, against=fixed("Awareness", world.rules.living.awareness(w)))
                for w in watchers
            ]
            return fooled or [plan]
        case "potency" if target:
            return [plan._replace(against=fixed(name, potency)) for name, potency in spells_on(target)]
    return [plan]


def unopposed(contests: D20Contests, world: World, casting: Casting) -> Plan:
    caster, spell = casting.caster, casting.spell
    target = world.creatures.get(casting.target or 0)
    position: tuple[Modifier, ...] = ()
    if casting.item:
        roll: Formula | None = fixed("Spellcheck", casting.item.potency)
    elif spell.level:
        edge = 0, ""
        if target and spell.contest == "ac":
            position = position_of(world, caster, target, ranged=spell.reach > 1)
            edge = contests.edge(world, caster, target, False, position)
        roll = spellcheck(casting.level, casting.dials, edge)
    else:
        roll = None
    dice = dice_of(spell, casting.level)
    helps = _HELPS.get(spell.effects[0].do, "") if dice else ""
    damage = Formula(dice, name=helps or "damage") if dice else None
    rival = rival_of(world, casting)
    counter = counter_roll(rival) if rival else None
    plan = Plan(
        "spell",
        spell.name,
        caster.id,
        casting.target,
        roll,
        against=None,
        damage=damage,
        helps=helps,
        counter=counter,
        look=spell.look,
        notes=_notes_on_riders(world, casting) if len(spell.effects) > 1 else (),
        element=spell.element,
        position=position,
    )
    if casting.rides_on_a_blow:
        plan = with_the_blow(contests, world, plan, caster, target)
    return plan if casting.item else spell_with_traits(world, plan, caster, None if casting.area else target)


def _notes_on_riders(world: World, casting: Casting) -> tuple[str, ...]:
    notes, spell, traits = [], casting.spell, world.rules.book.traits
    when = "On a hit" if spell.contest == "ac" else "On a failed save"
    for effect in spell.effects[1:]:
        if effect.do == LAY:
            notes.append(f"Leaves {world.rules.catalog.surfaces[effect.detail].name.lower()}.")
        elif effect.do == SWEEP:
            way, most = "pushes" if effect.count > 0 else "pulls", POUNDS_SWEPT_A_LEVEL * casting.level
            notes.append(f"{when}, it {way} up to {most:,} lb {abs(effect.count)} squares.")
        elif effect.status in traits:
            rounds = casting.seconds(effect) // ROUND_SECONDS
            span = "a round" if rounds == 1 else f"{rounds} rounds"
            notes.append(f"{when}, {effect.status} for {span}. {traits[effect.status].text}")
    return tuple(notes)


def rival_of(world: World, casting: Casting) -> Creature | None:
    """The foe who will try a Counterspell: one who sees the caster, has a Focus die and hasn't cast this round.

    A monster that the party doesn't know of holds back, or the odds would give it away.
    """
    if casting.item or not casting.spell.level or not world.fighting:
        return None
    for foe in world.foes_of(casting.caster):
        sheet: D20Sheet = foe.sheet
        if not sheet.pools.get(FOCUS) or sheet.has_cast:
            continue
        willing = foe.mind.alert and foe.hostile if foe.mind else sheet.orders.get(COUNTERSPELL, "never") != "never"
        if willing and sees(world, foe, casting.caster) and party_knows_of(world, foe):
            return foe
    return None


def counter_roll(rival: Creature) -> Formula:
    sheet: D20Sheet = rival.sheet
    order = sheet.orders.get(COUNTERSPELL, "")
    if order.isdecimal():
        return spellcheck(sheet.caster_level, from_pools(sheet, int(order), promised=((FOCUS, 1),)))
    return spellcheck(sheet.caster_level, ((FOCUS, 1),) if order == "boosted" and sheet.pools[FOCUS] > 1 else ())
