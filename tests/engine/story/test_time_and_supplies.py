"""Camps that run out, and the days that go by."""

import pytest
from support.adventures import MANIFEST, adventure, draw_map, named, use, walk

from game import Game, GameError, Hire, InputError, Rest
from game.core.clock import DAY, HOUR

PARTY = {
    "d20": [{"classes": {"fighter": 5}, "hp": 50, "gear": ["rations"]}],
    "3d6": [{"gear": ["pack"]}],
}
CAMP = {"class": "camp", "supplies": 2, "text": "The guards are listening."}


def hurt(game):
    with game.world as world:
        world.rules.health.harm(world, world.heroes[0], 4, None)


def is_whole(game):
    return all(gauge.value == gauge.most for gauge in game.view().heroes[0].gauges)


def offer(game):
    return next(choice for choice in game.choices() if isinstance(choice.action, Rest))


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_each_supply_is_a_day_and_makes_the_party_whole(rules):
    game = Game.drawn("#1c.>#", {"c": CAMP}, PARTY[rules], rules)
    assert "1 of 2 supplies" in offer(game).cost and "The guards are listening." in offer(game).text
    for day in (1, 2):
        hurt(game)
        game.perform(Rest())
        assert (is_whole(game), game.view().days, game.view().seconds) == (True, day, day * DAY)
    assert named(game, "Camp").text == "Its supplies are gone."


def test_under_d20_an_empty_camp_gives_a_safe_hour_for_rations():
    game = Game.drawn("#1c.>#", {"c": CAMP | {"supplies": 1}}, PARTY["d20"])
    game.perform(Rest())
    game.script_dice(1)  # which would bring wandering monsters anywhere else
    game.perform(Rest())
    assert (game.view().seconds, game.view().heroes[0].items, game.scripted_dice) == (DAY + HOUR, (), (1,))
    with pytest.raises(GameError, match="supplies are gone"):
        game.perform(Rest())


def test_under_3d6_an_empty_camp_heals_nobody():
    game = Game.drawn("#1c.>#", {"c": CAMP | {"supplies": 1}}, PARTY["3d6"], "3d6")
    game.perform(Rest())
    with pytest.raises(GameError, match="supplies are gone"):
        game.perform(Rest())


def test_a_save_remembers_what_was_eaten(tmp_path):
    game = Game.drawn("#1c.>#", {"c": CAMP}, PARTY["d20"])
    game.perform(Rest())
    game.save(tmp_path / "save.json")
    assert "the last of the supplies" in offer(Game.load(tmp_path / "save.json")).cost


def test_days_count_from_the_first_coming_to_each_map_wherever_they_are_spent(tmp_path):
    legend = {"c": CAMP | {"supplies": 9}, ">": {"class": "exit", "to": "cellar.tmx"}}
    folder = adventure(tmp_path, "#######\n#@c..>#\n#.....#\n#######", legend)
    below = {"<": {"class": "exit", "to": "village.tmx"}, "s": {"class": "sign", "name": "Notice", "after": "days:2"}}
    draw_map(folder, "cellar.tmx", "#######\n#<@s.>#\n#.....#\n#######", below)
    game = Game.start(folder, "d20", 1, PARTY["d20"])
    game.perform(Rest())
    seen = []
    for _ in range(3):
        walk(game, (4, 2))
        walk(game, (5, 1))
        seen.append((game.view().days, named(game, "Notice") is not None))
        walk(game, (2, 2))
        walk(game, (1, 1))
        walk(game, (3, 2))
        game.perform(Rest())
    assert seen == [(0, False), (1, False), (2, True)]


@pytest.mark.parametrize("term", ["days:0", "days:two", "days:1000", "days:-1", "nights:2", "difficulty:easy"])
def test_a_bad_term_is_refused(term, tmp_path):
    with pytest.raises(InputError, match=r"days:|unknown difficulty"):
        Game.start(adventure(tmp_path, "#####\n#@s>#\n#####", {"s": {"class": "sign", "after": term}}))


@pytest.mark.parametrize(("line", "tends"), [("", True), ("temples_heal = false", False)])
def test_an_adventure_may_leave_healing_to_a_nights_sleep(line, tends, tmp_path):
    legend = {"p": {"class": "person", "name": "Priest", "service": "temple"}}
    folder = adventure(tmp_path, "######\n#@p.>#\n#....#\n######", legend, {"adventure.toml": MANIFEST + line})
    game = Game.start(folder, "d20", 1, PARTY["d20"])
    hurt(game)
    use(game, "Priest")
    assert any(isinstance(choice.action, Hire) for choice in game.choices()) == tends
