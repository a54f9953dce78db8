import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.rooms import fighter, thief
from support.three_d6 import warrior
from support.town import beside, on_offer

from game import Buy, GameError, Move, Sell

WARES = ("sword", "plate", "mace", "star-sword", "magic-arrow")


def test_a_sword_costs_the_rulings_15_gold():
    table = beside("shop", fighter(gold=20, gear=[]), items=WARES)
    table.do(Buy(table["p"].id, "sword"))
    assert table[1].pack.coins == 5
    assert [(item.gear, item.equipped) for item in table[1].pack.items] == [("sword", True)]


def test_companions_make_up_what_the_buyer_lacks():
    table = beside("shop", fighter(gold=10), thief(gold=10), items=WARES)
    table.do(Buy(table["p"].id, "sword"))
    assert (table[1].pack.coins, table[2].pack.coins) == (0, 5)


def test_what_is_too_dear_says_so_and_changes_nothing():
    table = beside("shop", items=WARES)
    before = table.game.digest()
    with pytest.raises(GameError, match="250 gold, and the party has 100"):
        table.do(Buy(table["p"].id, "plate"))
    assert table.game.digest() == before


def test_each_ruleset_shows_its_own_wares_and_finer_ones_wait_for_depth():
    table = beside("shop", fighter(gear=[]), items=WARES)
    options = {choice.action.option for choice in on_offer(table).values() if choice.family == "buy"}
    assert options == {"sword", "plate"}
    table.world.party.deepest = 8
    assert Buy(table["p"].id, "star-sword") in [choice.action for choice in table.game.choices()]
    three = beside("shop", warrior(gear=[], gold=9), rules="3d6", items=WARES)
    assert {choice.action.option for choice in on_offer(three).values()} == {"sword", "mace", "magic-arrow"}


def test_a_shop_pays_half_and_sells_back_for_the_same():
    table = beside("shop", fighter(gear=["mail"]))
    mail = table[1].pack.items[0]
    table.do(Sell(table["p"].id, mail.id))
    assert (table[1].pack.coins, table[1].pack.items) == (30, [])
    table.do(Buy(table["p"].id, str(mail.id)))
    assert (table[1].pack.coins, table[1].pack.items) == (0, [mail])


def test_a_spell_is_learnt_once_and_never_sold():
    table = beside("shop", warrior(gear=["magic-arrow"], gold=9), rules="3d6", items=WARES)
    with pytest.raises(GameError, match="learnt that already"):
        table.do(Buy(table["p"].id, "magic-arrow"))
    with pytest.raises(GameError, match="can't be sold"):
        table.do(Sell(table["p"].id, table[1].pack.items[0].id))


def test_trade_needs_a_shopkeeper_at_hand():
    table = beside("shop", items=WARES)
    table.do(Move((1, 3)))
    with pytest.raises(GameError, match="must stand next to"):
        table.do(Buy(table["p"].id, "sword"))


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 99), max_size=12))
def test_trading_never_makes_money_or_debt(picks):
    table = beside("shop", fighter(gold=80, gear=[]), thief(gold=5, gear=[]), items=("sword", "mail", "torch", "rope"))
    for pick in picks:
        trades = [action for action in table.game.legal_actions() if isinstance(action, Buy | Sell)]
        table.do(trades[pick % len(trades)])
        assert min(hero.pack.coins for hero in table.world.heroes) >= 0
        assert sum(hero.pack.coins for hero in table.world.heroes) <= 85


def test_a_forged_sword_sells_for_more_but_never_pays_for_its_forging():
    table = beside("shop", fighter())
    sword = table[1].pack.items[0]
    sword.enchantment = 4  # the best of a D4
    table.do(Sell(table["p"].id, sword.id))
    assert 15 < table[1].pack.coins < 15 + 100
