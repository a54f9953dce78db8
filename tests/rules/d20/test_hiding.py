"""Hiding in the open and in concealment, and what a foe's attention has to do with it."""

from fractions import Fraction

import pytest
from support.d20 import Play, fight, ogre
from support.rooms import Table, fighter, thief

from game import Attack, EndTurn, Game, Hide, Move, Resolved, simulate

BETWEEN = """
    ######
    #o1p>#
    #.2..#
    ######"""

RUBBLE = """
    ###########
    #1r....o..#
    #2.....p.>#
    ###########"""
STONES = {"terrain": "rubble"}


def blow(play, key, weapon=""):
    """The dice of its damage, and 1 for advantage or -1 for disadvantage."""
    plan = play.game.preview(Attack(play[key].id, weapon)).forecasts[0].plan
    return sum(handful.number for handful in plan.damage.dice), plan.roll.edge


def intent_on(play, **heroes):
    for key, number in heroes.items():
        play[key].intent.set("attack", play[number].id)
    return play


def is_hidden_from(play, key):
    hidden = play[1].statuses.get("hidden")
    return hidden is not None and play[key].id in hidden.fooled


def test_in_the_open_a_hero_hides_from_one_foe_and_the_others_still_see():
    play = fight(BETWEEN, thief(2), o=ogre(), p=ogre())
    play.rolls(8).do(Hide(play["p"].id))
    assert [event.plan.target for event in play.all(Resolved)] == [play["p"].id]
    assert (blow(play, "o"), blow(play, "p")) == ((1, 0), (1 + 3, 1))


@pytest.mark.parametrize(("target", "hidden"), [(1, False), (2, True)])
def test_that_foe_finds_the_hider_on_its_turn_unless_another_holds_its_attention(target, hidden):
    play = intent_on(fight(BETWEEN, thief(2), fighter(), o=ogre(), p=ogre()), o=target)
    play.rolls(8).do(Hide(play["o"].id))
    play.end_round()
    assert is_hidden_from(play, "o") == hidden


def test_a_foe_that_has_found_the_hider_strikes_as_it_declared():
    table = Table("#####\n#1o.#\n#####", [thief(2, hp=50)], dice=[20, 1], o=ogre())
    table.rolls(20).do(Hide())
    assert table.game.threat()[table[1].id].mean_damage > 0
    table.rolls(20, 1, 1, 1, 1, 1).do(EndTurn())
    assert (table.game.creature(table[1].id).hp, table.game.scripted_dice) == (45, ())


def test_a_failure_in_the_open_puts_that_foe_on_its_guard_for_the_round():
    play = fight(BETWEEN, thief(2), o=ogre(), p=ogre())
    play.rolls(7).do(Hide(play["o"].id))
    assert (blow(play, "o"), blow(play, "p")) == ((1, -1), (1, 0))
    play.end_round()
    assert blow(play, "o") == (1, 0)


def test_in_cover_one_roll_is_judged_against_each_watchers_awareness():
    play = fight(RUBBLE, thief(2), r=STONES, o=ogre(), p=ogre(awareness=11))
    play.do(Move((2, 1)))
    play.rolls(8).do(Hide())
    assert [event.success for event in play.all(Resolved)] == [True, False]


def test_a_monster_searches_cover_and_each_search_is_keener_by_five():
    play = intent_on(fight(RUBBLE, thief(2), fighter(), r=STONES, o=ogre(), p=ogre()), o=1, p=2)
    play.do(Move((2, 1)))
    play.rolls(8).do(Hide())
    for die, hidden in ((13, True), (18, True), (20, False)):  # against 15, 20 and 25
        play.rolls(die).end_round()
        assert (is_hidden_from(play, "o"), is_hidden_from(play, "p")) == (hidden, True)


def test_the_forecast_counts_the_search():
    table = Table(RUBBLE, [thief(2, hp=50)], dice=[20, 1], r=STONES, o=ogre(), p={"terrain": "floor"})
    table.do(Move((2, 1)))
    seen = table.game.threat()[table[1].id].mean_damage
    assert "miss you 40%" in table.game.preview(Hide()).forecasts[0].plan.notes[0]
    table.rolls(20).do(Hide())
    assert table.game.threat()[table[1].id].mean_damage == seen * Fraction(12, 20)  # 1 to 12, +2, falls short of 15


