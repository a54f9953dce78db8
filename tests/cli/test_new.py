import json

import pytest
from support.adventures import say, use
from support.shipped import inspect_map, load_level
from support.tiled import tag, things

from game import Game
from game.cli import new
from game.content.adventures.finding import manifest_of
from game.core.errors import InputError
from game.engine.ecs.components.things import Thing
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.files.finding import find_map
from game.maps.starter.own_content import manifest_for


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_level_has_no_problem_and_needs_nothing_outside_its_folder(tmp_path):
    folder = tmp_path / "new & <odd> földer"
    new.command(folder)
    inspection = inspect_map(folder / "dungeon.tmx")
    assert inspection.problems == ()
    assert all(file.is_relative_to(folder) for file in inspection.files)
    assert {"start", "exit", "monster", "door", "key", "chest"} <= {entry.fixture for entry in inspection.level.objects}


def test_the_level_shows_every_surface_and_vessel(tmp_path):
    new.command(tmp_path)
    game = Game.start(tmp_path / "dungeon.tmx", seed=1)
    assert set(",%:=&!~") <= set("".join(game.world.grid.painted))  # grass, oil, rubble, ice, web, lava and water
    with game.world:
        names = {game.world.name_of(entity).lower() for entity, _ in game.world.every(Thing)}
    assert {"powder barrel", "oil barrel", "water barrel", "brazier"} <= names
    types = json.loads((tmp_path / "starvault.tiled-project").read_text())["propertyTypes"]
    assert next(entry for entry in types if entry["name"] == "Barrel holds")["values"] == ["oil", "powder", "water"]


def test_every_template_can_be_placed(tmp_path):
    new.command(tmp_path)
    level, templates = tmp_path / "dungeon.tmx", sorted((tmp_path / "templates").iterdir())
    before = len(load_level(level).objects)
    added = [
        tag("object", template=f"templates/{file.name}", x=48 + 16 * (n % 7), y=160 - 16 * (n // 7))
        for n, file in enumerate(templates)
    ]
    level.write_text(level.read_text().replace("</map>", things(*added) + "</map>"))
    assert len(load_level(level).objects) == before + len(templates) > before


def test_the_project_has_a_class_for_each_fixture_and_drop_downs(tmp_path):
    new.command(tmp_path)
    types = {
        entry["name"]: entry
        for entry in json.loads((tmp_path / "starvault.tiled-project").read_text())["propertyTypes"]
    }
    assert set(OBJECT_KINDS) <= set(types)
    kind = next(member for member in types["monster"]["members"] if member["name"] == "kind")
    assert "goblin" in types[kind["propertyType"]]["values"]
    assert {"name": "scales", "type": "bool", "value": False} in types["monster"]["members"]
    person = {member["name"]: member for member in types["person"]["members"]}
    assert "smith" in types[person["sprite"]["propertyType"]]["values"]
    assert types[person["service"]["propertyType"]]["values"] == ["", "shop", "inn", "temple", "trainer", "recruits"]
    assert {"target", "deed", "after", "thanks"} <= {member["name"] for member in types["quest"]["members"]}


def test_the_level_changes_theme_with_its_tileset(tmp_path):
    new.command(tmp_path)
    level = tmp_path / "dungeon.tmx"
    before, text = load_level(level), level.read_text()
    for theme in ("town", "crypt", "cave", "garden", "foundry", "palace"):
        level.write_text(text.replace("vault.tsx", f"{theme}.tsx"))
        after = load_level(level)
        assert after.rows == before.rows, theme
        assert after.scenery.images != before.scenery.images, theme


@pytest.mark.parametrize("existing", ["dungeon.tmx", "tilesets/vault.png", "templates"])
def test_it_never_overwrites(tmp_path, existing):
    (tmp_path / existing).parent.mkdir(exist_ok=True)
    (tmp_path / existing).write_text("mine")
    with pytest.raises(InputError, match=existing.split("/")[-1]):
        new.command(tmp_path)
    assert contents(tmp_path) == {tmp_path / existing: b"mine"}


def test_the_project_file_stands_for_its_map(tmp_path):
    new.command(tmp_path)
    assert find_map(tmp_path / "starvault.tiled-project") == tmp_path / "dungeon.tmx"


@pytest.mark.parametrize(
    ("name", "id_", "title"),
    [
        ("the_old-mill", "the-old-mill", "The old mill"),
        ('Zoë\'s "$1" \\ crypt!', "zoë-s-1-crypt", 'Zoë\'s "$1" \\ crypt!'),
        ("🐉", "my-adventure", "🐉"),
        ("town", "my-town", "Town"),
        ("con", "my-con", "Con"),
        ("a" * 100, "a" * 60, "A" + "a" * 79),
    ],
)
def test_any_folder_name_gives_an_id_and_a_title(tmp_path, name, id_, title):
    (tmp_path / "adventure.toml").write_bytes(manifest_for(tmp_path / name))
    assert (manifest_of(tmp_path).id, manifest_of(tmp_path).title) == (id_, title)


def test_its_story_can_be_played_and_its_only_map_renamed(tmp_path):
    new.command(tmp_path)
    (tmp_path / "dungeon.tmx").rename(tmp_path / "cellar.tmx")
    game = Game.start(tmp_path, "3d6", seed=1, give="silver-lantern")
    use(game, "Old Wick")
    say(game, "Here is your lantern.")
    assert game.world.party.deeds == ["lantern-returned"]
    for path in tmp_path.rglob("*.toml"):
        assert (path.parent / path.read_text(encoding="utf-8").splitlines()[0].removeprefix("#:schema ")).is_file()
