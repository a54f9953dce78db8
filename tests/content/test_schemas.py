"""The JSON Schemas in assets/schemas."""

from game.content.files import shipped
from tools.schemas.files import schemas


def test_they_are_what_the_models_give_and_describe_every_key():
    built = schemas()
    stored = {path.name: path.read_bytes() for path in (shipped("assets") / "schemas").iterdir()}
    assert [name for name in built | stored if built.get(name) != stored.get(name)] == [], "run python -m tools.schemas"
    undescribed = [name for name, content in built.items() if b'"description": ""' in content]
    assert undescribed == [], "describe the new key in tools/schemas/descriptions.toml"
