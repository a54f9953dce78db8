"""The files that make a new project an adventure: its manifest, and one example of each common thing."""

import json
import os
import re
from functools import cache
from pathlib import Path, PurePosixPath

from game.content.adventures.contents import contents_of
from game.content.adventures.finding import shipped_adventures
from game.content.adventures.manifest import LONGEST_ID
from game.content.adventures.packs import why_unfit
from game.content.adventures.reading import read_adventure
from game.content.files import shipped
from game.core.forms import LONGEST_NAME, as_id
from game.core.text import without_controls
from game.defs.adventures import MANIFEST
from game.defs.catalog import Catalog
from game.defs.map_names import FIRST_LEVEL
from game.maps.files.finding import CAMPAIGN, shipped_maps
from game.maps.generator.addresses import DAILY, ENDLESS
from game.maps.starter.drop_downs import with_own_ids
from game.maps.starter.schemas import schema_files

_NAMELESS = "My adventure"


def own_content(folder: Path, project: bytes) -> dict[str, bytes]:
    """By path within the folder. The Tiled `project` is among them, with their ids in its drop-downs."""
    examples = _examples()
    files = {path.relative_to(examples).as_posix(): path.read_bytes() for path in contents_of(examples).files}
    files[MANIFEST] = manifest_for(folder)
    return files | with_own_ids(project, b"", _catalog()) | schema_files(_catalog())


def manifest_for(folder: Path) -> bytes:
    title = _title_for(folder)
    words = {"id": _id_for(title), "title": title}

    def filled(line: re.Match[str]) -> str:
        return f"{line[1]} = {json.dumps(words[line[1]], ensure_ascii=False)}"  # TOML quotes text as JSON does

    return re.sub(r'(?m)^(id|title) = ".*?"', filled, (_examples() / MANIFEST).read_text(encoding="utf-8")).encode()


def _examples() -> Path:
    return shipped("assets") / "starter"


@cache
def _catalog() -> Catalog:
    contents = contents_of(_examples())
    contents.files.append(_examples() / FIRST_LEVEL)  # which is drawn by code
    return read_adventure(_examples(), contents, stamp="")


def _title_for(folder: Path) -> str:
    """ "the_old-mill" gives "The old mill"."""
    name = Path(os.path.abspath(folder)).name.encode(errors="replace").decode()  # noqa: PTH100 (a link keeps its name)
    words = " ".join(without_controls(re.sub(r"[-_\s]", " ", name)).split())
    return (words[:1].upper() + words[1:])[:LONGEST_NAME].strip() or _NAMELESS


def _id_for(title: str) -> str:
    """It names the pack's file, and mustn't be taken for something that the game ships."""
    name = "-".join(re.findall(r"\w+", as_id(title)))[:LONGEST_ID].strip("-") or as_id(_NAMELESS)
    is_taken = name in (CAMPAIGN, ENDLESS, DAILY, *shipped_maps(), *shipped_adventures()) or why_unfit(
        PurePosixPath(name)
    )
    return f"my-{name}" if is_taken else name
