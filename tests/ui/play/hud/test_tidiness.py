"""Nothing hides, repeats or cuts short what the player is reading."""

from dataclasses import replace

import pygame
import pytest
from pygame import Rect
from support.layout import Inspector
from support.rooms import fighter, monster
from support.screens import call_on, sit_down, townsfolk

from game.defs.level import Lighting
from game.engine.messages.basic_actions import Attack
from game.ui.devices.keymap import Command
from game.ui.play.animation.fog import Fog
from game.ui.play.cards.card import Card
from game.ui.play.render.dungeon import draw_dungeon
from game.ui.shell import app as window
from game.ui.widgets.canvas import Canvas

PAIR = "########\n#1o....#\n#2....>#\n########"
NOTICES = ("Saved.", "The map was not reloaded, for a reason that takes a good many words to tell. " * 2)


def spy(monkeypatch, owner, name):
    """The arguments and the result of each call."""
    calls, real = [], getattr(owner, name)

    def watched(*arguments, **options):
        calls.append((arguments, real(*arguments, **options)))
        return calls[-1][1]

    monkeypatch.setattr(owner, name, watched)
    return calls


def inspected(app):
    ui = Inspector(app.surface.copy(), app.scale, app.top.focus, app.keymap, None, True)
    app.top.focus.begin()
    app.top.draw(ui)
    return ui


@pytest.fixture
def duel(room):
    foe = monster(name="Nephret the Embalmer", weight=400, ac=12)
    return room(PAIR, [fighter(name="Hildegard of the Marches"), fighter()], o=foe, dice=[20, 19, 1])


@pytest.mark.parametrize("notice", NOTICES)
def test_a_notice_keeps_off_the_odds_card(duel, monkeypatch, notice):
    notices, cards = spy(monkeypatch, window, "draw_notice"), spy(monkeypatch, Card, "draw_at")
    duel.app.notify(notice)
    duel.hover((2, 1))
    assert notices[-1][1].collidelist([cards[-1][1], *duel.scene.focus.panels]) == -1


@pytest.mark.parametrize("notice", NOTICES)
@pytest.mark.parametrize("command", [Command.SHEET, Command.BACK, Command.JOURNAL])
def test_a_notice_hides_no_word_of_a_dialog(mouse, tmp_path, monkeypatch, command, notice):
    sit_down(mouse.app, tmp_path, "d20")
    mouse.command(command)
    notices = spy(monkeypatch, window, "draw_notice")
    mouse.app.notify(notice)
    mouse.app.step()
    assert [text for ink, text in inspected(mouse.app).inks if ink.colliderect(notices[-1][1])] == []


def test_a_shop_refuses_once(keyboard, tmp_path, monkeypatch):
    sit_down(keyboard.app, tmp_path, "d20", *townsfolk())
    with keyboard.app.top.state.game.world as world:
        for hero in world.heroes:
            hero.pack.coins = 0
    shop = call_on(keyboard, "Hob")
    keyboard.press("offer 0")
    keyboard.press("deal")
    written = spy(monkeypatch, Canvas, "paragraph")
    keyboard.app.draw()
    assert keyboard.app.notice == shop.offers[0].choice.why_not != ""
    assert [arguments[1] for arguments, _ in written].count(keyboard.app.notice) == 1


def test_long_names_are_whole_in_the_card_the_tray_and_the_bar(duel):
    duel.room.rolls(15, 5)
    duel.scene.controls.attempt(Attack(duel.room["o"].id))
    duel.settle()
    duel.keys("space")
    duel.keys("tab")
    ui = inspected(duel.app)
    assert {"Hildegard of the Marches", "Nephret the Embalmer", "Embalmer"} <= {text for _, text in ui.inks}
    party = Rect(ui.rect.right - 296, 0, 296, duel.player.control(f"hero {duel.view.heroes[-1].id}").rect.bottom)
    assert [text for text, rect in ui.cut if not party.contains(rect)] == []


def test_a_lone_unseen_square_is_a_shadow_that_gives_nothing_away(duel):
    stage, gap, pictures = duel.scene.state.stage, (4, 2), []
    seen = frozenset((x, y) for x in range(8) for y in range(4)) - {gap}
    stage.fog = Fog((8, 4), Lighting.LIT)
    stage.fog.look(seen, frozenset())
    stage.fog.update(1)
    for ground in ".~#":
        stage.view = replace(stage.view, rows=("########", "#......#", f"#...{ground}..#", "########"))
        pictures.append(pygame.Surface(duel.app.surface.size))
        draw_dungeon(pictures[-1], stage, None)
    assert len({picture.get_buffer().raw for picture in pictures}) == 1
    shadow, floor = (sum(pictures[0].get_at(stage.camera.rect(square).center)[:3]) for square in (gap, (2, 2)))
    assert floor / 3 < shadow < floor
    assert gap not in stage.fog.known
