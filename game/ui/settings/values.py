"""What the player can set. The annotations are also the rules that the file is checked by."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from game.ui.devices.keymap import DEFAULT_KEYS, DEFAULT_PAD, Bindings

SPEEDS = (1, 2, 4)


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):  # or `master_volume = true` would be read as 1 in 100
        raise ValueError
    return value


def _speed(speed: int) -> int:
    return SPEEDS[SPEEDS.index(speed)]  # pydantic takes the ValueError for a refusal


Number = BeforeValidator(_not_a_switch)
Volume = Annotated[int, Field(ge=0, le=100, description="a whole number from 0 to 100"), Number]
Switch = Annotated[bool, Field(description="true or false")]
Side = Annotated[int, Field(gt=0), Number]


@dataclass
class Settings:
    window_size: Annotated[tuple[Side, Side] | Literal["auto"], Field(description='"auto" or like [1280, 720]')] = (
        "auto"
    )
    full_screen: Switch = False
    ui_scale: Annotated[
        Annotated[int, Field(ge=100, le=800)] | Literal["auto"], Field(description='"auto" or a percentage from 100')
    ] = "auto"
    reduced_motion: Switch = False
    master_volume: Volume = 90
    music_volume: Volume = 85
    effects_volume: Volume = 100
    speed: Annotated[int, Field(description="1, 2 or 4"), Number, AfterValidator(_speed)] = 1
    ends_turns: Switch = True
    hints: Switch = True
    hints_seen: Annotated[set[str], Field(description="a list of names in quotes")] = field(default_factory=set)
    keys: Bindings = field(default_factory=lambda: DEFAULT_KEYS)
    pad: Bindings = field(default_factory=lambda: DEFAULT_PAD)

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
