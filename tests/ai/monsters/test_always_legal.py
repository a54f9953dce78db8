"""Whatever the monster, the rules and the ground, each action is legal and each turn ends."""

import random
from collections import Counter

import pytest
from support.shipped import CATALOG, build_monster, find_party

from game import EndTurn, Stunt
from game.ai.monsters.brain import MonsterBrain
from game.ai.simple import charge
from game.content.encounters import Encounter
from game.core.dice import Dice
from game.engine.ground.vessels import vessel_of
from game.engine.senses.perception import known_foes
from game.engine.systems import loop
from game.engine.systems.choices import legal_actions
from game.session.encounter import Stage, set_stage
from tests.support.rooms import Table, draw, monster, thing

RULES = ("d20", "3d6")
MOST_ACTIONS_A_TURN = 12
VAULT = """
    ##################
    #12...#.a...b.^^^#
    #34...........^^^#
    #..~~b#..__......#
    #..~~.#..__..a.###
    #.....+........+c#
    ###+###.#......###
    #..c..#.#...#....#
    ##################"""
SPELLS = ["firebolt", "frost-blast", "heal", "smite", "protection", "summon", "dispel", "charm", "smoke"]
KINDS = [{"kind": kind} for kind in CATALOG.bestiary]
KINDS += [{"weight": 300, "behaviour": name, "caster_level": 3, "spells": SPELLS} for name in CATALOG.behaviours]


class Audited(MonsterBrain):
    def __init__(self):
        self.actions = Counter()
        self.ploys = 0

    def declare(self, world, monster, may_signal):
        before = repr((monster.turn, monster.sheet, monster.square, world.progress))
        super().declare(world, monster, may_signal)
        assert repr((monster.turn, monster.sheet, monster.square, world.progress)) == before

    def decide(self, world, creature):
        action = super().decide(world, creature)
        if isinstance(action, Stunt) or vessel_of(world, getattr(action, "target", None)):
            assert creature.intent.kind in ("stunt", "barrel")
            self.ploys += 1
        assert loop.check(world, action) is creature
        turn = (creature.id, world.progress.seconds)
        self.actions[turn] += 1
        assert self.actions[turn] <= MOST_ACTIONS_A_TURN
        return action


def play(world, chance, choices):
    """Heroes who mostly charge, and now and then do anything at all."""
    for _ in range(choices):
        if world.progress.outcome:
            return
        foes = [foe for foe in known_foes(world) if foe.up and foe.hostile]
        if chance.random() < 0.1:
            action = chance.choice(legal_actions(world))
        else:
            action = charge(world, world.actor, foes) if world.fighting else EndTurn()
        loop.perform(world, action)
        world.departure = None


def on_a_map(rules, kind, seed, choices):
    chance, brain = random.Random(seed), Audited()
    party = [hero.model_dump(exclude_unset=True) for hero in find_party(chance.choice(["company", "veterans"]), rules)]
    others = {letter: monster(**chance.choice(KINDS)) for letter in "ac"}
    table = Table(VAULT, party, rules, seed=seed, brain=brain, b=monster(**kind), **others)
    with table.world as world:
        play(world, chance, choices)
    return brain


def staged(rules, kind, seed, choices):
    chance, brain = random.Random(seed), Audited()
    groups = ((build_monster(kind), chance.randint(1, 3)), (build_monster(chance.choice(KINDS)), 1))
    encounter = Encounter(CATALOG, rules, find_party("veterans", rules), groups, chance.randint(1, 12))
    arena = draw(VAULT, **dict.fromkeys("abc", monster(weight=1))) if chance.random() < 0.4 else None
    with set_stage(Stage(encounter, arena), brain, Dice(seed)) as world:
        loop.run(world)
        play(world, chance, choices)
    return brain


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("setting", [on_a_map, staged])
def test_every_kind_keeps_to_the_rules(rules, setting):
    """Each kind plays on a map under one book, and staged under the other."""
    half = list(enumerate(KINDS))[(rules == "d20") == (setting is staged) :: 2]
    turns = sum(len(setting(rules, kind, seed, choices=14).actions) for seed, kind in half)
    assert turns > 2 * len(half)


def on_rough_ground(rules, seed):
    chance, brain = random.Random(seed), Audited()
    marks = chance.choices("." * 22 + "OL%%,,~~=&:;^pbzt#", k=70)
    for mark, place in zip("1234aacd", chance.sample(range(70), 8), strict=True):
        marks[place] = mark
    rows = ["#" * 12, *("#" + "".join(marks[start : start + 10]) + "#" for start in range(0, 70, 10)), "#" * 12]
    barrels = {"p": thing("barrel", holds="powder"), "b": thing("barrel", holds="oil"), "z": thing("brazier")}
    legend = barrels | {"L": {"terrain": "lava"}, "t": thing("trap")} | {mark: chance.choice(KINDS) for mark in "acd"}
    party = [hero.model_dump(exclude_unset=True) for hero in find_party("veterans", rules)]
    with Table("\n".join(rows), party, rules, seed=seed, brain=brain, **legend).world as world:
        play(world, chance, choices=30)
    return brain


@pytest.mark.parametrize("rules", RULES)
def test_on_any_ground_each_ploy_is_legal_and_was_declared(rules):
    assert sum(on_rough_ground(rules, seed).ploys for seed in range(5)) > 0
