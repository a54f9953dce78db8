"""The bot's errands in a small town above a small dungeon."""

from dataclasses import replace

from support.rooms import draw, fighter, thing
from support.shipped import load_ruleset

from game import Buy, Game, Sell, TakeShortcut
from game.ai.heroes.bot import HeroBot
from game.defs.level import Service


def play():
    smith = thing("person", name="Odo", service=Service.SHOP, items=("mail",))
    errand = thing("quest", name="The box", target="p", deed="box", gold=50)
    down = {"s": thing("shortcut"), ">": thing("exit", to="first")}
    town = draw("#######\n#p.1.s#\n#q...>#\n#######", p=smith, q=errand, **down)
    box = thing("chest", deed="box", items=("garnet",))
    first = draw("#######\n#1c..s#\n#....>#\n#######", c=box, **{**down, ">": thing("exit", to="second")})
    second = draw("#######\n#1...s#\n#....>#\n#######", s=thing("shortcut"))
    drawn = {"town": town, "first": first, "second": second}
    levels = {name: replace(level, source=name, depth=depth) for depth, (name, level) in enumerate(drawn.items())}
    party = [load_ruleset("d20").making.hero_entry.read(fighter())]
    game, bot, done = Game.start("town", seed=1, party=party, atlas=levels.__getitem__), HeroBot(), []
    while not game.outcome and len(done) < 100:
        with game.world as world:
            done.append(bot.choose(world))
        game.perform(done[-1])
    return game, done


def test_it_goes_home_at_a_new_depth_to_be_paid_sell_and_buy_and_comes_back():
    game, done = play()
    trades = [type(action) for action in done if isinstance(action, Buy | Sell | TakeShortcut)]
    assert (game.outcome, trades) == ("won", [TakeShortcut, Sell, Buy, TakeShortcut])
    assert [item.gear for item in game.world.heroes[0].pack.items if item.equipped] == ["sword", "mail"]
