"""A key that is the reward of a quest, some maps back."""

from dataclasses import replace

import pytest
from support.rooms import draw, fighter, thing

from game import Game, Travelled
from game.ai.heroes.bot import HeroBot

UP = thing("exit", back=True)


def start(maps_back, reward="key:iron", **quest):
    errand = thing("quest", name="The box", target="p", deed="box", items=reward, **quest)
    names = ["home", *(f"way {number}" for number in range(1, maps_back)), "vault"]
    drawn = [draw("#######\n#p.1..#\n#q...v#\n#######", p=thing("person"), q=errand, v=thing("exit", to=names[1]))]
    drawn += [draw("#######\n#u.1.v#\n#######", u=UP, v=thing("exit", to=name)) for name in names[2:]]
    gate = thing("door", locked=True, key="iron")
    drawn += [draw("########\n#u.1.d>#\n###c####\n########", u=UP, c=thing("chest", deed="box"), d=gate)]
    levels = {name: replace(level, source=name, title=name) for name, level in zip(names, drawn, strict=True)}
    return Game.start("home", seed=1, party=[fighter()], atlas=levels.__getitem__), names


def play(game, forgets_in=None):
    """The levels that it arrives on, until the game ends or the bot gives up."""
    bot, arrivals = HeroBot(), []
    for _ in range(1500):
        with game.world as world:
            action = bot.choose(world)
        if action is None:
            return arrivals
        if any(isinstance(event, Travelled) for event in game.perform(action)):
            arrivals.append(game.world.level.source)
            if arrivals.count(forgets_in) == 1 and arrivals[-1] == forgets_in:
                bot = HeroBot()
    raise AssertionError(f"It goes round in circles: {arrivals}")


@pytest.mark.parametrize("maps_back", [1, 2, 4])
@pytest.mark.parametrize("quest", [{}, {"after": "box"}], ids=["taken on the way", "offered only afterwards"])
def test_it_walks_straight_back_for_the_key_and_returns(maps_back, quest):
    game, names = start(maps_back, **quest)
    assert play(game) == names[1:] + names[-2::-1] + names[1:]
    assert game.outcome == "won"


def test_a_bot_that_takes_over_midway_knows_from_the_journal_where_to_go():
    game, _ = start(2)
    play(game, forgets_in="vault")
    assert game.outcome == "won"


def test_it_gives_up_if_the_reward_is_no_help():
    game, _ = start(2, reward="rope")
    assert "home" in play(game) and game.outcome is None


def test_a_side_level_with_no_lock_sends_it_on_no_errand():
    errand = thing("quest", name="The box", target="p", deed="box", gold=5)
    side, on = thing("exit", to="cellar"), thing("exit", to="hall")
    drawn = {
        "home": draw("#######\n#p.1..#\n#q...v#\n#######", p=thing("person"), q=errand, v=on),
        "hall": draw("#########\n#u.1.v.>#\n#.......#\n#########", u=UP, v=side),
        "cellar": draw("######\n#u.1c#\n######", u=UP, c=thing("chest", deed="box")),
    }
    levels = {name: replace(level, source=name, title=name) for name, level in drawn.items()}
    game = Game.start("home", seed=1, party=[fighter()], atlas=levels.__getitem__)
    assert play(game)[:3] == ["hall", "cellar", "hall"]
    assert not game.world.party.quests_done
