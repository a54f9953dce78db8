"""Installing, listing, playing and removing adventures."""

import pytest
from support.adventures import MANIFEST, adventure, zipped

from game.content.adventures.finding import installed_folder
from game.saves import slots
from game.ui.crash_rescue import rescue
from game.ui.play.scene import PlayScene
from game.ui.saving.loading import load
from game.ui.screens.title.map_browser import Browser
from game.ui.shell import navigation
from game.ui.shell.dialogs import Confirm


@pytest.fixture
def pack(app, tmp_path):
    def write(version=1, **more):
        manifest = MANIFEST.replace("version = 1", f"version = {version}") + 'rules = ["3d6"]\ntext = "Ding {0}."\n'
        folder = adventure(tmp_path / f"bell-{version}", files={"adventure.toml": manifest}, **more)
        return zipped(folder, tmp_path / f"Download {version}.starvault")

    navigation.to_title(app)
    return write


def installed():
    return [path.name for path in installed_folder().glob("*")]


def test_a_dropped_pack_is_listed_played_saved_and_removed(app, mouse, pack):
    mouse.drop(pack())
    assert installed() == ["bell.starvault"] and "Ding {0}." in mouse.reads()
    mouse.press("Play")
    assert not mouse.focus.find("rules d20")
    mouse.press(f"party {app.top.ready[0].id}")
    scene = app.top
    mouse.drop(pack(2))
    assert isinstance(app.top, Confirm) and "version 1" in app.top.text and "version 2" in app.top.text
    mouse.press("Replace")
    assert app.scenes == [scene] and scene.catalog.adventure.version == "1"
    mouse.keys("right")
    assert rescue(app)
    load(app, slots.last_played())
    navigation.play(app, app.top.launch)
    assert isinstance(app.top, PlayScene) and app.top.catalog.adventure.version == "2"

    navigation.to_title(app)
    app.step()
    assert "The Bell: village" in mouse.reads()
    for name in ("Adventures", "installed bell.starvault"):
        mouse.press(name)
    if not mouse.focus.find("Remove"):  # it was the only one, so that click played it
        mouse.press("Back")
    mouse.press("Remove")
    assert "saved game" in app.top.text
    mouse.press("Remove")
    assert installed() == []


def test_a_bad_pack_installs_nothing_and_a_broken_one_is_only_listed(app, mouse, pack):
    mouse.drop(pack(drawing="#####\n#@a>#\n#####", legend={"a": {"kind": "no-such-beast"}}))
    assert "can’t be installed" in app.top.title and "starvault-pack-" not in app.top.text and installed() == []
    mouse.press("Close")
    installed_folder().mkdir(parents=True)
    (installed_folder() / "torn.starvault").write_text("no zip")
    mouse.press("Adventures")
    mouse.press("installed torn.starvault")
    assert "damaged" in mouse.reads()


def test_the_browser_opens_packs_and_folders(app, keyboard, pack, tmp_path):
    pack()
    keyboard.open(Browser(app))
    for folder, entry in ((tmp_path, "Download 1.starvault"), (tmp_path / "bell-1", "Play this adventure")):
        keyboard.drop(folder)
        keyboard.press(f"file {entry}")
        assert (app.top.title, app.top.launch.rules) == ("The Bell", "3d6")
        keyboard.keys("escape")
