"""Behaviours as data."""

import pytest

from game.content.behaviours import behaviour_of, read_behaviours
from game.content.monsters import build_monster
from game.core.errors import InputError
from game.defs.behaviours import usual_behaviour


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
    assert usual_behaviour(build_monster(build)) == expected


def test_like_usual_adds_to_the_default():
    rat, ogre = (behaviour_of(build_monster({"weight": weight, "behaviour": "patrol"})) for weight in (15, 700))
    assert rat.alarm and ogre.alarm
    assert rat.surrounds and not ogre.surrounds and ogre.holds_doorway


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ({"keep": 3}, 'Did you mean "keeps"'),
        ({"breaks": {"loses": 0.5}}, 'Did you mean "losses"'),
        ({"steals": 2}, "steals is 2"),
        ({"picks": "tallest"}, "nearest"),
        ({"like": "imp"}, 'unknown earlier behaviour "imp"'),
        ({"phase": {"below": 0.5, "becomes": "imps"}}, 'Did you mean "imp"'),
    ],
)
def test_faults_name_the_place_and_the_mend(table, complaint):
    with pytest.raises(InputError, match=rf"behaviours.toml: \[imp\].*{complaint}"):
        read_behaviours({"imp": table})
