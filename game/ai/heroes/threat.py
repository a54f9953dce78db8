"""How a fight stands: who is a threat, what a blow is worth, and whether the party is outmatched."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.ai.appraisal import Estimate, estimate
from game.ai.heroes.hazards import unsafe_squares
from game.core.grid import distance
from game.core.plans import Plan
from game.defs.gear import Gear
from game.defs.monsters import Monster
from game.engine.ecs.components.creatures import FLEEING, HEROES, Condition
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.senses.perception import party_knows_of
from game.engine.space.paths import Path

NEAREST = 6  # foes that are weighed as targets
OUTPUT = 0.2  # a party deals about this share of its own endurance in a round
LONGEST = 6.0  # rounds that it reckons with
DRAWN_OUT = 3  # where wounds tell at once they also blunt the foe, so it reckons with this many times the rounds
WHOLE_EFFORT = 1.4  # what dice, spells and sneak attacks add to plain blows
FINISHING = 0.3  # the share of a foe's worth that only the felling blow earns
FRAIL = 0.6  # of its friends' mean health, below which a hero leaves the front to them
SURE = 0.75  # a chance to hit
NEEDLESS, RISKY, LOSING, HOPELESS = 0.4, 0.7, 1.2, 2.5  # degrees of `peril`

Threats = dict[tuple[Monster, int], float]  # by the form of a monster and by its wounds, which may weaken it


class Deed(NamedTuple):
    worth: float  # in damage that the party is spared
    action: Action
    path: Path = ()  # to walk first
    from_afar: bool = False


def foes_in_the_fight(world: World) -> list[Creature]:
    return [
        one
        for one in world.creatures.values()
        if one.body.side != HEROES and one.body.state is UP and one.mind and one.mind.engaged
        if (not one.statuses or one.hostile) and (not world.terms.fog or party_knows_of(world, one))
    ]


def pace(weapon: Gear) -> float:
    """A slow weapon strikes every other turn, but the fight may be over before that tells."""
    return 0.6 if weapon.slow else 1.0


def threat_of(world: World, foe: Creature, hero: Creature) -> float:
    """The damage that it would deal in a round."""
    weapons, most = world.rules.contests.weapons(foe), 0.0
    for weapon in weapons:
        odds = estimate(world.rules.contests.plan_attack(world, foe, weapon, hero, ()))
        blow = odds.mean if odds.hit < SURE else max([odds.mean, *_heavier_blows(world, foe, weapon, hero)])
        most = max(most, blow * pace(weapon) * (1.5 if weapon.area else 1))
    return most + spell_power(world, foe)


def spell_power(world: World, foe: Creature) -> int:
    """What a monster's spells add to its threat. Where they are among its weapons, they have been counted."""
    level = foe.form.caster_level if foe.form else 0
    return 2 * level if level and len(world.rules.contests.weapons(foe)) == 1 else 0


def is_bottled(foe: Creature) -> bool:
    """It is in a borrowed shape, from which a blow would only free it."""
    return bool(foe.statuses) and Condition.POLYMORPHED in foe.statuses


def is_succumbing(foe: Creature) -> bool:
    """A spell will put it out of the fight as the round ends, as surely as a last wound would."""
    return Condition.SWAYED in foe.statuses or Condition.CHANGING in foe.statuses


def _heavier_blows(world: World, foe: Creature, weapon: Gear, hero: Creature) -> Iterator[float]:
    """A foe that can hardly miss may trade some of its aim for damage."""
    for dial in world.rules.contests.attack_dials(world, foe, weapon, hero):
        for value in range(3, min(dial.high, 12) + 1, 3):
            yield estimate(world.rules.contests.plan_attack(world, foe, weapon, hero, ((dial.name, value),))).mean


