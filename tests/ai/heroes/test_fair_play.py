"""The bot uses only what the party knows: twins that differ in what is unseen get the same choice."""

from random import Random

import pytest
from support.rooms import caster, fighter, hero, monster, thing

from game import Game

PARTIES = {
    "d20": [caster(5, hp=30), fighter(3, hp=30, gear=["sword", "longbow", "fire-flask"])],
    "3d6": [
        hero(scores={"attack": 13, "defend": 12, "move": 6}, gear=["sword", "scroll-of-fireball", "ring-of-fire"]),
        hero("Ash", scores={"attack": 12, "defend": 12, "move": 6}, gear=["bow", "wand-of-frost"]),
    ],
}
SEEN = [monster(kind=kind) for kind in ("orc", "ogre", "zombie", "goblin-archer", "cultist")]
UNSEEN = [
    monster(kind="troll", invisible=True, asleep=True),
    monster(kind="rat", invisible=True, asleep=True),
    thing("trap", dc=40),
]


def twins(rules, seed):
    """The same heroes and the same foes in sight. What is unseen, in the room and behind the door, differs."""
    pick = Random(seed)
    floor = pick.sample([(x, y) for x in range(1, 9) for y in range(1, 6)], 9)
    seen = {mark: pick.choice(SEEN) for mark in "abc"}
    for spots, beyond in ((floor[5:7], "dragon"), (floor[7:], "rat")):
        rows = [list(row) for row in ["#" * 13, *["#........#..#"] * 5, "#" * 13]]
        for mark, (x, y) in zip("12abcuv+w", [*floor[:5], *spots, (9, 3), (11, 5)], strict=True):
            rows[y][x] = mark
        unseen = {"u": pick.choice(UNSEEN), "v": pick.choice(UNSEEN), "w": monster(kind=beyond, asleep=True)}
        yield "\n".join(map("".join, rows)), seen | unseen


def in_plain_terms(table, action):
    """Ids differ between the twins, so creatures and items are told by their squares and their kinds."""
    target, item = getattr(action, "target", None), getattr(action, "item", None)
    if target:
        action = action.but(target=table.world.creatures[target].square)
    return action.but(item=table[1].item(item).gear) if item else action


@pytest.mark.parametrize("rules", PARTIES)
@pytest.mark.parametrize("seed", range(12))
def test_what_is_unseen_changes_no_choice(room, rules, seed):
    party = PARTIES[rules][:: -1 if seed % 3 == 0 else 1]
    tables = [room(drawing, party, rules=rules, **legend) for drawing, legend in twins(rules, seed)]
    assert all(table.world.fighting for table in tables)
    first, second = (in_plain_terms(table, table.choice()) for table in tables)
    assert first == second


@pytest.mark.parametrize("rules", PARTIES)
@pytest.mark.parametrize("seed", range(3))
def test_weighing_leaves_no_trace_in_the_game(rules, seed):
    drawing, legend = next(twins(rules, seed))
    game = Game.drawn(drawing, legend, PARTIES[rules], rules, seed)
    for _ in range(10):
        if game.outcome:
            break
        before, action = game.digest(), game.suggest()
        assert (game.suggest(), game.digest()) == (action, before)
        game.perform(action)


@pytest.mark.parametrize("way_up", [1, -1])
def test_a_blast_is_placed_without_regard_to_an_invisible_sleeper(room, way_up):
    rows = ["###########", "#.........#", "#......uu.#", "#1.....ab.#", "#.........#", "#.........#", "###########"]
    drawing = "\n".join(rows[::way_up])
    tables = [room(drawing, [caster(3, hp=30)], a=SEEN[0], b=SEEN[0], u=unseen) for unseen in UNSEEN]
    choices = [table.choice() for table in tables]
    assert choices[0].spell == "fireball" and choices == [choices[0]] * len(UNSEEN)
