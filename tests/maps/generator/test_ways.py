"""How a run is dealt, for many seeds."""

from collections import Counter

import pytest

from game.maps.generator.addresses import Address, address_of
from game.maps.generator.building import piece_at
from game.maps.generator.ways import ways_to

SEEDS = range(-20, 180)


def test_a_run_has_three_acts_that_each_offer_two_of_six_bosses():
    for seed in SEEDS:
        kinds = [{way.kind for way in ways_to(seed, depth)} for depth in range(1, 13)]
        assert [depth for depth, dealt in enumerate(kinds, 1) if "boss" in dealt] == [3, 6, 9, 12]
        assert len({way.boss for depth in (3, 6, 9) for way in ways_to(seed, depth)}) == 6


def test_between_depths_there_are_two_or_three_ways_that_differ():
    dealt = Counter()
    for seed in SEEDS:
        for depth in (2, 4, 5, 7, 8, 10, 50):
            ways = ways_to(seed, depth)
            assert 2 <= len(ways) == len({way.kind for way in ways}) == len({way.groups for way in ways}) <= 3
            assert ways[0].kind != "stranger"
            dealt.update(way.kind for way in ways)
    assert set(dealt) == {"elite", "shop", "shrine", "camp", "stranger"}
    assert min(dealt.values()) > max(dealt.values()) / 2


def test_no_stranger_is_offered_twice():
    for seed in SEEDS:
        strangers = [way.stranger for depth in range(1, 20) for way in ways_to(seed, depth) if way.stranger]
        assert len(strangers) == len(set(strangers))


def test_the_wilderness_still_offers_a_choice_and_warlords_are_elites():
    for seed in SEEDS:
        kinds = [way.kind for way in ways_to(seed, 11, ("wilderness",))]
        assert sorted(kinds) == ["elite", "shrine"]
        assert all(way.elite for way in ways_to(seed, 3, ("warlords",)))


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("endless:-3:12", Address(-3, 12)),  # as release 0.1.0 wrote it
        ("endless:5:2:1", Address(5, 2, 1)),
        ("endless:5:2:0:crowds+no-choice", Address(5, 2, 0, ("crowds", "no-choice"))),
    ],
)
def test_an_address_is_read_as_it_is_written(text, address):
    assert (address_of(text), str(address)) == (address, text)


def test_no_set_piece_is_met_twice_in_nine_depths_whichever_ways_are_taken():
    for seed in SEEDS:
        dealt = [
            piece_at(Address(seed, depth, way)).name
            for depth in range(1, 10)
            for way in range(len(ways_to(seed, depth)))
        ]
        assert max(Counter(dealt).values()) == 1, seed
