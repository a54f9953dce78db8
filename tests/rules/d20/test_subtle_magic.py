"""Cantrips, illusions, divination and charms."""

import pytest
from support.d20 import DAY, HALL, HOUR, MELEE, MINUTE, QUIET, Play, fight, ogre, orc
from support.rooms import caster, fighter, monster, thing

from game import Attack, Cast, Dismiss, EndTurn, Interact, Left, Resolved, Told


def told(play):
    return play.all(Told)[0].text


def test_a_cantrip_is_free_while_one_focus_die_remains():
    play = Play(QUIET, caster())
    play[1].sheet.pools["focus"] = 1
    play.do(Cast("glow"), Cast("detect-magic"))
    assert play.gauge(1, "Focus") == 1
    play[1].sheet.pools["focus"] = 0
    play.refuses(Cast("glow"), "Even a cantrip")


def test_detect_magic_points_to_magic_behind_walls():
    room = "#########\n#1#c#p..#\n#########"
    play = Play(room, caster(), c=thing("chest", items=("star-sword",)), p=thing("chest", items=("sword",)))
    play.cast("detect-magic")
    assert told(play) == "Magic: something 2 squares to the east."


def test_a_flame_is_snuffed_and_lit_from_afar():
    play = Play("#######\n#1...l#\n#######", caster(species="elf"), l=thing("light"), light="dark")
    play.cast("kindle", "l")
    assert play.view.lights == ()
    play.cast("kindle", "l")
    assert len(play.view.lights) == 1


def test_smoke_blocks_sight_for_three_rounds():
    play = Play("#########\n#1......#\n#########", caster())
    play.cast("smoke", square=(4, 1))
    assert play.lasts(18, lambda: (7, 1) not in play.view.visible)


def test_a_thrown_voice_sends_a_monster_to_look():
    room = """
        #########
        #1......#
        #######.#
        #######.#
        #######o#
        #########"""
    play = Play(room, caster(), o=orc())
    play.cast("throw-voice", square=(7, 1))
    assert (play["o"].mind.errand, play.view.round) == ((7, 1), 0)


def test_a_glow_lights_two_squares_for_an_hour():
    play = Play(QUIET, caster(), light="dark")
    play.cast("glow")
    assert play.lasts(HOUR, lambda: max(play.view.visible)[0] == 3)


def edge_against(play, key):
    return play.game.preview(Attack(play[key].id)).forecasts[0].plan.roll.edge


def test_invisibility_must_beat_each_watchers_awareness():
    play = fight("#####\n#o1p#\n#####", caster(), o=ogre(), p=ogre(awareness=11))
    play.rolls(10).cast("invisibility", 1)
    assert [event.success for event in play.all(Resolved)] == [True, False]
    play.rolls(1).end_round()
    assert (edge_against(play, "o"), edge_against(play, "p")) == (1, 0)


def test_each_round_a_watcher_may_save_by_beating_the_spellcheck():
    play = fight(MELEE, caster(), o=ogre())
    play.rolls(14).cast("invisibility", 1)
    play.rolls(15).end_round()
    assert edge_against(play, "o") == 1
    play.rolls(16).end_round()
    assert edge_against(play, "o") == 0


@pytest.mark.parametrize("deed", ["blow", "bolt", "blast at nobody", "ward"])
def test_attacking_ends_invisibility(deed):
    play = fight(MELEE, caster(), o=ogre())
    play.rolls(19).cast("invisibility", 1)
    play.rolls(1).end_round()
    deeds = {
        "blow": Attack(play["o"].id),
        "bolt": Cast("firebolt", play["o"].id),
        "blast at nobody": Cast("fireball", square=(5, 2)),
        "ward": Cast("protection"),
    }
    play.do(deeds[deed])
    assert ("invisible" in play.states(1)) == (deed == "ward")


def test_invisibility_lasts_ten_minutes():
    play = Play(QUIET, caster())
    play.cast("invisibility", 1)
    assert play.lasts(10 * MINUTE, lambda: "invisible" in play.states(1))


@pytest.mark.parametrize(("awareness", "fooled"), [(12, True), (13, False)])
def test_a_monsters_illusion_must_beat_a_heros_awareness(awareness, fooled):
    play = fight(HALL, fighter(scores={"awareness": awareness}), o=orc(caster_level=1, spells=["invisibility"]))
    play.orders("o", Cast("invisibility")).rolls(12, *[1] * fooled).end_round()
    assert play.knows_of("o") != fooled


def test_a_decoy_fools_a_watcher_until_it_is_hit():
    play = fight(HALL, caster(), o=orc())
    play.rolls(10).cast("decoy", square=(4, 1))
    assert play.result.success
    decoy = play.view.creatures[-1].id
    play.orders("o", Attack(decoy)).rolls(15, 1).end_round()
    assert play.all(Left) == [Left(decoy)]


VAULT = """
    ##############
    #1.d.o..#.k.>#
    #..#....#....#
    #..e##..#..c.#
    ##############"""


def vault(level):
    trapped = (thing("door"), thing("trap", dc=30))
    chest, key = thing("chest", gold=50), thing("key", key="iron")
    return Play(VAULT, caster(level), d=thing("door"), e=trapped, o=ogre(), k=key, c=chest)


