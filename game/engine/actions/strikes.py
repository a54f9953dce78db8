"""Strikes: moves that are a weapon's attack with a twist, such as a charge or a sweep."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Final, NamedTuple

from game.core.errors import GameError, OutOfReach
from game.core.grid import Square, distance
from game.core.plans import PHYSICAL, Plan
from game.defs.gear import Gear
from game.defs.traits import HITS, Hook, Strike
from game.engine.actions.attacking import in_reach, wield
from game.engine.combat.bonds import guard_of
from game.engine.combat.conditions import Occasion, hooks_at
from game.engine.combat.damage import provoke
from game.engine.combat.reactions import after_missing, after_wounding, is_ready
from game.engine.combat.rolling import resolve
from game.engine.combat.statuses import give_away
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.ground.changes import bring_about
from game.engine.ground.consequences import consequences, may_stir
from game.engine.messages.action import Dials
from game.engine.senses.alarm import din_of_battle
from game.engine.senses.perception import clear_shot, party_knows_of
from game.engine.space.courses import direction_from
from game.engine.space.paths import Path, straight_way

BEYOND: Final = 3  # squares that a missile's line goes on past its target
_LACKS: Final = {"melee": "a weapon for close work", "missile": "a bow or a sling", "spell": "an attack spell"}


class Swing(NamedTuple):
    """One use of a strike, with its aim settled."""

    actor: Creature
    strike: Strike
    weapon: Gear
    target: Creature
    run: Path  # to the square from which it is made


def _suits(weapon: Gear, kind: str) -> bool:
    is_a_spell = weapon.learnt and weapon.for_sale
    if weapon.area or (weapon.thrown and kind != "any"):
        return False
    if kind == "spell":
        return is_a_spell
    return kind == "any" or (not weapon.missile if kind == "melee" else weapon.missile and not is_a_spell)


def _as_used(weapon: Gear, strike: Strike) -> Gear:
    """Its own move may throw a hand weapon, or keep hold of one that is made for throwing."""
    if strike.thrown:
        return replace(weapon, missile=True, thrown=True, reach=strike.thrown, look=weapon.look or "dart")
    if weapon.missile and strike.weapon == "melee":
        return replace(weapon, missile=False, thrown=False, reach=1)
    return weapon


def weapon_for(world: World, actor: Creature, strike: Strike) -> Gear:
    """The one that gives the move. For any other, the one in hand if it will do, or else the heaviest that will."""
    weapons, unarmed = world.rules.contests.weapons(actor), world.rules.book.defaults.unarmed
    suitable = [_as_used(weapon, strike) for weapon in weapons if strike.move in weapon.moves]
    suitable = suitable[:1] or [weapon for weapon in weapons if _suits(weapon, strike.weapon)]
    if not suitable:
        raise GameError(f"It takes {_LACKS.get(strike.weapon, 'a weapon')}.")
    weapon = max(suitable, key=lambda one: (one.id not in unarmed, one is weapons[0], one.die + one.damage))
    return replace(weapon, element=strike.element) if strike.element else weapon


def can_use(world: World, actor: Creature, strike: Strike, weapon: Gear) -> bool:
    """The strike would be made with this weapon."""
    return _suits(weapon, strike.weapon) and weapon_for(world, actor, strike).id == weapon.id


def reach_of(world: World, strike: Strike, weapon: Gear) -> int:
    return world.rules.contests.reach(weapon) if weapon.missile else strike.reach + strike.run


def _reaches(world: World, start: Square, strike: Strike, weapon: Gear, end: Square) -> bool:
    if in_reach(world, start, weapon, end):
        return True
    return 1 < distance(start, end) <= strike.reach and clear_shot(world, end, start)


def swing_at(world: World, actor: Creature, strike: Strike, target: Creature) -> Swing:
    weapon, run = weapon_for(world, actor, strike), Path(())
    if target.body.side == actor.body.side:
        raise GameError(f"{target.name} is on your side.")
    if not target.up:
        raise GameError(f"{target.name} is down.")
    if strike.run:
        run = _run_up(world, actor, strike, target)
    elif not _reaches(world, actor.square, strike, weapon, target.square):
        raise OutOfReach(f"{target.name} is out of reach.")
    return Swing(actor, strike, weapon, target, run)


def _run_up(world: World, actor: Creature, strike: Strike, target: Creature) -> Path:
    gap = distance(actor.square, target.square)
    if gap <= 1:
        raise OutOfReach(f"{target.name} is too close for a run at it.")
    if gap > strike.run + 1:
        raise OutOfReach(f"{target.name} is more than {strike.run} squares' run away.")
    if actor.turn.points <= 0 and actor.turn.heading is None:
        raise GameError(f"{actor.name} can't run just now.")
    if not (path := straight_way(world, actor, target.square, beside=True)):
        raise OutOfReach(f"There is no straight run over clear floor to {target.name}.")
    return path


@contextmanager
def in_mid_swing(world: World, swing: Swing) -> Iterator[None]:
    """For a moment its user has made the run, and has the strike's twist."""
    with swing.actor.lent(swing.strike.twist):
        if swing.run:
            with world.board.as_if_at(swing.actor, swing.run[-1]):
                yield
        else:
            yield


