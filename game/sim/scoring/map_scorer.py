"""Counts one run of a map: its totals, and the part of them that falls on each level and each fight."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from game.defs.level import Fixture, Level
from game.engine.ecs.world import World
from game.engine.items.money import funds
from game.engine.messages.action import Action
from game.engine.messages.events import Event, Fell, FightBegan, FightEnded, Hurt, Resolved, RoundBegan, Travelled
from game.session.game import Game
from game.sim.scoring.map_tally import ONE, GroupId, LevelId, PartyState, QuestId, Toll
from game.sim.scoring.places import WANDERERS, Post, drawn_posts, level_id, posts_of
from game.sim.scoring.stuck import why_stuck
from game.sim.scoring.tally import Deeds, Run, Scorer, Tally, Who

NO_SOURCE = "Hazards"  # such as a fall


@dataclass(slots=True)
class _Fight:
    """One that is going on. Its name is settled as it ends, when all who joined in are known."""

    toll: Toll = field(default_factory=Toll)
    foes: set[int] = field(default_factory=set)  # by map id
    fallen: set[int] = field(default_factory=set)


class MapScorer:
    """Call `count` with the game's opening. Then call `note` before each action, and `count` after it."""

    def __init__(self, tally: Tally, game: Game, maps: Mapping[str, Level], atlas: Callable[[str], Level]) -> None:
        """`maps` are the drawn ones that the game may come to, by source. `atlas` reads any level."""
        self._tally, self._game, self._maps, self._atlas = tally, game, maps, atlas
        self._world = world = game.world
        self._party_size = len(world.party.heroes)
        self._cast: dict[int, Deeds] = {
            hero: tally.of(Who(world.creatures[hero].body.side, world.creatures[hero].name, seat))
            for seat, hero in enumerate(world.party.heroes, 1)
        }
        self._scorer = Scorer(tally, self._cast, world.party.heroes)
        for hero in world.party.heroes:
            self._scorer.size_up(world.rules, world.creatures[hero])
        self._party = _party_state(world)
        if game.opening and not game.journey.visited:  # an ambush may have struck already
            self._party = self._party._replace(health=ONE, heroes=self._party_size * ONE)
        self._fight: _Fight | None = None
        self._sprung: dict[int | None, int] = {}  # traps by their victims, since a trap's harm names no source
        self._fights_met: set[GroupId] = set()
        self._levels_met: set[LevelId] = set()
        self._beaten: dict[tuple[str, int], tuple[GroupId, bool]] = {}  # each boss, by its level's source and map id
        self._list_the_maps()
        self._level = level_id(world.level)
        self._posts: Mapping[int, Post] = {}
        self._enter(world)

    def _list_the_maps(self) -> None:
        """So that what the party never comes to has a row too."""
        totals = self._tally.map
        for level in self._maps.values():
            totals.levels.setdefault(level_id(level), Toll())
            for map_id, post in drawn_posts(level, self._party_size, self._world.rules.catalog).items():
                if post.expected:
                    totals.fights.setdefault(post.fight, Toll())
                if post.expected and post.boss:
                    self._beaten[level.source, map_id] = post.boss, False
            for placed in level.objects:
                if placed.fixture == Fixture.QUEST:
                    totals.quests_taken[QuestId(f"{level.source}#{placed.id}", placed.name or placed.deed)] += 0

    def note(self, action: Action) -> None:
        """The party as it is now is the party that arrives, if the action starts a fight or leaves the level."""
        world = self._world
        self._party = _party_state(world)
        for hero in world.heroes:
            if hero.up:
                self._scorer.size_up(world.rules, hero)
        self._scorer.note_move(world, action)

    def count(self, events: Sequence[Event]) -> None:
        self._scorer.enrol_strangers(self._world)
        self._sprung.clear()
        counted = 0
        for index, event in enumerate(events):
            if isinstance(event, Travelled):
                self._scorer.count(events[counted:index])
                counted = index
                self._note_bosses()
                self._enter(self._game.world)
            else:
                self._place(event)
        self._scorer.count(events[counted:])
        for fighter in self._world.turns.order:
            self._join(fighter)

    def _enter(self, world: World) -> None:
        self._world, self._level = world, level_id(world.level)
        self._scorer.level = self._level.key
        self._scorer.enrol_strangers(world)
        drawn = self._maps.get(world.level.source)
        if drawn and any(placed.monster for placed in drawn.objects):
            self._posts = drawn_posts(drawn, self._party_size, world.rules.catalog)
        else:
            generated = drawn is not None or not self._level.file  # stocked, or of the endless vault
            self._posts = posts_of(world.level, self._party_size, world.rules.catalog, generated)
        toll = self._tally.map.levels.setdefault(self._level, Toll())
        self._tally.map.between_fights.setdefault(self._level, Toll())
        if self._level not in self._levels_met:
            toll.runs += 1
            toll.order += len(self._levels_met)
            toll.arrive(self._party)
            self._levels_met.add(self._level)

    def _tolls(self) -> tuple[Toll, Toll]:
        """The level's, and that of the fight or of the time between fights."""
        totals = self._tally.map
        return totals.levels[self._level], self._fight.toll if self._fight else totals.between_fights[self._level]

    def _place(self, event: Event) -> None:
        if isinstance(event, Resolved):
            self._join(event.plan.actor)
            self._join(event.plan.target)
            if event.plan.kind == "trap" and event.success:
                self._sprung[event.plan.target] = event.plan.actor
        elif isinstance(event, Hurt):
            self._hurt(event)
        elif isinstance(event, Fell) and event.creature in self._scorer.heroes:
            fallen = self._fight.fallen if self._fight else set()
            for toll in self._tolls():
                toll.falls += event.creature not in fallen
                toll.deaths += event.dead
            fallen.add(event.creature)
        elif isinstance(event, RoundBegan):
            for toll in self._tolls():
                toll.rounds += 1
        elif isinstance(event, FightBegan):
            self._fight = _Fight()
            self._fight.toll.arrive(self._party)
            for toll in self._tolls():
                toll.fights += 1
        elif isinstance(event, FightEnded):
            self._end_fight()

    def _hurt(self, event: Hurt) -> None:
        heroes = self._scorer.heroes
        if event.creature in heroes:
            cause = event.source or self._sprung.pop(event.creature, None)
            if cause in self._cast:
                source = self._cast[cause].name
            else:
                source = NO_SOURCE if cause is None else self._game.name(cause)
            for toll in self._tolls():
                toll.taken += event.amount
                toll.harm[source] += event.amount
        elif event.source in heroes:
            for toll in self._tolls():
                toll.dealt += event.amount

    def _join(self, fighter: int | None) -> None:
        creature = self._world.creatures.get(fighter or 0)
        if self._fight and creature and creature.hostile:
            self._fight.foes.add(creature.identity.map_id)

    def _end_fight(self) -> None:
        fight, self._fight = self._fight, None
        if fight is None:
            return
        posts = [self._posts[map_id] for map_id in fight.foes if map_id in self._posts]
        name = max(posts, key=lambda post: post.standing).fight if posts else GroupId(self._level, WANDERERS)
        if name not in self._fights_met:
            fight.toll.runs, fight.toll.order = 1, len(self._fights_met)
            self._fights_met.add(name)
        self._tally.map.fights.setdefault(name, Toll()).add(fight.toll)
        self._tally.add_fight(fight.toll.rounds, fight.toll.taken)

    def _note_bosses(self) -> None:
        """Those of the level in play. One that has fled is beaten, and one that is only charmed is not."""
        for one in self._world.creatures.values():
            post = self._posts.get(one.identity.map_id)
            if one.mind and post and post.boss:
                key = self._world.level.source, one.identity.map_id
                self._beaten[key] = post.boss, one.mind.beaten
                if not (one.present or one.mind.beaten):  # the story has it elsewhere, so it is not left standing
                    del self._beaten[key]

    def finish(self, seed: int, outcome: str) -> Run:
        world, scorer, totals = self._world, self._scorer, self._tally.map
        if outcome == "lost":
            dead_before = scorer.deaths
            if world.rules.health.defeat_kills:
                scorer.bury_the_party()
            for toll in self._tolls():
                toll.losses += 1
                toll.deaths += scorer.deaths - dead_before
        elif outcome == "stuck":
            totals.add_stuck(*why_stuck(self._game, self._atlas, seed))
        elif outcome == "won":
            self._tally.wins_all_alive += len(world.heroes) == len(world.party.heroes) and not world.party.fallen
        self._end_fight()
        self._note_bosses()
        for boss, beaten in self._beaten.values():
            totals.bosses_beaten[boss] += beaten
            totals.bosses_spared[boss] += outcome == "won" and not beaten
        totals.quests_taken.update(QuestId(one.id, one.title) for one in world.party.quests + world.party.quests_done)
        totals.quests_done.update(QuestId(one.id, one.title) for one in world.party.quests_done)
        return scorer.finish(seed, outcome)


def _party_state(world: World) -> PartyState:
    rules, heroes = world.rules, world.heroes
    ranks = [rules.making.rank(hero.sheet) for hero in heroes]
    size = max(1, len(heroes))
    return PartyState(
        level=sum(rank.level for rank in ranks) * ONE // size,
        points=sum(rank.points for rank in ranks) * ONE // size,
        health=round(sum(rules.health.vigour(hero) for hero in heroes) * ONE / size),
        heroes=len(heroes) * ONE,
        gold=funds(world) * ONE // rules.living.coins_per_piece,
    )
