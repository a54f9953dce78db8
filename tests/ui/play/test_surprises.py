"""Nothing that matters is hidden, moved or spent behind the player's back."""

import pygame
import pytest
from support.layout import Inspector
from support.rooms import caster, fighter, monster, thief, thing

from game import Cast, Game
from game.ai.monsters.brain import MonsterBrain
from game.engine.ecs.components.creatures import State
from game.engine.messages.events import Fell, Left
from game.ui.graphics.sprites import sprite

HEROES_FIRST = [20, 20, 1]


@pytest.mark.parametrize("taps", [1, 3])
@pytest.mark.parametrize("hurry", [lambda seat: seat.player.keys("space"), lambda seat: seat.player.click((400, 300))])
def test_hurrying_a_monsters_turn_costs_no_hero_theirs(room, hurry, taps):
    seat = room("########\n#1....o#\n########", [fighter()], o=monster(kind="orc"), brain=MonsterBrain(), dice=[20, 1])
    seat.room.rolls(1, 1)
    seat.player.keys("space")
    for _ in range(taps):
        hurry(seat)
        seat.player.wait(0.25)
    seat.settle()
    assert (seat.view.round, seat.view.turn) == (2, "6 move left, one action")


def test_ending_a_turn_that_has_ended_itself_spares_the_next_hero(room):
    seat = room("#####\n#21o#\n#####", [fighter(), thief()], o=monster(kind="orc"), dice=HEROES_FIRST)
    seat.room.rolls(1)
    seat.player.keys("f")
    seat.keys("space")
    assert (seat.view.round, seat.view.actor) == (1, seat.room[2].id)
    seat.player.wait(1)
    seat.keys("space")
    assert seat.view.round == 2


def test_taking_aim_brings_the_target_on_to_the_screen(room):
    shaft = "\n".join(["###", "#o#", *["#.#"] * 10, "#1#", "###"])
    seat = room(shaft, [fighter(gear=["shortbow"])], o=monster(kind="orc"), dice=[20, 1])
    seat.keys(".", ".")
    camera = seat.scene.state.stage.camera
    assert not camera.viewport.collidepoint(camera.point((1, 1)))
    seat.press(seat.slot("Shortbow"))
    assert camera.viewport.contains(camera.rect((1, 1)))


def test_the_panel_says_in_full_how_to_save_a_falling_hero(room):
    seat = room("#######\n#21..o#\n#######", [fighter(), thief()], o=monster(kind="orc"), dice=HEROES_FIRST)
    seat.room[1].sheet.hp = 0
    seat.keys("right")
    ui = Inspector(seat.app.surface, seat.app.scale, seat.scene.focus, seat.app.keymap, None, True)
    seat.scene.draw(ui)
    assert "Falls as the round ends, unless healed" in [words for _, words in ui.inks]


def test_a_foe_off_the_screen_has_an_arrow_that_leads_to_it(room):
    shaft = "\n".join(["###", "#o#", *["#.#"] * 10, "#1#", "###"])
    seat = room(shaft, [fighter()], o=monster(kind="orc"), dice=[20, 1])
    seat.keys(".", ".")
    arrow, camera = f"bearing {seat.room['o'].id}", seat.scene.state.stage.camera
    assert not camera.viewport.collidepoint(camera.point((1, 1)))
    assert seat.player.control(arrow).rect.centery < seat.place((1, 12))[1]
    seat.press(arrow)
    assert camera.viewport.collidepoint(camera.point((1, 1)))
    assert not seat.scene.focus.find(arrow)


def test_loot_shows_on_top_of_a_body(room):
    legend = {"o": (monster(kind="ogre", asleep=True), thing("key", key="iron"))}
    seat = room("#########\n#1.....o#\n#>#######", [fighter()], **legend)
    seat.room["o"].body.state = State.DOWN
    seat.keys("space")
    seat.player.wait(1)
    camera = seat.scene.state.stage.camera
    key = sprite("item/key", scale=camera.art_scale)
    shown = seat.app.surface.subsurface(key.get_rect(center=camera.point((7, 1))))
    solid = pygame.mask.from_surface(key, 254).outline()
    assert solid
    assert all(shown.get_at(pixel)[:3] == key.get_at(pixel)[:3] for pixel in solid)


def test_finding_a_weapon_leaves_the_skills_and_potions_on_their_keys(room):
    seat = room(
        "#####\n#1c>#\n#####", [fighter(gear=["sword", "antidote"])], c=thing("chest", items=("dagger", "smoke-bomb"))
    )
    before = [seat.slot(label) for label in ("Sword", "Search", "Antidote")]
    seat.keys("right")
    assert seat.slot("Dagger")
    assert [seat.slot(label) for label in ("Sword", "Search", "Antidote")] == before


