"""The card shows what will be rolled, and gives nothing away."""

import itertools
import random
from dataclasses import replace

import pytest
from support.rooms import Table, caster, fighter, monster, thief, thing

from game import Attack, Cast, Game, Interact, Looked, Move, Moved, Noted, Resolved, ThingChanged
from game.core.grid import distance
from game.engine.ecs.components.creatures import MONSTERS
from game.engine.senses.perception import party_knows_of

LEVELS = ["gatehouse", "training-ground", "deep-mine", "sleepers-hall", "troll-bridge"]


def showed_something_new(before, events):
    friends = {one.id for one in before.creatures if one.friendly}
    known = {one.id for one in before.creatures}
    for event in events:
        quiet = (
            (isinstance(event, Moved) and event.mover in friends)
            or (isinstance(event, Looked) and {one for one, _ in event.creatures} <= known)
            or (isinstance(event, ThingChanged) and event.how == "opened")
            or (isinstance(event, Noted) and event.key == "notices")
        )
        if not quiet:
            return True
    return False


def is_worth_a_walk(game, chance):
    """It asks the world, since a view costs more than a step. A hero who has acted has little left to preview."""
    with game.world as world:
        is_foe_known = any(party_knows_of(world, one) for one in world.standing(MONSTERS))
        return is_foe_known and chance.random() < (0.1 if world.fighting and world.actor.turn.acted else 0.8)


def aimed_actions(game, foes, square, chance):
    """A sample of the choices, mostly at the nearest foe, since an action that is refused has no odds to compare."""
    nearest = min(foes, key=lambda foe: distance(foe.square, square))
    aimed = [
        one for one in game.choices() if one.group in ("attack", "spell", "use") and one.aim in ("target", "square")
    ]
    for choice in chance.sample(aimed, min(6, len(aimed))):
        foe = nearest if chance.random() < 0.7 else chance.choice(foes)
        yield choice.action.but(target=foe.id) if choice.aim == "target" else choice.action.but(square=foe.square)


def square_to_try(squares, foes, chance):
    return min(chance.choices(squares, k=4), key=lambda square: min(distance(square, foe.square) for foe in foes))


@pytest.mark.parametrize(("level", "rules"), list(zip(LEVELS, itertools.cycle(["d20", "3d6"]))))
def test_a_preview_after_a_walk_equals_the_preview_once_there(level, rules):
    chance, compared = random.Random(level + rules), 0
    for seed in range(3):
        if compared:
            break
        game = Game.start(level, rules, seed)
        for _ in range(150):
            if game.outcome or compared >= 25:
                break
            squares = is_worth_a_walk(game, chance) and sorted(set(game.reach().squares) - {game.world.actor.square})
            if not squares:
                game.perform(game.suggest())
                continue
            before = game.view()
            foes = [one for one in before.creatures if not one.friendly and not one.down]
            path = game.preview(Move(square_to_try(squares, foes, chance))).path
            walk = Move(path[-1], path[:-1])
            cards = {action: game.preview(action, after=walk) for action in aimed_actions(game, foes, path[-1], chance)}
            assert game.view() == before
            if not showed_something_new(before, game.perform(walk)):
                after = game.view()
                for action, card in cards.items():
                    there = game.preview(action)
                    if before.known == after.known:
                        assert (card.why_not, card.area) == (there.why_not, there.area)
                    if not (card.why_not or there.why_not):
                        assert (card.forecasts, card.retort) == (there.forecasts, there.retort), (seed, walk, action)
                        compared += 1
    assert compared


def test_the_walkers_own_eyes_decide_whether_the_target_is_seen():
    party = [fighter(gear=["sling"]), fighter(name="Bo", species="dwarf")]
    table = Table(
        "#" * 16 + "\n#21.......o....#\n" + "#" * 16, party, dice=[20, 1, 1], light="dark", o=monster(weight=200, ac=12)
    )
    card = table.game.preview(Attack(table["o"].id), after=Move((4, 1)))
    assert card.forecasts[0].plan.roll.edge_reason == "target unseen"


