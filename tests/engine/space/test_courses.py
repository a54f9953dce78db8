"""What a shove ends in, and that the preview tells it beforehand."""

import random

import pytest

from game import Cast, EndTurn, Hurt, Interact, Move, Resolved, Stunt
from tests.support.rooms import Table, caster, fighter, monster, thing
from tests.support.stunts import BOTH, FIRST, WINNING, Brawl, either_rules

GOBLIN = monster(name="Goblin", weight=100)
STURDY = monster(name="Orc", weight=200)
IN_THE_WAY = {"n": STURDY, "b": thing("boulder"), "p": thing("barrel", holds="powder")}
IN_THE_WAY |= {"i": {"terrain": "ice"}, "l": {"terrain": "lava"}, "w": {"terrain": "web"}}


def lane(row, rules, hero=None, **legend):
    """The row is fought in. Wren waits below it, by the exit."""
    below = "" if "2" in row else "2"
    drawing = "\n".join(f"#{line}#" for line in ("#" * len(row), row, f"{below}>".ljust(len(row), "."), "#" * len(row)))
    return Brawl(drawing, rules, hero, **{"m": STURDY, **legend})


def foreseen(brawl, key="m"):
    (shove,) = brawl.game.preview(brawl.stunt("shove", key)).shoves
    return shove


@either_rules
def test_a_wall_hurts_it_and_leaves_it_prone(rules):
    brawl = lane("1m.", rules)
    preview = brawl.game.preview(brawl.stunt("shove"))
    assert preview.shoves[0].words == "Orc goes 1 square and hits the wall. That leaves Orc prone."
    assert preview.forecasts[1].odds.mean_damage == {"d20": 2.5, "3d6": 1}[rules]
    brawl.wins(brawl.stunt("shove"), 1)
    assert brawl.harm_to("m") == 1 and "prone" in brawl["m"].statuses and brawl["m"].square == (3, 1)


def test_a_crash_is_a_d4_for_every_two_fighter_levels():
    brawl = lane("1m", "d20", fighter(9), m=monster(weight=1000))
    assert brawl.wins(brawl.stunt("shove"), 2, 3, 4, 1, 2).harm_to("m") == 12


@either_rules
def test_two_creatures_are_both_hurt_the_second_by_half_and_neither_falls(rules):
    brawl = lane("1m.n", rules, n=monster(weight=200))
    preview = brawl.game.preview(brawl.stunt("shove"))
    assert foreseen(brawl).ends_in == "creature"
    assert [one.odds.mean_damage for one in preview.forecasts[1:]] == {"d20": [2.5, 1.5], "3d6": [1, 1]}[rules]
    brawl.wins(brawl.stunt("shove"), 1, 1)
    assert (brawl.harm_to("m"), brawl.harm_to("n")) == (1, 1)
    assert not brawl["m"].statuses and not brawl["n"].statuses


@either_rules
def test_the_card_asks_before_a_friend_is_hurt(rules):
    brawl = lane("1m2.>", rules)
    assert brawl.game.preview(brawl.stunt("shove")).confirm == "That will catch Wren."


@either_rules
def test_a_pit_takes_it_at_once_but_not_its_key_or_the_reward(rules):
    brawl = lane("1m.O", rules, m=STURDY | {"drops": ["key:iron", "gold:5"]})
    assert (foreseen(brawl).ends_in, foreseen(brawl).path) == ("pit", ((3, 1), (4, 1)))
    brawl.wins(brawl.stunt("shove"))
    assert not brawl["m"].present and brawl.game.view().tally["Monsters defeated"] == 1
    while brawl.game.view().round:
        brawl.do(EndTurn())
    brawl.do(Move((2, 1)))
    assert brawl.world.party.keys and brawl.game.view().gold > 0


@pytest.mark.parametrize("boss", [{"weight": 3000}, {"weight": 300, "deed": "boss-slain"}])
def test_a_great_foe_sprawls_at_the_brink(boss):
    brawl = lane("1mO", "d20", fighter(10), m=boss)
    assert foreseen(brawl).ends_in == "brink"
    assert brawl.wins(brawl.stunt("shove"))["m"].square == (2, 1) and "prone" in brawl["m"].statuses


