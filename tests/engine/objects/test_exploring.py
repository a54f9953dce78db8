import pytest
from support.rooms import Statues, Table, caster, fighter, monster, thief, thing

from game import Attack, EndTurn, FightBegan, FightEnded, GameError, Hold, Interact, Lead, Move, Told, Unlock

PARTY = [fighter(), fighter(name="Isolde"), thief(), caster()]


def test_the_party_follows_its_leader_through_a_doorway_and_back():
    table = Table("############\n#43#.......#\n#21+.......#\n############", PARTY)
    table.do(Move((3, 2)), Move((10, 2)))
    assert [table[number].square[0] for number in (1, 2, 3, 4)] == [10, 9, 8, 7]
    table.do(Move((1, 1)))
    assert table[1].square == (1, 1)
    assert len({table[number].square for number in (1, 2, 3, 4)}) == 4
    assert all(table[number].square[0] <= 4 for number in (2, 3, 4))


def test_the_others_wait_while_a_new_leader_scouts():
    table = Table("########\n#12....#\n########", PARTY[:2])
    table.do(Lead(by=table[2].id), Hold(), Move((6, 1)))
    assert (table[1].square, table[2].square) == ((1, 1), (6, 1))


def test_allies_swap_places():
    table = Table("####\n#12#\n####", PARTY[:2])
    table.do(Move((2, 1)))
    assert (table[1].square, table[2].square) == ((2, 1), (1, 1))


def test_a_shut_door_hides_the_room_and_what_was_seen_is_remembered():
    table = Table("#######\n#1+...#\n#######", [fighter()])
    door = table["+"].id
    assert (4, 1) not in table.game.view().known
    table.do(Interact(door), Interact(door))
    view = table.game.view()
    assert (4, 1) in view.known
    assert (4, 1) not in view.visible


def test_a_keyed_door_opens_only_for_its_key():
    legend = {"k": thing("key", key="bronze"), "D": thing("door", locked=True, key="bronze")}
    table = Table("#########\n#k...1D>#\n#########", [thief(20)], **legend)
    for action in (Move((6, 1)), Interact(table["D"].id), Unlock(table["D"].id)):
        with pytest.raises(GameError, match="locked"):
            table.do(action)
    table.do(Move((2, 1)), Move((6, 1)), Move((7, 1)))
    assert table.game.outcome == "won"


def test_a_chest_is_shared_out_once():
    table = Table("#####\n#21c#\n#####", PARTY[:2], c=thing("chest", gold=7, items=("dagger", "key:iron")))
    table.do(Interact(table["c"].id))
    assert (table[1].pack.coins, table[2].pack.coins) == (4, 3)
    assert [item.gear for item in table[1].pack.items] == ["sword", "dagger"]
    assert table.game.view().keys == ("iron key",)
    with pytest.raises(GameError):
        table.do(Interact(table["c"].id))


def test_a_lever_raises_a_gate_that_nothing_else_moves():
    legend = {"l": thing("lever", target="G"), "G": thing("door", locked=True)}
    table = Table("######\n#l1G.#\n######", [thief(20)], **legend)
    with pytest.raises(GameError, match="elsewhere"):
        table.do(Unlock(table["G"].id))
    table.do(Interact(table["l"].id), Move((4, 1)))
    assert table[1].square == (4, 1)


def test_in_the_dark_a_human_sees_only_what_is_lit():
    table = Table("#############\n#1.........L#\n#############", [fighter()], light="dark", L=thing("light", radius=2))
    assert {x for x, y in table.game.view().visible if y == 1} == {0, 1, 2, 9, 10, 11, 12}


def test_a_torch_lights_five_squares():
    table = Table("############\n#1.........#\n############", [fighter(gear=["torch"])], light="dark")
    assert max(x for x, _ in table.game.view().visible) == 6


def test_a_sign_is_read_aloud():
    table = Table("####\n#1s#\n####", [fighter()], s=thing("sign", text="Mind the [step] {now}"))
    table.do(Interact(table["s"].id))
    assert table.all(Told)[0].text == "Mind the [step] {now}"
    assert table.log() == ["Sign: Mind the [step] {now}"]


def test_exploring_flows_into_a_fight_and_back():
    table = Table("########\n#1.+.r>#\n########", [fighter()], r=monster(weight=20, ac=10), brain=Statues())
    table.do(Move((2, 1)))
    table.rolls(20, 1).do(Move((3, 1)))
    assert table.all(FightBegan)
    assert table[1].square == (2, 1), "the walk stops as the door opens"
    table.rolls(15, 8).do(Move((4, 1)), Attack(table["r"].id), EndTurn())
    assert table.all(FightEnded)
    table.do(Move((6, 1)))
    assert table.game.outcome == "won"


def test_with_no_exit_defeating_every_monster_wins():
    table = Table("####\n#1r#\n####", [fighter()], r=monster(weight=20), dice=[20, 1], brain=Statues())
    table.rolls(15, 8).do(Attack(table["r"].id, last=True))
    assert table.game.outcome == "won"


def test_monsters_disengage_after_ten_rounds_without_harm():
    table = Table("#######\n#1._o>#\n#######", [fighter()], o=monster(weight=200), dice=[20, 1], brain=Statues())
    for _ in range(9):
        table.do(EndTurn())
    assert table.game.view().round == 10
    table.do(EndTurn())
    assert table.all(FightEnded)
    table.do(EndTurn())
    assert not table.all(FightBegan)


def test_a_latecomer_joins_the_order():
    legend = {"a": monster(weight=200), "b": monster(weight=200)}
    table = Table("#######\n#a1+.b#\n#######", [fighter()], dice=[20, 1], brain=Statues(), **legend)
    assert len(table.game.view().order) == 2
    table.do(Interact(table["+"].id))
    assert table.game.view().order == (table[1].id, table["a"].id, table["b"].id)


@pytest.mark.parametrize(("size", "expected"), [(1, 1), (2, 1), (3, 2)])
def test_some_monsters_are_kept_for_larger_parties(size, expected):
    legend = {"a": monster(weight=20), "b": monster(weight=20, party=3)}
    table = Table("#########\n#123+.ab#\n#########", PARTY[:size], **legend)
    assert len(table.world.creatures) == size + expected


@pytest.mark.parametrize(("size", "hp"), [(1, 20), (2, 30), (3, 40)])
def test_a_boss_that_scales_is_lighter_against_one_or_two(size, hp):
    table = Table("########\n#123+.b#\n########", PARTY[:size], b=monster(weight=800, scales=True))
    assert table["b"].sheet.max_hp == hp
