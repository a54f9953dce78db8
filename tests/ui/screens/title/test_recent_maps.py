import json

from game.content.files import user_folder
from game.ui.screens.title.recent_maps import recent_maps, remember_map


def test_a_map_that_is_away_for_a_while_comes_back(app, tmp_path):
    away, here = tmp_path / "away.tmx", tmp_path / "here.tmx"
    here.touch()
    remember_map(away)
    remember_map(here)
    assert recent_maps() == [here]
    away.touch()
    assert recent_maps() == [here, away]


def test_one_bad_entry_leaves_the_others(app, tmp_path):
    (good := tmp_path / "good.tmx").touch()
    user_folder().mkdir()
    (user_folder() / "recent-maps.json").write_text(json.dumps([None, "x" * 400, str(good)]))
    assert recent_maps() == [good]