def _squares_beyond(world: World, swing: Swing) -> list[Square]:
    """Its line goes on from the target, until a wall."""
    here, there = swing.actor.square, swing.target.square
    dx, dy = direction_from(here, there)
    length = BEYOND if swing.weapon.missile else swing.strike.reach - distance(here, there)
    line = [(there[0] + dx * step, there[1] + dy * step) for step in range(1, length + 1)]
    return [one for one in line if world.grid.holds(one) and clear_shot(world, there, one)]


def _caught(world: World, swing: Swing) -> list[Creature]:
    """The target first, then the nearest to it. It leaves alone whatever isn't in the fight."""
    actor, strike, weapon, target, _ = swing
    if strike.catches == "target":
        return [guard_of(world, target)]
    foes = [one for one in world.foes_of(actor) if one.hostile and one.mind and one.mind.engaged and one is not target]
    if strike.catches == "line":
        squares = _squares_beyond(world, swing)
        foes = [one for one in foes if one.square in squares]
    else:
        foes = [one for one in foes if strike.catches == "around" or distance(one.square, target.square) <= 1]
        foes = [one for one in foes if _reaches(world, actor.square, strike, weapon, one.square)]
    foes = [one for one in foes if party_knows_of(world, one)]
    foes.sort(key=lambda one: (distance(one.square, target.square), one.id))
    return [target, *foes[: strike.most - 1]]


def _plans(world: World, swing: Swing, dials: Dials) -> list[Plan]:
    """Pool dice go to the first blow alone."""
    actor, contests = swing.actor, world.rules.contests
    pools = [dial.name for dial in contests.task_dials(actor)] if dials else []
    later = tuple([(name, value) for name, value in dials if name not in pools])
    targets = [target for target in _caught(world, swing) for _ in range(swing.strike.blows)]
    plans = [
        contests.plan_attack(world, actor, swing.weapon, one, later if n else dials) for n, one in enumerate(targets)
    ]
    return [plan._replace(name=swing.strike.twist.name) for plan in plans]


def plans_of_swing(world: World, swing: Swing, dials: Dials) -> list[Plan]:
    with in_mid_swing(world, swing):
        return _plans(world, swing, dials)


def riders_of(world: World, swing: Swing, target: Creature) -> list[Hook]:
    """The strike's own reactions to a wound."""
    with swing.actor.lent(swing.strike.twist):
        hooks = hooks_at(world, HITS, Occasion(swing.actor, target, swing.weapon))
    return [hook for hook in hooks if hook in swing.strike.twist.hooks and is_ready(world, swing.actor, hook)]


def area_of_swing(world: World, swing: Swing) -> tuple[Square, ...]:
    with in_mid_swing(world, swing):
        struck = [one.square for one in _caught(world, swing)]
    return (*swing.run, *struck) if swing.run or len(struck) > 1 else ()


def upshot_of_swing(world: World, swing: Swing) -> Upshot | None:
    if swing.weapon.element == PHYSICAL or not may_stir(world):
        return None
    with in_mid_swing(world, swing):
        return consequences(world, [one.square for one in _caught(world, swing)], swing.weapon.element)


def make_swing(world: World, swing: Swing, dials: Dials) -> None:
    """Someone unseen, or a trap, may cut the run short."""
    actor, strike, weapon, target, run = swing
    for square in run:
        if square in world.board.occupant or not actor.up:
            return
        actor.turn.heading = direction_from(actor.square, square)
        world.board.move(world, actor, square, "walk")
    if not actor.up:
        return
    swing = swing._replace(run=())
    upshot, plans = upshot_of_swing(world, swing), plans_of_swing(world, swing, dials)
    for plan in plans:
        result, victim = resolve(world, [plan])[0], world.creatures[plan.target or 0]
        if result.damage:
            world.queue(PendingEffect(HARM, actor.id, victim.id, result.dealt, element=weapon.element))
        with actor.lent(strike.twist):
            if result.dealt:
                after_wounding(world, actor, weapon, victim)
            elif not result.success:
                after_missing(world, actor, weapon, victim)
        provoke(world, victim, actor)
    bring_about(world, upshot, actor)
    actor.turn.last_struck = 0 if weapon.missile else target.id
    wield(world, actor, weapon, target.id)
    if not strike.quick:
        world.rules.contests.after_attack(world, actor, weapon)
    give_away(world, actor)
    din_of_battle(world, target.square)
    world.fight.surprised = None
