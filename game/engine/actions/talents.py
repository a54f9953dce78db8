"""The moves that talents, gear and the rulebook give a hero: strikes, and powers like an item's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game.core.clock import ROUND_SECONDS
from game.core.errors import GameError, OutOfReach, refuse, unknown
from game.core.grid import Square, around
from game.core.plans import Plan
from game.defs.traits import MOVE_GROUPS, Hook, Trait
from game.engine.actions import strikes
from game.engine.actions.checks import creature_at_hand, require_action, spend_action
from game.engine.actions.strikes import Swing
from game.engine.actions.using import Aimed, aim_power
from game.engine.combat.conditions import Occasion, holds
from game.engine.combat.reactions import spare_dice, use_up
from game.engine.combat.statuses import give_away
from game.engine.ecs.components.creatures import Cooldowns
from game.engine.ecs.course import Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.effects.foresight import courses_of
from game.engine.effects.powers import caught_by, flash_of, plans_of, set_off, upshot_of
from game.engine.effects.targets import would_tell
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice, Dial
from game.engine.messages.events import Noted
from game.engine.senses.alarm import din_of_battle
from game.engine.senses.perception import known_foes

_AIMS = {"friend": Aim.TARGET, "foe": Aim.TARGET, "square": Aim.SQUARE, "area": Aim.SQUARE}


@dataclass(frozen=True, slots=True)
class UseTalent(Action):
    """Make a move that a talent, an item or the rulebook gives, in a fight. A strike takes the dials of an `Attack`."""

    talent: str
    target: int | None = None
    square: Square | None = None


def moves_of(world: World, creature: Creature) -> list[tuple[Trait, Hook]]:
    """Each trait that gives it one, with that move's power. A stowed weapon gives none, except to be thrown."""
    if creature.mind:
        return []
    traits = {trait.id: trait for trait in creature.stats.traits if trait.power and trait.id in creature.talents.ids}
    for stowed, weapon in enumerate(world.rules.contests.weapons(creature)):
        for trait in [world.rules.book.traits[name] for name in weapon.moves]:
            if not stowed or (trait.strike and trait.strike.thrown):
                traits[trait.id] = trait
    traits |= {trait.id: trait for trait in creature.stats.traits if trait.power}
    return [(trait, trait.power) for trait in traits.values() if trait.power]


def common_moves(world: World, creature: Creature) -> list[tuple[Trait, Hook]]:
    """The strikes that every hero knows."""
    return [] if creature.mind else [(one, one.power) for one in world.rules.book.strikes.values() if one.power]


def _all_moves(world: World, creature: Creature) -> list[tuple[Trait, Hook]]:
    return moves_of(world, creature) + common_moves(world, creature)


def why_not_ready(world: World, actor: Creature, power: Hook) -> str:
    uses, rounds = _used(world, actor, power)
    if power.uses and uses >= power.uses:
        return f"{power.name} is used up for this fight."
    if rounds:
        return f"{power.name} is ready {'next round' if rounds == 1 else f'in {rounds} rounds'}."
    return f"{power.name} takes {_dice(power.cost)}." if power.cost and power.cost > spare_dice(world, actor) else ""


