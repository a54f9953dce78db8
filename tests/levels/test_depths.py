"""What each depth promises a party with no class, no senses and no luck."""

from dataclasses import replace

import pytest
from support.campaign import DEPTHS, RULES, as_met, boss_of, level, level_at

from game.core.grid import distance
from game.defs.conditions import listed_in
from game.defs.level import Fixture, at_peace
from game.engine.messages.basic_actions import EndTurn, Move
from game.engine.senses.alarm import CLATTER
from game.maps.routes.route import Route
from game.session.game import Game

either_rules = pytest.mark.parametrize("rules", RULES)


def named(name, title, rules="d20"):
    return next(one for one in as_met(name, rules).objects if title in (one.name, one.monster and one.monster.name))


def way_on(name):
    if name == DEPTHS[-1]:
        return named(name, "The open sky")
    return next(one for one in level(name).objects if one.to == level(DEPTHS[DEPTHS.index(name) + 1]).source)


def reached(name, rules, without=(), shunning=lambda square: False):
    """By a lone walker who finds no secret, climbs nothing and treads on no trap. `without` is sealed in rock."""
    whole = as_met(name, rules, party=1)
    barred = {one.square for one in whole.objects if one.secret or one.fixture in (Fixture.TRAP, Fixture.BOULDER)}
    rows = tuple(
        "".join("#" if (x, y) in barred or cell == "^" or shunning((x, y)) else cell for x, cell in enumerate(row))
        for y, row in enumerate(whole.rows)
    )
    met = [replace(one, square=(0, 0)) if one in without else one for one in whole.objects if not one.secret]
    return Route(replace(whole, rows=rows, objects=tuple(met))).reached


def started_at(name, square, rules, seed):
    def atlas(source):
        whole = level(name) if source == name else level_at(source)
        moved = (replace(one, square=square) if one.fixture == Fixture.START else one for one in whole.objects)
        return replace(whole, objects=tuple(moved)) if whole.source == level(name).source else whole

    return Game.start(name, rules, seed, "lone", atlas=atlas)


@either_rules
@pytest.mark.parametrize("name", DEPTHS)
def test_a_lone_walker_reaches_the_boss_each_errand_the_camp_and_the_way_on(name, rules):
    errands = {one.deed for one in level("town").objects if one.fixture == Fixture.QUEST}
    depth = as_met(name, rules, party=1)
    wanted = [one for one in depth.objects if one.fixture in (Fixture.CAMP, Fixture.EXIT)]
    wanted += [one for one in depth.objects if one.fixture != Fixture.TRIGGER and errands & set(listed_in(one.deed))]
    assert boss_of(depth) in wanted
    assert {one.id for one in wanted} <= reached(name, rules)


@either_rules
@pytest.mark.parametrize("name", DEPTHS)
def test_the_way_on_needs_the_boss(name, rules):
    assert way_on(name).id not in reached(name, rules, without=[boss_of(as_met(name, rules))])


@either_rules
@pytest.mark.parametrize("name", DEPTHS)
def test_a_lone_hero_meets_fewer_monsters_than_four_do(name, rules):
    alone, together = (sum(bool(one.monster) for one in as_met(name, rules, size).objects) for size in (1, 4))
    assert 0 < alone < together


@either_rules
def test_there_is_a_way_out_of_the_sleepers_hearing(rules):
    name, bed = "sleepers-hall", named("sleepers-hall", "The Sleeper", rules).square
    assert way_on(name).id in reached(name, rules, shunning=lambda square: distance(square, bed) <= CLATTER + 1)


@either_rules
def test_the_dragon_talks_and_the_way_on_does_not_need_her(rules):
    dragon = named("starvault", "Mother Cinder", rules)
    assert dragon.id in at_peace(level("starvault"))
    assert way_on("starvault").id in reached("starvault", rules, shunning=lambda at: distance(at, dragon.square) <= 1)


@either_rules
@pytest.mark.parametrize("seal", ["Seal of Dusk", "Seal of Midnight", "Seal of Dawn"])
def test_the_king_waits_behind_every_seal(seal, rules):
    king = boss_of(as_met("starvault", rules))
    assert king.id not in reached("starvault", rules, without=[named("starvault", seal)])


@either_rules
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


@either_rules
def test_anyone_can_visit_the_sanctuary_and_come_back(rules):
    x, y = portal = named("sleepers-hall", "Portal to the Star Garden").square
    game = started_at("sleepers-hall", (x, y + 1), rules, 1)
    game.perform(Move(portal))
    assert game.world.level.title == "The Star Garden"
    game.perform(Move(named("sanctuary", "The way back").square))
    assert game.world.level.title == "The Sleeper's Hall"
    assert distance(game.world.actor.square, portal) == 1
