"""Sets the project up in .venv, then starts the game or the tests. It needs nothing but Python.

python3 tools/run.py [ARGUMENTS]       the same as `starvault [ARGUMENTS]`
python3 tools/run.py test [ARGUMENTS]  pytest
python3 tools/run.py setup             only install, development tools included
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(for_development: bool) -> None:
    """Does nothing if the same requirements were installed before."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "requirements.lock").read_bytes() + bytes(ROOT)
    digest = hashlib.sha256(wanted).hexdigest()[:16]
    stamps = (HOME / f"development-{digest}", HOME / f"play-{digest}")
    if stamps[0].exists() or (stamps[1].exists() and not for_development):
        return
    print("Setting up .venv. This happens once.", file=sys.stderr)
    venv.create(HOME, with_pip=True)
    project = ".[dev]" if for_development else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    if subprocess.call([*pip, "--constraint", "requirements.lock", "--editable", project], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The packages could not be installed. Check the network and the message above, then try again.")
    # pip would compile on one core, and the packages' own tests too.
    compile_all = [str(PYTHON), "-m", "compileall", "-qq", "-j0", "-x", r"[/\\]tests[/\\]"]
    subprocess.call([*compile_all, HOME.name, "game"], cwd=ROOT)
    stamps[0 if for_development else 1].touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Starvault needs Python 3.11 or newer.")
    first = arguments[0] if arguments else ""
    install(for_development=first in ("test", "setup"))
    if first == "setup":
        return 0
    if first == "test":
        return subprocess.call([str(PYTHON), "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-m", "game", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
