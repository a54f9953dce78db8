"""A reaction or an item's power going off: whom it catches, what is rolled, and the effects that follow."""

from collections.abc import Sequence
from functools import partial

from game.core.dice import fixed, named
from game.core.grid import Square
from game.core.plans import IMMUNE, PHYSICAL, Plan
from game.defs.relics import is_of_a_relic
from game.defs.surfaces import LAY
from game.defs.traits import FALLS, FELLS, TURN_START, Hook
from game.engine.combat.conditions import has_vigour
from game.engine.combat.damage import provoke
from game.engine.combat.elements import as_taken_by
from game.engine.combat.modifiers import evaded, naming_relics_of, times_over
from game.engine.combat.reactions import is_ready, is_spent, use_up
from game.engine.combat.rolling import resolve_area
from game.engine.combat.seals import against_seals
from game.engine.ecs.components.creatures import FLEEING, HEROES, Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import EffectKind, only_harm, source_of
from game.engine.ecs.outcomes import Moves
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.effects.targets import TARGETS, blast_of, would_tell
from game.engine.ground.changes import bring_about
from game.engine.ground.consequences import consequences, may_stir
from game.engine.messages.events import AreaStruck, Noted
from game.engine.senses.perception import party_knows_of


def plans_of(world: World, hook: Hook, owner: Creature, targets: Sequence[Creature]) -> list[Plan]:
    """One a target, or none if there is nothing to roll. It is resisted as a trap is."""
    amount = None
    if hook.dice:
        number, sides, bonus = hook.dice
        amount = world.rules.contests.hazard((number * times_over(world, hook, owner), sides, bonus))
    helps = "healing" if hook.effects[0].do == "heal" else ""
    if hook.amount:
        amount = fixed(helps or "damage", hook.amount)
    if amount and hook.on == "self" and (status := owner.statuses.get(hook.id)) and status.amount:
        amount = amount._replace(modifiers=amount.modifiers + named(("spell", status.amount)))
    plans = []
    for target in targets if amount or hook.dc else ():
        plan = Plan("power", hook.name, owner.id, target.id, None, None)
        if hook.dc:
            plan = world.rules.contests.plan_trap(owner.id, target, hook.dc, (0, 0, 0))._replace(
                kind="power", name=hook.name
            )
        halves = bool(amount and hook.dc and hook.on == "area")
        plan = plan._replace(damage=amount, half_on_failure=halves, helps=helps, look=hook.look, element=hook.element)
        plan = world.rules.contests.blunted(plan, target) if hook.dc else plan
        plan = against_seals(world, plan, hook.effects, target)
        plans.append(as_taken_by(naming_relics_of(world, evaded(plan, target), target), target))
    return plans


def upshot_of(
    world: World, hook: Hook, owner: Creature, targets: Sequence[Creature], square: Square | None
) -> Upshot | None:
    """What it does to the ground, hit or miss: over its area, at its square, or else under its targets."""
    if not may_stir(world, hook.effects):
        return None
    squares: Sequence[Square] = [one.square for one in targets]
    if hook.on == "area":
        is_aimed = square is not None and not hook.when
        squares = (
            blast_of(world, square, hook.radius) if square and is_aimed else blast_of(world, owner.square, hook.reach)
        )
    elif hook.on == "square" and square:
        squares = [square]
    is_gentle = hook.element == PHYSICAL and all(effect.do != "harm" for effect in hook.effects)
    return consequences(world, squares, "" if is_gentle else hook.element, hook.effects)


def set_off(
    world: World,
    hook: Hook,
    owner: Creature,
    targets: Sequence[Creature],
    square: Square | None = None,
    option: str = "",
) -> None:
    upshot = upshot_of(world, hook, owner, targets, square)
    results = resolve_area(world, partial(plans_of, world, hook, owner, targets), only_harm(hook.effects))
    following = []
    for index, target in enumerate(targets):
        success, amount = (results[index].success, results[index].dealt) if results else (True, 0)
        if owner.up and target.body.side != owner.body.side and not (success and hook.effects[0].do == "charm"):
            provoke(world, target, owner)
        for effect in hook.effects:
            if (success and effect.do != LAY) or (amount and effect.do == "harm"):
                blameless = effect.do == "harm" and target is owner
                seconds = effect.seconds[0] if effect.seconds else 0
                source = None if blameless else owner.id
                pending = PendingEffect(effect, source, target.id, amount, square, seconds=seconds, option=option)
                pending.element, pending.potency, pending.hook = hook.element, hook.potency, hook
                following.append(pending)
    for pending in reversed(following):
        world.queue(pending, first=True)  # so that the log tells one hook to its end before the next
    bring_about(world, upshot, owner)


