import json
import tomllib

import pytest

from game.content.files import shipped

FOLDER = shipped("levels") / "adventures" / "campaign"


@pytest.mark.parametrize(("drop_down", "file"), [("Kind", "bestiary.toml"), ("Barrel holds", "vessels.toml")])
def test_the_campaigns_tiled_project_lists_its_own_monsters_and_barrels(drop_down, file):
    types = json.loads((FOLDER / "starvault.tiled-project").read_bytes())["propertyTypes"]
    (listed,) = (entry["values"] for entry in types if entry["name"] == drop_down)
    own = tomllib.loads((FOLDER / file).read_text(encoding="utf-8"))
    assert own.keys() - {"coals"} <= set(listed)
