import pytest
from support import adventures
from support.tiled import thing, things, write_map

from game import GameError
from game.engine.messages.basic_actions import Move
from game.ui.play.map_watcher import MapWatcher
from game.ui.shell.launch import Launch


def save(folder, x, **attributes):
    return write_map(folder, things(thing("start", x, 1), thing("exit", 4, 2, name="x" * x)), **attributes)


def news(watcher):
    return [found for _ in range(4) if (found := watcher.poll(1))]


@pytest.fixture
def watcher(tmp_path):
    launch = Launch(save(tmp_path, 1), party="lone", watch=True)
    return MapWatcher(launch, launch.start())


def test_each_save_gives_one_new_game(watcher, tmp_path):
    assert news(watcher) == []
    save(tmp_path, 2)
    assert [game.view().heroes[0].square for game in news(watcher)] == [(2, 1)]


def test_a_broken_save_gives_its_cause_once_and_the_mend_is_seen(watcher, tmp_path):
    save(tmp_path, 1, orientation="hexagonal")
    (error,) = news(watcher)
    assert "hexagonal" in str(error)
    save(tmp_path, 3)
    assert [game.view().heroes[0].square for game in news(watcher)] == [(3, 1)]


def test_the_files_of_a_map_are_watched_even_while_missing(watcher, tmp_path):
    (tmp_path / "tiles.png").rename(tmp_path / "away.png")
    assert [isinstance(found, GameError) for found in news(watcher)] == [True]
    (tmp_path / "away.png").rename(tmp_path / "tiles.png")
    assert [isinstance(found, GameError) for found in news(watcher)] == [False]


def save_upper(folder, name=""):
    cast = thing("start", 1, 1, name=name), thing("key", 2, 1, key="iron"), thing("exit", 3, 1, to="below.tmx")
    return write_map(folder, things(*cast))


def walk(game, *squares):
    for square in squares:
        game.perform(Move(square))


@pytest.fixture
def series(tmp_path):
    save(tmp_path, 1, file="below.tmx")
    launch = Launch(save_upper(tmp_path), party="lone", watch=True)
    game = launch.start()
    return game, MapWatcher(launch, game)


def test_a_later_map_restarts_with_the_keys_and_the_way_back(series, tmp_path):
    game, watcher = series
    walk(game, (2, 1), (3, 1))
    assert news(watcher) == []
    write_map(tmp_path, things(thing("start", 3, 2), thing("exit", 4, 2, back="true")), file="below.tmx")
    (game,) = news(watcher)
    assert (game.view().title, game.view().heroes[0].square, game.view().keys) == ("below", (3, 2), ("iron key",))
    walk(game, (4, 2))
    assert (game.outcome, game.view().title) == (None, "map")


def test_saving_an_earlier_map_goes_back_to_it(series, tmp_path):
    game, watcher = series
    walk(game, (2, 1), (3, 1))
    assert news(watcher) == []
    save_upper(tmp_path, "porch")
    assert [(game.view().title, game.view().keys) for game in news(watcher)] == [("map", ())]


def test_a_broken_next_map_is_reported_at_once(series, tmp_path):
    save(tmp_path, 1, file="below.tmx", orientation="hexagonal")
    (error,) = news(series[1])
    assert "below.tmx" in str(error)


TALK = '[start]\ntext = "{}"\ndeed = "met"'


def bell(folder):
    files = {"d20/gear.toml": '[bell]\nname = "Bell"', "dialogue/ghost.toml": TALK.format("Boo.")}
    gifts = {"b": {"class": "item", "item": "bell"}, "t": {"class": "trigger", "deed": "promised"}}
    legend = gifts | {">": {"class": "exit", "to": "crypt.tmx"}}
    adventures.adventure(folder, "######\n#@bt>#\n######", legend, files)
    cast = {"g": {"class": "person", "name": "Ghost", "dialogue": "ghost"}, "t": {"class": "trigger", "deed": "deep"}}
    adventures.draw_map(folder, "crypt.tmx", "#########\n#@.t..g.#\n#......>#\n#########", cast)
    return folder


def in_the_crypt(place):
    launch = Launch(place, party="lone", watch=True)
    watcher = MapWatcher(launch, game := launch.start())
    for square in ((2, 1), (4, 1), (3, 1), (5, 1)):
        adventures.walk(game, square)
        assert news(watcher) == []
    return game, watcher


def story(game):
    carried = [item.gear for item in game.world.actor.pack.items].count("bell")
    return game.view().title, game.world.party.deeds, carried, game.view().heroes[0].square


def test_any_file_of_an_adventure_restarts_the_map_with_what_was_brought_to_it(tmp_path):
    _, watcher = in_the_crypt(bell(tmp_path))
    adventures.write_files(tmp_path, {"bestiary.toml": "[imp"})
    (error,) = news(watcher)
    assert "bestiary.toml" in str(error)
    (tmp_path / "bestiary.toml").unlink()
    (game,) = news(watcher)
    assert story(game) == ("crypt", ["promised"], 1, (1, 1))
    adventures.write_files(tmp_path, {"notes.txt": "To do", ".swap.toml": ""})
    assert news(watcher) == []
    adventures.write_files(tmp_path, {"music/toll.ogg": ""})
    assert [story(game) for game in news(watcher)] == [("crypt", ["promised"], 1, (1, 1))]


def test_a_changed_dialogue_goes_back_to_just_before_the_last_talk(tmp_path):
    game, watcher = in_the_crypt(bell(tmp_path))
    for words in ("Whoo.", "Whoooo."):
        adventures.use(game, "Ghost")
        adventures.write_files(tmp_path, {"dialogue/ghost.toml": TALK.format(words)})
        (game,) = news(watcher)
        assert story(game) == ("crypt", ["promised", "deep"], 1, (5, 1))
    adventures.use(game, "Ghost")
    assert game.view().conversation.text == "Whoooo."


def test_a_pack_is_reloaded_when_it_is_written_again(tmp_path):
    folder = bell(tmp_path / "bell")
    _, watcher = in_the_crypt(pack := adventures.zipped(folder, tmp_path / "bell.starvault"))
    adventures.zipped(adventures.write_files(folder, {"dialogue/ghost.toml": TALK.format("Whooo.")}), pack)
    (game,) = news(watcher)
    assert story(game) == ("crypt", ["promised"], 1, (1, 1))
    assert game.world.rules.catalog.dialogues["ghost"]["start"].text == "Whooo."
