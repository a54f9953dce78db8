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
from game.defs.catalog import Catalog
from game.defs.heroes import HeroEntry


def keep_party(rules: str, heroes: list[HeroEntry], catalog: Catalog | None = None) -> Path:
    """Never over another party's file. One made for an adventure may carry its gear, so it is kept apart."""
    leader = "-".join(re.findall(r"\w+", heroes[0].name.casefold()))[:32]
    paths = (_folder(catalog) / f"{leader or 'party'}-{number}.{rules}.toml" for number in count(1))
    path = next(path for path in paths if not path.exists())
    write_party(path, rules, heroes)
    return path


def own_parties(rules: str, catalog: Catalog | None = None) -> dict[Path, Party | InputError]:
    """The newest first. A file that can't be read comes with the reason, so that it doesn't just vanish."""
    paths = [
        path for folder in {_folder(), _folder(catalog)} for path in folder.glob(f"*.{rules}.toml") if path.is_file()
    ]
    return {path: _read(path, rules, catalog) for path in sorted(paths, key=lambda path: -path.stat().st_mtime)}


def _read(path: Path, rules: str, catalog: Catalog | None) -> Party | InputError:
    try:
        party = read_party(path, load_ruleset(rules, catalog or shipped_catalog()))
    except InputError as error:
        return error
    title = f"{party.heroes[0].name}’s party" if party.title == party.id else party.title
    return replace(party, title=title, text=party.text or "A party of your own making.")


def _folder(catalog: Catalog | None = None) -> Path:
    return user_folder() / "parties" / (catalog.adventure.id if catalog and catalog.adventure else "")
