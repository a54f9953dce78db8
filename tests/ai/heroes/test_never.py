"""`never`, and the one-trick bots."""

import pytest

from game import Attack, Cast, Game, GameError, Hide, Stunt, Variant, compare, find_weight, simulate, sweep
from game.ai.heroes.bot import HeroBot
from game.ai.heroes.styles import one_trick_bots

CASTER = {"name": "Orrin", "classes": {"spellcaster": 3}, "hp": 30, "gear": ["staff", "scroll-of-fireball"]}
THIEF = {"name": "Wren", "classes": {"thief": 3}, "hp": 30, "gear": ["shortsword", "shortbow"]}
ADEPT = {"scores": {"attack": 12, "defend": 12, "move": 5}, "gear": ["flying-fist", "dagger"]}


def fight(*heroes, rules="d20", kind="orc", count=4):
    return {"rules": rules, "distance": 6, "hero": list(heroes), "monster": [{"kind": kind, "count": count}]}


def played(source, style="tactical", seeds=range(4)):
    """Every action of some whole fights."""
    actions = []
    for seed in seeds:
        game, bot = Game.start(source, seed=seed), HeroBot(style)
        while not game.outcome:
            with game.world as world:
                actions.append(bot.choose(world))
            game.perform(actions[-1])
    return actions


def spells_in(actions):
    return {action.spell for action in actions if isinstance(action, Cast)}


def test_a_forbidden_spell_is_cast_neither_from_memory_nor_from_a_scroll():
    assert "fireball" in spells_in(played(fight(CASTER)))
    rest = spells_in(played(fight(CASTER | {"never": ["Fireball"]})))
    assert rest and "fireball" not in rest


def test_the_family_of_spells():
    actions = played(fight(CASTER | {"never": "spells"}))
    assert not spells_in(actions) and any(isinstance(action, Attack | Stunt) for action in actions)


def test_the_family_of_items_leaves_the_spells():
    casts = [action for action in played(fight(CASTER | {"never": ["items"]}, count=8)) if isinstance(action, Cast)]
    assert casts and all(cast.item is None for cast in casts)


def test_a_move():
    assert any(isinstance(action, Hide) for action in played(fight(THIEF | {"never": ["stunts"]})))
    assert not any(isinstance(action, Hide) for action in played(fight(THIEF | {"never": ["stunts", "hide"]})))


def test_under_3d6_the_attack_spells_are_spells():
    def blows(hero, seed):
        hero = hero | {"never": [*hero.get("never", ()), "head", "arm", "legs", "stunts"]}
        game, names = Game.start(fight(hero, rules="3d6", count=1), seed=seed), set()
        while not game.outcome:
            if isinstance(action := game.suggest(), Attack):
                names.add(game.preview(action).forecasts[0].plan.name.casefold())
            game.perform(action)
        return names

    assert "flying fist" in blows(ADEPT, 1)
    assert blows(ADEPT | {"never": ["spells", "punch", "big-punch"]}, 1) == {"dagger"}


def test_it_is_kept_in_a_save_and_binds_only_the_bot(tmp_path):
    party = [CASTER | {"never": ["spells"]}]
    Game.drawn("#######\n#1...a#\n#######", {"a": {"kind": "rat"}}, party, dice=[20, 1]).save(tmp_path / "game.json")
    game = Game.load(tmp_path / "game.json")
    assert any(isinstance(action, Cast) for action in game.legal_actions())
    while not game.outcome:
        action = game.suggest()
        assert not isinstance(action, Cast)
        game.perform(action)


def test_every_study_takes_it_as_if_each_hero_had_the_key(tmp_path):
    source = tmp_path / "fight.toml"
    text = '[[monster]]\nkind = "orc"\ncount = 2\n[[hero]]\nclasses = { spellcaster = 3 }\nhp = 30\n'
    source.write_text(text + 'never = ["spells"]')
    keyed = simulate(source, 5)
    source.write_text(text)
    assert simulate(source, 5, never=["spells"]) == keyed != simulate(source, 5)
    assert sweep(source, "count", [2], 5, never=["spells"])[2] == keyed
    assert compare(source, Variant(source, never="spells"), 5).b == keyed
    assert find_weight(source, 0.5, 5, never=["spells"]).tried[200] == keyed


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"never": ["firebal"]}, 'Did you mean "fireball"'),
        ({"never": ["spell"]}, 'Did you mean "spells"'),
        ({"never": [3]}, "never is"),
        ({"never": ["staff"], "bot": "simple"}, "can't do without"),
        ({"bot": "only-firebal"}, 'Did you mean "only-fireball"'),
        ({"party": [CASTER | {"never": ["hid"]}]}, 'hero 1 .*never.*Did you mean "hide"'),
        ({"rules": "3d6", "party": "lone", "bot": "hide-loop"}, "only-attack"),
    ],
)
def test_mistakes_are_named(options, complaint):
    with pytest.raises(GameError, match=complaint):
        simulate(fight(CASTER), 1, **options)


def test_each_ruleset_has_its_one_trick_bots():
    assert one_trick_bots("d20") == ["only-attack", "only-fireball", "charm-first", "hide-loop"]
    assert one_trick_bots("3d6") == ["only-attack"]


@pytest.mark.parametrize(
    ("style", "spells", "hides"),
    [
        ("only-attack", set(), False),
        ("only-fireball", {"fireball"}, False),
        ("charm-first", {"charm"}, False),
        ("hide-loop", set(), True),
    ],
)
def test_a_one_trick_bot_plays_its_trick_and_plain_attacks(style, spells, hides):
    actions = played(fight(CASTER, THIEF, kind="ogre", count=1), style, seeds=range(2))
    assert spells_in(actions) == spells
    assert any(isinstance(action, Hide) for action in actions) == hides
