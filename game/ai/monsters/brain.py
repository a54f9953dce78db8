"""The monsters' brain. A monster declares an intent, and on its turn acts on it. The party's allies choose freely."""

from mypy_extensions import mypyc_attr

from game.ai.monsters.acting import act
from game.ai.monsters.choosing import think
from game.ai.monsters.declaring import declare
from game.ai.monsters.great_blows import lower_its_head
from game.ai.monsters.hazards import clear_of_harm
from game.ai.monsters.perceiving import behaviour_now, situation_of
from game.ai.monsters.retorts import harm_chosen
from game.ai.monsters.strolling import next_step, pastime
from game.ai.simple import END_TURN
from game.core.grid import Square
from game.core.plans import Plan
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action


@mypyc_attr(allow_interpreted_subclasses=True)
class MonsterBrain:
    def declare(self, world: World, monster: Creature, may_signal: bool) -> None:
        if monster.mind and not monster.mind.inert:
            declare(world, monster, monster.mind, may_signal)
            if may_signal and behaviour_now(world, monster, monster.mind).wind_up:
                lower_its_head(situation_of(world, monster, monster.mind))

    def decide(self, world: World, creature: Creature) -> Action:
        mind = creature.mind
        if mind is None or mind.inert:
            return END_TURN
        situation = situation_of(world, creature, mind)
        return (act(situation) if creature.hostile else clear_of_harm(situation, think(situation))).action

    def stroll(self, world: World, creature: Creature) -> Square | None:
        return next_step(world, creature, creature.mind) if creature.mind else None

    def retort(self, world: World, monster: Creature, hero: Creature) -> Plan:
        if monster.mind is None:
            return world.rules.contests.plan_retort(world, monster, hero)
        return harm_chosen(world, monster, monster.mind, hero)

    def pastime(self, world: World, monster: Creature) -> str:
        mind = monster.mind
        if mind is None or mind.inert:
            return ""
        return pastime(monster, mind) if monster.hostile else "obey"
