"""What a hero can do beside a person with a service, who is the `target`, or at a shortcut."""

from dataclasses import dataclass

from game.engine.actions import Action


@dataclass(frozen=True, slots=True)
class Buy(Action):
    """`option` is a gear id or, to buy back what was sold, the item's id."""

    target: int | None = None
    option: str = ""


@dataclass(frozen=True, slots=True)
class Sell(Action):
    target: int | None = None
    item: int | None = None


@dataclass(frozen=True, slots=True)
class Hire(Action):
    """Pay for one of the things that an inn, a temple, a trainer or a recruiter offers."""

    target: int | None = None
    option: str = ""


@dataclass(frozen=True, slots=True)
class TakeShortcut(Action):
    """`option` numbers the party's shortcuts from 0, in the order that it found them."""

    option: str = ""
