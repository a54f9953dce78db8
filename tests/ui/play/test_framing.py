"""In a fight everyone is on the screen, and nothing lies over them."""

import pygame
import pytest
from pygame import Rect
from support.rooms import fighter, hero, monster

from game.ui.play.cards.card import Card
from game.ui.play.render.floor_marks import band_swatch


def hall(**places):
    rows = [["."] * 30 for _ in range(24)]
    for mark, (x, y) in places.items():
        rows[y][x] = mark.removeprefix("h")
    return "\n".join(map("".join, rows))


NEAR = hall(h1=(3, 1), a=(5, 0), b=(6, 3))
SPREAD = hall(h1=(12, 12), a=(12, 6), b=(19, 18))
HEROES = {"d20": fighter(gear=["shortbow"]), "3d6": hero(scores={"attack": 10, "defend": 10, "move": 9}, gear=["bow"])}


def fight(room, drawing, rules="d20"):
    return room(drawing, [HEROES[rules]], rules=rules, a=monster(kind="ogre"), b=monster(kind="orc"))


@pytest.mark.parametrize(("drawing", "rules"), [(NEAR, "d20"), (SPREAD, "3d6")], ids=["near", "spread"])
def test_no_panel_card_or_hint_covers_a_fighter(app, room, monkeypatch, drawing, rules):
    app.settings.hints = True
    seat, cards, draw = fight(room, drawing, rules), [], Card.draw_at
    monkeypatch.setattr(Card, "draw_at", lambda card, place: cards.append(place) or draw(card, place))
    seat.player.wait(0.5)
    camera = seat.scene.state.stage.camera
    assert seat.scene.hints.hint and len(seat.view.order) == 3
    for pointed in seat.view.creatures:
        seat.hover(pointed.square)
        covers = [*seat.scene.focus.panels, *(one.rect for one in seat.scene.focus.controls), cards[-1]]
        for creature in seat.view.creatures:
            assert camera.viewport.contains(camera.rect(creature.square))
            assert camera.rect(creature.square).collidelist(covers) == -1


def test_the_camera_pulls_back_only_for_a_fight_that_needs_it(room):
    assert fight(room, NEAR).scene.state.stage.camera.cell == 48
    assert fight(room, SPREAD).scene.state.stage.camera.cell == 32


def test_the_picture_holds_still_while_everyone_is_in_it(room):
    seat = fight(room, NEAR)
    before = seat.place((0, 0))
    seat.keys("down", "down", "space")
    assert seat.place((0, 0)) == before


def test_a_player_who_has_zoomed_or_looked_away_is_left_to_it(room):
    seat = fight(room, SPREAD)
    camera = seat.scene.state.stage.camera
    seat.keys(".")
    seat.keys("space")
    assert (camera.cell, seat.view.round) == (48, 2)
    camera.look_at((0, 0))
    seat.player.wait(2)
    assert camera.viewport.collidepoint(camera.point((0, 0)))


def test_the_bands_of_reach_darken_in_order_without_their_colour():
    def grey(band):
        floor = pygame.Surface((16, 16))
        floor.fill((50, 50, 50))
        floor.blit(band_swatch(band, 16))
        return pygame.transform.average_color(pygame.transform.grayscale(floor), Rect(0, 0, 16, 16))[0]

    assert grey(0) - 8 > grey(1) > grey(2) + 8 > 58
