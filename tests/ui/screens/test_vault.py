"""The endless vault from the title screen to the next run."""

import pytest
from support.layout import faults
from support.vault import clear, descend

from game import EndTurn, Game
from game.engine.combat.damage import fall
from game.saves.profile.storage import profile_folder, read_records
from game.saves.profile.summary import Profile
from game.ui.devices.keymap import Command
from game.ui.play.scene import PlayScene
from game.ui.screens.title.screen import Title
from game.ui.shell.launch import Launch


def screen(app):
    return type(app.top).__name__


def begin(player, *presses):
    player.open(Title(player.app))
    for name in ("Endless vault", *presses):
        player.press(name)


def sit_down(player, game):
    player.open(PlayScene(player.app, Launch("endless", seed=game.seed), game))


def wait_for(player, name):
    for _ in range(200):
        if screen(player.app) == name:
            assert faults(player.app, player.app.surface) == []
            return
        player.app.step(1)
    raise AssertionError(f"{screen(player.app)} is showing, and not {name}")


def lose(player):
    state = player.app.top.state
    with state.game.world as world:
        for hero in world.heroes[1:]:
            fall(world, hero, dead=True)
        world.heroes[0].sheet.hp = 0
    state.act(EndTurn())
    wait_for(player, "VaultEnding")


def test_exploring_leads_to_the_first_relic_and_one_press_takes_it(anyone):
    begin(anyone, "party company")
    state = anyone.app.top.state
    anyone.command(Command.EXPLORE)
    wait_for(anyone, "RelicChoice")
    offered = [relic for _, relic in anyone.app.top.offers]
    assert len(offered) == 3 and all(relic.gift in anyone.reads() for relic in offered)
    anyone.press(f"relic {offered[1].name}")
    assert screen(anyone.app) == "PlayScene" and offered[1].gift in anyone.reads()
    assert {hero.relics for hero in state.view.heroes} == {(offered[1].id,)}


def test_the_stairs_show_each_way_and_one_press_takes_it(anyone):
    game = Game.start("endless", seed=2, party="lone")
    clear(game)
    ways = game.view().ways
    with game.world as world:
        world.board.move(world, world.actor, next(iter(world.grid.steps_from(ways[0].square))), "teleport")
    sit_down(anyone, game)
    anyone.app.top.controls.commit(ways[-1].square)
    wait_for(anyone, "WayChoice")
    assert all(way.reward in anyone.reads() and way.danger.splitlines()[0] in anyone.reads() for way in ways)
    assert "Still here: a relic, a prize, a chest." in anyone.reads() and game.run().depth == 1
    anyone.press(f"way {ways[1].id}")
    anyone.wait(4)
    assert game.view().title == ways[1].title
    assert "downstairs" in Profile(read_records().records).earned()


def test_the_last_screen_keeps_the_run_and_one_press_starts_another(keyboard):
    game = Game.start("endless", seed=2, challenges="crowds")
    descend(game)
    sit_down(keyboard, game)
    lose(keyboard)
    assert "fell at depth 2" in keyboard.reads() and "Skipping stone" in keyboard.reads()
    (run,) = read_records().records
    assert (run.outcome, run.depth, run.challenges, run.feats) == ("lost", 2, ["crowds"], ["downstairs"])
    keyboard.keys("return")
    again = keyboard.app.top.state.game
    assert again.seed != 2 and again.run().challenges == ("crowds",)
    assert "skipping-stone" in again.run().relics and "spindle" not in again.run().relics


def test_the_same_vault_is_the_same_game_though_a_relic_has_been_unlocked(mouse):
    begin(mouse, "party company")
    first = mouse.app.top.state.game.digest()
    descend(mouse.app.top.state.game)
    lose(mouse)
    mouse.press("Same vault")
    assert mouse.app.top.state.game.digest() == first


def test_a_typed_seed_and_the_daily_run_are_those_of_a_headless_game(mouse):
    begin(mouse)
    mouse.write("seed", "77")
    mouse.press("party company")
    assert mouse.app.top.state.game.digest() == Game.start("endless", seed=77).digest()
    begin(mouse, "rules 3d6", "Daily run", "Begin")
    assert mouse.app.top.state.game.digest() == Game.start("daily", "3d6").digest()
    assert mouse.app.top.launch.one_life


def test_what_is_locked_says_how_to_unlock_it(anyone):
    begin(anyone)
    assert "Beat a boss." in anyone.reads() and not anyone.focus.find("party firebrands")
    for name, shown in (("Challenges", "ChallengeList"), ("Your runs", "ProfileScreen")):
        anyone.press(name)
        wait_for(anyone, shown)
        anyone.command(Command.BACK)
    anyone.press("Challenges")
    anyone.press("No Breath")
    assert anyone.app.top.chosen == ()


def test_a_feat_opens_its_party_and_its_challenge(mouse, request):
    sample = (request.config.rootpath / "tests" / "promises" / "profile" / "version-1.json").read_text()
    profile_folder().mkdir(parents=True)
    (profile_folder() / "run.json").write_text(sample.replace('"downstairs"', '"victor"'))
    begin(mouse, "Your runs")
    for tab in ("Runs", "Feats", "Relics", "Bestiary"):
        mouse.press(tab)
        wait_for(mouse, "ProfileScreen")
    for name in ("Close", "Challenges", "No Breath", "Done", "party firebrands"):
        mouse.press(name)
    game = mouse.app.top.state.game
    assert (game.view().heroes[0].name, game.run().challenges) == ("Tobin", ("breathless",))


@pytest.mark.parametrize("trouble", ["damaged", "unwritable"])
def test_trouble_with_the_profile_is_told_and_stops_no_run(mouse, trouble):
    profile_folder().parent.mkdir(parents=True, exist_ok=True)
    if trouble == "damaged":
        profile_folder().mkdir()
        (profile_folder() / "run.json").write_text("{")
        begin(mouse)
        assert "set aside" in mouse.reads()
        mouse.press("Close")
    else:
        profile_folder().write_text("in the way")
        begin(mouse)
    mouse.press("party company")
    lose(mouse)
    assert ("can’t be kept" in mouse.reads()) == (trouble == "unwritable")


def test_a_run_taken_over_from_a_replay_is_not_kept_and_a_new_one_is(mouse):
    game = Game.start("daily")
    mouse.app.show(PlayScene(mouse.app, Launch("daily", taken_over=True), game))
    mouse.app.top.saver.quick_save()
    mouse.app.top.saver.quick_load()
    mouse.wait(1)
    lose(mouse)
    assert read_records() == ([], []) and "practice" in mouse.reads()
    mouse.press("New run")
    assert mouse.app.top.keeper.is_counted


def test_a_new_run_after_the_daily_one_has_more_than_one_life(mouse):
    begin(mouse, "Daily run", "Begin")
    lose(mouse)
    mouse.press("New run")
    assert not mouse.app.top.launch.one_life
