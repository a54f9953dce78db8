"""What is at stake for each creature in a fight. Every outcome is priced from these."""

from collections.abc import Container, Mapping
from typing import Final, NamedTuple

from game.ai.appraisal import estimate
from game.ai.heroes.hazards import PLOYS
from game.ai.heroes.positioning import HOBBLED, Footwork
from game.ai.heroes.prowess import Prowess, prowess_of, turns_to_close
from game.ai.heroes.threat import is_bottled
from game.ai.heroes.trials import Trials, Tried
from game.core.grid import Square, distance
from game.core.plans import Plan
from game.engine.actions.great_blows import plan_great_blow
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.outcomes import Alters
from game.engine.effects.foresight import altered
from game.engine.space.paths import Path

VITAL: Final = 0.6  # what a point of health is worth to one who may fall without it
SPARE: Final = 0.1  # and to one who won't
GREAT_BLOW: Final = 2.0  # ordinary ones
LURED: Final = 0.7  # the share of lost turns that is a gain, since the party must follow its foes about
RESPITE: Final = 0.85  # of its worth, a blow that is stopped by a deed that brings the end no nearer
FELLING: Final = 1.5  # and a blow that may fell its target is worth this many
BAD_LUCK: Final = 1.5  # times the expected damage, which a hero has to reckon with
DOUBT: Final = 1.1  # an aim may be this much better than it looks before it is weighed in full
STAYS: Final = 0.3  # the chance that a hero won't or can't leave a marked square


class Luck(NamedTuple):
    """How an outcome is to be rolled for. With neither part, it is sure."""

    plan: Plan | None = None
    fooled: Mapping[int, float] | None = None  # for an illusion, the chance that each watcher believes it
    rough: bool = False  # nothing has been previewed yet, so a quick and hopeful figure will do

    @property
    def chance(self) -> float:
        return estimate(self.plan).hit if self.plan else 1.0

    def fools(self, foe: Creature) -> float:
        return 1.0 if self.fooled is None else self.fooled.get(foe.id, 0.0)


SURE: Final = Luck()


