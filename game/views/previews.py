"""What an action would do, from the very plans that it would roll."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy, deepcopy
from dataclasses import replace

from game.ai.heroes.hazards import PLOYS
from game.ai.monsters.great_blows import is_staggered, threatened_by
from game.core.errors import GameError
from game.core.grid import Square
from game.core.plans import Plan
from game.defs.traits import ATTACK_ROLL, DAMAGE, FALLS, STRUCK
from game.engine.actions.great_blows import plan_great_blow
from game.engine.actions.moving import path_of
from game.engine.actions.stunts import Stunt
from game.engine.combat.bonds import guard_of
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.course import IN_A_PIT
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.impacts import plans_at_end, upshot_at_end
from game.engine.items.inventory import equip, gear_of
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack, EndTurn, Move
from game.engine.senses.perception import known_foes, party_knows_of
from game.engine.space.paths import costs_along, within_reach
from game.engine.space.surfaces import hazard_at
from game.engine.space.walkability import is_trapped
from game.engine.systems.loop import check
from game.views.forecasts import forecast
from game.views.records import Forecast, Preview, Reach
from game.views.rehearsal import rehearsing
from game.views.shoves import shove_view
from game.views.spoiling import spoiled_by

_ENDED_BY_ATTACKING = (Condition.HIDDEN, Condition.INVISIBLE)


def preview_of(world: World, action: Action, after: Move | None = None) -> Preview:
    try:
        if after is None:
            return _preview(world, action)
        walk = _preview(world, after)
        with rehearsing(world, after):
            then = _preview(world, action)
        return replace(then, path=walk.path, cost=walk.cost, confirm=walk.confirm or then.confirm)
    except GameError as refusal:
        return Preview(str(refusal))


def _preview(world: World, action: Action) -> Preview:
    aimed = filter(None, (getattr(action, "square", None), *getattr(action, "squares", ())))
    if not all(world.knows(world.actor, square) for square in aimed):
        raise GameError("The party hasn't seen that square.")  # any other answer would say something about it
    actor = check(world, action)
    handler = world.rules.handlers[type(action)]
    own = [plan for plan in handler.plans(world, actor, action) if _is_known(world, plan.target)]
    upshot = handler.upshot(world, actor, action)
    plans = own + [plan for plan in (upshot.plans if upshot else ()) if _is_known(world, plan.target)]
    area = dict.fromkeys((*handler.area(world, actor, action), *(upshot.area if upshot else ())))
    targets = [
        world.creatures[plan.target]
        for plan in plans
        if plan.target in world.creatures and plan.damage and not plan.helps
    ]
    courses = [course for course in handler.courses(world, actor, action) if _is_known(world, course.who)]
    aftermath = [plan for course in courses for plan in plans_at_end(world, course)]
    area |= dict.fromkeys(square for course in courses for square in upshot_at_end(world, course).area)
    shaken = [plan.target for plan in aftermath] + [course.who for course in courses if course.ends_in == IN_A_PIT]
    harmed = [*targets, *(world.creatures[one] for one in shaken if one in world.creatures)]
    friends = list(dict.fromkeys(one.name for one in harmed if one.body.side == actor.body.side))
    foe = next(
        (target for target in targets if target.up and target.hostile and not (target.mind and target.mind.inert)), None
    )
    path = path_of(world, actor, action) if isinstance(action, Move) else ()
    confirm = f"That will catch {' and '.join(friends)}." if friends else _second_thoughts(world, actor, action)
    confirm = _danger_along(world, actor, path) or confirm or _peace_at_risk(world, plans)
    return Preview(
        "",
        tuple(forecast(world, plan) for plan in (*plans, *aftermath)),
        _retort(world, foe, actor, action, own[0]) if foe and own and _may_answer(world, foe, actor, action) else None,
        tuple(dial for dial in handler.dials(world, actor, action) if dial.low < dial.high),
        tuple(square for square in area if world.knows(actor, square)),
        path,
        costs_along(world, actor, path)[-1] if path and world.fighting else 0,
        confirm,
        shoves=tuple(shove_view(world, course) for course in courses),
        spoils=spoiled_by(world, actor, action) if isinstance(action, Stunt) else (),
    )


def _may_answer(world: World, foe: Creature, hero: Creature, action: Action) -> bool:
    """One that has declared something for someone else keeps to that."""
    if isinstance(action, Stunt) or (foe.mind and hero.square in foe.mind.aimed_at and is_staggered(world, foe)):
        return False
    if guard_of(world, hero) is not hero and not (foe.mind and hero.square in foe.mind.aimed_at):
        return False
    if foe.mind is not None and hero.square in foe.mind.aimed_at:
        return True
    return foe.intent.target in (0, hero.id) and foe.intent.kind not in PLOYS  # a ploy is no blow


def _retort(world: World, foe: Creature, hero: Creature, action: Action, own: Plan) -> Forecast:
    """What the foe would choose to do to the hero, once the hero's action has been taken."""
    with _having_acted(world, hero, action, own):
        if foe.mind and hero.square in foe.mind.aimed_at:
            plan = plan_great_blow(world, foe, hero)
        else:
            plan = world.brain.retort(world, foe, hero)
        if own.kind == "spell" and getattr(action, "item", None) is None:
            plan = plan._replace(counter=None)  # the hero has had this round's casting
        notes = (*plan.notes, *_what_may_come_back(world, foe, plan, hand_to_hand=not own.look))
        return forecast(world, plan._replace(notes=notes))


