"""One game, from its first step to its end."""

import hashlib
import json
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Self

from game.ai.heroes import bot
from game.ai.heroes.errands import explore_step
from game.ai.monsters.brain import MonsterBrain
from game.content.parties import find_party
from game.content.rulesets import load_ruleset
from game.core.dice import Dice
from game.core.errors import GameError, InputError
from game.core.grid import Square
from game.defs.heroes import HeroEntry
from game.defs.level import Level
from game.engine.actions.moving import Move
from game.engine.ecs.components.common import Identity
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice
from game.engine.messages.events import Event, Told
from game.engine.story.journey import Journey
from game.engine.systems import loop
from game.engine.systems.choices import choices_for, legal_actions
from game.engine.systems.new_game import begin
from game.maps.files.finding import find_map, project_named_by
from game.maps.generator.endless import endless_level, first_source
from game.maps.loading import load_level
from game.maps.stocking import stock as stock_level
from game.rules.registry import DEFAULT
from game.saves.save_file import read_save, write_save
from game.saves.snapshot import snapshot
from game.session.arguments import typed
from game.session.travel import travel
from game.views.bestiary import bestiary_of
from game.views.click_actions import obvious
from game.views.creatures import creature_view
from game.views.level import view_of
from game.views.offers import offers_at
from game.views.previews import preview_of, reach_of
from game.views.records import BeastView, CreatureView, OfferView, Preview, Reach, View

Atlas = Callable[[str], Level]  # reads a map, given its path or a shipped level's name


def read_level(map: str | Path, project: str = "") -> Level:
    return endless_level(str(map)) or load_level(find_map(map), project or project_named_by(map))


class Game:
    """Actions go in and events come out. Make one with `Game.start` or `Game.load`."""

    def __init__(self, journey: Journey, atlas: Atlas | None = None) -> None:
        self._journey = journey
        self._atlas = atlas or partial(read_level, project=journey.project)
        self._former_names: dict[int, str] = {}
        self.opening: list[Event] = []
        self.recent: deque[Action] = deque(maxlen=50)  # internal: for a crash report; refused ones too

    def __repr__(self) -> str:
        level, rules = self.world.level.title, self.world.rules.id
        return f"<Game at {level!r}, rules={rules!r}, seed={self.seed}, outcome={self.outcome!r}>"

    @classmethod
    @typed
    def start(
        cls,
        map: str | Path,
        rules: str = DEFAULT,
        seed: int | None = None,
        party: str | Path | Sequence[HeroEntry] | None = None,
        stock: int | None = None,
        atlas: Atlas | None = None,
    ) -> Self:
        """`map` is a path, a shipped level's name, "campaign" or "endless". `party` is a file or a ready-made one.

        `atlas` is internal, as is a list of heroes for `party`.
        """
        ruleset, seed = load_ruleset(rules), secrets.randbelow(1_000_000) if seed is None else seed
        heroes, level = find_party(party, ruleset.id), (atlas or read_level)(first_source(map, seed))
        level = level if stock is None else stock_level(level, stock, seed)
        game = cls(Journey(begin(level, ruleset, MonsterBrain(), Dice(seed), heroes), seed, stock), atlas)
        with game.world as world:
            game.opening = loop.run(world)
        return game

    @classmethod
    @typed
    def load(cls, path: str | Path) -> Self:
        return cls(read_save(Path(path), MonsterBrain()))

    @typed
    def save(self, path: str | Path, *, force: bool = False) -> None:
        """Replaces an earlier save, but no other file without `force`."""
        write_save(self._journey, Path(path), force)

    def digest(self) -> str:
        """A hash of all state, the dice included."""
        return hashlib.sha256(json.dumps(snapshot(self._journey)).encode()).hexdigest()

    @property
    def journey(self) -> Journey:
        """Internal: for the saves."""
        return self._journey

    @property
    def world(self) -> World:
        """Internal: for the bots and the tests. Use it inside `with`."""
        return self._journey.world

    @property
    def seed(self) -> int:
        return self._journey.seed

    @property
    def outcome(self) -> str | None:
        """None until the game is "won" or "lost"."""
        return self.world.progress.outcome

    def legal_actions(self) -> list[Action]:
        with self.world as world:
            return legal_actions(world)

    @typed
    def perform(self, action: Action) -> list[Event]:
        """Runs on to the player's next choice. An illegal action raises GameError and changes nothing."""
        self.recent.append(action)
        with self.world as world:
            events = loop.perform(world, action)
        while self.world.departure:
            events += self._depart()
        return events

    def _depart(self) -> list[Event]:
        journey, old = self._journey, self.world
        to, old.departure = old.departure, None
        events: list[Event] = []
        try:
            if to and not self.outcome:
                level = self._level_at(to.source)
                with old:
                    self._former_names = {entity: identity.name for entity, identity in old.every(Identity)}
                journey.world = travel(old, to, level, journey.visited)
        except InputError as fault:
            events.append(Told("The way is shut", str(fault)))
        with self.world as world:
            return events + loop.run(world)

    def _level_at(self, source: str) -> Level:
        journey = self._journey
        if source in journey.visited:
            return journey.visited[source].level
        level = self._atlas(source)
        return level if journey.stock is None else stock_level(level, journey.stock, journey.seed)

    def view(self) -> View:
        """Everything that the party knows."""
        with self.world as world:
            return view_of(world)

    @typed
    def creature(self, creature: int) -> CreatureView:
        with self.world as world:
            if creature not in world.creatures:
                raise GameError("There is no such creature on this level.")
            return creature_view(world, world.creatures[creature])

    @typed
    def name(self, entity: int) -> str:
        """The name of a creature or a thing that an event mentions."""
        with self.world as world:
            identity = world.find(entity, Identity)
        return identity.name if identity else self._former_names.get(entity, "something")

    @typed
    def choices(self, by: int | None = None) -> tuple[Choice, ...]:
        """Every button for the acting hero, or for another. Those that aren't allowed say why."""
        with self.world as world:
            hero = world.actor if by is None else world.creatures.get(by)
            return choices_for(world, hero) if hero and hero.mind is None and hero.present else ()

    @typed
    def offers(self, place: int, by: int | None = None) -> tuple[OfferView, ...]:
        """The choices at a person's counter or at a shortcut, each with its goods, comparisons and warnings."""
        choices = self.choices(by)
        with self.world as world:
            hero = world.creatures.get(by or 0, world.actor)
            return offers_at(self._journey, place, hero, choices)

    def bestiary(self) -> tuple[BeastView, ...]:
        """A page for each kind of monster, filled in once the party has met it."""
        return bestiary_of(self._journey)

    @typed
    def preview(self, action: Action, after: Move | None = None) -> Preview:
        """The exact odds of an action, and all else that a player may know before taking it."""
        with self.world as world:
            return preview_of(world, action, after)

    @typed
    def obvious(self, square: Square, attack: Action | None = None) -> tuple[Action, ...]:
        """What a click on the square means: perhaps a walk, then perhaps a deed."""
        with self.world as world:
            return obvious(world, square, attack)

    def reach(self) -> Reach:
        with self.world as world:
            return reach_of(world)

    def explore(self) -> Action | None:
        """The next step towards something unseen."""
        with self.world as world:
            return explore_step(world)

    def suggest(self) -> Action:
        """What the tactical bot would do."""
        with self.world as world:
            return bot.suggest(world)

    def danger(self) -> str:
        """Why a player should take over from the bot. Empty if all is well."""
        with self.world as world:
            return bot.danger(world)
