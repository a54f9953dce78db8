from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest
from support.shipped import CATALOG

from game.content.files import shipped
from game.content.loot import check_loot
from game.defs.level import Fixture
from game.maps.generator.building import build
from game.maps.generator.floor_plan.designs import DEAD_ENDS, Role, catalogue, designs_for
from game.maps.generator.floor_plan.sketches import sketch
from game.maps.generator.levels import generate_level, inspect_generated
from game.maps.generator.locks import key_name
from game.maps.generator.monsters import boss_of, regular_weight
from game.maps.routes.route import keys_in
from game.maps.writing.own_tiles import looks
from tools.check_endless import needs_no_luck

REGULARS = (100, 200, 360, 440, 600, 640, 780, 980)
BOSSES = (380, 580, 780, 980, 1180, 1380, 1200, 6400)
CASES = [(depth, 100 + depth, (56, 44)) for depth in range(1, 9)] + [(40, -5, (40, 40)), (1000, 10**30, (40, 70))]
inspected = cache(inspect_generated)


def of(level, fixture):
    return [thing for thing in level.objects if thing.fixture == fixture]


@pytest.mark.parametrize("case", CASES)
def test_a_level_has_no_problem_and_can_be_finished_without_a_roll(case):
    inspection = inspected(*case)
    assert inspection.problems == ()
    assert (inspection.level.width, inspection.level.height) == case[2]
    assert needs_no_luck(inspection.level)


def test_the_check_for_luck_notices_a_way_that_must_be_picked():
    level = inspected(*CASES[0]).level
    objects = tuple(replace(thing, dc=12) if thing.key else thing for thing in level.objects)
    assert not needs_no_luck(replace(level, objects=objects))


@pytest.mark.parametrize("case", CASES)
def test_a_level_has_all_its_parts(case):
    level = inspected(*case).level
    assert [len(of(level, fixture)) for fixture in (Fixture.START, Fixture.EXIT, Fixture.CAMP)] == [1, 1, 1]
    assert sum(bool(chest.hoard) for chest in of(level, Fixture.CHEST)) == 1
    assert any(door.secret for door in of(level, Fixture.DOOR))
    assert of(level, Fixture.TRAP) and of(level, Fixture.LIGHT) and level.scenery.layers
    assert {door.key for door in level.objects if door.locked and door.key} == {
        key for thing in level.objects for key in keys_in(thing)
    }
    standing = [thing.square for thing in level.objects]
    assert len(standing) == len(set(standing))


@pytest.mark.parametrize("depth", range(1, 9))
def test_monsters_follow_the_ladder(depth):
    monsters = [thing.monster for thing in of(inspected(*CASES[depth - 1]).level, Fixture.MONSTER)]
    (boss,) = [monster for monster in monsters if any(drop.startswith("key:") for drop in monster.drops)]
    assert (boss.weight, boss.party, boss.scales) == (BOSSES[depth - 1], 1, True)
    for heroes in range(1, 5):
        weight = sum(monster.weight for monster in monsters if monster.party <= heroes and not monster.scales)
        assert weight / REGULARS[depth - 1] == pytest.approx(5 * heroes, rel=0.26)


def test_monsters_keep_growing_past_the_ladder():
    assert all(regular_weight(depth) < regular_weight(depth + 1) for depth in range(1, 200))
    assert all(boss_of(depth)[1] < boss_of(depth + 4)[1] for depth in range(5, 200))
    assert any(thing.monster for thing in generate_level(10**8, 1, (40, 40)).objects)


@pytest.mark.parametrize("seed", range(6))
def test_the_rooms_form_loops_and_the_start_is_safe(seed):
    site = build(1 + seed, seed)
    assert len(site.layout.passages) > len(site.layout.rooms)
    havens = {*site.layout.the(Role.ENTRANCE).cells, *site.layout.the(Role.CAMP).cells}
    assert havens.isdisjoint(piece.square for piece in site.pieces if piece.fixture in ("monster", "trap", "waypoint"))


@pytest.mark.parametrize("case", CASES)
def test_a_level_is_drawn_with_the_tileset_of_the_theme_in_its_title(case):
    level = inspected(*case).level
    (theme,) = [theme for theme in catalogue().themes.values() if level.title.split()[-1] in theme.places]
    assert {Path(image.path).stem for image in level.scenery.images} - {"objects"} == {theme.tileset}


def test_a_key_opens_nothing_on_the_next_seventy_depths():
    names = [key_name(depth, number) for depth in range(1, 72) for number in range(3)]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("design", catalogue().rooms, ids=lambda design: design.name)
def test_each_design_is_well_drawn(design):
    drawn = sketch(design, Random(0))
    assert {thing for thing, _ in drawn.cells.values()} <= {*catalogue().looks, *".@>F?ipt$LH*BmMZ"}
    assert {ground for _, ground in drawn.cells.values()} <= set(catalogue().grounds)
    assert len({port.outward for port in drawn.ports}) >= (1 if design.role in DEAD_ENDS else 2)
    assert all(looks()[look].solid and len(looks()[look].parts) == 1 for look in design.lining)
    assert not any(looks()[look].solid for look in design.clutter + design.hangings)
    assert set(design.themes) <= set(catalogue().themes)


def test_the_themes_name_only_what_exists():
    for name, theme in catalogue().themes.items():
        assert {*theme.monsters, *theme.bosses} <= set(CATALOG.bestiary)
        assert {*theme.clutter, *theme.hangings} <= set(looks())
        assert (shipped("levels") / "tilesets" / f"{theme.tileset}.tsx").is_file()
        assert all(designs_for(name, role) for role in Role)
    loot = catalogue().loot
    for entries in (loot.supplies, loot.finds, *loot.prizes):
        assert all(check_loot(item, CATALOG) == item for item in ",".join(entries).split(","))
