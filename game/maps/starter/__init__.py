"""The folder that `starvault new` makes: a small adventure, which is also a Tiled project."""

from pathlib import Path

from game.content.adventures.contents import files_in
from game.core.errors import InputError
from game.defs.map_names import FIRST_LEVEL
from game.maps.files.paths import is_taken
from game.maps.starter.drop_downs import PROJECT
from game.maps.starter.first_level import first_level, markers, templates
from game.maps.starter.own_content import own_content
from game.maps.starter.project import object_types, project
from game.maps.writing.own_tiles import tileset_files

__all__ = ["PROJECT", "make_project"]


def make_project(folder: Path) -> list[Path]:
    """Writes nothing if one of its files is already there with other contents."""
    files_in(folder)  # refuses a folder that holds too much to be an adventure
    files = {
        FIRST_LEVEL: first_level(),
        **own_content(folder, project()),
        "objecttypes.xml": object_types(),
        **{f"tilesets/{name}": content for name, content in tileset_files().items()},
        "tilesets/objects.tsx": markers(),
        **{f"templates/{name}.tx": template for name, template in templates().items()},
    }
    paths = {folder / name: content for name, content in files.items()}
    try:
        missing = {path: data for path, data in paths.items() if not (path.is_file() and path.read_bytes() == data)}
        for path in missing:
            if is_taken(path):
                raise InputError(f"{path}: this is already there, so nothing was written. Choose a new folder.")
        for parent in {path.parent for path in paths}:
            parent.mkdir(parents=True, exist_ok=True)
        for path, content in missing.items():
            with path.open("xb") as file:
                file.write(content)
    except OSError as error:
        raise InputError(f"{error.filename}: it can't be made ({error.strerror}). Choose another folder.") from error
    return list(paths)
