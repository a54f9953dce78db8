"""A game from a seed. Most begin in the thick of things, as a random walk from the entrance would reach little."""

from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import takewhile
from random import Random

from game.content.catalog import shipped_catalog
from game.content.parties import ready_parties
from game.content.rulesets import load_ruleset, ruleset_ids
from game.core.grid import Square
from game.core.plans import PHYSICAL
from game.defs.level import Fixture, MapObject
from game.engine.actions.party import Advance
from game.engine.combat.damage import wound
from game.engine.combat.spawning import room_near, spawn_monster
from game.engine.ecs.components.creatures import Talents
from game.engine.ecs.world import World
from game.engine.ground.changes import lay
from game.engine.ground.vessels import HOLDS
from game.engine.items.inventory import pack_of, receive
from game.engine.objects.furnishing import spawn_thing
from game.engine.senses.spreading import spread_from
from game.engine.space.walkability import is_free
from game.engine.systems import loop
from game.engine.systems.choices import why_not
from game.engine.systems.effects import settle
from game.maps.files.finding import puzzle_maps, shipped_maps
from game.maps.generator.addresses import Address
from game.rules.d20.inventing import InventSpell
from game.session.game import Game
from game.session.origin import catalog_for, read_level

_read_level = lru_cache(maxsize=32)(read_level)


@dataclass(frozen=True, slots=True)
class Opening:
    rules: str
    map: str
    party: str
    seed: int
    honest: bool  # just as a player would begin

    @classmethod
    def of(cls, seed: int) -> "Opening":
        chance, books = Random(f"opening {seed}"), ruleset_ids()
        rules = books[seed % len(books)]
        levels = sorted(shipped_maps().keys() - puzzle_maps().keys())
        kinds = (chance.choice(levels), str(Address(seed, chance.randint(1, 12))), "town", "campaign")
        map = chance.choices(kinds, (14, 3, 2, 1))[0]
        parties = [party.id for party in ready_parties(load_ruleset(rules, shipped_catalog()))]
        return cls(rules, map, chance.choice([*parties, "veterans", "veterans"]), seed, map == "campaign")

    def start(self) -> Game:
        atlas = partial(_read_level, catalog=catalog_for(self.map))
        game = Game.start(self.map, self.rules, self.seed, self.party, atlas=atlas)
        if not self.honest and not game.world.fighting:
            chance = Random(f"favours {self.seed}")
            with game.world as world:
                _season(world, chance)
                _invent(world, Random(f"inventions {self.seed}"))
                _set_down(world, chance)
                (_bring_casualties if world.facts.inhabited else _invite_guests)(world, chance)
                _litter(world, Random(f"litter {self.seed}"))
                world.board.stale = True
                game.opening += loop.run(world)
        return game


def _season(world: World, chance: Random) -> None:
    """Experience and money to suit the depth, and any gear and talents at all."""
    rules = world.rules
    depth = world.party.deepest = chance.randint(1, 8) if world.facts.inhabited else world.level.depth
    rules.living.reward_find(world, "seasoning", "", 30 * depth)
    for hero in world.heroes:
        for _ in range(2 * depth):
            if ways := [option.value for option, _, why_not in rules.living.growth(hero) if not why_not]:
                loop.perform(world, Advance(chance.choice(ways), by=hero.id))
        hero.pack.coins += chance.choice((0, 20, 2000)) * rules.living.coins_per_gold
        talents = chance.sample(sorted(rules.book.talents), chance.choice((0, 3, 6)))
        world.set_talents(hero, Talents(tuple(talents)))
        for item in pack_of(world, chance.sample(sorted(rules.book.gear), 3)).items:
            receive(world, hero, item)


def _invent(world: World, chance: Random) -> None:
    """Whoever can invent spells tries a few mixes of any parts."""
    parts = world.rules.book.spell_parts
    for hero in world.heroes if parts.shapes else ():
        for number in range(chance.choice((0, 6, 6))):
            school, shape, rider = (chance.choice([*one]) for one in (parts.schools, parts.shapes, parts.riders))
            plain = InventSpell(f"Spell {hero.id}.{number}", school, shape, by=hero.id)
            if allowed := [one for one in (plain.but(rider=rider), plain) if not why_not(world, one)]:
                loop.perform(world, allowed[0])


def _set_down(world: World, chance: Random) -> None:
    """Beside a monster or a person as often as beside anything else. The rarer kinds of object get their share."""
    objects = [one for one in world.level.objects if one.fixture not in (Fixture.WAYPOINT, Fixture.QUEST)]
    objects = [one for one in objects if any(is_free(world, square) for square in _near(world, one.square, 1))]
    kind = chance.choice(sorted({(one.fixture, one.locked) for one in objects}))
    alike = [one for one in objects if (one.fixture, one.locked) == kind]
    living = [one for one in objects if one.monster or one.service]
    spot = chance.choice(living if living and chance.random() < 0.5 else alike)
    for hero in world.heroes:
        world.board.lift(hero)
        world.board.put(hero, room_near(world, spot.square))


def _bring_casualties(world: World, chance: Random) -> None:
    """Work for the temple and the recruiter."""
    for hero in world.heroes[1:]:
        wound(world, hero, chance.choice((0, 3, 999)), None, PHYSICAL)
    settle(world)


def _invite_guests(world: World, chance: Random) -> None:
    """From the whole bestiary, so that monsters meet ground and company that no map gives them."""
    near = [square for square in _near(world, world.actor.square, 6) if is_free(world, square)]
    for square in chance.sample(near, min(len(near), chance.choice((0, 0, 1, 2, 3)))):
        spawn_monster(world, chance.choice(list(world.rules.catalog.bestiary.values())), square)


def _litter(world: World, chance: Random) -> None:
    """In half the games, patches of any surface and a few barrels and braziers lie about the party."""
    if world.facts.inhabited or chance.random() < 0.5:
        return
    near = [one for one in _near(world, world.actor.square, 6) if is_free(world, one)]
    near = [one for one in near if one not in world.board.things_at]
    surfaces = sorted(surface.id for surface in world.rules.catalog.surfaces.values() if not surface.deadly)
    for square in chance.sample(near, min(len(near), 4)):
        lay(world, _near(world, square, chance.randint(0, 2)), chance.choice(surfaces), None)
    for square in chance.sample(near, min(len(near), 3)):
        holds = chance.choice(("powder", "oil", "water", ""))
        placed = MapObject("barrel", square, settings=((HOLDS, holds),)) if holds else MapObject("brazier", square)
        spawn_thing(world, world.object_kinds[placed.fixture], placed, has_lever=False)


def _near(world: World, centre: Square, steps: int) -> list[Square]:
    return [square for square, _ in takewhile(lambda found: found[1] <= steps, spread_from(world, centre))]
