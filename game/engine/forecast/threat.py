"""The odds of all that the coming round does to each hero.

A future is one scene with each creature's `Wounds` beside it. Futures part only where the scene does, as when a hero is
thrown back or falls, and are joined again when their scenes are alike. So harm alone costs no more futures.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.core.odds import Odds
from game.engine.ecs.components.creatures import Body, State
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import HealthState
from game.engine.ecs.world import World
from game.engine.forecast.every_roll import EveryRoll
from game.engine.forecast.forks import ForkingDice, Forks
from game.engine.forecast.patients import Patients
from game.engine.forecast.restarts import AmountChanged, NeedsNarrowing
from game.engine.forecast.rounds import ComingRound
from game.engine.forecast.scenes import Scene, scene_known_to_party
from game.engine.forecast.stage import Stage
from game.engine.forecast.wounds import Wounds, certain, mixed

MOST_FUTURES = 24  # followed at once
MOST_RUNS = 96  # of one turn, from one future
NO_HARM = Odds(Fraction(0), ((0, Fraction(1)),), Fraction(0), Fraction(0), Fraction(0), Fraction(0))


class Threat(NamedTuple):
    odds: dict[int, Odds]  # by hero
    is_exact: bool  # False if there were too many ways, and the least likely were counted with others


@dataclass(slots=True)
class Future:
    chance: Fraction
    scene: Scene
    wounds: dict[int, Wounds]
    is_over: bool = False

    @property
    def time(self) -> tuple[int, int]:
        return self.scene.root[2].round, self.scene.index


def threat_to_party(world: World) -> Threat:
    if not world.fighting or world.progress.outcome:
        return Threat({hero.id: NO_HARM for hero in world.heroes}, True)
    return _Forecaster(world).forecast()


class _Forecaster:
    def __init__(self, real: World) -> None:
        self._real, self._round, self._forks = real, ComingRound(real), Forks()
        self._patients = Patients(real.rules.health, self._forks, real.rules.turns.settles_at_once)
        self._rolls = EveryRoll(self._forks, self._patients)
        self._stage = Stage(real, self._round, ForkingDice(self._forks), self._patients, self._rolls)
        self._at_first: dict[int, HealthState] = {}
        self._is_exact = True

    def forecast(self) -> Threat:
        real, scene = self._real, scene_known_to_party(self._real)
        self._at_first = {entity: real.rules.health.state_of(real.creatures[entity]) for entity in scene.creatures}
        ahead = [Future(Fraction(1), scene, {entity: certain(state) for entity, state in self._at_first.items()})]
        ends: list[Future] = []
        while ahead:
            now = min(future.time for future in ahead)
            played = [after for future in ahead if future.time == now for after in self._play_turn(future)]
            ends += [future for future in played if future.is_over]
            waiting = [future for future in ahead if future.time != now]
            ahead = self._fewest([*waiting, *(future for future in played if not future.is_over)])
        with self._stage.showing(scene) as world:
            odds = {hero.id: _odds_for(world, hero, ends) for hero in world.heroes}
        return Threat(odds, self._is_exact)

    def _play_turn(self, future: Future) -> list[Future]:
        narrowed: list[int] = []
        self._rolls.every_amount = False
        while True:
            try:
                return self._play_every_way(future, narrowed)
            except NeedsNarrowing as need:
                if need.creature in narrowed:  # it was harmed twice in the turn
                    self._rolls.every_amount = True
                narrowed.append(need.creature)
            except AmountChanged:
                self._rolls.every_amount = True

    def _play_every_way(self, future: Future, narrowed: list[int]) -> list[Future]:
        forks, found = self._forks, list[Future]()
        forks.start_afresh()
        while forks.has_untried() and len(found) < MOST_RUNS:
            forks.take_next()
            with self._stage.showing(future.scene) as world:
                self._begin(world, future, narrowed)
                self._round.play_turn(world)
                wounds, is_over = self._patients.end(world, self._at_first), self._round.is_over(world)
                _forget_spent_turns(world)
                found.append(Future(forks.chance, self._stage.capture(world, future.scene), wounds, is_over))
        self._is_exact &= not forks.has_untried()
        scale = future.chance / sum(one.chance for one in found)
        for one in found:
            one.chance *= scale
        return found

    def _begin(self, world: World, future: Future, narrowed: list[int]) -> None:
        """A monster weighs its blow by its own health and by its target's defence."""
        patients, actor = self._patients, world.actor
        patients.begin(world, future.wounds)
        self._rolls.begin(world)
        if actor.mind:
            patients.pin(actor)
        for entity in (actor.intent.target, *narrowed):
            if other := world.creatures.get(entity):
                _narrow_by_bearing(patients, other)

    def _fewest(self, futures: list[Future]) -> list[Future]:
        groups: list[list[Future]] = []
        for future in futures:
            alike = next((group for group in groups if group[0].scene.is_like(future.scene)), None)
            if alike is None:
                groups.append([future])
            else:
                alike.append(future)
        if len(groups) > MOST_FUTURES:
            self._is_exact = False
            groups.sort(key=lambda group: -sum(one.chance for one in group))
            groups = _folded(groups[:MOST_FUTURES], groups[MOST_FUTURES:])
        return [_joined(group) for group in groups]


def _narrow_by_bearing(patients: Patients, creature: Creature) -> None:
    patients.narrow(creature, lambda: patients.bearing(creature))


def _forget_spent_turns(world: World) -> None:
    """What is left of a turn that is over makes no difference, and would keep futures apart."""
    for creature in world.creatures.values():
        if creature is not world.actor:
            creature.turn.points, creature.turn.heading = 0, None


def _folded(kept: list[list[Future]], rest: list[list[Future]]) -> list[list[Future]]:
    """Each of the rest joins the likeliest future at the same turn in which the same creatures stand, if any does."""
    for group in rest:
        nearest = next((other for other in kept if _outline(other[0]) == _outline(group[0])), None)
        if nearest is None:
            kept.append(group)
        else:
            nearest += group
    return kept


def _outline(future: Future) -> object:
    return future.time, {entity: parts[Body] for entity, parts in future.scene.creatures.items()}


def _joined(futures: list[Future]) -> Future:
    first = futures[0]
    if len(futures) == 1:
        return first
    wounds = {entity: mixed([(one.chance, one.wounds[entity]) for one in futures]) for entity in first.wounds}
    return Future(sum((one.chance for one in futures), Fraction(0)), first.scene, wounds)


def _odds_for(world: World, hero: Creature, ends: list[Future]) -> Odds:
    health = world.rules.health
    harms: dict[int, int] = {}
    fates: dict[State, int] = dict.fromkeys(State, 0)
    cases = mixed([(end.chance, end.wounds[hero.id]) for end in ends])
    for (state, harm, _), weight in cases.items():
        health.set_state(hero, state)
        harms[harm] = harms.get(harm, 0) + weight
        fates[health.fate(hero)] += weight
    total = sum(cases.values())
    kill = Fraction(fates[State.DEAD], total)
    return Odds(
        hit=1 - Fraction(harms.get(0, 0), total),
        damage=tuple([(harm, Fraction(weight, total)) for harm, weight in sorted(harms.items())]),
        mean_damage=Fraction(sum(harm * weight for harm, weight in harms.items()), total),
        knockout=kill + Fraction(fates[State.DOWN], total) if hero.up else kill,
        kill=kill,
        countered=Fraction(0),
    )
