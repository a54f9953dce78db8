"""What a map may settle about its beginning: who sets out, where each hero stands, and the problem that it poses."""

from collections.abc import Iterator, Sequence

from game.content.parties import read_party, ready_parties
from game.content.rulesets import load_ruleset, ruleset_ids
from game.core.errors import InputError, nearest
from game.defs.catalog import Catalog
from game.defs.heroes import MOST_HEROES, HeroEntry
from game.defs.level import Fixture
from game.engine.ecs.ruleset import Ruleset
from game.maps.diagnostics.problems import Report, quoted
from game.maps.files.paths import is_file, locate
from game.maps.level.objects import Placed
from game.maps.level.properties import plain_text, read_values
from game.maps.level.vocabulary import near_miss
from game.maps.tiled.formats.values import Properties

PLACE = "the map's properties"
_NUMBERS = [str(number) for number in range(1, MOST_HEROES + 1)]


def read_parties(
    properties: Properties, catalog: Catalog, report: Report
) -> Iterator[tuple[str, tuple[HeroEntry, ...]]]:
    """Each ruleset's id with its heroes, from `party_d20` and the like."""
    keys = {f"party_{rules}": rules for rules in ruleset_ids()}
    for key, typed in properties.items():
        if key in keys and typed:
            try:
                yield keys[key], _party(typed, load_ruleset(keys[key], catalog), report)
            except InputError as error:
                # The mend for a command line would mislead here.
                report.error(PLACE, f"{key}: {str(error).partition(' Use --rules')[0]}")
        elif key == "party" and typed.casefold().endswith(".toml"):
            mend = f"Name it {' or '.join(map(quoted, keys))}."
            report.warn(PLACE, f'a party is for one ruleset, so "party" is ignored. {mend}')
        elif key != "party" and (advice := near_miss("property", key, keys)):
            report.warn(PLACE, advice)


def _party(typed: str, rules: Ruleset, report: Report) -> tuple[HeroEntry, ...]:
    ready = {party.id: party for party in ready_parties(rules)}
    if typed.casefold() in ready:
        return ready[typed.casefold()].heroes
    path = locate(report.path.absolute().parent, typed)
    report.files[path] = None
    if is_file(path):
        return read_party(path, rules).heroes
    match = nearest(typed[:100], ready)
    mend = f"Did you mean {quoted(match)}?" if match else f"Give a party file, or one of: {', '.join(ready)}."
    raise InputError(f"there is no such file as {quoted(path)}. {mend}")


def read_problem(properties: Properties, placed: Sequence[Placed], report: Report) -> dict[str, object]:
    """The `text` and the `hint` of a map that is one fight. On any other they may be another game's."""
    if not any(entry.object.fixture == Fixture.MONSTER for entry in placed):
        report.error(PLACE, 'it has "one_fight", and no monster to fight. Place one, or untick it.')
    for entry in placed:
        if entry.object.fixture == Fixture.EXIT:
            report.warn(entry.place, 'a map with "one_fight" ends with its fight, so this leads nowhere. Delete it.')
    return read_values(properties, {"text": plain_text, "hint": plain_text}, PLACE, report)


def hero_places(placed: Sequence[Placed], report: Report) -> list[Placed]:
    """The starts named 1, 2 and so on, in that order. A lone one is an ordinary start."""
    starts = {entry.object.name: entry for entry in reversed(placed) if entry.object.fixture == Fixture.START}
    places: list[Placed] = []
    for number in _NUMBERS:
        if number not in starts:
            for later in _NUMBERS[len(places) :] if len(starts) > 1 else ():
                if later in starts:
                    report.warn(starts[later].place, f'no start is named "{number}". Number the heroes from 1.')
            break
        places.append(starts[number])
    return places if len(places) > 1 else []
