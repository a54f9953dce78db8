import re
from pathlib import Path

import pytest

import game

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "example", re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL), ids=lambda code: code.split("\n")[0]
)
def test_each_example_runs_to_its_own_assertion(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert " in example
    exec(example, {})


def test_the_page_lists_every_action():
    exported = (getattr(game, name) for name in game.__all__)
    actions = {kind.__name__ for kind in exported if isinstance(kind, type) and issubclass(kind, game.Action)}
    assert actions - {"Action"} <= set(re.findall(r"`(\w+)`", PAGE))
