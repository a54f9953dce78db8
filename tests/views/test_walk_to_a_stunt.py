import pytest

from game import Game, Stunt
from game.core.grid import DIRECTIONS


@pytest.mark.parametrize("rules", ["d20", "3d6"])
@pytest.mark.parametrize(("across", "down"), DIRECTIONS)
def test_a_hero_in_line_with_a_foe_walks_straight_up_to_shove_it(rules, across, down):
    rows = [["."] * 7 for _ in range(7)]
    rows[3][3], rows[3 + 3 * down][3 + 3 * across] = "g", "1"
    drawing = "\n".join(["#" * 9, *(f"#{''.join(row)}#" for row in rows), "#" * 9])
    dice = [20, 1] if rules == "d20" else [6, 1]
    game = Game.drawn(drawing, {"g": {"kind": "goblin"}}, "lone", rules, dice=dice)
    walk, _ = game.obvious((4, 4), Stunt("shove", game.creature("Goblin").id))
    assert walk.square == (4 + across, 4 + down)
