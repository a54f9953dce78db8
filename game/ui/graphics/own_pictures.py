"""An adventure's own pictures, each read when it is first wanted."""

from collections.abc import Callable, Mapping, Sequence

import pygame

from game.core.errors import InputError
from game.defs.catalog import Catalog
from game.ui.graphics.fitting import Fit, fitted_frames
from game.ui.graphics.stand_ins import stand_ins

LARGEST_MONSTER = (56, 52)
MONSTER_SIDES = ((300, 20), (1500, 28))  # up to each weight, the side that a large picture is shrunk to
HEAVIEST_SIDE = 44
_ICON = Fit((16, 16), (16, 16))
_FITS = {
    "folk": Fit((20, 20), (24, 24)),
    "thing": Fit((16, 16), (26, 26)),
    "fx": Fit((16, 16), (40, 40)),
    "status": Fit((9, 9), (11, 11)),
    "element": Fit((9, 9), (9, 9)),
    "mark": Fit((7, 7), (9, 7)),
    "intent": Fit((11, 11), (11, 11)),
    "held": Fit((7, 13), (7, 16), trimmed=True),
    "shield": Fit((6, 6), (8, 8), trimmed=True),
    "ground": Fit((16, 16), (16, 16), stretched=True),
    "die": Fit((22, 22), (22, 22), stretched=True),
    "dye": Fit((3, 1), (3, 1), stretched=True),
    "rim": Fit((3, 1), (3, 1), stretched=True),
    "finish": Fit((9, 1), (9, 1), stretched=True),
    **dict.fromkeys(("body", "cloak", "ears", "hat", "head", "wings"), Fit((12, 8), (12, 10))),
}


class OwnPictures:
    def __init__(self, catalog: Catalog, ours: Mapping[str, Sequence[int]], complain: Callable[[str], object]) -> None:
        """`ours` is the index of the game's own sheet. `complain` is told once of each file that can't be used."""
        self._catalog, self._ours, self._complain = catalog, ours, complain
        self._files = catalog.adventure.sprites if catalog.adventure else {}
        self._frames: dict[str, list[pygame.Surface]] = {}
        self._stand_ins: dict[str, str] | None = None

    def frames(self, name: str) -> list[pygame.Surface]:
        """Empty if the adventure has no such picture that can be used."""
        if name in self._files and name not in self._frames:
            try:
                self._frames[name] = fitted_frames(self._files[name], self._fit(name))
            except InputError as error:
                self._frames[name], self._stand_ins = [], None
                self._complain(f"The picture {name} can’t be used: {error}")
        return self._frames.get(name, [])

    def stand_in(self, name: str) -> str:
        """The picture to show for one that nobody has drawn, if any is like it."""
        if self._stand_ins is None:
            self._stand_ins = stand_ins(self._catalog, self._may_be_drawn)
        return self._stand_ins.get(name, "")

    def _may_be_drawn(self, name: str) -> bool:
        return name in self._ours or (name in self._files and self._frames.get(name) != [])

    def _fit(self, name: str) -> Fit:
        group, _, own_id = name.partition("/")
        if group != "monster":
            return _FITS.get(group, _ICON)
        weight = next((kind.weight for kind in self._catalog.bestiary.values() if kind.sprite == own_id), 0)
        side = next((side for most, side in MONSTER_SIDES if weight <= most), HEAVIEST_SIDE)
        return Fit((side, side), LARGEST_MONSTER)
