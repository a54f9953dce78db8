from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest
from support.shipped import CATALOG
from support.vault import of

from game.content.files import shipped
from game.content.loot import check_loot
from game.defs.level import Fixture
from game.maps.generator.addresses import Address
from game.maps.generator.building import build
from game.maps.generator.floor_plan.designs import Role, catalogue, designs_for
from game.maps.generator.floor_plan.sketches import sketch
from game.maps.generator.levels import generate_level, inspect_site
from game.maps.generator.tables import rung_at, tables
from game.maps.generator.ways import groups_at, ways_to
from game.maps.writing.own_tiles import looks
from tools.check_endless import faults_of

RUN = [(Address(100 + depth, depth, depth > 1), None) for depth in range(1, 10)]
SIZED = [(Address(-5, 40), (40, 40)), (Address(10**30, 999), (40, 70))]


@cache
def inspected(address, size=None):
    return inspect_site(build(address, size))


def first_with(kind, depth, challenges=()):
    ways = ((seed, ways_to(seed, depth, challenges)) for seed in range(200))
    return next(
        Address(seed, depth, number, challenges)
        for seed, dealt in ways
        for number, way in enumerate(dealt)
        if kind in (way.kind, way.boss, way.stranger)
    )


@pytest.mark.parametrize("case", RUN + SIZED)
def test_a_level_has_no_problem_and_any_party_can_finish_it_without_a_roll(case):
    assert faults_of(inspected(*case)) == []


def test_the_check_notices_a_way_that_must_be_picked_and_a_key_that_a_lone_hero_never_meets():
    sound = inspected(*RUN[0])
    picked = [replace(thing, dc=12) if thing.key else thing for thing in sound.level.objects]
    crowded = [
        replace(one, monster=replace(one.monster, party=2)) if one.monster else one for one in sound.level.objects
    ]
    for objects in (picked, crowded):
        assert faults_of(replace(sound, level=replace(sound.level, objects=tuple(objects))))


@pytest.mark.parametrize("case", SIZED)
def test_a_size_that_is_given_is_kept(case):
    level = inspected(*case).level
    assert (level.width, level.height) == case[1]


def test_a_larger_level_has_more_fights():
    small, large = (len(build(Address(3, 2), size).layout.those_for("fight", "landing")) for size in (None, (80, 60)))
    assert small == 2 < 6 <= large


def test_levels_differ_in_size_in_shape_and_in_how_the_first_fight_opens():
    sites = [build(Address(seed, 4)) for seed in range(14)]
    assert len({len(site.floor) for site in sites}) >= 12
    assert len({site.layout.shape.name for site in sites}) >= 4
    assert len({site.way.groups[0] for site in sites}) >= 5
    assert {any(piece.properties.get("name") == "An ambush" for piece in site.pieces) for site in sites} == {
        True,
        False,
    }


@pytest.mark.parametrize(
    ("kind", "reliquaries", "other"),
    [
        ("first", [(False, False)], None),
        ("elite", [(False, False)], None),
        ("shrine", [(True, False)], None),
        ("shop", [(False, True)], Fixture.PERSON),
        ("camp", [], Fixture.CAMP),
    ],
)
def test_a_way_holds_the_reward_that_it_promises(kind, reliquaries, other):
    site = build(first_with(kind, 1 if kind == "first" else 4))
    piece = site.layout.those_for("piece")[0]
    things = [one for one in site.pieces if one.square not in piece.cells]
    found = [one.properties for one in things if one.fixture == Fixture.RELIQUARY]
    assert [(bool(one.get("cursed")), bool(one.get("price"))) for one in found] == reliquaries
    assert {one.fixture for one in things} & {Fixture.PERSON, Fixture.CAMP} == {other} - {None}


def test_an_elite_is_heavier_has_its_trait_and_holds_the_key():
    address = first_with("elite", 5)
    trait = CATALOG.traits[ways_to(address.seed, 5)[address.way].elite]
    monsters = [thing.monster for thing in of(inspected(address).level, Fixture.MONSTER)]
    (elite,) = [monster for monster in monsters if trait.id in monster.traits]
    assert elite.name.startswith(trait.name) and any(drop.startswith("key:") for drop in elite.drops)
    assert elite.weight > rung_at(5).weight


