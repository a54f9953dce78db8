"""A hero beside one of a town's people."""

from support.rooms import Table, fighter, thing

from game.defs.level import Service

STREET = """
    #######
    #.1p..#
    #.2...#
    #.34..#
    #######"""


def beside(service, *heroes, rules="d20", **person):
    """The person is `table["p"]`."""
    someone = thing("person", name="Odo", service=service and Service(service), **person)
    return Table(STREET, heroes or [fighter(gold=100)], rules, p=someone)


def on_offer(table, by=None):
    return {choice.label: choice for choice in table.game.choices(by) if choice.group == "town"}
