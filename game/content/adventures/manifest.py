"""`adventure.toml`, which says what an adventure is."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from game.core.errors import unknown
from game.core.forms import Form, Id, Ids, Name
from game.rules.registry import RULEBOOKS

LONGEST_ID = 60


def _fit_for_a_file_name(name: str) -> str:
    if not re.fullmatch(rf"\w[\w.-]{{0,{LONGEST_ID - 1}}}", name):
        raise ValueError(
            f'"{name[:100]}" won\'t do. Use up to {LONGEST_ID} letters, digits and hyphens, as in "the-bell".'
        )
    return name


def _rulesets(names: tuple[str, ...]) -> tuple[str, ...]:
    if not names:
        raise ValueError("it lists none. Leave it out, and the adventure plays under every ruleset.")
    for name in names:
        if name not in RULEBOOKS:
            raise ValueError(unknown("rules", name[:100], RULEBOOKS))
    return tuple(dict.fromkeys(names))


class Manifest(Form):
    id: Annotated[Id, AfterValidator(_fit_for_a_file_name), Field(description="Saves find the adventure by this.")]
    version: Annotated[Name, Field(min_length=1, description="Your own number for this edition, such as 1.")]
    title: Annotated[Name, Field(min_length=1, description="What players see.")]
    start: Annotated[str, Field(min_length=1, description='The first map, such as "village.tmx".')]
    author: Name = ""
    text: str = Field("", description="A few sentences for the title screen.")
    rules: Annotated[Ids, AfterValidator(_rulesets)] = Field(
        tuple(RULEBOOKS), description="The rulesets that it plays under, the usual one first."
    )
