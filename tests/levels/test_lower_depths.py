"""What depths 5 to 8 promise a party with no class, no senses and no luck."""

from dataclasses import replace
from functools import cache

import pytest
from support.shipped import inspect_map, read_level

from game.core.grid import distance
from game.defs.level import Fixture
from game.engine.messages.basic_actions import EndTurn, Move
from game.engine.senses.alarm import CLATTER
from game.maps.files.finding import find_map
from game.maps.routes.route import Route
from game.session.game import Game

DEPTHS = ("foundry", "sleepers-hall", "troll-bridge", "starvault")
level = cache(read_level)


def named(name, title):
    return next(one for one in level(name).objects if title in (one.name, one.monster and one.monster.name))


def way_on(name):
    return next(one for one in level(name).objects if one.name.startswith(("Stairs down", "Portal to the sky")))


def reached(name, without=(), shunning=lambda square: False):
    """By a lone walker who finds no secret, climbs nothing and treads on no trap. `without` is sealed in rock."""
    whole = level(name)
    barred = {one.square for one in whole.objects if one.secret or one.fixture in (Fixture.TRAP, Fixture.BOULDER)}
    rows = tuple(
        "".join("#" if (x, y) in barred or cell == "^" or shunning((x, y)) else cell for x, cell in enumerate(row))
        for y, row in enumerate(whole.rows)
    )
    met = [
        replace(one, square=(0, 0)) if one in without else one
        for one in whole.objects
        if not (one.secret or (one.monster and one.monster.party > 1))
    ]
    return Route(replace(whole, rows=rows, objects=tuple(met))).reached


def started_at(name, square, rules, seed):
    def atlas(source):
        whole = level(source)
        moved = (replace(one, square=square) if one.fixture == Fixture.START else one for one in whole.objects)
        return replace(whole, objects=tuple(moved)) if whole.source == level(name).source else whole

    return Game.start(name, rules, seed, "lone", atlas=atlas)


@pytest.mark.parametrize("name", DEPTHS)
def test_a_lone_walker_reaches_every_deed_the_camp_and_the_way_on(name):
    wanted = {one.id for one in level(name).objects if one.deed or one.fixture in (Fixture.CAMP, Fixture.EXIT)}
    assert inspect_map(find_map(name)).problems == ()
    assert wanted <= reached(name)


@pytest.mark.parametrize("name", DEPTHS)
def test_the_way_on_needs_the_boss(name):
    boss = next(one for one in level(name).objects if one.deed.startswith("boss-"))
    assert way_on(name).id not in reached(name, without=[boss])


@pytest.mark.parametrize(("name", "sleeper"), [("sleepers-hall", "The Sleeper"), ("starvault", "Mother Cinder")])
def test_there_is_a_way_out_of_a_great_sleepers_hearing(name, sleeper):
    bed = named(name, sleeper).square
    assert way_on(name).id in reached(name, shunning=lambda square: distance(square, bed) <= CLATTER + 1)


@pytest.mark.parametrize("seal", ["Seal of Dusk", "Seal of Midnight", "Seal of Dawn"])
def test_the_king_waits_behind_every_seal(seal):
    assert named("starvault", "Oruvane").id not in reached("starvault", without=[named("starvault", seal)])


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_the_woken_colossus_leaves_alone_a_hero_at_the_blue_crystals(rules):
    x, y = named("sleepers-hall", "The Sleeper").square
    crystals = [one.square for one in level("sleepers-hall").objects if one.name == "Blue crystal"]
    game = started_at("sleepers-hall", (x, y + min(distance((x, y), one) for one in crystals)), rules, 1)
    colossus = next(one for one in game.world.creatures.values() if one.name == "The Sleeper")
    colossus.mind.asleep = False
    game.perform(Move((x + 1, game.world.actor.square[1])))
    assert game.world.fighting
    for _ in range(6):
        if game.world.fighting:
            game.perform(EndTurn())
    assert (game.outcome, game.world.fighting, colossus.square) == (None, False, (x, y))


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_anyone_can_visit_the_sanctuary_and_come_back(rules):
    x, y = portal = named("sleepers-hall", "Portal to the Star Garden").square
    game = started_at("sleepers-hall", (x, y + 1), rules, 1)
    game.perform(Move(portal))
    assert game.world.level.title == "The Star Garden"
    game.perform(Move(named("sanctuary", "The way back").square))
    assert game.world.level.title == "The Sleeper's Hall"
    assert distance(game.world.actor.square, portal) == 1
