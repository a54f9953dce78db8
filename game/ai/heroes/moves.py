"""The best of the moves that talents give: the odds of its preview, times the worth of its outcomes, less its price."""

from collections.abc import Iterator, Sequence
from typing import Final

from game.ai.appraisal import estimate
from game.ai.heroes.blows import STEP, WALK, tuned
from game.ai.heroes.ground import worth_of_stirring
from game.ai.heroes.positioning import standing_at
from game.ai.heroes.scales import worth_of
from game.ai.heroes.stakes import SPARE, Luck, Stakes
from game.ai.heroes.threat import Deed, pace
from game.core.errors import GameError
from game.core.grid import Square, around, distance
from game.core.plans import Plan
from game.defs.traits import Hook, Strike, Trait
from game.engine.actions import strikes
from game.engine.actions.strikes import Swing
from game.engine.actions.talents import UseTalent, aimed_move, why_not_ready
from game.engine.combat.reactions import spare_dice
from game.engine.ecs.ability import Ability
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Heals
from game.engine.effects.foresight import outcomes_of
from game.engine.effects.powers import plans_of
from game.engine.messages.action import Dials
from game.engine.space.paths import Path

Move = tuple[Trait, Hook]
Try = tuple[UseTalent, Path]

LAST_USE: Final = 0.02  # of a hero's strength: the price of a use that won't come back in this fight
TWIST: Final = 1.03  # what a strike's twist is taken to add, beyond the outcomes that it names
PLAIN: Final = 0.999  # a strike with no twist is kept for when it does more than a plain blow
MOST_FOES: Final = 3  # hand to hand
MOST_SQUARES: Final = 2


def best_move(stakes: Stakes, moves: Sequence[Move], rival: Deed | None, free: bool) -> Deed | None:
    """Of the free ones, which are made from where the hero stands, or of the rest. None unless it beats its rival."""
    world, hero, situation = stakes.world, stakes.hero, stakes.situation
    best: tuple[Deed, float] | None = None
    for trait, power in moves if situation.targets else ():
        if power.free != free or why_not_ready(world, hero, power):
            continue
        price = _price(stakes, power)
        for action, path in dict.fromkeys(_tries(stakes, trait, power, rival)):
            worth = 0.0 if free and path else _worth(stakes, action, path) - stakes.risk_of_acting_at(path)
            if worth > price and (best is None or worth - price > best[0].worth - best[1]):
                best = Deed(worth, action, path, _is_from_afar(stakes, trait, power)), price
    if best is None:
        return None
    deed = _dialled(stakes, best[0])
    deed = deed._replace(worth=deed.worth - best[1])
    return deed if rival is None or deed.worth > rival.worth else None


def _price(stakes: Stakes, power: Hook) -> float:
    situation = stakes.situation
    last_use = LAST_USE * situation.strength / len(situation.friends) if power.uses and situation.left else 0.0
    if not power.cost:
        return last_use
    casts = bool(stakes.world.rules.spells_of(stakes.world, stakes.hero))
    left = spare_dice(stakes.world, stakes.hero) - power.cost + 1
    return last_use + power.cost * (6 if casts else 2) * situation.price_of_dice() / left


def _is_from_afar(stakes: Stakes, trait: Trait, power: Hook) -> bool:
    if trait.strike:
        return strikes.weapon_for(stakes.world, stakes.hero, trait.strike).missile
    return power.on in ("area", "foe") and power.reach > 1


def _tries(stakes: Stakes, trait: Trait, power: Hook, rival: Deed | None) -> Iterator[Try]:
    """The few aims and places that may be worth a preview."""
    hero, footwork, targets = stakes.hero, stakes.footwork, stakes.situation.targets
    action = UseTalent(trait.id)
    if trait.strike:
        yield from _tries_of_strike(stakes, action, trait.strike, rival)
    elif power.on in ("area", "square"):
        for square in _thickest(stakes, power.radius):
            if (path := footwork.way_within(power.reach, square)) is not None:
                yield action.but(square=square), path
    elif power.on == "foe":
        for foe in targets:
            if (path := footwork.way_within(power.reach, foe.square)) is not None:
                yield action.but(target=foe.id), path
    elif power.on == "foes":
        yield action, ()
        yield from ((action, path) for path in _ways_into_the_thick(stakes, power.reach) if not power.free)
    elif power.effects[0].do == "mend" or _is_joined(stakes):
        friends = stakes.world.heroes if power.on == "friend" else [hero]
        yield from ((action.but(target=one.id) if power.on == "friend" else action, ()) for one in friends)


def _is_joined(stakes: Stakes) -> bool:
    """Blows are about to be traded. Any sooner, a short blessing would be wasted."""
    situation = stakes.situation
    return any(not stakes.turns(foe, stakes.gap(foe.square, situation.friends)) for foe in situation.targets)


def _tries_of_strike(stakes: Stakes, action: UseTalent, strike: Strike, rival: Deed | None) -> Iterator[Try]:
    world, hero, footwork = stakes.world, stakes.hero, stakes.footwork
    try:
        weapon = strikes.weapon_for(world, hero, strike)
    except GameError:
        return
    if strike.thrown and weapon.id == world.rules.contests.weapons(hero)[0].id:
        return  # every later blow would be the worse for it
    reach, targets = strikes.reach_of(world, strike, weapon), stakes.situation.targets
    if rival and (target := getattr(rival.action, "target", None)) in stakes.situation.health:
        yield action.but(target=target), rival.path  # which may be a flank, or a better place to shoot from
    for foe in targets if weapon.missile else targets[:MOST_FOES]:
        is_too_close = strike.run and distance(hero.square, foe.square) == 1 and not footwork.rooted
        path = footwork.steps_back(1) if is_too_close else footwork.way_within(reach, foe.square)
        if path is not None:
            yield action.but(target=foe.id), path
    for path in _ways_into_the_thick(stakes, reach) if strike.catches == "around" else ():
        yield action.but(target=min(targets, key=lambda foe: distance(foe.square, path[-1])).id), path


