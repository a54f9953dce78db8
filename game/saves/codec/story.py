"""The parts of whatever takes part in a story, to records and back."""

from game.engine.ecs.components.story import Conversation, Follower, Presence, Speaker, Trigger
from game.saves.codec.things import read_thing, write_thing
from game.saves.schema.story import ConversationRecord, FollowerRecord, PresenceRecord, SpeakerRecord, TriggerRecord


def write_presence(presence: Presence) -> PresenceRecord:
    thing = write_thing(presence.thing) if presence.thing else None
    return PresenceRecord(after=presence.after, until=presence.until, away=presence.away, thing=thing)


def read_presence(record: PresenceRecord) -> Presence:
    thing = read_thing(record.thing) if record.thing else None
    return Presence(after=record.after, until=record.until, away=record.away, thing=thing)


def write_speaker(speaker: Speaker) -> SpeakerRecord:
    return SpeakerRecord(dialogue=speaker.dialogue, band=speaker.band)


def read_speaker(record: SpeakerRecord) -> Speaker:
    return Speaker(dialogue=record.dialogue, band=record.band)


def write_trigger(trigger: Trigger) -> TriggerRecord:
    return TriggerRecord(spent=trigger.spent)


def read_trigger(record: TriggerRecord) -> Trigger:
    return Trigger(spent=record.spent)


def write_follower(follower: Follower) -> FollowerRecord:
    return FollowerRecord(id=follower.id, deed=follower.deed, whole=follower.whole)


def read_follower(record: FollowerRecord) -> Follower:
    return Follower(id=record.id, deed=record.deed, whole=record.whole)


def write_conversation(talk: Conversation) -> ConversationRecord:
    return ConversationRecord(
        dialogue=talk.dialogue, line=talk.line, speaker=talk.speaker, name=talk.name, fight=talk.fight
    )


def read_conversation(record: ConversationRecord) -> Conversation:
    return Conversation(
        dialogue=record.dialogue, line=record.line, speaker=record.speaker, name=record.name, fight=record.fight
    )
