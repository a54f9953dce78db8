"""Only the Board writes where a creature stands."""

import ast
from pathlib import Path

import game

SOURCE = Path(game.__file__).parent


def writes_a_position(node):
    if not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        return False
    target = ast.unparse(node)
    return target.endswith("position.square") or "occupant[" in target


def test_no_other_file_writes_a_position():
    texts = {path: path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py")}
    suspects = {path: text for path, text in texts.items() if "position.square" in text or "occupant[" in text}
    writers = [path.name for path, text in suspects.items() if any(map(writes_a_position, ast.walk(ast.parse(text))))]
    assert writers == ["board.py"]
