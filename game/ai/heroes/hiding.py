"""A turn's one try at hiding: before the blow for a sneak attack, or after it for safety and the next."""

from typing import Final

from game.ai.appraisal import hit_chance
from game.ai.heroes.positioning import Footwork
from game.ai.heroes.prowess import range_of
from game.ai.heroes.threat import Situation
from game.ai.walking import along
from game.core.grid import Square, distance
from game.core.plans import Task
from game.engine.actions.attacking import weapon_of
from game.engine.actions.hiding import Hide, watchers_of
from game.engine.combat.hiding import plan_search
from game.engine.combat.intents import is_intent_on_another
from game.engine.ecs.components.creatures import Condition, Status
from game.engine.ecs.creature import Creature
from game.engine.messages.action import Action, Dials
from game.engine.messages.basic_actions import Attack
from game.engine.space.concealment import concealment
from game.engine.space.paths import Path, costs_along
from game.engine.space.walkability import known_occupant

MOST_DICE: Final = 3
FRAIL: Final = 2.0  # what harm counts for if it could fell the hero


def hide_to_strike(footwork: Footwork, blow: Attack) -> Hide | None:
    """If that adds more to the blow than hiding afterwards would spare the hero."""
    situation, world, hero = footwork.situation, footwork.world, footwork.hero
    foe = world.creatures.get(blow.target or 0)
    if foe is None or foe.id not in situation.health or foe not in watchers_of(world, hero):
        return None
    weapon = weapon_of(world, hero, blow.weapon)

    def worth_if(name: str, status: Status) -> float:
        with hero.as_if({**hero.statuses, name: status}, None):
            return situation.worth(world.rules.contests.plan_attack(world, hero, weapon, foe, ()))

    now = situation.worth(world.rules.contests.plan_attack(world, hero, weapon, foe, ()))
    hidden = worth_if(Condition.HIDDEN, Status(fooled=[foe.id]))
    if hidden <= now:
        return None
    spotted = worth_if(Condition.SPOTTED, Status(wise=[foe.id]))
    dials, chance = _dice_for(situation, foe, hidden - spotted)
    gain = chance * hidden + (1 - chance) * spotted - now
    # A foe that is busy elsewhere can be hidden from afterwards, for the next blow and at no risk.
    later = chance * (hidden - now) / 2 if is_intent_on_another(foe, hero) else 0.0
    return Hide(foe.id, dials=dials) if gain > max(later, _best_refuge(footwork)[0]) else None


def hide_to_wait(footwork: Footwork) -> Action | None:
    """The walk to a refuge, or the try itself. In the open, only from a foe that won't look round."""
    situation, world, hero = footwork.situation, footwork.world, footwork.hero
    spared, path = _best_refuge(footwork)
    if path:
        return along(path)
    watchers = watchers_of(world, hero)
    busy = [foe for foe in situation.targets if foe in watchers and is_intent_on_another(foe, hero)]
    mark = max(busy, key=situation.prize, default=None)
    if spared:
        return Hide(mark.id if mark else None, dials=_dice_for(situation, _hunters(situation)[0], spared)[0])
    return Hide(mark.id) if mark else None


def is_lying_low(situation: Situation) -> bool:
    """It is concealed from a foe that has picked it, and a step might give it away."""
    world, hero = situation.world, situation.hero
    hidden = hero.statuses.get(Condition.HIDDEN)
    hunters = [foe for foe in _hunters(situation) if foe.id in hidden.fooled] if hidden else []
    return any(concealment(world, hero, hero.square, foe) for foe in hunters)


def _hunters(situation: Situation) -> list[Creature]:
    """The foes that have picked the hero, and can be hidden from."""
    senses = situation.world.rules.living.senses
    return [foe for foe in situation.foes if foe.intent.target == situation.hero.id and not senses(foe).auras]


def _best_refuge(footwork: Footwork) -> tuple[float, Path]:
    """The harm that hiding would spare the hero, beyond what distance alone could, and the walk to do it from."""
    situation, world, hero = footwork.situation, footwork.world, footwork.hero
    stakes = []
    for foe in _hunters(situation):
        threat = situation.threats[foe.id] * (FRAIL if situation.threats[foe.id] >= situation.left else 1)
        chance = _chance(situation, foe, ()) * hit_chance(plan_search(world, foe, hero))
        stakes.append((foe, threat, chance, range_of(world, foe)))
    if not stakes:
        return 0.0, ()

    def spared_at(square: Square, hides: bool) -> float:
        return sum(
            [
                threat if distance(square, foe.square) > reach else threat * chance
                for foe, threat, chance, reach in stakes
                if distance(square, foe.square) > reach or (hides and concealment(world, hero, square, foe))
            ]
        )

    ways = {
        square: path
        for square, path in footwork.ways.items()
        if square not in situation.unsafe and not (path and known_occupant(world, hero, square))
    }
    by_running = max([spared_at(square, False) for square in ways], default=0.0)
    best, way = by_running, None
    for square, path in ways.items():
        spared = spared_at(square, True) if len(path) < hero.turn.points else 0.0
        if spared > best and (not path or costs_along(world, hero, path)[-1] < hero.turn.points):
            best, way = spared, path
    return best - by_running, way or ()


def _chance(situation: Situation, foe: Creature, dials: Dials) -> float:
    rules = situation.world.rules
    return hit_chance(rules.contests.plan_task(situation.hero, Task.HIDE, rules.living.awareness(foe), None, dials))


def _dice_for(situation: Situation, foe: Creature, stake: float) -> tuple[Dials, float]:
    """As many as pay, and the chance with them. The last of a pool is the dearest."""
    dials: Dials = ()
    chance = _chance(situation, foe, dials)
    pool = max(situation.world.rules.contests.task_dials(situation.hero), key=lambda dial: dial.high, default=None)
    for count in range(1, min(MOST_DICE, pool.high) + 1) if pool else ():
        assert pool
        better = _chance(situation, foe, ((pool.name, count),))
        if (better - chance) * stake <= situation.price_of_dice() / (pool.high - count + 1):
            break
        dials, chance = ((pool.name, count),), better
    return dials, chance
