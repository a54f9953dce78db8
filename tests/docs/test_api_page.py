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


def test_the_page_names_all_that_is_exported():
    assert set(game.__all__) <= set(re.findall(r"`(\w+)", PAGE))
