"""A trait or an item's power going off: whom it catches, what is rolled, and the effects that follow."""

from collections.abc import Sequence

from game.core.clock import ROUND_SECONDS
from game.core.dice import fixed
from game.core.grid import ROCK, Square, around, distance
from game.core.plans import Plan
from game.defs.traits import Trait
from game.engine.combat.damage import provoke
from game.engine.combat.rolling import resolve
from game.engine.combat.traits import is_ready, is_warded, use_up
from game.engine.ecs.components.creatures import FLEEING, HEROES
from game.engine.ecs.creature import DOWN, Creature
from game.engine.ecs.effect_kind import EffectKind, source_of
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.messages.events import AreaStruck, Noted
from game.engine.senses.perception import clear_shot, party_knows_of, sees

WORTH_HEALING = 0.6  # of its strength


def blast_of(world: World, centre: Square, radius: int) -> tuple[Square, ...]:
    """Walls and shut doors shelter what is behind them."""
    near = (
        one for one in around(centre, radius) if world.grid.terrain(one) not in ROCK and one not in world.board.shut
    )
    return tuple(one for one in near if clear_shot(world, centre, one))


def caught_in(world: World, squares: Sequence[Square]) -> list[Creature]:
    return [one for square in squares if (one := world.board.occupant.get(square)) and one.up]


def plans_of(world: World, trait: Trait, owner: Creature, targets: Sequence[Creature]) -> list[Plan]:
    """One a target, or none if there is nothing to roll. It is resisted as a trap is."""
    amount = world.rules.hazard(trait.dice) if trait.dice else None
    helps = "healing" if trait.effects[0].do == "heal" else ""
    if trait.amount:
        amount = fixed(helps or "damage", trait.amount)
    plans = []
    for target in targets if amount or trait.dc else ():
        plan = Plan("power", trait.name, owner.id, target.id, None, None)
        if trait.dc:
            plan = world.rules.plan_trap(owner.id, target, trait.dc, (0, 0, 0))._replace(kind="power", name=trait.name)
        halves = bool(amount and trait.dc and trait.on == "area")
        plans.append(plan._replace(damage=amount, half_on_failure=halves, helps=helps, look=trait.look))
    return plans


def set_off(
    world: World,
    trait: Trait,
    owner: Creature,
    targets: Sequence[Creature],
    square: Square | None = None,
    option: str = "",
) -> None:
    results = resolve(world, plans_of(world, trait, owner, targets))
    following = []
    for index, target in enumerate(targets):
        success, amount = (results[index].success, results[index].dealt) if results else (True, 0)
        if owner.up and target.body.side != owner.body.side and not (success and trait.effects[0].do == "charm"):
            provoke(world, target, owner)
        for effect in trait.effects:
            if success or (amount and effect.do == "harm"):
                blameless = effect.do == "harm" and target is owner
                seconds = effect.seconds[0] if effect.seconds else 0
                source = None if blameless else owner.id
                following.append(
                    PendingEffect(effect, source, target.id, amount, square, seconds=seconds, option=option)
                )
    for pending in reversed(following):
        world.queue(pending, first=True)  # so that the log tells one trait to its end before the next


class Trigger(EffectKind):
    def apply(self, world: World, pending: PendingEffect) -> None:
        trait, owner = world.rules.book.traits[pending.effect.detail], source_of(world, pending)
        if not (is_ready(world, owner, trait) and _is_able(world, owner, trait)):
            return
        other = world.creatures.get(pending.target or 0)
        targets = [one for one in _targets(world, trait, owner, other) if _would_tell(world, trait, owner, one)]
        if not targets and trait.on != "area":
            return
        use_up(owner, trait, (world.progress.seconds // ROUND_SECONDS + trait.every) * ROUND_SECONDS)
        if party_knows_of(world, owner):
            words = trait.log.format(subject=owner.name, target=targets[0].name if targets else "")
            world.events.append(Noted("trait", owner.id, detail=words))
            if trait.look:
                squares = blast_of(world, owner.square, trait.reach) if trait.on == "area" else ()
                world.events.append(AreaStruck(owner.id, trait.look, squares or tuple(one.square for one in targets)))
        set_off(world, trait, owner, targets, other.square if other else None)
        if trait.takes_turn:
            owner.turn.over = True


def _is_able(world: World, owner: Creature, trait: Trait) -> bool:
    if trait.when == "falls":
        return trait.on != "self" or owner.present
    mind = owner.mind
    if trait.when != "turn" or mind is None or trait.id in owner.statuses:
        return owner.up
    willing = owner.body.side == HEROES or (owner.hostile and mind.alert and FLEEING not in mind.memory)
    busy = trait.takes_turn and (mind.aimed_at or owner.turn.over)
    return owner.up and willing and not busy and 0 < world.rules.vigour(owner) <= trait.below


def _targets(world: World, trait: Trait, owner: Creature, other: Creature | None) -> list[Creature]:
    if trait.on in ("self", "remains"):
        return [owner]
    if trait.on == "other":
        return [other] if other and other.up and not (other.mind and other.mind.inert) else []
    if trait.on == "area":
        return [one for one in caught_in(world, blast_of(world, owner.square, trait.reach)) if one is not owner]
    near = sorted(
        (one for one in world.board.occupant.values() if 0 < distance(owner.square, one.square) <= trait.reach),
        key=lambda one: (distance(owner.square, one.square), one.id),
    )
    friendly = trait.on in ("friend", "friends", "fallen")
    seen = [one for one in near if (one.body.side == owner.body.side) == friendly and sees(world, owner, one)]
    if trait.on == "fallen":
        return [one for one in seen if one.body.state is DOWN and _weight(one) <= 2 * _weight(owner)][:1]
    seen = [one for one in seen if one.up and (owner.hostile or friendly or (one.mind and one.mind.engaged))]
    if trait.on == "friend":
        hurt = [one for one in seen if 0 < world.rules.vigour(one) <= WORTH_HEALING]
        return sorted(hurt, key=world.rules.vigour)[:1]
    if trait.on == "far-foe":
        return [one for one in seen[-1:] if distance(owner.square, one.square) > 1]
    return seen[:1] if trait.on == "foe" else seen


def _weight(creature: Creature) -> float:
    return creature.mind.kind.weight if creature.mind else 0


def _would_tell(world: World, trait: Trait, owner: Creature, target: Creature) -> bool:
    """A status is not laid again until it has run out, so that nothing holds a hero for good."""
    effect = trait.effects[0]
    if effect.do == "grant":
        return effect.status not in target.statuses and not is_warded(world, target, effect.status)
    if effect.do in ("mend", "drain"):
        return world.rules.vigour(target if effect.do == "mend" else owner) < 1
    return True
