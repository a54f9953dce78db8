"""The D20 rulebook's parts, joined."""

from functools import partial

from game.defs.catalog import Catalog
from game.engine.ecs.ruleset import Ruleset
from game.engine.effects.table import SHARED_EFFECTS
from game.rules.d20 import effects
from game.rules.d20.aid import Dismiss, DismissHandler, FirstAid, FirstAidHandler
from game.rules.d20.aiming import Cast, spells_of
from game.rules.d20.casting import CastHandler, plan_spell
from game.rules.d20.contests import D20Contests
from game.rules.d20.crafting import Craft, CraftHandler, Forge, ForgeHandler
from game.rules.d20.draft import D20Draft
from game.rules.d20.health import D20Health
from game.rules.d20.inventing import InventSpell, InventSpellHandler
from game.rules.d20.living import D20Living
from game.rules.d20.making import D20Making
from game.rules.d20.spellcheck import CONTESTS
from game.rules.d20.stunts import D20Stunts
from game.rules.d20.townlife import D20TownLife
from game.rules.d20.turns import D20Turns
from game.rules.d20.wording import D20Wording
from game.rules.shared.handlers import SHARED_HANDLERS

ID = "d20"


def ruleset(catalog: Catalog) -> Ruleset:
    book = catalog.books[ID]
    making = D20Making(book)
    contests = D20Contests(book, making.species)
    living = D20Living(book, making.species)
    turns = D20Turns(living)
    wording = D20Wording(making, contests, living, turns)
    return Ruleset(
        id=ID,
        name="D20",
        blurb="Five species, three classes and a book of spells. Everyone in a round strikes at once.",
        catalog=catalog,
        book=book,
        making=making,
        turns=turns,
        contests=contests,
        stunts=D20Stunts(),
        health=D20Health(),
        living=living,
        town=D20TownLife(),
        wording=wording,
        handlers={
            **SHARED_HANDLERS,
            FirstAid: FirstAidHandler(),
            Cast: CastHandler(contests),
            Dismiss: DismissHandler(),
            InventSpell: InventSpellHandler(),
            Craft: CraftHandler(),
            Forge: ForgeHandler(),
        },
        effects={
            **SHARED_EFFECTS,
            "heal": effects.HealTheLiving(),
            "mend": effects.MendHitPoints(),
            "summon": effects.Summon(),
            "polymorph": effects.Polymorph(),
        },
        spell_contests=CONTESTS,
        draft=partial(D20Draft, wording),
        plan_spell=partial(plan_spell, contests),
        spells_of=spells_of,
    )
