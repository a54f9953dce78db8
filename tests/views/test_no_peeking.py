"""Whatever the party doesn't know is changed at random, and no advice may change with it."""

import random
from dataclasses import replace

import pytest
from support.rooms import Table, caster, monster, thing

from game import Cast, Move
from game.core.grid import Grid
from game.engine.combat.statuses import vanish
from game.engine.ecs.components.creatures import Condition, Status
from game.engine.ecs.components.things import Thing
from game.engine.senses.perception import party_knows_of
from game.views.destinations import destinations

WIDTH, HEIGHT = 17, 11
LEGEND = {
    "o": monster(kind="orc"),
    "z": monster(kind="ogre", behaviour="sleeper"),
    "i": monster(kind="orc"),
    "t": thing("trap", dc=30),
    "c": thing("chest", gold=5),
    "s": thing("door", secret=True, dc=30),
    "l": thing("light", radius=2),
}
HEROES = {"d20": caster(3, hp=200, gear=["torch", "sling"]), "3d6": {"name": "Ash", "gear": ["pack", "dart"]}}


def cavern(chance):
    squares = [
        [chance.choices(".#~_^+tcsl", (60, 22, 3, 2, 1, 2, 3, 2, 2, 1))[0] for _ in range(WIDTH)] for _ in range(HEIGHT)
    ]
    for char, (x, y) in zip("1ozi>", ((1, 1), (12, 3), (8, 8), (5, 3), (16, 10)), strict=True):
        squares[y][x] = char
    squares[1][2] = squares[2][1] = squares[2][2] = "."
    return "\n".join(["#" * (WIDTH + 2), *(f"#{''.join(row)}#" for row in squares), "#" * (WIDTH + 2)])


def advice(game, squares):
    view = game.view()
    found = {"explore": game.explore(), "reach": game.reach(), "places": destinations(view, (0, 0))}
    for square in squares:
        meant = game.obvious(square)
        found["click", square] = (
            meant,
            [game.preview(one, meant[0] if index else None) for index, one in enumerate(meant)],
        )
        found["walk", square] = game.preview(Move(square))
        blast = game.preview(Cast("fireball", square=square))
        assert view.known.issuperset(blast.area)
        found["blast", square] = None if square in view.known else blast
    return found


def change_the_unknown(game, chance):
    with game.world as world:
        rows = [list(row) for row in world.level.rows]
        for entity, hidden in world.every(Thing):
            if hidden.concealed or not hidden.seen:
                x, y = world.square_of(entity)
                rows[y][x] = "#" if hidden.concealed and hidden.blocks else rows[y][x]
                world.remove_thing(entity)
        for y in range(1, HEIGHT + 1):
            for x in range(1, WIDTH + 1):
                if (x, y) not in world.fog.known:
                    rows[y][x] = chance.choice("..#~_")
        world.level = replace(world.level, rows=tuple(map("".join, rows)))
        world.grid = Grid(world.level.rows, ())
        for creature in list(world.board.occupant.values()):
            remembered = creature.mind and creature.mind.met and creature.mind.asleep
            if not (remembered or party_knows_of(world, creature)):
                vanish(world, creature, watched=False)


@pytest.mark.parametrize("rules", ["d20", "3d6"])
@pytest.mark.parametrize("seed", range(12))
def test_previews_paths_travel_and_exploring_use_only_what_is_known(rules, seed):
    chance = random.Random(seed)
    table = Table(cavern(chance), [HEROES[rules]], rules, seed=seed, light="dark", **LEGEND)
    table["i"].set_status(Condition.INVISIBLE, Status())
    table["i"].mind.inert = True
    game = table.game
    for _ in range(chance.randrange(25)):
        if not game.outcome:
            game.perform(game.explore() or game.suggest())
    squares = chance.sample([(x, y) for x in range(WIDTH + 2) for y in range(HEIGHT + 2)], 12)
    squares += chance.choices(sorted(game.view().known), k=12)
    before = advice(game, squares)
    change_the_unknown(game, chance)
    after = advice(game, squares)
    assert {key: (before[key], after[key]) for key in before if before[key] != after[key]} == {}
