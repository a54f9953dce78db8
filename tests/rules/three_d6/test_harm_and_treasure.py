import re

import pytest
from support.rooms import Table, monster, thing
from support.three_d6 import blow, fight, foe, scores, warrior

from game import (
    Advance,
    Attack,
    EndTurn,
    Fell,
    Game,
    GameError,
    Give,
    Interact,
    Left,
    Move,
    Pay,
    Resolved,
    Rest,
    Told,
    Unlock,
    narrate,
)
from game.ai.simple import SimpleBrain

CLOSE = "####\n#1o#\n####"
HIT = (6, 6, 6, 1, 1, 1)


def strike(table):
    return table.rolls(*HIT).do(Attack(table["o"].id))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((12, 10, 1), (9, 10, 1)),
        ((10, 10, 1), (10, 7, 1)),  # ties: Defend, then Attack, then Move
        ((9, 6, 9), (6, 6, 9)),
        ((7, 7, 8), (7, 7, 5)),
    ],
)
def test_the_whole_hit_comes_off_the_highest_attribute(before, after):
    table = fight(CLOSE, warrior(move=20), o=foe(*before))
    strike(table)
    assert scores(table["o"]) == after


def test_harm_brings_penalties_and_both_at_five_is_out_at_once():
    table = fight("#####\n#1o>#\n#####", warrior(), o=foe(8, 8))
    strike(table)
    forecast = table.game.preview(Attack(table["o"].id)).forecasts[0]
    assert (forecast.plan.against.bonus, table["o"].up) == (-5, True)
    assert forecast.odds.knockout == forecast.odds.hit
    strike(table)
    assert table.all(Fell) == [Fell(table["o"].id, dead=False)]
    assert table.game.view().round == 0


def test_a_hero_is_warned_at_minus_five_and_the_party_loses_when_all_are_out():
    table = fight(CLOSE, warrior(gear=["mail"]), o=foe(move=2, damage=20), brain=SimpleBrain())
    table.rolls(*HIT).do(EndTurn())
    assert scores(table[1]) == (10, 0, 5)
    assert "Think of fleeing" in table.log()[-2]
    assert table.game.view().heroes[0].gauges[1].warning
    table.rolls(*HIT).do(EndTurn())
    assert table.game.outcome == "lost"


def test_the_log_is_silent_about_a_beaten_foe_that_leaves_unseen():
    table = fight("########\n#....1o#\n#.######\n#.....>#\n########", warrior(), o=foe(5, 6))
    table.rolls(*HIT).do(Attack(table["o"].id))
    table.do(Move((1, 1)), Move((1, 3)), *[EndTurn()] * 8)
    assert (table["o"].present, table.all(Left)) == (False, [])


def test_a_colossal_monster_strikes_an_area():
    room = "#####\n#1..#\n#2o.#\n#####"
    table = fight(room, warrior(move=9), warrior(move=9), o=monster(weight=6400), dice=(6, 5, 1), brain=SimpleBrain())
    table.do(EndTurn(), EndTurn())
    assert {result.plan.target for result in table.all(Resolved)} == {table[1].id, table[2].id}


@pytest.mark.parametrize(("gear", "start", "complaint"), [([], "C1....", "Pack"), (["pack"], "C....1", "camp")])
def test_healing_needs_a_camp_and_a_pack(gear, start, complaint):
    table = Table(f"########\n#{start}#\n########", [warrior(gear=gear)], "3d6", C=thing("camp"))
    with pytest.raises(GameError, match=complaint):
        table.do(Rest())


def test_a_day_at_a_camp_heals_everyone_whole_even_the_fallen():
    table = Table("#####\n#C12#\n#####", [warrior(gear=["pack"]), warrior()], "3d6", C=thing("camp"))
    with table.world as world:
        for _ in range(2):
            world.rules.health.harm(world, table[2], 9, None)
    assert not table[2].up
    table.do(Rest())
    assert (scores(table[2]), table[2].up, table.game.view().seconds) == ((10, 10, 5), True, 24 * 3600)


