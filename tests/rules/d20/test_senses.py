"""What the party sees depends on who is in it."""

import pytest
from support.d20 import Play, fight, orc
from support.rooms import caster, fighter, monster, thing

from game import Attack, Hurt, Interact, Move, Told

CORRIDOR = """
    ########################
    #1.....................#
    ########################"""


def farthest(play):
    return max(x for x, _ in play.view.visible) - 1


@pytest.mark.parametrize(
    ("species", "in_light", "in_the_dark"),
    [("human", 12, 1), ("fairy", 12, 1), ("dwarf", 12, 12), ("gnome", 12, 12), ("elf", 18, 6)],
)
def test_how_far_each_species_sees(species, in_light, in_the_dark):
    assert farthest(Play(CORRIDOR, fighter(species=species))) == in_light
    assert farthest(Play(CORRIDOR, fighter(species=species), light="dark")) == in_the_dark


def test_a_torch_lights_five_squares_for_a_human():
    assert farthest(Play(CORRIDOR, fighter(gear=["torch"]), light="dark")) == 5


@pytest.mark.parametrize("species", ["human", "elf", "fairy", "dwarf", "gnome"])
def test_deep_sight_finds_rooms_creatures_and_ore_within_six_squares(species):
    room = """
        ###########
        #1##*##op.#
        ###########"""
    play, deep = Play(room, fighter(species=species), o=orc(), p=orc()), species in ("dwarf", "gnome")
    assert (play.knows_of("o"), play.knows_of("p")) == (deep, False)
    assert ((7, 1) in play.view.known, (8, 1) in play.view.known) == (deep, False)
    assert ("Ore vein" in [one.name for one in play.view.things]) == deep


def test_a_vein_gives_12_gold():
    play = Play("####\n#1*#\n####", fighter(species="dwarf"))
    play.do(Interact(next(one.id for one in play.view.things if one.name == "Ore vein")))
    assert play.view.heroes[0].purse == "12 gold"


@pytest.mark.parametrize(("species", "light", "dice"), [("gnome", "daylight", [18, 3]), ("gnome", "lit", [3])])
def test_a_gnome_has_disadvantage_in_daylight(species, light, dice):
    play = fight("####\n#1o#\n####", fighter(species=species), o=orc(), light=light)
    assert play.rolls(*dice).attack("o").roll.total == 3 + 1


@pytest.mark.parametrize("species", ["fairy", "elf"])
def test_only_a_fairy_sees_the_invisible_true_forms_and_intentions(species):
    room = """
        ########
        #1..o.i#
        #....m.#
        ########"""
    play = Play(room, fighter(species=species), o=orc(), i=orc(invisible=True), m=monster(kind="mimic"))
    fairy = species == "fairy"
    assert (play.knows_of("i"), play.knows_of("m")) == (fairy, fairy)
    assert ("Chest" in [one.name for one in play.view.things]) != fairy
    assert play.game.creature(play["o"].id).intention == ("bide its time" if fairy else "")


def test_a_fairy_sees_what_a_polymorphed_monster_really_is():
    play = fight("#####\n#1.o#\n#####", caster(3, species="fairy"), o=orc())
    play.rolls(15, 1).cast("polymorph", "o", option="toad")
    play.end_round()
    assert "True form: Orc" in [status.label for status in play.game.creature(play["o"].id).statuses]


def test_a_fairy_knows_the_way_out():
    room = "######\n#1##>#\n######"
    assert [Play(room, fighter(species=one)).view.exit_bearing for one in ("fairy", "human")] == ["east", ""]


def test_a_fairy_speaks_with_plants():
    room, fern = "####\n#1f#\n####", thing("plant", text="They went north.")
    play = Play(room, fighter(species="fairy"), f=fern)
    play.do(Interact(play["f"].id))
    assert play.all(Told)[0].text == "They went north."
    Play(room, fighter(), f=fern).refuses(Interact(play["f"].id), "speaks with plants")


def test_a_fairy_flies_over_pits_traps_and_ledges():
    room, trap = "########\n#1_.t^.#\n########", thing("trap", dc=30)
    play = Play(room, fighter(species="fairy"), t=trap)
    play.do(Move((6, 1)))
    assert (play[1].square, play.all(Hurt)) == ((6, 1), [])
    Play(room, fighter(), t=trap).refuses(Move((2, 1)), "flies")


def test_what_is_sensed_through_stone_cannot_be_shot():
    play = Play("######\n#1##o#\n######", fighter(species="dwarf", gear=["sling"]), o=orc())
    play.refuses(Attack(play["o"].id), "no clear shot")
