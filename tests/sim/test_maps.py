import pytest
from support.shipped import CATALOG, load_ruleset, read_level
from support.tiled import thing, things, write_map

from game import InputError, simulate, sweep
from game.content.parties import find_party
from game.sim.checking.rating import BUDGET, FEWEST_RUNS, rate_fights
from game.sim.scoring.monster_groups import lairs

HALL = ["#" * 30, *["#" + "." * 28 + "#"] * 3, "#" * 30]
START = thing("start", 1, 1)


def level_of(folder, *cast, rows=HALL):
    return read_level(write_map(folder, things(START, *cast), rows=rows))


def rated(level, rules):
    return rate_fights(level, load_ruleset(rules), find_party(None, load_ruleset(rules)))


@pytest.mark.parametrize("rules", ["d20", "3d6"])
@pytest.mark.parametrize("bot", ["simple", "tactical"])
def test_a_map_is_played_to_its_end(tmp_path, rules, bot):
    path = write_map(tmp_path, things(START, thing("monster", 12, 2, kind="rat")), rows=HALL)
    report = simulate(path, 2, rules=rules, bot=bot)
    assert (report.wins, [one.side for one in report.combatants]) == (2, ["heroes"] * 4 + ["monsters"])
    assert report.attacks > 0


def test_a_stuck_run_is_a_draw_and_says_so(tmp_path):
    path = write_map(tmp_path, things(START), rows=HALL)
    report = simulate(path, 2)
    assert (report.wins, report.losses, report.draws, report.stuck) == (0, 0, 2, 2)


def test_a_maps_stock_can_be_swept(tmp_path):
    reports = sweep(write_map(tmp_path, things(START), rows=HALL), "stock", [1, 8], runs=2, party="lone")
    shallow, deep = ({one.name for one in report.combatants if one.side == "monsters"} for report in reports.values())
    depths = {kind.name: kind.depth for kind in CATALOG.bestiary.values()}
    assert max(map(depths.get, shallow)) < min(map(depths.get, deep))


def test_a_broken_map_further_on_is_refused_before_the_work(tmp_path):
    (tmp_path / "below.tmx").write_text("<map")
    with pytest.raises(InputError, match=r"below\.tmx"):
        simulate(write_map(tmp_path, things(START, thing("exit", 4, 1, to="below.tmx")), rows=HALL), 1)


def test_monsters_within_a_shout_fight_together_unless_a_door_parts_them(tmp_path):
    monsters = [thing("monster", x, 1, kind="rat") for x in (3, 9, 16, 18)] + [
        thing("monster", 4, 1, kind="rat", party=3)
    ]
    level = level_of(tmp_path, *monsters, thing("door", 17, 1), rows=[HALL[0], HALL[1], HALL[0]])
    assert [[placed.square[0] for placed in lair] for lair in lairs(level, 2)] == [[3, 9], [16], [18]]


@pytest.mark.parametrize(("rules", "warned"), [("d20", True), ("3d6", False)])
def test_a_rat_is_easy_and_colossi_are_deadly(tmp_path, rules, warned):
    giants = [thing("monster", 25, y, name="Titan", weight=16_000) for y in (1, 3)]
    rat, titans = rated(level_of(tmp_path, thing("monster", 8, 1, weight=2, die=2), *giants), rules)
    assert (rat.rating, rat.warning, rat.square) == ("easy", "", [8, 1])
    assert (titans.rating, titans.monsters, "outright" in titans.warning) == ("deadly", "2 × Titan", warned)


def test_thousands_of_monsters_are_rated_within_the_budget(tmp_path, monkeypatch):
    monkeypatch.setattr("game.sim.checking.rating.BUDGET", BUDGET // 20)
    rows = [".#" * 45, "..".ljust(90, "#")] * 45
    cells = [(x, y) for x in range(4, 90, 2) for y in range(0, 90, 2)]
    level = level_of(tmp_path, *(thing("monster", x, y, weight=100 + x) for x, y in cells), rows=rows)
    ratings = rated(level, "d20")
    runs = {fight.monsters: fight.runs for fight in ratings}
    assert len(ratings) == len(cells)
    assert (runs["188 lb monster"], runs["104 lb monster"]) == (FEWEST_RUNS, 0)
    assert sum(runs.values()) <= BUDGET / 20 / 5 + FEWEST_RUNS  # a run takes at least a turn for each of five
