"""Initiative round the table, and a turn of six squares and one action."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.dice import Formula, fixed
from game.core.grid import Direction
from game.core.plans import Plan
from game.engine.combat.modifiers import move_with_traits
from game.engine.combat.rolling import resolve, roll_openly
from game.engine.ecs.components.creatures import MONSTERS, Condition, Status
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import believes, party_knows_of, sees_square
from game.rules.d20.effects import settle_spells
from game.rules.d20.living import D20Living
from game.rules.d20.pools import D20, INITIATIVE, by_standing_order, save

SPEED = 6
_PLAIN_INITIATIVE = Formula(D20, name="initiative")


class D20Turns:
    sharp_turns_cost: ClassVar[bool] = False
    bands: ClassVar[tuple[str, ...]] = ("Within this turn's move",)
    settles_at_once: ClassVar[bool] = False

    def __init__(self, living: D20Living) -> None:
        self.living = living

    def roll_initiative(self, world: World, fighters: Sequence[Creature]) -> list[int]:
        """The highest roll starts, the earlier seat winning a tie. Play then goes round the table."""
        rolls = {
            seat: roll_openly(world, one, Formula(by_standing_order(one.sheet, INITIATIVE), name="initiative")).total
            for seat, one in enumerate(fighters)
            if one.mind is None and one.up
        }
        monsters_seat = next(seat for seat, one in enumerate(fighters) if one.body.side == MONSTERS)
        rolls[monsters_seat] = roll_openly(world, None, _PLAIN_INITIATIVE, "monsters-initiative").total
        first = max(rolls, key=rolls.__getitem__)
        return [one.id for one in (*fighters[first:], *fighters[:first])]

    def seat(self, world: World, latecomer: Creature) -> int:
        sides = [world.creatures[entity].body.side for entity in world.turns.order]
        side = latecomer.body.side
        return len(sides) - sides[::-1].index(side) if side in sides else len(sides)

    def speed(self, creature: Creature) -> int:
        form = creature.form
        if form:
            speed = SPEED if form.move is None else form.move
        else:
            speed = SPEED if self.living.spare_load(creature) >= 0 else SPEED // 2
        return move_with_traits(creature, speed, least=1)

    def begin_turn(self, world: World, creature: Creature) -> None:
        stats = creature.stats
        if not stats.speed:
            stats.speed = self.speed(creature)
        # ★ Getting up takes its move.
        creature.turn.points = 0 if creature.statuses and Condition.PRONE in creature.statuses else stats.speed

    def recover(self, creature: Creature) -> None:
        creature.sheet.has_cast = False

    def step_cost(self, heading: Direction | None, direction: Direction) -> int:
        return 1

    def band(self, creature: Creature, points_left: int) -> int:
        return 0

    def band_names(self, creature: Creature) -> tuple[str, ...]:
        return self.bands

    def why_no_action(self, creature: Creature) -> str:
        return f"{creature.name} has acted this turn." if creature.turn.acted else ""

    def spend_action(self, creature: Creature) -> None:
        creature.turn.acted = True

    def nothing_left(self, creature: Creature) -> bool:
        return creature.turn.acted and creature.turn.points <= 0

    def end_turn(self, world: World, creature: Creature) -> None:
        """Nothing carries over to the next."""

    def end_round(self, world: World) -> None:
        for creature in world.creatures.values():
            creature.sheet.has_cast = False
            if not creature.statuses:
                continue
            settle_spells(world, creature)
            for name in (Condition.INVISIBLE, Condition.DECOY):
                if (illusion := creature.statuses.get(name)) and illusion.potency and creature.present:
                    _doubt(world, creature, illusion)

    def end_fight(self, world: World) -> None:
        for hero in world.heroes:
            hero.sheet.bandaged = False
        for creature in world.creatures.values():
            creature.sheet.has_cast = False


def _doubt(world: World, subject: Creature, illusion: Status) -> None:
    """Each round, each watcher may save to see through an illusion."""
    for watcher in world.foes_of(subject):
        if watcher.mind and watcher.mind.inert:
            continue
        if believes(world, watcher, illusion) and sees_square(world, watcher, subject.square):
            against = fixed("Spellcheck", illusion.potency)
            plan = Plan("check", "See through the illusion", watcher.id, None, save(watcher.sheet), against, False)
            if resolve(world, [plan])[0].success:
                illusion.wise.append(watcher.id)
                world.board.stale = True
            if not party_knows_of(world, watcher):
                world.events.pop()
