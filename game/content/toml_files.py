"""Reading TOML."""

import tomllib
from pathlib import Path
from typing import Any

from game.content.files import shipped
from game.core.errors import InputError, blaming

LARGEST_FILE = 1_000_000
_MENDS = {  # by how tomllib's complaint starts
    ("Cannot", "Duplicate"): "A key comes once in a table, and a table that repeats has two brackets: [[monster]].",
    ("Invalid statement", "Expected '='"): "A line is key = value, a [[table]] or a # comment. A key has no spaces.",
    ("Unescaped", "Invalid hex"): "Write a path with forward slashes.",
    ("Unclosed", "Illegal character"): "Close each quote and bracket, and put a comma between entries.",
}
_MEND_A_VALUE = "Text needs straight quotes, a number has no comma or unit, and true and false have no capitals."


def read_toml(path: Path) -> dict[str, Any]:
    with blaming(path):
        try:
            if path.stat().st_size > LARGEST_FILE:
                raise InputError("the file is over 1 MB. Use count = N for groups.")
            # Text pasted from a web page brings no-break spaces, which TOML refuses and nobody can see.
            return tomllib.loads(path.read_text(encoding="utf-8-sig").replace("\xa0", " "))
        except OSError as error:
            raise InputError(f"can't read the file ({error.strerror}). Check the path.") from None
        except UnicodeDecodeError:
            raise InputError("the file is not UTF-8 text. Save it as UTF-8.") from None
        except (ValueError, RecursionError) as error:
            mend = next((mend for start, mend in _MENDS.items() if str(error).startswith(start)), _MEND_A_VALUE)
            raise InputError(f"not valid TOML: {error}. {mend}") from None


def read_asset(*parts: str) -> dict[str, Any]:
    return read_toml(shipped("assets").joinpath(*parts))
