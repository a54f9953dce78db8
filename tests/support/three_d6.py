"""Heroes and foes for the 3d6 rules' tests."""

from support.rooms import Statues, Table, hero, monster

from game import Resolved


def warrior(attack=10, defend=10, move=5, gear=("sword",), **table):
    return hero(scores={"attack": attack, "defend": defend, "move": move}, gear=list(gear), **table)


def foe(attack=10, defend=10, move=1, damage=2, **properties):
    return monster(scores={"attack": attack, "defend": defend, "move": move}, damage=damage, **properties)


def fight(drawing, *heroes, dice=(6, 1), brain=None, **legend):
    """By default the hero wins initiative, and the foe `o` stands still, keeping its point to defend."""
    return Table(drawing, heroes, "3d6", dice, brain=brain or Statues(), **{"o": foe(), **legend})


def blow(table):
    return table.all(Resolved)[0]


def scores(creature):
    return tuple(creature.sheet.current[name] for name in ("attack", "defend", "move"))
