"""The tables of talents and of their builds."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from game.content.traits import read_trait
from game.content.typed_entries import tidied
from game.core.errors import InputError, require_known
from game.defs.entries import read_entry
from game.defs.talents import Talent, TalentBuild
from game.engine.combat.conditions import check_condition
from game.engine.ecs.ruleset import Ruleset

_OWN_KEYS = frozenset(field.name for field in fields(Talent)) - {"id", "trait"}


def read_talent(talent_id: str, table: Mapping[str, Any]) -> Talent:
    """The keys of a trait, beside those that say who may learn it."""
    trait = read_trait(talent_id, {key: value for key, value in table.items() if key not in _OWN_KEYS}, _OWN_KEYS)
    own = tidied({key: value for key, value in table.items() if key in _OWN_KEYS})
    for key in ("needs", "classes"):
        if isinstance(own.get(key), str):
            own[key] = [own[key]]
    return read_entry(Talent, {**own, "id": talent_id, "trait": trait})


def check_talent(talent: Talent, rules: Ruleset) -> None:
    """All but its trait."""
    book, making = rules.book, rules.making
    if not talent.name:
        raise InputError('"name" is missing. Add it.')
    require_known("build", talent.build, book.builds)
    earlier = list(book.talents)[: list(book.talents).index(talent.id)]
    for needed in talent.needs:
        require_known("talent", needed, book.talents)
        if needed not in earlier:
            raise InputError(f'it needs "{needed}", which does not come before it. Put that one first.')
    for calling in talent.classes:
        require_known("class", calling, making.classes)
    if talent.species:
        require_known("species", talent.species, book.tables.get("species", ()))
    if talent.gold < 0 or talent.level < 0:
        raise InputError("gold and level can't be below 0.")
    if not making.classes and (talent.level or not talent.gold):
        raise InputError(f"the {rules.id} rules have no levels. Give it a price, such as gold = 2, and no level.")


def check_build(build: TalentBuild, rules: Ruleset) -> None:
    if build.calling:
        require_known("class", build.calling, rules.making.classes)
    for condition in build.suits:
        check_condition(condition, rules.catalog)
    for talent in build.order:
        require_known("talent", talent, rules.book.talents)
