"""A command replaces only its own earlier outputs."""

import os
import shutil
from xml.etree import ElementTree

import pytest
from PIL import Image, PngImagePlugin
from promises.tour import FIRST_RELEASE
from support.encounters import starvault, write_encounter
from support.tiled import write_map

from game import Game, GameError
from game.rules.d20.health import D20Health

SIM = "sim fight.toml -n 2 --jobs 1 --bot simple"
COMMANDS = {
    "out.csv": f"{SIM} --csv",
    "swept.csv": f"{SIM} --sweep weight=100,250.5 --csv",
    "out.log": f"{SIM} --log",
    "out.replay": f"{SIM} --replay",
    "plot.png": f"{SIM} --plot",
    "plot.svg": f"{SIM} --plot",
    "plot.PDF": f"{SIM} --plot",
    "render.png": "render map.tmx -o",
}
COLUMNS = "run,seed,outcome,rounds,attacks,hero_deaths,damage_dealt,damage_taken,fallen"


@pytest.fixture
def write(capsys, tmp_path, monkeypatch):
    """Runs the command that makes such a file."""
    monkeypatch.chdir(tmp_path)
    write_encounter(tmp_path)
    write_map(tmp_path)
    return lambda name, *options: starvault(capsys, *COMMANDS[name].split(), name, *options)


def is_spared(write, path, *options):
    before = {file: file.read_bytes() for file in path.parent.iterdir() if file.is_file()}
    result = write(path.name, *options)
    after = {file: file.read_bytes() for file in path.parent.iterdir() if file.is_file()}
    return result.status == 2 and path.name in result.err and after == before


@pytest.mark.parametrize("name", COMMANDS)
def test_an_empty_file_and_then_an_earlier_output_are_replaced(write, tmp_path, name):
    (tmp_path / name).touch()
    assert write(name).status == 0
    first = (tmp_path / name).read_bytes()
    assert write(name, *(["--square", 3] if name == "render.png" else ["--seed", 5, "-n", 3])).status == 0
    assert (tmp_path / name).read_bytes() != first


@pytest.mark.parametrize("name", COMMANDS)
def test_a_users_file_is_refused_before_the_work_unless_forced(write, tmp_path, name):
    endless = [] if name == "render.png" else ["-n", 10**9]
    for own in ("dungeon/dungeon.tmx", "dungeon/tiles.png", "encounters/d20.toml", "home/saves/quick.json.gz"):
        shutil.copy(FIRST_RELEASE / own, tmp_path / name)
        assert is_spared(write, tmp_path / name, *endless), own
    assert "--force" in write(name).err
    assert (write(name, "--force").status, write(name).status) == (0, 0)


@pytest.mark.parametrize("pair", [("out.csv", "out.log"), ("plot.png", "render.png")])
def test_an_output_of_another_kind_is_spared(write, tmp_path, pair):
    for made, wanted in (pair, pair[::-1]):
        assert write(made, "--force").status == 0
        shutil.copy(made, wanted)
        assert is_spared(write, tmp_path / wanted)


@pytest.mark.parametrize("name", ["plot.png", "render.png"])
def test_a_picture_that_was_painted_on_is_spared_though_the_editor_kept_its_comments(write, tmp_path, name):
    write(name)
    with Image.open(name) as picture:
        picture.verify()
    with Image.open(name) as picture:
        comments = PngImagePlugin.PngInfo()
        comments.add_text("Comment", picture.text["Comment"])
        picture.putpixel((0, 0), (1, 2, 3))
        picture.save(name, pnginfo=comments)
    assert is_spared(write, tmp_path / name)


def test_an_edited_svg_is_spared(write, tmp_path):
    path = tmp_path / "plot.svg"
    write(path.name)
    assert "How long it lasts" in ElementTree.parse(path).getroot().itertext()
    path.write_bytes(path.read_bytes().replace(b"How long it lasts", b"Length of a fight"))
    assert is_spared(write, path)


