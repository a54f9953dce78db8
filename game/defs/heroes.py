"""A hero as a party file or an encounter gives one."""

from typing import Annotated

from pydantic import AfterValidator, Field

from game.core.forms import Count, Form, Id, Ids, Name, Whole, _printable

MOST_HEROES = 4
MOST_GEAR, MOST_GOLD = 200, 1_000_000  # for one hero in a file


class HeroEntry(Form):
    """A [[hero]] table. Each ruleset adds the keys of its own character sheet."""

    name: Annotated[Name, AfterValidator(lambda name: name or "Hero")] = "Hero"
    description: Annotated[str, Field(max_length=400), AfterValidator(_printable)] = ""
    gear: Annotated[Ids, Field(max_length=MOST_GEAR)] = ()
    gold: Annotated[Whole, Field(ge=0, le=MOST_GOLD)] = 0
    count: Count = 1
    never: Annotated[Ids, Field(max_length=200)] = ()  # what the bots may not use
    talents: Annotated[Ids, Field(max_length=200)] = ()
    relics: Annotated[Ids, Field(max_length=200)] = ()
    build: Id = ""  # adds that build's talents, as many as the hero has earned

    def own_spells(self) -> dict[str, object]:
        """What the hero has invented, by name."""
        return {}
