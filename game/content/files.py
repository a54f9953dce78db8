"""Where the shipped files and the user's own files are."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]


def shipped(folder: Literal["assets", "levels"]) -> Path:
    """A wheel holds these inside the package, a checkout beside it."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def user_folder() -> Path:
    return Path(os.environ.get("STARVAULT_HOME") or platformdirs.user_data_dir("starvault", appauthor=False))