LONGEST_CHAIN = 12  # times that one hook may go off in one run of effects, so that none sets itself off for ever


class Trigger(EffectKind):
    def apply(self, world: World, pending: PendingEffect) -> None:
        hook, owner = pending.hook, source_of(world, pending)
        if hook is None or not (is_ready(world, owner, hook) and _is_able(world, owner, hook)):
            return
        if hook.takes_turn and hook.when == TURN_START and owner.mind:
            return  # a monster declares it, and uses it as its action
        other = world.creatures.get(pending.target or 0)
        if hook.when == FELLS and other and not is_spent(world, other):
            return
        targets = caught_by(world, hook, owner, other)
        if owner.body.side == HEROES and hook.on != "area":  # nobody chose this, so it mustn't spoil the party's charm
            targets = [one for one in targets if Condition.SWAYED not in one.statuses]
        key, most = (owner.id, hook.id), LONGEST_CHAIN
        if owner.relics and is_of_a_relic(hook):
            if _would_hurt_a_friend(world, hook, owner, targets):
                return
            if hook.when == FELLS:  # a foe falls once, however many blows of one attack have struck it
                key, most = (owner.id, f"{hook.id} {pending.target}"), 1
        times = world.backlog.reactions.get(key, 0)
        if (targets or hook.on == "area") and times < most:
            world.backlog.reactions[key] = times + 1
            go_off(world, hook, owner, targets, other)


def _would_hurt_a_friend(world: World, hook: Hook, owner: Creature, targets: Sequence[Creature]) -> bool:
    """By way of the ground or of a crash. A curse that is aimed at the party is another matter."""
    foes = [one for one in targets if one.body.side != owner.body.side]
    upshot = upshot_of(world, hook, owner, foes, None) if foes else None
    plans = list(upshot.plans) if upshot else []
    for effect in hook.effects:
        kind = world.rules.effects[effect.do]
        for foe in foes if kind.pushes else []:
            for outcome in kind.outcomes(world, PendingEffect(effect, owner.id, foe.id)):
                plans += outcome.harms if isinstance(outcome, Moves) else ()
    for plan in plans:
        victim = world.creatures.get(plan.target or 0)
        if victim and victim.body.side == owner.body.side and victim.stats.responses.get(plan.element) != IMMUNE:
            return True
    return False


def caught_by(world: World, hook: Hook, owner: Creature, other: Creature | None) -> list[Creature]:
    return [one for one in TARGETS[hook.on](world, hook, owner, other) if would_tell(world, hook, owner, one)]


def go_off(world: World, hook: Hook, owner: Creature, targets: Sequence[Creature], other: Creature | None) -> None:
    use_up(world, owner, hook)
    if party_knows_of(world, owner):
        if hook.log:
            words = hook.log.format(subject=owner.name, target=targets[0].name if targets else "")
            world.events.append(Noted("trait", owner.id, detail=words))
        if hook.look:
            squares = blast_of(world, owner.square, hook.reach) if hook.on == "area" else ()
            world.events.append(flash_of(hook, owner, targets, squares))
    set_off(world, hook, owner, targets, other.square if other else None)
    if hook.takes_turn:
        owner.turn.over = True


def flash_of(hook: Hook, owner: Creature, targets: Sequence[Creature], area: Sequence[Square]) -> AreaStruck:
    is_friendly = not area and all(one.body.side == owner.body.side for one in targets)
    return AreaStruck(owner.id, hook.look, tuple(area or (one.square for one in targets)), is_friendly)


def _is_able(world: World, owner: Creature, hook: Hook) -> bool:
    if hook.when == FALLS:
        return hook.on != "self" or owner.present
    if not owner.up:
        return False
    if hook.when != TURN_START or hook.id.partition("#")[0] in owner.statuses:  # a status works willy-nilly
        return has_vigour(world, owner, lambda vigour: vigour <= hook.below)
    mind = owner.mind
    willing = mind is None or owner.body.side == HEROES or (owner.hostile and mind.alert and FLEEING not in mind.memory)
    busy = hook.takes_turn and owner.turn.over
    return willing and not busy and has_vigour(world, owner, lambda vigour: 0 < vigour <= hook.below)
