"""One game, from its first step to its end."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any, Self

from game.ai.heroes import bot
from game.ai.heroes.errands import explore_step
from game.ai.monsters.brain import MonsterBrain
from game.content.adventures.finding import lent_catalog
from game.content.catalog import shipped_catalog
from game.content.encounters import EncounterSource
from game.content.parties import PartySource
from game.core.dice import scripted
from game.core.errors import GameError, InputError, WrongFace, refuse
from game.core.grid import Square
from game.core.odds import Odds
from game.defs.catalog import Catalog
from game.defs.difficulty import STANDARD
from game.defs.level import Level
from game.engine.ecs.brain import Brain
from game.engine.ecs.components.common import Identity
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import EndTurn, Move
from game.engine.messages.descriptions import Choice
from game.engine.messages.events import Event, Told
from game.engine.space.position import Stance, stance_at
from game.engine.story.journey import Journey
from game.engine.systems import loop
from game.engine.systems.choices import choices_for, legal_actions
from game.maps.loading import load_level
from game.maps.stocking import stock as stock_level
from game.saves.digest import digest_of
from game.saves.moment import Moment
from game.saves.save_file import read_save, write_save
from game.saves.snapshot import restored, snapshot
from game.session.arguments import typed
from game.session.origin import (
    Atlas,
    Origin,
    as_begun,
    catalog_for,
    drawn_origin,
    first_world,
    head_start_for,
    origin_of,
    read_level,
)
from game.session.packing import Packed
from game.session.replays.history import History, ScriptDice
from game.session.replays.player import play_to_the_end
from game.session.replays.writing import save_replay
from game.session.travel import travel
from game.session.vault import run_options
from game.views.bestiary import bestiary_of
from game.views.click_actions import obvious
from game.views.coming import Foreseeing, threat_of
from game.views.creatures import creature_named, creature_view
from game.views.level import view_of
from game.views.offers import offers_at
from game.views.previews import preview_of, reach_of
from game.views.records import BeastView, BuildView, Coming, CreatureView, OfferView, Preview, Reach, RunView, View
from game.views.runs import run_view
from game.views.talents import builds_for


class Game:
    """Actions go in and events come out. Make one with `Game.start`, `Game.drawn` or `Game.load`."""

    def __init__(self, journey: Journey, atlas: Atlas | None = None) -> None:
        self._journey = journey
        self._atlas = atlas or partial(read_level, catalog=journey.world.rules.catalog, project=journey.project)
        self._former_names: dict[int, str] = {}
        self._why_only_looked_at = ""
        self._adviser = bot.HeroBot(load=load_level)  # it keeps notes from one suggestion to the next
        self.origin: Origin | None = None  # internal: how it began, unless it was loaded
        self.opening: list[Event] = []
        self.history = History()  # internal: for a replay

    def __repr__(self) -> str:
        level, rules = self.world.level.title, self.world.rules.id
        return f"<Game at {level!r}, rules={rules!r}, seed={self.seed}, outcome={self.outcome!r}>"

    def __getstate__(self) -> dict[str, Any]:
        state = vars(self) | {"_why_only_looked_at": ""}  # a bot may play on its copy
        return state | {"_journey": Packed.of(self._journey, self._adviser), "_adviser": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._journey, self._adviser = state["_journey"].unpacked()

    def __copy__(self) -> Self:
        """A copy that shared anything would spoil the game that it came from."""
        return deepcopy(self)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """What never changes is shared, so that a bot can afford to look ahead."""
        memo.update({id(part): part for part in (self.world.rules.catalog, self._atlas, self.origin)})
        memo[id(self.history)] = self.history.copy()
        twin = memo[id(self)] = object.__new__(type(self))
        twin.__setstate__(deepcopy(self.__getstate__(), memo))
        return twin

    @classmethod
    @typed
    def start(
        cls,
        map: EncounterSource,
        rules: str | None = None,
        seed: int | None = None,
        party: PartySource | None = None,
        stock: int | None = None,
        atlas: Atlas | None = None,
        catalog: Catalog | None = None,
        *,
        at: Square | None = None,
        deeds: str | Sequence[str] = (),
        give: str | Sequence[str] = (),
        level: int | None = None,
        difficulty: str = STANDARD,
        relics: Sequence[str] | None = None,
        challenges: str | Sequence[str] = (),
    ) -> Self:
        """`map` is a map or an adventure, by path or by name, or else an encounter file or a dict with its keys.

        `party` is a file, a ready-made party's name or a list of hero tables. On a map it may begin `at` a square, with
        `deeds` done, with what you `give` it, and raised to a `level`. The `difficulty` is "story", "standard" or
        "hard". The endless vault takes `challenges`, and the `relics` that it may offer.
        `atlas` and `catalog` are internal.
        """
        catalog = catalog or catalog_for(map)
        head_start = head_start_for(map, catalog, at, deeds, give, level)
        origin = origin_of(
            map, catalog, rules, seed, party, stock, head_start, difficulty, run_options(relics, challenges)
        )
        return cls.from_origin(origin, catalog, atlas)

    @classmethod
    @typed
    def drawn(
        cls,
        drawing: str,
        legend: Mapping[str, Any] | None = None,
        party: PartySource | None = None,
        rules: str | None = None,
        seed: int | None = 0,
        *,
        light: str = "lit",
        depth: int = 1,
        dice: Sequence[int] = (),
        adventure: str | Path | None = None,
        difficulty: str = STANDARD,
        catalog: Catalog | None = None,
    ) -> Self:
        """A room drawn in text: # wall, . floor, ~ water, O pit, + door, > exit, @ start, and 1 to 4 the heroes.

        Any other mark is in the `legend`, with a `terrain` or an object's Tiled properties and its `class`, which is
        "monster" unless given. `dice` are scripted from the start, and so can settle who goes first. The
        ground does more harm at a greater `depth`. An `adventure` lends its content.
        """
        catalog = catalog or (lent_catalog(adventure) if adventure else shipped_catalog())
        origin = drawn_origin(
            drawing,
            legend or {},
            catalog,
            party,
            rules,
            seed,
            light=light,
            depth=depth,
            dice=tuple(dice),
            difficulty=difficulty,
        )
        return cls.from_origin(origin, catalog)

    @classmethod
    def from_origin(
        cls, origin: Origin, catalog: Catalog, atlas: Atlas | None = None, brain: Brain | None = None
    ) -> Self:
        """Internal: every new game begins here."""
        history, read = History(), atlas or partial(read_level, catalog=catalog, project=origin.project)
        world = first_world(origin, catalog, brain or MonsterBrain(), partial(history.read_map, read))
        game = cls(Journey(world, origin.seed, origin.stock), atlas)
        game.history = history
        game.origin = as_begun(origin, world)
        try:
            with world:
                game.opening = loop.run(world)
        except WrongFace as fault:
            raise InputError(f"dice: {fault} Give the faces in the order that they are rolled.") from None
        history.begin(world)
        return game

    @classmethod
    def resumed(cls, journey: Journey, atlas: Atlas | None = None) -> Self:
        """Internal: every loaded game begins here, and so does its replay."""
        game = cls(journey, atlas)
        game.history.loaded = Moment.of(journey)
        game.history.begin(journey.world)
        return game

    @classmethod
    @typed
    def load(cls, path: str | Path, *, catalog: Catalog | None = None) -> Self:
        return cls.resumed(read_save(Path(path), MonsterBrain(), catalog))

    @typed
    def save(self, path: str | Path, *, force: bool = False) -> None:
        """Replaces an earlier save, but no other file without `force`."""
        write_save(self._journey, Path(path), force)

    @typed
    def save_replay(self, path: str | Path, *, force: bool = False) -> None:
        """The start and every action since. Replaces an earlier replay, but no other file without `force`."""
        save_replay(self._journey, self.origin, self.history, Path(path), force)

    @classmethod
    @typed
    def replay(cls, path: str | Path, *, catalog: Catalog | None = None) -> Self:
        """The game at a replay's end. One that can't play out as it did raises InputError, with the reason."""
        return play_to_the_end(Path(path), cls, catalog)

    def digest(self) -> str:
        """A hash of all state, the dice included. It leaves out the maps' pictures, and their folder."""
        return digest_of(self._journey)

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
        """None until the game is "won" or "lost". An encounter may end in a "draw"."""
        return self.world.progress.outcome

    def legal_actions(self) -> list[Action]:
        with self.world as world:
            return legal_actions(world)

    @typed
    def perform(self, action: Action) -> list[Event]:
        """Runs on to the player's next choice. An illegal action raises GameError and changes nothing."""
        refuse(self._why_only_looked_at)
        try:
            events = self._perform_scripted(action) if self.world.dice.script else self._perform(action)
        except GameError:
            raise
        except Exception:
            self.history.crashed_on = self.history.crashed_on or action
            raise
        self.history.note(action, self.world, events)
        return events

    def _perform(self, action: Action) -> list[Event]:
        with self.world as world:
            events = loop.perform(world, action)
        while self.world.departure:
            events += self._depart()
        return events

    def _perform_scripted(self, action: Action) -> list[Event]:
        """Nobody knows which die a face is for until it is rolled, and by then the action is half done."""
        before = snapshot(self._journey)
        try:
            return self._perform(action)
        except WrongFace as fault:
            self._journey = restored(before, self.world.brain, self.world.rules.catalog)
            self.script_dice()
            raise InputError(f"{fault} The action was not taken, and no dice are scripted now.") from None

    @typed
    def script_dice(self, *faces: int) -> None:
        """The next dice rolled show these faces, and then the seeded ones go on. It replaces any earlier script."""
        refuse(self._why_only_looked_at)
        self.world.dice = scripted(self.world.dice, faces)
        self.history.note(ScriptDice(faces), self.world)

    @property
    def scripted_dice(self) -> tuple[int, ...]:
        """The scripted faces that have yet to be rolled."""
        return self.world.dice.script

    @contextmanager
    def only_looked_at(self) -> Iterator[None]:
        """Internal: while a user's bot chooses, since the simulator must hear of all that happens."""
        self._why_only_looked_at = "A bot may only look at its game. Return the action, or try it on a deepcopy."
        try:
            yield
        finally:
            self._why_only_looked_at = ""

    def _depart(self) -> list[Event]:
        journey, old = self._journey, self.world
        to, old.departure = old.departure, None
        events: list[Event] = []
        try:
            if to and not self.outcome:
                level = self._level_at(to.source)
                with old:
                    self._former_names = {
                        entity: identity.name for entity, identity in old.every_even_if_away(Identity)
                    }
                journey.world = travel(old, to, level, journey.visited)
        except InputError as fault:
            events.append(Told("The way is shut", str(fault)))
        with self.world as world:
            return events + loop.run(world)

    def _level_at(self, source: str) -> Level:
        journey = self._journey
        if source in journey.visited:
            return journey.visited[source].level
        level = self.history.read_map(self._atlas, source)
        if journey.stock is None:
            return level
        return stock_level(level, journey.stock, journey.seed, self.world.rules.catalog)

    def view(self) -> View:
        """Everything that the party knows."""
        with self.world as world:
            return view_of(world)

    @typed
    def creature(self, creature: int | str) -> CreatureView:
        """By its id or its name."""
        with self.world as world:
            if isinstance(creature, str):
                return creature_view(world, creature_named(world, creature))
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

    @typed
    def talents(self, by: int | None = None) -> tuple[BuildView, ...]:
        """Each build with its talents, as they stand for a hero: by default, the one whose move it is."""
        with self.world as world:
            if by is not None and by not in world.party.heroes:
                raise GameError("That is no hero.")
            return builds_for(world, world.creatures[by] if by else world.actor)

    def run(self) -> RunView | None:
        """How a run of the endless vault stands, with its score. None in any other game."""
        with self.world:
            return run_view(self._journey)

    def bestiary(self) -> tuple[BeastView, ...]:
        """A page for each kind of monster, filled in once the party has met it."""
        return bestiary_of(self._journey)

    @typed
    def preview(self, action: Action, after: Move | None = None) -> Preview:
        """The exact odds of an action, and all else that a player may know before taking it."""
        with self.world as world:
            return preview_of(world, action, after)

    @typed
    def threat(self, after: Move | None = None) -> dict[int, Odds]:
        """For each hero, the odds of all that comes before the acting hero's next turn, if nobody does more."""
        with self.world as world:
            return threat_of(world, after)

    @typed
    def coming(self, after: Move | None = None) -> Coming:
        """The threat, with the intents and the blows that make it up."""
        return self.foresee(after).finish()

    def foresee(self, after: Move | None = None) -> Foreseeing:
        """Internal: the same for the window, a step at a time."""
        with self.world as world:
            return Foreseeing(world, after)

    @typed
    def obvious(self, square: Square, attack: Action | None = None) -> tuple[Action, ...]:
        """What a click on the square means: perhaps a walk, then perhaps a deed."""
        with self.world as world:
            return obvious(world, square, attack)

    @typed
    def stance(self, square: Square) -> Stance:
        """Whom the hero whose turn it is would flank from a known square, and what else the place is worth."""
        with self.world as world:
            if not (world.grid.holds(square) and world.knows(world.actor, square)):
                raise GameError("The party hasn't seen that square.")
            return stance_at(world, world.actor, square)

    def reach(self) -> Reach:
        with self.world as world:
            return reach_of(world)

    def explore(self) -> Action | None:
        """The next step towards something unseen."""
        with self.world as world:
            return explore_step(world)

    def suggest(self, may_flee: bool = True) -> Action:
        """What the tactical bot would do. If it `may_flee`, it runs from a fight that it expects to lose."""
        with self.world as world:
            return self._adviser.choose(world, may_flee) or EndTurn()

    def danger(self) -> str:
        """Why a player should take over from the bot. Empty if all is well."""
        with self.world as world:
            return bot.danger(world)
