"""Rolls in words, with every die."""

from collections.abc import Callable, Iterator

from game.content.traits import element_name
from game.core.dice import Formula, Handful, Roll, signed
from game.core.plans import Plan, Response
from game.engine.messages.events import Resolved
from game.views.phrases import fragment

Names = Callable[[int], str]


def figure(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def working(roll: Roll) -> str:
    """Such as "14 + 2 (level) = 16"."""
    terms = [*_dice_terms(roll), *(_term(value, name) for name, value in roll.formula.modifiers)]
    sum_in_words = " ".join(terms).removeprefix("+ ")
    if len(terms) == 1 and _lone_number(roll) == roll.total:
        return sum_in_words
    return f"{sum_in_words} = {figure(roll.total)}"


def response_name(response: Response) -> str:
    """Such as "resists fire"."""
    return fragment("responses", response.how, element=element_name(response.element))


def response_lines(plan: Plan) -> list[tuple[str, str]]:
    """For a card: each of the target's responses, with what it does to the damage."""
    return [(response_name(one), fragment("responses", f"{one.how}-means")) for one in plan.responses]


def edge_line(roll: Formula) -> str:
    """Such as "advantage: flanking". Reasons that cancel out are still named."""
    return fragment("edges", ("even", "advantage", "disadvantage")[roll.edge], why=roll.edge_reason)


def position_line(plan: Plan) -> str:
    """For where there is no room for the whole roll: what the place of each does to it. It may be empty."""
    if not (plan.roll and plan.position):
        return ""
    if plan.roll.edge_reason:
        return edge_line(plan.roll)
    names = {name for name, _ in plan.position}
    return ", ".join(f"{name} {signed(value)}" for name, value in plan.roll.modifiers if name in names)


def tell_contest(event: Resolved, names: Names, earlier: Resolved | None = None) -> str:
    """A roll that several targets share is worked out only for the first."""
    headline = _headline(event, names)
    own = _side(event.roll, event.plan.kind == "spell", earlier.roll if earlier else None) if event.roll else ""
    theirs = _side(event.against, labelled=True) if event.against else ""
    amount_was_told = earlier is not None and event.damage is earlier.damage
    amount = _amount(event, amount_was_told)
    if own and theirs:
        opening = fragment("contests", "opposed", headline=headline, own=own, theirs=theirs)
    elif own or theirs:
        opening = fragment("contests", "unopposed", headline=headline, roll=own or theirs)
    elif amount and not amount_was_told and headline == _amount_label(event):
        return amount  # or a potion would read "Healing. Healing: 2."
    else:
        opening = fragment("contests", "unrolled", headline=headline)
    return f"{opening} {amount}" if amount else opening


def _dice_terms(roll: Roll) -> Iterator[str]:
    for index, (handful, faces) in enumerate(zip(roll.formula.dice, roll.faces, strict=True)):
        shown = "+".join(map(str, faces))
        if index > 0 or not _is_one_d20(handful):
            dice = f"+ {handful.number}D{handful.sides} [{shown}]"
            yield f"{dice} ({handful.name})" if handful.name else dice
        elif roll.dropped:
            edge = "advantage" if roll.formula.edge > 0 else "disadvantage"
            yield "+ " + fragment("contests", edge, kept=shown, dropped=roll.dropped)
        else:
            yield f"+ {shown}"


def _is_one_d20(handful: Handful) -> bool:
    return handful.number == 1 and handful.sides == 20


def _term(value: int, name: str) -> str:
    sign = "−" if value < 0 else "+"
    return f"{sign} {abs(value)} ({name})"


def _lone_number(roll: Roll) -> int | None:
    """The value of a roll's only term, if that is written as a plain number and so needs no total after it."""
    formula = roll.formula
    if formula.dice:
        return roll.faces[0][0] if _is_one_d20(formula.dice[0]) else None
    return formula.bonus if formula.bonus >= 0 else None


def _side(roll: Roll, labelled: bool, told: Roll | None = None) -> str:
    name = roll.formula.name
    if not roll.faces or roll is told:
        return f"{name} {figure(roll.total)}".strip()
    return f"{name} {working(roll)}" if labelled and name else working(roll)


def _amount_label(event: Resolved) -> str:
    what = event.plan.helps or "damage"
    return what[:1].upper() + what[1:]


def _amount(event: Resolved, was_told: bool) -> str:
    roll = event.damage
    if roll is None:
        return ""
    why = ", ".join(map(response_name, event.plan.responses))
    if was_told:
        what = event.plan.helps or "damage"
        return fragment("amounts", "again-by-element" if why else "again", dealt=event.dealt, what=what, why=why)
    total = working(roll) if roll.faces or len(roll.formula.modifiers) > 1 else roll.total
    if why:
        key = "by-element" if event.success else "halved-by-element"
    else:
        key = "whole" if event.dealt == roll.total else "halved"
    what = _amount_label(event)
    return fragment("amounts", key, what=what, total=total, half=roll.total // 2, dealt=event.dealt, why=why)


def _headline(event: Resolved, names: Names) -> str:
    plan = event.plan
    target = "" if plan.target is None else names(plan.target)
    key = _check_key(event, target) if plan.kind == "check" else _blow_key(event)
    return fragment("headlines", key, subject=names(plan.actor), target=target, deed=plan.name)


def _check_key(event: Resolved, target: str) -> str:
    plan = event.plan
    would_repeat = target.lower() in plan.name.lower().split()  # as in "Disarm the trap (Trap)"
    key = "check-on" if target and plan.target != plan.actor and not would_repeat else "check"
    if event.against is None:
        return key
    return f"{key}-succeeds" if event.success else f"{key}-fails"


def _blow_key(event: Resolved) -> str:
    plan, success = event.plan, event.success
    if plan.kind == "trap":
        return "trap-catches" if success else "trap-dodged"
    if plan.kind == "stunt":
        return "stunt" if plan.target == plan.actor else "stunt-works" if success else "stunt-fails"
    if plan.kind == "crash":
        return "crash"
    if plan.kind == "ground":
        return "ground-catches" if success else "ground-dodged"
    if event.against is None:
        return "undefended" if plan.kind == "attack" else "unopposed"
    if plan.resisted and plan.target is None:
        return "beast-succumbs" if success else "beast-resists"
    if plan.resisted:
        return "succumbs" if success else "resists"
    if plan.damage is None:
        return "works" if success else "fails"
    if plan.kind == "attack":
        return "attack-hits" if success else "attack-misses"
    return "spell-hits" if success else "spell-misses"
