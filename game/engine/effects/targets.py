"""Whom a reaction may name in `on`. To add a choice, add a row to the table."""

from collections.abc import Callable, Sequence

from game.core.grid import ROCK, Square, around, distance
from game.defs.relics import is_of_a_relic
from game.defs.traits import Hook
from game.engine.combat.modifiers import relic_takes_on
from game.engine.combat.reactions import is_spent, is_warded
from game.engine.ecs.creature import DOWN, Creature
from game.engine.ecs.world import World
from game.engine.effects.follow_ups import can_strike, has_the_turn
from game.engine.effects.openings import opening_on
from game.engine.senses.perception import clear_shot, sees

WORTH_HEALING = 0.6  # of its strength


def blast_of(world: World, centre: Square, radius: int) -> tuple[Square, ...]:
    """Walls and shut doors shelter what is behind them."""
    near = (
        one for one in around(centre, radius) if world.grid.terrain(one) not in ROCK and one not in world.board.shut
    )
    return tuple(one for one in near if clear_shot(world, centre, one))


def caught_in(world: World, squares: Sequence[Square]) -> list[Creature]:
    return [one for square in squares if (one := world.board.occupant.get(square)) and one.up]


def would_tell(world: World, hook: Hook, owner: Creature, target: Creature) -> bool:
    """A status is not laid again until it has run out, so that nothing holds a hero for good."""
    effect = hook.effects[0]
    if owner.relics and is_of_a_relic(hook):
        is_timely = effect.do != "again" or has_the_turn(world, target)
        if not (is_timely and relic_takes_on(world, hook, target)):
            return False
    if effect.do == "grant":
        return effect.status not in target.statuses and not is_warded(target, effect.status)
    if effect.do == "strike":
        return can_strike(world, owner, target)
    if effect.do in ("mend", "drain"):
        return world.rules.health.vigour(target if effect.do == "mend" else owner) < 1
    return True


def _self(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    return [owner]


def _other(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    return [other] if other and other.up and not (other.mind and other.mind.inert) else []


def _area(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    return [one for one in caught_in(world, blast_of(world, owner.square, hook.reach)) if one is not owner]


def _seen(world: World, hook: Hook, owner: Creature, friendly: bool) -> list[Creature]:
    """Those of one side within reach, nearest first."""
    near = [one for one in world.board.occupant.values() if 0 < distance(owner.square, one.square) <= hook.reach]
    near.sort(key=lambda one: (distance(owner.square, one.square), one.id))
    return [one for one in near if (one.body.side == owner.body.side) == friendly and sees(world, owner, one)]


def _friends(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    return [one for one in _seen(world, hook, owner, friendly=True) if one.up]


def _worst_hurt_friend(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    hurt = [one for one in _friends(world, hook, owner, other) if 0 < world.rules.health.vigour(one) <= WORTH_HEALING]
    return sorted(hurt, key=world.rules.health.vigour)[:1]


def _fallen_friend(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    fallen = (one for one in _seen(world, hook, owner, friendly=True) if one.body.state is DOWN)
    return [one for one in fallen if _weight(one) <= 2 * _weight(owner)][:1]


def _weight(creature: Creature) -> float:
    return creature.mind.kind.weight if creature.mind else 0


def _foes(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    """The party's side leaves alone whatever isn't in the fight."""
    foes = _seen(world, hook, owner, friendly=False)
    return [one for one in foes if one.up and (owner.hostile or (one.mind and one.mind.engaged))]


def _nearest_foe(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    return _foes(world, hook, owner, other)[:1]


def _next_foe(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    """The one nearest to the other party to the blow, that still has some fight in it."""
    foes = [one for one in _foes(world, hook, owner, other) if one is not other and would_tell(world, hook, owner, one)]
    foes.sort(key=lambda one: distance(one.square, (other or owner).square))
    return [one for one in foes if not is_spent(world, one)][:1]


def _party(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    return [owner, *_friends(world, hook, owner, other)]


def _farthest_foe(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    """A leap is made for the sake of the blow that follows, so it keeps to whom that is declared against."""
    foes = _foes(world, hook, owner, other)
    if owner.intent.target and is_a_leap(hook):
        foes = [one for one in foes if one.id == owner.intent.target]
    return [one for one in foes[-1:] if distance(owner.square, one.square) > 1]


def is_a_leap(hook: Hook) -> bool:
    return hook.on == "far-foe" and not hook.takes_turn and any(effect.do == "pounce" for effect in hook.effects)


def _most_exposed_foe(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    foes = [one for one in _foes(world, hook, owner, other) if would_tell(world, hook, owner, one)]
    openings = [opening_on(world, hook, owner, one) for one in foes]
    best = max(openings, default=0)
    return [foes[openings.index(best)]] if best > 0 else []


def _champion(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    """The friend in the fight who is nearest to a foe, and the heavier of two."""
    foes = [one.square for one in world.foes_of(owner) if sees(world, owner, one)]
    fighters = [one for one in _friends(world, hook, owner, other) if one.mind is None or one.mind.engaged]
    friends = [one for one in fighters if foes and would_tell(world, hook, owner, one)]
    return sorted(friends, key=lambda one: (min([distance(one.square, foe) for foe in foes]), -_weight(one)))[:1]


# Any other choice picks one creature. A monster that has declared such a power keeps to the one that it picked.
GROUPS = ("self", "remains", "area", "friends", "foes", "party")

TARGETS: dict[str, Callable[[World, Hook, Creature, Creature | None], list[Creature]]] = {
    "self": _self,
    "remains": _self,  # even if it was killed outright
    "other": _other,
    "area": _area,
    "friend": _worst_hurt_friend,
    "friends": _friends,
    "fallen": _fallen_friend,
    "foe": _nearest_foe,
    "foes": _foes,
    "party": _party,
    "next-foe": _next_foe,
    "far-foe": _farthest_foe,
    "exposed": _most_exposed_foe,
    "champion": _champion,
}
