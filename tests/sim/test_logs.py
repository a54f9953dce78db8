from support.shipped import load_ruleset

from game import ThingChanged, narrate
from game.sim.setups import Setup
from game.sim.tally import Tally


def test_a_fight_in_which_a_thrown_weapon_is_fetched_can_be_told(tmp_path):
    thrown = next(gear.id for gear in load_ruleset("3d6").book.gear.values() if gear.thrown)
    hero = f'[[hero]]\ngear = ["{thrown}"]\nscores = {{ attack = 12, defend = 20, move = 8 }}\n'
    (tmp_path / "fight.toml").write_text(f'rules = "3d6"\ndistance = 3\n{hero}[[monster]]\nkind = "ogre"\n')
    fetched = []

    def listen(events, names):
        fetched.extend(narrate(event, names) for event in events if isinstance(event, ThingChanged))

    for seed in range(10):
        Setup(tmp_path / "fight.toml").trial().play(seed, Tally(), listen)
    assert fetched