@either_rules
def test_a_flier_hovers(rules):
    brawl = lane("1mOOO.", rules, m=monster(kind="bat"))
    assert brawl.wins(brawl.stunt("shove"))["m"].up and brawl["m"].square == (5, 1)


def shoved_by_the_orc(row, rules):
    brawl = lane(row, rules)
    brawl.brain.orders[brawl["m"].id] = [Stunt("shove", brawl[1].id)]
    brawl.next_hero().game.script_dice(*{"d20": [20], "3d6": [6, 6, 6, 1, 1, 1]}[rules])
    return brawl.next_round()


@either_rules
def test_a_hero_who_goes_over_is_down_on_the_edge(rules):
    brann = shoved_by_the_orc("m1.O", rules).game.creature("Brann")
    assert (brann.down, brann.dead, brann.square) == (True, False, (3, 1))


@either_rules
def test_nobody_is_shoved_out_of_the_level(rules):
    brawl = shoved_by_the_orc("m1.>.", rules)
    assert brawl[1].square == (4, 1) and not brawl.game.outcome
    brawl = lane("1m.>.", rules)
    assert brawl.wins(brawl.stunt("shove"))["m"].up and brawl["m"].square == (4, 1)


@either_rules
def test_it_falls_off_a_ledge_but_cant_be_shoved_up_one(rules):
    brawl = lane("1m...", rules, m=[{"terrain": "ledge"}, STURDY])
    assert foreseen(brawl).ends_in == "ledge"
    assert brawl.wins(brawl.stunt("shove"), 2).harm_to("m") == 2 and brawl["m"].square == (3, 1)
    brawl = lane("1m^^", rules)
    assert (foreseen(brawl).ends_in, foreseen(brawl).path) == ("wall", ())


@either_rules
def test_it_slides_on_over_ice(rules):
    brawl = lane("1miii..", rules, m=monster(weight=400), i={"terrain": "ice"})
    assert foreseen(brawl).path[-1] == brawl.wins(brawl.stunt("shove"))["m"].square == (6, 1)


@either_rules
def test_it_stops_in_lava_and_burns_unless_it_is_immune(rules):
    brawl = lane("1ml...", rules, l={"terrain": "lava"})
    assert (foreseen(brawl).ends_in, foreseen(brawl).words) == ("lava", "Orc goes 1 square into the lava.")
    assert brawl.wins(brawl.stunt("shove"), 1, 2, 3).harm_to("m") == 6  # 3D6, or 2 a die under 3d6
    assert foreseen(lane("1ml...", rules, m=STURDY | {"immune": ["fire"]}, l={"terrain": "lava"})).ends_in == ""


@either_rules
def test_what_burns_up_in_lava_leaves_its_key_on_firm_ground(rules):
    brawl = lane("1mll", rules, m=monster(weight=20, drops=["key:iron"]), l={"terrain": "lava"})
    brawl.wins(brawl.stunt("shove"), 6, 6, 6)
    while brawl.game.view().round:
        brawl.do(EndTurn())
    (key,) = [one for one in brawl.game.view().things if one.fixture == "key"]
    assert key.square not in ((3, 1), (4, 1))


@either_rules
def test_a_powder_barrel_blows_up_where_it_crashes(rules):
    brawl = lane("1b..m..", rules, b=thing("barrel", holds="powder"))
    before, preview = brawl.game.digest(), brawl.game.preview(brawl.stunt("shove", "b"))
    assert "Powder barrel blows up." in preview.shoves[0].words and brawl.game.digest() == before
    assert (6, 1) in preview.area and brawl[1].square not in preview.area
    assert "Powder barrel blows up!" in " ".join(brawl.wins(brawl.stunt("shove", "b")).log())
    assert brawl.harm_to("m") and not brawl.harm_to(1)


@either_rules
def test_a_foe_that_is_shoved_into_a_barrel_bursts_it(rules):
    brawl = lane("1m.b.", rules, b=thing("barrel", holds="oil"))
    assert foreseen(brawl).ends_in == "barrel"
    assert brawl.wins(brawl.stunt("shove")).game.view().surfaces[brawl["m"].square] == "oil"


