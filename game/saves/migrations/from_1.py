"""Version 1 to version 2.

Version 1 keys an entity's components by class name, and its first entity is the game as a whole. Some keys that
version 2 needs were optional in it.
"""

from typing import Any

from game.saves.migrations.story_facts import with_story_facts

Table = dict[str, Any]

_KEYS = {
    "Identity": "identity",
    "Position": "position",
    "Pack": "pack",
    "Body": "body",
    "Turn": "turn",
    "Statuses": "statuses",
    "Mind": "mind",
    "D20Sheet": "sheet",
    "ThreeD6Sheet": "sheet",
    "Thing": "thing",
    "Lock": "lock",
    "Heap": "heap",
    "Prize": "prize",
    "Trap": "trap",
    "Lever": "lever",
    "Weight": "weight",
    "Lamp": "lamp",
    "Exit": "exit",
    "Mask": "mask",
    "Vein": "vein",
    "Smoke": "smoke",
    "Person": "person",
}


def migrate(old: Table) -> Table:
    old = with_story_facts(old)
    root, *others = old["entities"]
    entities = [_entity(entity) for entity in others]
    _seat_fighters(entities, root["Fight"])
    new = {
        **old,
        "version": 2,
        "summary": migrate_summary(old["summary"]),
        "party": {"left_behind": [], **root["Party"]},
        "progress": _without(root["Progress"], "staged"),
        "fight": _without(root["Fight"], "order", "index"),
        "fog": root["Fog"],
        "entities": entities,
        "level": _level(old["level"]),
        "visited": [_visited(left) for left in old["visited"]],
    }
    if "launch" in old:
        new["launch"] = _launch(old["launch"]) if old["launch"] else None
    return new


def migrate_summary(old: Table) -> Table:
    return {"saved": 0, "run": "", "one_life": False, "unplayed": False, "autosave": "", **old}


def _without(table: Table, *keys: str) -> Table:
    return {key: value for key, value in table.items() if key not in keys}


def _with_kind(table: Table) -> Table:
    """A thing or a map object."""
    return {"kind": table["fixture"], **_without(table, "fixture")}


def _level(old: Table) -> Table:
    level = {**old, "objects": [_with_kind(placed) for placed in old["objects"]]}
    if scenery := old["scenery"]:
        level["scenery"] = {**scenery, "layers": [{"blend": "normal", **layer} for layer in scenery["layers"]]}
    return level


def _visited(old: Table) -> Table:
    entities = [_entity(entity) for entity in old["state"]["entities"]]
    return {"level": _level(old["level"]), "state": {**old["state"], "entities": entities}}


def _entity(old: Table) -> Table:
    entity = {_KEYS[name]: component for name, component in old.items()}
    if "Thing" in old:
        entity["thing"] = _with_kind(old["Thing"])
    if "Statuses" in old:
        entity["statuses"] = old["Statuses"]["active"]
    if sheet := old.get("D20Sheet"):
        entity["sheet"] = _without(sheet, "form")
        if sheet["own_hp"]:  # set aside only while polymorphed
            entity["shape"] = sheet["form"]
    if mind := old.get("Mind"):
        memory, cooldowns = _split_memory(mind["memory"])
        entity["mind"] = {**mind, "memory": memory}
        if cooldowns:
            entity["cooldowns"] = cooldowns
    return entity


def _split_memory(old: Table) -> tuple[Table, Table]:
    """A monster's own notes, and its cooldowns."""
    memory, cooldowns = {}, {}
    for key, value in old.items():
        if key.endswith("-uses"):
            trait = key.removesuffix("-uses")
            cooldowns[trait] = {"uses": value, "ready_at": old[f"{trait}-ready"]}
        elif not key.endswith("-ready"):
            memory[key] = value
    return memory, cooldowns


def _seat_fighters(entities: list[Table], fight: Table) -> None:
    by_id = {entity["identity"]["id"]: entity for entity in entities}
    for seat, fighter in enumerate(fight["order"]):
        by_id[fighter]["seat"] = seat
        if seat == fight["index"]:
            by_id[fighter]["acting"] = True


def _launch(old: Table) -> Table:
    try:
        screen = _screen(old["screen"])
    except (LookupError, TypeError, ValueError):  # the game can go on without its log
        screen = None
    return {**old, "screen": screen}


def _screen(old: Table) -> Table:
    return {
        **old,
        "log": [{"text": text, "tone": tone} for text, tone in old["log"]],
        "throws": [_throw(*throw) for throw in old["throws"]],
        "damage": _throw(*old["damage"]) if old["damage"] else None,
    }


def _throw(label: str, roll: Table) -> Table:
    dice, modifiers, formula_name, edge, edge_reason, floor = roll["formula"]
    formula = {
        "dice": [{"number": number, "sides": sides, "name": name} for number, sides, name in dice],
        "modifiers": [{"name": name, "value": value} for name, value in modifiers],
        "name": formula_name,
        "edge": edge,
        "edge_reason": edge_reason,
        "floor": floor,
    }
    return {"label": label, **roll, "formula": formula}
