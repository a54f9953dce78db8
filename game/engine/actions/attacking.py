"""Attacks with weapons, claws and whatever else a ruleset counts as one."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.core.errors import GameError, OutOfReach
from game.core.grid import ROCK, Square, around, distance
from game.core.plans import PHYSICAL, Plan
from game.defs.gear import Gear
from game.engine.actions.checks import creature_at_hand, require_action, spend_action
from game.engine.combat.bonds import guard_of
from game.engine.combat.damage import provoke
from game.engine.combat.reactions import after_missing, after_wounding, wound_sets_off
from game.engine.combat.rolling import resolve, resolve_area
from game.engine.combat.statuses import give_away
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.components.things import Heap
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.handler import Handler
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.ground.changes import bring_about
from game.engine.ground.consequences import consequences, may_stir, of_striking
from game.engine.ground.vessels import is_known_vessel, vessel_of, vessels_in_sight
from game.engine.items.inventory import apparent_kind, equip, item_name, leave_heap
from game.engine.messages.basic_actions import Attack
from game.engine.messages.descriptions import Aim, Choice, Dial
from game.engine.messages.events import AreaStruck, Noted, Resolved
from game.engine.senses.alarm import din_of_battle
from game.engine.senses.perception import clear_shot, known_foes, party_knows_of


def weapon_of(world: World, attacker: Creature, weapon_id: str) -> Gear:
    weapons = world.rules.contests.weapons(attacker)
    if not weapon_id:
        return weapons[0]
    for weapon in weapons:
        if weapon.id == weapon_id:
            return weapon
    raise GameError(f'{attacker.name} has no weapon "{weapon_id}".')


def in_reach(world: World, start: Square, weapon: Gear, end: Square) -> bool:
    if not weapon.missile:
        return world.grid.adjacent(start, end)
    return distance(start, end) <= world.rules.contests.reach(weapon) and clear_shot(world, end, start)


def best_area(world: World, attacker: Creature, weapon: Gear, target: Square) -> tuple[Square, ...]:
    """The squares, the target's among them, that catch the most foes and the fewest friends."""

    def worth(square: Square) -> int:
        other = world.board.occupant.get(square)
        if other is None or other is attacker or (attacker.mind is None and not party_knows_of(world, other)):
            return 0
        return -3 if other.body.side == attacker.body.side else 2 * other.up

    if weapon.block:
        blocks = (
            tuple((target[0] + x, target[1] + y) for y in (dy, dy + 1) for x in (dx, dx + 1))
            for dy in (-1, 0)
            for dx in (-1, 0)
        )
        return max(blocks, key=lambda block: (sum(map(worth, block)), attacker.square not in block))
    ring = [
        near
        for near in around(attacker.square)
        if near != attacker.square and _can_strike(world, attacker, weapon, near)
    ]
    ring.sort(key=lambda square: (square != target, -worth(square), distance(square, target)))
    return tuple(square for square in ring[: weapon.area] if worth(square) >= 0 or square == target)


def _can_strike(world: World, attacker: Creature, weapon: Gear, square: Square) -> bool:
    return world.grid.terrain(square) not in ROCK and in_reach(world, attacker.square, weapon, square)


