"""Where a command may write, checked before the work."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.core.errors import InputError


@dataclass(frozen=True, slots=True)
class Output:
    path: Path
    kind: str  # as messages name it
    is_earlier: Callable[[Path], bool]  # whether a file is plainly an earlier output of this kind


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise InputError(f"{path}: it can't be written, as its folder does not exist. Make the folder first.") from None
    except OSError as error:
        raise InputError(f"{path}: it can't be written ({error.strerror}). Choose another place.") from None


def check_outputs(outputs: Sequence[Output], inputs: Iterable[Path], force: bool, how: str = "add --force") -> None:
    """Refuses what can't or mustn't be written, and leaves every file as it was. No `force` replaces an input."""
    _check_places([output.path for output in outputs], inputs)
    if force:
        return
    for output in outputs:
        with writing(output.path):
            if _holds_data(output.path) and not output.is_earlier(output.path):
                fault = f"this is already there, and is not a {output.kind} as Starvault writes it."
                raise InputError(f"{output.path}: {fault} Choose another name, or {how} to replace it.")


def _check_places(paths: Sequence[Path], inputs: Iterable[Path]) -> None:
    sources, taken = {_identity(path) for path in inputs}, set()
    # Trial files stay until the end, as only the disk knows whether "a.csv" and "A.csv" are one file.
    with ExitStack() as trial_files:
        for path in paths:
            if str(path).startswith("-") and not path.suffix:  # as in `--csv --json`, or a wish for stdout
                raise InputError(f"{path}: an output needs the name of a file, with no dash in front.")
            with writing(path):
                if _identity(path) in sources:
                    raise InputError(f"{path}: the command reads this file. Choose another name for the output.")
                if _identity(path) in taken:
                    raise InputError(f"{path}: two outputs would go to this one file. Give each its own.")
                if not path.exists():
                    path.open("ab").close()
                    trial_files.callback(path.resolve().unlink)
                elif not path.is_fifo():
                    path.open("ab").close()
                taken.add(_identity(path))


def _holds_data(path: Path) -> bool:
    """Nothing is lost by writing to an empty file, a pipe or a device."""
    return path.is_file() and path.stat().st_size > 0


def _identity(path: Path) -> object:
    """The same for two names of one file, links included."""
    try:
        status = path.stat()
    except OSError:
        return os.path.realpath(path)
    return status.st_dev, status.st_ino
