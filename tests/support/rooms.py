"""Small drawn rooms with scripted dice, so that a test reads like an example of play.

    table = Table('''
        #####
        #1.o#
        #####''', [fighter()], o=monster(weight=200, ac=12), dice=[20, 1])
    table.rolls(14, 5).do(Attack(table["o"].id))

1 to 4 are the heroes, # . ~ _ ^ * are terrain, + is a door and > an exit. Any letter is named in the legend.
"""

from collections import deque
from dataclasses import replace
from textwrap import dedent

from support.shipped import CATALOG, build_monster

from game import EndTurn, Game, narrate
from game.ai.monsters.brain import MonsterBrain
from game.content.rulesets import load_ruleset
from game.core.dice import Dice
from game.core.grid import Terrain
from game.defs.level import Fixture, Level, Lighting, MapObject
from game.engine.ecs.components.common import Identity
from game.engine.story.journey import Journey
from game.engine.systems import loop
from game.engine.systems.new_game import begin


class ScriptedDice(Dice):
    """Gives the scripted faces first, then seeded ones."""

    def __init__(self, faces=(), seed=0):
        super().__init__(seed)
        self.faces = deque(faces)

    def die(self, sides):
        if not self.faces:
            return super().die(sides)
        face = self.faces.popleft()
        assert 1 <= face <= sides, f"the script gave {face} for a D{sides}"
        return face


class Statues(MonsterBrain):
    """Monsters that notice, but do nothing."""

    def decide(self, world, creature):
        return EndTurn()

    def stroll(self, world, creature):
        return None


def monster(**properties):
    return MapObject(Fixture.MONSTER, (0, 0), monster=build_monster(properties))


def thing(fixture, **properties):
    """A lever's `target` may be a letter of the drawing."""
    return MapObject(fixture, (0, 0), **properties)


def hero(name="Brann", **table):
    return {"name": name, **table}


def fighter(level=1, **table):
    return hero(**{"classes": {"fighter": level}, "gear": ["sword"], "hp": 12, **table})


def thief(level=1, **table):
    return hero(**{"name": "Wren", "classes": {"thief": level}, "gear": ["shortsword"], "hp": 12, **table})


def caster(level=1, **table):
    return hero(**{"name": "Orrin", "classes": {"spellcaster": level}, "hp": 12, **table})


def draw(drawing, light="lit", **legend):
    """Returns the Level, and where each character of the drawing was first found."""
    legend = {"+": thing("door"), ">": thing("exit"), "1": thing("start"), **legend}
    rows = dedent(drawing).strip().splitlines()
    marks = [(char, (x, y)) for y, row in enumerate(rows) for x, char in enumerate(row) if char not in set(Terrain)]
    ids = {char: number for number, (char, _) in reversed(list(enumerate(marks, 1)))}
    objects = []
    for number, (char, square) in enumerate(marks, 1):
        here = legend.get(char, ()) if char.isdigit() else legend[char]
        for placed in here if isinstance(here, tuple) else (here,):
            objects.append(replace(placed, square=square, id=number, target=ids.get(placed.target, placed.target)))
    terrain = tuple("".join(char if char in set(Terrain) else "." for char in row) for row in rows)
    level = Level(terrain, tuple(objects), source="room", title="Room", light=Lighting(light))
    return level, dict(reversed(marks))


class Table:
    def __init__(
        self, drawing, heroes, rules="d20", dice=(), seed=0, light="lit", brain=None, catalog=CATALOG, **legend
    ):
        level, self.squares = draw(drawing, light, **legend)
        ruleset = load_ruleset(rules, catalog)
        self.dice = ScriptedDice((), seed)
        world = begin(
            level, ruleset, brain or MonsterBrain(), self.dice, [*map(ruleset.making.hero_entry.read, heroes)]
        )
        self.game = Game(Journey(world, seed))
        self.dice.faces.extend(dice)
        with world:
            for one in world.heroes:
                world.board.lift(one)
            self._named = {}
            for number, one in enumerate(world.heroes, 1):
                world.board.put(one, self.squares[str(number)])
                self._named[number] = one
            for char, square in self.squares.items():
                if not char.isdigit():
                    self._named[char] = world.board.occupant.get(square) or self._thing_on(world, square)
            self.events = loop.run(world)

    @staticmethod
    def _thing_on(world, square):
        return next((world.get(entity, Identity) for entity in world.board.things_at.get(square, ())), None)

    @property
    def world(self):
        return self.game.world

    def __getitem__(self, key):
        """A hero by number, or a monster or a thing by its letter. Each has an `id`."""
        return self._named[key]

    def thing_on(self, key):
        """The id of what the party takes to be on that letter's square, which may be a monster's disguise."""
        return next(one.id for one in self.game.view().things if one.square == self.squares[key])

    def rolls(self, *faces):
        self.dice.faces.extend(faces)
        return self

    def do(self, *actions):
        self.events = [event for action in actions for event in self.game.perform(action)]
        return self.events

    def all(self, kind):
        """The events of one kind from the last thing done."""
        return [event for event in self.events if isinstance(event, kind)]

    def log(self):
        return [line.text for event in self.events if (line := narrate(event, self.game.name))]
