from dataclasses import replace

import pytest
from support.rooms import draw, fighter, thing
from support.shipped import load_ruleset

from game import Game, InputError, Interact, Move, Told, Travelled


def two_floors(missing=False):
    upper = draw("######\n#c1.v#\n######", c=thing("chest", gold=5), v=thing("exit", to="lower"))
    lower = draw("#######\n#u1..>#\n#######", u=thing("exit", to="upper"))
    levels = {name: replace(level, source=name, title=name) for name, level in (("upper", upper), ("lower", lower))}

    def atlas(name):
        if missing and name == "lower":
            raise InputError("lower: there is no such map.")
        return levels[name]

    return Game.start("upper", seed=1, party=[load_ruleset("d20").making.hero_entry.read(fighter())], atlas=atlas)


def chest_in(game):
    return next(found for found in game.view().things if found.fixture == "chest")


def test_an_exit_leads_on_and_the_last_one_wins():
    game = two_floors()
    assert Travelled("lower") in game.perform(Move((4, 1)))
    assert game.outcome is None
    game.perform(Move((5, 1)))
    assert game.outcome == "won"


@pytest.mark.parametrize("through_a_save", [False, True])
def test_a_level_remembers_what_happened_in_it(through_a_save, tmp_path):
    game = two_floors()
    game.perform(Interact(chest_in(game).id))
    game.perform(Move((4, 1)))
    if through_a_save:
        game.save(tmp_path / "save.json")
        game = Game.load(tmp_path / "save.json")
    game.perform(Move((1, 1)))
    view = game.view()
    assert (view.title, view.heroes[0].square, view.heroes[0].purse) == ("upper", (3, 1), "5 gold")
    assert chest_in(game).changed


def test_a_map_that_has_gone_missing_shuts_the_way_and_the_game_goes_on():
    game = two_floors(missing=True)
    told = [event for event in game.perform(Move((4, 1))) if isinstance(event, Told)]
    assert "no such map" in told[0].text
    game.perform(Move((3, 1)))
    assert game.view().title == "upper"
