"""A fight under either ruleset in which the heroes go first, and the monsters do only what they are told."""

import pytest

from game import EndTurn, Hurt, Stunt
from tests.support.d20 import Script
from tests.support.rooms import Table

either_rules = pytest.mark.parametrize("rules", ["d20", "3d6"])

# Each of these can shove 400 lb.
BOTH = {"d20": {"classes": {"fighter": 1}, "hp": 30}, "3d6": {"scores": {"move": 9}}}
FIRST = {"d20": (20, 2, 1), "3d6": (6, 5, 1)}
WINNING = {"d20": (20,), "3d6": (6, 6, 6, 1, 1, 1)}


class Brawl(Table):
    """Brann, and Wren to hold the round open after his turn."""

    def __init__(self, drawing, rules, hero=None, **options):
        self.rules, self.brain = rules, Script()
        heroes = [{**(hero or BOTH[rules]), "name": "Brann"}, {**BOTH[rules], "name": "Wren"}]
        if rules == "3d6":
            heroes[0]["scores"] = {**heroes[0]["scores"], "move": 10}
        super().__init__(drawing, heroes, rules, FIRST[rules], brain=self.brain, **options)
        assert self.game.view().actor == self[1].id

    def stunt(self, name, key="m"):
        return Stunt(name, self[key].id)

    def chance(self, name):
        return self.game.preview(self.stunt(name)).forecasts[0].odds.hit

    def wins(self, action, *then):
        """`then` are the D20 rules' further dice. The 3d6 rules have none."""
        opposed = self.rules == "3d6" and action.target in self.world.creatures
        self.game.script_dice(*((20, *then) if self.rules == "d20" else WINNING["3d6"][: 6 if opposed else 3]))
        self.do(action)
        return self

    def next_hero(self):
        if self.game.view().actor == self[1].id:
            self.do(EndTurn())
        return self

    def next_round(self):
        number = self.game.view().round
        while self.game.view().round == number:
            self.do(EndTurn())
        return self

    def harm_to(self, key):
        return sum(one.amount for one in self.all(Hurt) if one.creature == self[key].id)
