"""Saves from `fights.py` in each format. Release 0.1.0 wrote those of version 1, and recorded what they showed."""

import gzip
import json
from collections import Counter
from pathlib import Path

import pytest
from promises.fights import named, seen
from promises.tour import FIRST_RELEASE

from game import EndTurn, Game, Learn
from game.saves.files import VERSION
from game.saves.migrations import migrate

SAVES = Path(__file__).parent / "saves"
SAMPLES = sorted(SAVES.glob("*/*.json.gz"))
FIRST_VERSION = sorted([*SAVES.glob("version-1/*.json.gz"), *FIRST_RELEASE.glob("home/saves/*.json.gz")])


def title(sample):
    return f"{sample.parent.name}/{sample.name.removesuffix('.json.gz')}"


def values_in(sample):
    return json.loads(gzip.decompress(sample.read_bytes()))


@pytest.fixture
def load(tmp_path):
    def load(sample):
        (tmp_path / "sample.json").write_bytes(gzip.decompress(sample.read_bytes()))
        return Game.load(tmp_path / "sample.json")

    return load


def leaves(value, key=""):
    """Each plain value, with the nearest key above it."""
    if isinstance(value, dict):
        return [leaf for name, inner in value.items() for leaf in leaves(inner, name)]
    if isinstance(value, list):
        return [leaf for inner in value for leaf in leaves(inner, key)]
    return [(key, value)]


def test_every_version_has_samples():
    assert {values_in(sample)["version"] for sample in SAMPLES} == set(range(1, VERSION + 1))


@pytest.mark.parametrize("sample", FIRST_VERSION, ids=title)
def test_the_migration_drops_only_what_version_2_says_in_another_way(sample):
    old, new = values_in(sample), migrate(values_in(sample))
    del old["entities"][0]["Identity"]  # the game's own, which never varied
    for entity in (*old["entities"], *(one for left in old["visited"] for one in left["state"]["entities"])):
        if "D20Sheet" in entity and "polymorphed" not in entity["Statuses"]["active"]:
            assert entity["D20Sheet"].pop("form") == entity.get("Mind", {}).get("kind")
    renamed = {"fixture": "kind", "bulwark-uses": "uses", "bulwark-ready": "ready_at"}
    dropped = Counter((renamed.get(key, key), value) for key, value in leaves(old)) - Counter(leaves(new))
    assert {key for key, _ in dropped} <= {"version", "staged", "order", "index"}


@pytest.mark.parametrize("sample", SAMPLES, ids=title)
def test_every_value_survives_loading(sample, load, tmp_path):
    load(sample).save(tmp_path / "again.json")
    old, new = migrate(values_in(sample)), json.loads((tmp_path / "again.json").read_bytes())
    if values_in(sample)["version"] == 1:  # loading gives each of 0.1.0's mimics its mask
        masks = [entity for entity in new["entities"] if "mask" in entity]
        new["entities"] = [entity for entity in new["entities"] if entity not in masks]
        new["progress"]["last_id"] -= len(masks)
    assert new | {"checksum": ""} == old | {"checksum": ""}


@pytest.mark.parametrize("sample", SAMPLES, ids=title)
def test_it_looks_as_it_did_when_it_was_saved(sample, load):
    recorded = json.loads((sample.parent / "seen.json").read_text())
    assert seen(load(sample)) == recorded[sample.name.removesuffix(".json.gz")]


@pytest.mark.parametrize("sample", SAMPLES, ids=title)
def test_it_plays_on_in_step_with_a_twin_that_was_saved_again(sample, load, tmp_path):
    game = load(sample)
    game.save(tmp_path / "twin.json")
    twin, before = Game.load(tmp_path / "twin.json"), game.view().seconds
    played = 0
    while played < 12 and game.outcome is None:
        action = game.suggest()
        assert game.perform(action) == twin.perform(action)
        played += not isinstance(action, Learn)  # an old hero first takes the talents that their levels have earned
    assert game.view().seconds > before
    assert game.digest() == twin.digest()


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_a_trait_that_0_1_0_used_has_a_cooldown(rules):
    entities = migrate(values_in(SAVES / f"version-1/{rules}-crowd.json.gz"))["entities"]
    knight = next(entity for entity in entities if entity["identity"]["name"] == "Star knight")
    assert knight["cooldowns"]["bulwark"]["uses"] == 1


def test_a_hero_whom_0_1_0_polymorphed_gets_their_own_shape_back(load):
    game = load(SAVES / "version-1/d20-crowd.json.gz")
    for _ in range(40):
        if named(game, "Page").look.sprite == "bear":
            game.perform(EndTurn())
    page = named(game, "Page")
    assert (page.look.sprite, page.gauges[0].most) == ("", 900)
