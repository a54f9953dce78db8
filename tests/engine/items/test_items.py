"""Magic items, known and unknown, under both rulesets."""

import pytest
from support.d20 import QUIET
from support.rooms import monster, thing
from support.shipped import load_ruleset
from support.traits import ARENA, GAP, RULES, Bout

from game import Attack, Drop, EndTurn, Equip, Game, GameError, Healed, Interact, Move, Rose
from game.core.plans import Task
from game.engine.actions.using import Try, Use
from game.engine.ecs.components.creatures import Status
from game.engine.items import identification
from game.engine.items.inventory import item_name, new_item, pack_of, receive
from game.engine.messages.descriptions import Aim

both = pytest.mark.parametrize("rules", RULES)
TOP = None
STORE = "#######\n#c12.>#\n#######"
EVERY_ITEM = [(rules, gear) for rules in RULES for gear in load_ruleset(rules).book.gear.values()]


def orc(**properties):
    return monster(**{"name": "Orc", "weight": 380, "ac": 10, "die": 4, **properties})


def either(rules, d20, three_d6):
    return d20 if rules == "d20" else three_d6


def finds(rules, *items, **options):
    bout = Bout(rules, STORE, **{"gear": (), **options}, c=thing("chest", items=items))
    bout.do(Interact(bout["c"].id))
    return bout


def give_unknown(bout, gear):
    item = pack_of(bout.world, [gear]).items[0]
    receive(bout.world, bout[1], item)
    return item


@pytest.mark.parametrize(
    ("rules", "gear"),
    [one for one in EVERY_ITEM if one[1].charges and one[1].price],
    ids=lambda one: getattr(one, "id", one),
)
def test_whatever_has_charges_has_a_button_that_spends_one(rules, gear):
    bout = Bout(rules, GAP, [gear.id], o=orc())
    bout.weaken(1)
    bout[1].set_status("cursed", Status(potency=10))
    give_unknown(bout, "star-sword")
    item = bout.item(gear.id)
    choice = next(one for one in bout.game.choices() if one.group == "use" and one.item == item.id)
    assert not choice.why_not
    aims = {Aim.NONE: {}, Aim.TARGET: {"target": next(iter(choice.targets), None)}, Aim.SQUARE: {"square": (7, 1)}}
    bout.do(choice.action.but(**aims[choice.aim]))
    assert item.charges == gear.charges - 1
    assert (item in bout[1].pack.items) == (gear.charges > 1)


def test_a_3d6_potion_restores_each_attribute_and_raises_a_friend():
    bout = Bout("3d6", QUIET, ["potion-of-healing"], heroes=2)
    with pytest.raises(GameError, match="unhurt"):
        bout.do(Use(bout.item("potion-of-healing").id))
    bout.weaken(2)
    with bout.world as world:
        world.rules.health.harm(world, bout[2], 1, None)
    bout.do(Use(bout.item("potion-of-healing").id, bout[2].id))
    assert bout[2].sheet.current == {"attack": 7, "defend": 7, "move": 5}
    assert bout.all(Rose)


@both
def test_a_flask_burns_those_who_fail_and_scorches_the_rest(rules):
    bout = Bout(rules, GAP.replace("o.", "op"), ["fire-flask"], o=orc(), p=orc())
    throw = Use(bout.item("fire-flask").id, square=bout["o"].square)
    assert len(bout.game.preview(throw).forecasts) == 2
    bout.face(*either(rules, (1, TOP, TOP), (1, 1, 1, TOP))).do(throw)
    assert [bout.harm_to(one)[0] for one in "op"] == either(rules, [6, 3], [2, 1])
    assert [any(f"{bout[one].name} catches fire" in line for line in bout.log()) for one in "op"] == [True, False]


@both
def test_a_flask_has_a_range_and_asks_before_catching_a_friend(rules):
    bout = Bout(rules, ARENA.replace("...1o.", "1o...."), ["fire-flask"], o=orc())
    flask = bout.item("fire-flask").id
    assert "reaches 6" in bout.game.preview(Use(flask, square=(9, 2))).why_not
    assert "Brann" in bout.game.preview(Use(flask, square=(2, 2))).confirm


@both
def test_an_antidote_cures_poison_and_keeps_it_off(rules):
    bout = Bout(rules, gear=["antidote"], o=orc(traits=["venom"]))
    bout.is_struck_by("o", 1)
    bout.do(Use(bout.item("antidote").id, last=True))
    bout.is_struck_by("o", 1)
    assert list(bout[1].statuses) == ["fortified"]


