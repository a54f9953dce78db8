"""tools/run.py in scratch checkouts. The environments are real, and a stand-in for pip copies the pins into them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tools

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")

DRIVER = """
import os, shutil, sys
import run

def run_module(name, *arguments):
    if name == "pip":
        print("pip", arguments[-1])
        if os.environ["PIP"] == "offline":
            return 1
        shutil.copy(run.ROOT / "requirements.lock", run.HOME / "installed")
        if os.environ["PIP"] == "killed":
            (run.HOME / "half a package").touch()
            os._exit(9)
    return 0

run.run_module = run_module
sys.exit(run.main(sys.argv[1:]))
"""


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "my checkout"
    (root / "tools").mkdir(parents=True)
    shutil.copy(Path(tools.__file__).with_name("run.py"), root / "tools")
    (root / "tools" / "driver.py").write_text(DRIVER)
    (root / "game.py").write_text("print('playing')")
    (root / "pyproject.toml").touch()
    (root / "requirements.lock").write_text("esper==1")
    return root


def start(root, *arguments, python=sys.executable, pip="works"):
    command = [python, "tools/driver.py", *arguments]
    environment = os.environ | {"PIP": pip, "PYTHONPATH": ""}
    return subprocess.Popen(command, cwd=root, env=environment, stdout=subprocess.PIPE, text=True)


def run(root, *arguments, **options):
    """The lines printed, by pip and by the game, in any order."""
    return set(start(root, *arguments, **options).communicate()[0].splitlines())


INSTALLED_AND_PLAYED, PLAYED = {"pip .", "playing"}, {"playing"}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def foreign_environment(folder, python):
    """As another Python leaves it, with links to its executable."""
    python.write_text("another Python")
    (folder / "bin").mkdir(parents=True)
    (folder / "pyvenv.cfg").write_text(f"home = {python.parent}\n")
    for name in ("python", "python3", f"python3.{sys.version_info.minor}"):
        (folder / "bin" / name).symlink_to(python)


def test_it_installs_once_and_adds_the_development_tools_when_asked(checkout):
    steps = [run(checkout), run(checkout), run(checkout, "setup"), run(checkout, "setup"), run(checkout)]
    assert steps == [INSTALLED_AND_PLAYED, PLAYED, {"pip .[dev]"}, set(), PLAYED]


@pytest.mark.parametrize("stamp", ["play-0123456789abcdef", "starvault.json", "a package of the user's"])
def test_another_pythons_executable_is_never_written(checkout, tmp_path, stamp):
    foreign_environment(checkout / ".venv", tmp_path / "python")
    (checkout / ".venv" / stamp).touch()
    assert run(checkout) == INSTALLED_AND_PLAYED
    assert (tmp_path / "python").read_text() == "another Python"
    assert (checkout / ".venv-old-1" / stamp).exists() == ("user" in stamp)


@pytest.mark.parametrize("name", [".venv", ".venv/notes.txt"])
def test_what_is_no_environment_is_kept(checkout, name):
    (checkout / ".venv-old-1").write_text("older")
    (checkout / name).parent.mkdir(exist_ok=True)
    (checkout / name).write_text("mine")
    assert run(checkout) == INSTALLED_AND_PLAYED
    assert (checkout / name.replace(".venv", ".venv-old-2")).read_text() == "mine"
    assert (checkout / ".venv-old-1").read_text() == "older"


def test_a_linked_environment_is_used_but_never_changed(checkout, tmp_path):
    run(checkout)
    elsewhere = (checkout / ".venv").rename(tmp_path / "elsewhere")
    (checkout / ".venv").symlink_to(elsewhere)
    before = contents(elsewhere)
    assert run(checkout) == PLAYED
    (checkout / "requirements.lock").write_text("esper==2")
    assert run(checkout) == INSTALLED_AND_PLAYED
    assert contents(elsewhere) == before


@pytest.mark.parametrize("target", ["gone", ".venv"])
def test_a_broken_link_is_set_aside(checkout, target):
    (checkout / ".venv").symlink_to(target)
    assert run(checkout) == INSTALLED_AND_PLAYED
    assert not (checkout / "gone").exists()


def test_an_environment_whose_python_is_gone_is_rebuilt(checkout):
    run(checkout)
    (checkout / ".venv/bin/python").unlink()
    assert run(checkout) == INSTALLED_AND_PLAYED


def test_a_checkout_that_moves_and_moves_back_is_set_up_by_its_own_python_each_time(checkout, tmp_path):
    run(checkout)
    for old, new in ((checkout, tmp_path / "moved"), (tmp_path / "moved", checkout)):
        old.rename(new)
        assert run(new, python=new / ".venv/bin/python") == INSTALLED_AND_PLAYED
        assert str(new) in (new / ".venv/bin/activate").read_text()


def test_a_pin_that_is_changed_and_reverted_is_followed_and_added_packages_stay(checkout):
    run(checkout)
    (checkout / ".venv/matplotlib").touch()
    for pin in ("esper==2", "esper==1"):
        (checkout / "requirements.lock").write_text(pin)
        run(checkout)
        assert (checkout / ".venv/installed").read_text() == pin
    assert (checkout / ".venv/matplotlib").exists()


def test_an_interrupted_install_is_begun_afresh(checkout):
    run(checkout)
    run(checkout, "setup", pip="killed")
    assert run(checkout) == INSTALLED_AND_PLAYED
    assert not list(checkout.glob(".venv*/half a package"))


def test_a_failed_install_is_tried_again_and_spoils_no_working_game(checkout):
    assert [run(checkout, pip="offline"), run(checkout)] == [{"pip ."}, INSTALLED_AND_PLAYED]
    assert [run(checkout, "setup", pip="offline"), run(checkout, pip="offline")] == [{"pip .[dev]"}, PLAYED]


def test_two_runs_at_once_install_once(checkout):
    outputs = [process.communicate()[0] for process in [start(checkout), start(checkout)]]
    assert sorted("".join(outputs).splitlines()) == ["pip .", "playing", "playing"]
