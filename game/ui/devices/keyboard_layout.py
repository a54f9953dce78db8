"""What the keyboard's keys type just now, and which of them stand in for bound keys that it lacks."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import dist, inf
from typing import TypeVar

import pygame

T = TypeVar("T")

# A place is one of SDL's scancodes. Each row has its indent in keys, what it types in the US, and its places.
_ROWS = (
    (0.0, "`1234567890-=", (53, *range(30, 40), 45, 46)),
    (1.5, "qwertyuiop[]\\", (20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48, 49)),
    (1.75, "asdfghjkl;'", (4, 22, 7, 9, 10, 11, 13, 14, 15, 51, 52)),
    (2.25, "zxcvbnm,./", (29, 27, 6, 25, 5, 17, 16, 54, 55, 56)),
)
US_PLACES = {name: place for _, names, places in _ROWS for name, place in zip(names, places, strict=True)}
_US_NAMES = {place: name for name, place in US_PLACES.items()}
_POSITIONS = {
    place: (indent + column, row)
    for row, (indent, _, places) in enumerate(_ROWS)
    for column, place in enumerate(places)
}
_EXTRA_PLACES = (100, 135, 137)  # only European, Brazilian or Japanese keyboards have them
_CHARACTERS = range(0x21, 0x3200), range(0xFE70, 0xFF00)  # the alphabets, and Arabic's joined letters
_OTHER_ALPHABETS = range(0x370, 0x1E00)  # from Greek on


@dataclass(frozen=True)
class Layout:
    typed: Mapping[int, str]  # by place, without Shift. Dead keys are left out.

    @cached_property
    def has_us_legends(self) -> bool:
        """Keyboards for other alphabets also carry the US letters, and people switch between the two all day."""
        return sum(ord(name) in _OTHER_ALPHABETS for name in self.typed.values()) > 2

    def lacks(self, key: str) -> bool:
        character = split_shift(key)[1]
        return len(character) == 1 and character not in self.typed.values()

    def legend(self, key: str) -> str:
        """The name on the key that types this: the Latin one, if it has two."""
        shift, character = split_shift(key)
        if self.has_us_legends:
            for place, typed in self.typed.items():
                if typed == character and place in _US_NAMES:
                    return shift + _US_NAMES[place]
        return key

    def in_us_place(self, key: str) -> str | None:
        """The key that lies where a US keyboard has this one."""
        shift, character = split_shift(key)
        typed = self.typed.get(US_PLACES.get(character, 0))
        return shift + typed if typed else None

    def near(self, key: str) -> Iterator[str]:
        """Every key, beginning with the nearest to where a US keyboard has this one."""
        shift, character = split_shift(key)
        home = _POSITIONS[US_PLACES.get(character, US_PLACES["="])]

        def distance(place: int) -> float:
            return dist(_POSITIONS[place], home) if place in _POSITIONS else inf

        return (shift + self.typed[place] for place in sorted(self.typed, key=distance))

    def stand_ins(self, bindings: Mapping[T, tuple[str, ...]], usual: Mapping[T, tuple[str, ...]]) -> dict[str, str]:
        """For the bound keys that can't be typed, the free keys that act for them."""
        bound = list(chain.from_iterable(bindings.values()))
        found: dict[str, str] = {}

        def take_first_free(key: str, candidates: Iterable[str | None]) -> None:
            for candidate in candidates:
                if candidate and candidate not in bound and candidate not in found.values():
                    found[key] = candidate
                    return

        def stranded() -> dict[T, str]:
            """The commands that have no key left but the numpad's, which laptops lack, with their first lost key."""
            lost = {}
            for command, keys in bindings.items():
                missing = [key for key in keys if self.lacks(key) and key not in found]
                if missing and all(key in missing or is_on_numpad(key) for key in keys):
                    lost[command] = missing[0]
            return lost

        first_served = bound if self.has_us_legends else stranded().values()
        for key in first_served:
            take_first_free(key, [self.in_us_place(key)])
        for command, key in stranded().items():
            take_first_free(key, [self.in_us_place(each) if self.lacks(each) else each for each in usual[command][:1]])
        for key in stranded().values():
            take_first_free(key, self.near(key))
        return found


US = Layout(_US_NAMES)


def read_layout() -> Layout:
    """Needs the display."""
    # pygame can't say what a place types, but this wrapper looks a character's place up in the current layout.
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    typed = {int(place_of[code]): chr(code) for code in chain(*_CHARACTERS)}
    return Layout({place: typed[place] for place in (*_US_NAMES, *_EXTRA_PLACES) if place in typed})


def split_shift(key: str) -> tuple[str, str]:
    """Such as ("shift+", "r"), or ("", "r")."""
    bare = key.removeprefix("shift+")
    return key.removesuffix(bare), bare


def is_on_numpad(key: str) -> bool:
    bare = split_shift(key)[1]
    return len(bare) == 3 and bare[0] == "["
