"""What weapons can do beside their damage. The dummies have AC 10."""

import pytest
from support.d20 import Script
from support.rooms import Table, fighter, hero

from game import Attack, GameError, Hurt, UseTalent

ROOM = """
    #########
    #..b....#
    #.1ac..d#
    #..2....#
    #########"""
DUMMY = {"weight": 400, "ac": 10, "die": 4}


def armed(*gear, drawing=ROOM, rules="d20", level=3, **legend):
    """The first hero's turn, among monsters that do nothing."""
    legend = {mark: legend.get(mark, DUMMY) for mark in "abcd" if mark in drawing}
    if rules == "d20":
        heroes, dice = [fighter(level, gear=list(gear), hp=60), fighter(name="Isolde", hp=60)], (20, 2, 1)
    else:
        heroes = [hero(gear=list(gear), scores={"move": 30, "attack": 14}), hero("Isolde", scores={"move": 20})]
        dice = ()
    return Table(drawing, heroes, rules, dice, brain=Script(), **legend)


def moves(table):
    return [one.action.talent for one in table.game.choices() if isinstance(one.action, UseTalent)]


def test_only_the_weapon_in_hand_gives_its_move_but_a_stowed_dagger_can_be_thrown():
    assert moves(armed("polearm", "greatsword", "dagger")) == ["long-reach", "fling"]


def test_a_polearm_strikes_past_one_foe_with_the_odds_of_a_plain_blow():
    table = armed("polearm")
    (far,) = table.game.preview(UseTalent("long-reach", table["c"].id)).forecasts
    (near,) = table.game.preview(Attack(table["a"].id)).forecasts
    assert far.odds == near.odds
    with pytest.raises(GameError, match="out of reach"):
        table.do(UseTalent("long-reach", table["d"].id))


def test_a_greatsword_cleaves_two_neighbours_with_two_dice_of_three():
    table = armed("greatsword")
    table.rolls(15, 3, 4, 15, 1, 2).do(UseTalent("cleave", table["a"].id))
    assert [(one.creature, one.amount) for one in table.all(Hurt)] == [(table["a"].id, 7), (table["b"].id, 3)]


def test_a_staff_drives_a_foe_into_a_pit_as_the_preview_said():
    table = armed("staff", drawing="######\n#1aO.#\n#2..b#\n######")
    blow = UseTalent("drive-back", table["a"].id)
    assert [one.ends_in for one in table.game.preview(blow).shoves] == ["pit"]
    table.rolls(15, 1, 1, 1).do(blow)
    assert not table["a"].up


def test_a_flung_dagger_is_gone_and_leaves_the_action_and_the_sword():
    table = armed("sword", "dagger")
    table.rolls(15, 15, 3).do(UseTalent("fling", table["d"].id))  # with disadvantage, since a foe is adjacent
    assert [(one.creature, one.amount) for one in table.all(Hurt)] == [(table["d"].id, 3)]
    assert [(item.gear, item.equipped) for item in table[1].pack.items] == [("sword", True)]
    assert not table[1].turn.acted


def test_a_3d6_spear_that_is_thrust_stays_in_hand():
    table = armed("spear", rules="3d6")
    table.do(UseTalent("long-reach", table["c"].id))
    assert [item.gear for item in table[1].pack.items] == ["spear"]


def test_the_bot_cleaves_when_two_foes_stand_together_unless_gear_is_forbidden():
    def suggested(never):
        heroes = [fighter(3, gear=["greatsword"], hp=60, never=never)]
        big = {"weight": 2000, "ac": 10, "die": 4}
        return Table("####\n#.b#\n#1a#\n####", heroes, dice=(20, 1), a=big, b=big).game.suggest()

    assert suggested(["stunts"]).talent == "cleave"
    assert isinstance(suggested(["stunts", "gear"]), Attack)
