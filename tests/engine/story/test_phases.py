"""Bosses that rise, change and call for help."""

import pytest
from support.adventures import adventure, named

from game import Attack, EndTurn, Game, InputError, Stunt, check

FILES = {
    "bestiary.toml": '[ogress]\nname = "Ogress"\nweight = 200\ndie = 2\nbehaviour = "calm"\ntraits = ["hide"]\n',
    "traits.toml": """
        [hide]
        name = "Hide"
        text = "Thick."
        seal = { broken_by = ["fire"] }
        [rage]
        name = "Rage"
        text = "Cross."
        attack = 2
    """,
    "behaviours.toml": """
        [calm]
        phase = { rises = true, becomes = "cross", sprite = "troll", loses = ["hide"], gains = ["rage"], deed = "irk" }
        [cross]
        phase = { rises = true, becomes = "last", deed = "desperate" }
        [last]
        like = "cross"
    """,
}
STRONG = {
    "d20": [{"classes": {"fighter": 20}, "gear": ["greatsword"], "hp": 200}],
    "3d6": [{"scores": {"attack": 40, "defend": 40, "move": 9}, "gear": ["sword"]}],
}
LEGEND = {"o": {"kind": "ogress", "deed": "beaten"}}


def fight(tmp_path, rules, drawing="#1o..>#", files=FILES):
    return Game.drawn(drawing, LEGEND, STRONG[rules], rules, adventure=adventure(tmp_path, files=files))


def until(game, deed):
    for _ in range(40):
        if deed in game.view().deeds:
            return
        blow = Attack(named(game, "Ogress").id)
        game.perform(EndTurn() if game.preview(blow).why_not else blow)
    raise AssertionError(f"{deed} never came about")


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_a_boss_rises_whole_once_for_each_phase_and_then_falls(rules, tmp_path):
    game = fight(tmp_path, rules)
    assert (named(game, "Ogress").lives, named(game, "Ogress").boss) == (2, True)

    until(game, "irk")
    boss = named(game, "Ogress")
    assert (boss.lives, boss.down, boss.look.sprite) == (1, False, "troll")
    assert all(gauge.value == gauge.most for gauge in boss.gauges)
    assert {"hide", "rage"} & {status.id for status in boss.statuses} == {"rage"}

    until(game, "desperate")
    assert (named(game, "Ogress").lives, named(game, "Ogress").look.sprite) == (0, "troll")
    assert "beaten" not in game.view().deeds
    until(game, "beaten")
    assert game.view().tally["Monsters defeated"] == 1


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_a_pit_costs_such_a_boss_one_phase(rules, tmp_path):
    game = fight(tmp_path, rules, "#######\n#1oO.>#\n#.....#\n#######")
    for _ in range(20):
        if "irk" not in game.view().deeds:
            shove = Stunt("shove", named(game, "Ogress").id)
            game.perform(EndTurn() if game.preview(shove).why_not else shove)
    assert (named(game, "Ogress").lives, "beaten" in game.view().deeds) == (1, False)


def test_a_save_keeps_the_phase(tmp_path):
    folder = adventure(tmp_path / "bell", "#######\n#@o..>#\n#######", LEGEND, FILES)
    game = Game.start(folder, "d20", 1, STRONG["d20"])
    until(game, "irk")
    game.save(tmp_path / "save.json")
    assert named(Game.load(tmp_path / "save.json"), "Ogress") == named(game, "Ogress")


def test_check_knows_the_deed_of_a_later_phase(tmp_path):
    legend = LEGEND | {">": {"class": "exit", "after": "desperate"}}
    assert check(adventure(tmp_path, "#######\n#@o..>#\n#######", legend, FILES), jobs=1).ok


@pytest.mark.parametrize(
    ("phase", "words"),
    [
        ('becomes = "soldier"', "say when it begins"),
        ('becomes = "soldier", below = 0.5, rises = true', "say when it begins"),
        ('becomes = "soldier", rises = true, gains = ["rag"]', 'unknown trait "rag"'),
        ('becomes = "soldier", rises = true, sprite = "trol"', 'Did you mean "troll"'),
    ],
)
def test_a_bad_phase_is_refused(phase, words, tmp_path):
    with pytest.raises(InputError, match=words):
        fight(tmp_path, "d20", files=FILES | {"behaviours.toml": f"[calm]\nphase = {{ {phase} }}"})
