"""The way in and out, the camp, chests and traps."""

from game.core.grid import Square
from game.defs.level import Fixture
from game.maps.generator.floor_plan.designs import Role, catalogue
from game.maps.generator.floor_plan.geometry import SIDES, moved
from game.maps.generator.floor_plan.rooms import Room
from game.maps.generator.site import Site

# Gold buys growth under the 3d6 rules, so every depth holds about as much.
_PURSE = 10
_HOARD = 70
_HARDEST = 17
_MOST_TRAP_DICE = 12
_MOST_XP = 100
_GREAT_HOARD_EVERY = 4  # depths
_PASSAGES_A_TRAP = 6


def difficulty(site: Site) -> int:
    return min(_HARDEST, 10 + site.depth // 2 + site.random.randint(0, 2))


def supplies(site: Site) -> str:
    return site.random.choice(catalogue().loot.supplies)


def fill_marks(site: Site, room: Room) -> None:
    """Puts down what the room's plan asks for, monsters apart."""
    loot, random = catalogue().loot, site.random
    prizes = loot.prizes[min(site.depth, len(loot.prizes)) - 1]
    for square, (letter, _) in room.cells.items():
        match letter:
            case "@":
                site.add(Fixture.START, square)
            case ">":
                site.add(Fixture.EXIT, square)
            case "F":
                site.add(Fixture.CAMP, square, radius=6)
            case "p":
                site.add(Fixture.PLANT, square, text=site.words("plant"))
            case "t":
                _trap(site, square)
            case "*":
                xp = min(_MOST_XP, 2 + site.depth)
                site.add(Fixture.GOAL, square, name="Star shard", text=site.words("shard"), xp=xp)
            case "$":
                _chest(site, square, supplies(site))
            case "L":
                _chest(site, square, f"{random.choice(loot.finds)},{random.choice(prizes)}")
            case "H":
                hoard = "notable" if site.depth % _GREAT_HOARD_EVERY else "extraordinary"
                items = ",".join([*random.sample(prizes, 2), _magic_item(site, square), "potion-of-healing", "rations"])
                site.add(Fixture.CHEST, square, gold=_HOARD, hoard=hoard, items=items)


def _magic_item(site: Site, square: Square) -> str:
    """It goes by the hoard's square and rolls nothing, so that a seed's floor is the same whatever items there are."""
    items = [one for row in catalogue().loot.magic_items[: site.depth] for one in row]
    return items[(31 * square[0] + square[1]) % len(items)]


def add_spoils(site: Site, guarded: list[Room]) -> None:
    """Every other fight guards a chest, and some of those are locked."""
    stocked = {piece.square for piece in site.pieces if piece.fixture == Fixture.CHEST}
    for room in [room for room in guarded if stocked.isdisjoint(room.cells)][::2]:
        if nook := site.nook(room):
            if site.random.random() < 0.4:
                _chest(site, nook, site.random.choice(catalogue().loot.finds), locked=True, dc=difficulty(site))
            else:
                _chest(site, nook, supplies(site))


def add_traps(site: Site) -> None:
    """In passages, where there is room to walk round, and with a victim's remains for a warning."""
    passages = [passage for passage in site.layout.passages if Role.ENTRANCE not in (one.role for one in passage.ends)]
    passages = sorted(passages, key=lambda passage: -len(passage.path))[: 1 + len(passages) // _PASSAGES_A_TRAP]
    for passage in passages:
        line = [port.square for port in passage.ends.values()]
        line[1:1] = passage.path
        doors = [piece.square for piece in site.pieces if piece.fixture == Fixture.DOOR]
        clear = [square for square in line if all(moved(square, step) not in doors for step in ((0, 0), *SIDES))]
        if clear:
            square = clear[len(clear) // 2]
            _trap(site, square)
            beside = [moved(square, step) for step in SIDES if moved(square, step) in site.open]
            if bare := [near for near in beside if near not in site.dressing]:
                site.dress(site.random.choice(("fallen-guard", "stain", "skull")), site.random.choice(bare))


def _chest(site: Site, square: Square, items: str, **lock: object) -> None:
    site.add(Fixture.CHEST, square, 0, gold=site.random.randint(_PURSE // 2, _PURSE * 3 // 2), items=items, **lock)


def _trap(site: Site, square: Square) -> None:
    damage = "1d4" if site.depth == 1 else f"{min(_MOST_TRAP_DICE, site.depth // 2)}d6"
    site.add(Fixture.TRAP, square, dc=difficulty(site), damage=damage)