class Stakes:
    """Good for one choice. An `eager` hero counts no cost. `freed` monsters must be beaten, and not merely subdued."""

    def __init__(self, footwork: Footwork, freed: Container[int], eager: bool, uses_ground: bool, tried: Tried) -> None:
        self.footwork, self.freed, self.eager, self.uses_ground = footwork, freed, eager, uses_ground
        self._next_blows: dict[int, float] = {}
        self._near: dict[int, list[Creature]] = {}
        self._pressing: list[Creature] = []
        self._mark: Creature | None = None
        self._declared: dict[int, float] = {}
        self.situation = situation = footwork.situation
        self.world, self.hero = situation.world, situation.hero
        self.trials = Trials(self.world, tried)
        self.stand = self.hero.position.square  # where the hero will be for the deed that is being weighed
        self.best_blow = 0.0  # its worth, once it is known, which is also that of a second action
        self._front: list[Creature] | None = None
        self._before: dict[int, Prowess] = {}
        self._on_foot: Square | None = None
        self.attackers: dict[int, list[Creature]] | None = None  # kept for `attackers_of`
        self.crossed: dict[Square, Creature] | None = None  # kept for `ways_of_foes`

    @property
    def mark(self) -> Creature:
        """The foe to measure friends against."""
        self._mark = self._mark or max(self.situation.targets or self.situation.foes, key=self.situation.prize)
        return self._mark

    @property
    def front(self) -> list[Creature]:
        if self._front is None:
            self._front = [one for one in self.situation.friends if self.gap(one.square, self.situation.targets) <= 2]
        return self._front

    def is_foe(self, one: Creature) -> bool:
        """One that is in the fight, and not about to fall."""
        return one.id in self.situation.health and self.situation.health[one.id][0] > 0

    def target_of(self, foe: Creature) -> Creature | None:
        """The standing friend that it has picked."""
        target = self.world.creatures.get(foe.intent.target)
        return target if target and target.body.state is UP and target.body.side == HEROES else None

    def near(self, reach: int) -> list[Creature]:
        """The targets that a walk might bring within that reach."""
        if reach not in self._near:
            here, farthest = self.hero.position.square, self.hero.turn.points + reach
            self._near[reach] = [
                one for one in self.situation.targets if distance(here, one.position.square) <= farthest
            ]
        return self._near[reach]

    def by_pressure(self, foes: list[Creature]) -> list[Creature]:
        """Some of the targets, with the one whose turn it is worth most to spoil first."""
        if len(foes) < 2:
            return foes
        if not self._pressing:
            self._pressing = sorted(self.situation.targets, key=self.pressure, reverse=True)
        return self._pressing if len(foes) == len(self._pressing) else [one for one in self._pressing if one in foes]

    def pressure(self, foe: Creature) -> float:
        return self.next_blow(foe) + self.great_blow(foe)

    def per_point(self, foe: Creature) -> float:
        """Of damage dealt to it."""
        return self.situation.prize(foe) / max(4, self.situation.health[foe.id][0])

    def rounds_without(self, foe: Creature) -> float:
        """For which the other foes would keep the party busy."""
        situation = self.situation
        others = sum([situation.health[one.id][0] for one in situation.foes if one is not foe and not is_bottled(one)])
        return situation.rounds_to_deal(others) if others else 0.0

    def exposure(self, friend: Creature) -> float:
        """The damage that it can expect in a round. Foes tend to keep to the targets that they have declared."""
        declared, unbound = self.declared_on(friend), self._declared.get(0, 0.0)
        return (declared + self._usual_share(friend) * (1 + unbound / self.situation.incoming)) / 2

    def declared_on(self, friend: Creature) -> float:
        """The damage that it can expect before its next turn, from those who have picked it."""
        if not self._declared:
            for foe in self.situation.foes:
                target = foe.intent.target
                self._declared[target] = self._declared.get(target, 0.0) + self.situation.threats[foe.id]
        return self._declared.get(friend.id, 0.0)

    def acts_before(self, one: Creature, other: Creature) -> bool:
        turns = self.world.turns
        return one is self.hero or turns.turns_until(one.id) < turns.turns_until(other.id)

    def share_before(self, foe: Creature) -> float:
        """Of the party, those who fight as this hero does and have a turn before the foe's, less those who don't."""
        weapons, friends = self.world.rules.contests.weapons, self.situation.friends
        shoots = weapons(self.hero)[0].missile
        others = [one for one in friends if one is not self.hero and self.acts_before(one, foe)]
        return sum([1 if weapons(one)[0].missile == shoots else -1 for one in others]) / len(friends)

    def next_blow(self, foe: Creature) -> float:
        """What it is worth to stop. That is more if its target may fall, and has friends to use the respite."""
        worth = self._next_blows.get(foe.id)
        if worth is None:
            worth = self._next_blows[foe.id] = self._next_blow(foe)
        return worth

    def _next_blow(self, foe: Creature) -> float:
        threat, target = RESPITE * self.situation.threats[foe.id], self.world.creatures.get(foe.intent.target)
        if target is None or target.body.side != HEROES or len(self.situation.friends) == 1:
            return threat
        left = self.world.rules.health.endurance(target)[0]
        is_grave = foe.intent.kind in PLOYS or 0 < left <= BAD_LUCK * self.declared_on(target)
        return threat * (FELLING if is_grave else 1)

    def great_blow(self, foe: Creature) -> float:
        """What it is worth to spoil the one that it has signalled. Most who have a turn first will step out."""
        if foe.mind is None or not (marked := foe.mind.aimed_at):
            return 0.0
        under = [one for one in self.situation.friends if one.square in marked]
        caught = sum([STAYS if self.acts_before(one, foe) else 1.0 for one in under])
        if self.hero in under and self.safest_on_foot() in marked:
            caught += 1 - STAYS
        if not caught:
            return 0.0
        usual = GREAT_BLOW * self.situation.threats.get(foe.id, 0.0)
        return caught * max(usual, estimate(plan_great_blow(self.world, foe, under[0])).mean)

    def turns_lost(self, foe: Creature, square: Square, reach: int) -> int:
        """The blows that it would lose by being on that square with that reach. Below 0, it gains."""
        friends = self.situation.friends
        gap = self._gap_by_then(square, friends)
        before = self.turns(foe, gap if square == foe.position.square else self._gap_by_then(foe.square, friends))
        if gap <= reach <= HOBBLED:
            near = [one for one in friends if one is self.hero or distance(square, one.position.square) <= reach]
            staying = [one for one in near if not self._can_step_away(one, foe)]
            gap = min(self._gap_by_then(square, staying), reach + 1)
        return turns_to_close(gap, reach, self.trials.likeness(foe).speed) - before

    def _gap_by_then(self, square: Square, friends: list[Creature]) -> int:
        least = 1000
        for one in friends:
            if (gap := distance(square, self.stand if one is self.hero else one.position.square)) < least:
                least = gap
        return least

    def risk_of_acting_at(self, path: Path) -> float:
        """Of being left on an unsafe square at the end of it."""
        if not path or path[-1] not in self.situation.unsafe:
            return 0.0
        steps_out = self._moves_after_acting and len(path) + HOBBLED <= self.hero.turn.points
        return 0.0 if steps_out else max(self.situation.threats.values())

    @property
    def _moves_after_acting(self) -> bool:
        return len(self.world.rules.turns.bands) == 1

    def _can_step_away(self, friend: Creature, foe: Creature) -> bool:
        """And still have its own blow."""
        return self._moves_after_acting and friend.mind is None and self.acts_before(friend, foe)

    def _usual_share(self, friend: Creature) -> float:
        """Most blows fall on whoever is in front."""
        situation = self.situation
        if len(self.front) in (0, len(situation.friends)):
            return situation.incoming / len(situation.friends)
        if friend in self.front:
            return situation.incoming / (len(self.front) + 1)
        return situation.incoming / (len(self.front) + 1) / (len(situation.friends) - len(self.front)) / 2

    def softness(self, friend: Creature, foe: Creature) -> float:
        """How much the foe's blows hurt the friend, where 1 is as much as they hurt the hero."""
        return (self.trials.blow(foe, friend) + 0.1) / (self.trials.blow(foe, self.hero) + 0.1)

    def relief(self, friend: Creature, harm: float) -> float:
        """Harm that goes to another friend instead is no gain, unless it would have felled this one."""
        left = self.world.rules.health.endurance(friend)[0]
        return harm if 0 < left <= harm and len(self.situation.friends) > 1 else 0.0

    def danger(self, friend: Creature, square: Square) -> float:
        """What it would be worth to have the friend safely away from that square for a round."""
        situation, signalled, within_reach = self.situation, 0.0, 0.0
        for foe in situation.foes if friend.up else ():
            if foe.mind and square in foe.mind.aimed_at:
                signalled += GREAT_BLOW * situation.threats[foe.id]
            elif foe.intent.target in (0, friend.id) and not self.turns(foe, distance(foe.square, square)):
                within_reach += situation.threats[foe.id]
        return signalled + self.relief(friend, min(within_reach, max(self.declared_on(friend), self.exposure(friend))))

    def turns(self, foe: Creature, gap: int) -> int:
        reach = self.trials.range_of(foe)
        return turns_to_close(gap, reach, self.trials.likeness(foe).speed) if gap > reach else 0

    @staticmethod
    def gap(square: Square, others: list[Creature]) -> int:
        return min([distance(square, one.square) for one in others], default=1000)

    def safest_on_foot(self) -> Square:
        if self._on_foot is None:
            self._on_foot = (self.hero.square, *self.footwork.way_to_safety())[-1]
        return self._on_foot

    def compared(self, change: Alters, rival: Creature) -> tuple[Prowess, Prowess]:
        who = change.who
        if who.id not in self._before:
            self._before[who.id] = prowess_of(self.world, who, rival)
        with altered(change):
            return self._before[who.id], prowess_of(self.world, who, rival)