@pytest.mark.parametrize("boss", tables().bosses)
def test_each_boss_has_an_arena_of_its_own_and_a_second_life(boss):
    inspection = inspected(first_with(boss, 6))
    (placed,) = [thing for thing in of(inspection.level, Fixture.MONSTER) if thing.monster.kind == boss]
    assert faults_of(inspection) == []
    assert [phase.rises for phase in CATALOG.phases_of(placed.monster)] == [True]
    assert [one.arena for one in tables().bosses.values()].count(tables().bosses[boss].arena) == 1


@pytest.mark.parametrize("design", designs_for("", Role.STRANGER), ids=lambda design: design.name)
def test_each_strangers_level_is_sound(design):
    assert faults_of(inspected(first_with(design.name, 5))) == []


def test_monsters_keep_growing_past_the_ladder():
    assert all(rung_at(depth).weight < rung_at(depth + 1).weight for depth in range(1, 200))
    assert all(rung_at(depth).boss_weight < rung_at(depth + 3).boss_weight for depth in range(3, 200, 3))
    assert any(thing.monster for thing in generate_level(Address(1, 10**8)).objects)


@pytest.mark.parametrize("case", RUN)
def test_a_level_is_drawn_with_the_tileset_of_the_theme_in_its_title(case):
    level = inspected(*case).level
    (theme,) = [theme for theme in catalogue().themes.values() if level.title.split()[-1] in theme.places]
    assert {Path(image.path).stem for image in level.scenery.images} - {"objects"} == {theme.tileset}


def count(site, fixture, **properties):
    return sum(one.fixture == fixture and properties.items() <= one.properties.items() for one in site.pieces)


@pytest.mark.parametrize(
    ("challenge", "depth", "fixture", "properties", "change"),
    [
        ("breathless", 2, Fixture.TRIGGER, {"name": "The stairs"}, -1),
        ("crowds", 1, Fixture.MONSTER, {}, 2),
        ("champions", 1, Fixture.MONSTER, {"deed": "fight-1-2-van, elite-1"}, 1),
        ("ill-starred", 1, Fixture.RELIQUARY, {"cursed": True}, None),
        ("no-choice", 1, Fixture.RELIQUARY, {"choices": 1}, None),
        ("lights-out", 1, Fixture.LIGHT, {"lit": False}, None),
        ("powder-store", 1, Fixture.BARREL, {"holds": "powder"}, None),
    ],
)
def test_a_challenge_changes_the_level(challenge, depth, fixture, properties, change):
    plain, changed = (count(build(Address(7, depth, 0, one)), fixture, **properties) for one in ((), (challenge,)))
    assert changed > plain if change is None else changed == plain + change


@pytest.mark.parametrize("design", catalogue().rooms, ids=lambda design: design.name)
def test_each_design_is_well_drawn(design):
    drawn = sketch(design, Random(0))
    assert {thing for thing, _ in drawn.cells.values()} <= {*catalogue().looks, *design.legend, *".@>/?ipt$LH*FBmM"}
    assert {ground for _, ground in drawn.cells.values()} <= set(catalogue().grounds)
    assert len({port.outward for port in drawn.ports}) >= 1 + (design.role in (Role.ROOM, Role.ENTRANCE, Role.ARENA))
    assert all(looks()[look].solid and len(looks()[look].parts) == 1 for look in design.lining)
    assert not any(looks()[look].solid for look in design.clutter + design.hangings)
    assert set(design.themes) <= set(catalogue().themes)


def test_the_tables_name_only_what_exists():
    for name, theme in catalogue().themes.items():
        assert {*theme.clutter, *theme.hangings} <= set(looks())
        assert (shipped("levels") / "tilesets" / f"{theme.tileset}.tsx").is_file()
        assert all(designs_for(name, role) for role in Role)
    for group in tables().groups.values():
        assert {*group.kinds, *group.extras} <= set(CATALOG.bestiary)
        assert set(group.themes) <= set(catalogue().themes) and set(group.barrels) <= set(CATALOG.vessels)
    assert {kind for boss in tables().bosses.values() for act in boss.guards for kind in act} <= set(CATALOG.bestiary)
    assert all(CATALOG.traits[name].elite for name in tables().elites)
    assert all(len(groups_at(depth)) >= (4 if depth == 1 else 6) for depth in (1, 2, 4, 5, 7, 8))
    loot = catalogue().loot
    for entries in (loot.supplies, loot.finds, loot.wares, *loot.weapons, *loot.armour, *loot.magic):
        assert all(check_loot(item, CATALOG) == item for item in ",".join(entries).split(","))
