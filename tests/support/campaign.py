"""The campaign's levels, each read once, and what a party of some size meets on them under one ruleset."""

from dataclasses import replace
from functools import cache

from game.defs.conditions import Standing, listed_in
from game.defs.level import Fixture
from game.maps.loading import load_level
from game.maps.routes.story.campaign import spoken_parts
from game.session.origin import catalog_for

CAMPAIGN = catalog_for("campaign")
DEPTHS = (
    "gatehouse", "ossuary", "deep-mine", "drowned-garden", "foundry", "sleepers-hall", "troll-bridge", "starvault",
)  # fmt: skip
MAPS = ("town", *DEPTHS, "tallowgate", "sanctuary")
RULES = ("d20", "3d6")


@cache
def level_at(source):
    return load_level(source, CAMPAIGN)


def level(name):
    return level_at(str((CAMPAIGN.adventure.folder / f"{name}.tmx").resolve()))


def as_met(name, rules, party=4, difficulty="standard"):
    whole, setting = level(name), Standing(rules, difficulty=difficulty)
    here = (one for one in whole.objects if not setting.rules_out(one.after, one.until))
    return replace(whole, objects=tuple(one for one in here if not one.monster or one.monster.party <= party))


def boss_of(depth):
    (boss,) = (one for one in depth.objects if f"boss-{depth.depth}" in listed_in(one.deed))
    return boss


def deeds_on(name, rules):
    """All that even a lone hero may do there, by force or by talk."""
    things = [one for one in as_met(name, rules, party=1).objects if one.fixture != Fixture.QUEST]
    talks = {one.dialogue for one in things}
    spoken = [part.brings for origin, part in spoken_parts(CAMPAIGN) if origin.dialogue in talks]
    return {deed for one in (*things, *spoken) for deed in listed_in(one.deed)}
