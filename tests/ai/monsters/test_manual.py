"""The manual's tables and examples agree with the game."""

import re
import tomllib
from pathlib import Path

from game.content.behaviours import behaviours, read_behaviours
from game.content.monsters import MONSTER_KEYS, build_monster
from game.content.rulesets import load_ruleset
from game.content.toml_files import read_asset
from game.defs.behaviours import Behaviour, usual_behaviour

PAGE = (Path(__file__).parents[3] / "docs" / "monsters.md").read_text(encoding="utf-8")


def test_it_names_every_behaviour_trait_and_key():
    assert [name for name in (*behaviours(), *Behaviour.model_fields, *MONSTER_KEYS) if f"`{name}`" not in PAGE] == []


def test_the_weight_table_is_right():
    rows = re.findall(r"^\| ([\d,]+) \| (\d+) \| \+(\d+) \| (\d+) \| (\d+) \| (\d+) \| `(\w+)` \|$", PAGE, re.MULTILINE)
    assert rows
    for weight, *figures, behaviour in rows:
        kind = build_monster({"weight": weight.replace(",", "")})
        built = load_ruleset("d20").making.monster_figures(kind) | load_ruleset("3d6").making.monster_figures(kind)
        assert [str(built[key]) for key in ("hp", "to_hit", "dice", "attack", "defend")] == figures
        assert usual_behaviour(kind) == behaviour


def test_the_examples_load():
    witch, lookout = map(tomllib.loads, re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL))
    assert usual_behaviour(build_monster(witch["fen-hag"])) == "caster"
    assert read_behaviours(read_asset("behaviours.toml") | lookout)["lookout"].alarm == 15
