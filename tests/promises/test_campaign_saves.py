"""Campaigns that the first release's own bot played and saved: in town, and on each of the eight depths.

Each holds the levels of that release which it had entered, and goes on into today's. All but the first carry the
gatehouse's old key, which used to open the last vault too.
"""

import json
import tarfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from promises.test_saves import lost
from promises.tour import FIRST_RELEASE
from support.campaign import CAMPAIGN, DEPTHS, deeds_on, level, level_at

from game import Game
from game.ai.heroes.story.memory import Memory
from game.engine.ecs.components.common import Identity, Pack
from game.engine.story.standing import standing_of
from game.maps.routes import advice
from game.saves.files import at_home
from game.saves.migrations import migrate
from game.saves.snapshot import snapshot

SAVES = ("town", *(f"depth-{depth}" for depth in range(1, 9)))


@cache
def samples():
    """They are packed together, since each holds most of the one before."""
    with tarfile.open(FIRST_RELEASE / "campaign-saves.tar.xz") as archive:
        return {Path(member.name).stem: archive.extractfile(member).read() for member in archive}


def opened(name, folder):
    (path := folder / f"{name}.json").write_bytes(samples()[name])
    return Game.load(path)


def held_levels(game):
    return {one.source: one for one in (game.world.level, *(left.level for left in game.journey.visited.values()))}


def is_loot(world, entity):
    """The proof gives the party a key as its bearer falls, but in two of the saves it is still on the floor."""
    return entity not in world.creatures and world.get(entity, Identity).map_id == 0


def is_proved_winnable(game, without=""):
    """By the proof behind `check`, on the levels that the save holds and today's others. It may not give up."""
    held, size = held_levels(game), len(game.world.heroes)
    with game.world as world:
        now = advice.Whereabouts(
            world.level.source, world.actor.square, standing_of(world), size, Memory().used_up(world)
        )
        dropped = {f"key:{key}": 1 for entity, pack in world.every(Pack) for key in pack.keys if is_loot(world, entity)}
    goods = {name: count for name, count in (dropped | now.standing.goods).items() if name != without}
    now = now._replace(standing=replace(now.standing, goods=goods))
    search, state = advice._ready(CAMPAIGN, lambda source, _: held.get(source) or level_at(source), now)
    return search.can_win(state)


@pytest.mark.parametrize(("depth", "name"), list(enumerate(SAVES)))
def test_it_opens_whole_and_can_be_won(depth, name, tmp_path):
    game, old = opened(name, tmp_path), migrate(at_home(samples()[name].decode()))
    assert (game.world.level.depth, game.view().rules) == (depth, ("d20", "3d6")[depth % 2])
    assert game.world.rules.catalog.adventure.id == "campaign"

    again = {key: at_home(text) for key, text in snapshot(game.journey).items()}
    masks = [one for one in again["entities"] if "mask" in one]  # loading gives one to each disguised monster
    again["entities"] = [one for one in again["entities"] if one not in masks]
    again["progress"]["last_id"] -= len(masks)
    assert lost({key: old[key] for key in old.keys() - {"format", "version", "summary", "checksum"}}, again) == []
    assert is_proved_winnable(game)


def test_the_proof_reads_the_old_gatehouse_whose_door_needs_the_old_key(tmp_path):
    assert not is_proved_winnable(opened("depth-1", tmp_path), without="key:star")


@pytest.mark.parametrize("depth", range(1, 8))
def test_no_key_that_it_carries_opens_a_lock_on_the_depths_to_come(depth):
    keys = set(json.loads(samples()[SAVES[depth]])["entities"][0]["Party"]["keys"])
    assert "star" in keys
    assert not keys & {thing.key for name in DEPTHS[depth:] for thing in level(name).objects}


def test_each_quest_of_the_old_town_can_be_done_on_todays_depths(tmp_path):
    quests = [one for one in opened("town", tmp_path).world.level.objects if one.fixture == "quest"]
    assert len(quests) == 16
    for rules in ("d20", "3d6"):
        for quest in quests:
            depth = int(quest.after.removeprefix("boss-") or 0) + 1
            assert quest.deed in deeds_on(DEPTHS[depth - 1], rules)
