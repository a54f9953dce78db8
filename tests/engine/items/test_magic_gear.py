"""Magic items, under both rulesets. The expected results are those that docs/items.md promises."""

import pytest
from support.shipped import CATALOG
from support.stunts import BOTH, Brawl, either_rules

from game import Attack, Game, GameError, Resolved, UseTalent

BESIDE = """
    #########
    #.......#
    #.1m....#
    #2......#
    #########"""
APART = BESIDE.replace("1m..", "1..m")
GOBLIN = {"weight": 200, "ac": 10, "die": 4, "boss_dice": 6}
MAGIC_ITEMS = [name for name, gear in CATALOG.books["d20"].gear.items() if gear.traits == (name,)]


def wearing(rules, *gear, drawing=BESIDE, m=GOBLIN, **legend):
    return Brawl(drawing, rules, BOTH[rules] | {"gear": [*gear, "sword"]}, m=m, **legend)


def plan(table, action):
    return table.game.preview(action).forecasts[0].plan


def unresisted(table, action):
    """Every die shows 1, so that no save or dodge succeeds."""
    table.game.script_dice(*[1] * 6)
    table.do(action)


def test_there_are_twenty_under_both_rulesets():
    assert len(MAGIC_ITEMS) >= 20
    assert set(MAGIC_ITEMS) <= set(CATALOG.books["3d6"].gear)


@either_rules
@pytest.mark.parametrize(
    ("item", "stunt", "who", "status"),
    [
        ("ram-gauntlets", "shove", "m", "dazed"),
        ("trappers-pouch", "trip", "m", "slowed"),
        ("ember-gloves", "grapple", "m", "burning"),
        ("jesters-bells", "taunt", 1, "braced"),
    ],
)
def test_it_is_named_on_a_stunts_card_and_answers_when_that_works(rules, item, stunt, who, status):
    table = wearing(rules, item)
    name = CATALOG.traits[item].name
    assert any(note.startswith(name) for note in plan(table, table.stunt(stunt)).notes)
    assert not any(note.startswith(name) for note in plan(table, Attack(table["m"].id)).notes)
    assert status in table.wins(table.stunt(stunt), 1)[who].statuses


@either_rules
def test_the_belt_doubles_a_might_of_400(rules):
    ox = GOBLIN | {"weight": 800}
    bare, belted = wearing(rules, m=ox), wearing(rules, "giants-belt", m=ox)
    with pytest.raises(GameError, match="400"):
        bare.do(bare.stunt("shove"))
    assert "Giant's belt" in " ".join(plan(belted, belted.stunt("shove")).notes)
    assert belted.wins(belted.stunt("shove"))["m"].square == (4, 2)


@either_rules
def test_the_spurs_follow_a_trip_with_a_blow_and_the_glove_a_disarm_with_an_action(rules):
    table = wearing(rules, "reapers-spurs")
    assert [one.plan.kind for one in table.wins(table.stunt("trip")).all(Resolved)] == ["stunt", "attack"]
    table = wearing(rules, "magpie-glove")
    assert not table.wins(table.stunt("disarm"), 1).game.preview(Attack(table["m"].id)).why_not


@either_rules
def test_the_grapnel_hauls_a_foe_into_a_pit_as_the_preview_said(rules):
    table = wearing(rules, "grapnel", drawing=APART.replace("1..m", "1.Om"))
    haul = UseTalent("grapnel", table["m"].id)
    assert [one.ends_in for one in table.game.preview(haul).shoves] == ["pit"]
    unresisted(table, haul)
    assert not table["m"].up


@either_rules
@pytest.mark.parametrize(
    ("item", "surface", "status"),
    [
        ("endless-cruet", "oil", "oiled"),
        ("cloud-in-a-jar", "water", "wet"),
        ("spider-brooch", "web", "held"),
        ("snow-globe", "ice", "prone"),
        ("cinder-lamp", "fire", "burning"),
        ("plague-mask", "gas", ""),
    ],
)
def test_it_lays_the_three_by_three_that_it_previewed(rules, item, surface, status):
    table = wearing(rules, item, drawing=APART)
    at_a_foe = CATALOG.traits[item].power.on == "foe"
    move = UseTalent(item, table["m"].id) if at_a_foe else UseTalent(item, square=(5, 2))
    block = {(x, y) for x in (4, 5, 6) for y in (1, 2, 3)}
    assert set(table.game.preview(move).area) == block
    unresisted(table, move)
    assert {square for square, its in table.game.view().surfaces.items() if its == surface} == block
    assert not status or status in table["m"].statuses


@either_rules
def test_a_storm_blade_gains_on_a_foe_that_the_jar_has_soaked(rules):
    table = wearing(rules, "storm-blade", "cloud-in-a-jar")
    blow = Attack(table["m"].id)
    dry = table.game.preview(blow).forecasts[0]
    table.do(UseTalent("cloud-in-a-jar", table["m"].id))
    wet, *others = table.game.preview(blow).forecasts
    assert "Storm blade" in [one.name for one in wet.plan.position]
    assert wet.odds.hit > dry.odds.hit
    assert table[1].id in [one.plan.target for one in others]  # he is standing in the puddle


def test_the_forecast_counts_winter_mail_against_fire():
    def coming(armour):
        hero = {"classes": {"fighter": 1}, "hp": 60, "gear": [armour]}
        imp = {"weight": 100, "die": 4, "element": "fire"}
        game = Game.drawn("#1m.#", {"m": imp}, [hero], dice=[20, 1])
        (odds,) = game.threat().values()
        return odds

    assert 0 < coming("winter-mail").mean_damage < coming("mail").mean_damage / 2


@either_rules
def test_the_bot_blows_two_foes_into_a_pit_with_the_horn(rules):
    drawing = "########\n#......#\n#.1.mOO#\n#2.n...#\n#...OO.#\n########"
    ogre = {"weight": 1200, "ac": 18, "die": 8}
    table = wearing(rules, "gale-horn", drawing=drawing, m=ogre, n=ogre)
    assert table.game.suggest().talent == "gale-horn"


def test_a_hero_from_a_file_wears_each_trinket_and_talents_keep_the_first_buttons():
    hero = {"classes": {"fighter": 2}, "gear": ["grapnel", "gale-horn", "polearm"], "talents": ["sweep"]}
    game = Game.drawn("#1m.#", {"m": GOBLIN}, [hero], dice=[20, 1])
    assert [one.label for one in game.choices() if one.group == "talent"] == ["Sweep", "Reach", "Grapnel", "Gale horn"]
