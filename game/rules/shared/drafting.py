"""What creating a hero has in common under any rulebook: a name, a description and a shop."""

from collections.abc import Callable, Iterator

from game.core.dice import Dice
from game.core.errors import GameError
from game.core.forms import LONGEST_NAME
from game.defs.catalog import Book
from game.defs.gear import Gear, Slot
from game.engine.messages.descriptions import Row, RowKind

_NAMES = ("Brann", "Isolde", "Tamsin", "Orrin", "Sefa", "Hollis", "Wren", "Dagny", "Corvo", "Maelis", "Pim", "Yrsa")
_LONGEST = {"name": LONGEST_NAME, "description": 400}
MOST_OF_A_KIND = 9


class Outline:
    def __init__(self, book: Book, dice: Dice) -> None:
        self.book = book
        self.words = {"name": _NAMES[dice.die(len(_NAMES)) - 1], "description": ""}
        self.gear: list[str] = []

    def word_rows(self) -> Iterator[Row]:
        for key, value in self.words.items():
            yield Row("Who", key, key.title(), RowKind.TEXT, value, high=_LONGEST[key])

    def shop_rows(self, money: Callable[[int], str], summary: Callable[[Gear], str]) -> list[Row]:
        rows = []
        for gear in (gear for gear in self.book.gear.values() if gear.on_price_list):
            most = MOST_OF_A_KIND if gear.thrown or gear.food or gear.charges else 1
            note = ", ".join(filter(None, (money(gear.price), summary(gear))))
            owned, icon = self.gear.count(gear.id), f"item/{gear.id}"
            row = Row(gear.shelf, gear.id, gear.name, RowKind.NUMBER, owned, note, gear.text, high=most, icon=icon)
            rows.append(row)
        return sorted(rows, key=lambda row: ("Weapons", "Armour", "Spells", "Trinkets", "Supplies").index(row.section))

    def write(self, key: str, text: str) -> None:
        if len(text) > _LONGEST[key]:
            raise GameError(f"A {key} has at most {_LONGEST[key]} characters.")
        self.words[key] = text

    def with_gear(self, gear_id: str, number: int) -> list[str]:
        """What the hero would own. A new body armour or shield takes the old one's place."""
        gear = self.book.gear[gear_id]
        if not gear.on_price_list or not 0 <= number <= MOST_OF_A_KIND:
            raise GameError("That can't be bought.")
        swapped = number > 0 and gear.slot in (Slot.BODY, Slot.SHIELD)
        kept = [own for own in self.gear if own != gear_id and not (swapped and self.book.gear[own].slot is gear.slot)]
        return [*kept, *[gear_id] * number]

    def price_of(self, gear: list[str]) -> int:
        return sum(self.book.gear[own].price for own in gear)

    def table(self) -> dict[str, object]:
        return {**self.words, "name": self.words["name"].strip() or "Nameless", "gear": self.gear}
