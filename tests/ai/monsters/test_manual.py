"""The manual's tables and examples agree with the game."""

import re
from pathlib import Path

from support.shipped import CATALOG, build_monster, catalog_with, load_ruleset

from game.content.monsters import MONSTER_KEYS
from game.defs.behaviours import Behaviour, role_of

PAGE = (Path(__file__).parents[3] / "docs" / "monsters.md").read_text(encoding="utf-8")


def test_it_names_every_behaviour_trait_and_key():
    assert [
        name for name in (*CATALOG.behaviours, *Behaviour.model_fields, *MONSTER_KEYS) if f"`{name}`" not in PAGE
    ] == []


def test_the_weight_table_is_right():
    rows = re.findall(r"^\| ([\d,]+) \| (\d+) \| \+(\d+) \| (\d+) \| (\d+) \| (\d+) \| `(\w+)` \|$", PAGE, re.MULTILINE)
    assert rows
    for weight, *figures, behaviour in rows:
        kind = build_monster({"weight": weight.replace(",", "")})
        built = load_ruleset("d20").making.monster_figures(kind) | load_ruleset("3d6").making.monster_figures(kind)
        assert [str(built[key]) for key in ("hp", "to_hit", "dice", "attack", "defend")] == figures
        assert CATALOG.defaults.behaviours[role_of(kind)] == behaviour


def test_the_examples_load(tmp_path):
    witch, lookout = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    catalog = catalog_with(tmp_path, {"bestiary.toml": witch, "behaviours.toml": lookout})
    assert catalog.behaviour_of(catalog.bestiary["fen-hag"]).keeps
    assert catalog.behaviour_of(catalog.bestiary["goblin"], "lookout").alarm == 15
