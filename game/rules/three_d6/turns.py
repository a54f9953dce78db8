"""Initiative by Move, and a turn paid for in movement points."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.dice import Formula, Handful, Modifier
from game.core.grid import Direction
from game.engine.combat.modifiers import move_with_traits
from game.engine.combat.rolling import roll_openly
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import party_knows_of
from game.rules.three_d6.sheet import MOVE, ThreeD6Sheet, halved

_TO_FIGHT = 2  # points to attack and defend, which no trait takes away
_ONE_DIE = (Handful(1, 6),)
_TIE_BREAK = Formula(_ONE_DIE, name="a tie in initiative")


class ThreeD6Turns:
    sharp_turns_cost: ClassVar[bool] = True
    bands: ClassVar[tuple[str, ...]] = ("Attack and defend", "Attack or defend, not both", "Neither")
    settles_at_once: ClassVar[bool] = True

    def roll_initiative(self, world: World, fighters: Sequence[Creature]) -> list[int]:
        """1d + Move. A tie goes to the higher Move, and then to a die."""
        for fighter in fighters:
            _roll_for(world, fighter)
        _break_ties(world, list(fighters))
        return [one.id for one in sorted(fighters, key=lambda one: one.sheet.initiative, reverse=True)]

    def seat(self, world: World, latecomer: Creature) -> int:
        _roll_for(world, latecomer)
        return sum(world.creatures[one].sheet.initiative >= latecomer.sheet.initiative for one in world.turns.order)

    def begin_turn(self, world: World, creature: Creature) -> None:
        creature.turn.points = move_with_traits(creature, creature.sheet.current[MOVE], _TO_FIGHT, halved)
        if creature.statuses and Condition.PRONE in creature.statuses:  # ★ getting up takes all but one point
            creature.turn.points = min(1, creature.turn.points)

    def recover(self, creature: Creature) -> None:
        """Nothing here is counted by the round."""

    def step_cost(self, heading: Direction | None, direction: Direction) -> int:
        """The landing square is free, so n steps cost n − 1. A turn of 90° or more costs 1 more."""
        if heading is None:
            return 0
        return 1 if heading[0] * direction[0] + heading[1] * direction[1] > 0 else 2

    def band(self, creature: Creature, points_left: int) -> int:
        return max(0, 2 - points_left)

    def band_names(self, creature: Creature) -> tuple[str, ...]:
        return ("Defend, with points to spare", "Defend", "Undefended") if creature.sheet.reloading else self.bands

    def why_no_action(self, creature: Creature) -> str:
        if creature.sheet.reloading:
            return f"{creature.name} is recovering from a slow attack, and may only move and defend."
        return "" if creature.turn.points >= 1 else f"{creature.name} has no movement point left to attack with."

    def spend_action(self, creature: Creature) -> None:
        creature.turn.points -= 1
        creature.turn.acted = True

    def nothing_left(self, creature: Creature) -> bool:
        """Attacking ends movement."""
        turn = creature.turn
        return turn.acted or (turn.points <= 0 and turn.heading is not None)

    def end_turn(self, world: World, creature: Creature) -> None:
        sheet: ThreeD6Sheet = creature.sheet
        sheet.guarding = creature.turn.points >= 1
        sheet.reloading = max(0, sheet.reloading - 1)

    def end_round(self, world: World) -> None:
        """Everything here happens turn by turn."""

    def end_fight(self, world: World) -> None:
        for creature in world.creatures.values():
            creature.sheet.guarding, creature.sheet.reloading = True, 0


def _roll(world: World, fighter: Creature, formula: Formula, phrase: str = "") -> int:
    """In secret, for a monster that the party doesn't know of."""
    if party_knows_of(world, fighter):
        return roll_openly(world, fighter, formula, phrase).total
    return world.dice.roll(formula).total


def _roll_for(world: World, fighter: Creature) -> None:
    move = fighter.sheet.current[MOVE]
    total = _roll(world, fighter, Formula(_ONE_DIE, (Modifier("Move", move),), "initiative"))
    fighter.sheet.initiative = (total, move, 0)


def _break_ties(world: World, fighters: list[Creature]) -> None:
    """The tied roll again until they differ. Each roll is a further digit of the tie-break."""
    while True:
        ranks = [one.sheet.initiative for one in fighters]
        tied = [one for one in fighters if ranks.count(one.sheet.initiative) > 1]
        if not tied:
            return
        for one in fighters:
            total, move, digits = one.sheet.initiative
            one.sheet.initiative = (
                total,
                move,
                digits * 7 + (_roll(world, one, _TIE_BREAK, "tie-break") if one in tied else 0),
            )
