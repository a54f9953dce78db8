"""A save or a replay finds its adventure again."""

import shutil

import pytest
from support.adventures import MANIFEST, adventure, draw_map, say, use, walk, write_files, zipped

from game import Game, InputError
from game.content.adventures.finding import installed_folder

FILES = {
    "d20/gear.toml": '[bell]\nname = "Bell"\n',
    "traits.toml": '[clang]\nname = "Clang"\nattack = 1\n',
    "dialogue/sexton.toml": '[start]\ntext = "Here."\nchoices = [{ say = "Thanks.", gives = "bell", deed = "sent" }]\n',
}
LEGEND = {
    "P": {"class": "person", "name": "Sexton", "dialogue": "sexton"},
    "E": {"class": "exit", "to": "crypt/below.tmx", "after": "sent"},
    "w": {"weight": 9, "traits": "clang", "after": "has:bell, not sent"},
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path / "home"))
    (tmp_path / "saves").mkdir()
    place = adventure(tmp_path / "made" / "bell", "######\n#P@.E#\n#w...#\n######", LEGEND, FILES)
    draw_map(place / "crypt", "below.tmx", "#####\n#@.E#\n#...#\n#####", {"E": {"class": "exit", "after": "has:bell"}})
    return place


def in_mid_conversation(source, save):
    game = Game.start(source, seed=1, party="lone")
    use(game, "Sexton")
    game.save(save)
    return game


def play_on(game):
    say(game, "Thanks.")
    walk(game, (4, 1))
    walk(game, (3, 1))
    assert game.outcome == "won"
    return game


@pytest.mark.parametrize(
    ("begun_in_a_pack", "now"),
    [
        (True, "where it was"),
        (False, "installed"),
        (True, "beside the save"),
        (False, "packed beside it"),
        (False, "renamed"),
    ],
)
def test_a_save_goes_on_wherever_its_adventure_is(tmp_path, folder, begun_in_a_pack, now):
    source = zipped(folder, folder.with_suffix(".starvault")) if begun_in_a_pack else folder
    save = tmp_path / "saves" / "a.json"
    game = in_mid_conversation(source, save)
    game.save_replay(save.with_suffix(".replay"))
    wanted = play_on(game).digest()
    installed_folder().mkdir(parents=True)
    moves = {
        "installed": lambda: zipped(folder, installed_folder() / "bell.starvault"),
        "beside the save": lambda: shutil.copytree(folder, save.parent / "other"),
        "packed beside it": lambda: zipped(folder, save.parent / "other.starvault"),
        "renamed": lambda: shutil.copytree(folder, folder.with_name("bell 2")),
    }
    if now in moves:
        moves[now]()
        shutil.rmtree(folder)
        folder.with_suffix(".starvault").unlink(missing_ok=True)
    assert play_on(Game.load(save)).digest() == wanted
    assert play_on(Game.replay(save.with_suffix(".replay"))).digest() == wanted


def test_the_installed_edition_comes_first_and_an_update_is_taken_up(tmp_path, folder):
    save = tmp_path / "saves" / "a.json"
    in_mid_conversation(folder, save)
    newer = shutil.copytree(folder, tmp_path / "newer")
    write_files(newer, {"dialogue/sexton.toml": FILES["dialogue/sexton.toml"].replace("[start]", "[hello]")})
    write_files(newer, {"d20/gear.toml": '[bell]\nname = "Great bell"\n'})
    installed_folder().mkdir(parents=True)
    zipped(newer, installed_folder() / "bell.starvault")
    game = Game.load(save)
    assert game.view().conversation is None  # its line has gone
    use(game, "Sexton")
    assert "Great bell" in [item.name for item in play_on(game).view().heroes[0].items]


def test_it_says_exactly_what_is_missing(tmp_path, folder):
    save = tmp_path / "saves" / "a.json"
    game = in_mid_conversation(folder, save)
    say(game, "Thanks.")
    game.save(save)
    for name in FILES:
        (folder / name).unlink()
    write_files(folder, {"adventure.toml": MANIFEST.replace("= 1", "= 2")})
    lacks = 'version 1.*version 2.*lacks the dialogue "sexton", the item "bell", the trait "clang"'
    with pytest.raises(InputError, match=lacks):
        Game.load(save)
    shutil.rmtree(folder)
    with pytest.raises(InputError, match=r'a\.json: it needs the adventure "The Bell" \(id "bell", version 1\)'):
        Game.load(save)
