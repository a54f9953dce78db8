"""The way back for heroes whom magic or wings have left where they can't walk out."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.errors import GameError
from game.core.grid import Square
from game.engine.actions.checks import require_peace, spend_action
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.things import Heap
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.items.inventory import take_loot
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice
from game.engine.messages.events import Noted
from game.engine.space.landing import entrance_of, free_square_near, nearest_joined_to, stranded

MINUTES = 10


@dataclass(frozen=True, slots=True)
class FindWayBack(Action):
    """Heroes who can't walk back to the level's entrance climb or squeeze their way to where they can."""


class FindWayBackHandler(Handler[FindWayBack]):
    even_when_down = True

    def check(self, world: World, actor: Creature, action: FindWayBack) -> None:
        require_peace(world)
        if not stranded(world):
            raise GameError("Nobody is stranded: the party can walk back to where it came in.")

    def run(self, world: World, actor: Creature, action: FindWayBack) -> None:
        home = entrance_of(world) or actor.square
        for hero, region in stranded(world).items():
            _fetch_keys(world, hero, region)
            # A teleport may end in a pocket of the rock, from which no climb leads anywhere.
            if square := nearest_joined_to(world, hero.square, [home], empty=True) or free_square_near(world, home):
                world.events.append(Noted("finds-way-back", hero.id))
                world.board.move(world, hero, square, "teleport")
        spend_action(world, actor, 60 * MINUTES)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if not world.fighting and actor is world.actor and (heroes := stranded(world)):
            names = " and ".join(hero.name for hero in heroes)
            text = f"{names} can't walk back from there. A slow, safe climb leads back to the rest of the level."
            yield Choice(FindWayBack(), "Way back", "thing", "icon/follow", text, f"{MINUTES} min")


def _fetch_keys(world: World, hero: Creature, region: set[Square]) -> None:
    """The party may never get here again, so it leaves no key that it has seen."""
    for entity, _ in world.every(Heap):
        square = world.square_of(entity)
        if world.get(entity, Pack).keys and square in region and square in world.fog.known:
            take_loot(world, hero, entity)
