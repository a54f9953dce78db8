import pytest
from support.rooms import fighter, thief
from support.shipped import load_ruleset
from support.three_d6 import scores, warrior
from support.town import beside, on_offer

from game import Advance, Game, GameError, Hire
from game.content.rulesets import ruleset_ids
from game.core.dice import Dice
from game.engine.combat.damage import fall

DAY = 24 * 3600


def kill(table, number):
    with table.world as world:
        table[number].sheet.hp = 0
        fall(world, table[number], dead=True)


def test_a_night_at_the_inn_makes_everyone_whole():
    table = beside("inn", fighter(gold=10), thief())
    table[1].sheet.hp, table[2].sheet.pools["finesse"] = 1, 0
    table.do(Hire(table["p"].id, "stay"))
    assert (table[1].sheet.hp, table[2].sheet.pools["finesse"]) == (12, 6)  # half of Agility 10, and a level
    assert (table[1].pack.coins, table.world.progress.seconds) == (6, DAY)


def test_a_penniless_party_still_gets_a_bed():
    table = beside("inn", warrior(), rules="3d6")
    table[1].sheet.current["defend"] = 6
    table.do(Hire(table["p"].id, "stay"))
    assert scores(table[1]) == (10, 10, 5)


def test_the_temple_tends_only_the_hurt():
    table = beside("temple")
    assert on_offer(table)["Tend Brann"].why_not == "Brann is well."
    table[1].sheet.hp = 2
    table.do(on_offer(table)["Tend Brann"].action)
    assert (table[1].sheet.hp, table[1].pack.coins) == (12, 97)


def test_the_temple_names_unknown_magic():
    table = beside("temple", fighter(gold=5, gear=["star-sword"]))
    table.world.party.identified.clear()
    sword = table[1].pack.items[0]
    sword.identified = False
    table.do(Hire(table["p"].id, f"identify:{sword.id}"))
    assert (sword.identified, table[1].pack.coins) == (True, 0)


def test_raising_the_dead_costs_50_gold_a_depth():
    table = beside("temple", fighter(gold=120), thief())
    kill(table, 2)
    table.world.party.deepest = 2
    table.do(on_offer(table)["Raise Wren"].action)
    assert (table[2].up, table[2].sheet.hp, table[1].pack.coins) == (True, 12, 20)
    assert table.world.board.occupant[table[2].square] is table[2]


def test_one_lesson_for_each_depth_reached():
    table = beside("trainer", fighter(3, gold=100))
    table.do(Hire(table["p"].id, "spar"))
    assert (table[1].sheet.xp, table[1].pack.coins) == (6, 70)
    with pytest.raises(GameError, match="Go deeper"):
        table.do(Hire(table["p"].id, "spar"))


def test_a_3d6_lesson_moves_a_point_within_the_limits_of_creation():
    table = beside("trainer", warrior(move=3, gold=1), rules="3d6")
    assert "below 3" in on_offer(table)["Trade Move for Attack"].why_not
    table.do(on_offer(table)["Trade Attack for Move"].action)
    assert scores(table[1]) == (9, 10, 4)


def test_a_recruit_takes_a_dead_heros_place_with_most_of_the_partys_xp(tmp_path):
    table = beside("recruits", fighter(4, gold=10), *(thief(4, name=name) for name in "ABC"))
    assert on_offer(table)["Tamsin"].why_not == "The party is full."
    kill(table, 3)
    table.do(Hire(table["p"].id, "Tamsin"))
    view = table.game.view()
    assert ([hero.name for hero in view.heroes], view.fallen) == (["Brann", "A", "C", "Tamsin"], ("B",))
    recruit = table.world.heroes[-1]
    assert recruit.sheet.xp == 70  # four levels cost 100; four fifths of that, less the first level's 10
    table.do(Advance("fighter", by=recruit.id))
    table.game.save(tmp_path / "save")
    assert Game.load(tmp_path / "save").digest() == table.game.digest()


def test_a_3d6_recruit_is_a_point_behind_the_weakest():
    table = beside("recruits", warrior(14, 13, 5, gold=1), rules="3d6")
    table.do(Hire(table["p"].id, "Tamsin"))
    assert scores(table.world.heroes[-1]) == (13, 13, 5)


@pytest.mark.parametrize("rules", ruleset_ids())
def test_every_recruit_is_a_legal_hero(rules):
    ruleset = load_ruleset(rules)
    for table in ruleset.book.tables["recruits"]["hero"]:
        entry = ruleset.making.hero_entry.read(table)
        assert ruleset.making.hero_sheet(entry, Dice(0))
        assert set(entry.gear) <= set(ruleset.book.gear)
