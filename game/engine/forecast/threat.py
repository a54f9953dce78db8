"""The odds of all that the coming round does to each hero.

A future is one scene with each creature's `Wounds` beside it. Futures part only where the scene does, as when a hero is
thrown back or falls, and are joined again when their scenes are alike. So harm alone costs no more futures.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from game.core.odds import Odds
from game.defs.traits import FALLS
from game.engine.combat.reactions import will_rise
from game.engine.ecs.components.creatures import Body, State
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.forecast.every_roll import EveryRoll
from game.engine.forecast.forks import ForkingDice, Forks
from game.engine.forecast.patients import Patients
from game.engine.forecast.restarts import AmountChanged, NeedsNarrowing
from game.engine.forecast.rounds import ComingRound
from game.engine.forecast.scenes import Scene, scene_known_to_party
from game.engine.forecast.stage import Stage
from game.engine.forecast.wounds import Wounds, certain, mixed

MOST_FUTURES, MOST_RUNS = 48, 200  # followed at once; and of one turn, from one future
PLENTY, FEW_FUTURES, FEW_RUNS = 800, 6, 16  # after so many runs in all, it makes do with fewer
NO_HARM = Odds(Fraction(0), ((0, Fraction(1)),), Fraction(0), Fraction(0), Fraction(0), Fraction(0))


@dataclass(slots=True)
class Future:
    chance: Fraction
    scene: Scene
    wounds: dict[int, Wounds]
    is_over: bool = False
    rising: tuple[int, ...] = ()  # at the end, the heroes who would get up if the round's close felled them

    @property
    def time(self) -> tuple[int, int]:
        return self.scene.root[2].round, self.scene.index


class Forecaster:
    """It copies what it needs as it is made. After that the real world may change, and need not be entered."""

    def __init__(self, real: World) -> None:
        self._round, self._forks = ComingRound(real), Forks()
        self._patients = Patients(real.rules.health, self._forks, real.rules.turns.settles_at_once)
        self._rolls = EveryRoll(self._forks, self._patients)
        self._stage = Stage(real, self._round, ForkingDice(self._forks), self._patients, self._rolls)
        self._runs, self._played = 0, list[Future]()
        self.odds = {hero.id: NO_HARM for hero in real.heroes}
        self.is_exact = True  # False if there were too many ways, and the least likely were counted with others
        self._scene = scene_known_to_party(real) if real.fighting and not real.progress.outcome else None
        known = self._scene.creatures if self._scene else ()
        self._at_first = {entity: real.rules.health.state_of(real.creatures[entity]) for entity in known}

    def steps(self) -> Iterator[None]:
        """Each takes about a millisecond. After the last, `odds` holds the forecast."""
        if self._scene is None:
            return
        ahead = [Future(Fraction(1), self._scene, {one: certain(state) for one, state in self._at_first.items()})]
        ends: list[Future] = []
        while ahead:
            now, self._played = min(future.time for future in ahead), []
            for future in ahead:
                if future.time == now:
                    yield from self._play_turn(future)
            ends += [future for future in self._played if future.is_over]
            waiting = [future for future in ahead if future.time != now]
            ahead = self._fewest([*waiting, *(future for future in self._played if not future.is_over)])
        with self._stage.showing(self._scene) as world:
            self.odds = {hero.id: _odds_for(world, hero, ends) for hero in world.heroes}

    def _play_turn(self, future: Future) -> Iterator[None]:
        forks, found, narrowed = self._forks, list[Future](), list[int]()
        most_runs = MOST_RUNS if self._runs < PLENTY else FEW_RUNS
        self._rolls.every_amount = False
        forks.start_afresh()
        while forks.has_untried() and len(found) < most_runs:
            try:
                found.append(self._run(future, narrowed))
            except (NeedsNarrowing, AmountChanged) as need:
                if isinstance(need, NeedsNarrowing) and need.creature not in narrowed:
                    narrowed.append(need.creature)
                else:
                    self._rolls.every_amount = True
                found.clear()
                forks.start_afresh()
            yield
        self.is_exact &= not forks.has_untried()
        scale = future.chance / sum(one.chance for one in found)
        self._played += [replace(one, chance=one.chance * scale) for one in found]

    def _run(self, future: Future, narrowed: list[int]) -> Future:
        self._runs += 1
        self._forks.take_next()
        with self._stage.showing(future.scene) as world:
            self._begin(world, future, narrowed)
            self._round.play_turn(world)
            is_over = self._round.is_over(world)
            rising = _rising(world) if is_over else ()
            wounds = self._patients.end(world, self._at_first)
            _forget_spent_turns(world)
            return Future(self._forks.chance, self._stage.capture(world, future.scene), wounds, is_over, rising)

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
        most = MOST_FUTURES if self._runs < PLENTY else FEW_FUTURES
        if len(groups) > most:
            self.is_exact = False
            groups.sort(key=lambda group: -sum(one.chance for one in group))
            groups = _folded(groups[:most], groups[most:])
        return [_joined(group) for group in groups]


def _narrow_by_bearing(patients: Patients, creature: Creature) -> None:
    patients.narrow(creature, lambda: patients.bearing(creature))


def _rising(world: World) -> tuple[int, ...]:
    return tuple([hero.id for hero in world.heroes if FALLS in hero.stats.hooks and hero.up and will_rise(world, hero)])


def _forget_spent_turns(world: World) -> None:
    """What is left of a turn that is over would keep futures apart. Whether a hero moved may bear on a free blow."""
    for creature in world.creatures.values():
        if creature is not world.actor:
            creature.turn.points, creature.turn.heading = 0, None if creature.mind else creature.turn.heading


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


def _chance_of_falling(world: World, hero: Creature, wounds: Wounds) -> Fraction:
    health, falls = world.rules.health, 0
    for (state, _, _), weight in wounds.items():
        health.set_state(hero, state)
        falls += weight if health.fate(hero) is State.DOWN else 0
    return Fraction(falls, sum(wounds.values()))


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
    kill, down = Fraction(fates[State.DEAD], total), Fraction(fates[State.DOWN], total)
    for end in ends:
        if hero.id in end.rising:
            down -= end.chance * _chance_of_falling(world, hero, end.wounds[hero.id])
    return Odds(
        hit=1 - Fraction(harms.get(0, 0), total),
        damage=tuple([(harm, Fraction(weight, total)) for harm, weight in sorted(harms.items())]),
        mean_damage=Fraction(sum(harm * weight for harm, weight in harms.items()), total),
        knockout=kill + down if hero.up else kill,
        kill=kill,
        countered=Fraction(0),
    )