@both
def test_potions_of_might_stoneskin_and_haste(rules):
    potions = ["potion-of-might", "potion-of-stoneskin", "potion-of-haste"]
    bout = Bout(rules, gear=["sword", *potions], o=orc())

    def figures():
        ours = bout.plan(1, "o")
        return ours.roll.bonus, ours.damage.bonus, bout.plan("o", 1).against.bonus, bout[1].turn.points

    before = figures()
    bout.do(*(Use(bout.item(potion).id, last=True) for potion in potions))
    assert [now - then for now, then in zip(figures(), before, strict=True)] == either(
        rules, [4, 3, 4, 6], [2, 1, 2, 3]
    )


@both
def test_a_map_shows_all_but_what_is_behind_a_secret_door(rules):
    drawing = """
        ############
        #1.+..+.s.>#
        ############"""
    bout = Bout(rules, drawing, ["scroll-of-mapping"], s=thing("door", secret=True))
    assert (7, 1) not in bout.game.view().known
    bout.do(Use(bout.item("scroll-of-mapping").id))
    known = bout.game.view().known
    assert [(x, 1) in known for x in (7, 8, 9)] == [True, True, False]
    assert [one.name for one in bout.game.view().things] == ["Entrance", "Door", "Door", "Wall"]


@both
def test_a_weapons_trait_goes_with_that_weapon_alone(rules):
    bout = Bout(rules, gear=["vipers-fang", "sword"], o=orc())
    notes = [bout.game.preview(Attack(bout["o"].id, one)).forecasts[0].plan.notes for one in ("vipers-fang", "sword")]
    assert list(map(len, notes)) == [1, 0]
    bout.strikes("o", 1)
    assert "poisoned" in bout["o"].statuses


@both
def test_a_leech_blade_heals_its_wielder(rules):
    bout = Bout(rules, gear=["leech-blade"], o=orc())
    bout.weaken(1)
    bout.strikes("o", 1)
    assert {(event.creature, event.amount) for event in bout.all(Healed)} == {(bout[1].id, either(rules, 5, 1))}


@both
def test_trinkets_work_while_worn_and_two_alike_count_once(rules):
    bout = Bout(rules, o=orc())
    world, hero = bout.world, bout[1]

    def figures():
        sneak = world.rules.contests.plan_task(hero, Task.SNEAK, 10, None, ()).roll.bonus
        return bout.plan("o", 1).against.bonus, hero.turn.points, sneak

    before = figures()
    for gear in ("ring-of-warding", "ring-of-warding", "boots-of-striding", "cloak-of-shadows", "owl-circlet"):
        receive(world, hero, new_item(world, world.rules.book.gear[gear]))
        hero.pack.set_equipped(hero.pack.items[-1], True)
    bout.do(EndTurn())
    assert [now - then for now, then in zip(figures(), before, strict=True)] == either(rules, [2, 2, 6], [1, 1, 3])
    assert world.rules.living.senses(hero).dark == 8


@both
def test_a_feather_charm_crosses_a_pit(rules):
    bout = Bout(rules, "#######\n#1_..>#\n#######", ["feather-charm"])
    bout.do(Move((3, 1)))
    assert bout[1].square == (3, 1)


@both
@pytest.mark.parametrize("parting", [Equip, Drop])
def test_whoever_parts_with_it_over_a_pit_catches_the_edge(rules, parting):
    bout = Bout(rules, "#######\n#1_..>#\n#######", ["feather-charm"])
    bout.do(Move((2, 1)), parting(bout.item("feather-charm").id))
    assert bout[1].square in ((1, 1), (3, 1))


@both
def test_a_ring_mends_after_a_fight(rules):
    bout = Bout(rules, gear=["sword", "ring-of-mending"], o=orc())
    bout.weaken("o")
    with bout.world as world:
        world.rules.health.harm(world, bout[1], either(rules, 30, 8), None)
    bout.strikes("o", 1)
    assert [event.amount for event in bout.all(Healed)] == [either(rules, 15, 3)]


def test_a_wand_of_toads_makes_only_toads_and_only_of_foes():
    bout = Bout("d20", GAP, ["wand-of-toads"], o=orc())
    zap = next(choice for choice in bout.game.choices() if choice.group == "use")
    assert (zap.targets, zap.blanks) == ((bout["o"].id,), ())
    bout.face(1).do(zap.action.but(target=bout["o"].id))
    bout.do(EndTurn())
    assert bout["o"].form.kind == "toad"