def _used(world: World, actor: Creature, power: Hook) -> tuple[int, int]:
    """How often in this fight, and the rounds until it is ready."""
    cooldowns = world.find(actor.id, Cooldowns)
    uses, ready_at = cooldowns.by_hook.get(power.id, (0, 0)) if cooldowns else (0, 0)
    return uses, max(0, ready_at // ROUND_SECONDS - world.progress.seconds // ROUND_SECONDS)


def _dice(number: int) -> str:
    return "1 pool die" if number == 1 else f"{number} pool dice"


def limits_in_words(power: Hook) -> str:
    every = {0: "", 1: "once a round", 2: "every other round"}.get(power.every, f"every {power.every} rounds")
    uses = {0: "", 1: "once a fight", 2: "twice a fight"}.get(power.uses, f"{power.uses} times a fight")
    parts = ["takes no action" * power.free, every, uses, _dice(power.cost) if power.cost else ""]
    return ", ".join(filter(None, parts)).capitalize()


def _tag(world: World, actor: Creature, power: Hook) -> str:
    """The most pressing of its limits, short enough for a button."""
    uses, rounds = _used(world, actor, power)
    if power.uses and uses >= power.uses:
        return "Used"
    if rounds:
        return f"Wait {rounds}"
    if power.cost:
        return "1 die" if power.cost == 1 else f"{power.cost} dice"
    if power.uses:
        return f"{power.uses - uses} left"
    return "Free" if power.free else f"Every {power.every}" if power.every else ""


def aimed_move(world: World, actor: Creature, action: UseTalent) -> tuple[Hook, Swing | Aimed]:
    """Reach comes last, so that nobody is sent walking to a target that won't do."""
    moves = {trait.id: (trait, power) for trait, power in _all_moves(world, actor)}
    if action.talent not in moves:
        if action.talent in world.rules.book.talents or action.talent in world.rules.book.traits or not moves:
            raise GameError(f'{actor.name} has no move "{action.talent}".')
        raise GameError(unknown("move", action.talent, moves))
    trait, power = moves[action.talent]
    other = creature_at_hand(world, actor, action.target) if trait.strike or power.on == "foe" else None
    weapon = strikes.weapon_for(world, actor, trait.strike) if trait.strike else None
    if not all(holds(world, condition, Occasion(actor, other, weapon)) for condition in power.only):
        raise GameError(f"{power.name} can't be done now. {power.text}".strip())
    if trait.strike and other:
        return power, strikes.swing_at(world, actor, trait.strike, other)
    if power.on in MOVE_GROUPS:
        if not (caught := caught_by(world, power, actor, None)):
            raise OutOfReach(f"{power.name} would do nothing to anyone within its reach.")
        return power, Aimed(power, caught)
    if other and not other.up:
        raise GameError(f"{other.name} is down.")
    aimed = aim_power(world, actor, power, action.target, action.square, "")
    if not aimed.square and not would_tell(world, power, actor, aimed.targets[0]):
        raise GameError(f"{power.name} would do nothing for {aimed.targets[0].name}.")
    if power.effects[0].do == "again" and not actor.turn.acted:
        raise GameError(f"{actor.name} has yet to act this turn.")
    return power, aimed


class UseTalentHandler(Handler[UseTalent]):
    def check(self, world: World, actor: Creature, action: UseTalent) -> None:
        for trait, power in _all_moves(world, actor):
            if trait.id == action.talent:
                if not world.fighting:
                    raise GameError(f"{power.name} is for a fight.")
                refuse(why_not_ready(world, actor, power))
                if not power.free:
                    require_action(world, actor)
        power, _ = aimed_move(world, actor, action)
        if action.dials and power.cost:
            pools = [dial.name for dial in world.rules.contests.task_dials(actor)]
            dialled = sum(value for name, value in action.dials if name in pools and isinstance(value, int))
            if dialled + power.cost > spare_dice(world, actor):
                raise GameError(f"Keep {_dice(power.cost)} back for {power.name}.")

    def dials(self, world: World, actor: Creature, action: UseTalent) -> Iterable[Dial]:
        power, move = aimed_move(world, actor, action)
        if not isinstance(move, Swing):
            return ()
        with strikes.in_mid_swing(world, move):
            dials = list(world.rules.contests.attack_dials(world, actor, move.weapon, move.target))
        dials = [dial for dial in dials if dial.name not in move.strike.without]
        spare = spare_dice(world, actor) - power.cost
        return [replace(dial, high=max(0, min(dial.high, spare))) for dial in dials] if power.cost else dials

    def plans(self, world: World, actor: Creature, action: UseTalent) -> Sequence[Plan]:
        power, move = aimed_move(world, actor, action)
        if isinstance(move, Swing):
            return strikes.plans_of_swing(world, move, action.dials)
        return plans_of(world, power, actor, move.targets)

    def courses(self, world: World, actor: Creature, action: UseTalent) -> Sequence[Course]:
        power, move = aimed_move(world, actor, action)
        if not isinstance(move, Swing):
            landings = [(effect, target.id) for target in move.targets for effect in power.effects]
            return courses_of(world, [PendingEffect(one, actor.id, on, 0, move.square) for one, on in landings])
        riders = [hook for hook in strikes.riders_of(world, move, move.target) if hook.on == "other"]
        effects = [PendingEffect(effect, actor.id, move.target.id) for hook in riders for effect in hook.effects]
        with strikes.in_mid_swing(world, move):
            return courses_of(world, effects)

    def area(self, world: World, actor: Creature, action: UseTalent) -> tuple[Square, ...]:
        power, move = aimed_move(world, actor, action)
        if isinstance(move, Swing):
            return strikes.area_of_swing(world, move)
        squares = [one.square for one in move.targets] if power.on in MOVE_GROUPS else move.area
        return tuple(square for square in squares if world.knows(actor, square))

    def upshot(self, world: World, actor: Creature, action: UseTalent) -> Upshot | None:
        power, move = aimed_move(world, actor, action)
        if isinstance(move, Swing):
            return strikes.upshot_of_swing(world, move)
        return upshot_of(world, power, actor, move.targets, move.square)

    def run(self, world: World, actor: Creature, action: UseTalent) -> None:
        power, move = aimed_move(world, actor, action)
        world.events.append(Noted("uses-talent", actor.id, detail=power.name))
        if isinstance(move, Swing):
            strikes.make_swing(world, move, action.dials)
        else:
            _let_loose(world, actor, move)
        use_up(world, actor, power)
        if not power.free:
            spend_action(world, actor)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for trait, power in _all_moves(world, actor):
            aim = Aim.TARGET if trait.strike else _AIMS.get(power.on, Aim.NONE)
            is_kind = power.on == "friend" and not trait.strike
            others = world.standing(actor.body.side) if is_kind else [foe for foe in known_foes(world) if foe.up]
            targets = tuple(one.id for one in others) if aim is Aim.TARGET else ()
            squares = (*(one.square for one in others), *around(actor.square)) if aim is Aim.SQUARE else ()
            limits = limits_in_words(power)
            text = f"{trait.text}\n{limits}." if limits else trait.text
            icon, tag = trait.icon or "icon/level-up", _tag(world, actor, power)
            group = "strike" if trait.id in world.rules.book.strikes else "talent"
            gear = _found_with(world, actor, trait)
            yield Choice(UseTalent(trait.id), trait.name, group, icon, text, tag, aim, targets, squares, gear=gear)


def _found_with(world: World, actor: Creature, move: Trait) -> str:
    """The gear that gives the move just by being worn or carried, if any does."""
    is_thrown = bool(move.strike and move.strike.thrown)
    for item in actor.pack.items:
        gear = world.rules.book.gear[item.gear]
        if item.identified and move.id in (gear.moves if is_thrown else gear.traits):
            return gear.id
    return ""


def _let_loose(world: World, actor: Creature, aimed: Aimed) -> None:
    power, targets, square, area, option = aimed
    if power.look:
        world.events.append(flash_of(power, actor, targets, area))
    if area or power.on in ("foe", "foes"):
        give_away(world, actor)
        din_of_battle(world, square or targets[0].square)
    set_off(world, power, actor, targets, square, option)