def test_a_monster_that_will_see_the_thief_coming_is_not_shown_as_unaware():
    table = Table("#" * 16 + "\n#1..........o..#\n" + "#" * 16, [thief(gear=["shortbow"])], o=monster(kind="orc"))
    shot = Attack(table["o"].id)
    assert table.game.preview(shot).forecasts[0].plan.notes == ("Sneak attack: the target is unaware.",)
    assert table.game.preview(shot, after=Move((5, 1))).forecasts[0].plan.notes == ()


@pytest.mark.parametrize(
    ("rules", "kind"),
    [(rules, kind) for rules in ("d20", "3d6") for kind in ("kobold", "orc", "ogre", "goblin-archer", "caster")],
)
def test_the_return_shown_is_the_plan_that_the_monster_rolls(rules, kind):
    foe = monster(weight=400, caster_level=2) if kind == "caster" else monster(kind=kind)
    hero = fighter(hp=200) if rules == "d20" else {"scores": {"attack": 9, "defend": 14}}
    compared = 0
    for seed in range(12):
        table = Table("#########\n#.......#\n#1m.....#\n#.......#\n#########", [hero], rules, seed=seed, m=foe)
        attack = Attack(table["m"].id, last=True)
        card = table.game.preview(attack)
        if card.why_not:
            continue
        table.do(attack)
        own, *others = table.all(Resolved)
        answers = [one.plan for one in others if one.plan.actor == table["m"].id and one.plan.damage]
        if answers and not own.success:  # under 3d6, a hit would have weakened it
            assert answers[0]._replace(notes=()) == card.retort.plan._replace(notes=())
            compared += 1
    assert compared


def test_the_return_names_each_trait_that_the_blow_itself_may_wake():
    table = Table("####\n#1m#\n####", [fighter(hp=99)], m=monster(weight=400, traits="grudge, thorns, keg"))
    grudge, thorns, keg = table.game.preview(Attack(table["m"].id)).retort.plan.notes
    assert grudge == "Grudge may add to it."
    assert thorns.endswith("answers a wound for 1D4 damage.")
    assert keg.endswith("goes off if it falls for 2D4 + 1 damage.")


@pytest.mark.parametrize(
    ("called", "shown"), [("", "Old books"), ("Greedy mimic", "Old books"), ("Toll box", "Toll box")]
)
def test_a_mimic_copies_the_nearest_chest_unless_it_has_a_name(called, shown):
    legend = {"m": monster(kind="mimic", name=called), "c": thing("chest", name="Old books")}
    things = Table("#########\n#1....mc#\n#########", [fighter()], **legend).game.view().things
    chest, mimic = (next(one for one in things if one.square == (x, 1)) for x in (7, 6))
    assert (mimic.name, mimic.map_id, mimic.sprite) == (shown, chest.map_id, chest.sprite)


ROOM = "###########\n#.........#\n#1.....c..#\n#>........#\n###########"


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_nothing_that_can_be_asked_tells_a_mimic_from_a_chest(rules):
    def answers(placed):
        game = Table(ROOM, [caster(5) if rules == "d20" else {}], rules, c=placed).game
        (chest,) = (one for one in game.view().things if one.square == (7, 2))
        found = [replace(chest, id=0, map_id=0), game.name(chest.id), game.explore(), game.suggest()]
        for square in [(x, y) for x in range(1, 10) for y in (1, 2, 3)]:
            found += [[type(action) for action in game.obvious(square)], game.preview(Move(square))]
            blink = game.preview(Cast("blink", square=square))
            found.append(blink.why_not)
        for action in (Attack(chest.id), Interact(chest.id), Cast("telekinesis", chest.id), Cast("augury", chest.id)):
            found += [game.preview(action).why_not, game.preview(action, Move((6, 2))).why_not]
        return found

    assert answers(monster(kind="mimic")) == answers(thing("chest"))


def test_opening_a_mimic_springs_it_and_leaves_no_chest():
    table = Table(ROOM, [thief(9, hp=99)], c=monster(kind="mimic", asleep=True))
    table.rolls(1).do(Move((6, 2)))  # the roll to notice an ambush fails
    (opening,) = table.game.obvious((7, 2))
    table.do(opening)
    assert "It moves: Mimic!" in table.log()
    assert [one for one in table.game.view().things if one.square == (7, 2)] == []
