"""Two rooms that look the same to the party must give the same buttons and previews, whatever hides in one."""

import pytest
from support.d20 import MELEE, Play, fight, ogre, orc
from support.rooms import caster, fighter, hero, monster, thing
from support.shipped import build_monster

from game import Attack, Cast, Hide, Interact, Move
from game.engine.actions.monsters import Escape
from game.engine.combat.spawning import spawn_monster

ALL_ROUNDER = hero(classes={"fighter": 1, "thief": 1, "spellcaster": 4}, gear=["sling", "sword"], hp=30)
ROOM = """
    ##########
    #c1...o..#
    #........#
    #######+##
    #........#
    ##########"""


def all_that_is_shown(play):
    game, squares = play.game, [(x, y) for x in range(10) for y in range(6)]
    actions = game.legal_actions() + [Move(square) for square in squares]
    actions += [Cast(spell, square=square) for spell in ("fireball", "smoke", "blink", "decoy") for square in squares]
    return game.choices(), {action: game.preview(action) for action in actions}


def room(fighting):
    return Play(ROOM, ALL_ROUNDER, c=thing("chest"), o=ogre(asleep=not fighting), dice=[20, 1] * fighting)


@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize(
    ("secret", "square", "alert"),
    [
        (orc(invisible=True, caster_level=3), (3, 1), True),
        (orc(invisible=True, asleep=True), (1, 2), False),
        (orc(caster_level=3), (7, 4), True),
    ],
    ids=["an invisible caster at the hero's elbow", "an invisible guard", "a caster behind the door"],
)
def test_an_unknown_monster_changes_nothing(fighting, secret, square, alert):
    play = room(fighting)
    before = all_that_is_shown(play)
    with play.world as world:
        spawn_monster(world, build_monster(secret), square).mind.alert = alert
    assert all_that_is_shown(play) == before


def test_a_secret_door_answers_as_the_wall_does():
    play = Play("#######\n#1....#\n###s###\n#.....#\n#######", caster(4), s=thing("door", secret=True, dc=40))
    for spell in ("fireball", "smoke", "throw-voice", "blink", "teleport", "decoy"):
        door, wall = (play.game.preview(Cast(spell, square=square)) for square in ((3, 2), (2, 2)))
        assert door == wall
    assert {y for _, y in play.game.preview(Cast("fireball", square=(3, 1))).area} == {1}


def test_an_area_does_not_map_the_dark():
    play = Play("#########\n#1......#\n#.......#\n#########", caster(5), light="dark")
    assert set(play.game.preview(Cast("fireball", square=(2, 1))).area) <= play.view.known


def test_a_mimic_takes_the_spells_that_a_chest_does():
    play = Play("########\n#1....m#\n#.....c#\n########", caster(), m=monster(kind="mimic"), c=thing("chest"))
    for spell in ("augury", "telekinesis", "kindle"):
        mimic, chest = (play.game.preview(Cast(spell, play.thing_on(key))) for key in "mc")
        assert (mimic.why_not, [one.odds for one in mimic.forecasts]) == (
            chest.why_not,
            [one.odds for one in chest.forecasts],
        )
    assert {play.thing_on("m"), play["c"].id} == set(
        next(one for one in play.game.choices() if one.label == "Augury").targets
    )


def test_a_rune_marked_sword_passes_for_a_plain_one():
    play = Play("#####\n#c1o#\n#####", fighter(gear=[]), c=thing("item", item="star-sword"), o=orc(), dice=[20, 1])
    play.do(Interact(play["c"].id))
    button, plan = play.game.choices()[0], play.game.preview(Attack(play["o"].id)).forecasts[0].plan
    assert (plan.name, plan.roll.bonus, button.label, button.icon) == ("Sword", 1, "Rune-marked sword", "item/sword")
    assert "fell" not in button.text


def test_the_log_does_not_name_a_watcher_in_the_dark():
    play = Play("#########\n#1+...o.#\n#########", ALL_ROUNDER, o=orc(), light="dark")
    play.do(Hide())
    play.rolls(20).do(Move((2, 1)))
    assert "Orc" not in " ".join(play.log())
    play.rolls(20, 1).cast("invisibility", 1)
    assert "Orc" not in " ".join(play.log())


def test_seek_finds_no_key_on_a_monster_that_dropped_it_and_got_away():
    play = fight(MELEE, caster(), o=orc(drops="key:iron")).orders("o", Escape())
    play.end_round()
    play.do(Move(play["o"].square))
    assert play.view.keys == ("iron key",)
    play.cast("seek", option="key")
    assert "The stars: The nearest key: there is none on this level." in play.log()
