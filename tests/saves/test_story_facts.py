"""What the migration from version 1 works out about quests and bosses."""

import gzip
import json
from pathlib import Path

from game import Game
from game.saves.migrations.story_facts import with_story_facts

SAVES = Path(__file__).parents[1] / "promises" / "0.1.0" / "home" / "saves"


def old_save(slot):
    return gzip.decompress((SAVES / f"{slot}.json.gz").read_bytes())


def test_old_quests_have_the_ids_that_a_new_game_gives_them(tmp_path):
    (tmp_path / "old.json").write_bytes(old_save("slot-1"))
    old = Game.load(tmp_path / "old.json")
    level = old.world.level
    drawn = {f"{level.source}#{placed.id}": placed.name for placed in level.objects if placed.fixture == "quest"}
    taken = old.view().quests
    assert taken
    assert [drawn[quest.id] for quest in taken] == [quest.title for quest in taken]
    assert {quest.id for quest in taken} <= {id_ for one in old.view().things for id_ in one.quests}


def test_only_a_monster_with_a_boss_deed_is_marked():
    save = json.loads(old_save("quick"))
    monsters = [entity for entity in save["entities"] if "Mind" in entity and entity["Identity"]["map_id"]]
    chosen = monsters[0]["Identity"]["map_id"]
    for placed in save["level"]["objects"]:
        placed["deed"] = "boss-9" if placed["id"] == chosen else "rats"
    new = with_story_facts(save)
    minds = [(entity["Identity"]["map_id"], entity["Mind"]) for entity in new["entities"] if "Mind" in entity]
    assert [map_id for map_id, mind in minds if mind["kind"].get("named_boss")] == [chosen]
    assert [one["id"] for one in new["level"]["objects"] if (one["monster"] or {}).get("named_boss")] == [chosen]
