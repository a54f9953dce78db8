"""Whatever the level, the bots choose only what is allowed, and come to an end."""

import random

import pytest
from support.rooms import draw, monster, thing
from support.shipped import CATALOG, load_ruleset, ready_parties

from game import Game
from game.ai.heroes.bot import HeroBot

WIDTH, HEIGHT = 14, 8
GROUND = "." * 34 + "#" * 12 + "~~_^^+KkGlPSBTTciC"


def cave(pick, rules):
    squares = [pick(GROUND) for _ in range(WIDTH * HEIGHT)]
    squares[:3] = squares[WIDTH : WIDTH + 3] = "..."
    for mark in "mmnz" + pick(["", ">"]) + "Gl":
        squares[pick(range(2 * WIDTH, len(squares)))] = mark
    squares[0] = "1"
    rows = ["#" + "".join(squares[y * WIDTH : (y + 1) * WIDTH]) + "#" for y in range(HEIGHT)]
    book = load_ruleset(rules).book
    kinds, gear = list(CATALOG.bestiary), [name for name, one in book.gear.items() if one.price or one.spell]
    return draw(
        "\n".join(["#" * (WIDTH + 2), *rows, "#" * (WIDTH + 2)]),
        pick(["lit", "dark"]),
        K=thing("door", locked=True, key="iron"),
        k=thing("key", key="iron"),
        G=thing("door", locked=True),
        l=thing("lever", target="G"),
        P=thing("chest", locked=True, dc=14, gold=90),
        S=thing("door", secret=True, dc=12),
        B=thing("boulder"),
        T=thing("trap", dc=pick([8, 18])),
        c=thing("chest", items=(pick(gear), pick(gear), pick(gear))),
        i=thing("item", item=pick(gear)),
        C=thing("camp"),
        m=monster(kind=pick(kinds[:14])),
        n=monster(kind=pick(kinds)),
        z=monster(kind=pick(kinds), asleep=True),
    )


@pytest.mark.parametrize("seed", [*range(10), 443])  # in the last, an archer out of reach overlooks the camp
def test_a_random_cave_is_played_to_an_end(seed):
    pick = random.Random(seed).choice
    rules = pick(["d20", "3d6"])
    level, bot = cave(pick, rules), HeroBot(pick(["simple", "tactical", "tactical"]))
    game = Game.start("cave", rules, seed, pick(ready_parties(rules)).id, atlas=lambda _: level)
    actions = []
    while True:
        with game.world as world:
            actions.append(bot.choose(world))
        if actions[-1] is None:
            break
        game.perform(actions[-1])
        assert len(actions) < 2500, actions[-6:]
