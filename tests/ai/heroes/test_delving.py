"""Between fights: finding the way, and looking after the party."""

import pytest
from support.rooms import caster, fighter, hero, monster, thief, thing

from game.ai.heroes.bot import HeroBot
from game.core.errors import InputError
from game.core.grid import distance
from game.engine.actions.party import Advance
from game.engine.actions.resting import Rest
from game.engine.actions.skills import Disarm, Search, Unlock
from game.engine.messages.basic_actions import Attack, Move
from game.engine.messages.events import Resolved
from game.maps.files.finding import find_map

PARTIES = {"d20": [fighter(hp=30), thief(hp=30)], "3d6": [hero(gear=["sword", "pack"]), hero("Wren", gear=["mace"])]}
LEGEND = {
    "K": thing("door", locked=True, key="iron"),
    "k": thing("key", key="iron"),
    "G": thing("door", locked=True),
    "l": thing("lever", target="G"),
    "P": thing("door", locked=True, dc=14),
    "S": thing("door", secret=True, dc=16),
    "B": thing("boulder", weight=300),
    "T": thing("trap", dc=11),
    "c": thing("chest", gold=5),
    "C": thing("camp"),
    "g": thing("goal"),
    "m": monster(kind="goblin", drops=["key:iron"]),
}
OBSTACLES = {
    "a key": "#k+.21.K.>#",
    "a key on a monster": "#m+.21.K.>#",
    "a lever": "#l+.21.G.>#",
    "a lock": "#...21.P.>#",
    "a secret door": "#...21.S.>#",
    "a boulder": "#21.B....>#",
    "a trap": "#21...T..>#",
    "a ledge": "#21..^^..>#",
}


def corridor(row):
    return "\n".join(("#" * len(row), row, "#" * len(row)))


def kinds(actions):
    return {type(action) for action in actions}


@pytest.mark.parametrize("light", ["lit", "dark"])
@pytest.mark.parametrize("rules", PARTIES)
@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_it_gets_past(room, obstacle, rules, light):
    table = room(corridor(OBSTACLES[obstacle]), PARTIES[rules], rules=rules, light=light, **LEGEND)
    table.play()
    assert table.game.outcome == "won"


@pytest.mark.parametrize("style", ["simple", "tactical"])
@pytest.mark.parametrize("rules", PARTIES)
def test_with_no_exit_it_hunts_every_monster(room, rules, style):
    sleeper = monster(kind="rat", asleep=True)
    table = room(corridor("#m+.21.+......z#"), PARTIES[rules], style, rules=rules, z=sleeper, **LEGEND)
    table.play()
    assert table.game.outcome == "won"


@pytest.mark.parametrize("obstacle", ["a boulder", "a ledge"])
def test_it_never_tries_a_roll_that_cannot_succeed(room, obstacle):
    """With an Attack of 0, three dice come to 8 at most."""
    weakling = hero(scores={"attack": 0, "defend": 10, "move": 5}, gear=["sword"])
    game = room(corridor(OBSTACLES[obstacle].replace("2", ".")), [weakling], rules="3d6", **LEGEND).game
    for _ in range(40):
        events = game.perform(game.suggest())
        assert not any(isinstance(one, Resolved) and one.plan.name in ("Heave", "Climb") for one in events)


def test_two_levers_that_undo_each_other(room):
    drawing = """
        #########
        #l.l#####
        #.21.G.>#
        #########"""
    table = room(drawing, PARTIES["d20"], **LEGEND)
    table.play()
    assert table.game.outcome == "won"


def test_it_gives_up_when_there_is_no_way(room):
    table = room(corridor("#21.K.>#"), PARTIES["d20"], **LEGEND)
    assert Search in kinds(table.play())
    assert table.game.outcome is None


def test_it_loots_before_it_leaves(room):
    table = room(corridor("#c.g...21.>#"), PARTIES["d20"], **LEGEND)
    table.play()
    assert sum(one.pack.coins for one in table.world.heroes) == 5
    assert table.world.party.tally["Goals reached"] == 1


