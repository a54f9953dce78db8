"""What each kind of outcome is worth in this fight, in damage that the party is spared."""

from typing import Final

from game.ai.appraisal import estimate
from game.ai.heroes.changes import worth_of_change
from game.ai.heroes.hindering import worth_of_bond, worth_of_screen, worth_of_snare, worth_of_waiting
from game.ai.heroes.prowess import plain_blow
from game.ai.heroes.shoving import worth_of_shove, worth_of_slide
from game.ai.heroes.stakes import BAD_LUCK, LURED, SPARE, VITAL, Luck, Stakes
from game.core.clock import ROUND_SECONDS
from game.core.grid import distance
from game.engine.ecs.components.creatures import HEROES, Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import (
    Acts,
    Alters,
    Awaits,
    Bars,
    Binds,
    Brings,
    Harms,
    Heals,
    Lays,
    Moves,
    Outcome,
    Slides,
    Snares,
    Strikes,
    Subdues,
)
from game.engine.effects.foresight import imagined

FOR_GOOD: Final = 3600  # seconds of charm, after which the party is long gone
UNBEATEN: Final = 0.6  # the share of its prize for a foe that is still about on the map
SPOILS: Final = 0.1  # of the party's strength, which it would pay for a foe's XP and loot


def worth_of(stakes: Stakes, outcome: Outcome, luck: Luck) -> float:
    if isinstance(outcome, Binds):
        return worth_of_bond(stakes, outcome, luck)
    if isinstance(outcome, Harms):
        return _harm(stakes, outcome.who, luck)
    if isinstance(outcome, Strikes):
        return luck.chance * stakes.situation.worth(outcome.plan)
    if isinstance(outcome, Acts):
        return luck.chance * (stakes.best_blow or stakes.situation.incoming / len(stakes.situation.friends))
    if isinstance(outcome, Heals):
        return _healing(stakes, outcome, luck)
    if isinstance(outcome, Alters):
        spoilt = stakes.great_blow(outcome.who) if outcome.status == Condition.PRONE else 0.0
        return luck.chance * (worth_of_change(stakes, outcome, luck) + spoilt)
    if isinstance(outcome, Awaits):
        return worth_of_waiting(stakes, outcome, luck)
    if isinstance(outcome, Snares):
        return worth_of_snare(stakes, outcome)
    if isinstance(outcome, Lays) and stakes.world.rules.catalog.surfaces[outcome.surface].blocks_sight:
        return worth_of_screen(stakes, outcome.squares)
    if isinstance(outcome, Subdues):
        return luck.chance * _truce(stakes, outcome)
    if isinstance(outcome, Moves):
        is_friend = outcome.who.body.side == HEROES
        return luck.chance * (_rescue(stakes, outcome) if is_friend else worth_of_shove(stakes, outcome, luck))
    if isinstance(outcome, Slides):
        return luck.chance * worth_of_slide(stakes, outcome)
    if isinstance(outcome, Bars):
        foe = stakes.world.board.occupant.get(outcome.square)  # it must spend its action to open the door again
        return luck.chance * LURED * stakes.next_blow(foe) if foe and stakes.is_foe(foe) else 0.0
    if isinstance(outcome, Brings):
        return _lure(stakes, outcome, luck) if outcome.lures else luck.chance * _helper(stakes, outcome, luck)
    return 0.0


def _harm(stakes: Stakes, victim: Creature, luck: Luck) -> float:
    if luck.plan:
        return stakes.situation.worth(luck.plan)
    return stakes.situation.prize(victim) if luck.rough and stakes.is_foe(victim) else 0.0


def _healing(stakes: Stakes, cure: Heals, luck: Luck) -> float:
    situation, patient = stakes.situation, cure.who
    left, _, missing = stakes.world.rules.health.endurance(patient)
    blow = max(2 * max(situation.threats.values()), BAD_LUCK * stakes.declared_on(patient))
    if patient.body.side != HEROES or not missing or left > 2 * blow:
        return 0.0
    if cure.points:
        gain = luck.chance * min(cure.points, missing)
    else:
        gain = estimate(luck.plan).up_to(missing) if luck.plan else missing
    if left:
        return gain * (VITAL if left <= blow and left < missing and situation.targets else SPARE)
    if patient.up:
        return gain + VITAL * missing  # it keeps its feet, and its dice
    return gain * (0.8 if situation.rounds > 2 else SPARE)


def _truce(stakes: Stakes, truce: Subdues) -> float:
    """A foe's own prize counts whether or not it has company. What it would do to that company comes on top."""
    situation, foe = stakes.situation, truce.who
    if not stakes.is_foe(foe) or foe.id in stakes.freed:
        return 0.0
    prize, worth = situation.prize(foe), 0.0
    if truce.joins and (others := [one for one in situation.targets if one is not foe]):
        blows = situation.threats[foe.id] * stakes.per_point(others[0]) * (stakes.rounds_without(foe) - 1)
        worth = 0.5 * min(max(0.0, blows), sum([situation.prize(one) for one in others]))
    if stakes.world.terms.one_fight or stakes.eager:
        return worth + prize
    if truce.seconds < FOR_GOOD:  # it will be back
        return worth + UNBEATEN * situation.threats[foe.id] * stakes.rounds_without(foe)
    return worth + UNBEATEN * prize - SPOILS * situation.strength


def _rescue(stakes: Stakes, move: Moves) -> float:
    who = move.who
    danger = stakes.danger(who, who.square)
    if danger and who is stakes.hero:  # a walk costs no action
        danger = min(danger, stakes.danger(who, stakes.safest_on_foot()))
    return danger - stakes.danger(who, move.to) + stakes.situation.worth_of_all(move.harms)


def _helper(stakes: Stakes, arrival: Brings, luck: Luck) -> float:
    """It deals blows, and takes them, for the rest of the fight."""
    situation, world = stakes.situation, stakes.world
    if len(situation.friends) >= 2 * len(world.party.heroes) or not situation.targets:
        return 0.0
    rounds = min(situation.rounds - 1.5, arrival.seconds / ROUND_SECONDS)
    drawn = rounds * situation.incoming / (len(situation.friends) + 1)
    if luck.rough or rounds <= 0:
        return 2 * drawn
    helper = imagined(world, arrival.kind, arrival.square, HEROES)
    soaked = min(drawn, world.rules.health.endurance(helper)[0])
    return VITAL * (soaked + rounds * plain_blow(world, helper, stakes.mark) * stakes.per_point(stakes.mark))


def _lure(stakes: Stakes, arrival: Brings, luck: Luck) -> float:
    """Those that it fools lose their turns until the first of them gets there, and that one loses its blow."""
    situation = stakes.situation
    fooled = [
        (stakes.turns(foe, distance(foe.square, arrival.square)), foe.id, luck.fools(foe))
        for foe in situation.targets
        if luck.fools(foe) and not (foe.mind and foe.mind.aimed_at)
    ]
    if not fooled or any(one.mind and one.mind.inert for one in situation.friends):
        return 0.0
    turns, first, chance = min(fooled)
    turns = min(1, turns)  # each round they may see through it
    walking = sum([belief * situation.threats[foe] for _, foe, belief in fooled]) * turns
    return LURED * (walking + chance * situation.threats[first] * (0.5 if turns else 1))
