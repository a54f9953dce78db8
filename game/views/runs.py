"""How a run of the endless vault stands: the facts of it, and its score."""

from collections import Counter

from game.core.dice import signed
from game.defs.difficulty import DIFFICULTIES
from game.engine.items.relics import relics_held
from game.engine.story.journey import Journey
from game.maps.generator.addresses import Address, address_of
from game.maps.generator.tables import together
from game.maps.generator.ways import WON, way_at
from game.views.records import RunView

# By the start of a deed's name, the fact that counts such deeds.
_DEEDS = {"boss-": "bosses", "elite-": "elites", "solved-": "set-pieces", "met-": "strangers"}
_TALLIES = {"Monsters defeated": "monsters", "Heroes lost": "deaths", "Rounds fought": "rounds"}
_POINTS = (
    ("Depths cleared", "cleared", 100),
    ("Bosses", "bosses", 300),
    ("Elites", "elites", 100),
    ("Set pieces", "set-pieces", 50),
    ("The vault won", "won", 1000),
    ("Rounds fought", "rounds", -3),
    ("Deaths", "deaths", -50),
)
_FOR_THE_DIFFICULTY = {"story": -50, "hard": 25}  # percent


def run_view(journey: Journey) -> RunView | None:
    """None outside the endless vault."""
    world = journey.world
    trail = sorted(filter(None, (address_of(level.source) for level in journey.levels())))
    if world.party.vault is None or not trail:
        return None
    facts, difficulty = _facts(journey, trail), world.party.difficulty
    points = [(label, facts[fact] * worth) for label, fact, worth in _POINTS if facts[fact]]
    plain = max(0, sum(worth for _, worth in points))
    bonuses = (
        ("Challenges", together(trail[-1].challenges).bonus),
        (DIFFICULTIES[difficulty].name, _FOR_THE_DIFFICULTY.get(difficulty, 0)),
    )
    extra = [(f"{label}, {signed(percent)}%", plain * percent // 100) for label, percent in bonuses if percent]
    return RunView(
        depth=trail[-1].depth,
        won=bool(facts["won"]),
        score=plain + sum(worth for _, worth in extra),
        points=(*points, *extra),
        ways=tuple(way_at(address).kind for address in trail),
        challenges=trail[-1].challenges,
        relics=world.party.vault.relics,
        day=world.party.vault.day,
        facts=dict(+facts),
    )


def _facts(journey: Journey, trail: list[Address]) -> Counter[str]:
    world = journey.world
    party, facts = world.party, Counter[str]()
    facts["depth"], facts["won"] = trail[-1].depth, WON in party.deeds or world.progress.outcome == "won"
    facts["cleared"] = len(trail) - (world.progress.outcome != "won")
    facts["daily"], facts["challenges"] = bool(party.vault and party.vault.day), len(trail[-1].challenges)
    facts["small-party"] = len(party.heroes) <= 2
    facts[f"rules-{world.rules.id}"] = 1
    facts.update(f"way-{way_at(address).kind}" for address in trail)
    facts.update(deed for deed in party.deeds if deed.startswith("felled-"))
    facts.update(fact for deed in party.deeds for start, fact in _DEEDS.items() if deed.startswith(start))
    facts.update({fact: party.tally.get(label, 0) for label, fact in _TALLIES.items()})
    relics = [world.rules.catalog.relics[name] for name in relics_held(world)]
    facts["relics"], facts["curses"] = len(relics), sum(bool(relic.curse) for relic in relics)
    facts.update(f"theme-{theme}" for relic in relics for theme in {*relic.makes, *relic.wants})
    return Counter({fact: int(count) for fact, count in facts.items()})
