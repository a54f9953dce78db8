"""The parts of the game as a whole, to records and back."""

from game.defs.difficulty import read_difficulty
from game.engine.ecs.components.game import Fight, Fog, Party, Place, Progress, VaultRun
from game.saves.codec.common import (
    read_item,
    write_item,
)
from game.saves.codec.levels import (
    read_quest,
    write_quest,
)
from game.saves.codec.story import read_conversation, write_conversation
from game.saves.schema.game import FightRecord, FogRecord, PartyRecord, PlaceRecord, ProgressRecord, VaultRunRecord


def write_place(place: Place) -> PlaceRecord:
    return PlaceRecord(source=place.source, square=place.square, name=place.name, found_at=place.found_at)


def read_place(record: PlaceRecord) -> Place:
    return Place(source=record.source, square=record.square, name=record.name, found_at=record.found_at)


def write_vault_run(run: VaultRun) -> VaultRunRecord:
    return VaultRunRecord(relics=None if run.relics is None else list(run.relics), day=run.day)


def read_vault_run(record: VaultRunRecord) -> VaultRun:
    return VaultRun(relics=None if record.relics is None else tuple(record.relics), day=record.day)


def write_party(party: Party) -> PartyRecord:
    return PartyRecord(
        heroes=party.heroes,
        leader=party.leader,
        following=party.following,
        keys=party.keys,
        stash=[write_item(item) for item in party.stash],
        places=[write_place(place) for place in party.places],
        trail=[write_place(place) for place in party.trail],
        tally=party.tally,
        shortcuts=[write_place(place) for place in party.shortcuts],
        deepest=party.deepest,
        size_on_arrival=party.size_on_arrival,
        deeds=party.deeds,
        quests=[write_quest(quest) for quest in party.quests],
        quests_done=[write_quest(quest) for quest in party.quests_done],
        lessons=party.lessons,
        fallen=party.fallen,
        identified=party.identified,
        guise_seed=party.guise_seed,
        xp_remainder=party.xp_remainder,
        left_behind=party.left_behind,
        conversation=write_conversation(party.conversation) if party.conversation else None,
        difficulty=party.difficulty,
        vault=write_vault_run(party.vault) if party.vault else None,
    )


def read_party(record: PartyRecord) -> Party:
    return Party(
        heroes=record.heroes,
        leader=record.leader,
        following=record.following,
        keys=record.keys,
        stash=[read_item(item) for item in record.stash],
        places=[read_place(place) for place in record.places],
        trail=[read_place(place) for place in record.trail],
        tally=record.tally,
        shortcuts=[read_place(place) for place in record.shortcuts],
        deepest=record.deepest,
        size_on_arrival=record.size_on_arrival,
        deeds=record.deeds,
        quests=[read_quest(quest) for quest in record.quests],
        quests_done=[read_quest(quest) for quest in record.quests_done],
        lessons=record.lessons,
        fallen=record.fallen,
        identified=record.identified,
        guise_seed=record.guise_seed,
        xp_remainder=record.xp_remainder,
        left_behind=record.left_behind,
        conversation=read_conversation(record.conversation) if record.conversation else None,
        difficulty=read_difficulty(record.difficulty),
        vault=read_vault_run(record.vault) if record.vault else None,
    )


def write_progress(progress: Progress) -> ProgressRecord:
    return ProgressRecord(
        seconds=progress.seconds, last_id=progress.last_id, outcome=progress.outcome, ending=progress.ending
    )


def read_progress(record: ProgressRecord) -> Progress:
    return Progress(seconds=record.seconds, last_id=record.last_id, outcome=record.outcome, ending=record.ending)


def write_fight(fight: Fight) -> FightRecord:
    return FightRecord(round=fight.round, surprised=fight.surprised)


def read_fight(record: FightRecord) -> Fight:
    return Fight(round=record.round, surprised=record.surprised)


def write_fog(fog: Fog) -> FogRecord:
    return FogRecord(known=sorted(fog.known))


def read_fog(record: FogRecord) -> Fog:
    return Fog(known=set(record.known))
