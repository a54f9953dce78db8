"""Each set piece is played on a generated level: by its answer, carelessly and, if it holds the key, by the bot."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import pytest
from support.set_pieces import PIECES, Visit, setting_of

from game import GameError
from tools.check_endless import faults_of

HARM, PRIZE, FIGHT, THE_WAY, A_ROLL = "harm", "the prize", "a fight", "the way in", "a roll"
PARTIES = [(rules, party) for rules in ("d20", "3d6") for party in ("lone", "company")]
KEEPERS = [name for name, design in PIECES.items() if design.holds_key]


class Case(NamedTuple):
    """Plays are lists of a `Visit`'s methods, each with its arguments."""

    answer: list[tuple]
    careless: list[tuple]
    cost: str | None
    check: Callable[[Visit], bool] = lambda visit: not visit.was_in_peril and not visit.harm
    rulesets: tuple[str, ...] = ("d20", "3d6")  # under which carelessness costs anything


def go(*places):
    return "go", *places


def use(*places):
    return "use", *places


def walk(steps):
    return "walk", steps


def light(place):
    return "light", place


WAIT, RELIC = ("wait",), ("take_relic",)

CASES = {
    "ember pit": Case([go((1, 4)), use((1, 3), "1")], [use("1")], HARM),
    "garden of the year": Case([go("f", "h", "t", "w"), use("1")], [go("t")], HARM),
    "reading room": Case([use("5"), go("7", "2"), use("1")], [use("3")], HARM),
    "haunted playroom": Case([go((3, 2), (2, 1)), walk("nw"), use("1")], [go((8, 3))], HARM),
    "porter's lodge": Case([go("m"), use("1")], [go((6, 2)), use("3")], HARM),
    "looking-glass room": Case([go((9, 2)), walk("n"), use("1")], [use("2")], HARM),
    "dragon's throat": Case([go((3, 6)), WAIT, go((3, 3)), WAIT, use("1")], [go((3, 6)), walk("n")], HARM),
    "strongroom": Case([go("8", "3", (2, 1)), use("1")], [use("4")], HARM),
    "spider's larder": Case([use("5"), WAIT, use("1")], [use("6")], FIGHT),
    "donkey mill": Case(
        [go((2, 6), (2, 2), (6, 2), (6, 6), (2, 6), (2, 2), (4, 2), "2"), use("1"), go((2, 2), (2, 6))],
        [go((4, 6)), walk("n")],
        HARM,
    ),
    "hall of spikes": Case([go((1, 5)), walk("n ne e e ne n"), use("1")], [go((3, 5)), walk("n")], HARM),
    "hall of three cases": Case(
        [use("2")], [], None, lambda visit: visit.thing("1") is None and visit.thing("3") is None
    ),
    "wishing well": Case([use("2", "4")], [use("3")], PRIZE),
    "thirsty altar": Case(
        [go((1, 5), (1, 2), "2"), use("1"), go((3, 3))],
        [go((3, 3), "2")],
        HARM,
        lambda visit: visit.harm > 0,
    ),
    "haggler's stall": Case([use("2", "2", "1")], [use("2", "2", "2")], PRIZE),
    "sphinx's porch": Case([go("3", "2")], [go("4", "3", "2")], PRIZE),
    "room of fibs": Case([use("2")], [use("1")], PRIZE),
    "weighing house": Case([use("2", "4", "5", "1")], [use("8")], PRIZE),
    "nanny's table": Case([use("2", "1")], [use("1")], PRIZE),
    "old workings": Case([go((3, 3)), light((3, 2)), WAIT, use("1")], [use("1")], HARM),
    "gunner's joke": Case([go((3, 3)), use("2", "1"), WAIT], [use("1"), ("leave",)], HARM),
    "firewalk": Case([use("3", "1")], [use("3", "1", "2"), ("leave",)], HARM),
    "bramble patch": Case(
        [go((4, 4)), use("3"), light("3"), WAIT, use("1")], [go((4, 4)), use("3"), walk("n n")], HARM
    ),
    "skittle alley": Case(
        [go((3, 6)), ("budge", "3", True), use("1")],
        [go((3, 6)), ("budge", "3"), walk("n"), ("budge", (3, 4)), walk("n"), ("budge", (3, 3)), walk("n")],
        PRIZE,
    ),
    "thin ice": Case([go((2, 5), (2, 2)), use("1"), go((6, 2), (6, 5))], [go((2, 2)), use("1"), go((2, 5))], HARM),
    "three bridges": Case([go((2, 5), (2, 1)), use("1"), go((2, 1), (2, 5))], [use("1")], HARM),
    "eel pond": Case([use("2"), go((7, 5), (7, 1)), use("1"), go((7, 1), (7, 5))], [use("2"), go((1, 2))], HARM),
    "forgetful floor": Case(
        [go((1, 7)), walk("n ne e e ne nw w nw n e"), RELIC], [go((1, 7)), walk("n n n n n n")], PRIZE
    ),
    "jackdaw's ledge": Case(
        [go((7, 3), (8, 3)), use("2"), go((3, 2)), walk("n"), use("1")],
        [go((3, 2)), walk("n")],
        A_ROLL,
        rulesets=("d20",),
    ),
    "gatehouse": Case(
        [
            *(go((4, 7)), ("budge", "5"), walk("n"), ("budge", (4, 5)), use("4")),
            *(go((4, 5)), ("budge", "3"), walk("n"), ("budge", (4, 3)), walk("n nw")),
            *(("budge", (4, 2)), go((4, 2), "2"), RELIC),
        ],
        [use("4")],
        THE_WAY,
    ),
    "lock-keeper's house": Case([use("3", "5"), go((6, 5), "c"), use("1")], [use("2", "3", "4")], THE_WAY),
    "box room": Case([use("4"), go((3, 1)), use("1")], [go((3, 2), (5, 2))], PRIZE),
    "counting house": Case([go((2, 2)), use("1")], [use("2")], FIGHT),
    "bear's den": Case(
        [
            *(go((4, 9), (1, 9), (1, 6), (0, 5), (0, 3), (1, 2), (1, 1), (4, 1)), use("1")),
            go((1, 1), (0, 3), (0, 5), (1, 6), (1, 9), (4, 9)),
        ],
        [go((6, 8))],
        A_ROLL,
    ),
    "waxworks": Case([go((3, 6)), light((3, 5)), WAIT, use("1")], [go((3, 2))], FIGHT),
}


