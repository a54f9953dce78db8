"""The parties that the player has created, each kept as a party file."""

import re
from dataclasses import replace
from itertools import count
from pathlib import Path

from game.content.catalog import shipped_catalog
from game.content.files import user_folder
from game.content.parties import Party, read_party, write_party
from game.content.rulesets import load_ruleset
from game.core.errors import InputError
from game.defs.heroes import HeroEntry


def keep_party(rules: str, heroes: list[HeroEntry]) -> Path:
    """Never over another party's file."""
    leader = "-".join(re.findall(r"\w+", heroes[0].name.casefold()))[:32]
    paths = (_folder() / f"{leader or 'party'}-{number}.{rules}.toml" for number in count(1))
    path = next(path for path in paths if not path.exists())
    write_party(path, rules, heroes)
    return path


def own_parties(rules: str) -> dict[Path, Party | InputError]:
    """The newest first. A file that can't be read comes with the reason, so that it doesn't just vanish."""
    paths = filter(Path.is_file, _folder().glob(f"*.{rules}.toml"))
    return {path: _read(path, rules) for path in sorted(paths, key=lambda path: -path.stat().st_mtime)}


def _read(path: Path, rules: str) -> Party | InputError:
    try:
        party = read_party(path, load_ruleset(rules, shipped_catalog()))
    except InputError as error:
        return error
    title = f"{party.heroes[0].name}’s party" if party.title == party.id else party.title
    return replace(party, title=title, text=party.text or "A party of your own making.")


def _folder() -> Path:
    return user_folder() / "parties"
