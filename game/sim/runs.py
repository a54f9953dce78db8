"""One headless run of an encounter or of a map. Each trial holds all that it needs, and reads no file of the user's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from game.ai.heroes.bot import HeroBot
from game.ai.monsters.brain import MonsterBrain
from game.ai.simple import END_TURN, SimpleBrain
from game.core.dice import Dice
from game.defs.catalog import Catalog
from game.defs.heroes import HeroEntry
from game.defs.level import Level
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.creatures import MONSTERS
from game.engine.ecs.creature import Creature
from game.engine.ecs.terms import IN_AN_ENCOUNTER
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.events import Event
from game.engine.story.journey import Journey
from game.engine.systems import loop
from game.maps.generator.endless import endless_level
from game.session.encounter import Stage, set_stage
from game.session.game import Game
from game.session.origin import read_level
from game.sim.own_bots import OwnBot, Player
from game.sim.tally import Deeds, Run, Scorer, Tally, Who

Listener = Callable[[list[Event], Callable[[int], str]], None]  # takes events, and the names of their subjects
MOST_ACTIONS = 20_000  # for each map, or each hero of an encounter: a bot that needs more is going round in circles
CHECKED_ONE_IN = 32  # runs of an encounter have each action checked, as a player's is; it changes no result
ENDLESS_DEPTHS = 8  # a run of the endless vault is won at this depth's exit
_CHECKED = replace(IN_AN_ENCOUNTER, brain_plays_heroes=True)
_UNCHECKED = replace(_CHECKED, brain_is_checked=False)


@dataclass(frozen=True, slots=True)
class Skirmish:
    stage: Stage
    bot: str | OwnBot

    def play(self, seed: int, tally: Tally, listener: Listener | None = None) -> Run:
        simple = self.bot == "simple"
        with self._set_stage(seed) as world:
            cast = {
                entity: tally.of(Who(one.body.side, one.identity.name, entity))
                for entity, one in world.creatures.items()
            }
            foes = () if simple else [one.id for one in world.standing(MONSTERS)]
            events: list[Event] = []
            try:
                events = loop.run(world)
                if isinstance(self.bot, OwnBot):
                    _fight_on(self.bot, Game(Journey(world, seed)), events)
                _enrol_strangers(world, cast, tally)
            finally:
                if listener:  # after a crash, it hears all that led up to it
                    listener(events + world.events, partial(_name_in, world))
            scorer = Scorer(tally, cast, world.party.heroes)
            scorer.count(events)
            tally.routs += world.progress.outcome == "won" and not scorer.down.issuperset(foes)
            return _finish(scorer, seed, world)

    def _set_stage(self, seed: int) -> World:
        if isinstance(self.bot, OwnBot):
            return set_stage(self.stage, MonsterBrain(), Dice(seed))
        brain = SimpleBrain() if self.bot == "simple" else _BothSides(self.bot)
        return set_stage(self.stage, brain, Dice(seed), _UNCHECKED if seed % CHECKED_ONE_IN else _CHECKED)


@dataclass(frozen=True, slots=True)
class Delve:
    start: str
    levels: Mapping[str, Level]  # by source: the first map and all that it leads to; none for the endless vault
    rules: str
    heroes: tuple[HeroEntry, ...]
    stock: int | None
    bot: str | OwnBot
    catalog: Catalog

    def play(self, seed: int, tally: Tally, listener: Listener | None = None) -> Run:
        game = Game.start(self.start, self.rules, seed, self.heroes, self.stock, self._level, self.catalog)
        act = Player(self.bot, game).act if isinstance(self.bot, OwnBot) else partial(_act, HeroBot(self.bot), game)
        cast = {
            hero.id: tally.of(Who(hero.body.side, hero.name, seat)) for seat, hero in enumerate(game.world.heroes, 1)
        }
        scorer, events, world = Scorer(tally, cast, game.world.party.heroes), game.opening, game.world
        squares = sum(level.width * level.height for level in self.levels.values())
        for _ in range(MOST_ACTIONS * (len(self.levels) or ENDLESS_DEPTHS) + squares // 10):
            _enrol_strangers(world, cast, tally)  # those of the level that the party has just left, too
            if world is not game.world:
                _enrol_strangers(world := game.world, cast, tally)
            scorer.heroes.update(world.party.heroes)  # recruits
            scorer.count(events)
            if listener:
                listener(events, game.name)
            if game.outcome or (happened := act()) is None:
                break
            events = happened
        return _finish(scorer, seed, game.world)

    def _level(self, source: str) -> Level:
        known = self.levels.get(source) or endless_level(source, ENDLESS_DEPTHS)
        return known or read_level(source, self.catalog)  # a portal leads to a shipped level


Trial = Skirmish | Delve


def _act(bot: HeroBot, game: Game) -> list[Event] | None:
    """None when the bot can find nothing more to try."""
    with game.world as world:
        action = bot.choose(world)
    return None if action is None else game.perform(action)


def _fight_on(bot: OwnBot, game: Game, events: list[Event]) -> None:
    """Adds to `events` as it goes, so that a log has all that led up to a fault."""
    game.opening, player = list(events), Player(bot, game)
    while not game.outcome:
        events += player.act()


def _name_in(world: World, entity: int) -> str:
    """A heap that was picked up is gone by the time that the fight is told."""
    identity = world.find(entity, Identity)
    return identity.name if identity else "something"


def _finish(scorer: Scorer, seed: int, world: World) -> Run:
    if world.progress.outcome == "lost" and world.rules.health.defeat_kills:
        scorer.bury_the_party()
    return scorer.finish(seed, world.progress.outcome or "stuck")


class _BothSides(MonsterBrain):
    """The monsters' own brain, with a bot for the heroes."""

    def __init__(self, style: str) -> None:
        self.bot, self.actions = HeroBot(style), 0

    def decide(self, world: World, creature: Creature) -> Action:
        if creature.mind:
            return super().decide(world, creature)
        self.actions += 1
        in_circles = self.actions > MOST_ACTIONS * len(world.party.heroes)
        return END_TURN if in_circles else self.bot.choose(world) or END_TURN


def _enrol_strangers(world: World, cast: dict[int, Deeds], tally: Tally) -> None:
    """A map's monsters, and the summoned, are pooled by name."""
    if not world.creatures.keys() <= cast.keys():
        for entity, one in world.creatures.items():
            if entity not in cast:
                cast[entity] = tally.of(Who(one.body.side, one.mind.kind.name if one.mind else one.name))
