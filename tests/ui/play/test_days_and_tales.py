"""Camps with supplies, the count of days, remarks and long endings."""

import pytest
from support.adventures import MANIFEST, adventure, draw_map, walk
from support.layout import faults

from game import Game, Rest
from game.ui.screens.ending.screen import Ending
from game.ui.shell.launch import Launch
from game.views.days import days_elsewhere

HALL = "##############\n#c1.........d#\n##############"
WORDS = "The things below dig on while you sleep, and there will be more of them by morning. " * 3
REMARK = 'remarks = { anyone = "I doubt it." }\n'


def test_a_night_is_spent_one_at_a_time_and_only_a_better_camp_is_offered(sit):
    camps = {"c": {"class": "camp", "supplies": 1, "text": WORDS}, "d": {"class": "camp", "supplies": 2}}
    game = Game.drawn(HALL, camps, "lone")
    for square in ((11, 1), (2, 1)):
        walk(game, square)
    seat = sit(game)
    assert "0 days here" in seat.reads()
    seat.keys("r")
    assert not faults(seat.app, seat.app.surface)
    assert "Rest until whole" not in seat.reads() and "Go to the camp" not in seat.reads()
    seat.keys("return", "return")
    assert seat.view.days == 0  # nobody was hurt, so it asked
    seat.player.press("Sleep the night")
    seat.player.press("Sleep anyway")
    seat.press("Go to the camp")
    assert (seat.view.days, seat.square) == (1, (11, 1))


def test_days_are_counted_only_where_they_matter_and_are_known_from_elsewhere(tmp_path):
    assert not Game.drawn("#c1#", {"c": {"class": "camp"}}, "lone").view().counts_days
    assert Game.drawn("#s1#", {"s": {"class": "sign", "text": "Late.", "after": "days:2"}}, "lone").view().counts_days
    legend = {"c": {"class": "camp", "supplies": 3}, ">": {"class": "exit", "to": "inn.tmx"}}
    folder = adventure(tmp_path / "bell", "######\n#c@.>#\n######", legend)
    draw_map(folder, "inn.tmx", "#####\n#@.>#\n#####")
    game = Game.start(folder, party="lone")
    game.perform(Rest())
    walk(game, (4, 1))
    assert not game.view().counts_days and days_elsewhere(game.journey) == ("village", 1)


def test_a_remark_has_its_makers_name_and_the_speaker_stays_above_the_panel(sit, tmp_path):
    talk = f'[start]\ntext = "{WORDS}"\n{REMARK}choices = [{{ say = "A." }}, {{ say = "B." }}, {{ say = "C." }}]'
    legend = {"s": {"class": "person", "name": "Sexton", "dialogue": "talk"}}
    folder = adventure(tmp_path / "bell", "#####\n#@.>#\n#s..#\n#####", legend, {"dialogue/talk.toml": talk})
    seat = sit(Game.start(folder, party="lone"))
    seat.click((1, 2))
    seat.player.wait(1.5)
    assert "Yrsa\n“I doubt it.”" in seat.reads()
    assert 0 < seat.scene.state.stage.camera.rect((1, 2)).bottom <= seat.app.top.focus.panels[0].top


@pytest.mark.parametrize(("condition", "under_the_stars"), [("not crowned", True), ("crowned", False)])
def test_a_long_ending_is_read_to_its_end_under_the_stars_if_they_return(
    keyboard, tmp_path, condition, under_the_stars
):
    files = {
        "adventure.toml": f'{MANIFEST}epilogue = "after"\nstars_return = "{condition}"',
        "dialogue/after.toml": "".join(f'[part{n}]\ntext = "{WORDS}Part {n}."\n' for n in range(10)) + REMARK,
    }
    game = Game.start(adventure(tmp_path / "bell", files=files), party="lone")
    walk(game, (4, 1))
    ending = keyboard.open(Ending(keyboard.app, game, Launch("bell")))
    assert ending.under_the_stars == under_the_stars
    keyboard.keys("return")
    assert f"{WORDS}Part 3.\n" in keyboard.reads() and "Yrsa\n“I doubt it.”" in keyboard.reads()
    assert "Read on" in keyboard.reads()
    for _ in range(10):
        if "Read on" in keyboard.reads():
            keyboard.keys("return")
    keyboard.keys("return")
    assert "Victory" in keyboard.reads()
