from game.ui.devices.keymap import Command
from game.ui.screens.party.spell_book import SpellBook


def test_a_spell_is_invented_and_joins_its_family(player, delve):
    game = delve("d20")
    player.command(Command.SPELLS)
    player.press("spell Invent a spell")
    player.write("Name", "Звездопад")
    player.turn("Shape", 1)
    player.turn("Look", 2)
    player.press("Done")
    (spell,) = game.world.creatures[game.view().heroes[2].id].sheet.spells
    assert (spell.name, spell.family, spell.look) == ("Звездопад", "blast", "frost")
    assert "\n".join(["Frost blast", "Звездопад"]) in player.reads()


def test_the_spell_maker_says_why_it_refuses(mouse, delve):
    game = delve("d20")
    before = game.digest()
    mouse.command(Command.SPELLS)
    mouse.press("spell Invent a spell")
    mouse.write("Name", "Fireball")
    mouse.press("Done")
    assert "already a spell" in mouse.reads()
    assert game.digest() == before


def test_a_spell_to_aim_is_handed_back_with_its_blank_filled(player, delve):
    game, handed = delve("d20"), []
    player.open(SpellBook(player.app, game, game.perform, handed.append))
    player.press("spell Polymorph")
    player.press("Wolf")
    assert [(choice.action.spell, choice.action.option, choice.blanks) for choice in handed] == [
        ("polymorph", "wolf", ())
    ]
    assert not player.app.top.overlay


def test_a_potion_is_crafted_and_then_used_from_the_sheet(mouse, delve):
    game = delve("d20", "workshop")
    mouse.command(Command.SPELLS)
    mouse.press("spell Craft a potion")
    mouse.press("Protection")
    mouse.press("Close")
    corvo = game.view().heroes[2]
    assert corvo.purse == "260 gold"  # 10 gold for each of four levels
    mouse.command(Command.SHEET)
    mouse.press(f"hero {corvo.id}")
    mouse.press(f"item {corvo.items[-1].id}")
    mouse.press("Use")
    mouse.keys("return")
    assert len(game.view().heroes[2].items) == len(corvo.items) - 1


def test_a_spell_that_cannot_be_cast_says_why(player, delve):
    delve("d20")
    player.command(Command.SPELLS)
    player.press("spell Craft a wand")
    assert "workshop" in player.app.notice


def test_3d6_lists_the_attack_spells_that_a_hero_has_learnt(mouse, delve):
    delve("3d6")
    mouse.command(Command.SPELLS)
    spells = {control.name.casefold() for control in mouse.focus.controls if control.name.startswith("spell ")}
    assert spells == {"spell ring of fire", "spell damaging touch"}


def test_the_spell_maker_shows_the_price_and_the_odds_as_the_parts_change(player, delve):
    game = delve("d20")
    player.command(Command.SPELLS)
    player.press("spell Invent a spell")
    player.turn("Shape", 1)
    player.turn("Rider", 6)
    # At level 4, freezing leaves half of 4D10. D20 + 4 beats a D20 in 264 cases of 400.
    assert {"4D10", "−50%", "2D10", "4 × 4", "Then frozen", "66%"} <= set(player.reads().splitlines())
    player.press("Done")
    (spell,) = game.world.creatures[game.view().heroes[2].id].sheet.spells
    assert (spell.power, spell.effects[1].status) == (50, "frozen")