def _what_may_come_back(world: World, foe: Creature, plan: Plan, hand_to_hand: bool) -> list[str]:
    """Notes on the foe's hooks that its plan doesn't count, but that could add to it or answer the hero's blow."""
    counted = {modifier.name for formula in (plan.roll, plan.damage) if formula for modifier in formula.modifiers}
    notes = []
    for hook in (hook for trait in foe.stats.traits for hook in trait.hooks):
        harm = f" for {world.rules.contests.hazard(hook.dice)} damage" if hook.dice else ""
        if hook.when in (ATTACK_ROLL, DAMAGE) and hook.only and hook.adds > 0 and hook.name not in counted:
            notes.append(f"{hook.name} may add to it.")
        elif hook.when == STRUCK and hook.on == "other" and hand_to_hand:
            notes.append(f"{hook.name} answers a wound{harm}.")
        elif hook.when == FALLS and hook.on == "area":
            notes.append(f"{hook.name} goes off if it falls{harm}.")
    return list(dict.fromkeys(notes))


@contextmanager
def _having_acted(world: World, hero: Creature, action: Action, own: Plan) -> Iterator[None]:
    """The hero has spent the action and its dice, and is in plain view with the attack's weapon in hand."""
    kept = hero.turn, hero.sheet, world.events, world.fight.surprised
    in_use = [(item, item.equipped) for item in hero.pack.items]
    hero.turn, hero.sheet, world.events = copy(hero.turn), deepcopy(hero.sheet), []
    try:
        if own.roll:
            world.rules.contests.pay_for(world, hero, own.roll)
        if world.fighting:
            world.rules.turns.spend_action(hero)
            world.rules.turns.end_turn(world, hero)
        if isinstance(action, Attack):
            world.fight.surprised = None
            if (drawn := hero.best_of(action.weapon)) and not gear_of(world, drawn).thrown:
                equip(world, hero, drawn)
        with hero.without_statuses(_ENDED_BY_ATTACKING):
            yield
    finally:
        hero.turn, hero.sheet, world.events, world.fight.surprised = kept
        for item, equipped in in_use:
            hero.pack.set_equipped(item, equipped)


def _danger_along(world: World, mover: Creature, path: tuple[Square, ...]) -> str:
    dangers = []
    for square in path:
        if surface := hazard_at(world, mover, square):
            dangers.append(surface.name.lower())
        if is_trapped(world, mover, square):
            dangers.append("a trap")
    return f"That way crosses {' and '.join(dict.fromkeys(dangers))}." if dangers else ""


def _peace_at_risk(world: World, plans: list[Plan]) -> str:
    for plan in plans:
        target = world.creatures.get(plan.target or 0)
        if target and plan.kind != "check" and (plan.damage or plan.resisted) and Condition.SWAYED in target.statuses:
            return f"That will break the charm that is taking hold of {target.name}."
        if target and plan.kind != "check" and not plan.helps and Condition.PEACEFUL in target.statuses:
            return f"{target.name} is at peace with the party. That will start a fight."
    return ""


def _second_thoughts(world: World, actor: Creature, action: Action) -> str:
    target = world.creatures.get(getattr(action, "target", None) or 0)
    if target and not target.up and target.body.side != actor.body.side:
        return f"{target.name} is already down, and out of the fight."
    if isinstance(action, EndTurn) and world.fighting and actor.turn.points > 0:
        for foe in known_foes(world):
            if foe.up and actor.square in threatened_by(world, foe):
                return f"{actor.name} stands where {foe.name} is about to strike, and could still move."
    return ""


def _is_known(world: World, target: int | None) -> bool:
    return target not in world.creatures or party_knows_of(world, world.creatures[target or 0])


def reach_of(world: World) -> Reach:
    actor, rules = world.actor, world.rules
    reached = within_reach(world, actor) if world.fighting and not world.progress.outcome else {}
    squares = {square: rules.turns.band(actor, actor.turn.points - cost) for square, (cost, _) in reached.items()}
    return Reach(rules.turns.band_names(actor), squares)
