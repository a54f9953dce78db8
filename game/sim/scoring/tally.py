"""Whole-number totals over runs. They add up alike however the runs are shared among workers."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.ai.appraisal import chance_of_at_least
from game.core.plans import Plan
from game.engine.ecs.components.creatures import MONSTERS
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.world import World
from game.engine.effects.impacts import FALLS_IN
from game.engine.messages.action import Action
from game.engine.messages.events import Event, Fell, Hurt, Noted, Resolved, RoundBegan, Spent
from game.sim.scoring.map_tally import ONE, MapTally
from game.sim.scoring.moves import ATTACK, NOT_MOVES, MoveName, move_of

_COUNTED = frozenset((Resolved, Hurt, RoundBegan, Fell, Noted, Spent))
LONGEST_FIGHT = 1000  # rounds: any longer is counted as this long, so that the lengths take bounded memory


class Run(NamedTuple):
    """One fight, or one attempt at a map. Damage is the party's."""

    seed: int  # a batch of one run with this seed plays it again
    outcome: str  # "won", "lost", "draw" or "stuck"
    rounds: int
    attacks: int
    hero_deaths: int
    damage_dealt: int
    damage_taken: int
    fallen: tuple[str, ...]  # the heroes who fell, in order, whether or not they rose again


class Who(NamedTuple):
    side: int
    name: str
    seat: int = 0  # tells namesakes apart; 0 pools all of a name, such as a map's goblins


@dataclass(slots=True)
class Deeds:
    name: str
    side: int
    role: str = ""  # a hero's first class or, in a book that has none, their name
    attacks: int = 0
    dealt: int = 0
    taken: int = 0
    falls: int = 0
    deaths: int = 0
    spent: dict[str, int] = field(default_factory=dict)
    moves: dict[tuple[str, MoveName], int] = field(default_factory=dict)  # a hero's in fights, by the level's key too

    def add(self, other: "Deeds") -> None:
        self.role = self.role or other.role
        self.attacks += other.attacks
        self.dealt += other.dealt
        self.taken += other.taken
        self.falls += other.falls
        self.deaths += other.deaths
        for resource, amount in other.spent.items():
            self.spent[resource] = self.spent.get(resource, 0) + amount
        for move, times in other.moves.items():
            self.moves[move] = self.moves.get(move, 0) + times


BlowKey = tuple[str, str, str, str]  # the level's key, the monster, its weapon or spell, and the hero


@dataclass(slots=True)
class Blows:
    """The unsignalled blows of one kind that a monster aimed at a hero."""

    aimed: int = 0
    risk: int = 0  # the sum of their chances to kill the hero outright, if unhurt, in parts of ONE
    # Most blows are the same as the last, whose chance is therefore kept.
    last_plan: Plan | None = field(default=None, compare=False)
    last_fatal: int = field(default=0, compare=False)
    last_risk: int = field(default=0, compare=False)


@dataclass(slots=True)
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    rounds: int = 0
    attacks: int = 0
    hero_deaths: int = 0
    routs: int = 0
    wins_all_alive: int = 0
    fight_lengths: dict[int, int] = field(default_factory=dict)  # fights, by their rounds
    harmless_fights: int = 0
    deeds: dict[Who, Deeds] = field(default_factory=dict)
    blows: dict[BlowKey, Blows] = field(default_factory=dict)
    map: MapTally = field(default_factory=MapTally)  # empty for an encounter
    arrivals: dict[tuple[str, int], bytes] = field(default_factory=dict)  # kept games, by the level's key and the seed

    def of(self, who: Who) -> Deeds:
        return self.deeds.get(who) or self.deeds.setdefault(who, Deeds(who.name, who.side))

    def add_fight(self, rounds: int, damage_taken: int) -> None:
        length = min(rounds, LONGEST_FIGHT)
        self.fight_lengths[length] = self.fight_lengths.get(length, 0) + 1
        self.harmless_fights += not damage_taken

    def add(self, other: "Tally") -> None:
        self.outcomes.update(other.outcomes)
        self.rounds += other.rounds
        self.attacks += other.attacks
        self.hero_deaths += other.hero_deaths
        self.routs += other.routs
        for who, deeds in other.deeds.items():
            self.of(who).add(deeds)
        self.wins_all_alive += other.wins_all_alive
        self.harmless_fights += other.harmless_fights
        for length, fights in other.fight_lengths.items():
            self.fight_lengths[length] = self.fight_lengths.get(length, 0) + fights
        for key, blows in other.blows.items():
            ours = self.blows.setdefault(key, Blows())
            ours.aimed += blows.aimed
            ours.risk += blows.risk
        self.map.add(other.map)
        self.arrivals |= other.arrivals


