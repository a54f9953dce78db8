"""Answers from the real state of the level."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import ClassVar

from game.core.errors import GameError
from game.core.grid import Square, bearing, distance
from game.defs.level import Fixture
from game.defs.traits import Effect
from game.engine.ecs.components.common import Item, Pack
from game.engine.ecs.components.creatures import MONSTERS, Condition
from game.engine.ecs.components.things import Heap, Thing, Vein
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import EffectKind, source_of, square_of
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.items.identification import unknown_items
from game.engine.items.inventory import contents, gear_of, identify_aloud, item_name
from game.engine.messages.descriptions import Blank, Option
from game.engine.messages.events import Told
from game.engine.objects.mechanisms import armed_traps, reveal
from game.engine.senses.spreading import within_steps

DETECTION_RANGE = 12
BEHIND = 8  # steps past a door that count as behind it
USUAL_SPEED = 6  # squares a round, for a monster with no move of its own
_VOICE = "The stars"


def _is_magic(world: World, item: Item) -> bool:
    gear = gear_of(world, item)
    return bool(item.enchantment or item.blessing or item.spell or gear.base or gear.traits)


def _whereabouts(here: Square, there: Square) -> str:
    steps = distance(here, there)
    return f"{steps} square{'s' * (steps != 1)} to the {bearing(here, there)}" if steps else "right here"


class Detect(EffectKind):
    needs_a_creature = False

    def apply(self, world: World, pending: PendingEffect) -> None:
        here, found = square_of(world, pending), []
        for entity, pack in world.every(Pack):
            creature, square = world.creatures.get(entity), world.square_of(entity)
            if distance(here, square) > DETECTION_RANGE or (creature and not creature.present):
                continue
            magic = [item for item in pack.items if _is_magic(world, item)]
            if creature and creature.mind is None:
                found += [f"{creature.name}'s {item_name(world, item)}" for item in magic]
            elif magic or (creature and _is_uncanny(creature)):
                found.append(f"something {_whereabouts(here, square)}")
        world.events.append(Told("Detect magic", f"Magic: {'; '.join(found)}." if found else "There is no magic near."))


def _is_uncanny(creature: Creature) -> bool:
    kind = creature.mind.kind if creature.mind else None
    return bool(creature.statuses.keys() - {Condition.HIDDEN} or (kind and (kind.caster_level or kind.enchantment)))


class Augury(EffectKind):
    needs_a_creature = False

    def check(self, world: World, pending: PendingEffect) -> None:
        thing = world.find(pending.target, Thing)
        if thing is None or thing.fixture not in (Fixture.DOOR, Fixture.CHEST) or thing.used:
            raise GameError("Ask about a shut door or chest.")

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        questions = (Option("danger", "Is there danger behind it?"), Option("trapped", "Is it trapped?"))
        return [Blank("option", "Question", questions)]

    def apply(self, world: World, pending: PendingEffect) -> None:
        square = square_of(world, pending)
        if pending.option == "trapped":
            question, answer = "Is it trapped?", bool(armed_traps(world, square))
        else:
            near = within_steps(world, square, BEHIND)
            beyond = [one for one in near if one == square or one not in world.outlook.visible]
            lurkers = (world.board.occupant[one] for one in beyond if one in world.board.occupant)
            answer = any(map(_is_a_threat, lurkers)) or any(armed_traps(world, one) for one in beyond[1:])
            question = "Is there danger behind it?"
        world.events.append(Told(_VOICE, f"{question} {'Yes' if answer else 'No'}."))


def _is_a_threat(creature: Creature) -> bool:
    return creature.up and creature.hostile and not (creature.mind and creature.mind.inert)


def _threats(world: World) -> list[Creature]:
    return list(filter(_is_a_threat, world.standing(MONSTERS)))


def _treasures(world: World) -> list[int]:
    return [
        entity
        for entity, pack in world.every(Pack)
        if entity not in world.creatures
        and contents(world, pack)
        and not ((heap := world.find(entity, Heap)) and heap.discarded)
    ]


def _secrets(world: World) -> list[int]:
    return [entity for entity, thing in world.every(Thing) if thing.concealed and not world.find(entity, Vein)]


_SOUGHT: dict[str, tuple[str, Callable[[World], list[int]]]] = {
    "exit": ("The way out", lambda world: [one for one, thing in world.every(Thing) if thing.fixture == Fixture.EXIT]),
    "treasure": ("The nearest treasure", _treasures),
    "key": ("The nearest key", lambda world: [one for one, pack in world.every(Pack) if pack.keys]),
    "monster": ("The nearest monster", lambda world: [one.id for one in _threats(world)]),
    "secret": ("The nearest trap or secret door", _secrets),
}


def _nearest(world: World, here: Square, sought: str) -> int | None:
    return min(_SOUGHT[sought][1](world), key=lambda one: distance(here, world.square_of(one)), default=None)


class Seek(EffectKind):
    needs_a_creature = False
    needs_a_choice: ClassVar[bool] = True

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        return [Blank("option", "Seek", tuple(Option(sought, label) for sought, (label, _) in _SOUGHT.items()))]

    def apply(self, world: World, pending: PendingEffect) -> None:
        here = square_of(world, pending)
        found = _nearest(world, here, pending.option)
        answer = bearing(here, world.square_of(found)) if found else "there is none on this level"
        world.events.append(Told(_VOICE, f"{_SOUGHT[pending.option][0]}: {answer}."))


def _mysteries(world: World) -> list[Item]:
    return [item for hero in world.heroes for item in unknown_items(world, hero)]


class Identify(EffectKind):
    needs_a_creature = False
    needs_a_choice: ClassVar[bool] = True

    def check(self, world: World, pending: PendingEffect) -> None:
        if not _mysteries(world):
            raise GameError("The party carries nothing unknown.")

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        items = tuple(Option(str(item.id), item_name(world, item)) for item in _mysteries(world))
        return [Blank("option", "Item", items)] if items else []

    def apply(self, world: World, pending: PendingEffect) -> None:
        identify_aloud(world, next(item for item in _mysteries(world) if str(item.id) == pending.option), _VOICE)


_QUESTIONS = (
    Option("who-rules", "Who is the mightiest here?"),
    Option("who-is-near", "Who is near us?"),
    Option("what-treasure", "What is the nearest treasure?"),
    Option("where-exit", "Where is the way out?"),
    Option("where-key", "Where is the nearest key?"),
    Option("where-secret", "Where is the nearest trap or secret door?"),
    Option("when-met", "When could the nearest monster reach us?"),
    Option("why-feared", "Why is the mightiest here feared?"),
)


class Question(EffectKind):
    needs_a_creature = False
    needs_a_choice: ClassVar[bool] = True

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        fields = ("option", "second", "third")[: effect.count]
        return [Blank(field, "Question", _QUESTIONS[turn:] + _QUESTIONS[:turn]) for turn, field in enumerate(fields)]

    def apply(self, world: World, pending: PendingEffect) -> None:
        here, labels = source_of(world, pending).square, {option.value: option.label for option in _QUESTIONS}
        answers = [f"{labels[asked]} {_answer(world, here, asked)}" for asked in (pending.option, *pending.more)]
        world.events.append(Told(_VOICE, "\n".join(answers)))


def _answer(world: World, here: Square, question: str) -> str:
    kind, _, about = question.partition("-")
    if question in ("who-rules", "why-feared"):
        chief = max(_threats(world), key=lambda one: one.mind.kind.weight if one.mind else 0, default=None)
        if chief is None:
            return "Nobody."
        return f"{chief.name}, {_whereabouts(here, chief.square)}." if kind == "who" else _powers_of(chief)
    if kind == "when":
        return _soonest_meeting(world, here)
    if kind == "who":
        near = Counter(one.name for one in _threats(world) if distance(here, one.square) <= DETECTION_RANGE)
        return ", ".join(f"{name} × {count}" for name, count in near.items()) + "." if near else "Nobody."
    found = _nearest(world, here, about)
    if found is None:
        return "There is none on this level."
    where = _whereabouts(here, world.square_of(found))
    if kind == "what":
        return f"{', '.join(contents(world, world.get(found, Pack)))}; {where}."
    if about == "secret":
        reveal(world, found)
    return f"{world.name_of(found)}, {where}."


def _powers_of(monster: Creature) -> str:
    powers = [f"{trait.name}: {trait.text}" for trait in monster.stats.traits]
    powers += [f"{element.title()}: {how}." for element, how in monster.stats.responses.items()]
    if monster.form and monster.form.caster_level:
        powers.append("It casts spells.")
    return f"{monster.name}. {' '.join(powers)}" if powers else f"{monster.name} has only its strength."


def _soonest_meeting(world: World, here: Square) -> str:
    """As the crow flies, so it is never sooner."""
    rounds = {}
    for one in _threats(world):
        if speed := one.form.move if one.form and one.form.move is not None else USUAL_SPEED:
            rounds[one.id] = max(1, math.ceil((distance(here, one.square) - 1) / speed))
    if not rounds:
        return "Never."
    first = min(rounds, key=rounds.__getitem__)
    return f"{world.name_of(first)}, in {rounds[first]} {'round' if rounds[first] == 1 else 'rounds'} at the soonest."
