"""Setting fire to the ground with a torch, or with flint and steel."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.core.errors import GameError
from game.core.grid import Square, around
from game.core.plans import FIRE
from game.defs.families import GROUND
from game.engine.actions.checks import require_action, spend_action
from game.engine.combat.statuses import give_away
from game.engine.ecs.ability import Ability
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
    """Light oil, grass, a web, gas or a barrel: on the next square, or within 3 with a torch or a lantern."""

    square: Square | None = None


def _reach(world: World, hero: Creature) -> int:
    """Anyone can strike a spark, so that no party is without fire."""
    gear = world.rules.book.gear
    return TOSS if any(gear[item.gear].light and item.identified for item in hero.pack.items) else 1


def _would_catch(world: World, actor: Creature) -> list[Square]:
    reach = _reach(world, actor)
    near = (one for one in around(actor.square, reach) if world.grid.holds(one) and world.knows(actor, one))
    return [one for one in near if _is_fuel(world, one) and clear_shot(world, one, actor.square)]


def _is_fuel(world: World, square: Square) -> bool:
    ground = world.ground
    holds_anything = ground.lying_at(square) or square in ground.air or square in world.board.barriers
    return bool(holds_anything) and not consequences(world, [square], FIRE).is_nothing


class IgniteHandler(Handler[Ignite]):
    def check(self, world: World, actor: Creature, action: Ignite) -> None:
        require_action(world, actor)
        square = action.square
        if square is None or square not in around(actor.square, TOSS) or not world.grid.holds(square):
            raise GameError(f"Choose a square within {TOSS}.")
        if square not in around(actor.square, _reach(world, actor)):
            raise GameError(f"With no torch or lantern, {actor.name} can light only the next square.")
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

    def abilities(self, world: World, actor: Creature) -> Sequence[Ability]:
        return [Ability(Ignite(), (GROUND,), (), "square", _reach(world, actor))]

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if may_stir(world) and (squares := _would_catch(world, actor)):
            text = f"Light something that burns: on the next square, or up to {TOSS} away with a torch or a lantern."
            yield Choice(Ignite(), "Set alight", "thing", "element/fire", text, aim=Aim.SQUARE, squares=tuple(squares))
