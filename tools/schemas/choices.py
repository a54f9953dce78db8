"""What an editor offers for a key that its model takes as any text. Each is by "Model.key", or by the key alone."""

from collections.abc import Collection

from game.content.catalog import shipped_catalog
from game.content.known_ids import known_ids
from game.content.media import pictures
from game.content.rulesets import load_ruleset, ruleset_ids
from game.core.plans import ELEMENTS
from game.core.shapes import SHAPES
from game.defs import traits
from game.defs.relics import THEMES
from game.defs.spells import AIMS, LOOKS
from game.defs.stunts import STUNT_AIMS, STUNT_CONTESTS
from game.engine.combat.conditions import CONDITIONS
from game.engine.effects.targets import TARGETS

# The sorts of id that an adventure may add to, as `known_ids` names them.
SORTS = {
    "kind": "monster",
    "sprite": "monster-sprite",
    "sound": "sound",
    "build": "build",
    "EncounterFile.party": "party",
    **dict.fromkeys(("behaviour", "like", "becomes"), "behaviour"),
    **dict.fromkeys(("spells", "spell"), "spell"),
    **dict.fromkeys(("traits", "moves", "tie", "gains", "loses"), "trait"),
    **dict.fromkeys(("status", "wards", "against"), "status"),
    **dict.fromkeys(("gear", "drops", "gives", "takes", "base", "MonsterEntry.weapon"), "item"),
    **dict.fromkeys(("talents", "needs", "order"), "talent"),
    "stunts": "stunt",
    "relics": "relic",
}


def choices() -> dict[str, Collection[str]]:
    """By the sort of id, or else by the key."""
    catalog = shipped_catalog()
    rulesets = [load_ruleset(name, catalog) for name in ruleset_ids()]
    return {
        **known_ids(catalog),
        "rules": ruleset_ids(),
        "do": {effect for rules in rulesets for effect in rules.effects},
        "when": (*traits.MODIFIER_MOMENTS, *traits.REACTION_MOMENTS),
        "on": {*TARGETS, *traits.POWER_TARGETS, *traits.MOVE_GROUPS},
        "bars": traits.BARS,
        "catches": traits.STRIKE_SHAPES,
        **dict.fromkeys(("ignores", "spills"), catalog.surfaces),
        **dict.fromkeys(("RelicEntry.makes", "RelicEntry.wants"), THEMES),
        "look": LOOKS,
        "shot": ("arrow", "stone", *LOOKS),
        "disguise": pictures("thing", catalog),
        "species": {one for book in catalog.books.values() for one in book.tables.get("species", ())},
        "which": (*catalog.stunts, *ELEMENTS),
        "broken_by": (*CONDITIONS, *ELEMENTS),
        "Strike.weapon": traits.STRIKE_WEAPONS,
        "Spell.shape": SHAPES,
        "Spell.contest": {contest for rules in rulesets for contest in rules.spell_contests},
        "StuntKind.contest": STUNT_CONTESTS,
        "StuntKind.at": STUNT_AIMS,
        "at": AIMS,
        **dict.fromkeys(("only", "suits"), CONDITIONS),
        **dict.fromkeys(("classes", "calling"), frozenset(one for rules in rulesets for one in rules.making.classes)),
        **dict.fromkeys(("element", "resists", "immune", "weak", "school", "set_off_by"), ELEMENTS),
    }
