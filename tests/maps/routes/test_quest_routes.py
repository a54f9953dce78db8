"""Keys that are a quest's reward. Each map is a corridor, with people and chests in alcoves below it."""

from random import Random

import pytest
from support.shipped import linked, load_level
from support.tiled import thing, things, write_map

REWARD = {"target": "Sexton", "deed": "bell", "items": "key:chapel"}
LEGEND = {
    "@": ("start", {}),
    ">": ("exit", {}),
    "v": ("exit", {"to": "below.tmx"}),
    "^": ("exit", {"to": "map.tmx"}),
    "{": ("exit", {"back": "true"}),
    "s": ("shortcut", {}),
    "D": ("door", {"key": "chapel"}),
    "G": ("door", {"locked": "true", "id": 99}),
    "/": ("lever", {"target": 99}),
    "k": ("key", {"key": "chapel"}),
    "p": ("person", {"name": "Sexton"}),
    "$": ("person", {"service": "shop", "items": "sword,key:chapel"}),
    "q": ("quest", REWARD),
    "a": ("quest", REWARD | {"after": "rope"}),
    "n": ("quest", REWARD | {"target": ""}),
    "e": ("quest", REWARD | {"deed": ""}),
    "c": ("chest", {"deed": "bell"}),
    "C": ("chest", {"deed": "bell", "key": "chapel"}),
    "H": ("chest", {"deed": "bell", "locked": "true", "dc": 30}),
    "g": ("goal", {"deed": "bell"}),
    "r": ("goal", {"deed": "rope"}),
    "m": ("monster", {"kind": "rat", "deed": "bell"}),
    "M": ("monster", {"kind": "rat", "deed": "bell", "party": 3}),
    "i": ("monster", {"kind": "rat", "deed": "bell", "behaviour": "inert"}),
    "x": ("monster", {"kind": "rat"}),
}


def draw(folder, sketches):
    for sketch, file in zip(sketches.split(), ("map.tmx", "below.tmx"), strict=False):
        cast = [thing(LEGEND[one][0], x, int(one in "p$cCH/"), **LEGEND[one][1]) for x, one in enumerate(sketch)]
        alcoves = "".join("." if one in "p$cCH/" else "#" for one in sketch)
        write_map(folder, things(*cast), rows=["." * len(sketch), alcoves], file=file)
    return folder / "map.tmx"


def problems(path, level):
    return [one.message for part in linked([path]).chain(path) for one in part.problems if one.level == level]


@pytest.mark.parametrize(
    "sketches",
    [
        *("@pqcD>", "@pqgD>", "@pqmD>", "@gpqD>", "@pagrD>", "@pgDq>", "@pqgDx"),
        "@pqkDg>",  # a spare key
        ">@pqDg",  # the door leads to nothing that is needed
        ">@$D",
        "v@pqD> ^@g",
        "@pqv {@gD>",
        "s@pqv s@gD>",
        "@pqgv @D>",
        "@gv @pqDg>",
        "@kv @$D>",
    ],
)
def test_a_map_that_can_be_won_passes_and_loads(tmp_path, sketches):
    assert problems(draw(tmp_path, sketches), "error") == []
    assert all(load_level(path).objects for path in tmp_path.glob("*.tmx"))


@pytest.mark.parametrize(
    ("sketches", "words"),
    [
        ("@pqDc>", 'waits for the deed "bell"'),
        ("@pqDg>", 'waits for the deed "bell"'),
        ("@pqDm>", 'waits for the deed "bell"'),
        ("@pqCD>", 'waits for the deed "bell"'),
        ("@pqiD>", 'waits for the deed "bell"'),
        ("@pqD>", 'waits for the deed "bell"'),
        ("@pagDr>", 'waits for the deed "rope"'),
        ("@qgDp>", "giver can't be reached"),
        ("@pngD>", "nobody gives"),
        ("@pegD>", "can never be done"),
        ("@$D>", "sell only gear"),
        ("@pqDv @g>", 'waits for the deed "bell"'),
        ("@pqv @Dg>", '"chapel" is not on this map'),
        ("@pqv @gD>", '"chapel" is not on this map'),  # there is no way back to the giver
        ("@pqv @gD{>", '"chapel" is not on this map'),
        ("s@pqv @gDs>", '"chapel" is not on this map'),
        ("@pqv ^@Dg>", "must get here to win"),
        ("v@pqDg> ^@", "must get here to win"),
        ("v@G/> ^@", "must get here to win"),
        ("@pqDm", "must get here to win"),
    ],
)
def test_a_map_that_cannot_be_won_fails_the_check(tmp_path, sketches, words):
    assert words in problems(draw(tmp_path, sketches), "error")[0]


@pytest.mark.parametrize(
    ("sketch", "words"), [(">@pqDg", "waits for the deed"), ("@pqMD>", "fewer than 3"), ("@pqHD>", "its dc is 30")]
)
def test_a_reward_that_some_party_never_gets_earns_a_warning(tmp_path, sketch, words):
    assert any(words in message for message in problems(draw(tmp_path, sketch), "warning"))


@pytest.mark.parametrize("seed", range(30))
def test_a_corridor_passes_just_when_the_giver_and_both_deeds_come_before_the_door(tmp_path, seed):
    random = Random(seed)
    doer = random.choice("cgm")
    order = "".join(random.sample(f"par{doer}D", 5))
    winnable = set(order.partition("D")[0]) >= {"p", "r", doer}
    assert (problems(draw(tmp_path, f"@{order}>"), "error") == []) == winnable