@either_rules
def test_a_trap_that_nobody_has_found_is_not_foretold(rules):
    brawl = lane("1m..t.", rules, m=GOBLIN, t=thing("trap", dc=40))
    assert foreseen(brawl).ends_in == ""
    assert "Goblin springs a trap!" in brawl.wins(brawl.stunt("shove")).log()


@either_rules
def test_a_boulder_crushes_a_foe_or_is_lost_down_a_pit(rules):
    brawl = lane("1bm", rules, b=thing("boulder"))
    assert brawl.wins(brawl.stunt("shove", "b"), 2).harm_to("m") == 2
    brawl = lane("1bO.m", rules, b=thing("boulder"))
    assert "Boulder drops into the pit." in brawl.wins(brawl.stunt("shove", "b")).log()
    assert "boulder" not in [one.fixture for one in brawl.game.view().things]


def test_telekinesis_pulls_a_foe_into_the_pit_between():
    brawl = lane("1.Om", "d20", caster(2))
    pull = Cast("telekinesis", brawl["m"].id, option="pull")
    assert brawl.game.preview(pull).shoves[0].ends_in == "pit"
    assert not brawl.wins(pull, 1)["m"].present


@either_rules
def test_the_preview_is_what_happens(rules):
    draw = random.Random(16)
    for _ in range(25):
        row = "1m" + "".join(draw.choices("...O^#nbiilwp", k=4))
        others = {mark: entry for mark, entry in IN_THE_WAY.items() if mark in row}
        brawl = lane(row, rules, m=monster(weight=draw.choice([100, 200, 400])), **others)
        preview = brawl.game.preview(brawl.stunt("shove"))
        (shove,) = preview.shoves
        brawl.wins(brawl.stunt("shove"))
        rolled = [one.plan for one in brawl.all(Resolved)]
        assert rolled == [one.plan for one in preview.forecasts], row
        if shove.ends_in == "pit":
            assert not brawl["m"].present, row
        elif brawl["m"].up:
            assert brawl["m"].square == ((2, 1), *shove.path)[-1], row


class TestDoors:
    DOORWAY = """
        ########
        #2.#...#
        #>1+m..#
        #..#...#
        ########"""

    def shut_in_its_face(self, rules, kind):
        """It has been seen through the open door, which Brann then shuts."""
        brawl = Table(self.DOORWAY, [BOTH[rules]] * 2, rules, m=kind)
        brawl.rolls(*FIRST[rules]).do(Interact(brawl["+"].id))
        brawl.do(Interact(brawl["+"].id), EndTurn(), EndTurn())
        return brawl

    @either_rules
    def test_opening_one_takes_a_monsters_action(self, rules):
        brawl = self.shut_in_its_face(rules, STURDY)
        assert "Orc opens: Door." in brawl.log() and not brawl.all(Resolved)

    @either_rules
    def test_an_animal_cant_open_one(self, rules):
        assert self.shut_in_its_face(rules, monster(kind="wolf")).world.board.shut == {(3, 2)}

    def in_the_doorway(self, rules, drawing=DOORWAY, **legend):
        brawl = Table(drawing, [BOTH[rules]] * 2, rules, m=STURDY, **legend)
        brawl.rolls(*FIRST[rules]).do(Interact(brawl["+"].id))
        assert Stunt("slam") not in [choice.action for choice in brawl.game.choices()]
        with brawl.world as world:
            world.board.move(world, brawl["m"], (3, 2), "walk")
        return brawl

    @either_rules
    def test_one_in_the_doorway_is_hurt_and_knocked_back(self, rules):
        brawl = self.in_the_doorway(rules)
        slam = Stunt("slam", brawl["m"].id)
        assert slam in brawl.game.legal_actions() and brawl.game.preview(slam).shoves[0].path == ((4, 2),)
        brawl.rolls(*{"d20": [20, 2], "3d6": WINNING["3d6"]}[rules]).do(slam)
        assert [one.amount for one in brawl.all(Hurt)] == [2]
        assert brawl["m"].square == (4, 2) and brawl.world.board.shut == {(3, 2)}
