"""Choosing a difficulty, and the campaign as the game itself."""

from support.adventures import adventure
from support.layout import faults

from game.ui.screens.title.adventure_list import AdventureList
from game.ui.screens.title.map_browser import open_map
from game.ui.screens.title.screen import Title


def test_any_device_picks_a_difficulty(anyone, tmp_path):
    app = anyone.app
    anyone.open(Title(app))
    open_map(app, adventure(tmp_path / "bell"))
    app.step()
    assert "nobody dies for good" in anyone.reads() and not faults(app, app.surface)
    anyone.press("difficulty hard")
    anyone.press("party lone")
    assert app.top.state.view.difficulty == "hard"


def test_the_campaign_is_no_listed_adventure_and_shares_the_players_parties(keyboard, tmp_path):
    app = keyboard.app
    assert "campaign" not in [one.place.name for one in AdventureList(app).adventures]
    keyboard.open(Title(app))
    keyboard.press("New game")
    app.top._keep_and_start(list(app.top.ready[0].heroes))
    assert [path.suffix for path in (tmp_path / "home" / "parties").iterdir()] == [".toml"]