def test_a_button_counts_what_is_left(room):
    seat = room("####\n#1>#\n####", [fighter(gear=["antidote"] * 3)])
    assert "1 of 3" in seat.reads()


def test_healing_is_first_aimed_at_the_worst_hurt(room):
    seat = room("######\n#12.>#\n######", [caster(), thief()])
    seat.room[1].sheet.hp, seat.room[2].sheet.hp = 11, 2
    seat.keys("space")
    seat.press(seat.slot("Heal"))
    assert seat.scene.controls.pointer.square == (2, 1)


def test_a_blast_is_first_aimed_where_it_can_go(room):
    drawing = "########\n#1....b#\n#.######\n#2.a...#\n########"
    seat = room(drawing, [caster(), thief()], a=monster(kind="orc"), b=monster(kind="orc"), dice=HEROES_FIRST)
    seat.press(seat.slot("Fireball"))
    assert seat.scene.controls.pointer.square == (6, 1)


def test_improving_starts_at_each_heros_own_class(room):
    seat = room("#####\n#12>#\n#####", [thief(), caster()])
    seat.room[1].sheet.xp = seat.room[2].sheet.xp = 20
    seat.keys("space")
    seat.keys("u", "return", "return", "]", "return", "return")
    assert [seat.room[number].sheet.classes for number in (1, 2)] == [{"thief": 2}, {"spellcaster": 2}]


def test_a_poor_hero_can_take_the_partys_money_to_improve(sit):
    game = Game.start("training-ground", rules="3d6", seed=1)
    purses = [hero.pack for hero in game.world.heroes]
    for purse in purses:
        purse.coins = 30
    seat = sit(game)
    seat.keys("u")
    seat.press("Club together")
    assert sorted(purse.coins for purse in purses) == [0] * (len(purses) - 1) + [30 * len(purses)]


def test_the_log_marks_a_heros_fall_and_is_silent_when_a_body_is_cleared(room):
    seat = room("########\n#1....o#\n#>######", [fighter()], o=monster(kind="orc", asleep=True))
    seat.room["o"].body.state = State.DOWN
    seat.keys("space", "space")
    event_log = seat.scene.state.event_log
    event_log.on_event(Fell(seat.room[1].id, False))
    event_log.on_event(Left(seat.room["o"].id))
    assert event_log.log.lines[-1] == ("Brann falls.", "bad")


def test_a_key_leaves_the_panel_once_its_last_lock_is_open(room):
    legend = {"k": thing("key", key="iron"), "d": thing("door", locked=True, key="iron")}
    seat = room("########\n#1kd.d>#\n########", [fighter()], **legend)
    seat.click((2, 1))
    seat.click((3, 1))
    assert "turns the iron key" in seat.log
    assert "Keys: iron key" in seat.reads()
    seat.click((5, 1))
    assert "Keys:" not in seat.reads()


def test_an_attack_is_not_rolled_at_odds_that_the_walk_has_changed(room):
    sleeper = monster(kind="orc", asleep=True)
    seat = room("###########\n#1.......o#\n###########", [thief()], o=sleeper)
    seat.room.rolls(1, 20, 1)  # the thief's steps wake it, and the thief wins the initiative
    seat.click((9, 1))
    assert "Wren hits" not in seat.log
    assert "Wren misses" not in seat.log


def test_in_a_fight_too_the_hero_stops_when_the_odds_change(room):
    legend = {"o": monster(kind="orc", asleep=True), "g": monster(kind="goblin")}
    seat = room("###########\n#g..1....o#\n###########", [thief()], dice=[20, 1], **legend)
    seat.room.rolls(1)
    seat.click((9, 1))
    assert seat.square == (8, 1)
    assert "The odds changed" in seat.app.notice
    assert seat.view.turn.endswith("one action")


def test_a_walk_goes_over_stairs_that_it_does_not_end_on(room):
    seat = room("#########\n#21.>...#\n#########", [fighter(), thief()])
    seat.click((7, 1))
    assert (seat.game.outcome, seat.square) == (None, (7, 1))


def test_a_walk_stops_to_say_that_someone_stays_behind(room):
    seat = room("#########\n#21._...#\n#########", [caster(species="fairy"), fighter()])
    seat.click((7, 1))
    assert seat.app.notice == "Brann stays behind, and knows no way to follow."


def test_a_stranded_hero_has_a_button_for_the_way_back(room):
    seat = room("#########\n#1.__...#\n#########", [caster(2)])
    seat.scene.controls.attempt(Cast("blink", square=(6, 1)))
    seat.settle()
    assert "Way back" in seat.reads()
    seat.click((1, 1))
    assert "Way back" in seat.app.notice
    seat.keys("g")
    assert seat.square == (2, 1)
