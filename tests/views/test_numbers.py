"""Views give numbers as numbers, and creatures are found by name."""

import pytest
from support.rooms import fighter, hero, monster, thing

from game import Attack, Game, InputError, Interact

ORC = monster(name="Orc", weight=200, ac=12)  # 10 HP by the weight table


def test_a_d20_hero_has_the_books_numbers():
    brann = hero(classes={"fighter": 2, "thief": 1}, scores={"agility": 12}, hp=24, gear=["sword", "mail", "shield"])
    game = Game.drawn("#1o#", {"o": ORC}, [brann], dice=[20, 1])
    brann, orc = game.creature("Brann"), game.creature("Orc")
    assert (brann.hp, brann.max_hp, brann.level, brann.xp) == (24, 24, 3, 0)
    assert brann.ac == 6 + 6 + 2  # half of Agility, mail and a shield
    assert (orc.hp, orc.max_hp, orc.ac, orc.level, orc.xp, orc.gold) == (10, 10, 12, None, None, 0)
    assert [(page.max_hp, page.ac) for page in game.bestiary() if page.met] == [(10, 12)]
    assert {(page.max_hp, page.ac) for page in game.bestiary() if not page.met} == {(None, None)}


def test_a_monsters_hp_gives_away_no_more_than_its_gauge():
    game = Game.drawn("#1o#", {"o": ORC}, [fighter()], dice=[20, 1])
    game.script_dice(19, 3)
    game.perform(Attack(game.creature("Orc").id))
    assert game.creature("Orc").hp == 10  # until the round ends


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_gold_is_the_sum_that_the_purse_shows(rules):
    game = Game.drawn("#1c>#", {"c": thing("chest", gold=77)}, [hero()], rules)
    game.perform(Interact(next(one.id for one in game.view().things if one.fixture == "chest")))
    view = game.view()
    pieces = dict(zip(view.funds.split()[1::2], map(int, view.funds.split()[::2]), strict=True))
    assert view.gold == view.heroes[0].gold == pytest.approx(pieces["gold"] + pieces.get("silver", 0) / 100)
    assert (view.heroes[0].ac is None) == (rules == "3d6")


def test_a_name_is_found_in_any_case_and_a_slip_gets_the_nearest():
    game = Game.drawn("#12>#", party=[hero("Zoë"), hero("Wren")])
    assert game.creature("ZOE\u0308").square == (1, 0)
    with pytest.raises(InputError, match='Did you mean "Wren"'):
        game.creature("Wrenn")


def test_a_name_that_two_have_is_refused():
    game = Game.drawn("#1o#", {"o": ORC}, [fighter(name="Orc")], dice=[20, 1])
    with pytest.raises(InputError, match='2 creatures are named "Orc"'):
        game.creature("Orc")
