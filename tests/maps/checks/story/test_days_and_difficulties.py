"""The proof lets a party rest, and tries small parties and slow ones on every difficulty."""

import pytest
from support.adventures import adventure, draw_map
from support.stories import problems

from game.maps.routes.story import parties

HALL = "#########\n#A#B#C###\n#@..D..>#\n#########"
INN = {"class": "person", "service": "inn"}


def hall(folder, files=None, **legend):
    return adventure(folder, HALL, {mark: [] for mark in "ABCD"} | legend, files)


def door(after):
    return {"class": "door", "after": after}


def camp(supplies):
    return {"class": "camp", "supplies": supplies}


@pytest.mark.parametrize("beds", [{"A": camp(0)}, {"A": camp(3)}, {"A": camp(1), "B": camp(2)}, {"A": INN}])
def test_a_party_can_rest_until_a_door_opens(tmp_path, beds):
    assert problems(hall(tmp_path, D=door("days:3"), **beds)) == []


@pytest.mark.parametrize(
    ("beds", "why"),
    [({}, "no camp or inn"), ({"C": camp(0)}, "no camp or inn"), ({"A": camp(2)}, "supplies for only 2 days")],
)
def test_without_enough_nights_on_this_side_it_never_opens(tmp_path, beds, why):
    (error,) = problems(hall(tmp_path, D=door("days:3"), **beds))
    assert error.startswith("error") and "waits for 3 days to pass" in error and why in error


def test_a_party_can_rest_until_someone_is_ready_to_talk(tmp_path):
    files = {"dialogue/smith.toml": '[done]\nafter = "days:1"\ntext = "Here."\ndeed = "forged"\n[busy]\ntext = "No."'}
    smith = {"class": "person", "dialogue": "smith"}
    assert problems(hall(tmp_path, files, A=camp(1), B=smith, D=door("forged"))) == []


@pytest.mark.parametrize("has_a_way_back", [True, False])
def test_nights_on_another_map_count_only_once_the_party_has_been_to_this_one(tmp_path, has_a_way_back):
    hall(tmp_path, A=INN, **{">": {"class": "exit", "to": "cellar.tmx"}})
    stairs = {"class": "exit", "back": True} if has_a_way_back else []
    draw_map(tmp_path, "cellar.tmx", "########\n#S@.D.>#\n########", {"S": stairs, "D": door("days:1")})
    assert (problems(tmp_path) == []) == has_a_way_back


def test_an_exit_that_closes_is_said_to_be_missed_by_a_slow_party(tmp_path):
    (error,) = problems(hall(tmp_path, A=camp(1), **{">": {"class": "exit", "until": "days:1"}}))
    assert error.startswith("error") and "lasts only 1 day" in error and "can't be won by a slow party" in error


@pytest.mark.parametrize("is_long", [False, True])
def test_one_hero_must_be_able_to_win_on_hard(tmp_path, monkeypatch, is_long):
    if is_long:
        monkeypatch.setattr(parties, "MOST_CROSSED", 0)
    guard = {"kind": "goblin", "party": 2, "deed": "open"}
    lever = {"class": "lever", "deed": "open", "until": "difficulty:hard"}
    (error,) = problems(hall(tmp_path, A=guard, B=lever, D=door("open")))
    assert error.startswith("error") and "can't be won on Hard by a party of 1" in error


def test_a_slow_party_must_be_able_to_win_on_hard(tmp_path):
    early = {"class": "exit", "until": "days:2"}
    (error,) = problems(hall(tmp_path, A=early, **{">": {"class": "exit", "until": "difficulty:hard"}}))
    assert "can't be won on Hard by a slow party" in error
