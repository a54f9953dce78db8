import pytest
from support.shipped import ready_parties
from support.window import D20_IDEAS

from game.ui.screens.title.screen import Title


@pytest.fixture(autouse=True)
def title(app, mouse):
    mouse.open(Title(app))


def names(app):
    return [hero.name for hero in app.top.state.game.view().heroes]


def test_two_presses_start_the_campaign(keyboard):
    keyboard.keys("return", "return")
    view = keyboard.app.top.state.game.view()
    assert view.source.endswith("town.tmx")
    assert (view.rules, len(view.heroes)) == ("d20", 4)


def test_the_training_ground_offers_the_veterans_first_under_either_rules(player):
    player.press("Training ground")
    assert player.focus.name == "party veterans"
    player.press("rules 3d6")
    assert player.focus.name == "party veterans"
    assert not D20_IDEAS.findall(player.reads().partition("Pick a party")[2])
    player.press("party veterans")
    veterans = next(party for party in ready_parties("3d6") if party.id == "veterans")
    assert names(player.app) == [hero.name for hero in veterans.heroes]


def test_the_endless_vault_starts_at_its_first_depth(player):
    player.press("Endless vault")
    player.press("party company")
    assert player.app.top.state.game.world.level.title.startswith("Depth 1: ")


def test_back_and_quit(player):
    player.press("New game")
    player.press("Back")
    player.press("Quit")
    assert player.app.scenes == []
