"""The [[hero]] tables of a party or an encounter."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator

from game.content.misplaced import of_a_hero, refuse_misplaced
from game.content.never import read_never
from game.content.rulesets import load_ruleset, ruleset_ids
from game.core.dice import Dice
from game.core.errors import InputError, blaming, unknown
from game.defs.heroes import HeroEntry
from game.engine.ecs.ruleset import Ruleset

# [hero] in place of [[hero]] can only mean one hero.
Tables = Annotated[list[dict[str, Any]], BeforeValidator(lambda value: [value] if isinstance(value, dict) else value)]


def place_of(kind: str, number: int, table: dict[str, Any]) -> str:
    name = next((value for key, value in table.items() if key.casefold() == "name"), None)
    return f"{kind} {number}" + (f" ({' '.join(str(name).split())[:40]})" if name else "")


def read_heroes(tables: Sequence[dict[str, Any]], rules: Ruleset) -> tuple[HeroEntry, ...]:
    heroes = []
    for number, table in enumerate(tables, 1):
        with blaming(place_of("hero", number, table)):
            try:
                heroes.append(_read_hero(table, rules))
            except InputError as fault:
                raise _wrong_rules(table, rules, fault) or fault from None
            _refuse_namesakes(heroes[-1], heroes[:-1])
    return tuple(heroes)


def _refuse_namesakes(hero: HeroEntry, others: Sequence[HeroEntry]) -> None:
    """A scroll knows its spell only by name."""
    for name, spell in hero.own_spells().items():
        if any(other.own_spells().get(name, spell) != spell for other in others):
            raise InputError(f'inventions: another hero has a different spell called "{name}". Rename one.')


def _read_hero(table: dict[str, Any], rules: Ruleset) -> HeroEntry:
    refuse_misplaced(table, of_a_hero(rules.making.hero_entry))
    entry = rules.making.hero_entry.read(table)
    for gear in entry.gear:
        if gear not in rules.book.gear:
            raise InputError(f"gear: {unknown('item', gear, rules.book.gear)}")
    for talent in entry.talents:
        if talent not in rules.book.talents:
            raise InputError(f"talents: {unknown('talent', talent, rules.book.talents)}")
    for relic in entry.relics:
        if relic not in rules.book.relics:
            raise InputError(f"relics: {unknown('relic', relic, rules.book.relics)}")
    if entry.build and entry.build not in rules.book.builds:
        raise InputError(unknown("build", entry.build, rules.book.builds))
    rank = rules.making.rank(rules.making.hero_sheet(entry, Dice(0)))
    if entry.build and (calling := rules.book.builds[entry.build].calling) and not rank.level_in(calling):
        raise InputError(f'the build "{entry.build}" is for a {calling.title()}. Add a level in that class.')
    return entry.model_copy(update={"never": read_never(entry.never, rules)}) if entry.never else entry


def _wrong_rules(table: dict[str, Any], rules: Ruleset, fault: InputError) -> InputError | None:
    for other in (load_ruleset(other, rules.catalog) for other in ruleset_ids() if other != rules.id):
        try:
            _read_hero(table, other)
        except InputError:
            continue
        return InputError(
            f"this hero is for the {other.id} rules, not the {rules.id} rules. "
            f'Choose them with --rules {other.id} or rules = "{other.id}", or mend this: {fault}'
        )
    return None
