"""Whatever a sweep is aimed at, it gives what editing the files would give."""

import pytest
from support.encounters import GUARD, ORC, starvault, write_encounter
from support.tiled import thing, things, write_map
from typer.testing import CliRunner

from game import Game, InputError, find_weight, simulate, sweep, sweep_grid
from game.cli import app

HALL = ["." * 12] * 2
ADA = GUARD | {"name": "Ada"}
QUICKLY = {"runs": 4, "bot": "simple"}


def lair(folder, file="lair.tmx", **boss):
    cast = thing("monster", 5, 0, name="Dr. Bones", **({"weight": 300} | boss)), thing("monster", 9, 1, kind="rat")
    return write_map(folder, things(thing("start", 0, 0), *cast), rows=HALL, file=file)


def figures(report):
    return report.wins, report.attacks, report.mean_rounds, report.combatants


@pytest.mark.parametrize(
    ("key", "value", "hero", "monster"),
    [
        ("kind", "ogre", ADA, {"kind": "ogre", "count": 2}),
        ("ada.species", "dwarf", ADA | {"species": "dwarf"}, ORC | {"name": "Brute", "count": 2}),
        ("hero1.gear", "polearm+mail", ADA | {"gear": ["polearm", "mail"]}, ORC | {"name": "Brute", "count": 2}),
        ("Brute.ac", 19, ADA, ORC | {"name": "Brute", "count": 2, "ac": 19}),
    ],
)
@pytest.mark.parametrize("as_a_party", [False, True])
def test_ids_names_and_a_partys_hero_in_an_encounter(key, value, hero, monster, as_a_party):
    fight = {"hero": [{"hp": 1} if as_a_party else ADA], "monster": [ORC | {"name": "Brute", "count": 2}]}
    swept = sweep(fight, key, [value], party=[ADA] if as_a_party else None, **QUICKLY)
    assert swept == {value: simulate({"hero": [hero], "monster": [monster]}, **QUICKLY)}


def test_two_keys_give_every_pair_and_a_new_kind_keeps_the_other_change():
    grid = sweep_grid({"hero": [ADA], "monster": [ORC]}, ("ac", [9, 18]), ("kind", ["rat", "goblin"]), **QUICKLY)
    assert grid == {
        (ac, kind): simulate({"hero": [ADA], "monster": [{"kind": kind, "ac": ac}]}, **QUICKLY)
        for ac in (9, 18)
        for kind in ("rat", "goblin")
    }


def test_a_named_monster_and_a_hero_on_a_map(tmp_path):
    changes = ("dr. bones.weight", [900]), ("Ada.hp", [70])
    (swept,) = sweep_grid(lair(tmp_path), *changes, party=[ADA], **QUICKLY).values()
    edited = simulate(lair(tmp_path, "edited.tmx", weight=900), party=[ADA | {"hp": 70}], **QUICKLY)
    assert figures(swept) == figures(edited)


def test_a_named_monster_on_an_encounters_map(tmp_path):
    swept = sweep({"map": str(lair(tmp_path)), "hero": [ADA]}, "Dr. Bones.die", [20], **QUICKLY)
    assert swept[20] == simulate({"map": str(lair(tmp_path, "edited.tmx", die=20)), "hero": [ADA]}, **QUICKLY)


def test_a_monster_of_a_new_kind_on_a_later_map_still_drops_its_key(tmp_path):
    keeper = thing("monster", 3, 0, name="Keeper", weight=9000, drops="key:iron")
    cast = thing("start", 0, 0), keeper, thing("door", 6, 0, key="iron"), thing("exit", 8, 0)
    write_map(tmp_path, things(*cast), rows=["." * 9], file="below.tmx")
    top = write_map(tmp_path, things(thing("start", 0, 0), thing("exit", 3, 0, to="below.tmx")), rows=HALL)
    assert sweep(top, "Keeper.kind", ["rat"], 2, party=[ADA])["rat"].wins == 2


def test_the_search_works_on_a_map(tmp_path):
    found = find_weight(lair(tmp_path), 0.5, 8, monster="Dr. Bones", party=[ADA], bot="simple")
    edited = simulate(lair(tmp_path, "edited.tmx", weight=found.weight), 8, party=[ADA], bot="simple")
    assert found.reached
    assert figures(found.report) == figures(edited)


def test_a_swept_map_is_kept_in_its_replay(tmp_path):
    words = ["sim", lair(tmp_path), "-n", 1, "--sweep", "Dr. Bones.weight=20000", "--replay", tmp_path / "a.replay"]
    assert CliRunner().invoke(app, list(map(str, words))).exit_code == 0
    assert Game.replay(tmp_path / "a.replay").outcome == "lost"


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("weight", 100, r'as in "Dr\. Bones\.weight"'),
        ("Bones.weight", 100, r'Did you mean "Dr\. Bones"'),
        ("Adda.hp", 100, 'Did you mean "Ada"'),
        ("Dr. Bones.wieght", 100, 'Did you mean "weight"'),
        ("Dr. Bones.count", 2, 'has no "count"'),
        ("Dr. Bones.hp", 2, "follows from the weight"),
        ("Dr. Bones.kind", "", "is empty"),
        ("hero2.hp", 2, "table 2"),
        ("Ada.hp", "lots", "whole number"),
        ("distance", 2, "only an encounter"),
        ("stock", "deep", "whole number"),
    ],
)
def test_a_bad_key_on_a_map_is_refused_before_the_work(tmp_path, key, value, words):
    with pytest.raises(InputError, match=words):
        sweep(lair(tmp_path), key, [value], 10**9, party=[ADA])


def test_the_table_shows_whether_the_party_fought_the_named_monster(tmp_path):
    cast = thing("start", 0, 0), thing("exit", 5, 0), thing("monster", 8, 0, name="Hermit", weight=9000)
    path = write_map(tmp_path, things(*cast, thing("monster", 3, 0, name="Porter", weight=1)), rows=["......#..."])
    for name, felled in (("Hermit", "0.00"), ("Porter", "1.00")):
        words = ["sim", str(path), "-n", "1", "--bot", "simple", "--sweep", f"{name}.ac=5"]
        _, _, header, _, row, *_ = CliRunner().invoke(app, words).stdout.splitlines()
        assert (header.split()[-1], row.split()[1], row.split()[-1]) == ("Felled", "100.0%", felled)


@pytest.mark.parametrize(
    ("typed", "mend"),
    [
        ("asleep=true,false", "every monster is there and awake"),
        ("party=1,4", "every monster is there and awake"),
        ("party=company,veterans", "--compare party=veterans"),
        ("bot=tactical,simple", "--compare bot=simple"),
        ("rules=d20,3d6", "--compare rules=3d6"),
        ("kind=orc,ogre,count=1:3", "Give --sweep once for each"),
        ("Guard.strength=10,18", "scores.strength in a sweep"),
        ("Guard.level=1:3", "classes.fighter in a sweep"),
    ],
)
def test_a_sweep_that_could_not_do_what_was_meant_names_the_mend(typed, mend, tmp_path, capsys):
    result = starvault(capsys, "sim", write_encounter(tmp_path), "--sweep", typed)
    assert (result.status, mend in result.err) == (2, True)
