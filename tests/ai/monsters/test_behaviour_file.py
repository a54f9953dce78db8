"""Behaviours as data."""

import pytest
from support.shipped import CATALOG, build_monster


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        ({"weight": 60}, "swarm"),
        ({"weight": 61}, "soldier"),
        ({"weight": 599}, "soldier"),
        ({"weight": 600}, "brute"),
        ({"weight": 30, "reach": 6}, "archer"),
        ({"weight": 900, "caster_level": 1}, "caster"),
        ({"weight": 900, "caster_level": 1, "boss_dice": 1}, "boss"),
    ],
)
def test_the_default_follows_from_the_build(build, expected):
    assert CATALOG.behaviour_of(build_monster(build)) == CATALOG.behaviour_of(build_monster(build), expected)


def test_like_usual_adds_to_the_default():
    rat, ogre = (CATALOG.behaviour_of(build_monster({"weight": weight, "behaviour": "patrol"})) for weight in (15, 700))
    assert rat.alarm and ogre.alarm
    assert rat.surrounds and not ogre.surrounds and ogre.holds_doorway
