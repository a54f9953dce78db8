"""The ways in and out, reliquaries, chests and traps."""

from game.core.grid import Square
from game.defs.level import Fixture
from game.maps.generator.floor_plan.designs import catalogue
from game.maps.generator.floor_plan.geometry import SIDES, gap, moved
from game.maps.generator.floor_plan.rooms import Room
from game.maps.generator.site import Site
from game.maps.generator.tables import LAST_DEPTH
from game.maps.generator.ways import BOSS, ELITE, FIRST, has_a_way_out, ways_to

BREATH = 25  # percent of their strength and pool dice that the heroes get back on the stairs
_HARDEST = 17
_MOST_TRAP_DICE = 12
_MOST_XP, _MOST_GOLD = 500, 5000
_RELIQUARY_SEEDS = 1_000_000_000


def difficulty(site: Site) -> int:
    return min(_HARDEST, 10 + site.depth // 2 + site.random.randint(0, 2))


def trap_damage(site: Site) -> str:
    return "1d4" if site.depth == 1 else f"{min(_MOST_TRAP_DICE, site.depth // 2)}d6"


def gold(site: Site, share: float) -> int:
    """Of the depth's. Gold buys growth under the 3d6 rules, so no way may go without."""
    return min(_MOST_GOLD, round(site.rung.gold * share))


def prize(site: Site, *shelves: str) -> str:
    """From the loot's `weapons`, `armour` or `magic`."""
    shelf = site.random.choice(shelves or ("weapons", "armour", "magic"))
    prizes: tuple[str, ...] = getattr(catalogue().loot, shelf)[site.act]
    return site.random.choice(prizes)


def reliquary_terms(site: Site) -> dict[str, object]:
    """It has a seed of its own, so that the dice have no say in what it offers."""
    terms: dict[str, object] = {"seed": site.random.randrange(1, _RELIQUARY_SEEDS)}
    terms |= {"choices": 1} if site.challenge.no_choice else {}
    return terms | ({"cursed": True} if site.challenge.cursed else {})


def fill_marks(site: Site, room: Room) -> None:
    """Puts down what the common letters of the room's plan ask for."""
    loot, random = catalogue().loot, site.random
    for square, (letter, _) in room.cells.items():
        match "" if letter in room.design.legend else letter:
            case "@":
                add_start(site, square)
            case "p":
                site.add(Fixture.PLANT, square, text=site.words("plant"))
            case "t":
                site.add(Fixture.TRAP, square, dc=difficulty(site), damage=trap_damage(site))
            case "*":
                xp = min(_MOST_XP, site.rung.xp)
                site.add(Fixture.GOAL, square, name="Star shard", text=site.words("shard"), xp=xp)
            case "$":
                site.add(Fixture.CHEST, square, gold=gold(site, 0.05), items=random.choice(loot.supplies))
            case "L":
                site.add(Fixture.CHEST, square, gold=gold(site, 0.1), items=random.choice(loot.finds))
            case "H":
                _add_hoard(site, square)


def add_start(site: Site, square: Square) -> None:
    site.add(Fixture.START, square)
    if site.depth > 1 and not site.challenge.breathless:
        site.add_trigger([square], name="The stairs", anywhere=True, mends=BREATH, text=site.words("breath"))


def _add_hoard(site: Site, square: Square) -> None:
    shelves = ("weapons", "armour", "magic") if site.way.kind == BOSS else (site.random.choice(("weapons", "armour")),)
    items = ",".join([*(prize(site, shelf) for shelf in shelves), "potion-of-healing"])
    site.add(Fixture.CHEST, square, gold=gold(site, 0.9 if site.way.kind == BOSS else 0.5), items=items)


def add_rewards(site: Site) -> None:
    """The ways on, and the relic that the first depth, an elite or a boss is worth."""
    (stairs,) = site.layout.those_for("stairs")
    exits = stairs.marked(">")
    below = len(ways_to(site.address.seed, site.depth + 1, site.address.challenges))
    for square in exits if below == len(exits) else exits[::2]:
        site.add(Fixture.EXIT, square)
    if has_a_way_out(site.depth):
        text = site.words("out" if site.depth == LAST_DEPTH else "out-late")
        site.add(Fixture.EXIT, stairs.marked("/")[0], name="The way out", portal=True, text=text)
    if site.way.kind in (ELITE, BOSS):
        site.add(Fixture.RELIQUARY, stairs.marked("F")[0], 0, **reliquary_terms(site))
    elif site.way.kind == FIRST:
        entrance = site.layout.rooms[0]
        spots = [one for one in site.ground_of(entrance) if site.can_block(one) and one not in site.covers["water"]]
        nearest = min(spots, key=lambda square: abs(gap(square, entrance.marked("@")[0]) - 3))
        site.add(Fixture.RELIQUARY, nearest, 0, **reliquary_terms(site))
        site.add_trigger([nearest], name="The endless vault", anywhere=True, text=site.words("welcome"))


def add_traps(site: Site) -> None:
    """One in the longest passage, where there is room to walk round, with a victim's remains for a warning."""
    passages = [one for one in site.layout.passages if all(room.place != "entrance" for room in one.ends)]
    for passage in sorted(passages, key=lambda passage: -len(passage.path))[: 1 + len(passages) // 12]:
        doors = [piece.square for piece in site.pieces if piece.fixture == Fixture.DOOR]
        clear = [one for one in passage.path if all(moved(one, step) not in doors for step in ((0, 0), *SIDES))]
        if clear:
            square = clear[len(clear) // 2]
            site.add(Fixture.TRAP, square, dc=difficulty(site), damage=trap_damage(site))
            beside = [moved(square, step) for step in SIDES if moved(square, step) in site.open]
            if bare := [near for near in beside if near not in site.dressing]:
                site.dress(site.random.choice(("fallen-guard", "stain", "skull")), site.random.choice(bare))
