"""A hit comes off the highest attribute, and the hurt drop out at once."""

from typing import ClassVar

from game.core.plans import PHYSICAL
from game.defs.weights import nearest
from game.engine.combat.damage import fall, rise
from game.engine.ecs.components.creatures import State
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import HealthState
from game.engine.ecs.world import World
from game.engine.effects.on_creatures import Mend
from game.engine.messages.events import Healed, Hurt, Noted
from game.rules.three_d6.sheet import ATTACK, DEFEND, HIT_FIRST, MOVE, USELESS, ThreeD6Sheet


class ThreeD6Health:
    defeat_kills: ClassVar[bool] = True

    def harm(self, world: World, target: Creature, amount: int, source: int | None, element: str = PHYSICAL) -> None:
        sheet: ThreeD6Sheet = target.sheet
        if amount <= 0:
            return
        attribute = sheet.highest
        before = sheet.current[attribute]
        sheet.current[attribute] = max(0, before - amount)
        world.events.append(Hurt(target.id, amount, attribute.title(), source, element, sheet.current[attribute]))
        if target.up and sheet.out:
            fall(world, target, dead=False)
        elif target.mind is None and attribute != MOVE and before > USELESS >= sheet.current[attribute]:
            world.events.append(Noted("in-danger", target.id, detail=attribute.title()))

    def heal(self, world: World, target: Creature, amount: int) -> None:
        """The amount goes to each attribute. The fallen count from the point at which they fell."""
        sheet: ThreeD6Sheet = target.sheet
        for attribute, full in sheet.full.items():
            lift = 0 if target.up or attribute == MOVE else max(0, USELESS - sheet.current[attribute])
            if gained := min(amount + lift, full - sheet.current[attribute]):
                sheet.current[attribute] += gained
                world.events.append(Healed(target.id, gained, attribute.title(), sheet.current[attribute]))
        if not target.up and not sheet.out:
            rise(world, target)

    def knock_out(self, world: World, target: Creature) -> None:
        current = target.sheet.current
        for attribute in (ATTACK, DEFEND):
            if current[attribute] > USELESS:
                world.events.append(Hurt(target.id, current[attribute] - USELESS, attribute.title(), left=USELESS))
                current[attribute] = USELESS
        fall(world, target, dead=False)

    def settle(self, world: World) -> None:
        """Nobody waits to fall. A shot that started no fight leaves time to reload."""
        if not world.fighting and not world.backlog.joiners:
            for hero in world.heroes:
                hero.sheet.reloading = 0

    def status_ended(self, creature: Creature, status: str) -> None:
        """No status changes a sheet."""

    def thresholds(self, target: Creature) -> tuple[int | None, int | None]:
        sheet: ThreeD6Sheet = target.sheet
        struck = sheet.highest
        other = {ATTACK: DEFEND, DEFEND: ATTACK}.get(struck)
        if other is None or sheet.current[other] > USELESS:
            return None, None
        return max(1, sheet.current[struck] - USELESS), None

    def fatal_blow(self, target: Creature) -> int | None:
        """A hit only ever puts a fighter out."""
        return None

    def vigour(self, creature: Creature) -> float:
        sheet: ThreeD6Sheet = creature.sheet
        return _margin(sheet.current) / _margin(sheet.full)

    def endurance(self, creature: Creature) -> tuple[int, int, int]:
        sheet: ThreeD6Sheet = creature.sheet
        now, left = sheet.current, _margin(sheet.current)
        # A high Move takes hits too, until it is no longer the highest.
        spare_move = max(0, now[MOVE] - USELESS - 1) if left else 0
        lost = sum(sheet.full.values()) - sum(now.values())
        return left + spare_move, min(left + spare_move, max(now.values()) - USELESS), lost

    def state_of(self, creature: Creature) -> HealthState:
        return tuple([creature.sheet.current[attribute] for attribute in HIT_FIRST])

    def set_state(self, creature: Creature, state: HealthState) -> None:
        creature.sheet.current.update(zip(HIT_FIRST, state, strict=True))

    def after_harm(self, creature: Creature, state: HealthState, amount: int) -> HealthState:
        struck = state.index(max(state))
        return (*state[:struck], max(0, state[struck] - amount), *state[struck + 1 :])

    def fate(self, creature: Creature) -> State:
        return State.DOWN if creature.sheet.out else State.UP

    def bearing(self, creature: Creature) -> HealthState:
        return creature.sheet.current[DEFEND], creature.sheet.current[MOVE]


class MendAttributes(Mend):
    def points(self, target: Creature, share: float) -> int:
        """Each point heals both Attack and Defend."""
        return max(1, nearest(share * _margin(target.sheet.full) / 2))


def _margin(scores: dict[str, int]) -> int:
    return max(0, scores[ATTACK] - USELESS) + max(0, scores[DEFEND] - USELESS)
