"""Writes the table of docs/relics.md from the content: `python -m tools.relic_tables`."""

from game.content.catalog import shipped_catalog
from game.defs.catalog import Catalog
from game.defs.relics import Relic
from tools.doc_tables import DOCS, page_ending_in, table

PAGE = DOCS / "relics.md"


def _row(relic: Relic) -> tuple[str, ...]:
    does = f"{relic.gift} **Curse:** {relic.curse}" if relic.curse else relic.gift
    return f"{relic.name}, `{relic.id}`", does, ", ".join(relic.makes), ", ".join(relic.wants)


def page_with_table(catalog: Catalog) -> str:
    rows = table(("Relic", "Does", "Makes", "Wants"), map(_row, catalog.relics.values()))
    return page_ending_in(PAGE, "tools.relic_tables", ["", f"## The {len(catalog.relics)} relics", "", *rows])


if __name__ == "__main__":
    PAGE.write_text(page_with_table(shipped_catalog()), encoding="utf-8")