def test_a_hundred_silver_is_a_gold_and_a_gold_is_a_point():
    table = Table("####\n#12#\n####", [warrior(gold=1), warrior(name="Wren", gold=3, gear=[])], "3d6")
    table.do(Pay(table[2].id).dialled(coins=40))
    assert [hero.purse for hero in table.game.view().heroes] == ["60 silver", "3 gold 40 silver"]
    with pytest.raises(GameError, match="costs 1 gold"):
        table.do(Advance("attack"))
    table.do(Advance("move", by=table[2].id), Advance("eye-of-the-tiger", by=table[2].id))
    assert (scores(table[2]), table[2].pack.coins, table[2].pack.items[0].equipped) == ((10, 10, 6), 40, True)


def test_heroes_trade_gear_but_not_spells():
    table = Table("####\n#12#\n####", [warrior(gear=["mail", "magic-arrow"]), warrior(gear=[])], "3d6")
    mail, spell = table[1].pack.items
    table.do(Give(mail.id, table[2].id))
    assert table.game.view().heroes[1].look.armour == "mail"
    with pytest.raises(GameError, match="learnt"):
        table.do(Give(spell.id, table[2].id))


def test_a_chest_pays_silver_and_gear_from_the_other_book_has_a_stand_in():
    table = Table("####\n#1c#\n####", [warrior(gear=[])], "3d6", c=thing("chest", gold=10, items=("longbow",)))
    table.do(Interact(table["c"].id))
    assert (table.game.view().heroes[0].purse, table[1].pack.items[0].gear) == ("50 silver", "bow")


@pytest.mark.parametrize(("last_die", "opens"), [(2, False), (3, True)])
def test_a_lock_is_forced_with_attack_against_half_the_dc(last_die, opens):
    table = Table("####\n#1D#\n####", [warrior(attack=12)], "3d6", D=thing("door", locked=True, dc=16))
    table.rolls(4, 4, last_die).do(Unlock(table["D"].id))
    assert (blow(table).against.total, blow(table).success) == (13, opens)


@pytest.mark.parametrize(("last_die", "after"), [(3, (10, 7, 5)), (4, (10, 11, 5))])
def test_a_trap_is_dodged_with_defend(last_die, after):
    trap = thing("trap", dc=14, damage="2d6")
    table = Table("####\n#1t#\n####", [warrior(defend=11)], "3d6", dice=(1, 1, 1), t=trap)
    table.rolls(3, 4, last_die).do(Move((2, 1)))
    assert scores(table[1]) == after


def test_the_packs_rope_climbs_a_ledge_and_its_torch_lights_the_way():
    table = Table("#########\n#1^.....#\n#########", [warrior(gear=["pack"])], "3d6", light="dark")
    assert (6, 1) in table.game.view().visible
    table.do(Move((2, 1)))
    assert (table[1].square, table.all(Resolved)) == ((2, 1), [])


def test_anyone_may_listen_to_a_plant_and_a_camp_names_no_rations():
    table = Table("#####\n#p1c#\n#####", [warrior()], "3d6", p=thing("plant", text="Good day."), c=thing("camp"))
    table.do(*table.game.obvious((1, 1)))
    assert [told.text for told in table.all(Told)] == ["Good day."]
    assert not [choice for choice in table.game.choices() if "ration" in choice.text]


def test_nothing_that_a_player_reads_names_a_d20_idea():
    game, words = Game.start("training-ground", rules="3d6", seed=1, party="veterans"), set()
    for step in range(300):
        if game.outcome is None:
            words |= {line.text for event in game.perform(game.suggest()) if (line := narrate(event, game.name))}
        if step % 10 == 0:
            words |= {f"{one.label} {one.text} {one.cost} {one.why_not}" for one in game.choices()}
            for one in game.view().creatures:
                words |= {repr(part) for part in (one.text, *one.gauges, *one.facts, *one.statuses, *one.items)}
    assert not [text for text in words if re.search(r"\b(AC|HP|XP|D20|Fury|Finesse|Focus|[Pp]ool)\b", text)]
