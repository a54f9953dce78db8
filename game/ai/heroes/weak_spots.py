"""Whether the best plain blow would be better as a strike that every hero knows, such as one at a weak spot."""

from collections.abc import Sequence
from typing import Final

from game.ai.appraisal import estimate
from game.ai.heroes.blows import coarse, tuned, tuned_for
from game.ai.heroes.moves import Move, worth_of_landing
from game.ai.heroes.positioning import standing_at
from game.ai.heroes.stakes import Stakes
from game.ai.heroes.threat import Deed
from game.core.grid import distance
from game.core.plans import Plan
from game.engine.actions import strikes
from game.engine.actions.attacking import weapon_of
from game.engine.actions.strikes import Swing
from game.engine.actions.talents import UseTalent, why_not_ready
from game.engine.messages.action import Dials
from game.engine.messages.basic_actions import Attack
from game.engine.space.paths import Path

LASTS: Final = 2  # rounds, for a hurt that rides on a wound


def best_placed(stakes: Stakes, moves: Sequence[Move], blow: Deed) -> Deed:
    """They are tried on the blow's own target, with its weapon and from its square, so only the odds differ."""
    world, hero, situation, attack = stakes.world, stakes.hero, stakes.situation, blow.action
    assert isinstance(attack, Attack)
    foe, weapon = world.creatures[attack.target or 0], weapon_of(world, hero, attack.weapon)
    stakes.stand = blow.path[-1] if blow.path else hero.square
    with standing_at(world, hero, blow.path):
        plan = world.rules.contests.plan_attack(world, hero, weapon, foe, attack.dials)
        plain = most = situation.worth(plan)
        if plain <= 0:
            return blow
        best = blow
        for trait, power in moves:
            strike = trait.strike
            if not strike or why_not_ready(world, hero, power) or not strikes.can_use(world, hero, strike, weapon):
                continue
            if (
                strike.catches != "target"
                and sum([distance(hero.square, one.square) <= 1 for one in situation.foes]) < 2
            ):
                continue
            dials, worth = _weighed(stakes, Swing(hero, strike, weapon, foe, Path(())))
            if worth > most:
                action = UseTalent(trait.id, foe.id, dials=dials)
                most, best = worth, blow._replace(worth=blow.worth * worth / plain, action=action)
    return best


def _weighed(stakes: Stakes, swing: Swing) -> tuple[Dials, float]:
    """Its best dials, and its worth with them. Effort makes a wound, and so whatever rides on one, less likely."""
    world, situation, foe = stakes.world, stakes.situation, swing.target
    riders = [hook for hook in strikes.riders_of(world, swing, foe) if hook.on == "other"]
    prize = situation.prize(foe)
    left, at_once, _ = situation.health[foe.id]
    # The party is working on this foe, so it may not live to feel a lasting hurt.
    lives = min(1.0, (situation.rounds_to_deal(left) - 1) / LASTS)
    on_a_wound = lives * sum([worth_of_landing(stakes, hook, foe, None) for hook in riders])

    def worth(plans: Sequence[Plan], riding: float) -> float:
        odds = estimate(plans[0])
        outlives = odds.at_least(1) - (odds.at_least(left) if at_once == left else 0)
        return situation.worth_of_all(plans) + outlives * riding

    with strikes.in_mid_swing(world, swing):
        offered = world.rules.contests.attack_dials(world, swing.actor, swing.weapon, foe)
        offered = tuple([dial for dial in offered if dial.name not in swing.strike.without])
    rough = coarse(max(0.0, on_a_wound) / prize)

    def judge(dials: Dials) -> tuple[float, Plan]:
        plans = strikes.plans_of_swing(world, swing, dials)
        return worth(plans, rough * prize) / prize, plans[0]

    plans = strikes.plans_of_swing(world, swing, ())
    first, limits = plans[0], tuple([(dial.name, dial.low, dial.high) for dial in offered])
    case = swing.strike.twist.id, first.roll, first.against, first.damage, first.responses, left, at_once, limits, rough
    dials = (tuned_for(case, offered, judge, 0) if len(plans) == 1 else tuned(offered, judge, 0))[0]
    return dials, worth(strikes.plans_of_swing(world, swing, dials) if dials else plans, on_a_wound)
