"""The hero bots. They use a player's actions, and only what the party knows."""

from game.ai.exploring import explore_step
from game.ai.simple import END_TURN, charge
from game.engine.actions import Action
from game.engine.errors import InputError, unknown
from game.engine.perception import known_foes
from game.engine.world import World

STYLES = ("simple", "tactical")


class HeroBot:
    """Plays the party. Make one for each game, as it keeps notes."""

    def __init__(self, style: str = "tactical") -> None:
        if style not in STYLES:
            raise InputError(unknown("bot", style, STYLES))
        self.style = style

    def choose(self, world: World) -> Action | None:
        """None when it can find nothing more to try."""
        if world.fighting:
            return charge(world, world.actor, [foe for foe in known_foes(world) if foe.up and foe.hostile])
        return explore_step(world)


def suggest(world: World) -> Action:
    return HeroBot().choose(world) or END_TURN


def danger(world: World) -> str:
    """Why a player should take over from the bot, if they should."""
    hurt = next((hero for hero in world.heroes if world.rules.vigour(hero) < 0.4), None)
    return f"{hurt.name} is badly hurt." if hurt else ""
