"""Talents: the traits that a hero may learn, and the builds that they belong to."""

from dataclasses import dataclass

from game.defs.traits import Trait


@dataclass(frozen=True, slots=True)
class Talent:
    id: str
    trait: Trait  # it has the talent's name, text and icon
    build: str
    level: int = 0  # in its build's class or, if that has none, in all
    needs: tuple[str, ...] = ()  # other talents
    species: str = ""
    classes: tuple[str, ...] = ()  # a level in each
    gold: int = 0  # with none, it takes one of the hero's picks

    @property
    def name(self) -> str:
        return self.trait.name


@dataclass(frozen=True, slots=True)
class TalentBuild:
    """A way to play: talents that work together."""

    id: str
    name: str
    text: str = ""
    calling: str = ""  # the class that its talents need
    suits: tuple[str, ...] = ()  # conditions, with the weapon in hand, under which it is recommended to a beginner
    order: tuple[str, ...] = ()  # in which talents are recommended, its own and others
