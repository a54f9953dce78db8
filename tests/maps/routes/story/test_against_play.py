"""The proof is compared with a search of real play. For more stories, set STARVAULT_STORIES to their number."""

import os
from pathlib import Path

import pytest
from support.adventures import HERO
from support.random_stories import endings_in_play, random_story
from support.stories import linked

MORE = int(os.environ.get("STARVAULT_STORIES", "0"))


@pytest.mark.parametrize("seed", range(MORE) or (6, 10))
def test_the_endings_that_are_proved_are_those_that_play_reaches(tmp_path, seed):
    rules = ("d20", "3d6")[seed % 2]
    folder = random_story(tmp_path, seed, rules)
    reached = endings_in_play(folder, rules, most_states=400)
    if reached is None:
        pytest.skip("it has too many states to play through")
    (review,) = linked(folder, {rules: HERO[rules]}).reviews.values()
    assert {(Path(one.source).name, one.exit.square) for one in review.endings if one.rules} == reached
    messages = [problem.message for problems in review.findings.problems.values() for problem in problems]
    assert any("can't be won" in message for message in messages) == (not reached)
