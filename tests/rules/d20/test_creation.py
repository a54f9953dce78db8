"""Rolling up a hero, and the numbers on the sheet."""

import pytest
from support.d20 import QUIET, Play, fight, orc
from support.rooms import caster, fighter, hero, thief
from support.shipped import load_ruleset

from game import Equip, GameError, Move
from game.core.dice import Dice, scripted

ATTRIBUTES = ("strength", "agility", "stamina", "awareness", "intelligence")


def draft(*faces, **picks):
    """The first die picks a name."""
    form = load_ruleset("d20").draft(scripted(Dice(0), [1, *faces]))
    for key, value in picks.items():
        form.set(key, value)
    return form


def shown(form, *keys):
    values = {row.key: row.value for row in form.rows()}
    return [values[key] for key in keys]


def test_each_score_is_three_visible_dice():
    form = draft(1, 2, 3, 4, 5, 6, 6, 6, 6, 1, 1, 1, 2, 3, 4)
    assert shown(form, *ATTRIBUTES) == [6, 15, 18, 3, 9]
    assert next(row.faces for row in form.rows() if row.key == "agility") == (4, 5, 6)


@pytest.mark.parametrize(
    ("species", "scores", "hp"),
    [
        ("human", [9, 9, 9, 9, 9], 5 + 10),
        ("dwarf", [11, 9, 11, 9, 9], 6 + 8),
        ("elf", [7, 11, 9, 11, 9], 5 + 6),
        ("gnome", [12, 9, 9, 9, 9], 5 + 6),
        ("fairy", [5, 13, 9, 11, 9], 5 + 4),
    ],
)
def test_species_modify_the_scores_and_give_the_health_die(species, scores, hp):
    form = draft(*[3] * 15, species=species)
    assert shown(form, *ATTRIBUTES, "hp") == [*scores, hp]
    assert Play(QUIET, form.entry().model_dump()).gauge(1) == hp


def test_scores_stay_within_1_and_20():
    assert shown(draft(1, 1, 1, 6, 6, 6, species="fairy"), "strength", "agility") == [1, 20]


@pytest.mark.parametrize("calling", ["fighter", "thief", "spellcaster"])
def test_the_form_shows_the_hero_who_will_play(calling):
    form = draft(*[5] * 15, **{"class": calling, "name": "Ysolde"})
    play = Play(QUIET, form.entry().model_dump())
    assert (play[1].name, play.fact(1, "Class"), play.fact(1, "XP")) == ("Ysolde", f"{calling.title()} 1", "0")
    assert shown(form, "ac") == [int(play.fact(1, "AC"))]
    assert play.view.heroes[0].purse == f"{shown(form, 'gold left')[0]} gold"


@pytest.mark.parametrize(
    ("calling", "key", "value", "words"),
    [
        ("thief", "mail", 1, "isn't trained"),
        ("spellcaster", "leather", 1, "isn't trained"),
        ("fighter", "plate", 1, "more gold"),
        ("fighter", "star-sword", 1, "can't be bought"),
        ("fighter", "strength", 18, "can't be changed"),
        ("fighter", "species", "orc", "can't be changed"),
        ("fighter", "sword", "two", "can't be changed"),
    ],
)
def test_a_refused_change_leaves_the_form_as_it_was(calling, key, value, words):
    form = draft(**{"class": calling})
    before = form.rows()
    with pytest.raises(GameError, match=words):
        form.set(key, value)
    assert form.rows() == before


def test_stamina_counts_once_and_each_later_level_rolls_a_health_die():
    rules = load_ruleset("d20")
    entry = rules.making.hero_entry.read(
        hero(species="dwarf", classes={"fighter": 2, "thief": 1}, scores={"stamina": 13})
    )
    assert rules.making.hero_sheet(entry, scripted(Dice(0), [3, 5])).max_hp == 7 + 8 + 3 + 5


@pytest.mark.parametrize(
    ("agility", "gear", "ac"),
    [
        (10, [], 5),
        (11, [], 6),
        (10, ["robes"], 7),
        (10, ["leather"], 9),
        (10, ["mail", "shield"], 13),
        (10, ["greatsword", "plate", "shield"], 13),
        (10, ["warded-leather"], 10),
        (20, ["plate", "shield"], 20),
    ],
)
def test_armour_class(agility, gear, ac):
    assert Play(QUIET, fighter(scores={"agility": agility}, gear=gear)).fact(1, "AC") == str(ac)


def test_no_magic_takes_armour_class_past_20():
    play = Play(QUIET, fighter(scores={"agility": 18}, gear=["plate", "shield"]), caster())
    play.rolls(10, 4).cast("protection", 1, by=play[2].id)
    assert play.fact(1, "AC") == "20"


def test_each_class_has_a_pool_of_half_its_attribute_plus_its_own_level():
    scores = {"strength": 15, "agility": 12, "intelligence": 7}
    play = Play(QUIET, hero(classes={"fighter": 3, "thief": 2, "spellcaster": 1}, scores=scores))
    assert [play.gauge(1, pool) for pool in ("Fury", "Finesse", "Focus")] == [8 + 3, 6 + 2, 4 + 1]


@pytest.mark.parametrize(("make", "gear"), [(thief, "mail"), (thief, "shield"), (caster, "leather")])
def test_armour_takes_training(make, gear):
    play = Play(QUIET, make(gear=[gear]))
    off = Equip(play.items(1)[gear.title()])
    play.do(off)
    play.refuses(off, "is trained to use that")


@pytest.mark.parametrize(("gear", "squares"), [(["plate"], 6), (["plate", "dagger"], 3)])
def test_more_than_10_lb_a_point_of_strength_halves_speed(gear, squares):
    room = """
        ###########
        #1........#
        #o........#
        ###########"""
    play = fight(room, fighter(scores={"strength": 6}, gear=gear), o=orc())
    play.refuses(Move((2 + squares, 1)), "Too far")
    play.do(Move((1 + squares, 1)))
    assert play[1].square == (1 + squares, 1)
