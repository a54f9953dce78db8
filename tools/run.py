"""Sets the project up in .venv, then starts the game or the tests. It needs nothing but Python.

python3 tools/run.py [ARGUMENTS]       the same as `starvault [ARGUMENTS]`
python3 tools/run.py test [ARGUMENTS]  pytest
python3 tools/run.py build             a wheel in dist/, compiled for speed; it needs a C compiler
python3 tools/run.py setup             only install, development tools included
"""

from __future__ import annotations  # so that too old a Python gets as far as being told so

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECORD = HOME / "starvault.json"
OLDEST_PYTHON = (3, 11)


class Record(NamedTuple):
    """What .venv holds. It is blank while .venv is being changed, so that work cut short is never trusted."""

    checkout: str = ""
    python: str = ""
    requirements: str = ""
    development: bool = False


def install(for_development: bool) -> None:
    """Does nothing if .venv works and holds what is wanted, whichever Python made it."""
    pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "requirements.lock").read_bytes()
    requirements = hashlib.sha256(pins).hexdigest()
    record = read_record()
    works = record.checkout == str(ROOT) and record.python == describe_python()
    same_pins = works and record.requirements == requirements
    if same_pins and (record.development or not for_development):
        return

    print("Setting up .venv. This may take a few minutes.", file=sys.stderr)
    if not works or is_link(HOME):
        rebuild()
        record, same_pins = Record(str(ROOT), describe_python() or ""), False
    write_record(Record())
    project = ".[dev]" if for_development else "."
    options = ["--quiet", "--disable-pip-version-check", "--no-compile", "--constraint", "requirements.lock"]
    if status := run_module("pip", "install", *options, "--editable", project):
        if status > 0:  # pip gave up in good order, so a game that ran without the network still does
            write_record(record if same_pins else record._replace(requirements=""))
        sys.exit("The packages could not be installed. Check the network and the message above, then try again.")
    # pip would compile on one core, and the packages' own tests too.
    run_module("compileall", "-qq", "-j0", "-x", r"[/\\]tests[/\\]", HOME.name, "game")
    write_record(record._replace(requirements=requirements, development=for_development))


def rebuild() -> None:
    """Always starts from an empty folder: `venv` would copy through the links of an old one, onto their Python."""
    base = Path(getattr(sys, "_base_executable", sys.executable)).resolve()  # outside any virtual environment
    if HOME in base.parents or not base.is_file():
        sys.exit(f"{HOME} must be made afresh, which its own Python can't do. Run this with another Python.")
    if os.path.lexists(HOME) and not is_ours():
        set_aside()
    HOME.mkdir(exist_ok=True)
    write_record(Record())
    for entry in set(HOME.iterdir()) - {RECORD}:
        if entry.is_dir() and not is_link(entry):
            shutil.rmtree(entry)
        else:
            entry.unlink()
    if subprocess.call([str(base), "-m", "venv", "--copies", "--without-pip", str(HOME)]) or run_module("ensurepip"):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv and try again.")


def is_ours() -> bool:
    """Whether this script made .venv. The first release left stamps in place of a record."""
    if is_link(HOME) or not HOME.is_dir():
        return False
    stamps = [stamp for kind in ("play", "development") for stamp in HOME.glob(f"{kind}-{'[0-9a-f]' * 16}")]
    return RECORD.is_file() or bool(stamps) or not any(HOME.iterdir())


def is_link(path: Path) -> bool:
    """Windows' junctions too."""
    return path.is_symlink() or path.resolve() != path


def set_aside() -> None:
    names = (ROOT / f".venv-old-{number}" for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    HOME.rename(aside)
    print(f"The .venv that was there is kept as {aside.name}. Delete it if you don't need it.", file=sys.stderr)


def describe_python() -> str | None:
    """None if .venv's Python no longer starts."""
    probe = "import sys, zlib; print(ascii([sys.version, sys.base_prefix]))"
    try:
        return subprocess.check_output([str(PYTHON), "-I", "-c", probe], stderr=subprocess.DEVNULL, text=True).strip()
    except (OSError, subprocess.CalledProcessError):
        return None


def run_module(*arguments: str) -> int:
    """With .venv's Python, showing only its errors."""
    return subprocess.call([str(PYTHON), "-m", *arguments], cwd=ROOT, stdout=subprocess.DEVNULL)


def read_record() -> Record:
    try:
        return Record(**json.loads(RECORD.read_bytes()))
    except (OSError, ValueError, TypeError):
        return Record()


def write_record(record: Record) -> None:
    RECORD.write_text(json.dumps(record._asdict()), encoding="utf-8")


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """A second run would take the first one's unfinished install for an interrupted one."""
    with Path(__file__).open("rb") as script:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # some network drives have no locks
                fcntl.flock(script, fcntl.LOCK_EX)
        yield


def build() -> int:
    print("Compiling. This takes several minutes.", file=sys.stderr)
    command = [str(PYTHON), "-m", "hatchling", "build", "--target", "wheel"]
    environment = os.environ | {"HATCH_BUILD_HOOK_ENABLE_CUSTOM": "true"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, errors="replace")
    if done.returncode:
        log = ROOT / "dist" / "build.log"
        log.parent.mkdir(exist_ok=True)
        log.write_text(done.stdout + done.stderr, encoding="utf-8")
        last_words = done.stderr.strip().rpartition("\n")[2]
        sys.exit(
            f"{last_words}\nThe build failed. It needs a C compiler and Python's headers. All its output is in {log}."
        )
    print(max((ROOT / "dist").glob("*.whl"), key=lambda wheel: wheel.stat().st_mtime))
    return 0


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Starvault needs Python 3.11 or newer.")
    first = arguments[0] if arguments else ""
    try:
        with one_at_a_time():
            install(for_development=first in ("test", "build", "setup"))
    except OSError as error:
        sys.exit(f".venv could not be set up: {error}. Check that it can be written and that no program is using it.")
    if first == "setup":
        return 0
    if first == "build":
        return build()
    if first == "test":
        return subprocess.call([str(PYTHON), "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-m", "game", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
