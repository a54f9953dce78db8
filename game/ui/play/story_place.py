"""Where a party is in its story, as a head start from which a reloaded game can begin."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from game.content.loot import MOST_GOLD
from game.content.parties import find_party
from game.defs.catalog import Catalog
from game.defs.conditions import listed_in
from game.defs.level import Fixture
from game.engine.story.standing import standing_of
from game.maps.routes.route import keys_in
from game.session.game import Game
from game.session.head_start import HeadStart
from game.session.muster import HIGHEST_LEVEL, level_of


class StoryPlaces:
    """Notes how the party stood as it came to each map, and just before its latest conversation."""

    def __init__(self, game: Game) -> None:
        self._game, self._steps = game, len(game.history.steps)
        self._source, self._now = game.world.level.source, _place_of(game)
        began = game.origin.head_start if game.origin else self._now
        self.arrivals = {self._source: began or HeadStart()}  # by map
        self.before_talk: HeadStart | None = None  # on this map

    def look(self) -> None:
        """Call after each action, or as often as may be."""
        game, world = self._game, self._game.world
        if len(game.history.steps) == self._steps:
            return
        self._steps, before, now = len(game.history.steps), self._now, _place_of(game)
        if world.level.source != self._source:
            self._source, self.before_talk = world.level.source, None
            self.arrivals[self._source] = self._now = before = _as_it_arrived(game, before, now)
        if world.party.conversation:
            self.before_talk = before
        else:
            self._now = now


def _place_of(game: Game) -> HeadStart:
    with game.world as world:
        party, living, adventure = world.party, world.rules.living, world.rules.catalog.adventure
        place = HeadStart(
            at=world.creatures[party.leader].square,
            deeds=tuple(party.deeds),
            give=tuple(f"key:{key}" for key in party.keys),
            trail=[{"source": step.source, "square": step.square} for step in party.trail],
        )
        if adventure is None or not world.heroes:
            return place
        fresh = find_party(game.origin.party, world.rules) if game.origin else ()  # who will be given all this
        carried = Counter(item.gear for hero in world.heroes for item in hero.pack.items)
        carried -= Counter(gear for hero in fresh for gear in hero.gear * hero.count)
        purses = sum(hero.gold * hero.count for hero in fresh) * living.coins_per_piece // living.coins_per_gold
        gold = min(MOST_GOLD, standing_of(world).gold - purses)
        won = [gear for gear in carried.elements() if gear in adventure.own_gear] + [f"gold:{gold}"] * (gold > 0)
        level = min(HIGHEST_LEVEL, *(level_of(world, hero) for hero in world.heroes))
        return replace(place, give=(*place.give, *won), level=level)


def _as_it_arrived(game: Game, before: HeadStart, now: HeadStart) -> HeadStart:
    """Without what the map itself has given by the time that anyone looks."""
    things = game.world.level.objects
    keys = {f"key:{key}" for thing in things for key in keys_in(thing)}
    fired = {deed for thing in things if thing.fixture == Fixture.TRIGGER for deed in listed_in(thing.deed)}
    deeds = tuple(deed for deed in now.deeds if deed in before.deeds or deed not in fired)
    give = tuple(gift for gift in now.give if gift in before.give or gift not in keys)
    return replace(now, at=None, deeds=deeds, give=give)


def moved_to(place: HeadStart, old: Catalog, new: Catalog) -> HeadStart:
    """For another edition of the adventure, which may lack an item and, if it is packed, is in another folder."""
    trail = place.trail and [step | {"source": map_moved(step["source"], old, new)} for step in place.trail]
    return replace(place, trail=trail, give=tuple(gift for gift in place.give if ":" in gift or gift in new.gear_ids))


def map_moved(source: str, old: Catalog, new: Catalog) -> str:
    if old.adventure and new.adventure and Path(source).is_relative_to(old.adventure.folder):
        return str(new.adventure.folder / Path(source).relative_to(old.adventure.folder))
    return source
