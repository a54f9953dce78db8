"""An adventure's own pictures and sounds, and that none outlives it."""

import shutil

import pygame
import pytest
from support.adventures import adventure

from game.content.adventures.reading import open_adventure
from game.content.files import shipped
from game.core.errors import InputError
from game.ui.graphics.fitting import Fit, fitted_frames
from game.ui.graphics.ground_sprites import ground_sprite
from game.ui.graphics.sprites import hero_sprite, sprite
from game.ui.shell.dialogs import Message

RED, ICON = (200, 0, 0, 255), Fit((16, 16), (16, 16))
GEAR = '[bell]\nname = "Bell"\n[pin]\nname = "Pin"\nslot = "weapon"\ndie = 6\n'


def paint(path, size, depth=32):
    """A red disc in each frame, on white if it has no alpha."""
    picture = pygame.Surface(size, pygame.SRCALPHA) if depth == 32 else pygame.Surface(size, depth=depth)
    if depth == 8:
        picture.set_palette([(255, 255, 255), RED[:3]] * 128)
    picture.fill((255, 255, 255, 0))
    for x in range(0, size[0], size[1]):
        pygame.draw.circle(picture, RED, (x + size[1] // 2, size[1] // 2), size[1] * 0.4)
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)
    return path


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize(
    ("size", "depth", "frames"), [((32, 16), 32, 2), ((64, 64), 8, 1), ((512, 256), 24, 2), ((8, 8), 32, 1)]
)
def test_any_export_is_fitted_and_loses_its_backdrop(tmp_path, size, depth, frames):
    fitted = fitted_frames(paint(tmp_path / "a.png", size, depth), ICON)
    assert [frame.size for frame in fitted] == [(16, 16)] * frames
    assert fitted[0].get_at((0, 0)).a == 0 and fitted[0].get_at((8, 8)).r > 190


def test_a_vast_picture_is_refused_undecoded(tmp_path, monkeypatch):
    path = paint(tmp_path / "a.png", (4096, 2))
    monkeypatch.delattr(pygame.image, "load")
    with pytest.raises(InputError, match="past the limit"):
        fitted_frames(path, ICON)


def test_own_media_last_as_long_as_their_scene(app, tmp_path, monkeypatch):
    def samples():
        hero = hero_sprite("human", "fighter", "sword", "", "", "")
        oil = ground_sprite("oil", 0, 0, lambda *_: True)
        return [pixels(one) for one in (sprite("monster/goblin"), sprite("item/sword+mark/2"), hero, oil)]

    folder = adventure(tmp_path / "bell", files={"d20/gear.toml": GEAR, "sprites/item/rope.png": "no picture"})
    for name in ("monster/goblin", "item/sword", "held/sword", "ground/oil"):
        paint(folder / f"sprites/{name}.png", (64, 64))
    (folder / "music").mkdir()
    tune = shutil.copy(shipped("assets") / "sound/music/town.ogg", folder / "music/fight.ogg")
    (folder / "music/boss.ogg").write_text("no music")
    loaded, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (loaded.append(path), load(path)))
    ours, rope, parcel = samples(), pixels(sprite("item/rope")), pixels(sprite("item/parcel"))
    app.show(Message(app, "", ""))
    app.push(Message(app, "", ""))
    app.top.catalog = open_adventure(folder)
    app.audio.music("fight")
    app.step()
    assert all(own != usual for own, usual in zip(samples(), ours, strict=True)) and loaded == [tune]
    assert [pixels(sprite(name)) for name in ("item/rope", "item/bell")] == [rope, parcel]
    assert pixels(sprite("item/pin")) == pixels(sprite("item/sword"))
    app.audio.music("boss")
    app.step()
    assert "item/rope can’t be used" in app.notice
    app.step()
    assert loaded[-1].parent.parent.name == "sound"
    app.top.close()
    app.audio.music("fight")
    app.step()
    assert samples() == ours and loaded[-1].parent.parent.name == "sound"
