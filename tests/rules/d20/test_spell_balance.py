"""No mix of shape and rider is the best everywhere, and each part is the best somewhere."""

from support.shipped import CATALOG

from tools.measure_spells import lead_of, worths_in
from tools.spell_situations import MOMENTS


def test_each_shape_and_each_rider_is_the_best_in_some_moment():
    parts, tables = CATALOG.books["d20"].spell_parts, [worths_in(moment, ["lightning"]) for moment in MOMENTS]

    def winners(part):
        return {name for name, lead in (lead_of(worths, part) for worths in tables) if lead > 0.02}

    assert winners("shape") == set(parts.shapes) - {"mending"}
    assert winners("rider") >= {"none", "push", "pull", "slow", "alight", "blind", "freeze", "leave-web"}
    for mix in tables[0]:
        assert any(worths[mix] < 0.5 * max(worths.values()) for worths in tables), mix.name