class AttackHandler(Handler[Attack]):
    move = "attack"

    def check(self, world: World, actor: Creature, action: Attack) -> None:
        require_action(world, actor)
        weapon = weapon_of(world, actor, action.weapon)
        if action.squares:
            _check_squares(world, actor, weapon, action.squares)
            return
        if action.target not in world.creatures and is_known_vessel(world, actor, action.target):
            if not in_reach(world, actor.square, weapon, world.square_of(action.target or 0)):
                raise OutOfReach(f"{world.name_of(action.target or 0)} is out of reach.")
            return
        target = creature_at_hand(world, actor, action.target)
        if target.body.side == actor.body.side:
            charmed = " until the charm ends, or its caster dismisses it" * (Condition.CHARMED in target.statuses)
            raise GameError(f"{target.name} is on your side{charmed}.")
        if not in_reach(world, actor.position.square, weapon, target.position.square):
            if weapon.missile and distance(actor.square, target.square) <= world.rules.contests.reach(weapon):
                raise OutOfReach(f"There is no clear shot at {target.name}.")
            raise OutOfReach(f"{target.name} is out of reach.")

    def area(self, world: World, actor: Creature, action: Attack) -> tuple[Square, ...]:
        weapon = weapon_of(world, actor, action.weapon)
        if action.squares or not weapon.area:
            return action.squares
        return best_area(world, actor, weapon, world.square_of(action.target or 0))

    def plans(self, world: World, actor: Creature, action: Attack) -> Sequence[Plan]:
        weapon = weapon_of(world, actor, action.weapon)
        if weapon.area:
            return _area_plans(world, actor, weapon, action, self.area(world, actor, action))
        if action.target not in world.creatures:
            return ()
        struck = guard_of(world, world.creatures[action.target or 0])
        return (world.rules.contests.plan_attack(world, actor, weapon, struck, action.dials),)

    def upshot(self, world: World, actor: Creature, action: Attack) -> Upshot | None:
        """A blow at a barrel can't miss. An element touches the ground whether or not the blow lands."""
        if not may_stir(world):
            return None
        weapon, target = weapon_of(world, actor, action.weapon), action.target or 0
        if weapon.area:
            reached = [one for one in self.area(world, actor, action) if world.grid.holds(one)]
            aimed_at = target if vessel_of(world, target) and world.square_of(target) in reached else None
            return consequences(world, reached, weapon.element, struck=aimed_at)
        if vessel_of(world, target):
            return of_striking(world, target, actor.square, weapon.element)
        return None if weapon.element == PHYSICAL else consequences(world, [world.square_of(target)], weapon.element)

    def dials(self, world: World, actor: Creature, action: Attack) -> Iterable[Dial]:
        weapon = weapon_of(world, actor, action.weapon)
        if not weapon.area and action.target not in world.creatures:
            return ()
        return world.rules.contests.attack_dials(
            world, actor, weapon, None if weapon.area else world.creatures[action.target or 0]
        )

    def run(self, world: World, actor: Creature, action: Attack) -> None:
        contests, weapons = world.rules.contests, actor.stats.weapons
        weapon = weapons[0] if weapons and not action.weapon else weapon_of(world, actor, action.weapon)
        upshot = None if world.ground.bare and not world.board.barriers else self.upshot(world, actor, action)
        if weapon.area:
            results = _sweep(world, actor, weapon, action, self.area(world, actor, action))
        elif struck := world.creatures.get(action.target or 0):
            if struck.statuses and (guard := guard_of(world, struck)) is not struck:
                world.events.append(Noted("steps-in", guard.id, struck.id))
                struck = guard
            results = resolve(world, (contests.plan_attack(world, actor, weapon, struck, action.dials),))
        else:
            results = []
        target = actor
        for result in results:
            target = world.creatures[result.plan.target or 0]
            if result.damage:
                harm = PendingEffect(HARM, actor.id, target.id, result.dealt)
                harm.element = weapon.element
                world.queue(harm)
                if result.dealt:
                    after_wounding(world, actor, weapon, target)
            elif (weapon.traits or actor.stats.hooks or target.stats.hooks) and not result.success:
                after_missing(world, actor, weapon, target)
            if target.mind:
                provoke(world, target, actor)
        if upshot:
            bring_about(world, upshot, actor)
        actor.turn.last_struck = 0 if weapon.missile else target.id
        if action.weapon or weapon.thrown:
            wield(world, actor, weapon, target.id if results else action.target or actor.id)
        spend_action(world, actor)
        contests.after_attack(world, actor, weapon)
        if actor.statuses or world.terms.fog:
            give_away(world, actor)
            din_of_battle(world, target.square)
        world.fight.surprised = None

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        foes = (*(foe.id for foe in known_foes(world)), *vessels_in_sight(world, actor))
        for weapon in world.rules.contests.weapons(actor):
            item = actor.best_of(weapon.id)
            name = item_name(world, item) if item else weapon.name
            kind = apparent_kind(world, item) if item else weapon.id
            icon = f"item/{kind}"
            text = f"{world.rules.wording.gear_summary(weapon, item)}. {weapon.text}".strip()
            attack, family = Attack(weapon=weapon.id), "attack spells" if item and weapon.learnt else ""
            yield Choice(attack, name, "attack", icon, text, aim=Aim.TARGET, targets=foes, family=family, gear=kind)
            if weapon.area and not weapon.block:
                label, icon = f"{name}: pick squares", "icon/sweep"
                yield Choice(
                    attack, label, "attack", icon, text, aim=Aim.SQUARES, picks=weapon.area, targets=foes, gear=kind
                )


def _sweep(world: World, actor: Creature, weapon: Gear, action: Attack, squares: tuple[Square, ...]) -> list[Resolved]:
    world.events.append(AreaStruck(actor.id, weapon.look, squares))
    caught = [world.board.occupant[square] for square in squares if square in world.board.occupant]
    only_harms = not any(wound_sets_off(world, actor, weapon, one) for one in caught)
    return resolve_area(world, partial(_area_plans, world, actor, weapon, action, squares), only_harms)


def _area_plans(
    world: World, actor: Creature, weapon: Gear, action: Attack, squares: tuple[Square, ...]
) -> Sequence[Plan]:
    """The named target comes first."""
    caught = (one for one in map(world.board.occupant.get, squares) if one and one is not actor)
    targets = sorted(caught, key=lambda one: one.id != action.target)
    return [world.rules.contests.plan_attack(world, actor, weapon, target, action.dials) for target in targets]


def wield(world: World, actor: Creature, weapon: Gear, target: int) -> None:
    """A stowed weapon is drawn. A thrown one lands by its target, and leaves in hand what was there."""
    if (item := actor.best_of(weapon.id)) is None:
        return
    if weapon.thrown:
        actor.pack.remove(item)
        leave_heap(world, world.square_of(target), Pack([item]), Heap(actor.id))
        world.events.append(Noted("weapon-lands", actor.id, target, weapon.name))
    elif not item.equipped:
        equip(world, actor, item)


def _check_squares(world: World, actor: Creature, weapon: Gear, squares: tuple[Square, ...]) -> None:
    if not weapon.area:
        raise GameError(f"{weapon.name} strikes one target, not squares.")
    if len(set(squares)) != len(squares) or len(squares) > weapon.area:
        raise GameError(f"Choose up to {weapon.area} different squares.")
    reached = [square != actor.square and _can_strike(world, actor, weapon, square) for square in squares]
    if weapon.block:
        if not any(reached) or any(distance(a, b) > 1 for a in squares for b in squares):
            raise GameError("Choose a block of 2 × 2 squares within reach.")
    elif not all(reached):
        raise GameError(f"Each square must be next to {actor.name}.")
