"""Whatever a game is and however it began, its replay ends as it did."""

import gzip
import shutil
from pathlib import Path
from random import Random

import pytest
from support.replays import DUEL, DUEL_FILE, HERO, delved, dungeon, played
from support.tiled import thing, things, write_map

from game import EndTurn, Game, InputError, Move
from game.content.catalog import shipped_catalog
from game.session.replays.player import ReplayPlayer
from game.session.undo import Undo

TESTS = Path(__file__).parents[2]
ROOM = """
    ##########
    #12......#
    #........#
    #.....g.>#
    ##########"""


def assert_replays(game, folder):
    game.save_replay(path := folder / "game.replay")
    again = Game.replay(path)
    assert (again.digest(), again.outcome) == (game.digest(), game.outcome)
    return again


@pytest.mark.parametrize(("source", "rules"), [("campaign", "d20"), ("endless", "3d6"), (DUEL, "d20")])
def test_each_kind_of_game(source, rules, tmp_path):
    assert_replays(played(Game.start(source, rules, seed=5), 10), tmp_path)


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_random_actions_refusals_and_all(rules, tmp_path):
    chance, game = Random(rules), Game.start(dungeon(tmp_path), rules, seed=2)
    for _ in range(40):
        if not game.outcome:
            with pytest.raises(Exception, match=r"\w"):
                game.perform(Move((0, 0)))
            game.perform(chance.choice([*game.legal_actions(), game.suggest()]))
    assert_replays(game, tmp_path)


def test_500_actions_take_under_150_kb(tmp_path):
    game = Game.drawn("##########\n#1.......#\n#.......>#\n##########", party=[HERO])
    for number in range(500):
        game.perform(Move((8 if number % 2 == 0 else 1, 1)))
    game.save_replay(path := tmp_path / "long.replay")
    assert path.stat().st_size < 150_000


def test_a_stocked_map_and_a_save_of_it(tmp_path):
    rows = ("#" * 24, *["#" + "." * 22 + "#"] * 6, "#" * 24)
    path = write_map(tmp_path, things(thing("start", 1, 1, id=1), thing("exit", 22, 6, id=2)), rows=rows)
    game = played(Game.start(path, seed=3, stock=2), 5)
    assert_replays(game, tmp_path)
    game.save(tmp_path / "save.json")
    assert_replays(played(Game.load(tmp_path / "save.json"), 5), tmp_path)


def test_a_drawn_room_with_scripted_dice_and_a_face_that_does_not_fit(tmp_path):
    game = Game.drawn("#####\n#1g>#\n#####", {"g": {"kind": "ogre"}}, [HERO], dice=(20, 1))
    game.script_dice(100)
    with pytest.raises(InputError, match="scripted face"):
        game.perform(EndTurn())
    game.script_dice(1, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3)
    again = assert_replays(played(game, 1), tmp_path)
    assert again.scripted_dice == game.scripted_dice != ()


def test_moves_that_were_taken_back(tmp_path):
    game = Game.drawn(ROOM, {"g": {"class": "chest"}}, [HERO, HERO])
    undo = Undo(game)
    for square, same_walk in (((4, 1), False), ((5, 1), False), ((6, 1), True)):
        undo.perform(Move(square), game.view(), same_walk)
    undo.take_back()
    undo.perform(Move((4, 2)), game.view())
    undo.take_back()
    undo.take_back()
    game.perform(Move((1, 3)))
    assert assert_replays(game, tmp_path).view().heroes[0].square == (1, 3)


def test_a_save_that_0_1_0_wrote(tmp_path):
    old = TESTS / "promises" / "saves" / "version-1" / "d20-crowd.json.gz"
    (save := tmp_path / "old.json").write_bytes(gzip.decompress(old.read_bytes()))
    game = played(Game.load(save), 5)
    save.unlink()
    assert_replays(game, tmp_path)


def test_a_loaded_game_goes_on_to_another_map_in_a_folder_that_was_moved(tmp_path):
    played(Game.start(dungeon(tmp_path / "old"), seed=1, party=[HERO]), 2).save(tmp_path / "save.json")
    game = played(Game.load(tmp_path / "save.json"))
    game.save_replay(tmp_path / "old" / "game.replay")
    (tmp_path / "old").rename(tmp_path / "new")
    again = Game.replay(tmp_path / "new" / "game.replay")
    assert (again.digest(), again.view().source) == (game.digest(), str(tmp_path / "new" / "below.tmx"))


@pytest.mark.parametrize("move", ["both", "the replay", "the replay to the maps"])
def test_after_a_move(move, tmp_path):
    (old := tmp_path / "old").mkdir()
    game = delved(old / "maps")
    game.save_replay(path := old / "game.replay")
    if move == "the replay":
        path = path.rename(tmp_path / "game.replay")
    else:
        path = old.rename(tmp_path / "new") / "game.replay"
    if move == "the replay to the maps":
        path = path.rename(tmp_path / "new" / "maps" / "game.replay")
    assert Game.replay(path).digest() == game.digest()


def test_a_map_that_was_edited_during_the_game_is_kept_in_the_replay(tmp_path):
    game = delved(tmp_path)
    dungeon(tmp_path, upstairs="ogre", downstairs="ogre")
    assert assert_replays(game, tmp_path).view().scenery == game.view().scenery


def test_a_way_that_was_shut_is_shut_again(tmp_path):
    game = Game.start(dungeon(tmp_path), seed=1, party=[HERO])
    below = (tmp_path / "below.tmx").rename(tmp_path / "aside")
    played(game, 12).save_replay(path := tmp_path / "game.replay")
    assert game.view().source.endswith("top.tmx")
    below.rename(tmp_path / "below.tmx")
    assert Game.replay(path).digest() == game.digest()


def test_an_encounter_needs_neither_its_file_nor_its_comments(tmp_path):
    (file := tmp_path / "duel.toml").write_text(DUEL_FILE)
    game = played(Game.start(file, seed=1))
    game.save_replay(path := tmp_path / "game.replay")
    file.write_text(f"# A note.\n{DUEL_FILE}", newline="\r\n")
    assert Game.replay(path).digest() == game.digest()
    file.unlink()
    assert Game.replay(path).digest() == game.digest()


def test_a_replayed_game_plays_on_to_new_maps_and_has_a_replay_of_it_all(tmp_path):
    again = assert_replays(played(Game.start(dungeon(tmp_path), seed=1, party=[HERO]), 2), tmp_path)
    assert assert_replays(played(again), tmp_path).view().source.endswith("below.tmx")


def test_going_back_to_any_bookmark_leads_to_the_same_end(tmp_path):
    game = delved(tmp_path)
    game.save_replay(path := tmp_path / "game.replay")
    player, digests = ReplayPlayer(path, Game, shipped_catalog()), []
    while player.position < player.length:
        digests.append(player.game.digest())
        player.bookmark()
        player.step()
    for position in (0, 3, player.length - 1):
        player.go_to(position)
        assert player.game.digest() == digests[position]
        while player.position < player.length:
            player.step()
        assert assert_replays(player.game, tmp_path).digest() == game.digest()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_as_an_editor_saves_it(encoding, tmp_path):
    game = played(Game.start(DUEL, seed=1))
    game.save_replay(path := tmp_path / "game.replay")
    path.write_text(path.read_text(), encoding, newline="\r\n")
    assert Game.replay(shutil.copy(path, tmp_path / "Copy of it.TXT")).digest() == game.digest()
