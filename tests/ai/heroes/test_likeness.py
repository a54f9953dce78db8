"""What the bot keeps from one fight to the next must change no choice."""

import pytest

import game
from game.ai.heroes.likeness import lore_of

PARTIES = {
    "d20": """
[[hero]]
name = "Brann"
species = "human"
classes = { fighter = 2 }
gear = ["sword", "mail", "shield"]
count = 2

[[hero]]
name = "Wren"
species = "human"
classes = { thief = 2 }
gear = ["sword"]
""",
    "3d6": """
[[hero]]
name = "Brann"
gear = ["sword", "shield"]
count = 3
""",
}
FOES = """
[[monster]]
name = "Orc"
weight = 200
count = 2

[[monster]]
name = "Brute"
weight = 350
"""


@pytest.mark.parametrize("rules", PARTIES)
def test_a_run_goes_the_same_way_whatever_was_played_before_it(rules, tmp_path):
    fight = tmp_path / "fight.toml"
    fight.write_text(f'rules = "{rules}"\ndistance = 5\n{PARTIES[rules]}{FOES}')

    def played(seed, afresh):
        if afresh:
            lore_of.cache_clear()
        report = game.simulate(fight, 1, seed, jobs=1)
        return report.combatants, report.moves

    seeds = range(1, 5)
    alone = [played(seed, afresh=True) for seed in seeds]
    assert any("Stunt" in move for _, moves in alone for hero in moves for move in hero.shares)
    assert [played(seed, afresh=False) for seed in seeds] == alone
