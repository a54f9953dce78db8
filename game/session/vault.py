"""The options of a run of the endless vault, its parties, and the daily run."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from game.content.files import shipped
from game.content.parties import Party, read_party, ready_party
from game.core.errors import InputError, blaming, require_known
from game.core.forms import as_id, entries_in
from game.defs.catalog import Catalog
from game.defs.heroes import MOST_HEROES
from game.engine.ecs.ruleset import Ruleset
from game.maps.generator.tables import tables


class RunOptions(NamedTuple):
    relics: tuple[str, ...] | None = None  # those that may be offered; None for all
    challenges: tuple[str, ...] = ()

    def checked(self, catalog: Catalog) -> "RunOptions":
        """In one order, so that the same options give the same run however they were listed."""
        relics = _ids(self.relics or (), {relic.name: name for name, relic in catalog.relics.items()})
        challenges = _ids(self.challenges, {one.name: name for name, one in tables().challenges.items()})
        for option, kind, names, known in (
            ("relics", "relic", relics, catalog.relics),
            ("challenges", "challenge", challenges, tables().challenges),
        ):
            with blaming(option):
                for name in sorted(names):
                    require_known(kind, name[:100], known)
        is_all = self.relics is None or relics == catalog.relics.keys()
        return RunOptions(None if is_all else tuple(sorted(relics)), tuple(sorted(challenges)))


def _ids(typed: Sequence[str], ids_by_name: Mapping[str, str]) -> set[str]:
    """Each may be typed as its id, or as the name that the game shows."""
    named = {as_id(name): known for name, known in ids_by_name.items()}
    return {named.get(as_id(one.replace("’", "'")), as_id(one)) for one in typed}


USUAL_RUN: Final = RunOptions()


def run_options(relics: str | Sequence[str] | None, challenges: str | Sequence[str]) -> RunOptions:
    """Each is a list, or a text with commas."""

    def names(listed: str | Sequence[str]) -> tuple[str, ...]:
        return tuple(entries_in(listed if isinstance(listed, str) else ", ".join(listed)))

    return RunOptions(None if relics is None else names(relics), names(challenges))


def not_for_this(source: str) -> InputError:
    return InputError(f"{source}: relics and challenges are for the endless vault. Leave them out.")


@lru_cache(maxsize=4)
def vault_parties(rules: Ruleset) -> tuple[Party, ...]:
    """Those that feats unlock."""
    files = (shipped("assets") / "endless" / "parties" / rules.id).glob("*.toml")
    return tuple(read_party(path, rules) for path in sorted(files))


def today() -> date:
    return datetime.now(UTC).date()


def daily_seed(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def daily_party(day: date, rules: Ruleset) -> Party:
    parties = [ready_party(rules.book.defaults.party, rules), *vault_parties(rules)]
    return Random(f"daily/{day}").choice([party for party in parties if len(party.heroes) == MOST_HEROES])
