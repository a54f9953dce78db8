"""Hit points. Harm lands at once, but nobody falls until the round ends."""

from typing import ClassVar

from game.core.plans import PHYSICAL
from game.engine.combat.damage import fall, rise
from game.engine.combat.statuses import end_status
from game.engine.ecs.components.creatures import Condition, State
from game.engine.ecs.creature import DOWN, UP, Creature
from game.engine.ecs.ruleset import HealthState
from game.engine.ecs.world import World
from game.engine.messages.events import Healed, Hurt
from game.rules.d20.sheet import D20Sheet


class D20Health:
    defeat_kills: ClassVar[bool] = False

    def harm(self, world: World, target: Creature, amount: int, source: int | None, element: str = PHYSICAL) -> None:
        sheet: D20Sheet = target.sheet
        if amount <= 0:
            return
        sheet.hp = sheet.hp - amount if sheet.hp > amount else 0
        if sheet.own_hp is None and _is_mortal(target, amount, sheet.max_hp):
            sheet.doomed = True
        world.events.append(Hurt(target.id, amount, "HP", source, element, sheet.hp))

    def heal(self, world: World, target: Creature, amount: int) -> None:
        sheet: D20Sheet = target.sheet
        gained = 0 if sheet.doomed else min(amount, sheet.max_hp - sheet.hp)
        sheet.hp += gained
        world.events.append(Healed(target.id, gained, "HP", sheet.hp))
        if gained and target.body.state is DOWN:
            rise(world, target)

    def knock_out(self, world: World, target: Creature) -> None:
        sheet: D20Sheet = target.sheet
        end_status(world, target, Condition.POLYMORPHED)
        if sheet.hp:
            world.events.append(Hurt(target.id, sheet.hp, "HP"))
        sheet.hp = sheet.shown_hp = 0
        sheet.pools = dict.fromkeys(sheet.pools, 0)
        fall(world, target, dead=False)

    def settle(self, world: World) -> None:
        for creature in world.creatures.values():
            sheet: D20Sheet = creature.sheet
            if not sheet.hp and (creature.body.state is UP or ((sheet.doomed or sheet.own_hp) and creature.present)):
                if sheet.own_hp:
                    end_status(world, creature, Condition.POLYMORPHED)
                if sheet.hp == 0 and (sheet.doomed or creature.body.state is UP):
                    sheet.pools = dict.fromkeys(sheet.pools, 0)
                    fall(world, creature, dead=sheet.doomed)
            sheet.shown_hp = sheet.hp

    def status_ended(self, creature: Creature, status: str) -> None:
        sheet: D20Sheet = creature.sheet
        if status == Condition.POLYMORPHED and sheet.own_hp:
            (sheet.hp, sheet.max_hp), sheet.own_hp = sheet.own_hp, None
            sheet.shown_hp = sheet.hp

    def thresholds(self, target: Creature) -> tuple[int | None, int | None]:
        sheet: D20Sheet = target.sheet
        if sheet.own_hp:
            return None, None
        return max(1, sheet.hp), 1 if target.body.state is DOWN else sheet.max_hp + 1

    def fatal_blow(self, target: Creature) -> int | None:
        sheet: D20Sheet = target.sheet
        return None if sheet.own_hp else sheet.max_hp + 1

    def vigour(self, creature: Creature) -> float:
        sheet: D20Sheet = creature.sheet
        return sheet.hp / sheet.max_hp

    def endurance(self, creature: Creature) -> tuple[int, int, int]:
        sheet: D20Sheet = creature.sheet
        return sheet.hp, sheet.hp, 0 if sheet.doomed else sheet.max_hp - sheet.hp

    def state_of(self, creature: Creature) -> HealthState:
        sheet: D20Sheet = creature.sheet
        return (sheet.hp, sheet.max_hp, int(sheet.doomed), *(sheet.own_hp or ()))

    def set_state(self, creature: Creature, state: HealthState) -> None:
        sheet: D20Sheet = creature.sheet
        sheet.hp = sheet.shown_hp = state[0]
        sheet.max_hp, sheet.doomed = state[1], bool(state[2])
        sheet.own_hp = (state[3], state[4]) if len(state) > 3 else None

    def after_harm(self, creature: Creature, state: HealthState, amount: int) -> HealthState:
        hp, max_hp, in_own_shape = state[0], state[1], len(state) == 3
        doomed = amount > 0 and in_own_shape and _is_mortal(creature, amount, max_hp)
        return (max(0, hp - amount), max_hp, 1 if doomed else state[2], *state[3:])

    def fate(self, creature: Creature) -> State:
        sheet: D20Sheet = creature.sheet
        return State.DEAD if sheet.doomed else UP if sheet.hp or sheet.own_hp else DOWN

    def bearing(self, creature: Creature) -> HealthState:
        return ()


def _is_mortal(target: Creature, amount: int, max_hp: int) -> bool:
    return amount > max_hp or target.body.state is DOWN
