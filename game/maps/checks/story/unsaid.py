"""Warns of the parts of a dialogue that the game passes over: remarks for nobody, and most keys of an epilogue."""

from collections.abc import Iterator

from game.content.heroes import read_heroes
from game.content.parties import ready_party
from game.content.rulesets import load_ruleset
from game.core.errors import nearest
from game.core.forms import as_id
from game.defs.dialogue import ANYONE, Line
from game.maps.checks.story.findings import Findings
from game.maps.diagnostics.problems import quoted
from game.maps.routes.story.campaign import spoken_parts
from game.maps.routes.story.steps import Kind, Origin

_A_SLIP = 0.75  # how alike two names must be
_MOST_COMPARED = 200  # finding the nearest name takes time
_FOR_ANYONE = ("any", "all", "everyone", "everybody", "anybody", "someone", "somebody", "hero", "party")


def warn_of_idle_epilogue_keys(findings: Findings) -> None:
    name = findings.catalog.options.epilogue
    if not name or any(thing.dialogue == name for thing in findings.things.values()):
        return
    for line_id, line in findings.catalog.dialogues[name].items():
        if idle := _keys_for_talk(line):
            fault = f'an epilogue tells only a line\'s "text" and "remarks". It ignores {", ".join(map(quoted, idle))}.'
            origin = Origin(Kind.LINE, dialogue=name, line=line_id)
            findings.add("warning", origin, f"{fault} Move that to a conversation before the ending, or delete it.")


def _keys_for_talk(line: Line) -> list[str]:
    brought = {key: getattr(line.brings, key) for key in ("deed", "gives", "xp", "fight", "peace", "joins", "sound")}
    return [key for key, value in {"speaker": line.speaker, "choices": line.answers, **brought}.items() if value]


def warn_of_remarks_for_nobody(findings: Findings, followers: set[str]) -> None:
    """Players name their own heroes, so a strange name passes unless it looks like a mistake."""
    lines = ((origin, part) for origin, part in spoken_parts(findings.catalog) if isinstance(part, Line))
    remarks = [(origin, who) for origin, line in lines for who, _ in line.remarks]
    if not remarks:
        return
    known = {ANYONE, *followers, *_heroes_and_callings(findings)}
    things = findings.things.values()
    bystanders = {as_id(one.monster.name if one.monster else one.name) for one in things if one.monster or one.dialogue}
    for origin, who in [(origin, who) for origin, who in remarks if who not in known][:_MOST_COMPARED]:
        if who in bystanders:
            fault = f"{quoted(who)} never follows the party, so this is never said."
            mend = 'Make it a monster whose dialogue has joins = true, or put its words in the "text".'
            findings.add("warning", origin, f"remarks: {fault} {mend}")
        elif match := ANYONE if who in _FOR_ANYONE else nearest(who[:100], known, _A_SLIP):
            fault = f"{quoted(who)} is no ready-made hero, follower, class or species."
            findings.add("warning", origin, f"remarks: {fault} Did you mean {quoted(match)}?")


def _heroes_and_callings(findings: Findings) -> Iterator[str]:
    levels = (inspection.level for inspection in findings.chain.values() if inspection.level)
    heroes = [hero for level in levels for _, party in level.parties for hero in party]
    for name, book in findings.catalog.books.items():
        rules = load_ruleset(name, findings.catalog)
        heroes += [hero for party in book.parties for hero in ready_party(party, rules).heroes]
        heroes += read_heroes(book.tables["recruits"]["hero"], rules)
        yield from (*book.defaults.kits, *book.tables.get("species", ()))
    yield from (as_id(hero.name) for hero in heroes if hero.name)
