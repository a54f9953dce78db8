import pytest
from support.adventures import adventure, draw_map, named, walk, zipped

from game import Game, GameError, simulate
from game.cli.start_options import read_square
from game.session.muster import level_of
from game.ui.saving.launch_record import record_of
from game.ui.shell.launch import Launch

ROOM = "########\n#@<....#\n#..s...#\n#.....>#\n########"
SQUARE = (5, 1)


@pytest.fixture(scope="module")
def bell(tmp_path_factory):
    folder = tmp_path_factory.mktemp("head-start") / "bell"
    files = {
        "d20/gear.toml": '[bell]\nname = "Bell"',
        "dialogue/sexton.toml": '[start]\ntext = "Go."\ndeed = "promised"',
    }
    adventure(folder, files=files)
    draw_map(
        folder,
        "village.tmx",
        "#####\n#@.>#\n#...#\n#...#\n#####",
        {">": {"class": "exit", "to": "nave.tmx"}},
        party_d20="lone",
    )
    draw_map(folder, "nave.tmx", "#####\n#@.>#\n#...#\n#####", {">": {"class": "exit", "to": "crypt.tmx"}})
    sign = {"class": "sign", "name": "Note", "text": "Rung.", "after": "bell-rung, has:bell"}
    draw_map(folder, "crypt.tmx", ROOM, {"<": {"class": "exit", "back": "true"}, "s": sign})
    return folder


def test_the_story_begins_with_the_deeds_and_gifts_and_a_replay_keeps_them(bell, tmp_path):
    options = {"at": SQUARE, "deeds": "Promised,bell-rung", "give": ["bell*2", "key:iron,gold:20"], "level": 3}
    plain, game = (Game.start(bell / "crypt.tmx", seed=1, party="lone", **given) for given in ({}, options))
    assert named(game, "Note") and not named(plain, "Note")
    assert (game.view().heroes[0].square, game.view().keys) == (SQUARE, ("iron key",))
    assert game.world.actor.pack.coins == plain.world.actor.pack.coins + 20
    assert [item.gear for item in game.world.actor.pack.items].count("bell") == 2
    walk(game, (2, 1))
    game.save_replay(tmp_path / "game.replay")
    assert Game.replay(tmp_path / "game.replay").digest() == game.digest()
    assert record_of(Launch(bell / "crypt.tmx", head_start=game.origin.head_start), game).head_start.at == SQUARE


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_a_level_brings_its_talents_and_no_spare_gold(bell, rules):
    plain, game = (Game.start(bell, rules, 1, level=level) for level in (None, 4))
    with game.world as world:
        assert {level_of(world, hero) for hero in world.heroes} == {4}
        assert all(len(hero.talents.ids) >= 3 for hero in world.heroes)
    assert [hero.pack.coins for hero in game.world.heroes] == [hero.pack.coins for hero in plain.world.heroes]


def test_a_back_exit_leads_the_way_that_the_party_would_have_come_even_in_a_saved_pack(bell, tmp_path):
    Game.start(zipped(bell, tmp_path / "bell.starvault") / "Crypt").save(tmp_path / "save.json")
    game = Game.load(tmp_path / "save.json")
    assert len(game.view().heroes) == 1  # the village's own party
    walk(game, (2, 1))
    assert (game.outcome, game.view().title, game.view().heroes[0].square) == (None, "nave", (3, 2))  # by the stairs
    with pytest.raises(GameError, match=r'Did you mean "crypt\.tmx"'):
        Game.start(tmp_path / "bell.starvault" / "cript.tmx")


def test_the_simulator_takes_a_head_start(bell):
    assert simulate(bell / "crypt.tmx", 1, party="lone", at=SQUARE, deeds=["promised"], level=2, jobs=1).wins == 1
    with pytest.raises(GameError, match="is a wall"):
        simulate(bell, 1, at=(0, 0))
    with pytest.raises(GameError, match="this is an encounter"):
        simulate({"monster": [{"kind": "rat"}]}, 1, party="lone", level=2)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"at": (0, 2)}, "is a wall in crypt.tmx. The nearest open square is 1,2"),
        ({"at": (80, 16)}, "x is from 0 to 7"),
        ({"deeds": "bell-rang"}, 'Did you mean "bell-rung"'),
        ({"deeds": "has:bell"}, 'Give the party "bell"'),
        ({"give": "bel"}, 'give: unknown item "bel". Did you mean "bell"'),
        ({"level": 0}, "from 1 to 20"),
    ],
)
def test_a_bad_value_gives_its_mend(bell, options, words):
    with pytest.raises(GameError, match=words):
        Game.start(bell / "crypt.tmx", **options)


def test_a_square_may_be_pasted_from_a_message():
    assert read_square("12,7") == read_square("(12, 7)") == (12, 7)
    with pytest.raises(GameError, match="--at 12,7"):
        read_square("12,")
