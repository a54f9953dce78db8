from support.rooms import Statues, Table, fighter, monster, thief, thing

from game import Attack, Interact, Move, Unlock


def test_a_click_on_a_foe_walks_up_and_attacks_with_the_odds_from_there():
    table = Table("#######\n#1...o#\n#######", [fighter()], o=monster(weight=200, ac=12), dice=[20, 1], brain=Statues())
    walk, blow = table.game.obvious((5, 1))
    assert (walk.square, blow) == ((4, 1), Attack(table["o"].id))
    preview = table.game.preview(blow, after=walk)
    assert (preview.cost, preview.forecasts[0].odds.hit) == (3, 0.5)
    assert table[1].square == (1, 1)


def test_a_click_on_a_far_foe_walks_as_far_as_the_turn_allows():
    table = Table(
        "###########\n#1.......o#\n###########", [fighter()], o=monster(weight=200), dice=[20, 1], brain=Statues()
    )
    (walk,) = table.game.obvious((9, 1))
    assert walk.square == (7, 1)


def test_a_click_on_a_chest_opens_it_and_on_a_lock_calls_the_thief():
    legend = {"c": thing("chest"), "L": thing("chest", locked=True, dc=15)}
    table = Table("#######\n#L21.c#\n#######", [fighter(), thief()], **legend)
    assert table.game.obvious((5, 1)) == (Move((4, 1)), Interact(table["c"].id))
    assert table.game.obvious((1, 1))[-1] == Unlock(table["L"].id, by=table[2].id)


def test_a_mimic_and_a_secret_door_pass_for_a_chest_and_a_wall():
    legend = {"m": monster(kind="mimic"), "S": thing("door", secret=True)}
    view = Table("##########\n#m...1...S\n##########", [fighter()], **legend).game.view()
    assert {(found.fixture, found.square) for found in view.things} >= {("chest", (1, 1)), ("wall", (9, 1))}
    assert len(view.creatures) == 1
    assert view.rows[1][9] == "#"
