"""What a hero does with the rest of a turn to spoil what the foes have declared. None of it costs an action."""

from collections.abc import Container
from typing import Final

from game.ai.appraisal import estimate
from game.ai.heroes.likeness import likeness_of
from game.ai.heroes.positioning import HOBBLED, Footwork, reach_of
from game.ai.heroes.stakes import BAD_LUCK
from game.ai.monsters.ground import is_doorway
from game.ai.walking import advance, leaves_action
from game.core.grid import Square, distance
from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.ground.perils import plans_at_turn_start, plans_on_entering
from game.engine.messages.action import Action
from game.engine.space.paths import Path, search
from game.engine.space.position import has_cover
from game.engine.space.walkability import is_hazard, known_occupant
from game.engine.systems.choices import why_not

FLOOD: Final = 10  # steps, over which it looks for another way round
WORTH_A_DASH: Final = 2  # turns in a hazard, whose harm it would take at once to be out of it


def harm_of_staying(world: World, hero: Creature) -> float:
    return sum([estimate(plan).mean for plan in plans_at_turn_start(world, hero, hero.square)])


def way_out_of_harm(footwork: Footwork) -> Path:
    """From an unsafe square. If there is harmful ground all round, it goes through that when that is cheaper."""
    world, hero, unsafe = footwork.world, footwork.hero, footwork.situation.unsafe
    path = footwork.way_to_safety()
    staying = harm_of_staying(world, hero)
    if not staying or (path and path[-1] not in unsafe):
        return path

    def is_clear(square: Square) -> bool:
        return not (square in unsafe or is_hazard(world, hero, square) or known_occupant(world, hero, square))

    dash = search(world, hero, is_clear, swaps=False, effort=200) or ()
    cost = sum([estimate(plan).mean for square in dash for plan in plans_on_entering(world, hero, square)])
    move = advance(world, hero, dash) if cost <= WORTH_A_DASH * staying else None
    return (*move.via, move.square) if move else path


def way_out_of_reach(footwork: Footwork, hangs_back: bool) -> Path:
    """Away from a foe that can hardly move or, for one who `hangs_back`, from all who have picked the hero."""
    world, hero, here = footwork.world, footwork.hero, footwork.hero.position.square
    reaches = []
    for foe in footwork.situation.foes:
        is_after_it = hangs_back and foe.intent.target == hero.id
        if not (is_after_it or (foe.statuses and distance(foe.position.square, here) <= HOBBLED)):
            continue
        likeness = likeness_of(world, foe)
        reach = likeness.range if is_after_it else likeness.reach
        short_by = reach + 1 - distance(foe.position.square, here)
        if 0 < short_by <= hero.turn.points and (is_after_it or reach <= HOBBLED):
            reaches.append((foe.position.square, reach))
    back = footwork.steps_back(hero.turn.points if hangs_back else HOBBLED) if reaches else ()
    for steps, square in enumerate(back, 1):
        if all(distance(square, at) > reach for at, reach in reaches):
            return back[:steps]
    return ()


def way_to_cover(footwork: Footwork) -> Path | None:
    """If only shooters have picked the hero and no foe is at hand. It is empty for one who is in cover already."""
    world, hero, foes = footwork.world, footwork.hero, footwork.situation.foes
    if (world.ground.bare and not world.board.barriers) or distance(hero.square, foes[0].square) <= 1:
        return None
    picked = [foe for foe in foes if foe.intent.target == hero.id]
    shooters = [foe.square for foe in picked if world.rules.contests.weapons(foe)[0].missile]

    def is_sheltered(square: Square) -> bool:
        return square not in footwork.situation.unsafe and all(has_cover(world, hero, square, at) for at in shooters)

    if len(shooters) < max(1, len(picked)):
        return None
    if is_sheltered(hero.square):
        return ()
    return _nearest_free(footwork, [square for square in footwork.ways if is_sheltered(square)]) or None


def way_to_bar(footwork: Footwork) -> Path:
    """Into a doorway or a corridor that is a foe's only way to a friend who might fall to its blow."""
    world, hero, situation = footwork.world, footwork.hero, footwork.situation
    for foe in situation.targets if not world.grid.is_one_room else ():
        friend = world.creatures.get(foe.intent.target)
        if friend is None or friend is hero or friend not in situation.friends:
            continue
        left, gap = world.rules.health.endurance(friend)[0], distance(foe.square, friend.square)
        is_frail = 0 < left <= BAD_LUCK * situation.threats[foe.id] < situation.left
        if is_frail and 1 < gap <= reach_of(world, foe) and not world.rules.contests.weapons(foe)[0].missile:
            narrows = [one for one in footwork.ways if is_doorway(world, one) and one not in situation.unsafe]
            if friend.square in _within_a_walk(world, hero, foe.square, ()):
                bars = [one for one in narrows if friend.square not in _within_a_walk(world, hero, foe.square, [one])]
                return () if hero.square in bars else _nearest_free(footwork, bars)
    return ()


def door_to_shut(footwork: Footwork) -> Action | None:
    """One beside the hero, with every friend on this side and every foe on the other, and a foe to move next."""
    world, hero, situation = footwork.world, footwork.hero, footwork.situation
    turns = world.turns
    for square in world.grid.steps_from(hero.square) if world.board.things_at and situation.targets else ():
        for door, thing in world.board.things_on(square):
            if thing.fixture != Fixture.DOOR or not thing.used or why_not(world, Interact(door)):
                continue
            inside = _within_a_walk(world, hero, hero.square, [square])
            foes, friends = situation.foes, situation.friends
            parts = all(one.square in inside for one in friends) and not any(foe.square in inside for foe in foes)
            # An animal can't open it, and the fight would only be put off.
            openers = [foe for foe in situation.targets if foe.mind and not foe.mind.kind.animal]
            coming = [turns.turns_until(foe.id) for foe in openers if distance(foe.square, square) <= HOBBLED]
            if parts and coming and min(coming) < min([turns.turns_until(one.id) for one in friends]):
                return Interact(door)
    return None


def _nearest_free(footwork: Footwork, squares: list[Square]) -> Path:
    world, hero = footwork.world, footwork.hero
    for square in squares:
        path = footwork.ways[square]
        if path and not known_occupant(world, hero, square) and leaves_action(world, hero, path, guarded=False):
            return path
    return ()


def _within_a_walk(world: World, hero: Creature, start: Square, barred: Container[Square]) -> set[Square]:
    reached, ring = {start}, [start]
    for _ in range(FLOOD):
        beside = {near for square in ring for near in world.grid.steps_from(square)} - reached
        ring = [
            near for near in beside if near not in barred and near not in world.board.shut and world.knows(hero, near)
        ]
        reached.update(ring)
    return reached
