"""One headless run of an encounter or of a map. Each trial holds all that it needs, and reads no file of the user's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial

from game.ai.heroes.bot import HeroBot
from game.ai.monsters.brain import MonsterBrain
from game.ai.simple import END_TURN, SimpleBrain
from game.core.dice import Dice
from game.defs.catalog import Catalog
from game.defs.difficulty import STANDARD
from game.defs.heroes import HeroEntry
from game.defs.level import Level
from game.engine.ecs.components.creatures import MONSTERS
from game.engine.ecs.creature import Creature
from game.engine.ecs.terms import IN_AN_ENCOUNTER, Terms
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.events import Event
from game.engine.story.journey import Journey
from game.engine.systems import loop
from game.maps.generator.tables import LAST_DEPTH
from game.maps.loading import load_level
from game.session.encounter import Stage, set_stage
from game.session.game import Game
from game.session.head_start import HeadStart
from game.session.origin import origin_of, read_level
from game.session.vault import USUAL_RUN, RunOptions
from game.sim.running.own_bots import Note, OwnBot, Player
from game.sim.scoring.map_scorer import MapScorer
from game.sim.scoring.tally import Deeds, Run, Scorer, Tally, Who

Listener = Callable[[list[Event], World], None]  # takes events, and the world as they left it
MOST_ACTIONS = 20_000  # for each map, or each hero of an encounter: a bot that needs more is going round in circles
CHECKED_ONE_IN = 32  # runs of an encounter have each action checked, as a player's is; it changes no result


@cache
def _terms(checked: bool, monsters_declare: bool) -> Terms:
    for_bots = replace(IN_AN_ENCOUNTER, brain_plays_heroes=True)
    return replace(for_bots, brain_is_checked=checked, monsters_declare=monsters_declare)


@dataclass(frozen=True, slots=True)
class Skirmish:
    stage: Stage
    bot: str | OwnBot
    monsters_always_think: bool = False  # or else they fight as the simple bot does, when it plays the heroes

    @property
    def all_are_simple(self) -> bool:
        return self.bot == "simple" and not self.monsters_always_think

    def play(self, seed: int, tally: Tally, listener: Listener | None = None) -> Run:
        simple = self.all_are_simple
        cast: dict[int, Deeds] = {}
        scorer = Scorer(tally, cast, ())
        scorer.attacks_are_moves = simple
        with self._set_stage(seed, scorer) as world:
            for entity, one in world.creatures.items():
                cast[entity] = tally.of(Who(one.body.side, one.identity.name, entity))
                if one.mind is None:
                    scorer.size_up(world.rules, one)
            foes = () if simple else [one.id for one in world.standing(MONSTERS)]
            events: list[Event] = []
            try:
                events = loop.run(world)
                if isinstance(self.bot, OwnBot):
                    _fight_on(self.bot, Game(Journey(world, seed)), events, partial(scorer.note_move, world))
            finally:
                if listener:  # after a crash, it hears all that led up to it
                    listener(events + world.events, world)
            scorer.enrol_strangers(world)
            scorer.count(events)
            outcome = world.progress.outcome or "stuck"
            tally.routs += outcome == "won" and not scorer.down.issuperset(foes)
            if outcome == "lost" and world.rules.health.defeat_kills:
                scorer.bury_the_party()
            return scorer.finish_encounter(seed, outcome)

    def _set_stage(self, seed: int, scorer: Scorer) -> World:
        if isinstance(self.bot, OwnBot):
            return set_stage(self.stage, MonsterBrain(), Dice(seed))
        brain = SimpleBrain() if self.all_are_simple else _BothSides(self.bot, scorer)
        return set_stage(self.stage, brain, Dice(seed), _terms(seed % CHECKED_ONE_IN == 0, not self.all_are_simple))


@dataclass(frozen=True, slots=True)
class Delve:
    start: str
    levels: Mapping[str, Level]  # by source: the first map and all that it leads to; none for the endless vault
    rules: str
    heroes: tuple[HeroEntry, ...]
    stock: int | None
    bot: str | OwnBot
    catalog: Catalog
    head_start: HeadStart | None = field(default=None, kw_only=True)
    difficulty: str = field(default=STANDARD, kw_only=True)
    options: RunOptions = field(default=USUAL_RUN, kw_only=True)

    def play(self, seed: int, tally: Tally, listener: Listener | None = None) -> Run:
        bot = self.bot if isinstance(self.bot, OwnBot) else HeroBot(self.bot, load_level)
        return self.play_on(self.begin(seed), bot, seed, tally, listener)

    def begin(self, seed: int) -> Game:
        origin = origin_of(
            self.start,
            self.catalog,
            self.rules,
            seed,
            self.heroes,
            self.stock,
            self.head_start,
            self.difficulty,
            self.options,
        )
        return Game.from_origin(origin, self.catalog, self.read_level)

    def play_on(
        self,
        game: Game,
        bot: HeroBot | OwnBot,
        seed: int,
        tally: Tally,
        listener: Listener | None,
        is_won: Callable[[], bool] | None = None,
    ) -> Run:
        """`is_won` may end the run before the game ends."""
        scorer, events = MapScorer(tally, game, self.levels, self.read_level), game.opening
        if isinstance(bot, OwnBot):
            act: Callable[[], list[Event] | None] = Player(bot, game, scorer.note).act
        else:
            act = partial(_act, bot, game, scorer.note)
        squares = sum(level.width * level.height for level in self.levels.values())
        actions_left = MOST_ACTIONS * (len(self.levels) or LAST_DEPTH) + squares // 10
        while True:
            scorer.count(events)
            if listener:
                listener(events, game.world)
            goes_on = game.world.party.vault and game.world.party.deepest > LAST_DEPTH  # a bot needn't take the way out
            outcome = "won" if goes_on or (is_won and is_won()) else game.outcome
            if outcome or not actions_left or (happened := act()) is None:
                return scorer.finish(seed, outcome or "stuck")
            events, actions_left = happened, actions_left - 1

    def read_level(self, source: str) -> Level:
        return self.levels.get(source) or read_level(source, self.catalog)  # a portal leads to a shipped level


Trial = Skirmish | Delve


def _act(bot: HeroBot, game: Game, note: Note) -> list[Event] | None:
    """None when the bot can find nothing more to try."""
    with game.world as world:
        action = bot.choose(world)
    if action is None:
        return None
    note(action)
    return game.perform(action)


def _fight_on(bot: OwnBot, game: Game, events: list[Event], note: Note) -> None:
    """Adds to `events` as it goes, so that a log has all that led up to a fault."""
    game.opening, player = list(events), Player(bot, game, note)
    while not game.outcome:
        events += player.act()


class _BothSides(MonsterBrain):
    """The monsters' own brain, with a bot for the heroes."""

    def __init__(self, style: str, scorer: Scorer) -> None:
        self.bot, self.scorer, self.actions = HeroBot(style), scorer, 0

    def decide(self, world: World, creature: Creature) -> Action:
        if creature.mind:
            return super().decide(world, creature)
        self.actions += 1
        in_circles = self.actions > MOST_ACTIONS * len(world.party.heroes)
        action = END_TURN if in_circles else self.bot.choose(world) or END_TURN
        self.scorer.note_move(world, action)
        return action
