"""The effects that any ruleset's content may name in `do`."""

from game.engine.effects import divination, of_traits, on_creatures, on_the_map, triggers
from game.engine.effects.base import EffectKind

SHARED_EFFECTS: dict[str, EffectKind] = {
    "harm": on_creatures.Harm(),
    "heal": on_creatures.Heal(),
    "status": on_creatures.GiveStatus(),
    "charm": on_creatures.Charm(),
    "enchant": on_creatures.Enchant(),
    "conjure": on_creatures.Conjure(),
    "kindle": on_the_map.Kindle(),
    "smoke": on_the_map.Puff(),
    "lure": on_the_map.Lure(),
    "decoy": on_the_map.Decoy(),
    "blink": on_the_map.Blink(),
    "teleport": on_the_map.Teleport(),
    "recall": on_the_map.Recall(),
    "portal": on_the_map.Portal(),
    "telekinesis": on_the_map.Telekinesis(),
    "detect": divination.Detect(),
    "augury": divination.Augury(),
    "seek": divination.Seek(),
    "identify": divination.Identify(),
    "question": divination.Question(),
    "trigger": triggers.Trigger(),
    "grant": of_traits.Grant(),
    "drain": of_traits.Drain(),
    "shove": of_traits.Shove(),
    "pounce": of_traits.Pounce(),
    "flit": of_traits.Flit(),
    "spawn": of_traits.Spawn(),
    "survey": of_traits.Survey(),
}
