"""Actions as a replay spells them. The words and keys here are the file format, so they outlive any rename."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from functools import cache
from typing import Any

from game.core.errors import InputError
from game.engine.messages.action import Action

SHARED_KEYS = ("by", "dials", "last")

# By its word in a file: the name of the class, and its own keys.
ACTIONS: Mapping[str, tuple[str, tuple[str, ...]]] = {
    "advance": ("Advance", ("option",)),
    "attack": ("Attack", ("target", "weapon", "squares")),
    "buy": ("Buy", ("target", "option")),
    "cast": ("Cast", ("spell", "target", "square", "squares", "option", "second", "third", "item")),
    "craft": ("Craft", ("form", "option")),
    "disarm": ("Disarm", ("target",)),
    "dismiss": ("Dismiss", ("target",)),
    "drop": ("Drop", ("item",)),
    "end-turn": ("EndTurn", ()),
    "equip": ("Equip", ("item",)),
    "find-way-back": ("FindWayBack", ()),
    "first-aid": ("FirstAid", ("target",)),
    "forge": ("Forge", ("option",)),
    "give": ("Give", ("item", "target")),
    "hide": ("Hide", ("target",)),
    "hire": ("Hire", ("target", "option")),
    "hold": ("Hold", ()),
    "ignite": ("Ignite", ("square",)),
    "interact": ("Interact", ("target",)),
    "invent-spell": ("InventSpell", ("name", "school", "shape", "look", "rider")),
    "lead": ("Lead", ()),
    "learn": ("Learn", ("talent",)),
    "move": ("Move", ("square", "via")),
    "palm": ("Palm", ("target",)),
    "pay": ("Pay", ("target",)),
    "pick-pocket": ("PickPocket", ("target",)),
    "reply": ("Reply", ("index",)),
    "rest": ("Rest", ()),
    "search": ("Search", ()),
    "sell": ("Sell", ("target", "item")),
    "set-order": ("SetOrder", ("order", "option")),
    "stow": ("Stow", ("item",)),
    "stunt": ("Stunt", ("name", "target", "square")),
    "take-relic": ("TakeRelic", ("target", "option")),
    "take-shortcut": ("TakeShortcut", ("option",)),
    "try": ("Try", ("item",)),
    "unlock": ("Unlock", ("target",)),
    "use": ("Use", ("item", "target", "square", "option")),
    "use-talent": ("UseTalent", ("talent", "target", "square")),
    "walk-away": ("WalkAway", ()),
    # Only monsters take these. They have words so that no action is without one.
    "cry": ("Cry", ("note",)),
    "escape": ("Escape", ()),
    "falter": ("Falter", ()),
    "rethink": ("Rethink", ("why", "target")),
    "rout": ("Rout", ()),
    "snatch": ("Snatch", ("target", "share")),
    "stand-down": ("StandDown", ("bored",)),
    "unleash": ("Unleash", ()),
    "use-power": ("UsePower", ("power", "target")),
    "wind-up": ("WindUp", ("squares",)),
}
_WORDS = {name: word for word, (name, _) in ACTIONS.items()}


def write_action(action: Action) -> dict[str, Any]:
    """A key that has its usual value is left out."""
    kind: type = type(action)
    word, usual = _WORDS[kind.__name__], _usual_values(kind)
    values = {key: getattr(action, key) for key in (*ACTIONS[word][1], *SHARED_KEYS)}
    return {"do": word, **{key: value for key, value in values.items() if value != usual.get(key, MISSING)}}


def read_action(table: Mapping[str, Any], kinds: Mapping[str, type[Action]]) -> Action:
    """`kinds` are a ruleset's, by class name. The values' types are checked when the action is performed."""
    word = table["do"]
    if word not in ACTIONS or ACTIONS[word][0] not in kinds:
        raise InputError(f"its rules have no such action as {word!r:.40}.")
    name, keys = ACTIONS[word]
    values = {key: _with_tuples(value) for key, value in table.items() if key != "do"}
    if strange := values.keys() - {*keys, *SHARED_KEYS}:
        raise InputError(f"{word!r} has no key {min(strange)!r:.40}.")
    return kinds[name](**values)


@cache
def _usual_values(kind: type) -> dict[str, Any]:
    return {field.name: field.default for field in fields(kind)}


def _with_tuples(value: Any) -> Any:
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value