@pytest.mark.parametrize(("gear", "rolls"), [([], 2), (["torch"], 1)])
def test_darkness_conceals_all_but_the_bearer_of_a_light(gear, rolls):
    room = "#######\n#1...o#\n#....p#\n#######"
    play = fight(room, thief(species="dwarf", gear=gear), light="dark", o=ogre(), p=ogre())
    assert len(play.game.preview(Hide()).forecasts) == rolls


def test_smoke_conceals_from_every_foe_that_is_hunting():
    hero = thief(classes={"thief": 1, "spellcaster": 1})
    play = fight("#########\n#1..o.p.#\n#.......#\n#########", hero, o=ogre(), p=ogre())
    play.cast("smoke", square=(1, 1))
    play["o"].mind.exposed = play["p"].mind.exposed = True
    play.rolls(9).do(Hide())
    assert (is_hidden_from(play, "o"), is_hidden_from(play, "p")) == (True, True)


def test_outside_a_fight_a_second_watcher_sees_a_hero_in_the_open():
    play = Play("########\n#1+...o#\n#.#...p#\n########", thief(), o=ogre(), p=ogre())
    play.do(Hide())
    play.game.script_dice(20)
    play.game.perform(Move((2, 1)))
    assert play.view.round


def test_nobody_hides_from_a_foe_that_sees_the_hidden():
    play = fight(BETWEEN, thief(), o=ogre(traits="unblinking"), p=ogre())
    play.refuses(Hide(play["o"].id), "sees the hidden")


@pytest.mark.parametrize(("target", "weapon", "dice"), [(2, "shortbow", 1 + 4), (1, "shortbow", 1), (2, "dagger", 1)])
def test_a_missile_is_a_sneak_attack_on_a_foe_that_is_intent_on_someone_else(target, weapon, dice):
    room = "#########\n#1o....2#\n#########"
    play = intent_on(fight(room, thief(3, gear=["shortbow", "dagger"]), fighter(), o=ogre()), o=target)
    assert blow(play, "o", weapon)[0] == dice


ARCHER = {"species": "elf", "scores": {"agility": 16}, "gear": ["shortbow", "leather"]}
BARE_ROOM = "\n".join(["#" * 15, *["#" + "." * 13 + "#"] * 3, "#1......t.....#", *["#" + "." * 13 + "#"] * 3, "#" * 15])


def shoot_hide_and_step(game: Game, troll: int):
    for action in (Attack(troll), Hide()):
        if not game.preview(action).why_not:
            return action
    x, y = game.creature(troll).square
    steps = [Move(square, last=True) for square in game.reach().squares if not game.preview(Move(square)).why_not]
    return max(steps, key=lambda move: max(abs(move.square[0] - x), abs(move.square[1] - y)), default=EndTurn())


@pytest.mark.parametrize("seed", range(4))
def test_shoot_hide_and_step_loses_to_a_troll_in_a_bare_lit_room(seed):
    """This Thief can't fail to hide, and has few dice, so that only the trick could win."""
    hero = {"classes": {"thief": 2}, **ARCHER}
    game = Game.drawn(BARE_ROOM, {"t": {"kind": "troll", "awareness": 1}}, [hero], seed=seed)
    troll = game.creature("Mountain troll").id
    while not game.outcome:
        game.perform(shoot_hide_and_step(game, troll))
    assert game.outcome == "lost"


def test_the_hide_loop_bot_seldom_beats_a_troll():
    duel = {"hero": [{"classes": {"thief": 3}, **ARCHER}], "monster": [{"kind": "troll"}]}
    assert simulate(duel, runs=40, seed=1, bot="hide-loop").win_rate < 0.25


def test_the_bot_strikes_and_then_hides_in_cover_from_the_foe_that_has_picked_it():
    archer, sniper = thief(9, gear=["shortbow"], never=["stunts"]), ogre(weight=6000, reach=12)
    table = Table(RUBBLE.replace(">", "."), [archer], dice=[20, 1], r=STONES, o=sniper, p={"terrain": "floor"})
    done = []
    while not isinstance(action := table.game.suggest(), Hide):
        done.append(type(action))
        table.do(action)
    assert (done, table[1].square) == ([Attack, Move], (2, 1))
