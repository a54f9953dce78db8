"""Rooms with something on the floor."""

from support.rooms import Statues, Table, hero

from game import Use
from game.engine.systems.loop import run

FLASK = "oil-flask"


def bearer(rules="d20", **table):
    """A sturdy hero with a flame, a flask of oil and something to shoot."""
    if rules == "d20":
        return hero(**{"classes": {"fighter": 1}, "gear": ["longbow", "torch", FLASK], "hp": 60, **table})
    return hero(**{"scores": {"attack": 14, "defend": 13, "move": 9}, "gear": ["bow", "pack", FLASK], **table})


def room(drawing, heroes=None, rules="d20", **more):
    """Its monsters do nothing."""
    return Table(drawing, heroes or [bearer(rules)], rules, brain=Statues(), **more)


def lying(table, surface):
    """Where the party last saw it."""
    return {square for square, found in table.game.view().surfaces.items() if found == surface}


def throw_oil(table, square):
    flask = next(item for item in table[1].pack.items if item.gear == FLASK)
    return Use(flask.id, square=square)


def happen(table, deed, *arguments):
    with table.world as world:
        deed(world, *arguments, None)
        table.events = run(world)
