import pytest
from support.screens import HALL, call_on, townsfolk
from support.shipped import ready_parties
from support.tiled import thing, things, write_map
from support.window import D20_IDEAS

from game.engine.combat.damage import fall
from game.engine.messages.basic_actions import Move
from game.saves import slots
from game.ui.devices.keymap import Command
from game.ui.play.scene import PlayScene
from game.ui.screens.ending.screen import Ending
from game.ui.shell.launch import Launch


@pytest.fixture
def town(app, tmp_path):
    """The Lantern Company among the townsfolk, each with this much gold. The exit leads to a cellar."""

    def start(rules="d20", gold=50):
        company = next(party for party in ready_parties(rules) if party.id == "company")
        heroes = [hero.model_copy(update={"gold": gold}) for hero in company.heroes]
        below = thing("start", 2, 2), thing("shortcut", 1, 2, name="Stones"), thing("exit", 10, 2, text="Done. Dawn.")
        write_map(tmp_path, things(*below), rows=HALL, file="cellar.tmx")
        above = (
            thing("start", 2, 2),
            thing("exit", 10, 2, to="cellar.tmx"),
            thing("person", 8, 1, name="Pip", text="One.|Two."),
        )
        launch = Launch(write_map(tmp_path, things(*above, *townsfolk()), rows=HALL), rules, seed=1, party=heroes)
        app.show(PlayScene(app, launch, launch.start()))
        app.step()
        return app.top.state.game

    return start


def choose(player, label):
    player.press(f"offer {[offer.choice.label for offer in player.app.top.offers].index(label)}")


def kill_wren(game):
    with game.world as world:
        world.heroes[2].sheet.hp = 0
        fall(world, world.heroes[2], dead=True)


def gear(game, hero):
    return {item.name: item.equipped for item in game.view().heroes[hero].items}


def test_a_hero_buys_wears_sells_and_buys_back(anyone, town):
    game = town()
    call_on(anyone, "Hob")
    choose(anyone, "Dagger")
    assert all(words in anyone.reads() for words in ("D4, 1 lb", "In use now", "D8, 3 lb", "200 gold"))
    anyone.press("deal")
    assert (gear(game, 0)["Dagger"], gear(game, 0)["Sword"], game.view().funds) == (True, False, "198 gold")
    anyone.press("Sell")
    choose(anyone, "Sword")
    anyone.press("deal")
    assert ("Sword" in gear(game, 0), game.view().funds) == (False, "205 gold")
    anyone.press("Buy back")
    anyone.press("Buy to carry")
    assert (gear(game, 0)["Sword"], game.view().funds) == (False, "198 gold")


def test_loot_is_listed_before_a_spare_weapon_and_the_key_hints_come_back(keyboard, town):
    town()
    shop = call_on(keyboard, "Hob")
    for ware, deal in (("Dagger", "Buy to carry"), ("Potion of healing", "deal")):
        choose(keyboard, ware)
        keyboard.press(deal)
    assert "Buy or sell" not in keyboard.reads()
    keyboard.command(Command.UP)
    assert "Buy or sell" in keyboard.reads()
    keyboard.command(Command.MORE)
    names = [offer.item.name for offer in shop.offers]
    assert names.index("Potion of healing") < names.index("Dagger") < names.index("Sword")


def test_the_shop_warns_and_says_why_not(mouse, town):
    game = town(gold=0)
    call_on(mouse, "Hob")
    mouse.press(f"hero {game.view().heroes[3].id}")
    choose(mouse, "Plate")
    assert all(words in mouse.reads() for words in ("is trained to use that", "the party has 0 gold"))
    mouse.press("deal")
    assert "Plate" not in gear(game, 3)


def test_a_quest_is_taken_listed_and_paid(keyboard, town):
    game = town()
    keyboard.keys("q")  # a step into Maud
    assert all(words in keyboard.reads() for words in ("Mind the step.", "New quest", "Reward: 9 gold."))
    keyboard.keys("return", "j")
    assert "When it is done, go back to Maud." in keyboard.reads()
    game.world.party.deeds.append("cellar")
    keyboard.keys("j", "j")
    assert all(words in keyboard.reads() for words in ("Reward waiting", "1 of 1 done"))
    keyboard.keys("escape", "q")
    assert all(words in keyboard.reads() for words in ("Quest complete", "Bless you.", "9 gold"))
    assert game.view().funds == "209 gold"


