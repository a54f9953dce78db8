"""Heroes and helpers for watching monsters under either ruleset."""

import pytest

from game import EndTurn, narrate
from game.core.grid import distance
from game.engine.messages.events import Resolved
from game.engine.systems import loop
from tests.support.rooms import Table

either_rules = pytest.mark.parametrize("rules", ["d20", "3d6"])
NAMES = ("Ada", "Bo", "Cy", "Di")


def sturdy(rules, **table):
    """Too tough to fall while a test lasts, and easy enough to hit."""
    if rules == "d20":
        return {"classes": {"fighter": 1}, "hp": 500, "gear": ["sword"], **table}
    return {"scores": {"attack": 100, "defend": 6, "move": 5}, "gear": ["sword"], **table}


class Room(Table):
    """Fills each numbered square with a sturdy hero, and keeps all that happens."""

    def __init__(self, drawing, rules, heroes=None, **options):
        heroes = heroes or [sturdy(rules) for digit in "1234" if digit in drawing]
        super().__init__(
            drawing, [{"name": name, **one} for name, one in zip(NAMES, heroes, strict=False)], rules, **options
        )
        self.history = list(self.events)

    def do(self, *actions):
        self.history += super().do(*actions)
        return self.events

    def wait(self, rounds=1):
        until = self.world.progress.seconds + 6 * rounds
        while self.world.progress.seconds < until and not self.game.outcome:
            self.do(EndTurn())
        return self

    def wait_for(self, done, rounds=6):
        until = self.world.progress.seconds + 6 * rounds
        while not done():
            assert self.world.progress.seconds < until and not self.game.outcome, "\n".join(self.story())
            self.do(EndTurn())
        return self

    def arrange(self, change):
        """Changes the world behind the players' backs, and lets everyone look again."""
        with self.world as world:
            change(world)
            world.board.stale = True
            self.history += loop.run(world)
        return self

    def put(self, key, square):
        def move(world):
            world.board.lift(self[key])
            world.board.put(self[key], square)

        return self.arrange(move)

    def weaken(self, key, vigour):
        def harm(world):
            while world.rules.health.vigour(self[key]) > vigour:
                world.rules.health.harm(world, self[key], 1, None)
            world.rules.health.settle(world)

        return self.arrange(harm)

    def rolls_by(self, key):
        return [event for event in self.history if isinstance(event, Resolved) and event.plan.actor == self[key].id]

    def victims_of(self, key):
        return [event.plan.target for event in self.rolls_by(key) if event.plan.damage and not event.plan.helps]

    def gap(self, one, other):
        return distance(self[one].square, self[other].square)

    def story(self):
        return [line.text for event in self.history if (line := narrate(event, self.game.name))]

    def told(self, words):
        return any(words in line for line in self.story())
