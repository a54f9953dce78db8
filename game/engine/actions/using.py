"""Potions, flasks, scrolls and wands whose power is no spell, and trying those that are unknown."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.errors import GameError, OutOfReach, unknown
from game.core.grid import ROCK, Square, around, distance
from game.core.plans import Plan
from game.defs.families import ITEMS
from game.defs.traits import Hook
from game.engine.actions.checks import can_touch, creature_at_hand, own_item, require_action, spend_action
from game.engine.combat.statuses import give_away
from game.engine.ecs.ability import Ability, options_in
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.course import Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.effects.foresight import courses_of
from game.engine.effects.powers import plans_of, set_off, upshot_of
from game.engine.effects.targets import blast_of, caught_in
from game.engine.items.inventory import (
    apparent_kind,
    cost_of_using,
    gear_of,
    icon_of,
    identify_aloud,
    item_name,
    require_charge,
    spend_charge,
)
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Blank, Choice
from game.engine.messages.events import Noted, SpellCast
from game.engine.senses.alarm import din_of_battle
from game.engine.senses.perception import clear_shot, known_foes, sees_square

_AIMS = {"self": Aim.NONE, "friend": Aim.TARGET, "foe": Aim.TARGET}


@dataclass(frozen=True, slots=True)
class Use(Action):
    """Spend a charge of an item's power. A power for friends goes to its user if there is no `target`."""

    item: int
    target: int | None = None
    square: Square | None = None
    option: str = ""


@dataclass(frozen=True, slots=True)
class Try(Action):
    """Use an unknown potion, scroll or wand, and so learn what it is. It aims itself."""

    item: int


class Aimed(NamedTuple):
    power: Hook
    targets: list[Creature]
    square: Square | None = None
    area: tuple[Square, ...] = ()
    option: str = ""


def _blanks(world: World, user: Creature, power: Hook) -> Sequence[Blank]:
    return world.rules.effects[power.effects[0].do].blanks(world, user, power.effects[0], 1)


def _aim(world: World, user: Creature, action: Use) -> Aimed:
    item = own_item(user, action.item)
    power = gear_of(world, item).power
    if not item.identified:
        raise GameError("Nobody knows what it does. Try it, or have it identified.")
    if power is None:
        raise GameError("That has no power to use.")
    require_charge(world, item)
    return aim_power(world, user, power, action.target, action.square, action.option)


def aim_power(world: World, user: Creature, power: Hook, target: int | None, at: Square | None, option: str) -> Aimed:
    aimed = Aimed(power, [user])
    if power.on in ("friend", "foe"):
        aimed = Aimed(power, [_creature(world, user, power, target)])
    elif power.on != "self":
        square = _square(world, user, power, at or creature_at_hand(world, user, target).square)
        area = blast_of(world, square, power.radius) if power.on == "area" else ()
        aimed = Aimed(power, caught_in(world, area) if area else [user], square, area)
    for effect in power.effects if not aimed.area else ():
        world.rules.effects[effect.do].check(
            world, PendingEffect(effect, user.id, aimed.targets[0].id, 0, aimed.square)
        )
    options = [one.value for blank in _blanks(world, user, power) for one in blank.options]
    if option and option not in options:
        raise GameError(unknown("option", option, options))
    return aimed._replace(option=option or next(iter(options), ""))


def _creature(world: World, user: Creature, power: Hook, target: int | None) -> Creature:
    other = user if target is None and power.on == "friend" else creature_at_hand(world, user, target)
    if (other.body.side == user.body.side) != (power.on == "friend"):
        raise GameError("It is for friends." if power.on == "friend" else f"{other.name} is on your side.")
    if power.reach == 1 and not can_touch(world, user, other):
        raise OutOfReach(f"{user.name} must be able to touch {other.name}.")
    if power.reach > 1:
        _square(world, user, power, other.square)
    return other


def _square(world: World, user: Creature, power: Hook, square: Square) -> Square:
    if not world.grid.holds(square) or not world.knows(user, square):
        raise GameError("The party hasn't seen that square.")
    if world.grid.terrain(square) in ROCK or square in world.board.shut or not clear_shot(world, square, user.square):
        raise GameError("There is no clear line to that square.")
    if distance(user.square, square) > power.reach:
        raise GameError(f"It reaches {power.reach} squares.")
    if power.effects[0].do == "blink" and not sees_square(world, user, square):
        raise GameError(f"{user.name} can't see that square.")
    return square


