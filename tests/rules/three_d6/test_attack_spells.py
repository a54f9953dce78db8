"""Each of the book's attack spells does the most harm somewhere."""

import pytest
from support.rooms import Table, hero, monster, thing

from game import Attack

SPELLS = ("magic-arrow", "damaging-touch", "flying-fist", "ring-of-fire")
TURNS = {"ring-of-fire": 2}  # it is slow


@pytest.mark.parametrize(
    ("floor", "best"),
    [
        ("1o...> ......", "damaging-touch"),
        ("1...o> ......", "flying-fist"),
        ("1..bo> ......", "magic-arrow"),
        ("o1o..> oo....", "ring-of-fire"),
    ],
)
def test_each_is_the_best_somewhere(floor, best):
    drawing = "\n".join(["#" * 8, *(f"#{row}#" for row in floor.split()), "#" * 8])
    adept = hero(gear=SPELLS, scores={"attack": 10, "defend": 10, "move": 20})
    boulder = {"b": thing("boulder")} if "b" in floor else {}
    table = Table(drawing, [adept], rules="3d6", o=monster(weight=400, ac=14), **boulder)

    def harm_a_turn(spell):
        forecasts = table.game.preview(Attack(table["o"].id, spell)).forecasts
        return sum(one.odds.mean_damage for one in forecasts) / TURNS.get(spell, 1)

    assert max(SPELLS, key=harm_a_turn) == best
