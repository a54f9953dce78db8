"""One headless fight."""

from dataclasses import dataclass

from game.ai.heroes import suggest
from game.ai.monsters import MonsterBrain
from game.ai.simple import SimpleBrain
from game.campaign.staging import Stage, set_stage
from game.engine import loop
from game.engine.components import State
from game.engine.dice import Dice
from game.engine.events import Resolved


@dataclass(frozen=True, slots=True)
class Run:
    outcome: str
    rounds: int
    attacks: int
    hero_deaths: int


def fight(stage: Stage, seed: str, bot: str) -> Run:
    simple = SimpleBrain()
    with set_stage(stage, simple if bot == "simple" else MonsterBrain(), Dice(seed)) as world:
        events = loop.run(world)
        while world.progress.outcome is None:
            events += loop.perform(world, simple.decide(world, world.actor) if bot == "simple" else suggest(world))
        attacks = sum(type(event) is Resolved and event.first and event.plan.kind == "attack" for event in events)
        deaths = sum(world.creatures[hero].body.state is State.DEAD for hero in world.party.heroes)
        return Run(world.progress.outcome, world.fight.round, attacks, deaths)