class UseHandler(Handler[Use]):
    def check(self, world: World, actor: Creature, action: Use) -> None:
        require_action(world, actor)
        _aim(world, actor, action)

    def plans(self, world: World, actor: Creature, action: Use) -> Sequence[Plan]:
        aimed = _aim(world, actor, action)
        return plans_of(world, aimed.power, actor, aimed.targets)

    def courses(self, world: World, actor: Creature, action: Use) -> Sequence[Course]:
        power, targets, square, _, option = _aim(world, actor, action)
        landings = [(effect, target.id) for target in targets for effect in power.effects]
        return courses_of(world, [PendingEffect(one, actor.id, on, 0, square, option=option) for one, on in landings])

    def area(self, world: World, actor: Creature, action: Use) -> tuple[Square, ...]:
        return tuple(square for square in _aim(world, actor, action).area if world.knows(actor, square))

    def upshot(self, world: World, actor: Creature, action: Use) -> Upshot | None:
        aimed = _aim(world, actor, action)
        return upshot_of(world, aimed.power, actor, aimed.targets, aimed.square)

    def run(self, world: World, actor: Creature, action: Use) -> None:
        power, targets, square, area, option = _aim(world, actor, action)
        item, squares = own_item(actor, action.item), area or ((square,) if square else ())
        name, aimed_at = item_name(world, item), None if square else targets[0].id
        kind = gear_of(world, item).base
        world.events.append(SpellCast(actor.id, power.name, "", power.look or "stars", aimed_at, squares, name, kind))
        spend_charge(world, actor, item)
        spend_action(world, actor)
        set_off(world, power, actor, targets, square, option)
        if area or power.on == "foe":
            give_away(world, actor)
        if power.effects[0].do == "harm":
            din_of_battle(world, square or targets[0].square)

    def abilities(self, world: World, actor: Creature) -> Sequence[Ability]:
        found = []
        for item in actor.pack.items:
            if item.charges and item.identified and (power := gear_of(world, item).power):
                found.append(
                    Ability(
                        Use(item.id),
                        ids=(item.gear, ITEMS),
                        effects=power.effects,
                        at="ally" if power.on == "friend" else power.on,
                        reach=power.reach,
                        item=item,
                        options=options_in(_blanks(world, actor, power)),
                    )
                )
        return found

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for item in actor.pack.items:
            gear = gear_of(world, item)
            if (power := gear.power) and item.identified:
                friends = (one for one in world.board.occupant.values() if one.body.side == HEROES and one is not actor)
                targets = (
                    [actor, *sorted(friends, key=lambda one: one.id)] if power.on == "friend" else known_foes(world)
                )
                aim = _AIMS.get(power.on, Aim.SQUARE)
                squares = (*(foe.square for foe in targets), *around(actor.square)) if aim is Aim.SQUARE else ()
                yield Choice(
                    Use(item.id), gear.name, "use", icon_of(world, item), gear.text, cost_of_using(world, item), aim,
                    tuple(one.id for one in targets) if aim is Aim.TARGET else (), squares,
                    blanks=tuple(_blanks(world, actor, power)), item=item.id, gear=gear.id,
                )  # fmt: skip


class TryHandler(Handler[Try]):
    def check(self, world: World, actor: Creature, action: Try) -> None:
        require_action(world, actor)
        item = own_item(actor, action.item)
        if item.identified or not item.charges:
            raise GameError("Only an unknown potion, scroll or wand can be tried.")

    def run(self, world: World, actor: Creature, action: Try) -> None:
        item = own_item(actor, action.item)
        world.events.append(Noted("tries", actor.id, detail=item_name(world, item).lower()))
        identify_aloud(world, item, actor.name)
        if use := next((use for use in _uses(world, actor, item) if _is_safe(world, actor, use)), None):
            world.rules.handlers[type(use)].run(world, actor, use)
        else:
            world.events.append(Noted("fizzles"))
            spend_charge(world, actor, item)
            spend_action(world, actor)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        text = "Find out by using it. It aims itself, never at a friend's cost, and is wasted if it has nothing to do."
        for item in actor.pack.items:
            if item.charges and not item.identified:
                name, kind = item_name(world, item), apparent_kind(world, item)
                yield Choice(Try(item.id), name, "use", icon_of(world, item), text, item=item.id, gear=kind)


def _uses(world: World, actor: Creature, item: Item) -> Iterator[Action]:
    """Whichever handler has a button for the item, with the likeliest aims first."""
    for handler in world.rules.handlers.values():
        for offer in handler.offers(world, actor):
            if offer.group == "use" and offer.item == item.id:
                if offer.aim is Aim.NONE:
                    yield offer.action
                yield from (offer.action.but(target=target) for target in offer.targets)
                yield from (offer.action.but(square=square) for square in offer.squares)


def _is_safe(world: World, actor: Creature, use: Action) -> bool:
    handler = world.rules.handlers[type(use)]
    try:
        handler.check(world, actor, use)
    except GameError:
        return False
    upshot = handler.upshot(world, actor, use)
    plans = [*handler.plans(world, actor, use), *(upshot.plans if upshot else ())]
    harmed = [plan.target for plan in plans if plan.damage and not plan.helps]
    return all(world.creatures[one or 0].body.side != actor.body.side for one in harmed)
