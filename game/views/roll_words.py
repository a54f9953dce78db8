"""Rolls in words, with every die."""

from collections.abc import Callable

from game.core.dice import Roll
from game.engine.messages.events import Resolved

Names = Callable[[int], str]


def figure(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def working(roll: Roll) -> str:
    """Such as "14 + 2 (level) = 16"."""
    terms: list[str] = []
    for (number, sides, name), faces in zip(roll.formula.dice, roll.faces, strict=True):
        shown = "+".join(map(str, faces))
        if sides == 20 and number == 1 and not terms:
            edge = "advantage: the better" if roll.formula.edge > 0 else "disadvantage: the worse"
            terms.append(f"+ {shown}" + (f" ({edge} of {shown} and {roll.dropped})" if roll.dropped else ""))
        else:
            terms.append(f"+ {number}D{sides} [{shown}]" + (f" ({name})" if name else ""))
    terms += [f"{'−' if value < 0 else '+'} {abs(value)} ({name})" for name, value in roll.formula.modifiers]
    if len(terms) == 1 and terms[0].partition(" (")[0] == f"+ {roll.total}":
        return terms[0].removeprefix("+ ")
    return f"{' '.join(terms).removeprefix('+ ')} = {figure(roll.total)}"


def _side(roll: Roll, labelled: bool, told: Roll | None = None) -> str:
    name = roll.formula.name
    if not roll.faces or roll is told:
        return f"{name} {figure(roll.total)}".strip()
    return f"{name} {working(roll)}" if labelled and name else working(roll)


def _amount(event: Resolved, told: Roll | None) -> str:
    if event.damage is None:
        return ""
    roll, what = event.damage, event.plan.helps or "damage"
    if roll is told:
        return f" That is {event.dealt} {what}."
    total = working(roll) if roll.faces or len(roll.formula.modifiers) > 1 else roll.total
    halved = "" if event.dealt == roll.total else f", halved to {event.dealt}"
    return f" {what[:1].upper()}{what[1:]}: {total}{halved}."  # a word first, or "= 1. 3" would read as a decimal


def _headline(event: Resolved, names: Names) -> str:
    plan, success = event.plan, event.success
    actor, target = names(plan.actor), "" if plan.target is None else names(plan.target)
    if plan.kind == "trap":
        return f"The trap catches {target}" if success else f"{target} dodges the trap"
    if plan.kind == "check":
        plain = plan.target == plan.actor or target.lower() in plan.name.lower().split()
        deed = f"{actor}: {plan.name}" + (f" ({target})" if target and not plain else "")
        return deed if event.against is None else f"{deed} {'succeeds' if success else 'fails'}"
    if event.against is None:
        return f"{actor} hits {target}, undefended" if plan.kind == "attack" else plan.name
    if event.against.formula.name == "save":
        return f"{target or 'The beast'} {'fails to resist' if success else 'resists'} {plan.name}"
    if plan.damage is None:
        return f"{plan.name} {'works on' if success else 'fails on'} {target}"
    return f"{actor if plan.kind == 'attack' else plan.name} {'hits' if success else 'misses'} {target}"


def tell_contest(event: Resolved, names: Names, earlier: Resolved | None = None) -> str:
    """A roll that several targets share is worked out only for the first."""
    amount = _amount(event, earlier.damage if earlier else None)
    sums = [_side(event.roll, event.plan.kind == "spell", earlier.roll if earlier else None)] if event.roll else []
    sums += [_side(event.against, labelled=True)] if event.against else []
    headline = _headline(event, names)
    if not sums and amount.startswith(f" {headline}:"):  # or a potion would read "Healing. Healing: 2."
        return amount.lstrip()
    return f"{headline}{': ' if sums else '.'}{' against '.join(sums)}{'.' * bool(sums)}{amount}"
