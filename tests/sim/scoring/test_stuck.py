from support.corridors import CHAMPION, corridor
from support.encounters import starvault
from support.tiled import thing

from game import simulate


def stuck_on(path):
    (row,) = simulate(path, 1, party=[CHAMPION]).stuck_at
    return row


def test_a_key_that_was_left_on_another_map_is_named_with_its_place(tmp_path, capsys):
    corridor(tmp_path, "Cellar", thing("door", 3, 1, id=1, key="iron"), thing("exit", 5, 1, id=2), floor=".....")
    cast = thing("exit", 2, 1, id=1, to="cellar.tmx"), thing("key", 4, 1, id=2, key="iron")
    path = corridor(tmp_path, "Hall", *cast, floor="....")
    row = stuck_on(path)
    assert (row.level, row.square, row.lacking.lower()) == ("Cellar", (3, 1), "the iron key")
    assert row.detail == "It lies at (4, 1) on Hall."
    text = " ".join(starvault(capsys, "sim", path, "-n", 1, "--party", "lone").out.split())
    assert f"Stuck in 1 of 1: Cellar, at (3, 1). Lacking: {row.lacking}. It lies at (4, 1) on Hall." in text


def test_a_secret_door_that_nobody_can_find_is_named(tmp_path):
    cast = thing("door", 3, 1, id=1, secret="true", dc=60), thing("exit", 5, 1, id=2)
    row = stuck_on(corridor(tmp_path, "Hall", *cast, floor="..#.."))
    assert (row.square, row.lacking, "DC is 60" in row.detail) == ((3, 1), "finding the secret door", True)


def test_a_key_that_a_quest_gives_is_traced_to_the_deed_that_is_undone(tmp_path):
    corridor(tmp_path, "Cellar", thing("door", 4, 1, id=1, key="iron"), thing("exit", 5, 1, id=2), floor=".....")
    cast = (
        thing("person", 1, 1, id=1, name="Reeve"),
        thing("quest", 2, 1, id=2, name="Pilgrim", target="Reeve", deed="shrine", items="key:iron"),
        thing("exit", 4, 1, id=3, to="cellar.tmx"),
        thing("goal", 6, 1, id=5, deed="shrine"),
    )
    row = stuck_on(corridor(tmp_path, "Hall", *cast, floor="......", start=3))
    assert (row.level, row.square) == ("Cellar", (4, 1))
    assert row.detail.endswith('"Pilgrim" on Hall, which lacks the deed "shrine". That is done at (6, 1) on Hall.')


def test_a_map_that_cannot_be_won_says_so(tmp_path):
    assert stuck_on(corridor(tmp_path, "Hall", floor="...")).lacking == "a way to win"
