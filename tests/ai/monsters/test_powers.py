"""Each enemy caster has a power of its own under both rulesets, and doesn't waste it."""

import pytest
from support.shipped import CATALOG, load_ruleset

from game.defs.traits import Effect
from game.engine.combat.damage import fall
from game.engine.ecs.effect_kind import EffectKind
from game.engine.ecs.work import PendingEffect
from game.engine.ground.changes import lay
from game.engine.messages.events import Hurt
from tests.support.monsters import Room, either_rules
from tests.support.rooms import monster

HALL = """
    ##############
    #............#
    #............#
    #..1.....m...#
    #..2......f..#
    #............#
    #............#
    ##############"""
ALONE = HALL.replace("f", ".")
POST = monster(weight=800, move=0, behaviour="mindless")


def lying_under(room, key):
    return room.game.view().surfaces.get(room[key].square)


def hurt_by(room, element):
    return {event.creature for event in room.history if isinstance(event, Hurt) and event.element == element}


def test_at_least_six_casters_have_powers_that_no_other_has():
    casters = [kind for kind in CATALOG.bestiary.values() if kind.caster_level]
    powers = [
        {hook.id for name in kind.traits for hook in CATALOG.traits[name].hooks if hook.takes_turn} for kind in casters
    ]
    assert sum(map(bool, powers)) >= 6
    assert sum(map(len, powers)) == len(set().union(*powers))


def monsters_hooks():
    return {hook for kind in CATALOG.bestiary.values() for name in kind.traits for hook in CATALOG.traits[name].hooks}


def test_each_power_has_words_for_its_intent():
    assert [hook.id for hook in monsters_hooks() if hook.takes_turn and not hook.intends] == []


@either_rules
def test_a_declared_power_names_its_target(rules):
    room = Room(ALONE.replace("2", "."), rules, m=monster(kind="bog-witch", traits="hex"))
    room.wait_for(lambda: room["m"].intent.means == "hex")
    assert room["m"].intent.words == "curse Ada"


@either_rules
def test_all_that_a_monster_can_do_can_be_foreseen_but_a_noise(rules):
    kinds = {effect.do: load_ruleset(rules).effects[effect.do] for hook in monsters_hooks() for effect in hook.effects}
    assert [name for name, kind in kinds.items() if type(kind).outcomes is EffectKind.outcomes] == ["lure"]


@either_rules
@pytest.mark.parametrize(("effect", "target"), [(Effect("pounce"), 1), (Effect("flit", count=3), "m")])
def test_a_jump_ends_where_it_was_foreseen(rules, effect, target):
    room = Room(ALONE, rules, m=POST)
    before, pending = room["m"].square, PendingEffect(effect, room["m"].id, room[target].id)
    with room.world as world:
        kind = world.rules.effects[effect.do]
        (jump,) = kind.outcomes(world, pending)
        assert jump.who.square == before
        kind.apply(world, pending)
    assert room["m"].square == jump.to != before


@either_rules
def test_the_shaman_mends_a_friend_from_afar_and_only_when_it_is_hurt(rules):
    room = Room(HALL, rules, m=monster(kind="orc-shaman"), f=POST).wait(2)
    assert not room.told("sews")
    room.weaken("f", 0.4).wait_for(lambda: room.told("sews"))
    assert room.world.rules.health.vigour(room["f"]) > 0.6
    assert "hallowed" in room["f"].statuses


@either_rules
def test_the_bone_caller_raises_two_waves(rules):
    room = Room(ALONE, rules, m=monster(kind="bone-caller")).wait(7)
    with room.world as world:
        assert sum(one.name.startswith("Skeleton") for one in world.creatures.values()) == 4


@either_rules
def test_the_storm_caller_soaks_the_party_and_then_strikes_the_water(rules):
    room = Room(ALONE, rules, m=monster(kind="storm-caller", spells=[], caster_level=0, behaviour="archer", reach=8))
    room.wait_for(lambda: room.told("cloud answers"))
    assert room.told("is soaked")
    assert lying_under(room, 1) == lying_under(room, 2) == "water"
    assert hurt_by(room, "lightning") == {room[1].id, room[2].id}


@either_rules
def test_the_storm_caller_holds_its_thunder_while_a_friend_shares_the_water(rules):
    room = Room(HALL, rules, m=monster(kind="storm-caller", traits="thunderbolt"), f=POST).put("f", (6, 4))
    room.arrange(lambda world: lay(world, [(3, 3), (3, 4), (4, 4), (5, 4), (6, 4)], "water", None)).wait(3)
    assert not room.told("cloud answers")
    room.put("f", (6, 6)).wait_for(lambda: room.told("cloud answers"))


@either_rules
def test_the_cinder_priest_lights_the_floor_under_the_party(rules):
    room = Room(ALONE, rules, m=monster(kind="cinder-priest"))
    room.wait_for(lambda: room.told("floor blazes"))
    assert lying_under(room, 1) == lying_under(room, 2) == "fire"
    assert hurt_by(room, "fire") == {room[1].id, room[2].id}


@either_rules
def test_the_cinder_priest_spares_a_friend_that_would_burn_but_not_one_that_is_fireproof(rules):
    drawing, priest = ALONE.replace("1.", "1f"), monster(kind="cinder-priest")
    assert not Room(drawing, rules, m=priest, f=POST).wait(4).told("floor blazes")
    room = Room(drawing, rules, m=priest, f=POST | {"traits": "fireproof"}).wait(4)
    assert room.told("floor blazes")
    assert room["f"].id not in hurt_by(room, "fire")


@either_rules
def test_the_warder_wards_the_friend_at_the_front_with_a_spell(rules):
    room = Room(HALL.replace("2...", "2.g."), rules, m=monster(kind="rune-warder"), f=POST, g=POST)
    room.wait_for(lambda: room.told("draws a rune"))
    assert room["g"].statuses["rune-warded"].potency == 14
    assert room["g"].stats.responses["fire"] == "resists"
    assert "rune-warded" not in room["f"].statuses


@either_rules
def test_a_power_that_was_meant_for_a_friend_is_not_spent_on_its_body(rules):
    room = Room(HALL, rules, m=monster(kind="orc-shaman"), f=POST).wait(1)
    room["m"].intent.set("power", room["f"].id, "stitches")
    room.arrange(lambda world: fall(world, room["f"], dead=False)).wait(2)
    assert not room["f"].up
    assert not room.told("sews")


@either_rules
def test_the_rime_witch_ices_the_floor(rules):
    room = Room(ALONE, rules, m=monster(kind="rime-witch"))
    room.wait_for(lambda: room.told("breathes winter"))
    assert lying_under(room, 1) == lying_under(room, 2) == "ice"


@either_rules
def test_the_bog_witch_curses_and_then_raises_gas(rules):
    room = Room(ALONE, rules, m=monster(kind="bog-witch"))
    room.wait_for(lambda: room.told("curdles"))
    assert room.told("spits")
    assert "gas" in room.game.view().surfaces.values()


@either_rules
def test_the_weaver_hurls_the_hero_who_has_a_wall_behind(rules):
    drawing = """
        ##################
        #................#
        #......1.....m...#
        #................#
        #................#
        #............2...#
        #................#
        ##################"""
    room = Room(drawing, rules, m=monster(kind="void-weaver"))
    room.wait_for(lambda: room.told("tilts the world"))
    assert room.told("tilts the world under Bo")
    room.wait_for(lambda: room.told("reels in the floor under Ada"))
