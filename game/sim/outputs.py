"""Where a simulation may write, checked before the work."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game.engine.errors import InputError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise InputError(f"{path}: it can't be written, as its folder does not exist. Make the folder first.") from None
    except OSError as error:
        raise InputError(f"{path}: it can't be written ({error.strerror}). Choose another place.") from None


def check_outputs(outputs: Sequence[Path], inputs: Iterable[Path]) -> None:
    """Refuses what can't or mustn't be written, and leaves every file as it was."""
    sources, taken = {_identity(path) for path in inputs}, set()
    for path in outputs:
        if str(path).startswith("-"):  # as in `--csv --json`, or a wish for stdout
            raise InputError(f"{path}: an output needs the name of a file, with no dash in front.")
        with writing(path):
            if (identity := _identity(path)) in sources:
                raise InputError(f"{path}: the simulation reads this file. Choose another name for the output.")
            if identity in taken:
                raise InputError(f"{path}: two outputs would go to this one file. Give each its own.")
            taken.add(identity)
            if not path.exists():
                path.open("ab").close()
                path.resolve().unlink()
            elif not path.is_fifo():
                path.open("ab").close()


def _identity(path: Path) -> object:
    """The same for two names of one file, links included."""
    try:
        status = path.stat()
    except OSError:
        return os.path.realpath(path)
    return status.st_dev, status.st_ino
