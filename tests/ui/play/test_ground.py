"""Surfaces, barrels and shoves, as a player sees them."""

import pygame
import pytest
from support.rooms import fighter, hero, monster

from game import Attack, EndTurn, Stunt
from game.ui.play.animation.effects import Flipbook
from game.ui.shell.dialogs import Confirm

OIL, LAVA, ICE = {"terrain": "oil"}, {"terrain": "lava"}, {"terrain": "ice"}
BRAZIER, POWDER = {"class": "brazier"}, {"class": "barrel", "holds": "powder"}
STRONG = {
    "d20": fighter(scores={"strength": 18}, gear=["sword", "shortbow"], hp=200),
    "3d6": hero(scores={"attack": 14, "defend": 10, "move": 9}, gear=["bow"]),
}
SLICK = """
    ############
    #1b.ooooooo#
    #..........#
    #>.........#
    ############"""


def picture_of(seat, square):
    return seat.app.surface.subsurface(seat.scene.state.stage.camera.rect(square)).copy()


def brightness(picture):
    return pygame.transform.average_color(pygame.transform.grayscale(picture))[0]


def shown(seat):
    ground = seat.scene.state.stage.ground
    return {square: top for square in seat.view.known if (top := ground.hanging_at(square) or ground.lying_at(square))}


def test_the_animation_ends_on_the_ground_that_the_rules_have(room, monkeypatch):
    """Events alone must get it there, or squares would jump as the stage caught up."""
    seat = room(SLICK, [STRONG["d20"]], b=BRAZIER, o=OIL)
    monkeypatch.setattr(seat.scene.state.stage.ground, "show", lambda _: None)
    seen = set()
    for action in (Attack(seat.room["b"].id), *[EndTurn()] * 9):
        seat.scene.state.act(action)
        seat.scene.state.playback.skip()
        assert shown(seat) == {square: top for square, top in seat.view.surfaces.items() if square in seat.view.known}
        seen |= set(shown(seat).values())
    assert seen == {"oil", "fire", "smoke"}


def test_flames_are_bright_and_move_and_say_where_they_go_next(room):
    seat = room(SLICK, [STRONG["d20"]], b=BRAZIER, o=OIL)
    oil = picture_of(seat, (4, 1))
    seat.scene.state.act(Attack(seat.room["b"].id))
    seat.settle()
    burning = max(square for square, surface in seat.view.surfaces.items() if surface == "fire" and square[1] == 1)
    flames = picture_of(seat, burning)
    assert brightness(flames) > 1.5 * brightness(oil)
    seat.app.step(0.125)
    assert pygame.image.tobytes(picture_of(seat, burning), "RGB") != pygame.image.tobytes(flames, "RGB")
    seat.hover((burning[0] + 1, 1))
    assert "Oil\nIt burns" in seat.reads() and "The fire will reach this square next." in seat.reads()


@pytest.mark.parametrize("rules", STRONG)
def test_a_walk_into_lava_shows_its_dice_and_asks_first(room, rules):
    seat = room("#####\n#1L.#\n#>..#\n#####", [STRONG[rules]], rules=rules, L=LAVA)
    seat.hover((2, 1))
    assert "On the way\nLava: Brann\n" in seat.reads() and "Chance to" not in seat.reads()
    seat.click((2, 1))
    assert isinstance(seat.app.top, Confirm) and "lava" in seat.reads() and seat.square == (1, 1)


@pytest.mark.parametrize("rules", STRONG)
def test_a_shove_says_beforehand_where_the_foe_ends_and_what_it_suffers(room, rules):
    seat = room("######\n#1gL.#\n#>...#\n######", [STRONG[rules]], rules=rules, g=monster(kind="goblin"), L=LAVA)
    lava = picture_of(seat, (3, 1))
    seat.keys("y")
    assert "into the lava" in seat.reads() and "Lava: Goblin\n" in seat.reads()
    assert pygame.image.tobytes(picture_of(seat, (3, 1)), "RGB") != pygame.image.tobytes(lava, "RGB")


def test_a_foe_that_is_shoved_into_a_pit_sinks_out_of_sight(room):
    seat = room("######\n#1gO.#\n#>..h#\n######", [STRONG["d20"]], g=monster(kind="goblin"), h=monster(kind="orc"))
    goblin = seat.scene.state.stage.actor_sprites[seat.room["g"].id]
    seat.room.rolls(20, 1)
    seat.scene.state.act(Stunt("shove", target=goblin.view.id))
    seat.settle()
    assert goblin.square == (3, 1) and goblin.sunk == 1 and not goblin.present


def test_powder_goes_up_in_an_explosion(room):
    seat = room("########\n#1....p#\n#>.....#\n########", [STRONG["d20"]], p=POWDER)
    seat.scene.state.act(Attack(seat.room["p"].id, weapon="shortbow"))
    seat.scene.state.playback.skip()
    played = {one.name for one in seat.scene.state.stage.effects.playing if isinstance(one, Flipbook)}
    assert {"fx/explosion", "fx/burst-fire"} <= played
