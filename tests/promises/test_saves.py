"""Saves that the first release wrote. Their maps are gone, and their heroes are those of the sample parties."""

import gzip
import json
import re

import pytest
from promises.tour import FIRST_RELEASE
from support.vault import descend, stairs_of

from game import Game, Move, TakeShortcut
from game.saves.migrations import migrate
from game.saves.slots import all_saves
from game.ui.saving.launch_record import open_save

SAMPLES = {path.name.removesuffix(".json.gz"): path for path in (FIRST_RELEASE / "home" / "saves").iterdir()}
TOWN, SCRIPT, D20_FIGHT = "slot-1", "script", "quick"
THREE_D6_FIGHT, ENDLESS = "auto-0000000b-00000002", "one-life-0000000c-00000004"
PARTY = ["Zoë", "Page 1", "Page 2"]


@pytest.fixture
def unpack(tmp_path, monkeypatch):
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path))
    (tmp_path / "saves").mkdir()

    def unpack(slot):
        path = tmp_path / "saves" / f"{slot}.json"
        path.write_bytes(gzip.decompress(SAMPLES[slot].read_bytes()))
        return path

    return unpack


def lost(old, new, place=""):
    """The places of the values that `new` doesn't hold. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [gone for key in old for gone in lost(old[key], new.get(key, ...), f"{place}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [
            gone for index, pair in enumerate(zip(old, new, strict=True)) for gone in lost(*pair, f"{place}/{index}")
        ]
    return [] if old == new else [place]


def with_todays_paths(save):
    """The campaign's maps have a folder of their own now."""
    return json.loads(re.sub(r"shipped:(town|gatehouse)", r"shipped:adventures/campaign/\1", json.dumps(save)))


def names(things):
    return [each.name for each in things]


@pytest.mark.parametrize("slot", sorted(SAMPLES))
def test_every_value_survives_loading_and_the_game_goes_on(slot, unpack, tmp_path):
    """The comparison is of the migrated save, since the keys have changed."""
    path = unpack(slot)
    game = Game.load(path)
    game.save(tmp_path / "again.json")
    old, new = (json.loads(each.read_bytes()) for each in (path, tmp_path / "again.json"))
    state = {
        key: value
        for key, value in migrate(with_todays_paths(old)).items()
        if key not in ("version", "summary", "launch", "checksum")
    }
    assert lost(state, new) == []

    before = game.digest()
    for _ in range(4):
        if game.outcome is None:
            game.perform(game.suggest())
    assert game.digest() != before


def test_the_list_of_saves_shows_them_all(unpack):
    for slot in SAMPLES:
        unpack(slot)
    listed = {save.slot: save.summary for save in all_saves()}
    assert {slot: (about.place.partition(":")[0], about.round, about.one_life) for slot, about in listed.items()} == {
        TOWN: ("Emberfold", 0, False),
        D20_FIGHT: ("The Sampler", 1, False),
        THREE_D6_FIGHT: ("The Sampler", 1, False),
        ENDLESS: ("Depth 1", 0, True),
        SCRIPT: ("Below", 0, False),
    }
    assert all(names(about.heroes)[:3] == PARTY for about in listed.values())


def test_the_town_with_two_quests_and_a_recruit(unpack):
    launch, game, run, _ = open_save(unpack(TOWN))
    view = game.view()
    assert (launch.map, launch.seed, names(launch.party), run) == ("campaign", 11, ["Zoë", "Page"], "0000000a-00000001")
    assert (view.rules, names(view.heroes), view.funds) == ("d20", [*PARTY, "Tamsin"], "4,990 gold")
    assert [(quest.title, quest.state) for quest in view.quests] == [
        ("The Tollkeeper", "open"),
        ("The Lost Watch", "open"),
    ]
    ways_on = [placed.to for placed in game.world.level.objects if placed.to]
    assert Game.start(ways_on[0]).view().source.endswith("gatehouse.tmx")


@pytest.mark.parametrize(
    ("slot", "rules", "statuses"), [(D20_FIGHT, "d20", ["protected", "invisible"]), (THREE_D6_FIGHT, "3d6", [])]
)
def test_a_fight_with_an_unknown_potion_and_a_singed_guard(slot, rules, statuses, unpack):
    view = Game.load(unpack(slot)).view()
    guard = next(one for one in view.creatures if not one.hero)
    assert (view.rules, view.round, len(view.order), view.keys) == (rules, 1, 4, ("bronze key",))
    assert [status.id for hero in view.heroes for status in hero.statuses] == statuses
    assert (guard.name, guard.weight, guard.gauges[0].value < guard.gauges[0].most) == ("Guard", 400, True)
    potion = view.heroes[0].items[-1].name
    assert potion.endswith(" potion") and "might" not in potion.lower()


def test_the_endless_vault_with_one_life(unpack):
    launch, game, *_ = open_save(unpack(ENDLESS))
    view = game.view()
    assert (launch.map, launch.one_life, game.seed, view.rules) == ("endless", True, 13, "3d6")
    assert [(gauge.name, gauge.value) for gauge in view.heroes[0].gauges] == [
        ("Attack", 14),
        ("Defend", 18),
        ("Move", 6),
    ]


def test_the_endless_vault_goes_on_into_todays_depths(unpack):
    _, game, *_ = open_save(unpack(ENDLESS))
    descend(game)
    assert (game.run().depth, game.run().relics, len(stairs_of(game.world.level))) == (2, None, 2)
    assert [gauge.most for gauge in game.view().heroes[0].gauges][2] == 6


def test_a_users_own_two_levels_after_the_errands_of_the_tour(unpack):
    game = Game.load(unpack(SCRIPT))
    view = game.view()
    assert (view.title, names(view.stash), view.deepest) == ("Below", ["Dagger"], 2)
    assert [(quest.title, quest.giver, quest.state) for quest in view.quests] == [("The guard", "Odo", "ready")]
    assert {"Sword +4", "Scroll of Firebolt"} <= set(names(view.heroes[0].items))
    assert [status.id for status in view.heroes[0].statuses] == ["mighty"]
    assert "Zoë’s spark" in [choice.label for choice in game.choices()]
    assert [(page.name, page.defeated) for page in game.bestiary() if page.met] == [("Guard", 1)]

    game.perform(Move((3, 2)))
    game.perform(TakeShortcut("0"))
    above = game.view()
    assert (above.title, next(one.changed for one in above.things if one.name == "Gate")) == ("The Sampler", True)
