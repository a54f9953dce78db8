"""A level as its map gave it, to records and back."""

from game.core.plans import PHYSICAL
from game.defs.level import Level, Lighting, MapObject, Quest, Service
from game.defs.monsters import Monster
from game.saves.codec.scenery import (
    read_scenery,
    write_scenery,
)
from game.saves.schema.levels import LevelRecord, MapObjectRecord, MonsterRecord, QuestRecord


def write_monster(monster: Monster) -> MonsterRecord:
    return MonsterRecord(
        name=monster.name,
        weight=float(monster.weight),
        kind=monster.kind,
        ac=monster.ac,
        die=monster.die,
        sprite=monster.sprite,
        text=monster.text,
        behaviour=monster.behaviour,
        boss_dice=monster.boss_dice,
        caster_level=monster.caster_level,
        spells=monster.spells,
        enchantment=monster.enchantment,
        awareness=monster.awareness,
        move=monster.move,
        reach=monster.reach,
        shot=monster.shot,
        traits=monster.traits,
        flies=monster.flies,
        animal=monster.animal,
        invisible=monster.invisible,
        disguise=monster.disguise,
        asleep=monster.asleep,
        lurks=monster.lurks,
        inert=monster.inert,
        drops=monster.drops,
        party=monster.party,
        scales=monster.scales,
        depth=monster.depth,
        scores=monster.scores,
        damage=monster.damage,
        named_boss=monster.named_boss,
        unarmed=monster.unarmed,
        element="" if monster.element == PHYSICAL else monster.element,
        resists=monster.resists,
        immune=monster.immune,
        weak=monster.weak,
        weapon=monster.weapon,
    )


def read_monster(record: MonsterRecord) -> Monster:
    return Monster(
        name=record.name,
        weight=record.weight,
        kind=record.kind,
        ac=record.ac,
        die=record.die,
        sprite=record.sprite,
        text=record.text,
        behaviour=record.behaviour,
        boss_dice=record.boss_dice,
        caster_level=record.caster_level,
        spells=record.spells,
        enchantment=record.enchantment,
        awareness=record.awareness,
        move=record.move,
        reach=record.reach,
        shot=record.shot,
        traits=record.traits,
        flies=record.flies,
        animal=record.animal,
        invisible=record.invisible,
        disguise=record.disguise,
        asleep=record.asleep,
        lurks=record.lurks,
        inert=record.inert,
        drops=record.drops,
        party=record.party,
        scales=record.scales,
        depth=record.depth,
        scores=record.scores,
        damage=record.damage,
        named_boss=record.named_boss,
        unarmed=record.unarmed,
        element=record.element or PHYSICAL,
        resists=record.resists,
        immune=record.immune,
        weak=record.weak,
        weapon=record.weapon,
    )


def write_quest(quest: Quest) -> QuestRecord:
    return QuestRecord(
        title=quest.title,
        giver=quest.giver,
        deed=quest.deed,
        text=quest.text,
        thanks=quest.thanks,
        after=quest.after,
        xp=quest.xp,
        gold=quest.gold,
        items=quest.items,
        source=quest.source,
        map_id=quest.map_id,
    )


def read_quest(record: QuestRecord) -> Quest:
    return Quest(
        title=record.title,
        giver=record.giver,
        deed=record.deed,
        text=record.text,
        thanks=record.thanks,
        after=record.after,
        xp=record.xp,
        gold=record.gold,
        items=record.items,
        source=record.source,
        map_id=record.map_id,
    )


def write_map_object(map_object: MapObject) -> MapObjectRecord:
    return MapObjectRecord(
        kind=map_object.fixture,
        square=map_object.square,
        id=map_object.id,
        name=map_object.name,
        layer=map_object.layer,
        to=map_object.to,
        back=map_object.back,
        portal=map_object.portal,
        monster=write_monster(map_object.monster) if map_object.monster else None,
        locked=map_object.locked,
        key=map_object.key,
        dc=map_object.dc,
        secret=map_object.secret,
        open=map_object.open,
        items=map_object.items,
        gold=map_object.gold,
        hoard=map_object.hoard,
        damage=map_object.damage,
        target=map_object.target,
        other_targets=map_object.other_targets,
        weight=float(map_object.weight),
        radius=map_object.radius,
        color=map_object.color,
        lit=map_object.lit,
        text=map_object.text,
        texts=map_object.texts,
        xp=map_object.xp,
        deed=map_object.deed,
        after=map_object.after,
        thanks=map_object.thanks,
        sprite=map_object.sprite,
        service=map_object.service.value if map_object.service else None,
        passable=map_object.passable,
        settings=map_object.settings,
    )


def read_map_object(record: MapObjectRecord) -> MapObject:
    return MapObject(
        fixture=record.kind,
        square=record.square,
        id=record.id,
        name=record.name,
        layer=record.layer,
        to=record.to,
        back=record.back,
        portal=record.portal,
        monster=read_monster(record.monster) if record.monster else None,
        locked=record.locked,
        key=record.key,
        dc=record.dc,
        secret=record.secret,
        open=record.open,
        items=record.items,
        gold=record.gold,
        hoard=record.hoard,
        damage=record.damage,
        target=record.target,
        other_targets=record.other_targets,
        weight=record.weight,
        radius=record.radius,
        color=record.color,
        lit=record.lit,
        text=record.text,
        texts=record.texts,
        xp=record.xp,
        deed=record.deed,
        after=record.after,
        thanks=record.thanks,
        sprite=record.sprite,
        service=Service(record.service) if record.service else None,
        passable=record.passable,
        settings=record.settings,
    )


def write_level(level: Level) -> LevelRecord:
    return LevelRecord(
        rows=level.rows,
        objects=tuple(write_map_object(map_object) for map_object in level.objects),
        source=level.source,
        project=level.project,
        title=level.title,
        light=level.light.value,
        music=level.music,
        depth=level.depth,
        scenery=write_scenery(level.scenery) if level.scenery else None,
        hero_squares=level.hero_squares,
        one_fight=level.one_fight,
        text=level.text,
        hint=level.hint,
    )


def read_level(record: LevelRecord) -> Level:
    return Level(
        rows=record.rows,
        objects=tuple(read_map_object(map_object) for map_object in record.objects),
        source=record.source,
        project=record.project,
        title=record.title,
        light=Lighting(record.light),
        music=record.music,
        depth=record.depth,
        scenery=read_scenery(record.scenery) if record.scenery else None,
        hero_squares=record.hero_squares,
        one_fight=record.one_fight,
        text=record.text,
        hint=record.hint,
    )
