import os
import shutil
import subprocess
import sys

import pytest
from support.shipped import inspect_map

from game.cli import main
from game.maps.generator.addresses import Address
from game.maps.generator.levels import generate_level


@pytest.fixture
def generate(monkeypatch, capsys):
    def run(output, *options):
        arguments = ["starvault", "generate", "--depth", "2", "--seed", "7", "-o", str(output), *options]
        monkeypatch.setattr(sys, "argv", arguments)
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, capsys.readouterr().err

    return run


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_map_is_the_one_played_and_needs_nothing_outside_its_folder(tmp_path, generate):
    assert generate(tmp_path / "new & <odd> földer" / "a.tmx", "--size", "44 × 40") == (0, "")
    moved = shutil.move(tmp_path / "new & <odd> földer", tmp_path / "moved")
    inspection, direct = inspect_map(moved / "a.tmx"), generate_level(Address(7, 2), (44, 40))
    assert inspection.problems == ()
    assert all(file.is_relative_to(moved) for file in inspection.files)
    level = inspection.level
    assert (level.rows, level.objects, level.title, level.light) == (
        direct.rows,
        direct.objects,
        direct.title,
        direct.light,
    )
    assert level.scenery.layers == direct.scenery.layers


def test_another_process_writes_the_same_bytes(tmp_path, generate):
    generate(tmp_path / "one" / "a.tmx")
    command = [
        sys.executable,
        "-m",
        "game",
        "generate",
        "--depth",
        "2",
        "--seed",
        "7",
        "-o",
        tmp_path / "two" / "a.tmx",
    ]
    subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "12345"}, check=True)
    assert contents(tmp_path / "one") == contents(tmp_path / "two")


def test_it_replaces_a_map_only_when_forced(tmp_path, generate):
    (tmp_path / "a.tmx").write_text("mine")
    code, message = generate(tmp_path / "a.tmx")
    assert (code, list(contents(tmp_path).values())) == (2, [b"mine"])
    assert "--force" in message
    assert generate(tmp_path / "a.tmx", "--force")[0] == 0
    assert inspect_map(tmp_path / "a.tmx").ok


def test_the_same_command_works_twice_but_spares_an_edit_and_another_level(tmp_path, generate):
    path = tmp_path / "a.tmx"
    assert generate(path)[0] == generate(path)[0] == 0
    before = contents(tmp_path)
    assert (generate(path, "--seed", "8")[0], contents(tmp_path)) == (2, before)
    path.write_bytes(edited := path.read_bytes().replace(b'"dark"', b'"lit"'))
    assert (generate(path)[0], path.read_bytes()) == (2, edited)


def test_maps_share_tilesets_but_a_changed_one_is_never_replaced(tmp_path, generate):
    assert generate(tmp_path / "a.tmx")[0] == generate(tmp_path / "b.tmx")[0] == 0
    (tileset,) = tmp_path.rglob("vault.tsx")
    tileset.write_text("mine")
    before = contents(tmp_path)
    code, message = generate(tmp_path / "c.tmx", "--force")
    assert (code, contents(tmp_path)) == (2, before)
    assert "vault.tsx" in message


@pytest.mark.parametrize(
    ("option", "value"),
    [("--size", size) for size in ("", "60", "0x0", "39x60", "161x60", "-50x50", "5e1x50", "9" * 5000 + "x50")]
    + [("--depth", depth) for depth in ("0", "-1", "1001", "deep", "9" * 5000)],
    ids=lambda text: text[:10],
)
def test_a_bad_size_or_depth_is_refused(tmp_path, generate, option, value):
    code, message = generate(tmp_path / "a.tmx", option, value)
    assert (code, list(tmp_path.iterdir())) == (2, [])
    assert option.strip("-") in message


@pytest.mark.parametrize("name", ["a.png", "file/a.tmx", "folder.tmx", "x" * 300 + ".tmx"], ids=lambda name: name[:10])
def test_a_bad_place_is_refused(tmp_path, generate, name):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "folder.tmx").mkdir()
    code, message = generate(tmp_path / name, "--force")
    assert (code, list(contents(tmp_path).values())) == (2, [b"mine"])
    assert name in message
