"""Kinds of monster."""

from dataclasses import dataclass, replace

from game.core.plans import PHYSICAL

LIGHTEST = 0.1  # lb


@dataclass(frozen=True, slots=True)
class Senses:
    light: int = 12  # squares seen where there is light
    dark: int = 1
    stone: int = 0
    auras: bool = False  # the invisible, true forms and intentions
    bearings: bool = False
    plants: bool = False
    flight: bool = False


@dataclass(frozen=True, slots=True)
class Monster:
    """A bestiary entry, with whatever a map or an encounter changed."""

    name: str
    weight: float
    kind: str = ""
    ac: int = 10
    die: int = 6
    sprite: str = ""
    text: str = ""
    behaviour: str = ""
    boss_dice: int = 0
    caster_level: int = 0
    spells: tuple[str, ...] = ()
    enchantment: int = 0
    awareness: int = 10
    move: int | None = None
    reach: int = 1
    shot: str = ""  # what its missiles look like
    traits: tuple[str, ...] = ()
    flies: bool = False
    animal: bool = False
    invisible: bool = False
    disguise: str = ""  # the kind of thing that it passes for
    asleep: bool = False
    lurks: int = 0  # it stays hidden until a hero is this close; its behaviour sets it
    inert: bool = False  # it never acts; its behaviour sets this too
    drops: tuple[str, ...] = ()  # gear ids, "key:NAME" and "gold:N"
    party: int = 1
    scales: bool = False  # lighter against one or two heroes
    depth: int = 0  # where it wanders and is stocked; 0 for never
    scores: tuple[tuple[str, int], ...] = ()  # in place of a weight, where the ruleset allows
    damage: int | None = None
    named_boss: bool = False  # its map makes it a boss, whatever its dice
    element: str = PHYSICAL  # of its own attack
    resists: tuple[str, ...] = ()  # elements, as are the next two
    immune: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()
    unarmed: bool = False  # it fights with its own body, as an animal does
    weapon: str = ""  # the gear that bears its enchantment, and that it drops

    def lighter(self, share: float) -> "Monster":
        return replace(self, weight=max(LIGHTEST, round(self.weight * share, 1)), scales=False)

    def __hash__(self) -> int:
        """Quicker than a hash of every field: the bot looks a kind up for each foe on each turn."""
        return hash(self.name)
