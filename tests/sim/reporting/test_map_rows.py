import pytest
from support.corridors import CHAMPION, RAT, TITAN, corridor
from support.encounters import GUARD, starvault
from support.tiled import thing

from game import Arrival, simulate


@pytest.fixture
def two_levels(tmp_path):
    """A rat and 20 gold above, and certain death below."""
    corridor(tmp_path, "Cellar", thing("monster", 2, 1, id=7, name="[b]Titan $x$", **TITAN))
    cast = thing("monster", 5, 1, id=3, name="Rat", **RAT), thing("chest", 8, 1, id=4, gold=20)
    return corridor(tmp_path, "Hall", *cast, thing("exit", 16, 1, id=5, to="cellar.tmx"))


def test_a_loss_is_put_down_to_its_level_its_fight_and_its_cause(two_levels):
    report = simulate(two_levels, 3, party=[CHAMPION], bot="simple")
    assert [(level.name, level.runs, level.losses) for level in report.levels] == [("Hall", 3, 0), ("Cellar", 3, 3)]
    rat, titan = report.fights
    assert (rat.level, rat.name, rat.object_id, rat.square, rat.falls, rat.losses) == ("Hall", "Rat", 3, (5, 1), 0, 0)
    assert (titan.level, titan.runs, titan.falls, titan.losses) == ("Cellar", 3, 1, 3)
    assert titan.harm == {"[b]Titan $x$": 1}
    assert report.levels[0].arrival == Arrival(heroes=1, level=9, points=None, health=1, gold=7)
    assert titan.arrival.gold == 27
    (losses,) = (one for one in report.measures if one.id == "losses-in-one-fight")
    assert (losses.value, losses.met) == (1, False)


def test_a_trap_that_kills_is_a_loss_outside_any_fight(tmp_path):
    path = corridor(tmp_path, "Hall", thing("trap", 4, 1, name="Blade", dc=40, damage="1d1+99"), thing("exit", 9, 1))
    report = simulate(path, 2, party=[GUARD])
    (level,) = report.levels
    assert (level.losses, level.losses_outside_fights, level.damage_taken, report.fights) == (2, 2, 100, ())
    assert level.harm_outside_fights == {"Blade": 1}


def test_a_win_says_which_bosses_stand_and_which_quests_are_done(tmp_path):
    cast = (
        thing("person", 1, 1, id=1, name="Reeve"),
        thing("quest", 2, 1, id=2, name="Vermin", target="Reeve", deed="rat"),
        thing("quest", 3, 1, id=3, name="Regicide", target="Reeve", deed="king"),
        thing("monster", 7, 1, id=4, name="Rat king", deed="rat", boss_dice=1, **RAT),
        thing("exit", 9, 1, id=5),
        thing("monster", 16, 1, id=6, name="King", deed="king", boss_dice=1, **RAT),
    )
    report = simulate(corridor(tmp_path, "Hall", *cast, floor=".........####...", start=4), 2, party=[CHAMPION])
    assert (report.wins, report.wins_all_alive, report.bosses_left_standing, report.quests_done) == (2, 2, 1, 1)
    assert [(one.name, one.beaten, one.left_standing) for one in report.bosses] == [("Rat king", 2, 0), ("King", 0, 2)]
    assert [(one.title, one.taken, one.done) for one in report.quests] == [("Vermin", 2, 2), ("Regicide", 2, 0)]


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_the_rows_add_up_to_the_runs(tmp_path, rules):
    corridor(tmp_path, "Cellar", thing("monster", 6, 1, id=1, kind="ogre"), thing("monster", 7, 1, id=2, kind="orc"))
    orcs = (
        thing("monster", 5, 1, id=1, kind="orc"),
        thing("door", 8, 1, id=2),
        thing("monster", 12, 1, id=3, kind="orc"),
    )
    path, runs = corridor(tmp_path, "Hall", *orcs, thing("exit", 16, 1, id=4, to="cellar.tmx")), []
    report = simulate(path, 6, rules=rules, party="lone", on_runs=runs.extend)
    for figure in ("rounds", "damage_taken", "damage_dealt"):
        total = pytest.approx(sum(getattr(run, figure) for run in runs))
        assert sum(getattr(level, figure) * level.runs for level in report.levels) == total
        assert sum(getattr(fight, figure) * fight.fights for fight in report.fights) == total
    assert sum(fight.losses for fight in report.fights) == sum(run.outcome == "lost" for run in runs) > 0
    assert sum(report.fight_lengths) == sum(fight.fights for fight in report.fights)


def test_the_text_and_the_plot_name_the_fight_as_it_was_typed_for_any_jobs(two_levels, tmp_path, capsys):
    pytest.importorskip("matplotlib")

    def outputs(jobs):
        options = "-n", 2, "--party", "lone", "--bot", "simple", "--jobs", jobs, "--plot", tmp_path / "a.svg"
        return starvault(capsys, "sim", two_levels, *options).out, (tmp_path / "a.svg").read_text(encoding="utf-8")

    text, plot = outputs(1)
    assert "[b]Titan $x$ #7, Cellar" in text
    assert "[b]Titan $x$ #7, Cellar" in plot
    assert outputs(2) == (text, plot)
