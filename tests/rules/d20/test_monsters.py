"""Monsters at the table: their dice, bosses, casters, the colossal and the downed."""

from support.d20 import HALL, MELEE, fight, ogre, orc
from support.rooms import fighter, monster

from game import AreaStruck, Attack, Cast, EndTurn, Experience, Fell, Left, Resolved, SetOrder
from game.engine.actions.great_blows import Unleash, WindUp


def test_the_troll_swings_at_plus_6_for_6d12():
    play = fight(MELEE, fighter(hp=80, gear=["mail", "shield"]), o=monster(kind="troll"))
    play.orders("o", Attack(play[1].id)).rolls(7, 12, 11, 10, 9, 8, 7).end_round()
    assert (play.result.roll.total, play.result.against.total, play.gauge(1), play.gauge("o")) == (13, 13, 23, 60)


def test_a_light_monster_adds_nothing_but_still_rolls_a_die():
    play = fight(MELEE, fighter(), o=monster(weight=30, die=4))
    play.orders("o", Attack(play[1].id)).rolls(5, 4).end_round()
    assert (play.result.roll.total, play.gauge(1)) == (5, 8)


def test_boss_dice_add_damage_and_xp_and_an_enchantment_adds_to_hit():
    play = fight(MELEE, fighter(2, hp=30), o=orc(boss_dice=2, enchantment=3))
    play.rolls(15, 5, 5).attack("o")
    play.orders("o", Attack(play[1].id)).rolls(1, 8, 7, 6).end_round()
    assert (play.result.roll.total, play.result.dealt) == (1 + 1 + 3, 21)
    assert play.all(Experience) == [Experience(3, "Orc")]


def test_caster_levels_make_a_shaman():
    play = fight(HALL, fighter(hp=30), o=orc(caster_level=2, spells=["lightning-bolt"]))
    play.orders("o", Cast("lightning-bolt", play[1].id)).rolls(4, 10, 9).end_round()
    assert (play.result.roll.total, play.gauge(1), play["o"].sheet.pools) == (4 + 2, 11, {"focus": 5 + 2 - 1})


def test_a_monster_that_heals_itself_in_the_round_stays_up():
    play = fight(MELEE, fighter(2), o=orc(caster_level=1))
    play.rolls(15, 5, 5).attack("o")
    play.orders("o", Cast("heal", play["o"].id)).rolls(10, 4).end_round()
    assert (play.all(Fell), play.gauge("o")) == ([], 4)


LAIR = """
    #######
    #.1d..#
    #32...#
    #4....#
    #######"""


def test_a_colossal_blow_ignores_ac_and_a_save_that_meets_its_to_hit_halves_it():
    knight = fighter(hp=90, gear=["plate", "shield"], scores={"agility": 20})
    play = fight(LAIR, knight, knight, knight, knight, d=monster(weight=6400, die=6))
    play.do(SetOrder("saves", "1", by=play[3].id))
    play.orders("d", Attack(play[1].id)).rolls(10, *[3] * 11, 5, 6, 11).end_round()
    assert set(play.all(AreaStruck)[0].squares) == {(1, 1), (2, 1), (1, 2), (2, 2)}
    saves = {event.plan.target: event.dealt for event in play.all(Resolved)}
    assert saves == {play[1].id: 33, play[3].id: 16, play[2].id: 16}


def test_at_6000_lb_a_monster_still_rolls_to_hit():
    play = fight(MELEE, fighter(gear=["plate"]), o=monster(weight=6000))
    play.orders("o", Attack(play[1].id)).rolls(1).end_round()
    assert (play.result.roll.total, play.gauge(1)) == (12, 12)


def test_the_downed_crawl_away_and_give_full_xp():
    play = fight(MELEE, fighter(2), o=orc())
    play.rolls(15, 5, 5).attack("o")
    play.end_round()
    assert play.all(Experience) == [Experience(1, "Orc")]
    play.do(EndTurn(), EndTurn())
    assert (play["o"].square[0], play.states("o")) == (4, {"down"})
    play.do(*[EndTurn()] * 4)
    assert play.all(Left) == [Left(play["o"].id)]


def test_a_downed_monster_that_is_hit_dies_and_gives_no_more_xp():
    play = fight(MELEE, fighter(2), o=orc())
    play.rolls(15, 5, 5).attack("o")
    play.end_round()
    play.rolls(15, 15, 1, 1).attack("o")
    assert (play.all(Fell), play.fact(1, "XP")) == ([Fell(play["o"].id, dead=True)], "1")


def test_ten_rounds_without_damage_and_a_monster_disengages():
    play = fight(HALL, fighter(gear=["sling"]), o=ogre())
    play.rolls(15, 1).attack("o")
    play.do(*[EndTurn()] * 10)
    assert play.view.round == 11
    play.do(EndTurn())
    assert play.view.round == 0


def test_the_party_is_warned_of_a_monster_that_can_kill_outright():
    for hp, deadly in ((29, True), (30, False)):
        play = fight(HALL, fighter(hp=hp), o=ogre())
        assert play.game.creature(play["o"].id).deadly == deadly


def test_a_colossal_monsters_signalled_blow_allows_the_save_too():
    play = fight(MELEE, fighter(hp=90), o=monster(weight=6400, die=6))
    play.orders("o", WindUp(((1, 1),)), Unleash()).rolls(13, *[3] * 17).end_round()
    assert play.gauge(1) == 90 - 25  # its 11 dice and half as many again, halved by a save that meets DC 13