@both
def test_nothing_shown_names_an_unknown_item_or_its_numbers(rules):
    magic = [gear for gear in load_ruleset(rules).book.gear.values() if gear.base not in ("", gear.id)]
    bout = finds(rules, *(gear.id for gear in magic))
    view = bout.game.view().heroes[0]
    buttons = [(one.label, one.text, one.icon, one.cost, one.why_not, one.blanks) for one in bout.game.choices()]
    shown = repr((bout.log(), view, buttons))
    assert [gear.id for gear in magic if gear.name in shown or gear.id in shown or gear.text in shown] == []
    for base in ("potion", "scroll", "wand", "ring"):
        alike = [item for item in view.items if item.name.endswith(f" {base}")]
        assert len({item.name for item in alike}) == len(alike) > 1
        assert len({(item.summary, item.text) for item in alike}) == 1


@both
def test_guises_follow_the_seed_and_survive_a_save(rules, tmp_path):
    def guise(game):
        return identification.guise_of(game.world, game.world.rules.book.gear["potion-of-haste"])

    games = [finds(rules, "potion-of-haste", seed=seed).game for seed in (0, 0, 1, 2, 3)]
    games[0].save(tmp_path / "save")
    assert guise(games[0]) == guise(games[1]) == guise(Game.load(tmp_path / "save"))
    assert len(set(map(guise, games))) > 1


@both
def test_trying_one_teaches_all_of_its_kind_for_good(rules):
    bout = finds(rules, "potion-of-might", "potion-of-might", "potion-of-haste")
    first, second, other = bout[1].pack.items
    with pytest.raises(GameError, match="Nobody knows"):
        bout.do(Use(first.id))
    bout.do(Try(first.id))
    assert "mighty" in bout[1].statuses
    assert identification.unknown_items(bout.world, bout[1]) == [other]
    assert item_name(bout.world, second) == item_name(bout.world, give_unknown(bout, second.gear)) == "Potion of might"


@both
def test_what_the_party_starts_with_or_buys_is_known(rules):
    bout = finds(rules, "potion-of-healing", "potion-of-haste", gear=["potion-of-healing"])
    assert [item.gear for item in identification.unknown_items(bout.world, bout[1])] == ["potion-of-haste"]
    receive(bout.world, bout[1], new_item(bout.world, bout.world.rules.book.gear["potion-of-haste"]))
    assert identification.unknown_items(bout.world, bout[1]) == []


@both
@pytest.mark.parametrize(("drawing", "lands"), [(GAP, True), (ARENA.replace("1o", "1."), False)])
def test_a_tried_scroll_aims_itself_or_is_wasted_and_never_burns_its_reader(rules, drawing, lands):
    bout = Bout(rules, drawing, o=orc())
    scroll = give_unknown(bout, "scroll-of-fireball")
    bout.do(Try(scroll.id))
    assert not bout.harm_to(1)
    assert any("loses" in line for line in bout.log()) == lands
    assert (scroll in bout[1].pack.items, bout.world.party.identified) == (False, ["scroll-of-fireball"])


@both
def test_a_scroll_of_lore_names_the_chosen_item(rules):
    bout = finds(rules, "ring-of-warding", "wand-of-frost", gear=["scroll-of-lore"])
    bout.do(Use(bout.item("scroll-of-lore").id, option=str(bout.item("wand-of-frost").id)))
    assert [item.gear for item in identification.unknown_items(bout.world, bout[1])] == ["ring-of-warding"]


@both
def test_unknown_gear_acts_as_plain_gear_until_it_has_been_worn_through_a_fight(rules):
    bout, plain = Bout(rules, gear=(), o=orc()), Bout(rules, o=orc())
    give_unknown(bout, "leech-blade"), give_unknown(bout, "ring-of-warding")
    assert (bout.plan(1, "o")[4:], bout.plan("o", 1)[4:]) == (plain.plan(1, "o")[4:], plain.plan("o", 1)[4:])
    bout.weaken("o")
    bout.strikes("o", 1)
    assert identification.unknown_items(bout.world, bout[1]) == []
    assert bout.plan("o", 1).against.bonus - plain.plan("o", 1).against.bonus == either(rules, 2, 1)


@both
def test_a_new_hero_is_offered_only_the_books_own_gear(rules):
    ruleset = load_ruleset(rules)
    offered = {row.key for row in ruleset.draft(finds(rules).world.dice).rows()}
    assert "sword" in offered
    assert offered.isdisjoint({"lantern", "antidote", "star-sword", "garnet", "fire-flask"})
