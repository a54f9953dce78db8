"""A table for the D20 rules' examples of play. Whatever is done at it must also be on offer as a button."""

from dataclasses import fields

import pytest
from support.rooms import Table, monster

from game import Attack, Cast, EndTurn, GameError, Resolved
from game.ai.monsters.brain import MonsterBrain
from game.engine.combat.statuses import pass_time
from game.engine.messages.descriptions import Aim

MINUTE, HOUR, DAY = 60, 3600, 86_400

MELEE = """
    ########
    #1o...>#
    #2.....#
    ########"""

HALL = """
    ############
    #1...o....>#
    #2.........#
    #..........#
    ############"""

QUIET = """
    ##########
    #12.....>#
    #........#
    ##########"""


class Script(MonsterBrain):
    """Monsters that do what they are told to, once, and otherwise nothing."""

    def __init__(self):
        self.orders = {}

    def decide(self, world, creature):
        waiting = None if world.fortune else self.orders.get(creature.id)  # a forecast mustn't use them up
        return waiting.pop(0) if waiting else EndTurn()

    def stroll(self, world, creature):
        return None

    def declare(self, world, monster, may_signal):
        """They keep their plans to themselves."""

    def pastime(self, world, monster):
        return "bide its time"


def orc(**properties):
    """10 HP, +1 to hit, 1D8, AC 12, Awareness 10."""
    return monster(**{"name": "Orc", "weight": 200, "ac": 12, "die": 8, **properties})


def ogre(**properties):
    """50 HP, +5 to hit, 5D6, AC 12, Awareness 10."""
    return monster(**{"name": "Ogre", "weight": 1000, "ac": 12, "die": 6, **properties})


class Play(Table):
    def __init__(self, drawing, *heroes, brain=None, **options):
        self.brain = brain or Script()
        super().__init__(drawing, heroes, brain=self.brain, **options)

    def do(self, *actions):
        events = []
        for index, action in enumerate(actions):
            if action not in actions[:index] and action != EndTurn():
                assert self.is_offered(action), f"no button gives {action}: {self.game.preview(action).why_not}"
            events += self.game.perform(action)
        assert not self.game.scripted_dice, f"these dice were never rolled: {self.game.scripted_dice}"
        self.events = events
        return events

    def is_offered(self, action):
        dials = {dial.name for dial in self.game.preview(action).dials}
        buttons = (choice for choice in self.game.choices(action.by) if not choice.why_not)
        return dials >= dict(action.dials).keys() and any(_gives(choice, action) for choice in buttons)

    def refuses(self, action, words):
        before = self.game.digest()
        assert words in self.game.preview(action).why_not
        with pytest.raises(GameError, match=words):
            self.game.perform(action)
        assert self.game.digest() == before

    def orders(self, key, *actions):
        self.brain.orders.setdefault(self[key].id, []).extend(actions)
        return self

    def attack(self, key, weapon="", **dials):
        self.do(Attack(self[key].id, weapon).dialled(**dials))
        return self.result

    def cast(self, spell, key=None, dials=None, **aim):
        return self.do(Cast(spell, self[key].id if key else None, **aim).dialled(**dials or {}))

    def end_round(self):
        number, events = self.view.round, []
        while self.view.round == number and not self.game.outcome:
            events += self.game.perform(EndTurn())
        assert not self.game.scripted_dice, f"these dice were never rolled: {self.game.scripted_dice}"
        self.events = events

    def hurt(self, key, hp):
        self[key].sheet.hp = self[key].sheet.shown_hp = hp
        return self

    def lasts(self, seconds, is_on):
        """For a spell that the last action cast. The clock skips to six seconds short of the time."""
        if self.view.round:
            self.end_round()
        with self.world as world:
            pass_time(world, seconds - 12)
        held = is_on()
        self.end_round() if self.view.round else self.do(EndTurn())
        return held and not is_on()

    @property
    def view(self):
        return self.game.view()

    @property
    def result(self):
        return self.all(Resolved)[0]

    def gauge(self, key, name="HP"):
        return next(gauge.value for gauge in self.game.creature(self[key].id).gauges if gauge.name == name)

    def fact(self, key, name):
        return next(fact.value for fact in self.game.creature(self[key].id).facts if fact.name == name)

    def states(self, key):
        return {status.id for status in self.game.creature(self[key].id).statuses}

    def items(self, key):
        return {item.name: item.id for item in self.game.creature(self[key].id).items}

    def knows_of(self, key):
        return self[key].id in {creature.id for creature in self.view.creatures}


def fight(drawing, *heroes, **options):
    """A fight in which the first hero has won the initiative."""
    play = Play(drawing, *heroes, dice=[20] + [1] * len(heroes), **options)
    assert play.view.round == 1
    return play


def _gives(choice, action):
    if type(choice.action) is not type(action):
        return False
    blanks = {blank.field: [option.value for option in blank.options] for blank in choice.blanks}
    if choice.aim is Aim.TARGET and (action.target or choice.targets[0]) not in choice.targets:
        return False
    free = {"by", "dials", "via", {Aim.TARGET: "target", Aim.SQUARE: "square"}.get(choice.aim)}
    for name in {field.name for field in fields(action)} - free:
        wanted = getattr(action, name)
        if name in blanks:
            if wanted and blanks[name] and wanted not in blanks[name]:
                return False
        elif wanted not in (getattr(choice.action, name), ""):
            return False
    return True
