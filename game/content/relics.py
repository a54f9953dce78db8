"""The table of relics."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.content.traits import read_trait
from game.core.errors import InputError, require_known
from game.core.forms import Form, Ids, Name
from game.defs.relics import RELIC, THEMES, Relic
from game.defs.traits import DAMAGE, HITS, SPELL_DAMAGE, SPELL_HITS, Trait

# Keys of a trait that are for a move, a monster or a status.
NOT_FOR_A_RELIC = ("power", "strike", "icon", "elite", "seal", "bars", "draws", "guarded", "tie", "beside", "brief")
_FOR_SPELLS = {DAMAGE: SPELL_DAMAGE, HITS: SPELL_HITS}


class RelicEntry(Form):
    """The keys that a relic has beside those of a trait."""

    name: Name
    text: str
    curse: str = ""
    makes: Ids = ()
    wants: Ids = ()
    spells_too: bool = False


def read_relic(relic_id: str, table: Mapping[str, Any]) -> Relic:
    own_keys = RelicEntry.model_fields.keys()
    entry = RelicEntry.read({key: value for key, value in table.items() if key in own_keys})
    for theme in (*entry.makes, *entry.wants):
        require_known("theme", theme, THEMES)
    rest = {key: value for key, value in table.items() if key not in own_keys}
    words = {"name": entry.name, "text": f"{entry.text} {entry.curse}".strip()}
    # Its id is set apart, so that no talent or status of the same name shares its uses.
    trait = read_trait(RELIC + relic_id, rest | words, own_keys)
    if trait.power:
        raise InputError("a relic works by itself, and gives no move. Put the move on a talent or an item.")
    for key in NOT_FOR_A_RELIC:
        if key in rest:
            raise InputError(f'"{key}" does nothing for a relic. Remove it.')
    if replace(trait, id="", name="", text="") == Trait():
        raise InputError("it changes no rule. Give it a hook, such as damage = { share = 0.5 }.")
    if entry.spells_too:
        twins = [replace(hook, when=_FOR_SPELLS[hook.when]) for hook in trait.hooks if hook.when in _FOR_SPELLS]
        if not twins:
            raise InputError('spells_too is for a relic with a hook at "damage" or "hits". Add one, or remove it.')
        trait = replace(trait, hooks=(*trait.hooks, *twins))
    return Relic(relic_id, replace(trait, icon=f"relic/{relic_id}"), entry.text, entry.curse, entry.makes, entry.wants)
