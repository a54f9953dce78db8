import pytest
from support.tiled import tag, thing, things, tileset, write_map

from game import Cast, Game, Move
from game.content.files import shipped

MARKERS = tileset() + tag("tileset", firstgid=100, source=shipped("levels") / "tilesets" / "objects.tsx")
PORTAL_MARKER = 102
START = thing("start", 1, 1)


def portal_marker(body=""):
    return tag("object", body, gid=PORTAL_MARKER, x=32, y=24, width=8, height=8)


def gone_below(folder, way_out, **options):
    write_map(folder, things(START, way_out), tilesets=MARKERS, file="below.tmx")
    game = Game.start(write_map(folder, things(START, thing("exit", 4, 2, to="below.tmx"))), seed=1, **options)
    game.perform(Move((4, 2)))
    return game


@pytest.mark.parametrize(
    ("way_out", "sprite"),
    [
        (portal_marker(), "thing/portal"),
        (thing("exit", 4, 2, portal="true"), "thing/portal"),
        (thing("exit", 4, 2, name="Stairs to the portal room"), "thing/exit"),
        (thing("exit", 4, 2, back="true"), "thing/exit"),
    ],
)
def test_only_the_portal_property_makes_a_portal(tmp_path, way_out, sprite):
    view = gone_below(tmp_path, way_out).view()
    assert [one.sprite for one in view.things if one.square == (4, 2)] == [sprite]


def test_the_portal_marker_wins_as_any_exit_does(tmp_path):
    game = gone_below(tmp_path, portal_marker())
    game.perform(Move((4, 2)))
    assert game.outcome == "won"


def test_the_portal_marker_leads_where_it_is_told(tmp_path):
    write_map(tmp_path, things(START, thing("exit", 4, 2)), file="last.tmx")
    game = gone_below(tmp_path, portal_marker(tag("properties", tag("property", name="to", value="last.tmx"))))
    game.perform(Move((4, 2)))
    assert game.view().title == "last"


def test_a_way_back_does_not_bar_the_portal_spell(tmp_path):
    party = tmp_path / "party.toml"
    party.write_text('[[hero]]\nname = "Ila"\nclasses = { spellcaster = 4 }\n')
    game = gone_below(tmp_path, thing("exit", 4, 2, back="true"), party=party)
    game.perform(Cast("portal"))
    assert game.view().source.endswith("sanctuary.tmx")
