"""The spell maker."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.errors import GameError, unknown
from game.core.forms import as_id
from game.defs.spells import LOOKS, Spell
from game.defs.traits import Effect
from game.engine.actions.checks import require_peace
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Blank, Choice, Option
from game.engine.messages.events import Noted
from game.rules.d20.spellcheck import SCHOOL_DICE

MOST_INVENTIONS = 8
LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class InventSpell(Action):
    """Make a spell of your own. Cast it by its name."""

    name: str
    school: str = "fire"
    shape: str = "bolt"
    look: str = "stars"


class Shape(NamedTuple):
    family: str
    at: str
    reach: int
    contest: str
    text: str


SHAPES = {
    "bolt": Shape("bolt", "foe", 12, "ac", "at one foe within 12 squares. It must beat AC."),
    "blast": Shape("blast", "area", 12, "half", "over level × level squares. It ignores AC; a save halves it."),
    "touch": Shape("life", "foe", 1, "ac", "by touch, or added to a weapon's blow. It must beat AC."),
    "mending": Shape("life", "ally", 1, "", "as healing, by touch. For the school of life only."),
}


def _taken_names(world: World) -> set[str]:
    spells = [
        *world.rules.book.spells.values(),
        *(s for hero in world.party.heroes for s in world.creatures[hero].sheet.spells),
    ]
    return {as_id(name) for spell in spells for name in (spell.id, spell.name)}


class InventSpellHandler(Handler[InventSpell]):
    def check(self, world: World, actor: Creature, action: InventSpell) -> None:
        if not actor.sheet.caster_level:
            raise GameError(f"{actor.name} is no Spellcaster.")
        require_peace(world)
        if len(actor.sheet.spells) >= MOST_INVENTIONS:
            raise GameError(f"{actor.name} can keep no more than {MOST_INVENTIONS} inventions in mind.")
        name = action.name.strip()
        if not name or len(name) > LONGEST_NAME or not name.isprintable():
            raise GameError(f"Give it a name of 1 to {LONGEST_NAME} printable characters.")
        if as_id(name) in _taken_names(world):
            raise GameError(f'There is already a spell called "{name}".')
        for what, given, known in (
            ("school", action.school, SCHOOL_DICE),
            ("shape", action.shape, SHAPES),
            ("look", action.look, LOOKS),
        ):
            if given not in known:
                raise GameError(unknown(what, given, known))
        if action.shape == "mending" and action.school != "life":
            raise GameError("Only the school of life can mend.")

    def run(self, world: World, actor: Creature, action: InventSpell) -> None:
        name, shape = action.name.strip(), SHAPES[action.shape]
        actor.sheet.spells.append(
            Spell(
                name,
                name,
                (Effect("heal") if action.shape == "mending" else HARM,),
                shape.family,
                f"A D{SCHOOL_DICE[action.school]} of {action.school} a level, {shape.text}",
                at=shape.at,
                reach=shape.reach,
                contest=shape.contest,
                with_weapon=action.shape == "touch",
                school=action.school,
                look=action.look,
            )
        )
        world.events.append(Noted("invents", actor.id, detail=name))

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if not actor.sheet.caster_level:
            return
        blanks = (
            Blank("name", "Name"),
            Blank(
                "school",
                "School",
                tuple(Option(name, name.title(), f"A D{die} a level.") for name, die in SCHOOL_DICE.items()),
            ),
            Blank(
                "shape",
                "Shape",
                tuple(Option(name, name.title(), f"Cast {shape.text}") for name, shape in SHAPES.items()),
            ),
            Blank("look", "Look", tuple(Option(look, look.title()) for look in LOOKS)),
        )
        names = (f"{actor.name[:24]}'s spell{f' {number}' * (number > 1)}" for number in range(1, 100))
        name = next(name for name in names if as_id(name) not in _taken_names(world))
        text = "Name a spell, and pick its school, shape and look. It scales like any other."
        yield Choice(InventSpell(name), "Invent a spell", "spell", "spell/custom", text, blanks=blanks)