class Scorer:
    """Counts one run's events into a tally. `cast` must hold each creature by the time that its events come."""

    def __init__(self, tally: Tally, cast: dict[int, Deeds], heroes: Iterable[int]) -> None:
        self.tally, self.cast, self.heroes = tally, cast, set(heroes)
        self.rounds = self.attacks = self.deaths = self.dealt = self.taken = 0
        self.down: set[int] = set()
        self.fallen: tuple[str, ...] = ()
        self.level = ""  # the key of the level in play, on a map
        self.fatal_blows: dict[int, int] = {}  # for each standing hero whom one blow could kill
        self.attacks_are_moves = False  # for a bot that only attacks, and whose actions nobody passes to `note_move`

    def enrol_strangers(self, world: World) -> None:
        """A map's monsters, recruits and the summoned are pooled by name."""
        cast = self.cast
        if not world.creatures.keys() <= cast.keys():
            for entity, one in world.creatures.items():
                if entity not in cast:
                    cast[entity] = self.tally.of(Who(one.body.side, one.mind.kind.name if one.mind else one.name))
            self.heroes.update(world.party.heroes)

    def size_up(self, rules: Ruleset, hero: Creature) -> None:
        """Call this before the hero's events are counted, and again whenever the hero may have changed."""
        self.heroes.add(hero.id)
        if fatal := rules.health.fatal_blow(hero):
            self.fatal_blows[hero.id] = fatal
        else:
            self.fatal_blows.pop(hero.id, None)
        deeds = self.cast[hero.id]
        if not deeds.role:
            deeds.role = rules.making.rank(hero.sheet).main_class.title() or deeds.name

    def note_move(self, world: World, action: Action) -> None:
        """Call this before a hero's action is performed."""
        if isinstance(action, NOT_MOVES):
            return
        hero = world.creatures.get(action.by or world.actor.id)
        if hero and hero.id in self.heroes and world.fighting and (move := move_of(world, hero, action)):
            moves = self.cast[hero.id].moves
            moves[self.level, move] = moves.get((self.level, move), 0) + 1

    def count(self, events: Iterable[Event]) -> None:
        cast, heroes, fatal_blows = self.cast, self.heroes, self.fatal_blows
        event: Any  # told apart by exact type, which is the quickest test
        for event in events:
            kind = type(event)
            if kind is Resolved:
                plan = event.plan
                if plan.kind == "attack" or (plan.kind == "spell" and plan.damage and not plan.helps):
                    striker = cast[plan.actor]
                    if event.first:
                        self.attacks += 1
                        striker.attacks += 1
                    if (target := plan.target) in fatal_blows:
                        self._weigh(striker, plan, target)
                    elif self.attacks_are_moves and event.first and striker.role:
                        move = self.level, (ATTACK, plan.name)
                        striker.moves[move] = striker.moves.get(move, 0) + 1
                elif plan.kind == "stunt" and plan.against and plan.target in cast:
                    self.attacks += 1
                    cast[plan.actor].attacks += 1
            elif kind not in _COUNTED:
                continue
            elif kind is Hurt:
                victim, source, amount = event.creature, event.source, event.amount
                cast[victim].taken += amount
                if victim in heroes:
                    self.taken += amount
                elif source in heroes:
                    self.dealt += amount
                if source in cast:
                    cast[source].dealt += amount
            elif kind is RoundBegan:
                self.rounds += 1
            elif kind is Fell:
                self._fell(event)
            elif kind is Noted:
                if event.key == FALLS_IN:
                    self._fell(Fell(event.subject, dead=True))
            else:
                spent = cast[event.creature].spent
                spent[event.resource] = spent.get(event.resource, 0) + event.amount

    def _weigh(self, striker: Deeds, plan: Plan, hero: int) -> None:
        """Adds the blow's exact chance to kill, whatever it happened to roll."""
        if plan.signalled or striker.side != MONSTERS:
            return
        key, fatal = (self.level, striker.name, plan.name, self.cast[hero].name), self.fatal_blows[hero]
        blows = self.tally.blows.get(key)
        if blows is None:
            blows = self.tally.blows[key] = Blows()
        if plan is not blows.last_plan or fatal != blows.last_fatal:
            blows.last_plan, blows.last_fatal = plan, fatal
            blows.last_risk = round(chance_of_at_least(plan, fatal) * ONE)
        blows.aimed += 1
        blows.risk += blows.last_risk

    def _fell(self, event: Fell) -> None:
        """Whoever falls more than once in a run, or falls and is then killed, has one fall."""
        deeds, first = self.cast[event.creature], event.creature not in self.down
        self.down.add(event.creature)
        deeds.falls += first
        deeds.deaths += event.dead
        if event.creature in self.heroes:
            self.fatal_blows.pop(event.creature, None)
            self.fallen += (deeds.name,) * first
            self.deaths += event.dead

    def bury_the_party(self) -> None:
        for hero in self.heroes:
            self.cast[hero].deaths += 1
        self.deaths = len(self.heroes)

    def finish_encounter(self, seed: int, outcome: str) -> Run:
        """The run was one fight."""
        self.tally.add_fight(self.rounds, self.taken)
        self.tally.wins_all_alive += outcome == "won" and not self.deaths
        return self.finish(seed, outcome)

    def finish(self, seed: int, outcome: str) -> Run:
        tally = self.tally
        tally.outcomes[outcome] += 1
        tally.rounds += self.rounds
        tally.attacks += self.attacks
        tally.hero_deaths += self.deaths
        return Run(seed, outcome, self.rounds, self.attacks, self.deaths, self.dealt, self.taken, self.fallen)
