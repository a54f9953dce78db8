"""Heroes outside any game: gathering them in a bare room, writing them down again, and raising them to a level."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from game.ai.heroes.outfitting import next_talent, outfit, spares
from game.ai.simple import SimpleBrain
from game.core.dice import Dice
from game.core.errors import InputError
from game.defs.heroes import MOST_GEAR, MOST_GOLD, HeroEntry
from game.defs.level import MapObject
from game.engine.combat.spawning import room_near, spawn_hero
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.terms import Terms
from game.engine.ecs.world import World
from game.engine.systems import loop
from game.session.encounter import open_room

HIGHEST_LEVEL = 20
_LEADER = (6, 6)
_WAGE, _MOST_STEPS = 10, 3000  # XP at a time; and wages and chores, for one hero


@dataclass(frozen=True, slots=True)
class Member:
    entry: HeroEntry
    coins: int  # an entry's `gold` has no small change
    lessons: int = 0


def muster(members: Sequence[Member], objects: Sequence[MapObject], rules: Ruleset) -> World:
    room = replace(open_room(1, 1), objects=tuple(objects))
    with loop.new_world(room, rules, SimpleBrain(), Dice(0), terms=Terms(fog=False)) as world:
        world.party.size_on_arrival = len(members)
        for member in members:
            hero = spawn_hero(world, member.entry, member.entry.name, room_near(world, _LEADER))
            hero.pack.coins, world.party.lessons[hero.id] = member.coins, member.lessons
    return world


def entry_of(world: World, hero: Creature, entry: HeroEntry) -> HeroEntry:
    """A hero made from an entry holds the first weapon and wears the best armour, so the spares are left behind."""
    unused = {item.id for item in spares(world, hero)}
    kept = sorted((item for item in hero.pack.items if item.id not in unused), key=lambda item: not item.equipped)
    gold = min(MOST_GOLD, hero.pack.coins // world.rules.living.coins_per_piece)
    carried = {"gear": tuple(item.gear for item in kept[:MOST_GEAR]), "gold": gold, "talents": hero.talents.ids}
    return world.rules.making.grown_entry(entry, hero.sheet).model_copy(update=carried | {"relics": hero.relics})


def level_of(world: World, hero: Creature) -> int:
    """In a book with no levels, it is the level at which a hero would have earned as many talents."""
    making = world.rules.making
    return making.talents_due(making.rank(hero.sheet)) + 1


def raised_to(level: int | None, heroes: Sequence[HeroEntry], rules: Ruleset) -> Sequence[HeroEntry]:
    """Whoever is that strong already stays as they are."""
    if level is not None and not 1 <= level <= HIGHEST_LEVEL:
        raise InputError(f"level: {level} won't do. Give one from 1 to {HIGHEST_LEVEL}.")
    return heroes if level is None else [_raised(level, entry, rules) for entry in heroes]


@lru_cache(maxsize=64)
def _raised(level: int, entry: HeroEntry, rules: Ruleset) -> HeroEntry:
    """The hero is paid a little at a time, and spends it as the hero bot would."""
    with muster([Member(entry, coins=0)], (), rules) as world:
        (hero,) = world.heroes
        if level_of(world, hero) >= level:
            return entry
        loop.run(world)
        for _ in range(_MOST_STEPS):
            if level_of(world, hero) >= level and not next_talent(world, hero):
                break
            if chore := outfit(world):
                loop.perform(world, chore)
            else:
                rules.living.reward_find(world, "", "", _WAGE)
        grown = entry_of(world, hero, entry)
    bought = [gear for gear in grown.gear if gear not in entry.gear]
    return grown.model_copy(update={"gold": entry.gold, "gear": (*entry.gear, *bought)[:MOST_GEAR]})
