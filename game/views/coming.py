"""The threat forecast, from where the acting hero stands or after a move."""

from contextlib import AbstractContextManager, nullcontext

from game.core.odds import Odds
from game.engine.ecs.world import World
from game.engine.forecast.quiet_round import quiet_round
from game.engine.forecast.threat import threat_to_party
from game.engine.messages.basic_actions import Move
from game.views.forecasts import forecast
from game.views.intents import intents_in
from game.views.records import Coming
from game.views.rehearsal import rehearsing


def threat_of(world: World, after: Move | None) -> dict[int, Odds]:
    with _having_moved(world, after):
        return threat_to_party(world).odds


def coming_of(world: World, after: Move | None) -> Coming:
    with _having_moved(world, after):
        quiet, threat = quiet_round(world), threat_to_party(world)
        hostile = [plan for plan in quiet.plans if plan.kind != "check" and not plan.helps]
        blows = {hero: tuple(forecast(world, plan) for plan in hostile if plan.target == hero) for hero in threat.odds}
        return Coming(intents_in(world, quiet), threat.odds, blows, threat.is_exact)


def _having_moved(world: World, move: Move | None) -> AbstractContextManager[None]:
    return nullcontext() if move is None else rehearsing(world, move)
