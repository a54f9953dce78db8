from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from support.shipped import CATALOG, stock

from game import Game
from game.core.errors import InputError
from game.defs.level import Fixture, Level, MapObject
from game.maps.routes.route import Route

START = MapObject(Fixture.START, (0, 0), 1)
HALL = Level(("." * 30 + "#" + "." * 9,) * 20, (START,))


def of_class(level, fixture):
    return [entry for entry in level.objects if entry.fixture == fixture]


@pytest.mark.parametrize(
    ("depth", "boss"), [(1, (380, 14, 10)), (4, (980, 14, 8)), (7, (1200, 13, 12)), (8, (6400, 16, 6))]
)
def test_a_hall_gets_its_depths_boss_and_treasure_away_from_the_start(depth, boss):
    level = stock(HALL, depth, 1)
    heaviest = max((entry.monster for entry in of_class(level, "monster")), key=lambda monster: monster.weight)
    assert (heaviest.weight, heaviest.ac, heaviest.die) == boss
    assert [chest.hoard for chest in of_class(level, "chest")].count("notable") == 1
    assert all(max(entry.square) > 7 and entry.square[0] < 30 for entry in level.objects[1:])
    assert level.depth == depth


def test_the_seed_decides():
    assert stock(HALL, 2, 5) == stock(HALL, 2, 5) != stock(HALL, 2, 6)


def test_a_smaller_party_meets_fewer():
    parties = [entry.monster.party for entry in of_class(stock(HALL, 3, 1), "monster")]
    assert set(parties) == {1, 2, 3, 4}


def test_what_the_maker_placed_is_not_added_to():
    rat = MapObject(Fixture.MONSTER, (9, 9), 2, monster=CATALOG.bestiary["rat"])
    level = stock(replace(HALL, objects=(START, rat)), 1, 1)
    assert of_class(level, "monster") == [rat]
    assert of_class(level, "chest")


@pytest.mark.parametrize("seed", range(40))
def test_stock_is_reachable_and_blocks_nothing(seed):
    random = Random(seed)
    side = random.choice([1, 2, 5, 24, 24, 24])
    rows = ["".join(random.choices(".#_~", (14, 4, 1, 1), k=side)) for _ in range(side)]
    bare = Level(("." + rows[0][1:], *rows[1:]), (START,))
    level = stock(bare, 1 + seed % 8, seed)
    route = Route(level)
    assert route.reached == {entry.id for entry in level.objects}
    assert not route.in_the_way
    assert len({entry.square for entry in level.objects}) == len(route.reached) == len(level.objects)


@pytest.mark.parametrize("depth", [0, 9])
def test_a_depth_off_the_ladder_is_refused(depth):
    with pytest.raises(InputError, match="from 1 to 8"):
        stock(HALL, depth, 1)


@pytest.mark.parametrize("seed", range(5))
def test_on_open_ground_groups_are_beyond_each_others_sight(seed):
    level = stock(Level(("." * 60,) * 40, (START,)), 1, seed)
    leaders = [START.square, *(entry.square for entry in of_class(level, "monster") if entry.monster.party == 1)]
    assert len(leaders) > 3
    assert all(max(abs(ax - bx), abs(ay - by)) > 18 for (ax, ay), (bx, by) in combinations(leaders, 2))


@pytest.mark.parametrize("seed", range(4))
def test_the_party_does_not_begin_in_a_fight(seed):
    def wall(x, y):
        return (x % 10 == 9 and y % 10 != 4) or (y % 10 == 9 and x % 10 != 4)

    rooms = Level(
        tuple("".join(".#"[wall(x, y)] for x in range(29)) for y in range(19)), (replace(START, square=(4, 0)),)
    )
    game = Game.start("rooms", seed=seed, stock=2, atlas=lambda _: rooms)
    assert of_class(game.world.level, "monster")
    assert not game.view().round


def test_one_hidden_nook_does_not_hold_the_whole_stock():
    level = stock(Level((*["." * 10] * 9, "########.#", "#######..#"), (START,)), 1, 1)
    assert len(of_class(level, "monster")) == 4
