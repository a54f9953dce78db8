"""What a list of saves shows, to records and back."""

from game.defs.difficulty import STANDARD
from game.engine.messages.descriptions import Look
from game.saves.schema.summary import LookRecord, MemberRecord, SummaryRecord
from game.saves.summary import Member, Summary


def write_look(look: Look) -> LookRecord:
    return LookRecord(
        sprite=look.sprite,
        species=look.species,
        calling=look.calling,
        weapon=look.weapon,
        armour=look.armour,
        shield=look.shield,
        outfit=look.outfit,
        named=look.named,
        dye=look.dye,
    )


def read_look(record: LookRecord) -> Look:
    return Look(
        sprite=record.sprite,
        species=record.species,
        calling=record.calling,
        weapon=record.weapon,
        armour=record.armour,
        shield=record.shield,
        outfit=record.outfit,
        named=record.named,
        dye=record.dye,
    )


def write_member(member: Member) -> MemberRecord:
    return MemberRecord(name=member.name, look=write_look(member.look), up=member.up)


def read_member(record: MemberRecord) -> Member:
    return Member(name=record.name, look=read_look(record.look), up=record.up)


def write_summary(summary: Summary) -> SummaryRecord:
    return SummaryRecord(
        place=summary.place,
        rules=summary.rules,
        seconds=summary.seconds,
        round=summary.round,
        heroes=tuple(write_member(hero) for hero in summary.heroes),
        saved=float(summary.saved),
        run=summary.run,
        one_life=summary.one_life,
        unplayed=summary.unplayed,
        autosave=summary.autosave,
        adventure=summary.adventure,
        adventure_title=summary.adventure_title,
        difficulty="" if summary.difficulty == STANDARD else summary.difficulty,
    )


def read_summary(record: SummaryRecord) -> Summary:
    return Summary(
        place=record.place,
        rules=record.rules,
        seconds=record.seconds,
        round=record.round,
        heroes=tuple(read_member(hero) for hero in record.heroes),
        saved=record.saved,
        run=record.run,
        one_life=record.one_life,
        unplayed=record.unplayed,
        autosave=record.autosave,
        adventure=record.adventure,
        adventure_title=record.adventure_title,
        difficulty=record.difficulty or STANDARD,
    )
