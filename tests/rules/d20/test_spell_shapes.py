"""The spell maker's shapes and riders, and the riders of the ready-made bolts."""

import random

import pytest
from support.d20 import Play, fight, ogre, orc
from support.rooms import Table, caster, fighter, thing
from support.shipped import CATALOG

from game import Cast, EndTurn, Game, GameError, InventSpell, Moved
from game.ai.heroes.bot import HeroBot
from game.core.grid import distance
from game.core.shapes import SHAPES, squares_of
from game.session.spell_aids import first_aim

OPEN = """
    ###########
    #.........#
    #.........#
    #1..o..p..#
    #2...q....#
    #.........#
    #........>#
    ###########"""
QUIET = "#####\n#12>#\n#####"


def mage(level, shape, rider="none", school="fire"):
    return caster(level, hp=40, inventions=[{"name": "Mine", "school": school, "shape": shape, "rider": rider}])


def field(hero, drawing=OPEN, foe=ogre):
    return fight(drawing, hero, fighter(), **{mark: foe() for mark in "opq" if mark in drawing})


def picture(squares):
    rows = range(min(y for _, y in squares), max(y for _, y in squares) + 1)
    columns = range(min(x for x, _ in squares), max(x for x, _ in squares) + 1)
    return " ".join("".join("x" if (x, y) in squares else "." for x in columns) for y in rows)


@pytest.mark.parametrize(
    ("shape", "aimed", "size", "turn", "drawn"),
    [
        ("line", (1, 0), 4, 0, "xxxx"),
        ("line", (9, 9), 3, 0, "x.. .x. ..x"),
        ("cone", (5, 0), 2, 0, ".x xx xx xx .x"),
        ("cone", (1, 1), 2, 0, ".xx xxx xxx"),
        ("burst", (0, 0), 1, 0, "xxx x.x xxx"),
        ("wall", (5, 0), 3, 0, "x x x"),
        ("wall", (5, 0), 3, 2, "xxx"),
        ("wall", (5, -5), 5, 0, "xx. .xx ..x"),
    ],
)
def test_the_shapes(shape, aimed, size, turn, drawn):
    assert picture(squares_of(shape, (0, 0), aimed, size, turn)) == drawn


def test_every_shape_covers_what_it_is_aimed_at_and_no_square_twice():
    dice = random.Random(1)
    for _ in range(400):
        shape, size = dice.choice(SHAPES), dice.randint(1, 12)
        aimed = dice.randint(1, size) * dice.choice((-1, 1)), dice.randint(-size, size)
        squares = squares_of(shape, (0, 0), aimed, size, dice.randrange(4))
        assert aimed in squares
        assert len(set(squares)) == len(squares)
        if shape in ("line", "cone", "burst"):
            assert all(0 < distance((0, 0), square) <= size for square in squares)


@pytest.mark.parametrize(
    ("level", "school", "shape", "rider", "dice"),
    [
        (5, "fire", "blast", "none", [(5, 10)]),
        (5, "fire", "bolt", "alight", [(5, 10)]),  # the bolt's allowance pays all 30%
        (5, "fire", "blast", "push", [(4, 10)]),
        (5, "fire", "chain", "none", [(3, 10), (1, 4)]),  # 70% of 50 faces
        (1, "fire", "line", "push", [(1, 8)]),
        (1, "fire", "chain", "freeze", [(1, 4)]),
        (10, "force", "blast", "freeze", [(9, 6)]),  # 50%, less the school's 40%
        (10, "cold", "wall", "none", [(1, 10)]),
    ],
)
def test_parts_are_paid_for_in_dice(level, school, shape, rider, dice):
    play = field(mage(level, shape, rider, school))
    plan = play.game.preview(Cast("Mine", play["o"].id)).forecasts[0].plan
    assert [(handful.number, handful.sides) for handful in plan.damage.dice] == dice


def caught(play, action):
    return [one.plan.target for one in play.game.preview(action).forecasts if one.plan.kind == "spell"]


def test_a_line_runs_past_its_aim_and_stops_at_a_wall():
    play = field(mage(5, "line"))
    assert caught(play, Cast("Mine", square=(2, 3))) == [play["o"].id, play["p"].id]
    assert play.game.preview(Cast("Mine", square=(2, 3))).area == tuple((x, 3) for x in range(2, 10))
    play.refuses(Cast("Mine", square=(1, 3)), "another square")
    play.refuses(Cast("Mine", square=(0, 3)), "no room")
    play.refuses(Cast("Mine", squares=((2, 3),)), "with one square")


