import pytest

from game.core.errors import unknown

GEAR = ("mail", "thorn-mail", "sword", "star-sword", "shortsword")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("chain-mail", "mail"), ("Rusty Sword", "sword"), ("thron-mail", "thorn-mail"), ("short sword", "shortsword")],
)
def test_the_advice_is_a_close_slip_or_else_a_word_of_what_was_typed(typed, meant):
    assert unknown("gear", typed, GEAR) == f'unknown gear "{typed}". Did you mean "{meant}"?'
