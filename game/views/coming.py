"""The threat forecast, from where the acting hero stands or after a move."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext

from game.core.odds import Odds
from game.engine.ecs.world import World
from game.engine.forecast.quiet_round import quiet_round
from game.engine.forecast.threat import Forecaster
from game.engine.messages.basic_actions import Move
from game.views.forecasts import forecast
from game.views.intents import intents_in
from game.views.records import Coming
from game.views.rehearsal import rehearsing


class Foreseeing:
    """A forecast that is worked out a step at a time, so that a frame need not wait for it."""

    def __init__(self, world: World, after: Move | None) -> None:
        with _having_moved(world, after):
            quiet, self._forecaster = quiet_round(world), Forecaster(world)
            plans = [plan for plan in quiet.plans if plan.kind != "check" and not plan.helps]
            self.intents = intents_in(world, quiet)
            self.blows = {
                hero.id: tuple(forecast(world, plan) for plan in plans if plan.target == hero.id)
                for hero in world.heroes
            }
        self._steps: Iterator[None] = self._forecaster.steps()

    def step(self) -> Coming | None:
        """It takes about a millisecond, and returns None until the work is done."""
        for _ in self._steps:
            return None
        return Coming(self.intents, self._forecaster.odds, self.blows, self._forecaster.is_exact)

    def finish(self) -> Coming:
        while (coming := self.step()) is None:
            pass
        return coming


def threat_of(world: World, after: Move | None) -> dict[int, Odds]:
    with _having_moved(world, after):
        forecaster = Forecaster(world)
    for _ in forecaster.steps():
        pass
    return forecaster.odds


def _having_moved(world: World, move: Move | None) -> AbstractContextManager[None]:
    return nullcontext() if move is None else rehearsing(world, move)
