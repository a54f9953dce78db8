import pytest
from support.rooms import fighter
from support.three_d6 import warrior
from support.tiled import thing, things, write_map
from support.town import beside

from game import Game, Move
from game.engine.combat.damage import fall

ROOMS = ("#" * 16, *["#...........#..#"] * 3, "#" * 16)


def met(game):
    return {page.name: page.defeated for page in game.bestiary() if page.met}


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_the_bestiary_holds_what_was_met_on_every_level_and_survives_a_save(tmp_path, rules):
    write_map(tmp_path, things(thing("start", 2, 2), thing("exit", 7, 2)), rows=ROOMS, file="next.tmx")
    sleepers = [thing("monster", 10, y, kind="goblin", asleep="true") for y in (1, 3)]
    sleepers += [thing("monster", 10, 2, name="Blob", weight=30, asleep="true"), thing("monster", 14, 2, kind="ogre")]
    path = write_map(tmp_path, things(thing("start", 2, 2), thing("exit", 1, 2, to="next.tmx"), *sleepers), rows=ROOMS)
    game = Game.start(path, rules, seed=1, party="lone")
    with game.world as world:
        fall(world, world.board.occupant[10, 1], dead=True)
    game.perform(Move((1, 2)))
    game.save(tmp_path / "save.json")
    assert game.view().source.endswith("next.tmx")
    assert met(game) == met(Game.load(tmp_path / "save.json")) == {"Goblin": 1, "Blob": 0}
    ogre = next(page for page in game.bestiary() if page.id == "ogre")
    assert (ogre.name, ogre.text, ogre.facts) == ("", "", ())


@pytest.mark.parametrize(("rules", "hero"), [("d20", fighter(gold=50)), ("3d6", warrior(gold=1))])
def test_a_recruit_is_as_shown_and_looking_changes_nothing(rules, hero):
    table = beside("recruits", hero, rules=rules)
    before = table.game.digest()
    offer = table.game.offers(table["p"].id)[1]
    assert table.game.digest() == before
    table.do(offer.choice.action)
    shown, hired = offer.creature, table.game.view().heroes[1]
    assert (hired.name, hired.look, hired.gauges, hired.facts) == (shown.name, shown.look, shown.gauges, shown.facts)


def test_a_shop_warns_of_an_overload():
    table = beside("shop", fighter(gear=["mail"]), items=("mail",))
    table[1].sheet.scores["strength"] = 6  # 60 lb, against two coats of 35
    assert table.game.offers(table["p"].id)[0].warning == "Brann would be overloaded by 10 lb."


def test_a_town_is_wholly_in_sight_and_has_no_staircase_at_its_start():
    view = Game.start("campaign", seed=1).view()
    assert (len(view.visible), view.sensed) == (len(view.rows) * len(view.rows[0]), frozenset())
    assert "start" not in {it.fixture for it in view.things}


def test_shapes_that_only_spells_give_are_not_counted():
    pages = {page.id for page in Game.start("gatehouse", "d20", seed=1).bestiary()}
    assert "wolf" in pages
    assert not pages & {"toad", "hawk"}
