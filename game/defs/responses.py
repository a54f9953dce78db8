"""How a creature takes each element, from its kind and its traits together."""

from collections.abc import Iterable

from game.core.plans import ELEMENTS, IMMUNE, RESISTS, WEAK
from game.defs.monsters import Monster
from game.defs.traits import Trait


def responses_of(kind: Monster | None, traits: Iterable[Trait]) -> dict[str, str]:
    """By element. Nothing stacks: immunity beats all, and a resistance and a weakness cancel."""
    sources: list[Monster | Trait] = [kind, *traits] if kind else [*traits]
    sources = [source for source in sources if source.immune or source.resists or source.weak]
    responses = {}
    for element in ELEMENTS if sources else ():
        resists = any(element in source.resists for source in sources)
        weak = any(element in source.weak for source in sources)
        if any(element in source.immune for source in sources):
            responses[element] = IMMUNE
        elif resists != weak:
            responses[element] = RESISTS if resists else WEAK
    return responses
