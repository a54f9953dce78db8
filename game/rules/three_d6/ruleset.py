"""The 3d6 rulebook's parts, joined."""

from functools import partial

from game.defs.catalog import Catalog
from game.engine.ecs.ruleset import Ruleset
from game.engine.effects.table import SHARED_EFFECTS
from game.rules.shared.handlers import SHARED_HANDLERS
from game.rules.three_d6.contests import ThreeD6Contests
from game.rules.three_d6.draft import ThreeD6Draft
from game.rules.three_d6.health import MendAttributes, ThreeD6Health
from game.rules.three_d6.living import ThreeD6Living
from game.rules.three_d6.making import ThreeD6Making
from game.rules.three_d6.stunts import ThreeD6Stunts
from game.rules.three_d6.townlife import ThreeD6TownLife
from game.rules.three_d6.turns import ThreeD6Turns
from game.rules.three_d6.wording import ThreeD6Wording

ID = "3d6"


def ruleset(catalog: Catalog) -> Ruleset:
    book = catalog.books[ID]
    making = ThreeD6Making(book)
    contests = ThreeD6Contests(book)
    wording = ThreeD6Wording(making, contests)
    return Ruleset(
        id=ID,
        name="3d6",
        blurb="Three numbers and three dice. Quick to learn, for short sittings and young players.",
        catalog=catalog,
        book=book,
        making=making,
        turns=ThreeD6Turns(),
        contests=contests,
        stunts=ThreeD6Stunts(),
        health=ThreeD6Health(),
        living=ThreeD6Living(book, wording, sells_gear=not catalog.options.gear_from_people),
        town=ThreeD6TownLife(),
        wording=wording,
        handlers=SHARED_HANDLERS,
        effects={**SHARED_EFFECTS, "mend": MendAttributes()},
        spell_contests=(),
        draft=partial(ThreeD6Draft, wording),
        plan_spell=contests.plan_spell,
        spells_of=lambda world, creature: (),
    )