class Situation:
    """The fight as the acting hero sees it."""

    def __init__(self, world: World, hero: Creature, foes: Sequence[Creature], by_kind: Threats) -> None:
        """`by_kind` keeps the threats to this hero from one turn to the next."""
        self.world, self.hero = world, hero
        endurance, here = world.rules.health.endurance, hero.position.square
        self.friends = world.standing(HEROES)
        self.strength = 0
        for friend in self.friends:
            self.strength += endurance(friend)[0]
        self.left = endurance(hero)[0]
        self.is_frail = 0 < self.left < FRAIL * self.strength / len(self.friends)
        self.unsafe = unsafe_squares(world, hero, foes)
        self.health: dict[int, tuple[int, int, int]] = {}
        self.threats: dict[int, float] = {}
        to_deal, ranked = 0, []
        for foe in foes:
            health = self.health[foe.id] = (0, 0, 0) if foe.statuses and is_succumbing(foe) else endurance(foe)
            to_deal += health[0]
            ranked.append((distance(here, foe.position.square), foe.id, foe))
            if mind := foe.mind:
                case = foe.form or mind.kind, health[2] if health[0] else 0
                if (threat := by_kind.get(case)) is None:
                    threat = by_kind[case] = max(0.2, threat_of(world, foe, hero))
                self.threats[foe.id] = 0.3 * threat if FLEEING in mind.memory else threat
        ranked.sort()
        self.foes: list[Creature] = []
        self.targets: list[Creature] = []
        bottled: list[Creature] = []
        for _, entity, foe in ranked:
            self.foes.append(foe)
            if self.health[entity][0]:  # a foe with nothing left falls as the round ends, so more blows are wasted
                (bottled if foe.statuses and is_bottled(foe) else self.targets).append(foe)
        self.targets = (self.targets or bottled)[:NEAREST]
        self.rounds = self.rounds_to_deal(to_deal)
        self.incoming = sum(self.threats.values())

    def rounds_to_deal(self, damage: int) -> float:
        slowness = DRAWN_OUT if self.world.rules.turns.settles_at_once else 1
        return min(slowness * LONGEST, 1 + damage / (1 + OUTPUT * self.strength / slowness))

    def prize(self, foe: Creature) -> float:
        """What putting it out of the fight is worth."""
        return self.threats[foe.id] * self.rounds

    def worth(self, plan: Plan) -> float:
        """Of a harmful plan, whomever it catches."""
        target = plan.target or 0
        if target not in self.health:
            return self._mishap(self.world.creatures[target], estimate(plan).mean)
        foe = self.world.creatures[target]
        if foe.statuses and Condition.SWAYED in foe.statuses:
            return -self.prize(foe)  # any attack would break the charm
        if is_bottled(foe) and foe not in self.targets:
            return -self.incoming * estimate(plan).at_least(self.health[target][0])
        return self.threats[target] * self.rounds * self.share(plan)

    def worth_of_all(self, plans: Sequence[Plan]) -> float:
        """No foe is felled twice."""
        by_target: dict[int, float] = {}
        for plan in plans:
            by_target[plan.target or 0] = by_target.get(plan.target or 0, 0.0) + self.worth(plan)
        return sum([min(worth, self.threats.get(one, 0.0) * self.rounds) for one, worth in by_target.items()])

    def share(self, plan: Plan) -> float:
        """How much of the work of felling its target the plan would do."""
        return self.share_by(estimate(plan), plan.target or 0)

    def share_by(self, odds: Estimate, foe: int) -> float:
        left, at_once, _ = self.health[foe]
        if not left:
            return 0.0
        fells = odds.tail[left - 1] if at_once == left <= len(odds.tail) else 0.0
        return (1 - FINISHING) * sum(odds.tail[:at_once]) / left + FINISHING * fells

    def _mishap(self, bystander: Creature, damage: float) -> float:
        if bystander.body.side == HEROES:
            return -3 * damage if bystander.up else -1000.0
        spared = bystander.up and party_knows_of(self.world, bystander)
        return -damage if spared else 0.0

    def price_of_dice(self) -> float:
        """Of a hero's last die. It is dear when more fights lie ahead, and free to a hero about to lose it anyway."""
        if not self.left:
            return 0.0
        urgent = self.world.terms.one_fight or self.incoming * self.rounds > 0.5 * self.strength
        return (0.03 if urgent else 0.08) * self.strength / len(self.friends)


def peril(world: World, foes: Sequence[Creature]) -> float:
    """The damage that beating them would cost, as a share of what the party can take. Near 1 is an even fight."""
    rules = world.rules
    friends = [one for one in world.standing(HEROES) if not (one.mind and one.mind.inert)]
    by_kind: dict[Monster | None, tuple[float, float]] = {}
    races = []
    for foe in foes:
        kind = foe.mind.kind if foe.mind else None
        if kind not in by_kind:
            output = sum(_best_blow(world, friend, foe) for friend in friends) * WHOLE_EFFORT
            by_kind[kind] = sum(threat_of(world, foe, friend) for friend in friends) / len(friends), max(0.05, output)
        threat, output = by_kind[kind]
        races.append((rules.health.endurance(foe)[0] / output, max(0.01, threat)))
    rounds = cost = 0.0
    for needed, threat in sorted(races, key=lambda race: race[0] / race[1]):
        rounds += needed
        cost += threat * rounds
    return cost / max(1, sum(rules.health.endurance(friend)[0] for friend in friends))


def _best_blow(world: World, hero: Creature, foe: Creature) -> float:
    """Against its guard, as if toe to toe: a sleeper would not stay asleep."""
    rules, mind = world.rules, foe.mind
    foe.mind = mind and replace(mind, asleep=False, alert=True)
    try:
        with world.board.as_if_at(hero, foe.square):
            plans = (
                (weapon, rules.contests.plan_attack(world, hero, weapon, foe, ()))
                for weapon in rules.contests.weapons(hero)
            )
            return max(estimate(_on_even_terms(plan)).mean * pace(weapon) for weapon, plan in plans)
    finally:
        foe.mind = mind


def _on_even_terms(plan: Plan) -> Plan:
    return plan._replace(roll=plan.roll._replace(edge=0)) if plan.roll and plan.roll.edge else plan


def is_too_strong(world: World, monster: Creature, nerve: float = 1) -> bool:
    """To seek out, for the party as it is now. A sleeper is easily left alone, so it takes less."""
    endurance = world.rules.health.endurance
    slight = 4 * endurance(monster)[0] < sum(endurance(hero)[0] for hero in world.heroes)
    spared = monster.mind and monster.mind.asleep and nerve < math.inf
    return not slight and peril(world, [monster]) > (NEEDLESS if spared else nerve * LOSING)
