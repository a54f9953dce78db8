"""`adventure.toml`, which says what an adventure is."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from game.core.errors import unknown
from game.core.forms import Form, Id, Ids, Name, Number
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


def _three_shares(shares: tuple[float, ...]) -> tuple[float, ...]:
    if len(shares) != 3:
        raise ValueError("give three shares, for 1, 2 and 3 heroes, as in [0.3, 0.5, 0.75].")
    return shares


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
    shared_xp: bool = Field(False, description="A monster's XP is divided among the heroes.")
    full_reward_for_cunning: bool = Field(False, description="Outwitting a monster earns as much as felling it.")
    gear_from_people: bool = Field(False, description="Under 3d6, gear and spells are bought only in shops.")
    temples_heal: bool = Field(True, description="If false, temples only raise the dead and name strange magic.")
    scales: Annotated[tuple[Annotated[Number, Field(gt=0, le=1)], ...], AfterValidator(_three_shares)] = Field(
        (), description="The shares of its weight that a monster which scales has against 1, 2 and 3 heroes."
    )
    epilogue: Id = Field("", description="A dialogue. Each of its lines that holds is told after an ending.")
    stars_return: str | None = Field(None, description="The condition on which an ending is told under the stars.")
