import pytest
from support.adventures import HERO, MANIFEST, adventure, draw_map, named, use, walk, write_files
from support.shipped import inspect_map
from support.tiled import properties, tag, thing, things, write_map

from game import Attack, EndTurn, Game, GameError, Hurt, Move, Stunt, Told, check
from game.session.undo import Undo

HALL = "#########\n#L......#\n#@.T..X>#\n#########"
both = pytest.mark.parametrize("rules", ["d20", "3d6"])


def hall(trigger, rules="d20", party=None, drawing=HALL, **others):
    legend = {"T": {"class": "trigger", **trigger}, "L": {"class": "lever", "deed": "rung"}, "X": {"terrain": "floor"}}
    return Game.drawn(drawing, legend | others, party=party or HERO[rules], rules=rules, seed=1)


def told(events):
    return [event.text for event in events if isinstance(event, Told)]


def there_and_back(game):
    return [event for square in ((3, 2), (2, 2), (3, 2)) for event in walk(game, square)]


@both
@pytest.mark.parametrize(("repeats", "times"), [(False, 1), (True, 2)])
def test_it_fires_once_unless_it_repeats_and_is_never_seen(rules, repeats, times):
    game = hall({"text": "Click.", "deed": "trod", "repeats": repeats}, rules)
    assert told(there_and_back(game)) == ["Click."] * times
    assert game.view().deeds == ("trod",) and "trigger" not in {one.fixture for one in game.view().things}


def test_it_waits_for_its_after_and_ends_with_its_until():
    waits, ends = hall({"text": "Now.", "after": "rung"}), hall({"text": "Now.", "until": "rung"})
    assert told(there_and_back(waits)) == []
    for game in (waits, ends):
        use(game, "Lever")
    assert (told(there_and_back(waits)), told(there_and_back(ends))) == (["Now."], [])


def test_one_for_anywhere_fires_as_soon_as_it_may():
    game = hall({"text": "Dong.", "after": "rung", "anywhere": True})
    assert told(use(game, "Lever")) == ["Dong."] and told(there_and_back(game)) == []


@both
def test_it_springs_an_ambush(rules):
    game = hall({"deed": "sprung"}, rules, X={"kind": "goblin", "after": "sprung"})
    assert not game.view().round and named(game, "Goblin") is None
    walk(game, (3, 2))
    assert game.view().round and named(game, "Goblin")


def test_it_works_its_target_as_a_lever_does():
    game = hall({"target": "X"}, X={"class": "door", "locked": True})
    walk(game, (3, 2))
    assert named(game, "Gate").changed


def test_its_damage_and_status_land_unless_a_dc_is_met():
    game = hall({"damage": "2d6", "status": "slowed"})
    game.script_dice(3, 4)
    assert [event.amount for event in game.perform(Move((3, 2))) if isinstance(event, Hurt)] == [7]
    assert "slowed" in [status.id for status in game.view().heroes[0].statuses]
    game = hall({"damage": "2d6", "status": "slowed", "dc": 10})
    game.script_dice(20)
    assert not any(isinstance(event, Hurt) for event in game.perform(Move((3, 2))))
    assert not game.view().heroes[0].statuses


def test_a_party_in_file_hears_it_once_but_each_is_hurt():
    party = [{"name": name, "classes": {"fighter": 5}} for name in ("A", "B")]
    game = hall({"text": "Ow.", "damage": "1", "repeats": True}, party=party, drawing="#########\n#21T...>#\n#########")
    events = walk(game, (6, 1))
    assert told(events) == ["Ow."] and len({event.creature for event in events if isinstance(event, Hurt)}) == 2


def test_a_move_that_fires_one_in_silence_stands():
    game = hall({"deed": "trod"})
    undo = Undo(game)
    undo.perform(Move((3, 2)), game.view())
    with pytest.raises(GameError, match="something came of it"):
        undo.take_back()


