"""The page of rules keeps up with the book of spells and the shop."""

import re
from pathlib import Path

from support.shipped import load_ruleset

PAGE = (Path(__file__).parents[3] / "docs" / "d20.md").read_text(encoding="utf-8")
SPELLS = (Path(__file__).parents[3] / "docs" / "spells.md").read_text(encoding="utf-8")
BOOK = load_ruleset("d20").book


def test_every_spell_is_described():
    assert {*BOOK.spells, *BOOK.spell_parts.shapes, *BOOK.spell_parts.riders} <= set(re.findall(r"`([\w-]+)`", SPELLS))


def test_all_that_is_for_sale_is_listed_at_its_price():
    listed = re.findall(r"\| `([\w-]+)`[^|]*\|(?: D\d+ \|)?[^|]*\| (\d+) \|", PAGE.replace("| | `", "| || `"))
    assert {(gear.id, str(gear.price)) for gear in BOOK.gear.values() if gear.on_price_list} <= set(listed)
