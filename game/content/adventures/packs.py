"""Opens a `.starvault` file. It is unpacked into a temporary folder, which lasts as long as the process."""

import hashlib
import io
import stat
import tempfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath
from unicodedata import normalize

from game.content.adventures import limits
from game.content.adventures.contents import PICTURE_SUFFIXES, SOUND_SUFFIXES, is_hidden
from game.core.errors import InputError, blaming
from game.core.text import without_controls
from game.defs.adventures import MANIFEST, PACK_SUFFIX

# Nothing else ever reaches the disk.
DATA_SUFFIXES = frozenset(
    {".toml", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".xml", ".tiled-project", ".txt", ".md"}
    | {*PICTURE_SUFFIXES, *SOUND_SUFFIXES}
)
_PREFIX = "starvault-pack-"
_ENTRY_MARK = b"PK\x01\x02"  # begins each entry of a zip's directory
_ASK_AGAIN = "Ask its maker to pack it again, with starvault pack."
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)

_unpacked: dict[tuple[Path, str], tuple[Path, tempfile.TemporaryDirectory[str]]] = {}  # by pack and its hash


def unpack(pack: Path) -> Path:
    """The folder that holds its files."""
    with blaming(pack):
        content = _read(pack)
        key = pack.resolve(), hashlib.sha256(content).hexdigest()
        if key not in _unpacked or not _unpacked[key][0].is_dir():
            holder = tempfile.TemporaryDirectory(prefix=_PREFIX)
            folder = Path(holder.name).resolve() / pack.with_suffix(PACK_SUFFIX).name
            try:
                _extract(content, folder)
            except InputError:
                holder.cleanup()
                raise
            _unpacked[key] = folder, holder
    return _unpacked[key][0]


def unpacked_folder_of(path: Path) -> Path | None:
    """The top of the pack that this came out of, if it did. Names alone tell, so any process can ask."""
    parts = path.parts
    for index in range(len(parts) - 1):
        if parts[index].startswith(_PREFIX) and parts[index + 1].endswith(PACK_SUFFIX):
            return Path(*parts[: index + 2])
    return None


def pack_behind(folder: Path) -> Path | None:
    return next((pack for (pack, _), (unpacked, _) in _unpacked.items() if unpacked == folder), None)


def as_packed(text: str) -> str:
    """A message that names each pack in place of its temporary folder."""
    for (pack, _), (folder, _) in _unpacked.items():
        text = text.replace(str(folder), str(pack))
    return text


def _read(pack: Path) -> bytes:
    try:
        if pack.stat().st_size > limits.PACK_BYTES:
            raise InputError(f"it is past the limit of {limits.PACK_BYTES // limits.MEGABYTE} MB for a pack.")
        return pack.read_bytes()
    except OSError as error:
        raise InputError(f"can't read the file ({error.strerror}). Check the path.") from None


def _extract(content: bytes, folder: Path) -> None:
    # Opening a zip reads its whole directory, which takes long if that is vast. Folders have entries too.
    if content.count(_ENTRY_MARK) > 4 * limits.FILES:
        raise _too_many_files()
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for name, entry in _wanted(archive.infolist()).items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(entry) as packed:
                    (folder / name).write_bytes(packed.read(entry.file_size + 1))  # whatever it really holds
    except _DAMAGE:
        raise InputError(f"this is not an adventure, or it is damaged or cut short. {_ASK_AGAIN}") from None
    except OSError as error:
        raise InputError(f"it can't be unpacked ({error.strerror}).") from None


def _wanted(entries: list[zipfile.ZipInfo]) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """The data files, by their paths from the manifest's folder: a folder that is zipped by hand is inside its zip."""
    named = [(_checked_name(entry), entry) for entry in entries]
    is_file = [not entry.orig_filename.endswith(("/", "\\")) for entry in entries]
    files = [pair for pair, keep in zip(named, is_file, strict=True) if keep and not any(map(is_hidden, pair[0].parts))]
    if len(files) > limits.FILES:
        raise _too_many_files()
    if sum(entry.file_size for entry in entries) > limits.UNPACKED_BYTES:
        raise InputError(f"unpacked, it is past the limit of {limits.UNPACKED_BYTES // limits.MEGABYTE} MB.")
    tops = sorted(
        (name.parent for name, _ in files if name.name.casefold() == MANIFEST), key=lambda top: len(top.parts)
    )
    if not tops or len(tops[0].parts) > 1:
        raise InputError(f"it has no {MANIFEST} at its top. {_ASK_AGAIN}")
    wanted: dict[str, tuple[PurePosixPath, zipfile.ZipInfo]] = {}
    for name, entry in files:
        if name.is_relative_to(tops[0]) and name.suffix.casefold() in DATA_SUFFIXES:
            folded = normalize("NFC", str(name)).casefold()
            if folded in wanted:
                raise InputError(f'it holds "{name}" twice. {_ASK_AGAIN}')
            wanted[folded] = name.relative_to(tops[0]), entry
    return dict(wanted.values())


def _checked_name(entry: zipfile.ZipInfo) -> PurePosixPath:
    name = PurePosixPath(entry.orig_filename.replace("\\", "/"))
    fault = why_unfit(name)
    if stat.S_ISLNK(entry.external_attr >> 16):
        fault = "is a link to another file"
    elif entry.flag_bits & 1:
        fault = "needs a password"
    elif entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        fault = "is compressed in a way other than Deflate"
    if fault:
        raise InputError(f'its entry "{without_controls(str(name))[:100]}" {fault}. {_ASK_AGAIN}')
    return name


def why_unfit(name: PurePosixPath) -> str:
    """Why a pack can't hold a file at this path, on every system."""
    if name.is_absolute() or ".." in name.parts or PureWindowsPath(name).drive:
        return "reaches outside the adventure"
    if len(name.parts) > limits.FOLDERS_DEEP + 1:
        return f"is nested past the limit of {limits.FOLDERS_DEEP} folders"
    if len(str(name)) > limits.NAME_LENGTH:
        return f"has a path past the limit of {limits.NAME_LENGTH} characters"
    for part in name.parts:
        is_odd = without_controls(part) != part or not set(part).isdisjoint(':*?"<>|') or part.endswith((".", " "))
        if is_odd or PureWindowsPath(part).is_reserved():
            return "has a name that Windows doesn't allow"
    return ""


def _too_many_files() -> InputError:
    return InputError(f"it has more than the limit of {limits.FILES:,} files.")
