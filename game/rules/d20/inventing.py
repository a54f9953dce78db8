"""The spell maker."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.core.errors import GameError
from game.core.forms import as_id
from game.defs.spell_parts import NO_RIDER, SpellParts
from game.defs.spells import LOOKS
from game.engine.actions.checks import require_peace
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Blank, Choice, Option
from game.engine.messages.events import Noted
from game.engine.messages.sketch import Sketch
from game.rules.d20.inventions import INVENTIONS, MOST_INVENTIONS, check_recipe, names_of, spell_from
from game.rules.d20.sketching import sketch_of
from game.rules.d20.spell_dice import SCHOOL_DICE


@dataclass(frozen=True, slots=True)
class InventSpell(Action):
    """Make a spell of your own. Cast it by its name."""

    name: str
    school: str = "fire"
    shape: str = "bolt"
    look: str = "stars"
    rider: str = NO_RIDER


def _taken_names(world: World) -> set[str]:
    invented = (spell for hero in world.party.heroes for spell in world.creatures[hero].sheet.spells)
    return names_of((*world.rules.book.spells.values(), *invented))


def _free_name(world: World, wanted: str) -> str:
    taken = _taken_names(world)
    names = (f"{wanted} {number}" if number > 1 else wanted for number in range(1, 100))
    return next(name for name in names if as_id(name) not in taken)


class InventSpellHandler(Handler[InventSpell]):
    move = INVENTIONS

    def check(self, world: World, actor: Creature, action: InventSpell) -> None:
        if not actor.sheet.caster_level:
            raise GameError(f"{actor.name} is no Spellcaster.")
        require_peace(world)
        if len(actor.sheet.spells) >= MOST_INVENTIONS:
            raise GameError(f"{actor.name} can keep no more than {MOST_INVENTIONS} inventions in mind.")
        check_recipe(world.rules.book.spell_parts, action, actor.sheet.caster_level, _taken_names(world))

    def run(self, world: World, actor: Creature, action: InventSpell) -> None:
        spell = spell_from(world.rules.book.spell_parts, action)
        actor.sheet.spells.append(spell)
        world.events.append(Noted("invents", actor.id, detail=spell.name))

    def sketch(self, world: World, actor: Creature, action: InventSpell) -> Sketch:
        return sketch_of(world, actor, action)

    def preparations(self, world: World, actor: Creature) -> Sequence[Action]:
        """The next of the ideas that suit it, until it has as many inventions as there are of those."""
        if not actor.sheet.caster_level:
            return ()
        screened = any(not hero.sheet.caster_level for hero in world.heroes)
        ideas = [idea for idea in world.rules.book.spell_parts.ideas.values() if idea.screened == screened]
        return [
            InventSpell(_free_name(world, idea.name), idea.school, idea.shape, idea.look, idea.rider, by=actor.id)
            for idea in ideas[len(actor.sheet.spells) :][:1]
        ]

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if actor.sheet.caster_level:
            action = InventSpell(_free_name(world, f"{actor.name[:24]}'s spell"))
            text = "Name a spell, and pick its school, its shape and what rides on it. It scales like any other."
            blanks = _blanks(world.rules.book.spell_parts)
            yield Choice(action, "Invent a spell", "spell", "spell/custom", text, blanks=blanks)


def _blanks(parts: SpellParts) -> tuple[Blank, ...]:
    schools = [Option(name, name.title(), f"A D{die} a level.") for name, die in SCHOOL_DICE.items()]
    shapes = [Option(name, shape.spell.name, f"Cast {shape.spell.text}") for name, shape in parts.shapes.items()]
    riders = [Option(name, rider.name, rider.text) for name, rider in parts.riders.items()]
    return (
        Blank("name", "Name"),
        Blank("school", "School", tuple(schools)),
        Blank("shape", "Shape", tuple(shapes)),
        Blank("rider", "Rider", (Option(NO_RIDER, "None", "It does nothing more."), *riders)),
        Blank("look", "Look", tuple(Option(look, look.title()) for look in LOOKS)),
    )
