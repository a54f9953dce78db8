"""Single depths, played again from the moment at which the party of a whole run arrived."""

import pickle
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from game.ai.heroes.bot import HeroBot
from game.ai.heroes.styles import STYLES
from game.ai.monsters.brain import MonsterBrain
from game.core.dice import Dice
from game.engine.combat.talents import allowed_of
from game.engine.ecs.components.creatures import Never
from game.engine.ecs.world import World
from game.engine.messages.events import Event
from game.maps.loading import load_level
from game.session.game import Game
from game.session.packing import Packed
from game.sim.reporting.map_rows import MapRows
from game.sim.running.runs import Delve, Listener
from game.sim.scoring.places import level_id
from game.sim.scoring.tally import Run, Tally


@dataclass(frozen=True, slots=True)
class KeepingArrivals(Delve):
    """Plays as any run of the map does. Some runs also keep the game as it comes to each level."""

    kept_seeds: frozenset[int]

    def play(self, seed: int, tally: Tally, listener: Listener | None = None) -> Run:
        game, bot = self.begin(seed), HeroBot(load=load_level)

        def keep(events: list[Event], world: World) -> None:
            if listener:
                listener(events, world)
            key = level_id(world.level).key, seed
            if seed in self.kept_seeds and key not in tally.arrivals and not game.outcome:
                packed = Packed.of(game.journey, bot)
                tally.arrivals[key] = zlib.compress(pickle.dumps((packed.state, packed.adviser)), 1)

        return self.play_on(game, bot, seed, tally, keep)


@dataclass(frozen=True, slots=True)
class Depth(Delve):
    """It is won by winning the game, or by coming to a level that is new to the party."""

    arrivals: tuple[bytes, ...]
    never: tuple[str, ...] = ()

    def play(self, seed: int, tally: Tally, listener: Listener | None = None) -> Run:
        # A batch's seeds are a large prime apart, so its runs take the arrivals in turn.
        state, notes = pickle.loads(zlib.decompress(self.arrivals[seed % len(self.arrivals)]))
        journey, bot = Packed(state, MonsterBrain(), self.catalog, notes).unpacked()
        bot.style = STYLES[str(self.bot)]
        with journey.world as world:
            world.dice = Dice(seed)
            for hero in world.party.heroes if self.never else ():
                own = world.find(hero, Never)
                world.attach(hero, Never((own.ids if own else ()) + self.never))
                talents = world.creatures[hero].talents
                world.set_talents(world.creatures[hero], replace(talents, ids=allowed_of(talents.ids, self.never)))
        levels_left = len(journey.visited)
        game = Game(journey, self.read_level)
        return self.play_on(game, bot, seed, tally, listener, lambda: len(journey.visited) > levels_left)


def fields_of(delve: Delve) -> dict[str, Any]:
    """To make one of the trials above from it."""
    return {field.name: getattr(delve, field.name) for field in fields(Delve)}


def chosen_depths(delve: Delve, tally: Tally, most: int) -> dict[str, Depth]:
    """By the level's name: the first and the last at which the party fought, and others evenly between."""
    arrivals: dict[str, list[bytes]] = {}
    rows = MapRows(tally.map)
    for (key, _), game in sorted(tally.arrivals.items()):
        arrivals.setdefault(rows.names[key], []).append(game)
    names = [level.name for level in rows.levels() if level.fights and level.name in arrivals]
    return {name: Depth(**fields_of(delve), arrivals=tuple(arrivals[name])) for name in spread(names, most)}


def spread(names: Sequence[str], most: int) -> list[str]:
    """A single one is the last."""
    if len(names) <= most:
        return list(names)
    last = len(names) - 1
    return [names[last - last * step // max(1, most - 1)] for step in reversed(range(most))]