def test_a_rectangle_covers_the_squares_whose_centres_are_in_it(tmp_path):
    box = tag("object", properties(text="In."), id=2, type="trigger", x=10, y=6, width=19, height=15)
    level = inspect_map(write_map(tmp_path, things(thing("start", 1, 1, id=1), box))).level
    trigger = level.objects[1]
    assert [(x, y) for y in range(4) for x in range(6) if trigger.covers((x, y))] == [
        (x, y) for y in (1, 2) for x in (1, 2, 3)
    ]


def test_one_that_the_party_starts_in_fires_at_once(tmp_path):
    objects = things(
        thing("start", 1, 1, id=1), thing("trigger", 1, 1, id=2, text="Welcome."), thing("exit", 4, 1, id=3)
    )
    assert told(Game.start(write_map(tmp_path, objects)).opening) == ["Welcome."]


@pytest.mark.parametrize(
    "theirs",
    [
        thing("trigger", 2, 1, id=2, script="boom.lua"),
        thing("trigger", 2, 1, id=2, target="spawner", damage="lots", status="on"),
        thing("sign", 2, 1, id=2, text="Hi", after="2.5", until="has:flux"),
        thing("person", 2, 1, id=2, dialogue="npc_17"),
    ],
)
def test_another_games_values_only_warn_but_an_adventures_are_errors(tmp_path, theirs):
    path = write_map(
        tmp_path, things(thing("start", 1, 1, id=1), theirs, thing("exit", 4, 1, id=3)), file="village.tmx"
    )
    assert inspect_map(path).ok and not Game.start(path).outcome
    write_files(tmp_path, {"adventure.toml": MANIFEST})
    if "script" not in theirs:
        with pytest.raises(GameError, match=r"village\.tmx"):
            Game.start(path)


def test_decoration_with_a_condition_earns_a_warning(tmp_path):
    adventure(tmp_path, "######\n#@.T>#\n#....#\n######", {"T": {"class": "", "after": "rung"}})
    assert 'only decoration, so its "after" does nothing' in check(tmp_path).problems[0].message


def test_a_boss_that_is_disarmed_as_its_phase_begins_still_does_the_deed(tmp_path):
    files = {"behaviours.toml": '[moody]\nphase = { below = 0.99, becomes = "berserker", deed = "angry" }'}
    legend = {
        "B": {"weight": 380, "behaviour": "moody"},
        "t": {"class": "trigger", "anywhere": True, "after": "angry", "text": "Enough!"},
    }
    game = Game.start(adventure(tmp_path, "######\n#@B.>#\n#t...#\n######", legend, files), party=HERO["d20"], seed=1)
    boss = next(one.id for one in game.view().creatures if not one.hero)
    game.script_dice(20, 1, 1, 1, 1, 1)
    events = game.perform(Stunt("disarm", boss))
    assert game.creature(boss).statuses
    events += [*game.perform(EndTurn()), *game.perform(EndTurn())]
    assert "Enough!" in told(events)


def test_a_known_map_shows_its_ground_and_not_its_monsters(tmp_path):
    draw_map(
        adventure(tmp_path),
        "village.tmx",
        "########\n#@.#.g>#\n#..+...#\n########",
        {"g": {"kind": "rat"}},
        known="true",
    )
    view = Game.start(tmp_path, party=HERO["d20"]).view()
    assert (6, 1) in view.known and all(one.hero for one in view.creatures)


@both
def test_a_dummy_does_its_deed_as_it_is_broken(rules):
    dummy = {"kind": "dummy", "deed": "broken"}
    game = hall(
        {"anywhere": True, "after": "broken", "text": "Straw."}, rules, drawing=HALL.replace("@.", "@D"), D=dummy
    )
    target, events = next(one.id for one in game.view().creatures if not one.hero), []
    for _ in range(200):
        if "Straw." not in told(events):
            events += game.perform(Attack(target))
    assert told(events) == ["Straw."]
