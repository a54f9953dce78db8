"""The D20 rulebook's parts, joined."""

from collections.abc import Mapping
from typing import Any, ClassVar

from game.core.dice import Dice
from game.core.errors import GameError, InputError
from game.core.plans import Plan
from game.defs.catalog import Book
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import EffectKind
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.effects.table import SHARED_EFFECTS
from game.engine.messages.action import Action, Dials
from game.engine.messages.descriptions import Draft
from game.rules.d20 import effects
from game.rules.d20.aid import Dismiss, DismissHandler, FirstAid, FirstAidHandler
from game.rules.d20.aiming import Cast, known_spell
from game.rules.d20.casting import CastHandler
from game.rules.d20.crafting import Craft, CraftHandler, Forge, ForgeHandler
from game.rules.d20.draft import D20Draft
from game.rules.d20.inventing import InventSpell, InventSpellHandler
from game.rules.d20.spellcheck import Casting, spell_plans
from game.rules.d20.wording import Wording
from game.rules.shared.handlers import SHARED_HANDLERS


class D20(Wording):
    id: ClassVar[str] = "d20"
    name: ClassVar[str] = "D20"
    blurb: ClassVar[str] = "Five species, three classes and a book of spells. Everyone in a round strikes at once."

    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.handlers: Mapping[type[Action], Handler[Any]] = {
            **SHARED_HANDLERS,
            FirstAid: FirstAidHandler(),
            Cast: CastHandler(self),
            Dismiss: DismissHandler(),
            InventSpell: InventSpellHandler(),
            Craft: CraftHandler(),
            Forge: ForgeHandler(),
        }
        self.effects: Mapping[str, EffectKind] = {
            **SHARED_EFFECTS,
            "heal": effects.HealTheLiving(),
            "mend": effects.MendHitPoints(),
            "summon": effects.Summon(),
            "polymorph": effects.Polymorph(),
            "dispel": effects.Dispel(),
        }

    def draft(self, dice: Dice) -> Draft:
        return D20Draft(self, dice)

    def plan_spell(self, world: World, caster: Creature, spell: str, target: Creature, dials: Dials) -> Plan:
        try:
            known = known_spell(world, caster, spell)
        except GameError as refusal:
            raise InputError(str(refusal)) from None
        if known.contest not in ("ac", "half", "save", "awareness"):
            raise InputError(f'{known.name} is not cast against a foe. Try "firebolt" or "fireball".')
        casting = Casting(
            caster, known, caster.sheet.caster_level, target=target.id, area=(target.square,), dials=dials
        )
        return spell_plans(self, world, casting)[0]._replace(counter=None)
