"""The steps of one speaker's conversation."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core.plans import SURE_DC
from game.defs.conditions import IN, terms_in
from game.defs.dialogue import Answer, Consequences, Dialogue, Line
from game.maps.routes.story.steps import ALWAYS, NOWHERE, Kind, Need, Origin, Step, Work
from game.maps.routes.story.terms import Luck, Terms


class Voice(NamedTuple):
    """Who speaks, and the facts that its `peace` and its `joins` bring about."""

    origin: Origin
    peace: int = 0
    joins: int = 0
    fighting: bool = False


def parts_of(dialogue: Dialogue) -> list[Line | Answer]:
    return [*dialogue.values(), *(answer for line in dialogue.values() for answer in line.answers)]


def asks_about_fights(dialogue: Dialogue) -> bool:
    parts = parts_of(dialogue)
    return any(term.kind == IN for part in parts for term in terms_in(part.after) + terms_in(part.until))


def add_conversation(terms: Terms, voice: Voice, dialogue: Dialogue, work: Work) -> int:
    """Returns the place of its greeting."""
    outline = terms.outline
    greeting = outline.new_place()
    outline.greetings.add(greeting)
    places = {name: outline.new_place() for name in dialogue}
    no_earlier = ALWAYS
    for name, line in dialogue.items():
        work.spend(20 * (1 + len(line.answers)) + len(no_earlier.unless))
        origin = voice.origin._replace(kind=Kind.LINE, line=name)
        need = terms.allows(origin.source, line.after, line.until, voice.fighting)
        outline.add(outline.acts, greeting, Step(origin._replace(kind=Kind.OPENING), need & no_earlier, places[name]))
        no_earlier &= ~need
        outline.add(outline.on_entering, places[name], _bringing(Step(origin), line.brings, terms, voice))
        for index, answer in enumerate(line.answers):
            choice = origin._replace(kind=Kind.CHOICE, choice=index)
            for step in _outcomes(choice, answer, places, terms, voice):
                outline.add(outline.acts, places[name], step)
    return greeting


def _outcomes(origin: Origin, answer: Answer, places: dict[str, int], terms: Terms, voice: Voice) -> Sequence[Step]:
    need: Need = terms.allows(origin.source, answer.after, answer.until, voice.fighting)
    success = Step(origin, need, places.get(answer.to, NOWHERE), terms.deeds(answer.said))
    terms.charge(success, answer.takes)
    failure = replace(success, to=places.get(answer.fail, NOWHERE), costs=(), loses=0, is_failure=True)
    _bringing(success, answer.brings, terms, voice)
    if not answer.dc or terms.party.luck is Luck.GOOD:
        return [success]
    if terms.party.luck is Luck.BAD:
        success.failure = failure
    is_unsure = bool(answer.said) or answer.dc > SURE_DC
    return [failure] if success.failure and is_unsure else [success, failure]


def _bringing(step: Step, brings: Consequences, terms: Terms, voice: Voice) -> Step:
    step.gains |= terms.deeds(brings.deed) | (voice.peace if brings.peace else 0) | (voice.joins if brings.joins else 0)
    terms.give(step, brings.gives, xp=brings.xp)
    return step
