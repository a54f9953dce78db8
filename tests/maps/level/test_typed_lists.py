import pytest
from support.shipped import linked, load_level
from support.tiled import thing, things, write_map


@pytest.mark.parametrize("form", ["{},{}", "{}; {}", "{}\n{}", " {} , {}, "])
def test_every_list_may_be_typed_the_same_ways(form, tmp_path):
    orc = {"weight": 200, "traits": form.format("Pack", "venom") + ",pack", "drops": form.format("sword", "gold:3")}
    lever = thing("lever", 1, 2, id=3, target=form.format(1, "orc"))
    path = write_map(
        tmp_path, things(thing("light", 2, 1, id=1), thing("monster", 4, 1, id=2, name="Orc", **orc), lever)
    )
    found = {placed.id: placed for placed in load_level(path).objects}
    assert (found[2].monster.traits, found[2].monster.drops) == (("pack", "venom"), ("sword", "gold:3"))
    assert found[3].works == (1, 2)


@pytest.mark.parametrize("key", ["deed", "after"])
@pytest.mark.parametrize(("typed", "warnings"), [("Old King", 0), ("old kign", 1)])
def test_a_quest_that_waits_for_a_misspelt_deed_is_warned_of(key, typed, warnings, tmp_path):
    start = thing("start", 1, 1, id=1)
    write_map(tmp_path, things(start, thing("goal", 3, 1, id=2, deed="old-king")), file="below.tmx")
    quest = thing("quest", 0, 0, id=3, target=2, **{"deed": "old-king", key: typed})
    path = write_map(
        tmp_path, things(start, thing("person", 1, 2, id=2), quest, thing("exit", 4, 1, id=4, to="below.tmx"))
    )
    problems = linked([path]).chain(path)[0].problems
    assert sum('Did you mean "old-king"' in problem.message for problem in problems) == warnings
