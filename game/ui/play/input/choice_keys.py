"""Tells when two choices are the same button, though their targets, blanks or items may differ."""

from game.engine.messages.descriptions import Choice

ChoiceKey = tuple[object, ...]


def choice_key(choice: Choice) -> ChoiceKey:
    if choice.spell or choice.gear:
        return choice.group, choice.spell, choice.gear, choice.aim
    return choice.group, type(choice.action)