def test_the_thief_picks_locks_and_disarms_traps(room):
    table = room(corridor("#21.T.P.>#"), [fighter(), thief(9)], dice=[20], **LEGEND)
    skilled = [action for action in table.play() if isinstance(action, Unlock | Disarm)]
    assert kinds(skilled) == {Unlock, Disarm}
    assert {action.by for action in skilled} == {table[2].id}


@pytest.mark.parametrize("rules", PARTIES)
def test_it_gives_a_sleeping_dragon_a_wide_berth(room, rules):
    drawing = """
        ###############
        #21....d.....>#
        #.....c.......#
        #.............#
        #.............#
        #.............#
        #.............#
        #.............#
        ###############"""
    table = room(drawing, PARTIES[rules], rules=rules, d=monster(kind="dragon", asleep=True), **LEGEND)
    assert Attack not in kinds(table.play())
    assert table.game.outcome == "won"
    assert table["d"].mind.asleep and not table["d"].mind.crept_past


@pytest.mark.parametrize("rules", PARTIES)
def test_the_hurt_walk_back_to_a_camp(room, rules):
    table = room(corridor("#C......21.>#"), PARTIES[rules], rules=rules, **LEGEND).hurt(1, 20 if rules == "d20" else 4)
    assert Rest in kinds(table.play())
    assert table.world.rules.health.vigour(table[1]) == 1


def test_with_no_camp_rations_are_only_for_the_badly_hurt(room):
    def rests(wound):
        return Rest in kinds(room(corridor("#1..>#"), [thief(hp=20, gear=["rations"])]).hurt(1, wound).play())

    assert rests(15) and not rests(3)


def test_first_aid_comes_first(room):
    table = room(corridor("#21..>#"), PARTIES["d20"]).hurt(2, 3)
    assert (type(table.choice()).__name__, table.choice().target) == ("FirstAid", table[2].id)


def test_loot_goes_to_whoever_gains_by_it(room):
    chest = thing("chest", items=("plate", "leather", "greatsword"))
    table = room(corridor("#21.c#"), [thief(scores={"strength": 18}), fighter(gear=["dagger"])], c=chest)
    table.play()
    assert [{item.gear for item in one.pack.items if item.equipped} for one in table.world.heroes] == [
        {"leather", "greatsword"},
        {"plate", "shortsword"},
    ]


def test_a_hero_saves_up_for_the_next_level_of_its_calling(room):
    assert Advance not in kinds(room(corridor("#1.>#"), [caster(xp=19)]).play())
    assert room(corridor("#1.>#"), [caster(xp=20, never=["inventions"])]).choice() == Advance("spellcaster")


def test_it_prefers_the_exit_that_leads_onward(room):
    table = room(corridor("#>1...o#"), [fighter()], o=thing("exit", to=find_map("sanctuary")))
    assert table.choice().square == table.squares["o"]


def test_a_misspelt_style_gets_the_nearest():
    with pytest.raises(InputError, match="tactical"):
        HeroBot("tacticle")


class TestTheExploreKey:
    def explore(self, table):
        visited = []
        while action := table.game.explore():
            assert not isinstance(action, Move) or distance(action.square, table[1].square) == 1
            table.do(action)
            visited.append(table[1].square)
            assert len(visited) < 200
        return visited

    def test_it_opens_doors_and_chests_but_never_leaves(self, room):
        table = room(corridor("#c.+.1...>..#"), [fighter(gear=["torch"])], light="dark", **LEGEND)
        assert table.squares[">"] not in self.explore(table)
        assert table[1].pack.coins == 5

    def test_it_stops_short_of_a_known_trap(self, room):
        table = room(corridor("#1.T......c#"), [fighter()], dice=[20], **LEGEND)
        assert table.squares["T"] not in self.explore(table)

    def test_it_knows_nothing_of_a_secret_door(self, room):
        assert room(corridor("#1....S.c#"), [fighter()], **LEGEND).game.explore() is None

    def test_it_leaves_locks_and_guarded_loot_to_the_player(self, room):
        table = room(corridor("#.P.1......cz#"), [thief()], z=monster(kind="rat", asleep=True), **LEGEND)
        assert table.game.explore() is None
