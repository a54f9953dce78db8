"""Writes the tables of docs/talents.md from the content: `python -m tools.talent_tables`."""

from collections.abc import Iterator

from game.content.catalog import shipped_catalog
from game.defs.catalog import Book, Catalog
from game.defs.talents import Talent
from game.engine.actions.talents import limits_in_words
from tools.doc_tables import DOCS, page_ending_in, table

PAGE = DOCS / "talents.md"


def _needs(book: Book, talent: Talent) -> str:
    calling = book.builds[talent.build].calling.title() or "Level"
    parts = [f"{talent.gold} gold" * bool(talent.gold), f"{calling} {talent.level}" * bool(talent.level)]
    parts += [
        talent.species.title(),
        *map(str.title, talent.classes),
        *(book.talents[one].name for one in talent.needs),
    ]
    return ", ".join(filter(None, parts))


def _row(book: Book, talent: Talent) -> tuple[str, ...]:
    limits = limits_in_words(talent.trait.power) if talent.trait.power else ""
    return f"`{talent.id}`", _needs(book, talent), talent.trait.text, limits


def _lines(catalog: Catalog) -> Iterator[str]:
    for rules, book in catalog.books.items():
        yield from ("", f"## The {rules.replace('d20', 'D20')} talents")
        for build in book.builds.values():
            whose = f" ({build.calling.title()})" if build.calling else ""
            yield from ("", f"**`{build.id}`**{whose}. {build.text}", "")
            rows = (_row(book, talent) for talent in book.talents.values() if talent.build == build.id)
            yield from table(("Talent", "Needs", "Does", "As a move"), rows)


def page_with_tables(catalog: Catalog) -> str:
    return page_ending_in(PAGE, "tools.talent_tables", _lines(catalog))


if __name__ == "__main__":
    PAGE.write_text(page_with_tables(shipped_catalog()), encoding="utf-8")
