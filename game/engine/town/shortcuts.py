"""From one level's shortcut to another's."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.errors import GameError
from game.defs.level import Fixture
from game.engine.actions.checks import is_near, require_peace
from game.engine.ecs.components.game import Place
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice


@dataclass(frozen=True, slots=True)
class TakeShortcut(Action):
    """`option` numbers the party's shortcuts from 0, in the order that it found them."""

    option: str = ""


def destinations(world: World) -> dict[str, Place]:
    known = enumerate(world.party.shortcuts)
    return {str(index): place for index, place in known if place.source != world.level.source}


class ShortcutHandler(Handler[TakeShortcut]):
    def check(self, world: World, actor: Creature, action: TakeShortcut) -> None:
        require_peace(world)
        if not is_near(world, actor, Fixture.SHORTCUT):
            raise GameError("The party must be at a shortcut.")
        if action.option not in destinations(world):
            raise GameError("A shortcut leads only to another on a level where the party has been.")

    def run(self, world: World, actor: Creature, action: TakeShortcut) -> None:
        world.departure = destinations(world)[action.option]

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if len(world.party.shortcuts) > 1 and not world.fighting and is_near(world, actor, Fixture.SHORTCUT):
            for option, place in destinations(world).items():
                yield Choice(TakeShortcut(option), place.name, "town", "thing/shortcut", family="shortcut")