def played(setting, play, rules, party, seed=1):
    visit = Visit(setting, rules, party, seed)
    visit.enter()
    visit.play(play)
    return visit


def test_every_piece_has_a_case():
    assert CASES.keys() == PIECES.keys()


def test_there_are_enough_and_few_are_fights():
    things = {name: [one for letter in design.legend.values() for one in letter] for name, design in PIECES.items()}
    fights = [name for name in PIECES if any(one.get("class") == "monster" for one in things[name])]
    assert len(PIECES) >= 34 and len(KEEPERS) >= 10 and len(fights) <= 6


@pytest.mark.parametrize("name", PIECES)
def test_a_level_with_the_piece_can_be_finished_by_any_party(name):
    setting = setting_of(name)
    assert len(setting.rows[0]) <= 13 and len(setting.rows) <= 11
    assert faults_of(setting.inspection) == []


@pytest.mark.parametrize("name", CASES)
def test_the_answer_wins_the_reward_and_everyone_walks_out(name):
    for rules, party in PARTIES:
        visit = played(setting_of(name), CASES[name].answer, rules, party)
        visit.leave()
        assert visit.is_solved and not visit.has_fought, (rules, party)
        assert visit.has_key == (name in KEEPERS)
        assert CASES[name].check(visit), (rules, party)
        assert visit.is_together, (rules, party)


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.cost])
def test_the_careless_way_costs_what_the_sign_says(name):
    case = CASES[name]
    for rules in case.rulesets:
        visit = played(setting_of(name), case.careless, rules, "lone")
        paid = {
            HARM: visit.was_in_peril,
            FIGHT: visit.has_fought,
            PRIZE: visit.is_bare,
            THE_WAY: visit.is_shut_out,
            A_ROLL: visit.has_rolled,
        }
        assert paid[case.cost] and visit.game.outcome is None, rules
        if case.cost == PRIZE:
            with suppress(GameError):
                visit.play(case.answer)
            assert not visit.is_solved, rules


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_the_pool_heals_the_altars_wound_only_if_it_comes_second(rules):
    case, setting = CASES["thirsty altar"], setting_of("thirsty altar")
    wise = played(setting, case.answer, rules, "lone")
    hasty = played(setting, [*case.careless, go((3, 3))], rules, "lone")
    assert hasty.strength < wise.strength and wise.strength > 0.9


def test_the_well_grants_health_in_place_of_gold():
    visit = played(setting_of("wishing well"), [use("1")], "d20", "lone")
    assert visit.is_solved and visit.is_bare and visit.thing("2") is None


@pytest.mark.parametrize("name", KEEPERS)
@pytest.mark.parametrize(("rules", "party"), [("d20", "lone"), ("3d6", "company")])
def test_the_bot_gets_the_key(name, rules, party):
    visit = Visit(setting_of(name), rules, party)
    visit.leave_it_to_the_bot()
    assert visit.has_key and visit.strength > 0.5


@pytest.mark.parametrize("name", KEEPERS)
def test_carelessness_never_loses_the_key(name):
    visit = played(setting_of(name), CASES[name].careless, "d20", "company")
    visit.leave_it_to_the_bot()
    assert visit.has_key
