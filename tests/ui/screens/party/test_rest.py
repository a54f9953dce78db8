from game.ui.devices.keymap import Command


def test_resting_until_whole_stops_when_the_last_die_is_back(player, delve):
    game = delve("d20", "camp")
    game.world.creatures[game.view().heroes[2].id].sheet.pools["focus"] -= 3
    player.command(Command.REST)
    player.press("Rest until whole")
    player.wait(2.5)
    assert game.view().seconds == 3 * 3600
    assert "3 hours rested" in player.reads()


def test_wandering_monsters_break_the_rest(mouse, delve, monkeypatch):
    game = delve("d20")
    game.world.creatures[game.view().heroes[2].id].sheet.pools["focus"] -= 3
    monkeypatch.setattr(game.world.dice, "die", lambda sides: 1)
    mouse.command(Command.REST)
    mouse.press("Rest until whole")
    mouse.wait(0.5)
    assert game.view().round
    assert not mouse.app.top.overlay


def test_3d6_needs_a_camp(player, delve):
    game = delve("3d6")
    player.command(Command.REST)
    player.press("Rest once")
    assert "camp" in player.app.notice
    assert game.view().seconds == 0
