"""A project's copy of the JSON Schemas, with which an editor completes the maker's own ids too."""

import json

from game.content.files import shipped
from game.content.known_ids import known_ids
from game.defs.catalog import Catalog

FOLDER = ".schemas"  # hidden, so that it is no part of the adventure or its pack
SIGNATURE = "Written by Starvault, which replaces this file as long as it has this comment."
OFFERED = "known-{}"  # the definition that lists the ids of one sort


def schema_files(catalog: Catalog) -> dict[str, bytes]:
    """By path within the project."""
    files, ids = {}, known_ids(catalog)
    for path in sorted((shipped("assets") / "schemas").glob("*.json")):
        schema = json.loads(path.read_bytes())
        for what, known in ids.items():
            if offered := schema["definitions"].get(OFFERED.format(what)):
                offered["enum"] = known
        files[f"{FOLDER}/{path.name}"] = schema_text(schema)
    return files


def schema_text(schema: object) -> bytes:
    return json.dumps(schema, indent=1, ensure_ascii=False).encode() + b"\n"
