from game.ui.devices.keymap import Command


def test_a_new_class_shows_its_health_die_and_what_changed(player, delve):
    game = delve("d20")
    player.keys("u")
    player.press("way 2")
    player.press("Spend")
    player.wait(1)
    health = game.view().heroes[0].gauges[0].most
    assert 34 + 1 <= health <= 34 + 6  # a gnome's Health Die
    assert all(words in player.reads() for words in ("1D6", f"34 → {health}", "10 → 0", "Spellcaster 1"))


def test_what_costs_too_much_is_refused(player, delve):
    game = delve("d20")
    before = game.digest()
    player.keys("u")
    player.press("way 0")
    player.press("Spend")
    assert "40 XP" in player.app.notice
    assert game.digest() == before


def test_gold_buys_a_point_under_3d6(keyboard, delve):
    delve("3d6")
    keyboard.command(Command.GROW)
    keyboard.keys("down", "down", "return", "return")
    assert all(words in keyboard.reads() for words in ("5 → 6", "3 gold → 2 gold"))


def test_a_new_level_leads_by_keys_to_the_recommended_talent(keyboard, delve):
    game = delve("d20")
    before = game.view().heroes[0].talents
    keyboard.command(Command.GROW)
    keyboard.keys("down", "down", "return", "return")
    assert "Choose a talent: 1 pick to spend" in keyboard.reads()
    keyboard.keys("return")
    assert all(words in keyboard.reads() for words in ("Warden", "Recommended for Hollis"))
    keyboard.keys("return", "return", "return")
    assert game.view().heroes[0].talents == (*before, "second-wind")


def test_gold_buys_a_talent_under_3d6(player, delve):
    game = delve("3d6")
    player.keys("u")
    for control in ("Talents", "talent lunge"):
        player.press(control)
    assert "Leads to Riposte, Flurry." in player.reads()
    player.press("Learn")
    assert (game.view().heroes[0].talents[-1], game.view().heroes[0].gold) == ("lunge", 2)
