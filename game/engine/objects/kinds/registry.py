"""Every class of map object, by its id."""

from game.engine.ecs.object_kind import ObjectKind
from game.engine.objects.kinds.boulders import BoulderKind
from game.engine.objects.kinds.chests import ChestKind
from game.engine.objects.kinds.doors import DoorKind
from game.engine.objects.kinds.goals import GoalKind
from game.engine.objects.kinds.levers import LeverKind
from game.engine.objects.kinds.lights import LightKind
from game.engine.objects.kinds.loot import ItemKind, KeyKind
from game.engine.objects.kinds.monsters import MonsterKind, WaypointKind
from game.engine.objects.kinds.people import PersonKind, QuestKind
from game.engine.objects.kinds.reliquaries import ReliquaryKind
from game.engine.objects.kinds.signs import PlantKind, SignKind
from game.engine.objects.kinds.stations import CampKind, ForgeKind, StashKind, WorkshopKind
from game.engine.objects.kinds.traps import TrapKind
from game.engine.objects.kinds.triggers import TriggerKind
from game.engine.objects.kinds.vessels import BarrelKind, BrazierKind
from game.engine.objects.kinds.wards import WardKind
from game.engine.objects.kinds.ways import ExitKind, ShortcutKind, StartKind

OBJECT_KINDS: dict[str, ObjectKind] = {
    kind.id: kind
    for kind in (
        StartKind(),
        ExitKind(),
        MonsterKind(),
        DoorKind(),
        KeyKind(),
        ItemKind(),
        ChestKind(),
        TrapKind(),
        LeverKind(),
        BoulderKind(),
        LightKind(),
        CampKind(),
        SignKind(),
        PlantKind(),
        GoalKind(),
        WaypointKind(),
        WorkshopKind(),
        ForgeKind(),
        StashKind(),
        PersonKind(),
        QuestKind(),
        ShortcutKind(),
        BarrelKind(),
        BrazierKind(),
        WardKind(),
        TriggerKind(),
        ReliquaryKind(),
    )
}
