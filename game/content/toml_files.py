"""Reading TOML."""

import re
import tomllib
from pathlib import Path
from typing import Any

from game.content.files import shipped
from game.content.toml_advice import mend_for
from game.core.errors import InputError, blaming

LARGEST_FILE = 1_000_000
DEEPEST_KEY = 24  # tomllib's time and memory grow with the square of a dotted key's length
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\."""
_VERY_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}){{{DEEPEST_KEY}}}", re.MULTILINE)


def read_toml(path: Path) -> dict[str, Any]:
    with blaming(path):
        try:
            if path.stat().st_size > LARGEST_FILE:
                raise InputError("the file is over 1 MB. Shorten it. In an encounter, use count = N for groups.")
            # Text pasted from a web page brings no-break spaces, which TOML refuses and nobody can see.
            text = path.read_text(encoding="utf-8-sig").replace("\xa0", " ")
        except OSError as error:
            raise InputError(f"can't read the file ({error.strerror}). Check the path.") from None
        except UnicodeDecodeError:
            raise InputError("the file is not UTF-8 text. Save it as UTF-8.") from None
        except ValueError as error:  # a null in the path
            raise InputError(f"can't read the file ({error}). Check the path.") from None
        if _VERY_DEEP_KEY.search(text):
            raise InputError(f"a key is nested past the limit of {DEEPEST_KEY} dots. Flatten it.")
        try:
            return tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"not valid TOML: {error}. {mend_for(str(error), text)}") from None


def read_asset(*parts: str) -> dict[str, Any]:
    return read_toml(shipped("assets").joinpath(*parts))
