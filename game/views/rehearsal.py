"""Makes a move for a moment, so that a preview can say what would follow it.

The party and what it knows of behave as they really would. No die is rolled, and nothing new is learnt.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from game.core.grid import Square
from game.engine.actions.moving import path_of
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.components.things import Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.basic_actions import Move
from game.engine.senses.alarm import heeds_cry, noticed
from game.engine.senses.party_sight import outlook_of
from game.engine.space.following import lead_party
from game.engine.space.paths import costs_along
from game.engine.systems.loop import check


@contextmanager
def rehearsing(world: World, move: Move, roughly: bool = False) -> Iterator[None]:
    """`roughly` only shifts the mover and those in the way, which is enough to rule most squares out."""
    mover = check(world, move)
    path = path_of(world, mover, move)
    with ExitStack() as undo:
        known = _leave_out_the_unknown(world, undo)
        if world.fighting:
            points = mover.turn.points - costs_along(world, mover, path)[-1]
            _set(undo, mover, "turn", replace(mover.turn, points=points))
        for square in path:
            start = mover.square
            if square in world.board.barriers:
                _open(world, undo, square)
            _put(world, mover, square)
            if not roughly:
                if world.party.following and not world.fighting:
                    lead_party(world, mover, start, _put)
                _be_noticed(world, undo, known)
        if world.terms.fog and not roughly:
            _look_again(world)
        yield


def _set(undo: ExitStack, owner: object, name: str, value: object) -> None:
    undo.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, value)


def _leave_out_the_unknown(world: World, undo: ExitStack) -> list[Creature]:
    """Gives the world stand-ins for all that a walk changes, and returns the creatures that remain."""
    ids = (one for one, _ in world.outlook.creatures)
    known = list(world.board.occupant.values()) if not world.terms.fog else [world.creatures[one] for one in ids]
    undo.enter_context(world.board.imagining(only=known))
    _set(undo, world, "outlook", replace(world.outlook, only=frozenset(one.id for one in known)))
    _set(undo, world, "events", [])
    _set(undo, world.party, "left_behind", [])
    return known


def _put(world: World, mover: Creature, end: Square) -> None:
    world.board.suppose(mover, end)


def _open(world: World, undo: ExitStack, doorway: Square) -> None:
    door = world.get(world.board.barriers[doorway], Thing)
    undo.callback(setattr, world.board, "stale", world.board.stale)
    undo.callback(world.board.reindex, doorway)
    _set(undo, door, "blocks", False)
    _set(undo, door, "used", True)
    world.board.reindex(doorway)


def _be_noticed(world: World, undo: ExitStack, known: list[Creature]) -> None:
    """A monster that sees the party coming is no longer unaware, and nor are the friends who hear it."""
    unaware = [one for one in known if one.mind and one.up and one.hostile and not (one.mind.alert or one.mind.inert)]
    if not unaware:
        return
    party = world.standing(HEROES)
    roused = [one for one in unaware if one.mind and noticed(world, one, one.mind, party)]
    for crier in roused:
        _set(undo, crier.mind, "alert", True)
        roused += [one for one in unaware if one not in roused and heeds_cry(world, one, crier)]


def _look_again(world: World) -> None:
    """Its torches go with the party. Squares that it has never seen stay unseen."""
    then, known = outlook_of(world), world.fog.known
    world.outlook = replace(
        world.outlook,
        by_hero=then.by_hero,
        visible=then.visible & known,
        sensed=then.sensed & known,
    )
