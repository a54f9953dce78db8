"""The party that would arrive on each map, worked out without playing the maps before it.

The ruleset pays it for all that it has won on the way, and it spends that as the hero bot would.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from game.ai.heroes import shopping
from game.ai.heroes.outfitting import outfit
from game.core.text import numbered
from game.defs.gear import Gear
from game.defs.heroes import HeroEntry
from game.defs.level import Fixture, Level, MapObject
from game.engine.combat.spawning import scaled_for, spawn_monster
from game.engine.combat.statuses import vanish
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.things import Person
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.world import World
from game.engine.items.inventory import gear_of, new_item, pack_of, share_out
from game.engine.messages.action import Action
from game.engine.objects.furnishing import furnish
from game.engine.systems import loop
from game.engine.systems.choices import why_not
from game.maps.routes.approaches import Winnings
from game.maps.routes.route import is_foe
from game.session.muster import Member, entry_of, muster

MOST_FINDS = 60  # items kept from one stretch of the way, the dearest first
MOST_CHORES = 500  # purchases, lessons and the like, for each map
MOST_TRADERS = 16
_CHORES = "Chores"
_COUNTER, _CORNER = (6, 5), (1, 1)  # squares of the open room in which all this is done


@dataclass(frozen=True, slots=True)
class Travellers:
    members: tuple[Member, ...]
    cleared: tuple[Path, ...] = ()

    @property
    def heroes(self) -> tuple[HeroEntry, ...]:
        return tuple(member.entry for member in self.members)


def setting_out(heroes: Sequence[HeroEntry], rules: Ruleset) -> Travellers:
    return Travellers(
        tuple(
            Member(entry.model_copy(update={"name": name, "count": 1}), entry.gold * rules.living.coins_per_piece)
            for entry, name in numbered((hero, hero.name, hero.count) for hero in heroes)
        )
    )


def arrivals(
    levels: Mapping[Path, Level], ways: Mapping[Path, Winnings], start: Travellers, rules: Ruleset
) -> dict[Path, Travellers]:
    found: dict[Path, Travellers] = {}
    for path, way in ways.items():
        if way.after is None:
            found[path] = start
        else:
            members, finds = _collect(found[way.after].members, ways[way.after], way, levels, rules)
            traders = [thing for town in way.in_reach for thing in way.won[town] if thing.service]
            deepest = max(levels[one].depth for one in (path, *way.won))
            found[path] = Travellers(_spend(members, finds, traders[:MOST_TRADERS], deepest, rules), tuple(way.won))
    return found


def _collect(
    members: tuple[Member, ...], earlier: Winnings, way: Winnings, levels: Mapping[Path, Level], rules: Ruleset
) -> tuple[tuple[Member, ...], list[Gear]]:
    """The party with the experience and the money won since the `earlier` arrival, and the items found."""
    finds: list[Gear] = []
    for path, things in way.won.items():
        had = {(thing.id, thing.name) for thing in earlier.won.get(path, ())}  # a speaker's gifts share its id
        if won := [thing for thing in things if (thing.id, thing.name) not in had]:
            # The map's objects are there because the rewards depend on them: on whether it thins out, for one.
            props = [replace(one, square=_CORNER) for one in levels[path].objects if one.fixture != Fixture.TRIGGER]
            with muster(members, props, rules) as world:
                if any(map(is_foe, won)):
                    _use_up_supplies(world)
                for number, thing in enumerate(won):
                    loot = _win(world, thing)
                    finds += [gear_of(world, item) for item in loot.items]
                    if loot.coins and number < MOST_CHORES:
                        _do_chores(world)  # in play it spends as it goes, and so buys other things than with a lump sum
                members = _as_they_are(world, members)
    return members, sorted(finds, key=lambda gear: -gear.price)[:MOST_FINDS]


def _use_up_supplies(world: World) -> None:
    """Potions and scrolls last for one map, or they would pile up as they never do in play."""
    for hero in world.heroes:
        for item in [item for item in hero.pack.items if item.charges == 1 and not item.equipped]:
            hero.pack.remove(item)


def _win(world: World, thing: MapObject) -> Pack:
    """Pays the party for one object, and returns the items that it held."""
    size = len(world.heroes)
    if thing.fixture == Fixture.PERSON or (thing.monster and (thing.monster.party > size or thing.monster.inert)):
        return Pack()
    if thing.monster:
        monster = spawn_monster(world, scaled_for(thing.monster, size, world.rules), _CORNER)
        world.rules.living.reward_victory(world, monster)
        loot = monster.pack.take_all()
        vanish(world, monster)
    else:
        world.rules.living.reward_find(world, thing.name, thing.hoard, thing.xp)
        loot = pack_of(world, thing.items, thing.gold)
    share_out(world, world.actor, Pack(coins=loot.coins))
    return loot


def _spend(
    members: tuple[Member, ...], finds: list[Gear], traders: list[MapObject], deepest: int, rules: Ruleset
) -> tuple[Member, ...]:
    always = (replace(one, after="", until="", dialogue="") for one in traders)
    counter = [replace(one, id=number, square=_COUNTER, passable=True) for number, one in enumerate(always, 1)]
    with muster(members, counter, rules) as world:
        furnish(world)
        world.party.deepest = deepest
        loot = Pack([new_item(world, gear) for gear in finds])
        for item in loot.items:
            item.identified = True
        share_out(world, world.actor, loot)
        loop.run(world)
        _do_chores(world)
        return _as_they_are(world, members)


def _do_chores(world: World) -> None:
    while world.party.tally.get(_CHORES, 0) < MOST_CHORES and (chore := outfit(world) or next(_errands(world), None)):
        loop.perform(world, chore)
        world.count(_CHORES)


def _errands(world: World) -> Iterator[Action]:
    people = sorted(world.every(Person), key=lambda pair: pair[0])
    for wishes in (shopping.sales, shopping.purchases, shopping.lessons):
        wanted = chain.from_iterable(wishes(world, entity, person) for entity, person in people)
        yield from (action for action in wanted if not why_not(world, action))


def _as_they_are(world: World, members: Sequence[Member]) -> tuple[Member, ...]:
    return tuple(
        Member(entry_of(world, hero, member.entry), hero.pack.coins, world.party.lessons[hero.id])
        for hero, member in zip(world.heroes, members, strict=True)
    )
