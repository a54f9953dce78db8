import pytest
from support.encounters import starvault

from game import GameError, simulate, sweep

HERO = "[[hero]]\nclasses = { fighter = 1 }\n"
MONSTER = "[[monster]]\nweight = 200\n"
THREE_D6 = (
    'rules = "3d6"\n[[hero]]\ncount = 2\n[[monster]]\ndamage = 9\nscores = { attack = 60, defend = 60, move = 5 }\n'
)


@pytest.fixture
def written(tmp_path):
    def write(text):
        (path := tmp_path / "fight.toml").write_text(text)
        return path

    return write


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        (HERO + MONSTER + "distance = 4", "monster 1.*above the first table"),
        (HERO + 'Rules = "d20"\n' + MONSTER, "hero 1.*above the first table"),
        (HERO + MONSTER + "HP = 40", "follows from the weight"),
        (HERO + "level = 3\n" + MONSTER, "classes = { fighter = 2 }"),
        (HERO + "strength = 14\n" + MONSTER, "scores = { strength = N }"),
        (HERO + MONSTER + 'spells = ["fireball"]', "Add caster_level"),
        (HERO + "[[monster]]\nweight = 1,200", "line 4.*no comma"),
        (HERO + "[monster]\n[monster]", "line 4.*two brackets"),
        (HERO + MONSTER + "ac: 14", "line 5.*key = value"),
        (HERO + MONSTER + "flies = True", "line 5.*no capitals"),
        (HERO + 'gear = ["sword" "mail"]\n' + MONSTER, "line 3.*comma between"),
        ('map = "maps\\arena.tmx"\n' + HERO, "line 1.*forward slashes"),
        (HERO + MONSTER + 'drops = "Bronze key"', "key:bronze"),
        (HERO + MONSTER + 'drops = "20 gold"', "gold:20"),
        (MONSTER, "no hero.*--party"),
        ('map = "nowhere.tmx"\n' + HERO + MONSTER, "map: .*no such map"),
    ],
)
def test_the_message_has_the_file_and_the_mend(written, text, mend):
    with pytest.raises(GameError, match=rf"fight\.toml: .*{mend}"):
        simulate(written(text), 1)


def test_an_encounter_is_no_party_and_a_map_no_encounter(written, capsys):
    path = written(HERO + MONSTER)
    with pytest.raises(GameError, match="holds only heroes"):
        simulate(path, 1, party=path)
    assert starvault(capsys, "odds", "gatehouse").err.startswith("gatehouse: this is a map")


def test_a_sweep_that_could_change_nothing_is_refused(written):
    with pytest.raises(GameError, match="its own scores"):
        sweep(written(THREE_D6), "weight", [100, 900], 1)


def test_under_3d6_the_heroes_die_when_all_are_out(written):
    report = simulate(written(THREE_D6), 5, bot="simple")
    assert (report.losses, report.hero_deaths) == (5, 10)
    assert [one.deaths for one in report.combatants] == [1, 1, 0]


def test_wins_over_a_foe_that_got_away_are_told_apart(written):
    rich = '[[hero]]\nhp = 5000\ngold = 100\ngear = ["dagger"]\nclasses = { fighter = 1 }\n'
    thief = simulate(written(rich + '[[monster]]\nweight = 3000\nbehaviour = "thief"'), 5)
    zombie = simulate(written(rich + MONSTER + 'behaviour = "mindless"'), 5)
    assert (thief.wins, thief.routs, zombie.wins, zombie.routs) == (5, 5, 5, 0)