@pytest.mark.parametrize(
    ("name", "text", "ours"),
    [
        ("out.csv", f"{COLUMNS}\r\n1,0,won,3,5,0,10,4,\r\n", True),
        ("out.csv", f"\ufeff{COLUMNS},hero1.hp\n1,0,lost,3,5,0,10,4,Zoë,12\n", True),
        ("out.csv", f"{COLUMNS},notes\r\n1,0,won,3,5,0,10,4,,too easy\r\n", False),
        ("out.csv", f"{COLUMNS},Boss Dice\r\n1,0,won,3,5,0,10,4,,2\r\n", True),
        ("out.csv", f"{COLUMNS},score\r\n1,0,won,3,5,0,10,4,,7\r\n", False),
        ("out.csv", f"{COLUMNS}\r\n1,0,won,3,5,0,10,4,\r\nmy notes,,=AVERAGE(C2:C6)\r\n", False),
        ("out.csv", f"{COLUMNS}\r\n1,0,won,3,5,0,10,4,,too easy\r\n", False),
        ("out.csv", f"{COLUMNS}\r\n1,0,won,3,5,0,10,4,=G2-H2\r\n", False),
        ("out.csv", f"{COLUMNS}\r\n2,1,won,3,5,0,10,4,\r\n1,0,won,3,5,0,10,4,\r\n", False),
        ("out.log", "Seed 0\n\nRound 1\n  Orc falls.\nToo soon!\n\nOutcome: won\n", False),
        ("out.log", "Seed 0\n\nOutcome: won\n\nSeed 1\n\nOutcome: won\n", False),
        ("out.csv", "run,seed\r\n1,0\r\n", False),
        ("out.log", "Seed 0\n\nRound 1\n  Orc falls.\n\nOutcome: won\n", True),
        ("out.log", "Seed -4\r\n\r\nRound 1\r\n\r\nOutcome: draw\r\n", True),
        ("out.log", "Seed 0\n\nRound 1\n\nOutcome: won\nThe orc needs a shield.\n", False),
        ("out.log", "Seed 42\n\nA good one for the crypt.\n", False),
    ],
)
def test_tables_and_logs_of_the_first_release_are_known_but_notes_are_spared(write, tmp_path, name, text, ours):
    (tmp_path / name).write_bytes(text.encode())
    assert write(name).status == 0 if ours else is_spared(write, tmp_path / name)


@pytest.mark.parametrize("name", ["out.csv", "swept.csv", "out.log"])
def test_a_word_added_to_any_line_is_spared(write, tmp_path, name):
    write(name)
    path = tmp_path / name
    lines = path.read_bytes().splitlines(keepends=True)
    for index in {0, 1, len(lines) // 2, len(lines) - 1}:
        noted = lines[index].replace(lines[index].rstrip(), lines[index].rstrip() + b"Odd", 1)
        path.write_bytes(b"".join([*lines[:index], noted, *lines[index + 1 :]]))
        assert is_spared(write, path), index
    assert (write(name, "--force").status, write(name).status) == (0, 0)


@pytest.mark.parametrize("name", ["out.csv", "swept.csv", "out.log"])
def test_an_untouched_output_is_known_on_another_computer(write, tmp_path, monkeypatch, name):
    write(name)
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path / "fight.toml"))  # where no checksum can be kept
    assert [write(name).status for _ in range(2)] == [0, 0]


def test_an_untouched_table_may_be_moved_over_another(write, tmp_path):
    write("out.csv")
    write("swept.csv")
    (tmp_path / "swept.csv").replace(tmp_path / "out.csv")
    assert write("out.csv").status == 0


@pytest.mark.parametrize(("fault", "status"), [(ZeroDivisionError, 1), (KeyboardInterrupt, 130)])
def test_a_log_that_was_cut_short_is_replaced(write, monkeypatch, fault, status):
    def harm(*_):
        raise fault

    with monkeypatch.context() as patch:
        patch.setattr(D20Health, "harm", harm)
        assert write("out.log").status == status
    assert write("out.log").status == 0


def test_force_replaces_no_input_and_joins_no_two_outputs(write, tmp_path):
    (tmp_path / "render.png").hardlink_to(tmp_path / "tiles.png")
    (tmp_path / "out.log").hardlink_to(tmp_path / "fight.toml")
    assert is_spared(write, tmp_path / "render.png", "--force")
    assert is_spared(write, tmp_path / "out.log", "--force")
    assert is_spared(write, tmp_path / "out.csv", "--force", "--log", tmp_path / "out.csv")


def test_a_device_needs_no_force(write):
    assert write("out.csv", "--log", os.devnull).status == 0


def test_new_works_twice_but_spares_an_edit(capsys, tmp_path):
    assert [starvault(capsys, "new", tmp_path).status for _ in range(2)] == [0, 0]
    (tmp_path / "dungeon.tmx").write_text("mine")
    assert (starvault(capsys, "new", tmp_path).status, (tmp_path / "dungeon.tmx").read_text()) == (2, "mine")


def test_a_programs_save_replaces_only_a_save(tmp_path):
    game, path = Game.start("gatehouse", seed=1), tmp_path / "game.json"
    path.touch()
    game.save(path)
    game.save(path)
    shutil.copy(FIRST_RELEASE / "dungeon" / "below.tmj", path)
    with pytest.raises(GameError, match="force=True"):
        game.save(path)
    assert path.read_bytes() == (FIRST_RELEASE / "dungeon" / "below.tmj").read_bytes()
    game.save(path, force=True)
    assert Game.load(path).digest() == game.digest()
