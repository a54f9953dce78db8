"""The Hide action. `combat/hiding.py` says how long it holds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.core.clock import ROUND_SECONDS
from game.core.errors import GameError
from game.core.grid import distance
from game.core.odds import exact_odds
from game.core.plans import Plan, Task
from game.engine.actions.checks import creature_at_hand, require_task
from game.engine.actions.skills import Skill
from game.engine.combat.hiding import has_open_view, plan_search
from game.engine.combat.intents import is_intent_on_another
from game.engine.combat.rolling import resolve
from game.engine.combat.statuses import add_status, end_status
from game.engine.ecs.components.creatures import Condition, Status
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice
from game.engine.senses.perception import party_knows_of, sees_square
from game.engine.space.concealment import concealment

_TEXT = (
    "Part of moving. In the open, slip into one foe's blind spot. Cover, smoke and darkness hide you from all,"
    " until they search you out. Attacking ends it."
)


@dataclass(frozen=True, slots=True)
class Hide(Action):
    """Hide from each foe that you are concealed from, and from one that has an open view: `target`, or the nearest."""

    target: int | None = None


def watchers_of(world: World, hider: Creature) -> list[Creature]:
    """The known foes that see its square or are hunting it, nearest first. Nobody hides from one that sees auras."""
    here = hider.square
    found = [
        foe
        for foe in world.foes_of(hider)
        if foe.mind and not foe.mind.inert and foe.hostile and party_knows_of(world, foe)
        if (foe.mind.alert or sees_square(world, foe, here)) and not world.rules.living.senses(foe).auras
    ]
    return sorted(found, key=lambda foe: (distance(foe.square, here), foe.id))


class HideHandler(Skill[Hide]):
    task = Task.HIDE
    move = "hide"

    def check(self, world: World, actor: Creature, action: Hide) -> None:
        require_task(world, self.task)
        if world.fighting and actor.turn.tried_hiding:
            raise GameError(f"{actor.name} has tried once this turn.")
        if world.fighting and actor.turn.points < 1:
            raise GameError(f"Hiding is part of moving, and {actor.name} has no movement left.")
        if action.target is not None:
            foe = creature_at_hand(world, actor, action.target)
            if foe not in watchers_of(world, actor):
                sees_auras = foe.hostile and world.rules.living.senses(foe).auras
                raise GameError(f"{foe.name} sees the hidden." if sees_auras else f"{foe.name} isn't watching.")

    def plans(self, world: World, actor: Creature, action: Hide) -> Sequence[Plan]:
        """The named foe's comes first."""
        watchers = sorted(watchers_of(world, actor), key=lambda foe: foe.id != action.target)
        in_the_open = [foe for foe in watchers if has_open_view(world, foe, actor)]
        foes = [foe for foe in watchers if foe not in in_the_open[1:]]
        plans = [self._plan(world, actor, action, world.rules.living.awareness(foe), foe.id) for foe in foes]
        if not plans:
            return ()
        notes = [_prospect(world, actor, foes[0])]
        if in_the_open and world.fighting and not actor.turn.acted:
            notes.append(f"If it fails, an attack on {in_the_open[0].name} this round has disadvantage.")
        if others := in_the_open[1:]:
            notes.append(f"In plain view of {others[0].name if len(others) == 1 else f'{len(others)} others'}.")
        return [plans[0]._replace(notes=tuple(notes)), *plans[1:]]

    def run(self, world: World, actor: Creature, action: Hide) -> None:
        results = resolve(world, self.plans(world, actor, action))
        fooled = [result.plan.target or 0 for result in results if result.success]
        wise = [foe.id for foe in watchers_of(world, actor) if foe.id not in fooled]
        if fooled or not wise:
            add_status(world, actor, Condition.HIDDEN, Status(fooled=fooled, wise=wise))
        else:
            end_status(world, actor, Condition.HIDDEN)
        if not world.fighting:
            world.elapsed += 1
            return
        failed = (world.creatures[result.plan.target or 0] for result in results if not result.success)
        if not actor.turn.acted and (ready := [foe.id for foe in failed if has_open_view(world, foe, actor)]):
            add_status(world, actor, Condition.SPOTTED, Status(world.progress.seconds + ROUND_SECONDS, wise=ready))
        actor.turn.tried_hiding = True
        actor.turn.points -= 1

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if self.task in world.rules.contests.tasks:
            watchers = watchers_of(world, actor)
            must_pick = sum([has_open_view(world, foe, actor) for foe in watchers]) > 1
            aim, foes = (Aim.TARGET, tuple([foe.id for foe in watchers])) if must_pick else (Aim.NONE, ())
            cost = "1 move" if world.fighting else ""
            yield Choice(Hide(), "Hide", "skill", "icon/hide", _TEXT, cost, aim, foes)


def _prospect(world: World, hider: Creature, foe: Creature) -> str:
    """How long it would hold."""
    behind = concealment(world, hider, hider.square, foe)
    place = f"In {behind}" if behind else "In its blind spot"
    if not world.fighting:
        return f"{place}."
    if is_intent_on_another(foe, hider):
        return f"{place}. It is intent on someone else, so you stay hidden through its turn."
    if has_open_view(world, foe, hider):
        return f"{place}, until it finds you on its turn."
    chance = float(exact_odds(plan_search(world, foe, hider)).hit)
    return f"{place}. It will search on its turn, and miss you {chance:.0%} of the time."
