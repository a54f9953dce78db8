"""Puts heroes and monsters into a world."""

from dataclasses import astuple
from functools import lru_cache
from typing import Any

from game.core.errors import InputError
from game.core.grid import Square
from game.defs.conditions import Standing, may_change
from game.defs.difficulty import DIFFICULTIES, STANDARD
from game.defs.gear import Slot
from game.defs.heroes import HeroEntry
from game.defs.level import Fixture, at_peace
from game.defs.monsters import Monster
from game.engine.combat.talents import starting_talents
from game.engine.ecs.components.common import Identity, Item, Pack, Position
from game.engine.ecs.components.creatures import (
    HEROES,
    MONSTERS,
    Body,
    Condition,
    Mind,
    Never,
    Relics,
    State,
    Status,
    Statuses,
    Talents,
    Turn,
)
from game.engine.ecs.components.story import Presence, Speaker
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Ruleset
from game.engine.ecs.world import World
from game.engine.items.inventory import can_be_equipped, item_of, pack_of
from game.engine.space.landing import free_square_near

_SHARES_OF_WEIGHT = (0.5, 0.75)  # against one hero, and against two
_HEAVY, _SHARES_IF_HEAVY = 1600, (1 / 3, 0.6)  # above this, less weight hardly means fewer dice


def room_near(world: World, square: Square) -> Square:
    found = free_square_near(world, square)
    if found is None:
        raise InputError(f"{world.level.source}: there is no room for everyone near square {square}. Add more floor.")
    return found


@lru_cache(maxsize=256)
def _kit(rules: Ruleset, gear_ids: tuple[str, ...]) -> list[tuple[Any, ...]]:
    """Each item's fields but its id. The hero wears the first weapon, the best armour and shield, and each trinket."""
    gears = [rules.book.gear[gear] for gear in gear_ids]
    items, filled = [item_of(0, gear) for gear in gears], set()
    for gear, item in sorted(zip(gears, items, strict=True), key=lambda pair: -pair[0].protection):
        place = gear.id if gear.slot in (Slot.KNACK, Slot.PACK, Slot.TRINKET) else gear.slot
        item.identified, item.equipped = True, can_be_equipped(gear) and place not in filled
        filled.add(place)
    return [astuple(item)[1:] for item in items]


def spawn_hero(world: World, entry: HeroEntry, name: str, square: Square) -> Creature:
    items = [Item(world.new_id(), *fields) for fields in _kit(world.rules, entry.gear)]
    pack = Pack(items, entry.gold * world.rules.living.coins_per_piece)
    sheet = world.rules.making.hero_sheet(entry, world.dice)
    identity = Identity(world.new_id(), name, entry.description)
    hero = world.creatures[world.add(identity, Position(square), Body(HEROES), Turn(), pack, Statuses(), sheet)]
    if entry.never:
        world.attach(hero.id, Never(entry.never))
    if entry.talents or entry.build:
        known = starting_talents(world.rules, world.rules.making.rank(sheet), entry.talents, entry.build, entry.never)
        world.set_talents(hero, Talents(known, entry.build))
    if entry.relics:
        world.set_relics(hero, Relics(tuple(dict.fromkeys(entry.relics))))
    world.party.heroes.append(hero.id)
    world.party.leader = world.party.heroes[0]
    return hero


def spawn_monster(
    world: World,
    kind: Monster,
    square: Square,
    side: int = MONSTERS,
    name: str = "",
    map_id: int = 0,
    away: bool = False,
) -> Creature:
    asleep = kind.asleep or (kind.behaviour != "" and world.rules.catalog.behaviour_of(kind).starts_asleep)
    mind = Mind(kind, square, asleep, kind.inert)
    statuses = Statuses()
    for trait in kind.traits:
        if seal := world.rules.book.traits[trait].seal:
            statuses.active[trait] = Status(potency=seal.potency)
    if kind.invisible:
        statuses.active[Condition.INVISIBLE] = Status()
    if kind.disguise and world.terms.fog:
        statuses.active[Condition.DISGUISED] = Status(detail=kind.disguise)
    elif kind.lurks and side == MONSTERS and world.terms.fog and not mind.asleep:
        statuses.active[Condition.HIDDEN] = Status()
    identity = Identity(world.new_id(), name or kind.name, kind.text, map_id)
    body = Body(side, State.GONE if away else State.UP)
    parts = (Position(square), body, Turn(), pack_of(world, kind.drops) if kind.drops else Pack(), statuses, mind)
    return world.creatures[world.add(identity, *parts, world.rules.making.monster_sheet(kind))]


def scaled_for(monster: Monster, party_size: int, rules: Ruleset, difficulty: str = STANDARD) -> Monster:
    shares = rules.catalog.options.scales or (_SHARES_IF_HEAVY if monster.weight > _HEAVY else _SHARES_OF_WEIGHT)
    share = (shares[party_size - 1] if party_size <= len(shares) else 1) * DIFFICULTIES[difficulty].boss_weight
    return rules.making.lighter(monster, share) if monster.scales and share != 1 else monster


def populate(world: World, party_size: int) -> None:
    """The level's own monsters, less those that are kept for a larger party, another ruleset or another difficulty."""
    setting = Standing(world.rules.id, difficulty=world.party.difficulty)
    waypoints = {placed.id: placed for placed in world.level.objects if placed.fixture == Fixture.WAYPOINT}
    peaceful = at_peace(world.level)
    for placed in world.level.objects:
        if placed.monster is None or placed.monster.party > party_size or setting.rules_out(placed.after, placed.until):
            continue
        waits = may_change(placed.after, placed.until)  # the story brings it on, once the party is there to be judged
        fits = waits or (placed.square not in world.board.occupant and placed.square not in world.board.barriers)
        square = placed.square if fits else room_near(world, placed.square)
        kind = scaled_for(placed.monster, party_size, world.rules, setting.difficulty)
        monster = spawn_monster(world, kind, square, map_id=placed.id, away=waits)
        if waits:
            world.attach(monster.id, Presence(placed.after, placed.until, away=True))
        if placed.dialogue or placed.band:
            world.attach(monster.id, Speaker(placed.dialogue, placed.band))
        if placed.id in peaceful and not world.terms.one_fight:
            monster.pop_status(Condition.HIDDEN)
            monster.set_status(Condition.PEACEFUL, Status())
        mind = monster.mind
        stops: dict[int, Square] = {}
        following = placed.target
        while following in waypoints and following not in stops:
            stops[following] = waypoints[following].square
            following = waypoints[following].target
        if mind and stops:
            mind.route = [*stops.values()] if following in stops else [*stops.values(), square]
