"""Warns of what a proof has found that doesn't stop a story from being won."""

from game.defs.conditions import Term, terms_in
from game.defs.dialogue import Dialogue
from game.maps.checks.story.findings import Findings
from game.maps.checks.story.names import Names
from game.maps.diagnostics.problems import quoted
from game.maps.routes.story.proof import Proof
from game.maps.routes.story.steps import Kind, Origin

_MOST_LOOKED_INTO = 200
_SHUTS = "can shut every ending, and leave the party unable to win."
_ANOTHER_WAY = "Add another way to win, or a condition that holds it back until it is safe."


def warn_of_pitfalls(proof: Proof, findings: Findings) -> None:
    with_a_fatal_choice = {(one.dialogue, one.line) for one in proof.fatal if one.kind is Kind.CHOICE}
    for origin in proof.fatal:
        thing = findings.thing(origin)
        if origin.kind is Kind.PURCHASE:
            findings.add(
                "warning", origin, f"buying {quoted(origin.line)} {_SHUTS} Lower its price, or give more gold."
            )
        elif origin.kind is not Kind.TALK:
            findings.add("warning", origin, f"this {thing.fixture if thing else origin.kind} {_SHUTS} {_ANOTHER_WAY}")
        elif (origin.dialogue, origin.line) not in with_a_fatal_choice:
            findings.add("warning", origin, f"walking away from this line {_SHUTS} Let the party come back to it.")
    for origin in proof.endless:
        mend = 'Give it a "deed", and name that in an "until" on the way to it'
        once = ", or add once = true" * (origin.kind is Kind.CHOICE)
        findings.add("warning", origin, f"its gift or its XP can be had again and again, for ever. {mend}{once}.")


def warn_of_unreached_lines(proof: Proof, names: Names, explained: set[Origin], findings: Findings) -> None:
    """Only the first that is missed: not the choices of such a line, nor the lines that they lead to."""
    missed = set(proof.unreachable)
    told = explained | {origin for askers in names.unknown.values() for origin, _ in askers}
    for origin in [one for one in proof.unreachable if one.dialogue and one not in told][:_MOST_LOOKED_INTO]:
        dialogue = findings.catalog.dialogues[origin.dialogue]
        if origin.kind is Kind.CHOICE:
            if origin._replace(kind=Kind.LINE, choice=-1) not in missed:
                mend = 'Check its "after", its "until" and what it "takes".'
                findings.add("warning", origin, f"this choice can't be reached: the party can never say it. {mend}")
            continue
        earlier = list(dialogue)[: list(dialogue).index(origin.line)]
        leads = [
            name for name, line in dialogue.items() if any(origin.line in (one.to, one.fail) for one in line.answers)
        ]
        is_an_echo = any(name in earlier or origin._replace(line=name) not in missed for name in leads)
        is_mute = all(origin._replace(line=name) in missed for name in dialogue)
        if not is_an_echo and not (is_mute and earlier):
            findings.add(
                "warning", origin, f"this line can't be reached. {_why(origin.line, earlier, dialogue, is_mute)}"
            )


def _why(name: str, earlier: list[str], dialogue: Dialogue, is_mute: bool) -> str:
    terms = _demands(name, dialogue)
    if shadow := next((one for one in earlier if _demands(one, dialogue) <= terms), None):
        mend = f"Move it above [{shadow}]" if terms - _demands(shadow, dialogue) else f'Give [{shadow}] an "after"'
        return f'[{shadow}] comes first, and holds whenever this does. {mend}, or lead here with a choice\'s "to".'
    if is_mute:
        return "Nor can any other in this file. See that the party can get to whoever has it, while a line holds."
    return 'No conversation begins while it is the first that holds. Check its "after" and "until", and those above it.'


def _demands(name: str, dialogue: Dialogue) -> set[Term]:
    line = dialogue[name]
    return {*terms_in(line.after), *(term._replace(negated=not term.negated) for term in terms_in(line.until))}
