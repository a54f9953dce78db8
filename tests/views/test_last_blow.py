from fractions import Fraction

from game import EndTurn, Game
from game.views.last_blow import UNKNOWN, LastBlow

HERO = {"name": "Ann", "classes": {"fighter": 1}, "hp": 5, "scores": {"agility": 10}}
BRUTE = {"weight": 100, "die": 6, "behaviour": "mindless"}


def test_it_is_the_blow_that_felled_the_hero_and_not_a_later_one_of_that_round():
    legend = {"a": BRUTE | {"name": "First"}, "b": BRUTE | {"name": "Second"}}
    game = Game.drawn("#ab#\n#1.#", legend, [HERO], dice=[20, 1])
    watcher, ac = LastBlow(), game.view().heroes[0].ac
    assert watcher.cause() == UNKNOWN
    game.script_dice(19, 5, 19, 1)
    watcher.note(game.perform(EndTurn()), game.world.party.heroes, game.name)
    cause = watcher.cause()
    assert game.outcome == "lost"
    assert cause.what.startswith("Ann") and "First" in cause.what and "5 damage" in cause.what
    assert (cause.lands, cause.as_hard) == (Fraction(21 - ac, 20), Fraction(21 - ac, 20) * Fraction(2, 6))
