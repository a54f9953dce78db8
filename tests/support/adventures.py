"""Writes small adventures for tests, from maps drawn in text."""

import zipfile
from textwrap import dedent

from support.tiled import properties, thing, things, write_map

from game import Interact, Move, Reply

MANIFEST = 'id = "bell"\nversion = 1\ntitle = "The Bell"\nstart = "village.tmx"\n'
USUAL = {"@": {"class": "start"}, ">": {"class": "exit"}, "+": {"class": "door"}}
HERO = {"d20": [{"classes": {"fighter": 5}, "gear": ["sword"]}], "3d6": "lone"}


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text), encoding="utf-8")
    return folder


def draw_map(folder, name, drawing, legend=None, **map_properties):
    """A legend entry is an object's Tiled properties, or a list of them. Its class is "monster" unless given."""
    rows, meanings, objects = dedent(drawing).strip().splitlines(), USUAL | (legend or {}), []
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            meaning = meanings.get(mark, [])
            for given in map(dict, meaning if isinstance(meaning, list) else [meaning]):
                objects.append(thing(given.pop("class", "monster"), x, y, id=len(objects) + 1, **given))
    ground = ["".join("." if mark in meanings else mark for mark in row) for row in rows]
    folder.mkdir(parents=True, exist_ok=True)
    return write_map(folder, properties(**map_properties), things(*objects), rows=ground, file=name)


def adventure(folder, drawing="######\n#@..>#\n#....#\n######", legend=None, files=None):
    """Its first map is village.tmx."""
    write_files(folder, {"adventure.toml": MANIFEST} | (files or {}))
    draw_map(folder, "village.tmx", drawing, legend)
    return folder


def zipped(folder, pack, prefix="", extra=None):
    """As a zip tool would, and not `starvault pack`."""
    with zipfile.ZipFile(pack, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            archive.write(path, prefix + path.relative_to(folder).as_posix())
        for name, content in (extra or {}).items():
            archive.writestr(name, content)
    return pack


def named(game, name):
    """The thing or the creature that the party knows by this name, if any."""
    view = game.view()
    return next((one for one in (*view.things, *view.creatures) if one.name == name), None)


def use(game, name):
    """Walks up to it, and does the obvious."""
    for action in game.obvious(named(game, name).square):
        events = game.perform(action)
    assert isinstance(action, Interact)
    return events


def say(game, words):
    return game.perform(Reply(game.view().conversation.replies.index(words)))


def walk(game, square):
    """All the way, whatever stops the walk, unless that is a fight or a conversation."""
    events = []
    for _ in range(10):
        view = game.view()
        events += game.perform(Move(square))
        after = game.view()
        if after.heroes[0].square == square or after.round or after.conversation or after.source != view.source:
            return events
    raise AssertionError(f"the party never got to {square}")
