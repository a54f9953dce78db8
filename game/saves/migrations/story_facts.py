"""Spells out what version 1 left to be read from words: bosses, inert monsters, and which quest is which."""

from copy import deepcopy
from typing import Any

Table = dict[str, Any]


def with_story_facts(old: Table) -> Table:
    """A copy of a save of version 1, still in that version's shape."""
    save = deepcopy(old)
    levels = [(save["level"], save["entities"])]
    levels += [(left["level"], left["state"]["entities"]) for left in save["visited"]]
    for level, entities in levels:
        _mark_bosses(level, entities)
        _mark_the_inert(level, entities)

    party = save["entities"][0]["Party"]
    given = [pair for level, entities in levels for pair in _quests_given(level, entities)]
    quests = [*party["quests"], *party["quests_done"], *(quest for quest, _ in given)]
    # Quests that were alike in every word were one quest, so they all take the first one's identity.
    identities = [next((identity for other, identity in given if other == quest), {}) for quest in quests]
    for quest, identity in zip(quests, identities, strict=True):
        quest.update(identity)
    return save


def _mark_bosses(level: Table, entities: list[Table]) -> None:
    bosses = set()
    for placed in level["objects"]:
        if placed["monster"] and placed["deed"].startswith("boss"):
            placed["monster"]["named_boss"] = True
            bosses.add(placed["id"])
    for entity in entities:
        if "Mind" in entity and entity["Identity"]["map_id"] in bosses:
            entity["Mind"]["kind"]["named_boss"] = True


def _mark_the_inert(level: Table, entities: list[Table]) -> None:
    placed = [thing["monster"] for thing in level["objects"] if thing["monster"]]
    for kind in [*placed, *(entity["Mind"]["kind"] for entity in entities if "Mind" in entity)]:
        if kind["behaviour"] == "inert":
            kind["inert"] = True


def _quests_given(level: Table, entities: list[Table]) -> list[tuple[Table, Table]]:
    """Each person's quests with their identities. A person holds them in the order of the map's objects."""
    drawn = [placed for placed in level["objects"] if placed["fixture"] == "quest"]
    given = []
    for entity in entities:
        if "Person" in entity:
            own = [placed for placed in drawn if placed["target"] == entity["Identity"]["map_id"]]
            for quest, placed in zip(entity["Person"]["quests"], own, strict=False):
                given.append((quest, {"source": level["source"], "map_id": placed["id"]}))
    return given
