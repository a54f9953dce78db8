"""Looks ahead at an ability's effects. Nothing here changes the game, or tells more than the party knows."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Final

from game.core.errors import GameError
from game.core.grid import Square
from game.defs.families import STUNTS
from game.defs.monsters import Monster
from game.defs.traits import STUNT_WORKS
from game.engine.combat.conditions import Occasion, hooks_at
from game.engine.combat.reactions import is_ready
from game.engine.ecs.ability import Ability
from game.engine.ecs.components.common import Identity, Item, Pack, Position
from game.engine.ecs.components.creatures import Body, Mind, Status, Statuses, Turn
from game.engine.ecs.course import Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Alters, Outcome
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World

CONVINCING: Final = 1000  # a potency. Whom an illusion really fools is a matter for its plans.


def outcomes_of(
    world: World,
    user: Creature,
    ability: Ability,
    target: int | None,
    square: Square | None = None,
    option: str = "",
    amount: int = 0,
    further: int = 0,
) -> list[Outcome]:
    """Of landing on one target, with the dice at `amount`. An effect that would be refused there has none."""
    found: list[Outcome] = []
    for effect in ability.effects:
        kind, seconds = world.rules.effects[effect.do], ability.seconds(effect)
        pending = PendingEffect(effect, user.id, target, amount, square, ability.level, CONVINCING, seconds, option)
        pending.further = further
        if outcomes := kind.outcomes(world, pending):
            try:
                kind.check(world, pending)
            except GameError:
                continue
            found += outcomes
    if found and STUNT_WORKS in user.stats.hooks and STUNTS in ability.ids:
        found += outcomes_of_follow_ups(world, user, ability, world.creatures.get(target or 0))
    return found


def outcomes_of_follow_ups(world: World, user: Creature, stunt: Ability, foe: Creature | None) -> list[Outcome]:
    """Of the user's traits that answer this stunt when it works."""
    if foe is None or foe.body.side == user.body.side:
        return []
    found: list[Outcome] = []
    for hook in hooks_at(world, STUNT_WORKS, Occasion(user, foe, means=stunt.ids[0])):
        if is_ready(world, user, hook) and hook.on in ("self", "other"):
            follow_up = Ability(stunt.action, (), hook.effects, hook.on)
            found += outcomes_of(world, user, follow_up, user.id if hook.on == "self" else foe.id)
    return found


def squares_pushed(world: World, user: Creature, ability: Ability, target: int, option: str) -> int:
    """If nothing were in the way. It is 0 if any of the effects would be refused."""
    squares = 0
    try:
        for effect in reversed(ability.effects):
            kind = world.rules.effects[effect.do]
            pending = PendingEffect(effect, user.id, target, 0, None, ability.level, option=option)
            kind.check(world, pending)
            squares = kind.squares(world, pending) or squares
    except GameError:
        return 0
    return squares


def courses_of(world: World, effects: Iterable[PendingEffect]) -> list[Course]:
    courses = [world.rules.effects[pending.effect.do].course(world, pending) for pending in effects]
    return [course for course in courses if course]


def altered(change: Alters) -> AbstractContextManager[None]:
    """For a `with` block, the creature is as the change would leave it."""
    who, statuses = change.who, dict(change.who.statuses)
    for name in change.lifts:
        statuses.pop(name, None)
    if change.status:
        statuses[change.status] = Status(None, CONVINCING, change.amount)
    return _blessed(change, change.blesses, statuses) if change.blesses else who.as_if(statuses, change.shape)


@contextmanager
def _blessed(change: Alters, item: Item, statuses: Mapping[str, Status]) -> Iterator[None]:
    with change.who.as_if(statuses, change.shape):
        blessing, item.blessing = item.blessing, change.amount
        change.who.forget_stats()
        try:
            yield
        finally:
            item.blessing = blessing


def imagined(world: World, kind: Monster, square: Square, side: int) -> Creature:
    """One that is in no world, though its blows can be planned."""
    parts = (Identity(0, kind.name), Position(square), Body(side), Turn(), Pack(), Statuses())
    components: dict[type, object] = {type(part): part for part in parts}
    components[Mind] = Mind(kind, square, alert=True)
    return Creature(components, world.rules.making.monster_sheet(kind), world.rules.book)
