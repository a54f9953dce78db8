import pytest
from support.rooms import Statues, Table, fighter, monster, thing

from game import Game, Interact, Move
from game.core.dice import Formula, Handful, Modifier, Roll
from game.core.plans import Plan
from game.defs.level import Quest
from game.engine.items.money import funds
from game.engine.messages.events import Gained, Resolved, Rolled
from game.engine.story import quests
from game.views.narration import narrate
from game.views.roll_words import tell_contest, working

D20 = (Handful(1, 20),)


@pytest.mark.parametrize(
    ("formula", "kept", "dropped", "total", "words"),
    [
        (Formula(D20, edge=-1), 4, 13, 4, "4 (disadvantage: the worse of 4 and 13)"),
        (
            Formula(D20, (Modifier("level", 2),), edge=1),
            13,
            4,
            15,
            "13 (advantage: the better of 13 and 4) + 2 (level) = 15",
        ),
        (Formula(D20), 9, None, 9, "9"),
    ],
)
def test_a_roll_says_which_die_was_kept(formula, kept, dropped, total, words):
    assert working(Roll(formula=formula, faces=((kept,),), total=total, dropped=dropped)) == words


def test_loot_is_piled_and_the_log_says_who_carries_it():
    weakling = fighter(scores={"strength": 1}, gear=[])
    chest = thing("chest", items=("rations", "rations", "plate"))
    table = Table("#####\n#21c#\n#####", [weakling, fighter(name="Isolde")], c=chest)
    table.do(Interact(table["c"].id))
    assert table.log()[1:] == ["Brann takes Rations × 2, Plate.", "Brann gives Isolde Plate."]


def test_only_money_is_taken_for_the_party_whatever_an_item_is_called():
    def brann(_):
        return "Brann"

    assert narrate(Gained(1, ("10-foot pole",)), brann).text == "Brann takes 10-foot pole."
    assert narrate(Gained(1, ("Rope", "3 gold"), coins=3), brann).text == "Brann takes Rope, 3 gold for the party."


@pytest.mark.parametrize(
    ("roller", "purpose", "phrase", "words"),
    [
        (1, "a prophecy", "", "Brann rolls for a prophecy: 9."),
        (1, "a Health Die", "health-die", "Brann rolls a Health Die: 9."),
        (None, "the weather", "", "The dungeon rolls for the weather: 9."),
        (None, "initiative", "monsters-initiative", "The monsters roll for initiative: 9."),
    ],
)
def test_a_roll_is_worded_by_its_phrase_and_not_by_its_name(roller, purpose, phrase, words):
    rolled = Rolled(roller, Roll(Formula(D20, name=purpose), ((9,),), 9), phrase)
    assert narrate(rolled, lambda _: "Brann").text == words


def test_monsters_of_one_kind_are_numbered_as_they_are_met():
    orc, rat = monster(name="Orc", weight=200, asleep=True), monster(name="Rat", weight=10, asleep=True)
    drawing = """
        #################
        #a##########....#
        ############....#
        #b.........+1..c#
        ############...r#
        #################"""
    table = Table(drawing, [fighter()], a=orc, b=orc, c=orc, r=rat, brain=Statues(), dice=[20] * 6)
    assert [table[letter].name for letter in "cr"] == ["Orc", "Rat"]
    table.do(Move((11, 3)))
    assert [table[letter].name for letter in "cbar"] == ["Orc 1", "Orc 2", "Orc", "Rat"]
    assert "Spotted: Orc 2." in table.log()


def test_damage_is_named_before_its_sum_so_that_two_numbers_never_meet():
    three = Formula((Handful(3, 6),))
    damage = Formula((), (Modifier("listed", 3), Modifier("effort", 1)), "damage")
    plan = Plan("attack", "Sword", 1, 2, three, three, damage=damage)
    blow = Resolved(plan, Roll(three, ((4, 4, 4),), 12), Roll(three, ((1, 1, 1),), 3), True, Roll(damage, (), 4), 4)
    assert tell_contest(blow, str).endswith("[1+1+1] = 3. Damage: 3 (listed) + 1 (effort) = 4.")


def test_a_total_below_zero_has_the_same_minus_as_its_modifier():
    roll = Roll(Formula(D20, (Modifier("wounds", -5),)), ((4,),), -1)
    assert working(roll) == "4 − 5 (wounds) = −1"


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_a_quest_promises_the_money_that_it_pays(rules):
    game = Game.start("campaign", rules=rules, seed=1)
    world = game.world
    with world:
        quest = Quest("Rats", "Odo", "rats", xp=2, gold=4)
        world.party.quests.append(quest)
    promised = game.view().quests[0].reward
    with world:
        before = funds(world)
        quests._reward(world, world.actor, quest)
        assert promised == world.rules.wording.money(funds(world) - before)