def test_a_click_from_afar_walks_over_and_talks_once(mouse, town):
    town()
    mouse.app.top.controls.commit((8, 1))
    mouse.wait(4)
    assert "One." in mouse.reads()
    assert mouse.app.scenes[0].state.event_log.told == []


def test_a_night_at_the_inn_is_saved(mouse, town):
    town()
    call_on(mouse, "Bram")
    mouse.press("Stay the night")
    assert slots.all_saves()[0].summary.seconds > 24 * 3600


def test_a_raised_hero_is_back_on_the_map_at_once(pad, town):
    game = town()
    kill_wren(game)
    call_on(pad, "Edith")
    choose(pad, "Raise Wren")
    assert "Raise for 50 gold" in pad.reads()
    pad.press("deal")
    stage, wren = pad.app.scenes[0].state.stage, game.view().heroes[2]
    assert not (wren.dead or stage.hero(wren).dead or stage.actor_sprites[wren.id].down)


def test_a_recruit_takes_a_dead_heros_place_only_once_that_is_agreed(player, town):
    game = town()
    kill_wren(game)
    call_on(player, "Ysolde")
    player.press("deal")
    assert "Wren, who can then never be raised" in player.reads()
    player.press("Cancel")
    assert game.view().fallen == ()
    player.press("deal")
    player.press("Go ahead")
    stage = player.app.scenes[0].state.stage
    assert ([hero.name for hero in stage.view.heroes], stage.view.fallen) == (
        ["Brann", "Isolde", "Orrin", "Tamsin"],
        ("Wren",),
    )
    assert stage.actor_sprites[stage.view.heroes[3].id].present


def test_the_trainer_teaches_and_leads_to_growth(keyboard, town):
    game = town("3d6", gold=1)
    call_on(keyboard, "Garrick")
    choose(keyboard, "Trade Attack for Move")
    keyboard.press("deal")
    assert [gauge.most for gauge in game.view().heroes[0].gauges] == [10, 10, 5]
    assert "Ways to grow" not in keyboard.reads()  # there are too many to list here
    keyboard.command(Command.GROW)
    assert "Ways to grow" in keyboard.reads()


def test_one_press_moves_a_thing_into_the_stash_and_one_to_another_hero(pad, town):
    game = town()
    call_on(pad, "Stash")
    pad.press("Carried 0")
    assert [item.name for item in game.view().stash] == ["Rations"]
    pad.command(Command.NEXT_TAB)
    pad.press("Stored 0")
    assert [item.name for item in game.view().heroes[1].items].count("Rations") == 2


def test_the_forge_offers_only_its_own_work_and_says_why_not(mouse, town):
    town()
    call_on(mouse, "Forge")
    words = mouse.reads()
    assert ("Enchantment needs caster level 2." in words, "Craft a potion" in words) == (True, False)


def test_no_town_screen_shows_the_other_book(mouse, town):
    town("3d6", gold=1)
    for name in ("Maud", "Hob", "Bram", "Edith", "Garrick", "Ysolde"):
        call_on(mouse, name)
        assert not D20_IDEAS.search(mouse.reads()), name
        mouse.command(Command.BACK)


def test_the_shortcut_leads_back_and_forth(pad, town):
    game = town()
    home = game.view().title
    pad.app.top.state.act(Move((10, 2)))
    pad.wait(4)
    call_on(pad, "Stones")
    pad.press(home)
    pad.wait(2)
    assert (game.view().title, len(pad.app.scenes)) == (home, 1)
    call_on(pad, "Stones")
    assert "Depth 1" in pad.reads()


def test_a_win_tells_its_words_before_the_summary(keyboard, town):
    game = town()
    for _ in range(2):
        game.perform(Move((10, 2)))
    game.world.party.fallen.append("Odo")
    keyboard.open(Ending(keyboard.app, game, keyboard.app.top.launch))
    keyboard.keys("return")
    assert "Done.\nDawn." in keyboard.reads()
    keyboard.keys("return")
    assert all(words in keyboard.reads() for words in ("Victory", "1\nDepth reached", "seed 1", "Lost on the way: Odo"))


def test_a_defeat_offers_this_games_last_save(keyboard, town):
    first = town().digest()
    scene = keyboard.app.top
    town("3d6")
    scene.state.game.world.progress.outcome = "lost"
    keyboard.open(Ending(keyboard.app, scene.state.game, scene.launch, scene.saver.run))
    keyboard.keys("return")
    assert keyboard.app.top.state.game.digest() == first
