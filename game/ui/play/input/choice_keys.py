"""Tells when two choices are the same button, though their targets, blanks or items may differ."""

from game.engine.actions.stunts import Stunt
from game.engine.actions.talents import UseTalent
from game.engine.messages.descriptions import Choice

ChoiceKey = tuple[object, ...]


def choice_key(choice: Choice) -> ChoiceKey:
    if isinstance(choice.action, UseTalent):
        return choice.group, choice.action.talent
    if choice.spell or choice.gear:
        return choice.group, choice.spell, choice.gear, choice.aim
    if isinstance(choice.action, Stunt):
        return choice.group, choice.action.name, choice.action.target
    return choice.group, type(choice.action)
