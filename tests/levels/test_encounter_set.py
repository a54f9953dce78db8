"""The fights in levels/encounters, and the tool that measures them."""

import re

import pytest
from support.shipped import CATALOG, read_encounter

from game import compare
from game.maps.checks.inspection import inspect_parts
from game.sim.comparisons import Variant
from tools.measure_encounters import FOLDER, fights_of, main

FIGHTS = sorted(FOLDER.glob("*/*.toml"))


def test_each_map_has_a_fight_under_each_ruleset():
    maps = sorted(path.stem for path in FOLDER.glob("maps/*.tmx"))
    assert len(maps) == 9
    for rules in ("d20", "3d6"):
        assert sorted(read_encounter(path).map.stem for path in FIGHTS if path.parent.name == rules) == maps


@pytest.mark.parametrize("path", FIGHTS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_fight_has_a_mixed_group_and_a_place_for_each_member(path):
    encounter = read_encounter(path)
    inspection = inspect_parts(encounter.map, CATALOG)
    assert not inspection.problems
    assert (encounter.rules, len(encounter.heroes)) == (path.parent.name, 4)
    assert len({kind.kind for kind, _ in encounter.monsters}) >= 3
    assert sum(count for _, count in encounter.monsters) <= sum(bool(one.monster) for one in inspection.level.objects)


def figures_of(name, printed):
    return [float(figure) for figure in re.findall(r"[\d.]+", re.search(rf"{name}(.*)", printed)[1])]


def test_the_tool_gives_what_compare_gives_with_a_party_of_your_own(tmp_path, capsys):
    party = tmp_path / "early.toml"
    party.write_text('[[hero]]\nscores = { attack = 14, defend = 14, move = 5 }\ngear = ["sword"]\n')
    main(["oil", "--rules", "3d6", "-n", "2", "--seed", "5", "--parties", str(tmp_path), "--never", "ground"])
    path = FOLDER / "3d6" / "2-oil-store.toml"
    found, printed = compare(path, Variant(path, never="ground"), 2, 5, party=party), capsys.readouterr().out
    wins, taken = found.win_rate, found.damage_taken
    assert figures_of("2-oil-store", printed) == [100 * wins.a, found.rounds.a, taken.a]
    assert figures_of("Never ground", printed) == [100 * wins.b, taken.b]
    assert "Median rounds" in printed


def test_a_build_is_given_only_to_the_heroes_of_its_class():
    (fight,) = fights_of("d20", ["fen"], None)
    heroes = fight.following(CATALOG.books["d20"].builds["assassin"]).party
    assert [hero["build"] == "assassin" for hero in heroes] == [False, False, True, False]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["dragon"], "no encounter"),
        (["oil", "-n", "0"], "runs is 0"),
        (["oil", "--never", "grond"], 'Did you mean "ground"'),
        (["oil", "--parties", "nowhere"], "Add --rules"),
        (["oil", "--rules", "d20", "--parties", "nowhere"], "early.toml"),
    ],
)
def test_bad_input_is_refused_before_any_fight(arguments, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    printed = capsys.readouterr()
    assert complaint in printed.err and not printed.out