def test_a_burst_spares_its_caster_but_not_a_friend():
    play = field(mage(1, "burst"))
    assert caught(play, Cast("Mine")) == [play[2].id]
    assert "Brann" in play.game.preview(Cast("Mine")).confirm


def test_a_chain_leaps_to_the_nearest_foe_and_never_to_a_friend():
    play = field(mage(3, "chain"))
    assert caught(play, Cast("Mine", play["o"].id)) == [play[mark].id for mark in "oqp"]
    play.refuses(Cast("Mine", play[2].id), "must start at a foe")


def test_a_chain_never_finds_a_foe_that_the_party_does_not_know_of():
    play = fight(OPEN, mage(3, "chain"), fighter(), o=ogre(), p=ogre(invisible=True), q=ogre())
    assert play.game.preview(Cast("Mine", play["o"].id)).area == (play.squares["o"], play.squares["q"])


@pytest.mark.parametrize(("rider", "status"), [("slow", "slowed"), ("blind", "blinded"), ("freeze", "frozen")])
def test_a_save_escapes_the_rider(rider, status):
    play = field(mage(1, "chain", rider))
    assert status in play.game.preview(Cast("Mine", play["o"].id)).forecasts[0].plan.notes[0]
    play.rolls(10, 10, 4, 11).cast("Mine", "o")
    assert [(status in play.states(mark), play[mark].sheet.hp) for mark in "oq"] == [(True, 46), (False, 48)]


@pytest.mark.parametrize(("rider", "foe", "x"), [("push", orc, 6), ("pull", orc, 2), ("push", ogre, 4)])
def test_a_push_moves_200_lb_a_level_two_squares(rider, foe, x):
    play = field(mage(1, "blast", rider), foe=foe)
    play.rolls(20, 1, 1).cast("Mine", square=(4, 3))
    assert play["o"].square == (x, 3)


@pytest.mark.parametrize("rider", ["push", "pull"])
def test_a_row_slides_as_its_preview_shows(rider):
    play = field(mage(5, "line", rider), "###########\n#1..op..q>#\n#2........#\n###########")
    line = Cast("Mine", square=(2, 1))
    shown = {shove.who: shove.path[-1] for shove in play.game.preview(line).shoves if shove.path}
    started = {play[mark].id: play[mark].square for mark in "opq"}
    play.rolls(20, *[1] * 8).game.perform(line)
    assert len(shown) >= 2
    assert {play[mark].id: play[mark].square for mark in "opq"} == started | shown


def test_firebolt_burns_for_half_the_casters_level_more():
    play = field(caster(4))
    play.rolls(20, 1, 1, 1, 1).cast("firebolt", "o")
    for left in (46 - 5, 46 - 10):  # 1D4 + 1, and 2 for the level
        play.rolls(2).end_round()
        assert play["o"].sheet.hp == left
    play.end_round()
    assert play["o"].sheet.hp == 36


def test_lightning_blinds_and_force_pushes():
    play = field(caster(), foe=orc)
    play.rolls(20, 1).cast("lightning-bolt", "o")
    assert "blinded" in play.states("o")
    play.end_round()
    play.rolls(20, 1).cast("force-bolt", "o")
    assert play["o"].square == (6, 3)


def test_a_bolt_that_pushes_can_still_break_a_barrel():
    play = fight("########\n#1.b.o>#\n########", caster(), o=ogre(), b=thing("barrel", holds="water"))
    play.cast("force-bolt", "b")
    assert "water" in play.view.surfaces.values()


@pytest.mark.parametrize(("school", "ground", "left"), [("fire", "%", "fire"), ("cold", "~", "ice")])
def test_a_shape_works_on_all_the_ground_that_it_covers(school, ground, left):
    play = field(mage(1, "line", school=school), f"##########\n#1{ground * 2}...o>#\n#2.......#\n##########")
    play.cast("Mine", square=(2, 1))
    assert [play.view.surfaces[x, 1] for x in (2, 3)] == [left, left]


