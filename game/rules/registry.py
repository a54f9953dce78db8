"""Each rulebook, by id, as the function that joins it to its content."""

from collections.abc import Callable

from game.defs.catalog import Catalog
from game.engine.ecs.ruleset import Ruleset
from game.rules.d20 import ruleset as d20
from game.rules.three_d6 import ruleset as three_d6

DEFAULT = d20.ID
RULEBOOKS: dict[str, Callable[[Catalog], Ruleset]] = {d20.ID: d20.ruleset, three_d6.ID: three_d6.ruleset}
