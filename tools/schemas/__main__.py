"""Rebuilds assets/schemas: `python -m tools.schemas`."""

from game.content.files import shipped
from tools.schemas.files import schemas


def main() -> None:
    folder, built = shipped("assets") / "schemas", schemas()
    folder.mkdir(exist_ok=True)
    for name, content in built.items():
        (folder / name).write_bytes(content)
    print(f"Built {len(built)} schemas.")


if __name__ == "__main__":
    main()