@pytest.mark.parametrize("school", ["fire", "cold", "lightning", "force", "radiance"])
def test_a_monster_goes_round_a_wall_in_the_same_round(school):
    hall = "########\n#......#\n#......#\n#1..o..#\n#......#\n#.....>#\n########"
    table = Table(hall, [mage(2, "wall", school=school)], dice=[20, 1], o=ogre())
    table.do(Cast("Mine", square=(3, 3)))
    wall = {(3, 2), (3, 3), (3, 4)}
    assert set(table.game.view().surfaces) == wall
    table.do(EndTurn())
    steps = {event.end for event in table.all(Moved)}
    assert steps
    assert not steps & wall


def test_a_field_hurts_at_once_and_again_as_a_turn_starts():
    play = field(mage(2, "field", school="cold"))
    play.rolls(20, 1, 1, 5).cast("Mine", square=(3, 2))
    assert play["o"].sheet.hp == 50 - 1 - 5
    play.rolls(3).end_round()
    assert play["o"].sheet.hp == 50 - 1 - 5 - 3


def test_the_aim_starts_on_the_foes_and_off_the_party():
    play = field(caster(5), "#########\n#1o.....#\n#2.p...>#\n#########")
    aimed = Cast("fireball", square=first_aim(play.game, Cast("fireball")))
    assert caught(play, aimed) == [play["o"].id, play["p"].id]


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (InventSpell("Zap", rider="freez"), 'Did you mean "freeze"'),
        (InventSpell("Zap", shape="wall"), "needs caster level 2"),
        (InventSpell("Zap", shape="field", rider="push"), "takes no rider"),
        (InventSpell("Zap", "life", "mending", rider="push"), "takes no rider"),
    ],
)
def test_a_bad_mix_is_refused(action, words):
    Play(QUIET, caster(), fighter()).refuses(action, words)


@pytest.mark.parametrize(
    ("hero", "words"),
    [
        (fighter(inventions=[{"name": "Zap"}]), "only a Spellcaster"),
        (caster(inventions=[{"name": "Fireball"}]), "already a spell"),
        (caster(inventions=[{"name": "Zap", "shape": "con"}]), 'Did you mean "cone"'),
    ],
)
def test_a_bad_invention_in_a_file_is_named(hero, words):
    with pytest.raises(GameError, match=f"inventions.*{words}"):
        Play(QUIET, hero, fighter())


def test_a_shaped_spell_and_what_it_left_are_saved(tmp_path):
    game = Table(
        OPEN, [mage(5, "wall", school="cold"), fighter()], dice=[20, 1, 1], **dict.fromkeys("opq", ogre(die=2))
    ).game
    game.perform(Cast("Mine", square=(4, 3)))
    game.save(tmp_path / "wall.save")
    twin = Game.load(tmp_path / "wall.save")
    for one in (game, twin):
        while one.view().round == 1 or one.view().actor != one.view().heroes[0].id:
            one.perform(EndTurn())
        one.perform(Cast("Mine", square=(3, 3)))
    assert twin.digest() == game.digest()


@pytest.mark.parametrize(("friend", "shapes"), [(fighter(), ["chain", "line"]), (caster(), ["block", "burst"])])
def test_the_bot_invents_two_spells_that_suit_its_caster(friend, shapes):
    play, bot = Play(QUIET, caster(), friend), HeroBot()
    for _ in range(6):
        with play.world as world:
            action = bot.choose(world)
        if isinstance(action, InventSpell):
            play.game.perform(action)
    assert [spell.shape for spell in play[1].sheet.spells] == shapes


def test_the_bot_bars_the_nearer_bridge_with_a_wall():
    rows = [".._....k", ".._.....", "1......k", ".._.....", ".._....k", *[".._....."] * 7, "........"]
    drawing = "\n".join(["#" * 10, *(f"#{row}#" for row in rows), "#" * 10])
    hero = {**mage(2, "wall"), "never": ["stunts", *(one for one in CATALOG.books["d20"].spells)]}
    table, bot = Table(drawing, [hero], dice=[20, 1], k=ogre(weight=1600)), HeroBot()
    with table.world as world:
        action = bot.choose(world)
    assert action.spell == "Mine"
    assert (3, 3) in table.game.preview(action).area


def test_two_heroes_may_share_an_invention_but_not_just_its_name():
    Play(QUIET, mage(1, "cone"), mage(1, "cone"))
    with pytest.raises(GameError, match='different spell called "Mine"'):
        Play(QUIET, mage(1, "cone"), mage(1, "line"))
