import pytest
from support.rooms import Statues, Table

from game.ai.heroes.bot import HeroBot


class Botted(Table):
    """A drawn room whose party a bot plays. The first hero wins initiative, and monsters stand still."""

    def __init__(self, drawing, heroes, style="tactical", **options):
        options.setdefault("brain", Statues())
        super().__init__(drawing, heroes, **options)
        self.bot = HeroBot(style)
        if self.world.fighting:
            with self.world as world:
                world.turns.give_turn(world, world.turns.order.index(self[1].id))
            with self.world as world:
                world.rules.turns.begin_turn(world, self[1])

    def choice(self):
        with self.world as world:
            return self.bot.choose(world)

    def turn(self):
        """Plays the acting hero's turn, and returns its actions."""
        moment, actions = (self.world.actor, self.world.fight.round), []
        while self.world.fighting and moment == (self.world.actor, self.world.fight.round):
            actions.append(self.choice())
            self.do(actions[-1])
        return actions

    def play(self, most=600):
        """Until the game ends or the bot gives up. Returns every action."""
        actions = []
        while action := self.choice():
            actions.append(action)
            self.do(action)
            assert len(actions) < most, actions[-6:]
        return actions

    def hurt(self, key, amount):
        with self.world as world:
            world.rules.health.harm(world, self[key], amount, None)
        return self


@pytest.fixture
def room():
    return Botted
