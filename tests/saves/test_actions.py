import json
from dataclasses import fields

import pytest

from game import Attack, Cast, Move
from game.content.catalog import shipped_catalog
from game.content.rulesets import load_ruleset, ruleset_ids
from game.saves.codec.actions import ACTIONS, SHARED_KEYS, read_action, write_action
from game.session.replays.steps import DICE, UNDO

KINDS = {kind.__name__: kind for rules in ruleset_ids() for kind in load_ruleset(rules, shipped_catalog()).handlers}


def test_every_action_has_a_word_and_each_of_its_fields_a_key():
    """A new action or field needs its entry in ACTIONS."""
    spelt = {name: {*keys, *SHARED_KEYS} for name, keys in ACTIONS.values()}
    assert spelt == {name: {field.name for field in fields(kind)} for name, kind in KINDS.items()}
    assert not {DICE, UNDO} & ACTIONS.keys()
    assert not {"do", "check"} & set().union(*spelt.values())


@pytest.mark.parametrize(
    ("action", "text"),
    [
        (Move((3, 4), ((2, 3),), last=True), '{"do": "move", "square": [3, 4], "via": [[2, 3]], "last": true}'),
        (Attack(7, by=2).dialled(fury=1), '{"do": "attack", "target": 7, "by": 2, "dials": [["fury", 1]]}'),
        (Cast("fireball", square=(0, 0)), '{"do": "cast", "spell": "fireball", "square": [0, 0]}'),
    ],
)
def test_an_action_is_spelt_in_plain_words(action, text):
    assert json.dumps(write_action(action)) == text
    assert read_action(json.loads(text), KINDS) == action
