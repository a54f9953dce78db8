"""What teaches a ruleset in the game: first-time hints, and the rules reader's pages."""

from functools import cache
from typing import NamedTuple

from game.content.toml_files import read_asset


class Hint(NamedTuple):
    id: str
    when: str
    title: str
    text: str
    page: str = ""


class Page(NamedTuple):
    title: str
    icon: str
    text: str


@cache
def hints_for(rules: str) -> tuple[Hint, ...]:
    books = ((book, read_asset("hints", f"{book}.toml")) for book in (rules, "any"))
    return tuple(Hint(f"{book}/{name}", **table) for book, tables in books for name, table in tables.items())


@cache
def primer_for(rules: str) -> tuple[Page, ...]:
    return tuple(Page(**table) for table in read_asset("primer", f"{rules}.toml")["page"])
