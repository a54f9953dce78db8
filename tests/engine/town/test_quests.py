from dataclasses import replace

import pytest
from support.rooms import Statues, Table, draw, fighter, monster, thing
from support.shipped import load_ruleset

from game import Game, GameError, Interact, Move, TakeShortcut, Told
from game.engine.combat.damage import fall

LANE = """
    ########
    #p1c.g>#
    #qrs...#
    ########
    #m######
    ########"""


def lane():
    return Table(
        LANE,
        [fighter()],
        brain=Statues(),
        p=thing("person", name="Odo", text="Hello.|Still here?"),
        q=thing("quest", name="The box", target="p", deed="box", text="Open it.", thanks="Good.", xp=4, gold=7),
        r=thing("quest", name="The hill", target="p", deed="hill", after="box", text="Climb it."),
        s=thing("quest", name="The rat", target="p", deed="rat", after="hill", xp=2),
        c=thing("chest", deed="box"),
        g=thing("goal", deed="hill"),
        m=monster(weight=1, behaviour="sleeper", deed="rat"),
    )


def talk(table):
    table.do(Interact(table["p"].id))
    return [told.text for told in table.all(Told)]


def states(table):
    return {quest.title: quest.state for quest in table.game.view().quests}


def test_a_quest_is_taken_done_and_paid_for_once():
    table = lane()
    assert talk(table) == ["Hello.", "Open it."]
    assert (talk(table), states(table)) == (["Still here?"], {"The box": "open"})
    table.do(Interact(table["c"].id))
    assert (states(table), table[1].sheet.xp) == ({"The box": "ready"}, 0)
    assert talk(table) == ["Good.", "Climb it."]
    assert talk(table) == ["Hello."]
    assert (table[1].sheet.xp, table[1].pack.coins) == (4, 7)
    assert states(table) == {"The box": "done", "The hill": "open"}


def test_goals_and_monsters_do_deeds_too_even_before_they_are_asked_for():
    table = lane()
    with table.world as world:
        fall(world, table["m"], dead=True)
    table.do(Move(table.squares["g"]), Move(table.squares["1"]))
    talk(table)
    assert states(table) == {"The box": "open", "The rat": "done"}


def two_levels():
    top = draw("######\n#s1.>#\n######", s=thing("shortcut"), **{">": thing("exit", to="below")})
    below = draw("########\n#1...cs#\n#......#\n########", s=thing("shortcut"), c=thing("chest", gold=3))
    levels = {"top": replace(top, source="top", title="Top"), "below": replace(below, source="below", title="Below")}
    party = [load_ruleset("d20").making.hero_entry.read(fighter())]
    return Game.start("top", seed=1, party=party, atlas=levels.__getitem__)


def test_a_shortcut_leads_only_where_the_party_has_been_and_levels_remember():
    game = two_levels()
    with pytest.raises(GameError, match="where the party has been"):
        game.perform(TakeShortcut("1"))
    game.perform(Move((4, 1)))
    with pytest.raises(GameError, match="must be at a shortcut"):
        game.perform(TakeShortcut("0"))
    game.perform(Move((5, 2)))
    game.perform(Interact(next(one.id for one in game.view().things if one.fixture == "chest")))
    game.perform(TakeShortcut("0"))
    assert (game.view().title, game.view().heroes[0].square) == ("Top", (2, 1))
    game.perform(TakeShortcut("1"))
    assert [one.changed for one in game.view().things if one.fixture == "chest"] == [True]


def test_a_quest_that_is_reworded_is_still_the_same_quest():
    table = lane()
    talk(table)
    table.world.party.quests[0] = replace(table.world.party.quests[0], title="La boîte", text="Ouvre-la.")
    assert talk(table) == ["Still here?"]
    table.do(Interact(table["c"].id))
    assert talk(table) == ["Good.", "Climb it."]


def test_namesakes_with_quests_of_one_title_keep_them_apart():
    odo, errand = thing("person", name="Odo"), thing("quest", name="Errand", deed="box")
    drawing = "#####\n#p1o#\n#q.r#\n#####"
    table = Table(drawing, [fighter()], p=odo, o=odo, q=errand | {"target": "p"}, r=errand | {"target": "o"})
    table.do(Interact(table["p"].id), Interact(table["o"].id))
    view = table.game.view()
    held = [one.quests for one in view.things if one.fixture == "person"]
    assert held == [(quest.id,) for quest in view.quests]
    assert held[0] != held[1]
