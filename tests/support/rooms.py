"""Small drawn rooms with scripted dice, so that a test reads like an example of play.

    table = Table('''
        #####
        #1.o#
        #####''', [fighter()], o=monster(weight=200, ac=12), dice=[20, 1])
    table.rolls(14, 5).do(Attack(table["o"].id))

It is `Game.drawn` and `script_dice`, with handles on the engine's creatures, and monsters whose brain may be replaced.
"""

from dataclasses import replace

from support.shipped import CATALOG

from game import EndTurn, Game, narrate
from game.ai.monsters.brain import MonsterBrain
from game.content.plain_data import plain_table
from game.engine.ecs.components.common import Identity
from game.maps.drawn.rooms import read_room
from game.session.origin import drawn_origin


class Statues(MonsterBrain):
    """Monsters that notice, but do nothing."""

    def decide(self, world, creature):
        return EndTurn()

    def stroll(self, world, creature):
        return None


def monster(**properties):
    return properties


def thing(fixture, **properties):
    """A `target` may be a letter of the drawing."""
    return {"class": fixture, **properties}


def hero(name="Brann", **table):
    return {"name": name, **table}


def fighter(level=1, **table):
    return hero(**{"classes": {"fighter": level}, "gear": ["sword"], "hp": 12, **table})


def thief(level=1, **table):
    return hero(**{"name": "Wren", "classes": {"thief": level}, "gear": ["shortsword"], "hp": 12, **table})


def caster(level=1, **table):
    return hero(**{"name": "Orrin", "classes": {"spellcaster": level}, "hp": 12, **table})


def draw(drawing, light="lit", **legend):
    """The Level alone, for a test's own atlas. An exit's `to` is a name in that atlas, and not a file."""
    entries = plain_table(legend)
    leads_to = {mark: entry.pop("to") for mark, entry in entries.items() if "to" in entry}
    level, rows = read_room(drawing, entries, light, CATALOG).level, drawing.split()
    objects = (replace(one, to=leads_to.get(rows[one.square[1]][one.square[0]], "")) for one in level.objects)
    return replace(level, objects=tuple(objects))


class Table:
    def __init__(
        self, drawing, heroes, rules="d20", dice=(), seed=0, light="lit", brain=None, catalog=CATALOG, **legend
    ):
        if brain is None:
            self.game = Game.drawn(drawing, legend, heroes, rules, seed, light=light, dice=dice, catalog=catalog)
        else:
            origin = drawn_origin(drawing, legend, catalog, heroes, rules, seed, light=light, dice=tuple(dice))
            self.game = Game.from_origin(origin, catalog, brain=brain)
        self.events = self.game.opening
        marks = [(mark, (x, y)) for y, row in enumerate(drawing.split()) for x, mark in enumerate(row)]
        self.squares = dict(reversed(marks))  # where each is first found
        with self.world as world:
            self._named = {number: world.creatures[one] for number, one in enumerate(world.party.heroes, 1)}
            self._named |= {mark: self._drawn_on(world, square) for mark, square in self.squares.items()}

    @staticmethod
    def _drawn_on(world, square):
        """A monster may have moved already."""
        ids = {placed.id for placed in world.level.objects if placed.square == square}
        creatures = (one for one in world.creatures.values() if one.identity.map_id in ids)
        things = (world.get(entity, Identity) for entity in world.board.things_at.get(square, ()))
        return next(creatures, None) or next(things, None)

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
        self.game.script_dice(*self.game.scripted_dice, *faces)
        return self

    def do(self, *actions):
        self.events = [event for action in actions for event in self.game.perform(action)]
        return self.events

    def all(self, kind):
        """The events of one kind from the last thing done."""
        return [event for event in self.events if isinstance(event, kind)]

    def log(self):
        return [line.text for event in self.events if (line := narrate(event, self.game.name))]