@pytest.mark.parametrize(
    ("door", "question", "answer"),
    [("d", "danger", "Yes."), ("d", "trapped", "No."), ("e", "danger", "No."), ("e", "trapped", "Yes.")],
)
def test_at_level_1_divination_says_yes_or_no(door, question, answer):
    play = vault(1)
    play.cast("augury", door, option=question)
    assert told(play).endswith(answer)


@pytest.mark.parametrize(("sought", "way"), [("exit", "east"), ("monster", "east"), ("secret", "south-east")])
def test_at_level_1_divination_gives_a_direction(sought, way):
    play = vault(1)
    play.cast("seek", option=sought)
    assert told(play).endswith(f": {way}.")


def test_at_level_1_divination_identifies_an_enchantment():
    play = Play("####\n#1c#\n####", caster(), c=thing("chest", items=("star-sword",)))
    play.refuses(Cast("identify"), "nothing unknown")
    play.do(Interact(play["c"].id))
    play.cast("identify", option=str(play.items(1)["Rune-marked sword"]))
    assert (list(play.items(1)), play.fact(1, "Attack")) == (["Star sword +2"], "+3")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("who-rules", "Ogre, 4 squares to the east."),
        ("who-is-near", "Ogre × 1."),
        ("what-treasure", "the iron key; 9 squares to the east."),
        ("where-exit", "11 squares to the east."),
        ("where-key", "9 squares to the east."),
        ("where-secret", "Trap, 2 squares to the south-east."),
        ("when-met", "Ogre, in 1 round at the soonest."),
        ("why-feared", "Ogre has only its strength."),
    ],
)
def test_at_level_2_divination_answers_one_question(question, answer):
    play = vault(2)
    play.cast("insight", option=question)
    assert told(play).endswith(answer)


def test_divination_tells_when_a_far_monster_could_come_and_what_it_can_do():
    hall = f"{'#' * 20}\n#1.#{'.' * 14}m#\n{'#' * 20}"
    play = Play(hall, caster(3), m=monster(weight=400, traits="venom", weak="fire"))
    play.cast("commune", option="when-met", second="why-feared", third="who-is-near")
    assert "in 3 rounds" in told(play)  # 16 steps, at 6 a round
    assert "may poison. Fire: weak." in told(play)


def test_at_level_3_divination_answers_three_questions():
    play = vault(3)
    play.cast("commune", option="where-exit", second="who-is-near", third="who-rules")
    assert [line.split("? ")[1][:8] for line in told(play).splitlines()] == ["Exit, 11", "Ogre × 1", "Ogre, 4 "]


def test_divination_sees_through_a_mimic():
    play = Play("#######\n#1...m#\n#######", caster(), m=monster(kind="mimic"))
    play.do(Cast("augury", play.thing_on("m"), option="danger"))
    assert (told(play).endswith("Yes."), play.knows_of("m")) == (True, False)


@pytest.mark.parametrize(("save", "charmed"), [(11, True), (12, False)])
def test_a_save_against_a_charm_must_beat_the_spellcheck(save, charmed):
    play = fight(HALL, caster(), o=ogre())
    play.rolls(10, save).cast("charm", "o", option="stay")
    play.end_round()
    assert ("charmed" in play.states("o")) == charmed


@pytest.mark.parametrize(("level", "seconds"), [(1, MINUTE), (2, HOUR), (3, DAY)])
@pytest.mark.parametrize("command", ["stay", "flee", "fight"])
def test_a_charm_holds_for_a_minute_an_hour_or_a_day(level, seconds, command):
    play = fight(HALL, caster(level), o=ogre())
    play.rolls(10, 1).cast("charm", "o", option=command)
    play.end_round()
    assert play.game.creature(play["o"].id).friendly == (command == "fight")
    assert play.lasts(seconds, lambda: "charmed" in play.states("o"))
    assert play.view.round == 1


def test_a_charmed_monster_fights_for_the_party():
    play = fight("######\n#1.op#\n######", caster(), o=orc(), p=ogre())
    play.rolls(10, 1).cast("charm", "o", option="fight")
    play.end_round()
    play.orders("o", Attack(play["p"].id)).rolls(15, 8).end_round()
    assert play.gauge("p") == 42


def test_a_charmed_monster_hands_over_its_keys():
    play = fight(HALL, caster(), o=monster(weight=200, drops=["key:iron", "gold:5"]))
    play.rolls(10, 1).cast("charm", "o", option="stay")
    play.end_round()
    assert (play.view.keys, play.view.heroes[0].purse) == (("iron key",), "0 gold")


def test_harm_from_the_party_breaks_a_charm():
    play = fight(MELEE, caster(), fighter(), o=ogre())
    play.rolls(10, 1).cast("charm", "o", option="stay")
    play.do(EndTurn())
    play.rolls(15, 1).attack("o")
    assert "charmed" not in play.states("o")


def test_a_caster_ends_their_own_spell_at_will():
    play = Play(QUIET, caster(), caster(name="Sefa"))
    play.cast("protection", 2)
    play.refuses(Dismiss(play[2].id, by=play[2].id), "has no spell on")
    play.do(Dismiss(play[2].id))
    assert play.states(2) == set()