def _thickest(stakes: Stakes, radius: int) -> list[Square]:
    """Centres that catch the most foes and the fewest friends."""
    situation = stakes.situation
    foes, friends = [one.square for one in situation.targets], [one.square for one in situation.friends]

    def crowd(centre: Square) -> int:
        caught = sum([distance(centre, one) <= radius for one in foes])
        return caught - 2 * sum([distance(centre, one) <= radius for one in friends])

    near = dict.fromkeys([*foes, *[square for foe in foes for square in around(foe, radius)]])
    centres = [square for square in near if stakes.world.grid.holds(square) and crowd(square) > 0]
    return sorted(centres, key=lambda centre: -crowd(centre))[:MOST_SQUARES]


def _ways_into_the_thick(stakes: Stakes, reach: int) -> list[Path]:
    """To the free square from which the most foes are within reach, if there are several."""
    world, hero, situation = stakes.world, stakes.hero, stakes.situation
    foes = [foe.square for foe in situation.targets]
    beside = dict.fromkeys([square for foe in foes for square in world.grid.steps_from(foe)])
    crowds = {
        square: sum([distance(square, foe) <= reach for foe in foes])
        for square in beside
        if square not in world.board.occupant and distance(square, hero.square) <= hero.turn.points
    }
    for square in sorted(crowds, key=lambda one: (-crowds[one], distance(one, hero.square)))[:MOST_SQUARES]:
        if crowds[square] > 1 and not situation.is_frail and (path := stakes.footwork.way_to(square)):
            return [path]
    return []


def _worth(stakes: Stakes, action: UseTalent, path: Path) -> float:
    world, hero = stakes.world, stakes.hero
    stakes.stand = path[-1] if path else hero.square
    with standing_at(world, hero, path):
        try:
            power, move = aimed_move(world, hero, action)
        except GameError:
            return 0.0
        if isinstance(move, Swing):
            worth = _worth_of_swing(stakes, move, ())
        else:
            worth = sum([worth_of_landing(stakes, power, target, move.square) for target in move.targets])
    if isinstance(move, Swing) and not move.weapon.missile:  # as for a plain blow
        gap = distance(hero.square, move.target.square)
        worth *= 1 - STEP * gap - WALK * (gap > 1)
    return worth + worth_of_stirring(stakes, action, path, power.effects)


def _worth_of_swing(stakes: Stakes, swing: Swing, dials: Dials) -> float:
    world = stakes.world
    plans = strikes.plans_of_swing(world, swing, dials)
    worth = stakes.situation.worth_of_all(plans)
    for plan in {plan.target: plan for plan in plans}.values():
        foe = world.creatures[plan.target or 0]
        riders = [hook for hook in strikes.riders_of(world, swing, foe) if hook.on == "other"]
        if riders and stakes.is_foe(foe):
            outlives = estimate(plan).hit * (1 - min(1.0, stakes.situation.share(plan)))
            with standing_at(world, swing.actor, swing.run):
                worth += outlives * sum([worth_of_landing(stakes, hook, foe, None) for hook in riders])
    twist = TWIST if swing.strike.twist.hooks else PLAIN
    return twist * worth * (1 if swing.strike.quick else pace(swing.weapon))


def worth_of_landing(stakes: Stakes, hook: Hook, target: Creature, square: Square | None) -> float:
    world, hero = stakes.world, stakes.hero
    plans = plans_of(world, hook, hero, [target])
    luck, ability = Luck(plans[0] if plans else None), Ability(UseTalent(hook.id), (), hook.effects, hook.on)
    worth = 0.0
    for outcome in outcomes_of(world, hero, ability, target.id, square):
        worth += worth_of(stakes, outcome, luck) + (_to_spare(stakes, outcome) if isinstance(outcome, Heals) else 0)
    return worth


def _to_spare(stakes: Stakes, cure: Heals) -> float:
    """A cure that comes back with each fight is worth having as soon as none of it would be wasted."""
    missing = stakes.world.rules.health.endurance(cure.who)[2]
    return SPARE * cure.points if cure.who.body.side == HEROES and missing >= cure.points else 0.0


def _dialled(stakes: Stakes, deed: Deed) -> Deed:
    """A strike's dials are set as a blow's are."""
    world, hero, action = stakes.world, stakes.hero, deed.action
    assert isinstance(action, UseTalent)
    with standing_at(world, hero, deed.path):
        _, swing = aimed_move(world, hero, action)
        if not isinstance(swing, Swing):
            return deed

        def judge(dials: Dials) -> tuple[float, Plan]:
            plans = strikes.plans_of_swing(world, swing, dials)
            return stakes.situation.worth_of_all(plans), plans[0]

        handler = world.rules.handlers[UseTalent]
        dials, gain = tuned(handler.dials(world, hero, action), judge, stakes.situation.price_of_dice())
        try:
            handler.check(world, hero, action.but(dials=dials))
        except GameError:  # the dice of several pools have left none for its cost
            return deed
    return deed._replace(worth=deed.worth * gain, action=action.but(dials=dials))
