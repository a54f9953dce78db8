import json

import pytest
from support.adventures import write_files, zipped

from game import InputError
from game.cli import monster, new, refresh
from game.content.adventures.reading import open_adventure
from game.maps.starter import PROJECT
from game.maps.starter.drop_downs import ADDED

IMP = {"bestiary.toml": '[imp]\nname = "Imp"\nweight = 9'}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """One folder for all, since reading its content is most of the time that they take."""
    new.command(folder := tmp_path_factory.mktemp("refresh"))
    as_made = {name: (folder / name).read_bytes() for name in (PROJECT, ADDED)}
    return write_files(folder, IMP), as_made


@pytest.fixture
def folder(shared):
    """Its lamp moth has given way to an imp, which its drop-downs don't know yet."""
    folder, as_made = shared
    for name, content in as_made.items():
        (folder / name).unlink()
        (folder / name).write_bytes(content)
    return folder


def kinds(settings):
    return next(entry for entry in settings["propertyTypes"] if entry["name"] == "Kind")


def project(folder):
    return json.loads((folder / PROJECT).read_bytes())


def test_drop_downs_follow_the_files_and_keep_all_else(folder, capsys):
    settings = project(folder) | {"commands": [{"name": "Play"}]}
    settings["propertyTypes"].append({"id": 99, "name": "Music", "type": "enum", "values": ["", "mine"]})
    kinds(settings)["values"].append("by-hand")
    (folder / PROJECT).write_text(json.dumps(settings))
    for _ in range(2):
        refresh.refresh_and_say(open_adventure(folder))
    assert capsys.readouterr().err.count("drop-downs have changed") == 1
    kinds(settings)["values"][-2:] = ["by-hand", "imp"]
    assert project(folder) == settings
    assert '"imp"' in (folder / ".schemas" / "encounter.json").read_text(encoding="utf-8")


def test_an_enum_that_is_saved_as_numbers_keeps_its_places(folder):
    kinds(settings := project(folder))["storageType"] = "int"
    (folder / PROJECT).write_text(json.dumps(settings))
    refresh.command(str(folder))
    assert kinds(project(folder))["values"] == [*kinds(settings)["values"], "imp"]


@pytest.mark.parametrize("fault", ["read-only", "damaged"])
def test_a_project_that_cannot_be_written_is_left_and_only_the_command_says_so(folder, fault):
    (folder / PROJECT).chmod(0o444) if fault == "read-only" else (folder / PROJECT).write_text("[{")
    before = (folder / PROJECT).read_bytes()
    refresh.refresh_and_say(open_adventure(folder))
    with pytest.raises(InputError, match=fault):
        refresh.command(str(folder))
    assert (folder / PROJECT).read_bytes() == before


def test_a_pack_is_never_written_to(folder, tmp_path):
    with pytest.raises(InputError, match="never changed"):
        refresh.command(str(zipped(folder, tmp_path / "imp.starvault")))


def test_the_monster_command_knows_the_adventure_that_it_is_run_in(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder / "dialogue")
    monster.command("imp")
    assert "Imp" in capsys.readouterr().out
