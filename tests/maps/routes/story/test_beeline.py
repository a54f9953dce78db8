"""A long story is first tried by its straightest way. That may miss a way to win, and never makes one up."""

import pytest
from support.adventures import adventure
from support.long_story import long_story
from support.shipped import load_level
from support.stories import linked

from game.content.adventures.finding import catalog_around
from game.content.rulesets import load_ruleset
from game.maps.routes.story import search
from game.maps.routes.story.aims import Beeline
from game.maps.routes.story.campaign import Campaign, Story
from game.maps.routes.story.steps import Work
from game.maps.routes.story.terms import Party

HALL = "##########\n#A#B#C####\n#@...D.E>#\n##########"


def lever(deed, **more):
    return {"class": "lever", "name": deed, "deed": deed, **more}


def door(after):
    return {"class": "door", "after": after}


def way_out(until):
    return {">": {"class": "exit", "until": until}}


@pytest.fixture
def hall(tmp_path):
    def hall(**legend):
        path = adventure(tmp_path, HALL, {mark: [] for mark in "ABCDE"} | legend) / "village.tmx"
        level, catalog, work = load_level(path), catalog_around(path), Work(1_000_000)
        story = Story(Campaign({level.source: level}, catalog, work), Party(load_ruleset("d20", catalog)), work)
        return level, search.Search(story.outline, work)

    return hall


def wins_straight(finder):
    return finder.finds_straight(finder.start, finder.to_win.goal)


def test_it_takes_what_the_ending_needs_and_passes_the_rest(hall):
    level, finder = hall(A=lever("gossip"), B=lever("first"), D=door("first"), C=lever("second"), E=door("second"))
    aim = Beeline(finder.effects, finder.to_win.goal, finder.work, finder.hope(finder.start).steps)
    levers = {one.id: one.name for one in level.objects if one.fixture == "lever"}
    assert {levers[step.origin.id] for step in aim.useful if step.origin.id in levers} == {"first", "second"}
    assert wins_straight(finder)


def test_it_finds_no_way_where_a_deed_is_behind_its_own_door(hall):
    _, finder = hall(D=door("second"), E={"class": "goal", "deed": "second"})
    assert not wins_straight(finder)


def test_it_finds_no_way_where_opening_the_door_shuts_the_way_out(hall):
    _, finder = hall(A=lever("first"), D=door("first"), **way_out("first"))
    assert not wins_straight(finder)


def test_where_the_soonest_way_is_a_trap_the_full_search_still_wins(hall, monkeypatch):
    monkeypatch.setattr(search, "_LONG", 0)
    doom = lever("open, doom")
    _, finder = hall(A=doom, B=lever("ready"), C=lever("open", after="ready"), D=door("open"), **way_out("doom"))
    assert not wins_straight(finder)
    assert finder.can_win(finder.start)


def test_every_ending_of_a_story_with_choices_is_still_proved(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "_LONG", 0)
    maps = linked(long_story(tmp_path, maps=3))
    assert [ending.rules for ending in maps.reviews[maps.opening].endings] == [["d20", "3d6"]] * 3
