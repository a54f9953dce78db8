"""Relics: traits that a whole party gains by finding them."""

from dataclasses import dataclass
from typing import Final

from game.defs.traits import Hook, Trait

RELIC: Final = "relic:"  # begins the id of a relic's trait, and of each of its hooks

# What a relic, a talent or a weapon may bring to a party, and another relic may build on. Each has its words.
THEMES: Final = {
    "armour": "being hard to hit",
    "burning": "burning foes",
    "fire": "fire",
    "friends": "friends close by",
    "hindered": "hindered foes",
    "kills": "felling foes",
    "lightning": "lightning",
    "melee": "fighting hand to hand",
    "prone": "prone foes",
    "shots": "shots and spells",
    "shoves": "shoves",
    "stunts": "stunts",
    "wet": "wet foes",
}


def is_of_a_relic(part: Hook | Trait) -> bool:
    return part.id.startswith(RELIC)


@dataclass(frozen=True, slots=True)
class Relic:
    id: str
    trait: Trait  # it has the relic's name, and its gift and curse as one text
    gift: str
    curse: str = ""
    makes: tuple[str, ...] = ()  # of THEMES, as is the next
    wants: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.trait.name

    def combines_with(self, other: "Relic") -> bool:
        return not (set(self.wants).isdisjoint(other.makes) and set(self.makes).isdisjoint(other.wants))
