import pytest
from support.window import D20_IDEAS

from game.engine.combat.damage import fall
from game.ui.devices.keymap import Command


def owned(game, hero, name):
    return [item for item in game.view().heroes[hero].items if item.name == name]


def test_gear_is_taken_off_and_the_sheet_follows(player, delve):
    game = delve("d20")
    player.command(Command.SHEET)
    player.press(f"item {owned(game, 0, 'Plate')[0].id}")
    player.press("Take off")
    assert not owned(game, 0, "Plate")[0].equipped
    assert "AC\n8\n" in player.reads()  # half of Agility 12, and a shield


def test_one_of_a_pile_is_given_to_another_hero(player, delve):
    game = delve("d20")
    player.command(Command.SHEET)
    assert "Rations × 3" in player.reads()
    player.press(f"item {owned(game, 0, 'Rations')[-1].id}")
    player.press("Give")
    player.press("Sefa")
    assert "Rations × 2" in player.reads()
    assert len(owned(game, 1, "Rations")) == 2


def test_a_second_enter_drops_nothing_more(keyboard, delve):
    game = delve("d20")
    carried = len(game.view().heroes[0].items)
    keyboard.command(Command.SHEET)
    keyboard.keys("return")
    keyboard.press("Drop")
    keyboard.keys("return")
    assert len(game.view().heroes[0].items) == carried - 1


def test_part_of_a_purse_is_paid(player, delve):
    game = delve("3d6")
    player.command(Command.SHEET)
    player.press("item -1")
    player.press("Give money")
    player.press("−100")
    player.turn("Coins", -1)
    player.press("Corvo")
    assert [hero.purse for hero in game.view().heroes] == ["1 gold 1 silver", "3 gold", "4 gold 99 silver", "3 gold"]


def test_gear_passes_through_the_stash_to_another_hero(keyboard, delve):
    game = delve("d20", "stash")
    bow = owned(game, 0, "Longbow")[0].id
    keyboard.command(Command.SHEET)
    keyboard.press(f"item {bow}")
    keyboard.press("Put in the stash")
    keyboard.command(Command.NEXT_TAB)
    keyboard.press(f"item {bow}")
    keyboard.press("Take from the stash")
    assert (len(owned(game, 0, "Longbow")), len(owned(game, 1, "Longbow"))) == (0, 1)


def test_a_standing_order_is_set_for_the_hero_shown(player, delve):
    game = delve("d20")
    sefa = game.view().heroes[1].id
    player.command(Command.SHEET)
    player.press(f"hero {sefa}")
    player.turn("Pool dice on saves", 2)
    assert [game.world.creatures[hero.id].sheet.orders.get("saves") for hero in game.view().heroes[:2]] == [None, "2"]


@pytest.mark.parametrize("screen", [Command.SHEET, Command.SPELLS, Command.GROW, Command.REST])
def test_a_dead_hero_can_be_turned_to(keyboard, delve, screen):
    game = delve("d20", "camp")
    with game.world as world:
        fall(world, world.heroes[3], dead=True)
    keyboard.command(screen)
    for _ in range(4):
        keyboard.command(Command.NEXT_TAB)
        assert "Thistle" in keyboard.reads()


@pytest.mark.parametrize("screen", [Command.SHEET, Command.SPELLS, Command.GROW, Command.REST, Command.BACK])
def test_3d6_shows_no_idea_from_d20(keyboard, delve, screen):
    delve("3d6", "camp")
    keyboard.command(screen)
    assert keyboard.app.top.overlay
    for _ in range(4):
        assert not D20_IDEAS.findall(keyboard.reads())
        keyboard.command(Command.NEXT_TAB)
