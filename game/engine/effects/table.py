"""The effects that any ruleset's content may name in `do`."""

from game.engine.ecs.effect_kind import EffectKind
from game.engine.effects import divination, laying, on_creatures, on_the_map, powers, shoves, stunts, teleports

SHARED_EFFECTS: dict[str, EffectKind] = {
    "harm": on_creatures.Harm(),
    "heal": on_creatures.Heal(),
    "status": on_creatures.GiveStatus(),
    "charm": on_creatures.Charm(),
    "enchant": on_creatures.Enchant(),
    "conjure": on_creatures.Conjure(),
    "grant": on_creatures.Grant(),
    "drain": on_creatures.Drain(),
    "kindle": on_the_map.Kindle(),
    "smoke": on_the_map.Puff(),
    "lay": laying.Lay(),
    "lure": on_the_map.Lure(),
    "decoy": on_the_map.Decoy(),
    "spawn": on_the_map.Spawn(),
    "survey": on_the_map.Survey(),
    "blink": teleports.Blink(),
    "teleport": teleports.Teleport(),
    "recall": teleports.Recall(),
    "portal": teleports.Portal(),
    "pounce": teleports.Pounce(),
    "flit": teleports.Flit(),
    "telekinesis": shoves.Telekinesis(),
    "shove": shoves.Shove(),
    "heave": shoves.Heave(),
    "topple": stunts.Topple(),
    "shut": stunts.Shut(),
    "detect": divination.Detect(),
    "augury": divination.Augury(),
    "seek": divination.Seek(),
    "identify": divination.Identify(),
    "question": divination.Question(),
    "trigger": powers.Trigger(),
}
