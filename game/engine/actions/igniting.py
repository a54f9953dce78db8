"""Setting fire to the ground with a torch."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.errors import GameError
from game.core.grid import Square, around
from game.core.plans import FIRE
from game.engine.actions.checks import require_action, spend_action
from game.engine.combat.statuses import give_away
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.world import World
from game.engine.ground.changes import bring_about
from game.engine.ground.consequences import consequences, may_stir
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice
from game.engine.messages.events import Noted
from game.engine.senses.perception import clear_shot

TOSS = 3  # ★ squares that a burning scrap can be tossed


@dataclass(frozen=True, slots=True)
class Ignite(Action):
    """Toss a flame from a torch or a lantern onto a square within 3, to light oil, grass, a web, gas or a barrel."""

    square: Square | None = None


def _has_flame(world: World, hero: Creature) -> bool:
    gear = world.rules.book.gear
    return any(gear[item.gear].light and item.identified for item in hero.pack.items)


def _would_catch(world: World, actor: Creature) -> list[Square]:
    near = (one for one in around(actor.square, TOSS) if world.grid.holds(one) and world.knows(actor, one))
    return [one for one in near if _is_fuel(world, one) and clear_shot(world, one, actor.square)]


def _is_fuel(world: World, square: Square) -> bool:
    ground = world.ground
    holds_anything = ground.lying_at(square) or square in ground.air or square in world.board.barriers
    return bool(holds_anything) and not consequences(world, [square], FIRE).is_nothing


class IgniteHandler(Handler[Ignite]):
    def check(self, world: World, actor: Creature, action: Ignite) -> None:
        require_action(world, actor)
        if not _has_flame(world, actor):
            raise GameError(f"{actor.name} carries no torch or lantern.")
        square = action.square
        if square is None or square not in around(actor.square, TOSS) or not world.grid.holds(square):
            raise GameError(f"Choose a square within {TOSS}.")
        if not world.knows(actor, square) or not clear_shot(world, square, actor.square):
            raise GameError("There is no clear line to that square.")
        if not _is_fuel(world, square):
            raise GameError("Nothing there would catch.")

    def upshot(self, world: World, actor: Creature, action: Ignite) -> Upshot | None:
        return consequences(world, [action.square or actor.square], FIRE)

    def run(self, world: World, actor: Creature, action: Ignite) -> None:
        upshot = self.upshot(world, actor, action)
        world.events.append(Noted("ignites", actor.id))
        spend_action(world, actor, seconds=1)
        bring_about(world, upshot, actor)
        give_away(world, actor)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if may_stir(world) and _has_flame(world, actor) and (squares := _would_catch(world, actor)):
            text = f"Toss a flame up to {TOSS} squares, onto something that burns."
            yield Choice(Ignite(), "Set alight", "thing", "element/fire", text, aim=Aim.SQUARE, squares=tuple(squares))
