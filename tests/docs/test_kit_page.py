"""The page says that its examples make up one pytest file."""

import importlib
import re
import sys

import pytest
from support.encounters import ROOT

PAGE = (ROOT / "docs" / "test-kit.md").read_text(encoding="utf-8")
CODE = "\n\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)).replace("runs=200", "runs=25")


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    """As a module, which the bot's workers can import."""
    folder = tmp_path_factory.mktemp("kit")
    (folder / "kit_page_examples.py").write_text(CODE, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield importlib.import_module("kit_page_examples")
    del sys.modules["kit_page_examples"]


@pytest.mark.parametrize("name", re.findall(r"^def (test_\w+)", CODE, re.MULTILINE))
def test_each_example_passes(examples, name):
    getattr(examples, name)()
