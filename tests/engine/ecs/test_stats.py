"""What a creature's stats remember never outlasts what it follows from."""

from game.engine.ecs.components.creatures import Condition, Status
from tests.support.stunts import Brawl

ROOM = """
######
#1m..#
#2...#
######
"""


def brawl_with(**hero):
    hero = {"classes": {"fighter": 1}, "scores": {"strength": 10, "agility": 10}, "hp": 30, **hero}
    return Brawl(ROOM, "d20", hero, m={"name": "Brute", "weight": 200})


def test_a_new_level_tells_on_the_next_stunt():
    brawl = brawl_with(xp=20)
    before = brawl.chance("trip")
    with brawl.world as world:
        assert world.rules.stunts.might(brawl[1]) == 400
        world.rules.living.grow(world, brawl[1], "fighter")
        assert world.rules.stunts.might(brawl[1]) == 700
    assert (brawl.chance("trip") - before) * 20 == 1


def test_a_status_that_comes_back_brings_its_traits_with_it():
    brute = brawl_with()["m"]
    for _ in range(2):
        brute.set_status("disarmed", Status())
        assert brute.stats.bars == ("weapon",)
        brute.pop_status("disarmed")
        assert brute.stats.bars == ()


def test_gear_that_is_lost_under_a_status_stays_lost_after_it():
    brawl = brawl_with(gear=["sword"])
    hero, weapons = brawl[1], brawl.world.rules.contests.weapons
    assert weapons(hero)[0].id == "sword"
    hero.set_status(Condition.PRONE, Status())
    hero.pack.take_items()
    hero.pop_status(Condition.PRONE)
    assert "sword" not in [weapon.id for weapon in weapons(hero)]
